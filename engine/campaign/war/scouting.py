"""What the Order finds out: what its scouts see in the Dungeon, and what beat its last raid."""

from collections import Counter
from functools import lru_cache

from engine.battle.outcome import Outcome
from engine.battle.setup.muster import Combatant
from engine.campaign.army import pool
from engine.campaign.season_content import Lesson
from engine.campaign.state import Campaign
from engine.campaign.state.world import Learnt
from engine.data import Same
from engine.effects.bonuses import bonuses_of
from engine.effects.effect import Effect, split_trait
from engine.effects.flow import Each
from engine.effects.grammar import entries_in
from engine.effects.holders import Candidate, covers
from engine.effects.selectors import THEIR_GROUPS
from engine.effects.steps import Harm
from engine.rulebook import Rulebook

_FEW = 3
"""Harm to no more enemies than this at once is no mass harm."""


def knowledge(campaign: Campaign, rules: Rulebook, *, for_final: bool) -> tuple[Learnt, ...]:
    """The lessons that a raid which set out today would answer."""
    if not (rules.lessons and campaign.saga):
        return ()
    seen = {
        "drill": _drill(campaign, rules),
        "bonuses": _bonuses(campaign, rules),
        "mass_harm": sum(_harms_many(Same(each)) for each in rules.in_force.values()),
    }
    scouted = [
        Learnt(lesson=id, excess=excess)
        for id, lesson in rules.lessons.items()
        if lesson.sign in seen and (excess := round(seen[lesson.sign] - lesson.above, 2)) > 0
    ]
    last = campaign.saga.conclusion
    if not (last and last.lesson in rules.lessons and last.species in (None, *rules.creatures)):
        return tuple(scouted)
    return tuple(scouted if for_final and rules.lessons[last.lesson].strength < 1 else [last, *scouted])


def copying(campaign: Campaign, rules: Rulebook) -> float:
    """How far the army's bonuses are past what the Order lets go uncopied."""
    learnt = knowledge(campaign, rules, for_final=False)
    return sum(each.excess for each in learnt if rules.lessons[each.lesson].sign == "bonuses")


def _drill(campaign: Campaign, rules: Rulebook) -> float:
    """The levels that the army has gained, as a mean by cost. Unspent motivation counts as recruits."""
    costs = [(rules.creatures[each.species].cost, each.level - 1) for each in campaign.army]
    unspent = sum(max(0, amount) for amount in pool.free(campaign, rules.campaign).values())
    return sum(cost * gained for cost, gained in costs) / max(1, unspent + sum(cost for cost, _ in costs))


def _bonuses(campaign: Campaign, rules: Rulebook) -> float:
    """The sum of the projects' flat bonuses, as a mean over the minions."""
    book, kinds = Same(rules), Counter((it.species, it.doctrine) for it in campaign.army)
    return sum(count * _bonus_of(book, *kind) for kind, count in kinds.items()) / max(1, len(campaign.army))


@lru_cache(maxsize=4096)
def _bonus_of(book: Same[Rulebook], species: str, doctrine: str | None) -> int:
    """Cached, since every status shows the final assault."""
    rules, minion = book.it, Combatant(id="minion", species=species, doctrine=doctrine)
    tags = frozenset([species, *rules.tags_of(species)])
    who = Candidate(minion, "dungeon", rules.creatures[species].weapon, tags, is_object=False)
    given = {id: total for id, each in rules.in_force.items() if (total := _bonus(Same(each)))}
    return sum(it for id, it in given.items() if covers(rules.in_force[id].held_by, id, who))


@lru_cache(maxsize=1024)
def _bonus(effect: Same[Effect]) -> int:
    return bonuses_of(effect.it).total()


@lru_cache(maxsize=1024)
def _harms_many(effect: Same[Effect]) -> bool:
    clauses = list(effect.it.every_clause()) if effect.it.kind != "ruling" else []
    loops = [(it.each, it.do) for it in entries_in(tuple(clauses)) if isinstance(it, Each)]
    return any(
        whom.among in (*THEIR_GROUPS, "everyone")
        and not (isinstance(whom.count, int) and whom.count <= _FEW)
        and any(isinstance(step, Harm) for step in entries_in(steps))
        for whom, steps in (*loops, *((it.to, it.do) for it in clauses if it.to))
    )


def conclusion(rules: Rulebook, outcome: Outcome) -> Learnt | None:
    """The first lesson that fits those who dealt the damage, or the Order's victory."""
    if outcome.winner == "enemy":
        return next(
            (Learnt(lesson=id) for id, lesson in rules.lessons.items() if lesson.sign == "victory"), None
        )
    dealt: Counter[str] = Counter()
    for record in outcome.records:
        if record.side == "dungeon":
            dealt[record.species] += record.damage
    for id, lesson in rules.lessons.items():
        blamed = _blamed(rules, lesson, dealt)
        if sum(dealt[each] for each in blamed) > lesson.above * dealt.total():
            return Learnt(lesson=id, species=blamed[0] if lesson.sign == "species" else None)
    return None


def _blamed(rules: Rulebook, lesson: Lesson, dealt: Counter[str]) -> list[str]:
    """The species whose damage counts towards the lesson."""
    ranked = {id: rules.creatures[id] for id, _ in dealt.most_common()}
    minions = [id for id, each in ranked.items() if each.role != "lord"]
    match lesson.sign:
        case "lords":
            return [id for id in ranked if id not in minions]
        case "shooters":
            return [id for id in minions if rules.weapons[ranked[id].weapon].reach == "shooting"]
        case "species" if minions:
            best = minions[0]
            marks = {*rules.tags_of(best), *(split_trait(each)[0] for each in ranked[best].traits)}
            return [best] if not lesson.of or marks.intersection(lesson.of) else []
    return []
