"""Finding the Lords, creatures and champions that an order calls by their own names, in any case form."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.scanner import Scanned
from bot.parsing.text import is_word, words, words_in
from bot.views.context import ViewContext
from bot.views.menus import handle
from content.language import proper_names
from content.vocabulary import vocabulary
from engine.campaign.lords.names import Bearer, bearers
from engine.data import Same
from engine.motivation import Seat
from engine.rulebook import Rulebook


def known(ctx: ViewContext) -> tuple[Bearer, ...]:
    """Everyone with a name whom the reader may know of. On the field no enemy is hidden."""
    found = [it for it in bearers(ctx.campaign, secret=ctx.is_master and ctx.private) if it.kind != "dungeon"]
    if saved := ctx.campaign.battle:
        foes = saved.snapshot.muster.enemy.combatants
        found += [Bearer(each.name, "enemy", species=each.species) for each in foes if each.name]
    return tuple(dict.fromkeys(found))


def is_term(rules: Rulebook, name: str) -> bool:
    """Whether an order would take these words for something of the game's."""
    said = words_in(name)
    lexicons = (names.creatures(rules), names.lexicon_of(rules.weapons), names.seats(), names.currencies())
    idle = words("all", "army", "and", "except", "negation", "padding", "name_self", "name_dungeon")
    return any(each.exactly(said) for each in lexicons) or all(
        word in idle or numbers.is_number(word) for word in numbers.in_digits(said)
    )


@lru_cache(maxsize=256)
def _calls(everyone: tuple[Bearer, ...], rules: Same[Rulebook]) -> dict[Bearer, list[str]]:
    """Each one's whole name, and those of its words that can mean nothing else."""
    whole = Lexicon({each: [each.name] for each in everyone})
    return {
        each: [
            each.name,
            *(
                word
                for word in proper_names.short_forms(each.name)
                if not (whole.exactly([word]) or is_term(rules.it, word))
            ),
        ]
        for each in everyone
    }


def _spellings(bearer: Bearer, calls: list[str]) -> list[str]:
    forms = [form for call in calls for form in proper_names.spellings(call)]
    return [*forms, handle(bearer.id)] if bearer.id else forms


@lru_cache(maxsize=256)
def _lexicon(everyone: tuple[Bearer, ...], rules: Same[Rulebook]) -> Lexicon[Bearer]:
    return Lexicon({each: _spellings(each, calls) for each, calls in _calls(everyone, rules).items()})


def lexicon(ctx: ViewContext) -> Lexicon[Bearer]:
    return _lexicon(known(ctx), Same(ctx.rules))


def named_seats(ctx: ViewContext) -> Lexicon[Seat]:
    """Lords, by their classes and by their names."""
    named = tuple(Bearer(it.name, "lord", seat) for seat, it in ctx.campaign.lords.items() if it.name)
    return _seats(named, Same(ctx.rules)) if named else names.seats()


@lru_cache(maxsize=256)
def _seats(lords: tuple[Bearer, ...], rules: Same[Rulebook]) -> Lexicon[Seat]:
    own = {each.seat: _spellings(each, calls) for each, calls in _calls(lords, rules).items()}
    return Lexicon({seat: [*said, *own.get(seat, ())] for seat, said in vocabulary().seats.items()})


def is_in_case(ctx: ViewContext, bearer: Bearer, said: Sequence[str], case: proper_names.Case) -> bool:
    calls = _calls(known(ctx), Same(ctx.rules))[bearer]
    return any(words_in(proper_names.declined(call, case)) == list(said) for call in calls)


def called(ctx: ViewContext, name: str) -> Bearer:
    return next(each for each in known(ctx) if each.name == name)


def leading(ctx: ViewContext, said: Sequence[str]) -> tuple[Bearer | None, int]:
    """Whom the words begin by naming, and how many of them that takes."""
    return _leading(lexicon(ctx), said)


def leading_lord(ctx: ViewContext, said: Sequence[str]) -> Seat | None:
    bearer, _ = leading(ctx, said)
    return bearer.seat if bearer else None


def _leading(everyone: Lexicon[Bearer], said: Sequence[str]) -> tuple[Bearer | None, int]:
    for length in range(min(everyone.longest, len(said)), 0, -1):
        if all(map(is_word, said[:length])) and len(found := everyone.exactly(said[:length])) == 1:
            return found[0], length
    return None, 0


def found_in(ctx: ViewContext, said: Sequence[str]) -> Iterator[tuple[Bearer, int, int]]:
    """Each name among the words, with where it starts and ends. In "циклоп Полифем" it takes both."""
    everyone, place, free = lexicon(ctx), 0, 0
    while everyone.longest and place < len(said):
        bearer, length = _leading(everyone, said[place:])
        if bearer:
            starts = range(max(free, place - 3), place)
            start = next((at for at in starts if _is_apposed(ctx, bearer, said[at:place])), place)
            yield bearer, start, (free := place + length)
        place += length or 1


def _is_apposed(ctx: ViewContext, bearer: Bearer, said: Sequence[str]) -> bool:
    if bearer.species is None:
        return bearer.seat in names.seats().exactly(said)
    is_its_species = bearer.species in names.creatures(ctx.rules).exactly(said)
    return is_its_species and not names.is_plural(said, ctx.rules.creatures[bearer.species].name)


def take(ctx: ViewContext, said: Sequence[str], kinds: Container[str]) -> tuple[list[Bearer], list[str]]:
    """The name-bearers of these kinds among the words, and the words with a comma in the place of each."""
    taken, rest = [], list(said)
    for bearer, start, end in reversed(list(found_in(ctx, said))):
        if bearer.kind in kinds:
            taken.append(bearer)
            rest[start:end] = [","]
    return list(dict.fromkeys(reversed(taken))), rest


def for_scanner(ctx: ViewContext) -> dict[str, Lexicon[Bearer]]:
    """The lexicon to scan with, if anybody has a name. Its marks are then for `resolved`."""
    return {"named": everyone} if (everyone := lexicon(ctx)).longest else {}


def resolved(ctx: ViewContext, found: list[Scanned]) -> list[Scanned]:
    """Makes each name the mark of its bearer's seat or species, with the name kept in it."""
    marks: list[Scanned] = []
    for mark in found:
        if mark.kind == "named" and not mark.exact:
            mark = Scanned("unread", mark.said, mark.said)
        elif mark.kind == "named":
            (bearer,) = lexicon(ctx).exactly(mark.said.split())
            if marks and not marks[-1].name and _is_apposed(ctx, bearer, marks[-1].said.split()):
                marks.pop()
            kind, value = ("seat", bearer.seat) if bearer.seat else ("species", bearer.species)
            mark = Scanned(kind, str(value), mark.said, name=bearer.name)
        marks.append(mark)
    return marks
