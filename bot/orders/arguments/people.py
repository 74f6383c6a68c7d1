"""Finding the people and the Lords that an order names."""

import re
from collections.abc import Iterable, Mapping
from itertools import takewhile

from bot.orders.arguments.common import which_seat
from bot.orders.order import Request
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import is_word, tokens, words
from bot.views.context import ViewContext
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal

_LEADING_SEAT = re.compile(r"\s*(?:за |as )?(\S+?)\s*(?::|$)", re.IGNORECASE)


def lexicon(players: Iterable[Player]) -> Lexicon[Player]:
    """By whole names and first names. Buttons use `#id`."""
    return Lexicon({each: _spellings(each.name) for each in players})


def by_seat(players: Mapping[Seat, str]) -> Lexicon[Seat]:
    return Lexicon({seat: _spellings(name) for seat, name in players.items()})


def _spellings(name: str) -> tuple[str, ...]:
    return (name, name.split()[0], *_declined(name.split()[0]))


def _declined(name: str) -> list[str]:
    """The stemmer leaves short names such as Аня whole."""
    base = name[:-1] if name[-1:] in "аяйь" else name
    return (
        [base + ending for ending in ("а", "я", "у", "ю", "е", "и", "ы", "ей", "ой", "ем", "ом")]
        if len(base) > 1
        else []
    )


def take_person(said: list[str], among: Iterable[Player]) -> Player | None:
    """Takes a name from the start of the words. Two people of one name are never guessed between."""
    players = list(among)
    if said and (numbered := [each for each in players if said[0] == f"#{each.id}"]):
        del said[0]
        return numbered[0]
    known = lexicon(players)
    for length in range(min(known.longest, len(said)), 0, -1):
        if len(found := known.exactly(said[:length])) > 1:
            raise Refusal("namesakes", text=" ".join(said[:length]))
        if found:
            del said[:length]
            return found[0]
    return None


def take_seats(request: Request, said: list[str]) -> list[Seat]:
    """Takes Lords from the start of the words, by their classes or their players' names."""
    campaign = request.ctx.campaign
    seats: list[Seat] = []
    while said:
        if not is_word(said[0]) or said[0] in words("and"):
            del said[0]
        elif player := take_person(said, campaign.seated().values()):
            theirs = campaign.seats_of(player.id)
            away = [seat for seat in theirs if campaign.outing(campaign.lords[seat].task)]
            if len(likely := away or theirs) > 1:
                raise Refusal("several-seats", name=player.name, seat=likely[0])
            seats += likely
        elif said[0][0].isalpha() and (named := names.seats().exactly(said[:1])):
            seats.append(named[0])
            del said[0]
        else:
            break
    return list(dict.fromkeys(seats))


def company_in(ctx: ViewContext, said: list[str]) -> list[str]:
    """What is left of "иду вместе с Олей на мост" from the name on; nothing, if no other Lord is joined."""
    joining = words("going", "accompanying", "helping")
    lead = list(takewhile((joining | words("courtesy", "intent")).__contains__, said))
    rest = said[len(lead) :]
    if not (rest and joining & set(lead)):
        return []
    seats = by_seat(ctx.campaign.names(ctx.campaign.seated())).exactly(rest[:1])
    # "Join mage" asks for a seat, and "help mage" for the rules.
    if not seats and lead[-1] in words("accompanying", "helping") - {"help"}:
        seats = names.seats().exactly(rest[:1])
    return rest if seats else []


def with_picks_left(ctx: ViewContext) -> list[Seat]:
    most = ctx.rules.campaign.lord_picks
    return [seat for seat in ctx.seats if len(ctx.campaign.lords[seat].picks) < most]


def leading_seat(text: str) -> tuple[Seat | None, str]:
    """Prose may begin with the Lord whom it is for: "маг: ограбить библиотеку"."""
    lead = _LEADING_SEAT.match(text)
    named = names.seats().exactly(tokens(lead[1])) if lead else ()
    return (named[0], text[lead.end() :].strip()) if lead and named else (None, text.strip())


def seat_for_prose(request: Request, named: Seat | None, likely: list[Seat], text: str) -> Seat:
    ctx, name = request.ctx, request.order.name
    seats = [named] if named else likely or ctx.seats
    if len(seats) == 1:
        return seats[0]
    buttons = [ctx.labelled(ctx.seat(seat), f"{name} {seat}: {text}") for seat in seats]
    raise which_seat(ctx, buttons, f"{name} {{}}: {text}")
