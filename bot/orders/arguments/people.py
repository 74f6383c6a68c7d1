"""Finding the people and the Lords that an order names, by name, by class or as `#id`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from bot.chat.message import keyboard, message, shorten
from bot.orders.arguments import named
from bot.orders.arguments.common import which_seat
from bot.orders.order import Asking, Request
from bot.parsing import names
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import is_word, tokens, words, words_in
from bot.views.context import ViewContext
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal

_LEADING_SEAT = re.compile(r"\s*(?:за |as )?([^:\n]{1,40}?)\s*(?::|$)", re.IGNORECASE)
_SURNAME = re.compile(r"\w{2,}(?:[оеё]ва?|ина?|[сц]к(?:ий|ая)|ко|[ую]к)", re.IGNORECASE)
_TYPED_WORD = re.compile(r"#?\w+")
_ENDINGS = ("а", "я", "у", "ю", "е", "и", "ы", "ей", "ой", "ем", "ом")

Choices = Mapping[str, str]
"""Buttons' labels, by what each puts in the place of a name."""


def lexicon(players: Iterable[Player]) -> Lexicon[Player]:
    """The players by whole name, first name and surname, and by `#id`, as buttons and mentions name them."""
    return _lexicon(tuple(players))


@lru_cache(maxsize=512)
def _lexicon(players: tuple[Player, ...]) -> Lexicon[Player]:
    return Lexicon({each: (f"#{each.id}", *_spellings(each.name)) for each in players})


def by_seat(players: Mapping[Seat, str]) -> Lexicon[Seat]:
    """Lords, by their players' names."""
    return Lexicon({seat: _spellings(name) for seat, name in players.items()})


def _spellings(name: str) -> list[str]:
    first, *rest = name.split()
    forms = [first, *_declined(first)]
    surnames = [word for word in rest if _SURNAME.fullmatch(word)]
    return [name, *forms, *(" ".join([form, *rest]) for form in forms), *surnames]


def _declined(name: str) -> list[str]:
    """The stemmer leaves short names such as Аня whole."""
    base = name[:-1] if name[-1:] in "аяйь" else name
    return [base + ending for ending in _ENDINGS] if len(base) > 1 else []


def named_first(said: Sequence[str], among: Iterable[Player]) -> tuple[tuple[Player, ...], int]:
    """Everyone whom the start of the words may name, and how many words the name takes."""
    known = lexicon(among)
    for length in range(min(known.longest, len(said)), 0, -1):
        if found := known.exactly(said[:length]):
            return found, length
    return (), 0


def person_choices(ctx: ViewContext, players: Iterable[Player]) -> Choices:
    def label(player: Player) -> str:
        roles = [ctx.seat(seat) for seat in ctx.campaign.seats_of(player.id)]
        roles += [ctx.say("role-master")] * ctx.campaign.is_master(player.id)
        return f"{player.name} ({', '.join(roles) or ctx.say('role-guest')})"

    return {f"#{each.id}": label(each) for each in players}


def seat_choices(ctx: ViewContext, seats: Iterable[Seat]) -> Choices:
    return {seat: ctx.lords({seat: name}) for seat, name in ctx.campaign.names(seats).items()}


def which(request: Request, name: Sequence[str], choices: Choices, text: str = "which-person") -> Asking:
    """Asks who is meant. Each button repeats the order, with its choice in the place of the name."""
    ctx, typed = request.ctx, request.arguments
    spans = list(_TYPED_WORD.finditer(typed))
    places = (
        (first.start(), last.end())
        for at, first in enumerate(spans)
        for last in spans[at : at + len(name)]
        if words_in(typed[first.start() : last.end()]) == list(name)
    )
    start, end = next(places, (0, 0))
    buttons = [
        ctx.labelled(label, f"{request.order.on_button} {typed[:start]}{choice}{typed[end:]}")
        for choice, label in choices.items()
    ]
    line = ctx.say(text, text=shorten(typed[start:end] or " ".join(name), 60))
    return Asking(message(line, rows=keyboard(buttons if end else []), menu_of=ctx.reader_id))


def unknown(request: Request, word: str, choices: Choices) -> Asking:
    """The bot may know a person by another name than their friends do."""
    return which(request, [word], choices, "unknown-mention" if word[0] == "#" else "refusal-unknown-person")


def numbered(request: Request, said: list[str], unless: Iterable[Lexicon[Any]] = ()) -> list[str]:
    """The words with each person's name as `#id`. A word that is also in `unless` is no name."""
    known, result, place = request.ctx.campaign.known(), [], 0
    while place < len(said):
        found, length = named_first(said[place:], known)
        name = said[place : place + length]
        if not found or any(each.exactly(name) for each in unless):
            result.append(said[place])
            place += 1
            continue
        if found[1:]:
            raise which(request, name, person_choices(request.ctx, found))
        result.append(f"#{found[0].id}")
        place += length
    return result


def person(request: Request, id: str, choices: Choices) -> Player:
    """The one whom `#id` names."""
    if found := lexicon(request.ctx.campaign.known()).as_written([f"#{id}"]):
        return found[0]
    raise unknown(request, f"#{id}", choices)


def seat_of(request: Request, id: str) -> Seat:
    """The Lord of the person whom `#id` names."""
    ctx = request.ctx
    player = person(request, id, seat_choices(ctx, ctx.campaign.seated()))
    if not (seats := ctx.campaign.seats_of(player.id)):
        raise Refusal("plays-no-lord", name=player.name)
    if seats[1:]:
        said = tokens(request.arguments)
        typed = ((at, named_first(said[at:], [player])[1]) for at in range(len(said)))
        name = next((said[at : at + length] for at, length in typed if length), [player.name])
        raise which(request, name, seat_choices(ctx, seats))
    return seats[0]


def _take_seat(request: Request, said: list[str]) -> Seat | None:
    """Of one player's several Lords, the one who is away on a task is meant."""
    ctx, campaign = request.ctx, request.ctx.campaign
    found, length = named_first(said, campaign.seated().values())
    for bearer, start, end in named.found_in(ctx, said):
        if bearer.seat and not start and end >= length:
            del said[:end]
            return bearer.seat
    if found:
        seats = [seat for player in found for seat in campaign.seats_of(player.id)]
        away = [seat for seat in seats if campaign.outing(campaign.lords[seat].task)]
        likely = away if away and not found[1:] else seats
        if likely[1:]:
            raise which(request, said[:length], seat_choices(ctx, likely))
        del said[:length]
        return likely[0]
    if said and said[0][0].isalpha() and (meant := names.seats().exactly(said[:1])):
        del said[0]
        return meant[0]
    return None


def take_seats(request: Request, said: list[str]) -> list[Seat]:
    """Takes Lords from the start of the words, by their classes or their players' names."""
    seats: list[Seat] = []
    while said:
        if not is_word(said[0]) or said[0] in words("and"):
            del said[0]
        elif seat := _take_seat(request, said):
            seats.append(seat)
        else:
            break
    if said and not seats:
        _require_no_onlooker(request, said)
    return list(dict.fromkeys(seats))


def _require_no_onlooker(request: Request, said: Sequence[str]) -> None:
    """Stops an order that needs a Lord, if the words begin with a person who plays none."""
    ctx = request.ctx
    if found := named_first(said, ctx.campaign.known())[0]:
        raise Refusal("plays-no-lord", name=found[0].name)
    if said[0].startswith("#"):
        raise unknown(request, said[0], seat_choices(ctx, ctx.campaign.seated()))


def company_in(ctx: ViewContext, said: list[str]) -> list[str]:
    """What is left of "иду вместе с Олей на мост" from the name on; nothing, if no other Lord is joined."""
    joining = words("going", "accompanying", "helping")
    lead = list(takewhile((joining | words("courtesy", "intent")).__contains__, said))
    rest = said[len(lead) :]
    if not (rest and joining & set(lead)):
        return []
    # An onlooker's name may be a character's in the story, but a mention is meant for the bot.
    is_mention = rest[0].startswith("#")
    if is_mention and lead[-1] not in words("accompanying", "helping"):
        return []  # "задание #2" is on the board
    among = ctx.campaign.known() if is_mention else ctx.campaign.seated().values()
    is_named = bool(named_first(rest, among)[0] or named.leading_lord(ctx, rest))
    # "Join mage" asks for a seat, and "help mage" for the rules.
    if not is_named and lead[-1] in words("accompanying", "helping") - {"help"}:
        is_named = bool(names.seats().exactly(rest[:1]))
    return rest if is_named else []


def with_picks_left(ctx: ViewContext) -> list[Seat]:
    most = ctx.rules.campaign.lord_picks
    return [seat for seat in ctx.seats if len(ctx.campaign.lords[seat].picks) < most]


def leading_seat(ctx: ViewContext, text: str) -> tuple[Seat | None, str]:
    """Prose may begin with the Lord whom it is for: "маг: ограбить библиотеку"."""
    lead = _LEADING_SEAT.match(text)
    meant = named.named_seats(ctx).exactly(tokens(lead[1])) if lead else ()
    return (meant[0], text[lead.end() :].strip()) if lead and meant else (None, text.strip())


def seat_for_prose(request: Request, meant: Seat | None, likely: list[Seat], text: str) -> Seat:
    ctx, name = request.ctx, request.order.name
    seats = [meant] if meant else likely or ctx.seats
    if len(seats) == 1:
        return seats[0]
    buttons = [ctx.labelled(ctx.seat(seat), f"{name} {seat}: {text}") for seat in seats]
    raise which_seat(ctx, buttons, f"{name} {{}}: {text}")
