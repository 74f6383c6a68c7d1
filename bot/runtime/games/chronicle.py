"""Reads the journal entries for a chronicle. It happens inside the transaction, so it is bounded."""

from collections.abc import Sequence

from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.entries import CAMPAIGN_ENTRIES, MARK, log_unknown
from bot.runtime.games.history import standing
from bot.views.chronicle.source import KINDS, ChronicleSource
from storage.journal import Excerpt, Journal

MOST_ENTRIES = 10_000
MOST_CHARACTERS = 2_500_000
"""Of the entries' documents. A longer story comes in parts, the latest first."""

_UNTOLD = CAMPAIGN_ENTRIES.keys() - KINDS.keys()
"""The query leaves these out rather than asking for the rest, so that an unknown kind is noticed."""


def read_source(journal: Journal, game: OpenCampaign, last_turn: int | None) -> ChronicleSource:
    # The present turn takes in the later ones that were undone, since what was said in them is kept.
    until = last_turn if last_turn and last_turn < game.state.turn else None
    entries, whole = journal.latest(game.row.id, _UNTOLD, until, MOST_ENTRIES, MOST_CHARACTERS)
    log_unknown(game.row.id, (entry.kind for entry in entries), CAMPAIGN_ENTRIES)
    return source_of(game.row.title, entries, until or game.state.turn, whole=whole)


def source_of(title: str, entries: Sequence[Excerpt], last_turn: int, *, whole: bool) -> ChronicleSource:
    stand = standing(entries)
    kept = {entry.id for entry in stand}
    return ChronicleSource(
        title=title,
        leaves=[
            (
                entry.turn,
                entry.at,
                entry.kind,
                entry.document if entry.kind in KINDS else "",
                entry.id in kept,
            )
            for entry in entries
            if entry.kind != MARK and entry.kind not in _UNTOLD
        ],
        # A turn whose beginning was cut off is left for the earlier part, unless it is the only one.
        first_turn=0 if whole else min(last_turn, min(entry.turn for entry in stand) + 1),
        last_turn=last_turn,
    )
