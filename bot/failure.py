"""The exception that stops the `keeper` command with a message for the operator."""


class Failure(Exception):
    """An error that the operator must mend. Shown as one message, never as a traceback."""


class WrongSetting(Failure):
    """A `Failure` that another value of one setting would mend."""

    def __init__(self, setting: str, text: str) -> None:
        super().__init__(text)
        self.setting = setting
