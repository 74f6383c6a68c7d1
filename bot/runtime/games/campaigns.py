"""Campaigns loaded for one transaction: the one place where a command is run and saved."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from bot.runtime.games.entries import MARK
from bot.runtime.games.formats import CAMPAIGN
from bot.runtime.games.saves import Author, Saves
from content.rulebook import bundled_rulebook
from engine.campaign.command import Command, CommandContext, Event
from engine.campaign.execute import execute, new_campaign
from engine.campaign.master.undo import is_undoable
from engine.campaign.projects.rules import follow_stock, rules_of
from engine.campaign.state import Campaign
from engine.campaign.state.summary import Fought
from engine.campaign.turn.closing import TurnClosed
from engine.campaign.war.battles import BattleFought
from engine.campaign.war.records import RollsFreed, battle_records
from engine.dice import Dice
from engine.rulebook import Rulebook
from storage.tables import Checkpoint, Game

KIND = "campaign"
LULL = timedelta(seconds=10)
"""The pinned status waits for such a pause in a campaign's changes, so that a run of them costs one edit."""

EFFORT = 2500
"""How many fighter-rounds one command may fight on the referee's thread: under a tenth of a second."""
LARGE_LOG = 256 * 1024
_SMALL_LOG = 1000
"""In entries. So few stay under `LARGE_LOG` characters."""
LARGE_LOGS_KEPT = 9
"""Enough for one close: five waves, and a sortie for each Lord."""

Written = tuple[str, str]
"""A journal entry's kind and document."""


def written(entries: Sequence[Command | Event]) -> list[Written]:
    records = battle_records(each for each in entries if isinstance(each, Event))
    return [(type(each).__name__, each.model_dump_json()) for each in (*entries, *records)]


def read_campaign(game: Game) -> Campaign:
    campaign = CAMPAIGN.read(game)
    follow_stock(campaign, bundled_rulebook())
    return campaign


@dataclass
class OpenCampaign:
    """A loaded campaign: its row, its state and the rules that it runs on."""

    row: Game
    state: Campaign
    content: Rulebook
    changed: bool = False
    rules: Rulebook = field(init=False)
    """The content, with the effects in force."""
    loaded_at: tuple[str, int] = field(init=False)
    """Its state and turn as the transaction found them."""

    def __post_init__(self) -> None:
        self.loaded_at = self.state.state, self.state.turn
        self.renew_rules()

    def renew_rules(self) -> None:
        self.rules = rules_of(self.state, self.content)


class Campaigns(Saves):
    """Repository of campaigns for one transaction."""

    @cached_property
    def _open(self) -> dict[str, OpenCampaign]:
        return {}

    def open(self, game_id: str) -> OpenCampaign:
        if game_id not in self._open:
            row = self._transaction.games.get(game_id)
            state = self._cache.take_campaign(row) or self._read(row)
            self._open[game_id] = OpenCampaign(row, state, self._cache.rulebook(self._transaction, row))
        return self._open[game_id]

    def _read(self, row: Game) -> Campaign:
        state = read_campaign(row)
        if state.met is None:
            closes = self._transaction.journal.excerpts(row.id, [TurnClosed.__name__])
            summaries = [TurnClosed.model_validate_json(each.document).summary for each in closes]
            summaries += [state.closing.summary] if state.closing else []
            fought = (it for each in summaries for it in each.happenings if isinstance(it, Fought))
            state.meet(species for battle in fought for species in battle.enemy)
            if state.battle:
                state.meet(each.species for each in state.battle.snapshot.muster.enemy.combatants)
        return state

    def create(self, title: str) -> OpenCampaign:
        rules = bundled_rulebook()
        state = new_campaign(rules)
        row = self._add(KIND, title, rules, state, CAMPAIGN.version)
        self._open[row.id] = OpenCampaign(row, state, rules)
        return self._open[row.id]

    def ctx(self, game: OpenCampaign, author: Author | None) -> CommandContext:
        ctx = CommandContext(game.state, game.rules, Dice(game.row.secret), self._now, effort=EFFORT)
        chats_of = self._transaction.directory.chats_of
        ctx.language = lambda: next((chat.language for chat in chats_of(game.row.id)), None)
        if author:
            ctx.actor, ctx.private = author.player, author.private
        return ctx

    def run(self, game: OpenCampaign, command: Command, author: Author | None = None) -> list[Event]:
        """Runs a command and journals it. With no author it is the clock's."""
        state, ctx = game.state, self.ctx(game, author)
        turn, people = state.turn, state.people()
        before = state.model_dump_json() if author and is_undoable(state, command) else None
        stage = state.state, turn
        execute(ctx, command)
        self._note_stage(game, stage)
        if before and author:
            self._keep_checkpoint(
                game, turn, before, closes=False, act=None if author.private else author.text
            )
        if ctx.new_content:
            game.content = ctx.new_content
            game.row.content_hash = self._transaction.games.keep_content(game.content.model_dump_json())
        self.note_change(game, people)
        told = ctx.checkpoint[0] if ctx.checkpoint else len(ctx.events)
        if ctx.events or ctx.checkpoint:
            self.journal(game, turn, [command, *ctx.events[:told]], author)
        if ctx.checkpoint:
            self._keep_checkpoint(game, turn, ctx.checkpoint[1], closes=True, act=None)
            self.journal(game, turn, ctx.events[told:], None)
        if records := battle_records(ctx.events):
            self.journal(game, turn, records, None)
            # An ordinary battle must not pay for a look through all the earlier ones.
            if any(len(it.log) > _SMALL_LOG for it in ctx.events if isinstance(it, BattleFought)):
                self._free_logs(game)
        return ctx.events

    def adopt(self, game: OpenCampaign, state: Campaign, entries: Sequence[Written]) -> None:
        """Takes the result of a command of the clock's that was run elsewhere, in a close that had begun."""
        before, game.state = game.state, state
        self._note_stage(game, (before.state, before.turn))
        self.note_change(game, before.people())
        for kind, document in entries:
            self._transaction.journal.add(game.row.id, before.turn, self._now, kind, document)
        self._free_logs(game)

    def _note_stage(self, game: OpenCampaign, before: tuple[str, int]) -> None:
        if before != ((state := game.state).state, state.turn):
            self.milestones.append(f"Campaign {game.row.id} is {state.state}, at turn {state.turn}.")

    def _free_logs(self, game: OpenCampaign) -> None:
        self._transaction.journal.empty_large(
            game.row.id, BattleFought.__name__, LARGE_LOG, LARGE_LOGS_KEPT, RollsFreed.__name__
        )

    def deferred(self) -> list[str]:
        """The ids of the open campaigns whose closes wait for a long battle."""
        return [game_id for game_id, game in self._open.items() if game.state.deferred]

    def begin_act(self, game: OpenCampaign, author: Author) -> None:
        """Makes an undo return to this moment, for a master's act that is no command of the campaign's."""
        if not game.state.closing:
            act = None if author.private else author.text
            self._keep_checkpoint(game, game.state.turn, game.state.model_dump_json(), closes=False, act=act)

    def restore(self, game: OpenCampaign, checkpoint: Checkpoint) -> None:
        """The caller goes on to change the restored state, and then says so with `note_change`."""
        game.row.document, game.row.version = checkpoint.document, checkpoint.version
        game.row.content_hash = checkpoint.content_hash
        game.state, game.content = self._read(game.row), self._cache.rulebook(self._transaction, game.row)
        game.renew_rules()

    def note_change(self, game: OpenCampaign, people: set[int]) -> None:
        game.changed = True
        game.renew_rules()
        if game.row.live != game.state.live:
            self._transaction.games.set_live(game.row, game.state.live)
        if game.state.people() != people:
            self._transaction.games.set_members(game.row.id, game.state.people())

    def _keep_checkpoint(
        self, game: OpenCampaign, turn: int, document: str, *, closes: bool, act: str | None
    ) -> None:
        row, mark = game.row, secrets.token_hex(8)
        self._transaction.journal.add(row.id, turn, self._now, MARK, mark)
        self._transaction.games.keep_checkpoint(
            Checkpoint(
                game_id=row.id,
                turn=turn,
                mark=mark,
                closes=closes,
                act=act,
                content_hash=row.content_hash,
                version=CAMPAIGN.version,
                document=document,
            )
        )

    def journal(
        self, game: OpenCampaign, turn: int, entries: Sequence[Command | Event], author: Author | None
    ) -> None:
        self._journal(game.row.id, turn, entries, author, Command)

    def erase(self, game: OpenCampaign) -> None:
        self.milestones.append(f"Campaign {game.row.id} is erased at its master's request.")
        del self._open[game.row.id]
        self._transaction.erase_game(game.row.id)

    def save(self) -> None:
        for game in self._open.values():
            if game.changed:
                CAMPAIGN.write(game.row, game.state)
                game.row.wake_at = None if game.state.deferred else game.state.wake_at
                self._plan_redraw(game)
            self._cache.put_campaign(game.row, game.state)

    def _plan_redraw(self, game: OpenCampaign) -> None:
        row = game.row
        if row.redraw_at is None or row.redraw_at > self._now:
            moved_on = game.loaded_at != (game.state.state, game.state.turn)
            row.redraw_at = self._now if moved_on else self._now + LULL
