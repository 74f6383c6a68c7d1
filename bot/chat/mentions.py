"""Notifying the people whom a message means to notify, and nobody whom a player's text merely names."""

import re

from bot.chat.message import Line, Mention

_WORD_JOINER = "\u2060"


def defused(line: Line, trigger: re.Pattern[str]) -> Line:
    """Puts an invisible sign after each match, so that the platform reads no markup there."""
    if not trigger.search(line.text):
        return line

    def defuse(text: str) -> str:
        return trigger.sub(rf"\g<0>{_WORD_JOINER}", text)

    mentions = tuple(Mention(person=each.person, name=defuse(each.name)) for each in line.mentions)
    return Line(text=defuse(line.text), style=line.style, mentions=mentions)


def placed_mentions(line: Line) -> list[tuple[int, Mention]]:
    """Where in the text each mentioned name starts, from left to right."""
    unclaimed = line.text
    placed = {}
    # Longest first, so that "Аня" does not take the beginning of "Аня Б".
    for mention in sorted(line.mentions, key=lambda mention: -len(mention.name)):
        found = re.search(rf"(?<!\w){re.escape(mention.name)}(?!\w)", unclaimed)
        if found and mention.name:
            unclaimed = unclaimed[: found.start()] + "\0" * len(mention.name) + unclaimed[found.end() :]
            placed[found.start()] = mention
    return sorted(placed.items())
