"""The handler for a master's stat blocks, whether typed or sent as a text or a spreadsheet."""

import re
from dataclasses import dataclass, replace

from bot.chat.incoming import LARGEST_ATTACHMENT, Attachment
from bot.chat.message import Message, message
from bot.orders.general.common import which_game
from bot.orders.master.species import with_guesses
from bot.orders.readings import StatBlocks
from bot.parsing.stat_blocks.answers import LONGEST_TEXT, has_stats
from bot.parsing.stat_blocks.species import read_species
from bot.parsing.stat_blocks.tables import Table, best_table, table_in
from bot.parsing.text import clean, clean_name
from bot.runtime.games.saves import Author
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.outcome import Outcome, Status, asked
from bot.runtime.handlers.replies import told
from bot.views.master import species as views
from bot.views.refusals import refusal_view
from content.user_files.decoding import decode
from content.user_files.spreadsheets import is_workbook, workbook_sheets
from content.user_files.yaml import Mistake
from engine.campaign.command import Role, require_role
from engine.campaign.master.species import AddSpecies, SpeciesDraft
from engine.data import changes
from engine.refusal import Refusal
from engine.rulebook import Pack

_LONGEST_READ_AT_ONCE = 1500
"""In characters or bytes. Anything longer is read by a worker process."""
_OF_ENEMIES = re.compile("враг|противник|enem|foes", re.IGNORECASE)


@dataclass(frozen=True)
class _Read:
    blocks: StatBlocks
    draft: SpeciesDraft


def take_blocks(exchange: Exchange, blocks: StatBlocks) -> Outcome:
    """Shows what the blocks would do, or does it once the master is sure."""
    if blocks.trait:
        is_secret = ("traits", blocks.trait) in exchange.ctx.shown_rules().secret
        return _reply(exchange, lambda ctx: views.wording_prompt(ctx, blocks.trait), is_secret=is_secret)
    if not blocks.text.strip():
        return _reply(
            exchange, lambda ctx: views.how_to(ctx, enemies=blocks.enemies), is_secret=blocks.enemies
        )
    is_long = len(blocks.text) > _LONGEST_READ_AT_ONCE
    outcome = _outcome(exchange, exchange.aside(_read, blocks) if is_long else _read(exchange, blocks))
    order = "enemy" if blocks.enemies else "creature"
    return outcome if outcome.events else replace(outcome, goes_on=f"/{order} some\n{blocks.text}\n")


def holds_blocks(file: Attachment) -> bool:
    """Whether a text file that nobody has said anything about is a bestiary."""
    text = decode(file.content) if isinstance(file.content, bytes) else None
    return text is not None and has_stats(_lines(text[:LONGEST_TEXT]), least=2)


def take_file(exchange: Exchange, file: Attachment, *, enemies: bool, is_asked: bool) -> list[Outcome]:
    """Reads a master's file of species.

    Unless it `is_asked` for, a spreadsheet with no bestiary in it is the group's own affair.
    """
    ctx = exchange.ctx
    if exchange.must_choose_game():
        return [asked(message(ctx.say("pack-which-game")).followed_by(which_game(ctx, exchange.games())))]
    try:
        if exchange.game is None:
            raise exchange.why_no_game
        require_role(exchange.game.state, exchange.person.id, Role.MASTER)
        is_long = isinstance(file.content, bytes) and len(file.content) > _LONGEST_READ_AT_ONCE
        read = exchange.aside(_read_file, file, enemies) if is_long else _read_file(exchange, file, enemies)
        return [] if isinstance(read, Message) and not is_asked else [_outcome(exchange, read)]
    except Refusal as refusal:
        return [asked(refusal_view(exchange.ctx, refusal))]


def _lines(text: str) -> str:
    """A tab may be a table's separator, which `clean` would make a space."""
    return "\t".join(map(clean, re.sub(r"\r+\n|\r", "\n", text).split("\t")))


def _read_file(exchange: Exchange, file: Attachment, enemies: bool) -> _Read | Message:
    try:
        text, skipped = _text_of(file)
    except Mistake as mistake:
        return views.mistaken(exchange.ctx, clean_name(file.name), mistake)
    text += "".join(views.answer("column", heading) for heading in skipped)
    return _read(exchange, StatBlocks(text, enemies or bool(_OF_ENEMIES.search(file.name))))


def _text_of(file: Attachment) -> Table:
    if isinstance(file.content, str):
        raise Mistake(file.content, limit=LARGEST_ATTACHMENT // 1024)
    if is_workbook(file.content):
        tables = {title: best_table([rows]) for title, rows in workbook_sheets(file.content).items()}
        texts = (
            f"{'enemies' if _OF_ENEMIES.search(title) else 'bestiary'}\n\n{table.text}"
            for title, table in tables.items()
            if table
        )
        found = Table("\n\n".join(texts), [it for table in tables.values() if table for it in table.skipped])
    elif (text := decode(file.content)) is None:
        raise Mistake("encoding")
    else:
        found = table_in(text := _lines(text)) or Table(clean(text), [])
    if not has_stats(found.text):
        raise Mistake("no-stat-blocks")
    return found


def _read(exchange: Exchange, blocks: StatBlocks) -> _Read | Message:
    assert exchange.game
    ctx = exchange.ctx
    try:
        if len(blocks.text) > LONGEST_TEXT:
            raise Refusal("blocks-too-long", most=LONGEST_TEXT)
        draft, is_accepted = read_species(
            blocks.text, exchange.game.content, ctx.say.language, enemies=blocks.enemies
        )
    except Refusal as refusal:
        return refusal_view(ctx, refusal)
    return _Read(replace(blocks, sure=blocks.sure or is_accepted), with_guesses(ctx, draft))


def _outcome(exchange: Exchange, read: _Read | Message) -> Outcome:
    if isinstance(read, Message):
        return asked(read)
    game, blocks, draft = exchange.game, read.blocks, read.draft
    assert game
    secret = exchange.ctx.shown_rules().secret
    is_secret = blocks.enemies or any(
        each.is_enemy or ("creatures", each.id) in secret for each in draft.entries
    )
    is_secret = is_secret or any(("traits", id) in secret for id in draft.pack.traits)
    if not blocks.sure or any(each.problems for each in draft.entries):
        order = "enemy" if blocks.enemies else "creature"
        return _reply(
            exchange, lambda ctx: views.preview(ctx, draft, order, blocks.text), is_secret=is_secret
        )
    if game.state.closing:
        raise Refusal("blocks-during-battle")
    if not changes(game.content, draft.pack, Pack.model_fields):
        raise Refusal("blocks-change-nothing")
    author = Author(exchange.player, exchange.in_secret or is_secret, views.as_act(exchange.ctx, draft))
    command = AddSpecies(pack=draft.pack, unworded=draft.unworded)
    return told(exchange, game, exchange.uow.campaigns.run(game, command, author))


def _reply(exchange: Exchange, view: views.View, *, is_secret: bool) -> Outcome:
    """What is secret goes to the master's private chats, and the group is told only that."""
    if exchange.chat.private or not is_secret:
        return asked(view(exchange.ctx))
    uow = exchange.uow
    chats = uow.transaction.directory.private_chats(exchange.person.id)
    news = tuple((chat, view(uow.ctx(chat, exchange.game, exchange.player))) for chat in chats)
    return Outcome(Status.ASKED, (views.in_private(exchange.ctx, is_sent=bool(news)),), news)
