"""Tells a master's stat blocks, typed or in a file, from whatever else a message may be."""

from collections.abc import Callable

from bot.chat.downloads import SPREADSHEETS
from bot.chat.incoming import Attachment, Said
from bot.chat.message import Question
from bot.orders.master import species
from bot.orders.order import Order
from bot.orders.routing.split import Phrase, gives_order, read_message
from bot.parsing.stat_blocks.answers import has_stats, is_an_answer
from bot.parsing.text import clean
from bot.runtime.handlers.dispatch import dispatch, stir
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.master.packs import is_a_pack
from bot.runtime.handlers.outcome import Outcome
from bot.runtime.handlers.species.drafts import holds_blocks, take_file

Waiting = Callable[[], Question | None]
"""Looks up the bot's question that the message may answer."""

_ORDERS = (species.creature, species.enemy)
_LEAST_UNANNOUNCED = 3
"""Numbers, for a text that comes with no order."""


def as_blocks(
    exchange: Exchange, said: Said, text: str, phrases: list[Phrase], waiting: Waiting
) -> list[Phrase]:
    """The phrases, read anew if the text is a master's stat blocks.

    `/creature` is the bestiary unless a master gives it stat blocks, which in private need no order.
    """
    last = phrases[-1] if phrases else None
    if last and last.order is species.creature and not said.attachment:
        is_players = exchange.game is not None and not exchange.ctx.is_master
        if is_players or not species.is_for_blocks(last.arguments):
            named = "" if has_stats(last.arguments) else last.arguments
            return [*phrases[:-1], *read_message(f"/bestiary {named}", addressed=True)]
    is_typed = text.lstrip().startswith(("/", "!")) or (last and last.order in _ORDERS)
    is_heard = exchange.chat.private or said.reply_to
    if said.edited or not (is_typed or is_heard or said.mentioned) or not exchange.ctx.is_master:
        return phrases
    block = species.as_a_block(exchange.ctx, text)
    if is_typed or not is_heard:
        return read_message(f"/creature {block}", addressed=True) if block else phrases
    question = waiting()
    if question and _order_of(question):
        answer = species.answered(question.order, block or text)
        return read_message(answer, addressed=True) if block or is_an_answer(text) else phrases
    if block and exchange.chat.private and not (question and question.prose):
        return read_message(f"/creature {block}", addressed=True)
    is_other = (question and question.prose) or any(it.is_post or gives_order(it.text) for it in phrases[:1])
    if exchange.chat.private and not is_other and has_stats(text, _LEAST_UNANNOUNCED):
        return read_message(f"/creature {text}", addressed=True)
    return phrases


def _order_of(question: Question | None) -> Order | None:
    return next((it for it in _ORDERS if question and question.order.startswith(f"{it.on_button} ")), None)


def take_bestiary(
    exchange: Exchange, said: Said, file: Attachment, phrases: list[Phrase], waiting: Waiting
) -> list[Outcome] | None:
    """Takes a file as stat blocks.

    None if the file is neither a spreadsheet nor stat blocks, and nothing says that it is.
    """
    named = next((it.order for it in phrases if it.order in _ORDERS), None)
    is_asked = bool(named) or exchange.chat.private or said.mentioned
    is_spreadsheet = file.name.lower().endswith(SPREADSHEETS)
    if not (is_asked or exchange.ctx.is_master):
        return None
    if not is_spreadsheet and (is_a_pack(file) or not (named or holds_blocks(file))):
        return None
    stir(exchange)
    enemies = (named or _order_of(waiting())) is species.enemy
    taken = take_file(exchange, file, enemies=enemies, is_asked=is_asked)
    caption = read_message(clean(said.text), addressed=False)
    orders = [it for it in caption if not (it.order and (it.order in _ORDERS or it.order.describes_file))]
    return dispatch(exchange, orders, taken)
