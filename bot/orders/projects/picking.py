"""Reads whom a project is to be used on."""

from bot.orders.arguments.named import named_seats
from bot.orders.order import Request
from bot.parsing import names
from bot.parsing.text import words
from engine.effects.effect import Effect


def take_pick(request: Request, effect: Effect, said: list[str]) -> str | None:
    """Takes a seat or a species out of the words. In a rite with victims, only one after "for" is meant."""
    lexicons = (named_seats(request.ctx), names.creatures(request.ctx.rules))
    after = [place + 1 for place, word in enumerate(said) if word in words("pick_on")]
    for start in after if effect.takes_victims else [*after, *range(len(said))]:
        for lexicon in lexicons:
            match, length = lexicon.take(said[start:])
            if match.only:
                del said[start - (start in after) : start + length]
                return str(match.only)
    return None
