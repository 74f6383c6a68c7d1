"""The database's exceptions, worded for the operator."""


class StorageError(Exception):
    """The database cannot be used now. The message names the cause, and nothing was half written."""


class Unreachable(StorageError):
    """The database's server is down, or will not let us in."""


class Unprepared(StorageError):
    """The database was opened for reading before the bot had made or migrated the tables."""


class Occupied(StorageError):
    """Another process holds the primary's lock."""

    def __init__(self, name: str) -> None:
        super().__init__(f"A running bot is serving the database {name}.")


class LockLost(StorageError):
    """The primary's lock was lost. Another process may hold it by now, so this one can write nothing more."""

    def __init__(self, name: str) -> None:
        super().__init__(f"This process has lost its lock on the database {name}.")
