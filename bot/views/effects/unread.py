"""Messages that say why some of a player's own words were not read, and what to change."""

from collections.abc import Sequence

from bot.chat.message import shorten
from content.texts import Voice
from engine.campaign.projects.state import Hitch, Snag

_MOST_LINES = 3
_MOST_QUOTED = 4
_LONGEST_QUOTE = 40


def snag_lines(say: Voice, snags: Sequence[Snag]) -> list[str]:
    """A line for each cause. What only fell with its neighbour comes last."""
    quotes: dict[Hitch, list[str]] = {}
    for snag in sorted(snags, key=lambda snag: snag.why == "beside"):
        quotes.setdefault(snag.why, []).append(say("snag-quote", words=shorten(snag.words, _LONGEST_QUOTE)))
    lines = [
        say(f"snag-{why}", words=", ".join(said[:_MOST_QUOTED]), count=min(len(said), _MOST_QUOTED))
        for why, said in quotes.items()
    ]
    return lines[:_MOST_LINES]
