"""The game's things that a post names in passing: species, stock projects, missions and others' outings."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from bot.orders.arguments import named, people
from bot.orders.arguments.missions import clues, same_root
from bot.parsing import names, numbers
from bot.parsing.clauses import clauses, forms_of, signs
from bot.parsing.lexicon import Lexicon
from bot.parsing.morphology import doer, forms, part_of_speech
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.projects.wording import crafts_of
from engine.campaign.army import hiring
from engine.campaign.state import Offer, Task
from engine.campaign.tasks.missions import is_open_to

T = TypeVar("T")

_DIMINUTIVE = re.compile(
    r"(\w{3,}?)(?:ен[оя][кт]|[аяо]н?[кт]|[ие]ш?к|[оеу][чш]к|чик|к)(?:[аиуы]|ов|ами|ом|ек)?"
)
_ENDING = re.compile(r"(?<=\d)-?[а-я]{1,2}\b")
_ORDINAL_END = re.compile(r"\d-?о?[ею]\W*$")
_NUMBER_SIGN = re.compile(r"[№#] ?(\d{1,3})\b")
_OWN_DESIGN = re.compile(r"\d|[«\"“]")
_LONGEST_BARE = 5
_LONGEST_CORRECTION = 10
_LONGEST_GAP = 2
"""In words, as in "второе сверху задание"."""


def named_in(
    said: Sequence[str], lexicon: Lexicon[T], *, small: bool = False
) -> Iterator[tuple[T, int, int]]:
    """Each whole name among the words, with where it starts and ends. With `small`, "зомбик" is one too."""
    place = 0
    while place < len(said):
        ends = range(min(len(said), place + lexicon.longest), place, -1)
        end, value = next(
            ((end, it[0]) for end in ends if (it := lexicon.exactly(said[place:end]))), (0, None)
        )
        if value is None and small and (base := _DIMINUTIVE.fullmatch(said[place])):
            end, value = place + 1, next(iter(lexicon.exactly([base[1].replace("ч", "к")])), None)
        if value is not None:
            yield value, place, end
        place = place + 1 if value is None else end


def species_in(said: Sequence[str], ctx: ViewContext, *, hireable: bool = False) -> list[str]:
    found = dict.fromkeys(species for species, _, _ in named_in(said, names.creatures(ctx.rules), small=True))
    if not hireable:
        found |= dict.fromkeys(it.species for it, _, _ in named.found_in(ctx, said) if it.species)
    return [each for each in found if not hireable or each in hiring.for_hire(ctx.campaign, ctx.rules)]


def names_raiders(said: Sequence[str], ctx: ViewContext) -> bool:
    raiders = {band.species for wave in ctx.known_raid() for band in wave.bands}
    return not raiders.isdisjoint(species_in(said, ctx))


def stock_in(text: str, ctx: ViewContext) -> str | None:
    """A stock project of the Lord's crafts. "Ловушка" names one, unless it goes on "с ядом"."""
    crafts = crafts_of(ctx.seats)
    stock = {id: each for id, each in ctx.rules.stock.items() if each.kind in crafts}
    titles = Lexicon({id: [noun.one for noun in each.name.values()] for id, each in stock.items()})
    if titled := next(_as_nouns(words_in(text), titles), None):
        return titled[0]
    for clause in clauses(text):
        for id, start, end in _as_nouns(clause.said, names.lexicon_of(stock)):
            before = clause.said[start - 1] if start else ""
            is_object = not before or doer(before) or forms(before) & words("post_craft_nouns")
            if end - start > 1 or (is_object and end == len(clause.said) and id not in ctx.rules.in_force):
                return id
    return None


def _as_nouns(said: Sequence[str], lexicon: Lexicon[str]) -> Iterator[tuple[str, int, int]]:
    """Without the words that only share a name's stem, as "весело" does with "Веселье"."""
    for id, start, end in named_in(said, lexicon):
        is_other = part_of_speech(said[start]) in ("ADVB", "ADJF", "ADJS", "COMP", "PRED", "VERB")
        if end - start > 1 or not is_other or lexicon.as_written(said[start:end]):
            yield id, start, end


def stock_retold(text: str, context: str, ctx: ViewContext) -> str | None:
    """One that is described, as in "копаю яму с кольями". With numbers or a name, it is a new idea."""
    if _OWN_DESIGN.search(context) and not forms_of(words_in(context)) & words("post_by_the_book"):
        return None
    crafts, stock = crafts_of(ctx.seats), ctx.rules.stock
    told = (id for id, _ in signs("post_stock", forms_of(words_in(text))) if id in stock)
    return next((id for id in told if stock[id].kind in crafts and id not in ctx.rules.in_force), None)


def speaks_of_the_board(said: Sequence[str]) -> bool:
    return any(map(_is_board_word, said))


def _is_board_word(word: str) -> bool:
    return bool(forms(word) & words("post_board")) or word.startswith(tuple(words("post_board_roots")))


def ends_in_an_ordinal(text: str) -> bool:
    return words_in(text)[-1] in numbers.ordinals() or bool(_ORDINAL_END.search(text))


def number_in(text: str, *, headed: bool = False) -> int | None:
    """The mission's number, as in "второе задание" or "квест №2". Under its heading, a bare "2" will do."""
    plain = _ENDING.sub("", text.replace("номер раз", "номер 1"))
    said = [word.lstrip("#") for word in numbers.in_digits(words_in(plain)) if word != "#"]
    places = [place for place, word in enumerate(said) if _is_board_word(word)]
    counted = {
        place: number
        for place, word in enumerate(said)
        if (number := _numeral(word))
        and not (said[place + 1 :] and forms(said[place + 1]) & words("post_counted"))
    }
    corrected = [
        it for at, it in counted.items() if words("post_corrections") & set(said[max(0, at - 3) : at])
    ]
    if (places or (headed and len(said) <= _LONGEST_CORRECTION)) and corrected and len(counted) > 1:
        return corrected[-1]
    if (places or headed) and (signed := _NUMBER_SIGN.search(text)):
        return int(signed[1])
    if len(said) == 1 or (len(said) == 2 and (doer(said[0]) or doer(said[1]) or headed) and not places):
        return next(iter(counted.values()), None)
    # "Идёт на первое" needs no noun.
    is_bare = len(said) <= _LONGEST_BARE and len(said) - 1 in counted and ends_in_an_ordinal(text)
    if is_bare and text.rstrip(".! )")[-1] in "ею" and (said[-2] == "на" or said[-1].endswith("е")):
        return counted[len(said) - 1]
    near = (
        number
        for place, number in counted.items()
        for at in places
        if (at < place and set(said[at + 1 : place]) <= words("post_numbering"))
        or (0 < at - place <= _LONGEST_GAP and (said[place] in numbers.ordinals() or at == place + 1))
    )
    # "Из миссий моя третья": an ordinal with no noun of its own is the mission's.
    loose = [
        number
        for place, number in counted.items()
        if places and not said[place].isdigit() and not _has_own_noun(said[place + 1 :])
    ]
    return next(near, None) or (loose[0] if len(loose) == 1 else None)


def _numeral(word: str) -> int:
    spelled = (int(number) for number, _ in signs("post_numerals", forms(word)))
    ordinal = (numbers.ordinals()[each] for each in (word, *forms(word)) if each in numbers.ordinals())
    return int(word) if word.isdigit() and len(word) < 4 else next(ordinal, 0) or next(spelled, 0)


def _has_own_noun(after: list[str]) -> bool:
    return bool(after) and part_of_speech(after[0]) == "NOUN" and not speaks_of_the_board(after[:3])


def offer_in(text: str, ctx: ViewContext, *, surely: bool = False) -> Offer | None:
    """The Lord's mission that the text names by its title, or unless `surely` by one word of it."""
    said, scored = words_in(text), []
    for offer in ctx.campaign.board:
        if any(is_open_to(ctx.campaign, ctx.rules, offer, seat) for seat in ctx.seats):
            scored.append((_likeness(said, offer, ctx), offer))
    scored.sort(key=lambda pair: -pair[0])
    is_clear = (
        scored and scored[0][0] >= (2 if surely else 1) and not (scored[1:] and scored[1][0] == scored[0][0])
    )
    return scored[0][1] if is_clear else None


def _likeness(said: list[str], offer: Offer, ctx: ViewContext) -> int:
    mission = ctx.rules.missions[offer.mission]
    is_lair = not mission.lair_of.isdisjoint(species_in(said, ctx))
    best = int(is_lair)
    for title in mission.name.values():
        known = clues(words_in(title)) or words_in(title)
        met = [word for word in known if any(_is_form_of(word, other) for other in said)]
        best = max(best, 2 if met[1:] or met == known else is_lair + (_main_word(known) in met))
    return best


def _is_form_of(word: str, other: str) -> bool:
    return not forms(word).isdisjoint(forms(other)) or (len(word) > 5 and same_root(word, other))


def _main_word(title: list[str]) -> str:
    """The noun: the last word in "Старое кладбище" and "The Toll Bridge", the first in "Мост с пошлиной"."""
    if title[0].isascii():
        return title[-1]
    return next((word for word in title if not word.endswith(("ый", "ий", "ой", "ая", "ое", "ые"))), title[0])


def outings_joined(said: Sequence[str], ctx: ViewContext) -> Iterator[tuple[int, Task]]:
    """The tasks of the other Lords who have set out and whom the words go with, and where each is named."""
    campaign = ctx.campaign
    by_player = [
        (seat, start)
        for seat, player in campaign.seated().items()
        for _, start, _ in named_in(said, people.lexicon([player]))
    ]
    by_name = [(it.seat, start) for it, start, _ in named.found_in(ctx, said) if it.seat]
    for seat, start in (*sorted(by_player, key=lambda pair: pair[1]), *by_name):
        task = campaign.lords[seat].task
        goes_along = start and said[start - 1] in words("accompanying", "helping") and seat not in ctx.seats
        if goes_along and task and campaign.outing(task) and ctx.may_know(seat, task):
            yield start, task
