"""The order that rolls dice."""

from bot.chat.message import message
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing.dice.pieces import pieces_of
from bot.parsing.dice.rolls import read_roll
from engine.refusal import Refusal

_COMMON_THROWS = ("d6", "2d6", "d20", "d100")


@order(
    "roll",
    "бросок",
    "бросить, брось, бросаю, кинуть, кинь, кидаю, кубик, ролл, r, dice",
    impact=Impact.LOOKS,
    needs_campaign=False,
    in_story=True,
)
def roll(request: Request) -> Reading:
    ctx, text = request.ctx, " ".join(request.arguments.split())
    try:
        return read_roll(request.arguments)
    except Refusal as refusal:
        if refusal.code != "unclear-dice" or not _lacks_only_a_die(text):
            raise
    letter = ctx.say("die-letter")
    buttons = [
        ctx.labelled(f"🎲 {throw.replace('d', letter)}", f"roll {throw} {text}".strip())
        for throw in _COMMON_THROWS
    ]
    return message(ctx.say("roll-menu"), rows=[buttons], menu_of=ctx.reader_id)


def _lacks_only_a_die(text: str) -> bool:
    """Whether it is a roll such as "скрытый, на взлом +2", which a button can complete."""
    if any(piece.kind == "die" for piece in pieces_of(text)):
        return False
    try:
        read_roll(f"d20 {text}")
    except Refusal:
        return False
    return True
