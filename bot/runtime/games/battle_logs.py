"""Finding a battle's log in the journal without reading the others."""

from bot.runtime.games.campaigns import LARGE_LOGS_KEPT
from bot.runtime.games.entries import MARK
from bot.runtime.games.history import standing
from engine.campaign.master.undo import Undone
from engine.campaign.war.battles import BattleFought
from engine.campaign.war.records import RollsFreed
from engine.refusal import Refusal
from storage.journal import Journal

_BATTLES = BattleFought.__name__, RollsFreed.__name__


def find(journal: Journal, game_id: str, turn: int | None, number: int | None) -> tuple[int, int, str]:
    """A battle's turn, its number and its `BattleFought` as JSON. What is not given means the last."""
    entries = standing(journal.excerpts(game_id, [*_BATTLES, MARK, Undone.__name__], bare=_BATTLES))
    battles = [each for each in entries if each.kind in _BATTLES]
    battles = [each for each in battles if each.turn == (turn or battles[-1].turn)]
    number = len(battles) if number is None else number
    if not 0 < number <= len(battles):
        raise Refusal("no-such-battle")
    battle = battles[number - 1]
    if battle.kind == RollsFreed.__name__:
        raise Refusal("rolls-freed", most=LARGE_LOGS_KEPT)
    return battle.turn, number, journal.document(battle.id)
