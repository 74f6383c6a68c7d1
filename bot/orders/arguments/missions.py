"""Readers that find which of the board's missions a Lord's words name, and which of its approaches."""

from itertools import dropwhile

from bot.parsing import numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import stem, words, words_in
from bot.views.context import ViewContext
from engine.campaign.season_content import Mission

_SHORTEST_CLUE = 4
"""In letters. A shorter word of a title is a preposition."""
_LONGEST_ENDING = 3


def _on_the_board(ctx: ViewContext) -> dict[int, Mission]:
    return {offer.number: ctx.rules.missions[offer.mission] for offer in ctx.campaign.board}


def clues(said: list[str]) -> list[str]:
    return [word for word in said if len(word) >= _SHORTEST_CLUE and word not in words("intent", "courtesy")]


def _past_the_lead(said: list[str]) -> list[str]:
    """ "На мост" names the bridge."""
    return list(dropwhile(words("errand", "going", "intent", "courtesy").__contains__, said))


def _titled(missions: dict[int, Mission], said: list[str]) -> tuple[int, ...]:
    titles = Lexicon({number: mission.name.values() for number, mission in missions.items()})
    part = _past_the_lead(said)
    return titles.exactly(said) or (titles.match(part).values if clues(part) else ())


def offers_named(ctx: ViewContext, said: list[str]) -> list[tuple[int, int | None]]:
    """The board's offers that the words name: by a title or a part of one, or by a whole approach."""
    missions = _on_the_board(ctx)
    ways = Lexicon(
        {
            (number, place): approach.name.values()
            for number, mission in missions.items()
            for place, approach in enumerate(mission.approaches)
        }
    )
    titled = _titled(missions, said)
    if approaches := [way for way in ways.exactly(said) if not titled or way[0] in titled]:
        return list(approaches)
    return [(number, None) for number in titled]


def leading_offers(ctx: ViewContext, said: list[str]) -> tuple[tuple[int, ...], list[str]]:
    """The offers whose number or title the words begin with, and the words after it."""
    missions = _on_the_board(ctx)
    if numbered := tuple(number for number in missions if said[:1] == [str(number)]):
        return numbered, said[1:]
    longest = max((len(words_in(name)) for it in missions.values() for name in it.name.values()), default=0)
    said = _past_the_lead(said)
    for length in range(min(longest, len(said)), 0, -1):
        if titled := _titled(missions, said[:length]):
            return titled, said[length:]
    return (), said


def approach_retold(mission: Mission, said: list[str]) -> int | None:
    """The only one that has every word said, as "расскажу, чем кончится" has "Рассказать, чем кончится"."""
    if len(said) == 1 and numbers.is_number(said[0]):
        return numbers.count(said[0]) - 1
    if words("negation", "or", "without") & set(said):
        return None
    fitting = {
        place
        for place, approach in enumerate(mission.approaches)
        for name in approach.name.values()
        if clues(said) and _all_among(clues(said), words_in(name))
    }
    return fitting.pop() if len(fitting) == 1 else None


def offers_retold(ctx: ViewContext, said: list[str]) -> tuple[int, ...]:
    """The offers with an approach that the words retell, though they name no mission."""
    missions = _on_the_board(ctx) if clues(said)[1:] else {}
    return tuple(number for number, it in missions.items() if approach_retold(it, said) is not None)


def _all_among(said: list[str], known: list[str]) -> bool:
    return all(any(same_root(word, other) for other in known) for word in said)


def same_root(word: str, other: str) -> bool:
    """The stemmer does not know that "оплачу" is "оплатить"."""
    root = max(_SHORTEST_CLUE, min(len(word), len(other)) - _LONGEST_ENDING)
    return stem(word) == stem(other) or (len(word) >= root and word[:root] == other[:root])


def is_off_the_board(ctx: ViewContext, said: list[str]) -> bool:
    """Whether words that name no offer are a number, or the title of one of the season's missions."""
    if not (ctx.campaign.saga and said):
        return False
    return said[0].isdigit() or bool(_titled(dict(enumerate(ctx.rules.missions.values())), said))
