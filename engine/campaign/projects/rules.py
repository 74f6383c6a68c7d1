"""The campaign's rules, as its effects extend them."""

from collections.abc import Iterable
from functools import lru_cache

from engine.campaign.projects.state import Plan, parsed, written
from engine.campaign.state import Campaign
from engine.data import Same
from engine.rulebook import Rulebook

_Texts = tuple[tuple[str, str], ...]


def rules_of(campaign: Campaign, rules: Rulebook) -> Rulebook:
    """The rulebook, extended with the campaign's projects.

    `rules` may be the content or any extension of it. The same effects give the very same rulebook.
    """
    content, projects = rules.content, campaign.projects
    if not projects.in_force and not projects.retired:
        return content
    return _extended(
        Same(content),
        tuple((id, written(project.effect)) for id, project in projects.in_force.items()),
        tuple((id, written(effect)) for id, effect in projects.retired.items()),
    )


@lru_cache(maxsize=2048)
def _extended(content: Same[Rulebook], in_force: _Texts, retired: _Texts) -> Rulebook:
    return content.it.extended(
        {id: parsed(text) for id, text in in_force}, {id: parsed(text) for id, text in retired}
    )


def with_plans(rules: Rulebook, plans: Iterable[Plan]) -> Rulebook:
    """The rules as orders may name them: the projects in the works count as if they were in force."""
    planned = {plan.id: plan.draft.effect for plan in plans}
    return rules.model_copy(update={"in_force": planned | rules.in_force}) if planned else rules


def follow_stock(campaign: Campaign, content: Rulebook) -> None:
    """Gives each stock project, planned or in force, the content's text, unless the master has amended it."""
    projects, stock = campaign.projects, content.stock
    for id, project in projects.in_force.items():
        if id in stock and project.version == 1:
            project.effect = stock[id]
    for plan in projects.plans:
        if plan.id in stock and plan.draft.effect != stock[plan.id]:
            plan.draft = plan.draft.model_copy(update={"effect": stock[plan.id]})


def can_serve(rules: Rulebook, species: str) -> bool:
    """Whether an army may have it. A retired species stays in the rulebook only to be named."""
    effect, dot, name = species.partition(".")
    if dot and (effect not in rules.in_force or name not in rules.in_force[effect].species):
        return False
    return species in rules.creatures and rules.creatures[species].role not in ("lord", "object")
