"""The exception by which the engine refuses a command."""

from typing import Any


class Refusal(Exception):
    """A command that cannot be carried out: a code and its facts, which a view puts into words.

    It is raised before anything changes.
    """

    def __init__(self, code: str, **facts: Any) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts
