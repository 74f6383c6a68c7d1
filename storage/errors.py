"""The database's exceptions, worded for the operator."""


class StorageError(Exception):
    """The database cannot be used now. The message names the cause, and nothing was half written."""


class Unreachable(StorageError):
    """Its server is down, or will not let us in."""


class Unprepared(StorageError):
    """A reader has come before the bot has made or migrated the tables."""


class Occupied(StorageError):
    """Another process holds the primary's lock."""

    def __init__(self, name: str) -> None:
        super().__init__(f"A running bot is serving the database {name}.")


class LockLost(StorageError):
    """Another process may be the primary by now, so this one can write nothing more."""

    def __init__(self, name: str) -> None:
        super().__init__(f"This process has lost its lock on the database {name}.")
