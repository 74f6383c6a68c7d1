"""Undo, and reading a campaign's journal without what has been undone."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from bot.runtime.games.campaigns import OpenCampaign
from bot.runtime.games.entries import CAMPAIGN_ENTRIES, MARK, log_unknown, require_known
from bot.runtime.games.saves import Author
from bot.runtime.games.unit_of_work import UnitOfWork
from engine.campaign.command import Command, Event, Role, require_role
from engine.campaign.lords.roles import HandOver, Replace, SetDeputy
from engine.campaign.lords.takeover import TakenOver
from engine.campaign.master.packs import DeckChanged
from engine.campaign.master.undo import Given, Undone, carry_over, keep_rights, reopen
from engine.campaign.state import Campaign
from engine.campaign.tasks.ventures import Remark, Remarked
from engine.campaign.war.battles import BattleFought
from engine.crawl.book import Expansion
from engine.people import Player
from engine.refusal import Refusal
from storage.journal import Excerpt, Journal
from storage.tables import Entry

E = TypeVar("E", Entry, Excerpt)
Told = TypeVar("Told", bound=Event)

_NEVER_UNDONE = {each.__name__ for each in (Remarked, Undone, TakenOver)}


def standing(entries: Iterable[E]) -> list[E]:
    """The entries that have not been undone. What people said in a venture is never unsaid."""
    kept: list[E] = []
    for entry in entries:
        if entry.kind == Undone.__name__:
            mark = Undone.model_validate_json(entry.document).mark
            places = reversed(range(len(kept)))
            start = next((at for at in places if (kept[at].kind, kept[at].document) == (MARK, mark)), 0)
            kept[start:] = [each for each in kept[start:] if each.kind in _NEVER_UNDONE]
        kept.append(entry)
    return kept


def standing_events(journal: Journal, game_id: str, kind: type[Told]) -> list[Told]:
    log_unknown(game_id, journal.kinds(game_id), CAMPAIGN_ENTRIES)
    return [kind.model_validate_json(each.document) for each in standing_of(journal, game_id, kind)]


def standing_of(journal: Journal, game_id: str, kind: type[Event], turn: int | None = None) -> list[Excerpt]:
    """The entries of one kind of event that have not been undone, in one turn or in all."""
    entries = journal.excerpts(game_id, [kind.__name__], turn)
    if entries and journal.turns_with(game_id, Undone.__name__):
        entries = standing(sorted({*entries, *journal.excerpts(game_id, [MARK, Undone.__name__])}))
    return [each for each in entries if each.kind == kind.__name__]


def commands_from(uow: UnitOfWork, source: str) -> list[Command]:
    """The Lords' commands that one chat message gave."""
    return [given.command for given in _orders(uow, uow.transaction.journal.from_source(source))]


def undo(uow: UnitOfWork, game: OpenCampaign, author: Author | None) -> Undone:
    """The logs of the battles that it undoes are deleted. All else stays in the journal."""
    campaigns, games = uow.campaigns, uow.transaction.games
    checkpoint = games.last_checkpoint(game.row.id)
    if checkpoint is None:
        raise Refusal("nothing-to-undo")
    present = game.state
    since = game.row.id, checkpoint.turn, MARK, checkpoint.mark
    entries = standing(uow.transaction.journal.after(*since, but=BattleFought.__name__))
    # One that cannot be read may be a player's order, which would be lost without a word.
    require_known(game.row.id, (entry.kind for entry in entries), CAMPAIGN_ENTRIES)
    if author and any(_is_appointment(entry, present) for entry in entries):
        require_role(present, author.player.id, Role.MASTER, chief="undo")
    _restore_decks(uow, game, entries)
    uow.transaction.journal.delete_after(*since, only=BattleFought.__name__)
    campaigns.restore(game, checkpoint)
    keep_rights(game.state, present)
    games.drop_checkpoint(checkpoint)
    ctx = campaigns.ctx(game, author)
    if checkpoint.closes:
        later = _orders(uow, (entry for entry in entries if entry.turn > checkpoint.turn))
        during = _orders(uow, (entry for entry in entries if entry.turn <= checkpoint.turn))
        dropped, kept = reopen(ctx, list(during), list(later))
    else:
        dropped, kept = carry_over(ctx, present, list(_orders(uow, entries)))
    # No number is used twice, so that an old card's buttons cannot decide a proposal that it never showed.
    game.state.projects.last_proposal = present.projects.last_proposal
    game.state.story.last_id = present.story.last_id
    uow.free_strays(game)
    campaigns.note_change(game, present.people())
    undone = Undone(
        mark=checkpoint.mark,
        act=checkpoint.act,
        closed_turn=checkpoint.turn if checkpoint.closes else None,
        dropped=dropped,
    )
    campaigns.journal(game, game.state.turn, [undone], author)
    for order, events in kept:
        campaigns.journal(
            game, game.state.turn, [order.command, *events], Author(order.by, order.private, order.text)
        )
    return undone


def _is_appointment(entry: Entry, campaign: Campaign) -> bool:
    """Whether it chose a master, or gave a seat at the word of anyone but a co-master."""
    if entry.kind == Replace.__name__:
        return all(each.id != entry.person_id for each in campaign.deputies)
    return entry.kind in (SetDeputy.__name__, HandOver.__name__)


def _restore_decks(uow: UnitOfWork, game: OpenCampaign, entries: list[Entry]) -> None:
    """Gives each of the campaign's chats the cards that it had before these entries, or refuses."""
    changes = (
        DeckChanged.model_validate_json(it.document) for it in entries if it.kind == DeckChanged.__name__
    )
    earliest = {change.tavern: change.before for change in reversed(list(changes))}
    decks = [(chat, earliest[chat.tavern_id]) for chat in uow.tables(game) if chat.tavern_id in earliest]
    if uow.crawls.people_below(chat for chat, _ in decks):
        raise Refusal("deck-in-use")
    for chat, before in decks:
        uow.crawls.set_own_cards(chat, Expansion.model_validate_json(before))


def _orders(uow: UnitOfWork, entries: Iterable[Entry]) -> Iterator[Given]:
    """The players' orders. The master's later ones have been undone already."""
    for entry in entries:
        kind = CAMPAIGN_ENTRIES.get(entry.kind)
        if kind is None or not issubclass(kind, Command):
            continue  # a checkpoint's mark, or an event
        if kind is not Remark and kind.role is not Role.MASTER and not kind.outside_play and entry.person_id:
            by = Player(id=entry.person_id, name=uow.transaction.directory.person_by_id(entry.person_id).name)
            yield Given(kind.model_validate_json(entry.document), by, entry.private, entry.text or "")
