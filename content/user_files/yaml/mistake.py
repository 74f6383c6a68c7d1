"""The exception for a mistake in a pack or a battle file."""

from content.texts import Voice

_LONGEST_QUOTE = 40


class Mistake(Exception):
    """What is wrong with a file. It is worded by the text `file-<code>`."""

    def __init__(self, code: str, line: int | None = None, **facts: str | int) -> None:
        super().__init__(code, line, facts)
        self.code, self.line, self.facts = code, line, facts

    def told(self, say: Voice, file: str) -> str:
        cause = say(f"file-{self.code}", **self.facts)
        if "guess" in self.facts:
            cause += " " + say("file-guess", guess=self.facts["guess"])
        if "options" in self.facts:
            cause += " " + say("file-options", options=self.facts["options"])
        if self.line is None:
            return say("file-mistake", file=file, cause=cause)
        return say("file-mistake-at-line", file=file, line=str(self.line), cause=cause)


def quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
