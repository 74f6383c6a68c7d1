"""The exception that stops the `keeper` command with a message for the operator."""


class Failure(Exception):
    """An error that the operator must mend. Shown as one message, never as a traceback."""
