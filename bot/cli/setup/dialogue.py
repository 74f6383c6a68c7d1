"""What `keeper setup` says to the host, and how it asks."""

import sys
from getpass import getpass

from content.texts import voice


class Dialogue:
    """The terminal, in the host's language. When piped input runs out, every answer is empty."""

    def __init__(self, language: str) -> None:
        self.voice = voice(language)

    def say(self, key: str, /, **arguments: str | int) -> None:
        print(self.voice(key, **arguments), flush=True)

    def ask(self, key: str, /, **arguments: str | int) -> str:
        """The answer is never echoed: any may be a token, or a proxy's password, pasted a step too soon."""
        print()
        self.say(key, **arguments)
        try:
            return (getpass("> ") if sys.stdin.isatty() else sys.stdin.readline()).strip().strip("\"'«»“”")
        except EOFError:
            return ""

    def agrees(self, key: str, /, **arguments: str | int) -> bool:
        return self.ask(key, **arguments).lower() in ("1", "да", "д", "yes", "y")


class GivenUp(Exception):
    """A messenger cannot be set up for now, and the host has been told why."""
