"""Telling the creatures that a Lord takes along on a mission from those that they hire."""

from collections import Counter
from collections.abc import Sequence

from bot.orders.arguments.named import found_in
from bot.orders.routing.posts import mentions
from bot.parsing import names
from bot.parsing.clauses import Clause, forms_of, signs
from bot.parsing.morphology import is_instrumental
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext

_LONGEST_COUNT = 2
"""In words, as between "с" and "пауками" in "с обоими нашими пауками"."""


def with_escorts(
    clauses: Sequence[Clause], kinds: list[str | None], ctx: ViewContext, *, away: bool
) -> list[str | None]:
    """The clauses' kinds, where "беру 4 крыс" beside a mission is its troops, if the army has such."""
    missions = {it.sentence for it, kind in zip(clauses, kinds, strict=True) if kind == "board"}
    outings = missions | {it.sentence for it, kind in zip(clauses, kinds, strict=True) if kind == "going"}

    def is_escort(clause: Clause, kind: str | None) -> bool:
        if clause.is_doubtful or not _in_the_army(clause.said, ctx):
            return False
        said = dict(signs("post_escorts", clause.forms))
        if kind in (None, "going", "bonus") and missions and "along" in said:
            return kind != "going" or clause.sentence in missions
        is_recalled = "recalled" in dict(signs("post_escorts", forms_of(words_in(clause.whole))))
        is_taken = ("taken" in said or is_recalled) and clause.forms.isdisjoint(words("post_newcomers"))
        is_near = clause.sentence in missions or away
        return is_taken and (
            (kind in ("recruit", None) and is_near) or (kind == "recruit" and clause.sentence in outings)
        )

    return ["troops" if is_escort(*each) else each[1] for each in zip(clauses, kinds, strict=True)]


def company_in(clause: Clause, ctx: ViewContext) -> list[str]:
    """The words that name a Lord's troops: of "иду на второе с тремя гоблинами", those from "тремя" on."""
    species = mentions.named_in(clause.said, names.creatures(ctx.rules), small=True)
    minions = (found for found in found_in(ctx, clause.said) if found[0].kind == "minion")
    for start in sorted(start for _, start, _ in (*species, *minions)):
        for place in range(max(0, start - 1 - _LONGEST_COUNT), start):
            if clause.said[place] in words("post_with") and _in_the_army(clause.said[place:], ctx):
                return clause.said[place + 1 :]
    return []


def is_more_company(clause: Clause, ctx: ViewContext) -> bool:
    """Whether the clause names further troops, as "и гоблином" does after "с двумя зомби"."""
    return not clause.doers and is_instrumental(clause.said[-1]) and _in_the_army(clause.said[-1:], ctx)


def _in_the_army(said: Sequence[str], ctx: ViewContext) -> bool:
    named, army = mentions.species_in(said, ctx), Counter(each.species for each in ctx.campaign.army)
    return bool(named) and all(army[each] for each in named)
