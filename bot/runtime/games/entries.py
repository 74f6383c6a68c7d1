"""The kinds of journal entry that this version can read. An entry's kind is the name of its class."""

import logging
from collections.abc import Iterable, Mapping
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType

from bot.runtime.games.saves import DamagedSave
from engine import campaign, crawl
from engine.campaign.command import Command, Event
from engine.crawl.command import Command as CrawlCommand
from engine.crawl.events import Event as CrawlEvent
from engine.data import Value

log = logging.getLogger(__name__)

MARK = "Checkpoint"
"""The kind of entry that shows where a checkpoint was taken. It has no class: its document is one word."""

Kinds = Mapping[str, type[Value]]


def _declared(game: ModuleType, *bases: type[Value]) -> Kinds:
    """Imports the whole game first, so that the answer does not depend on what else has been imported."""
    for module in walk_packages(game.__path__, f"{game.__name__}."):
        import_module(module.name)
    classes = [each for base in bases for each in base.__subclasses__()]
    for each in classes:
        classes += each.__subclasses__()
    kinds = {each.__name__: each for each in classes}
    assert len(kinds) == len(set(classes)), "the journal cannot tell two classes of one name apart"
    return kinds


CAMPAIGN_ENTRIES = _declared(campaign, Command, Event)
CRAWL_ENTRIES = _declared(crawl, CrawlCommand, CrawlEvent)


def require_known(game_id: str, found: Iterable[str], known: Kinds) -> None:
    """Raises on an unknown kind of entry, for work that would lose something if it passed over one."""
    if complaint := _complaint(game_id, found, known):
        raise DamagedSave(complaint)


def log_unknown(game_id: str, found: Iterable[str], known: Kinds) -> None:
    """Logs unknown kinds of entry, for a report that is still of use without them."""
    if complaint := _complaint(game_id, found, known):
        log.warning("A report may have gaps: %s", complaint)


def _complaint(game_id: str, found: Iterable[str], known: Kinds) -> str | None:
    unknown = ", ".join(sorted(kind for kind in set(found) if kind not in known and kind != MARK))
    return f"game {game_id} has journal entries that this version cannot read: {unknown}" if unknown else None
