"""The brief for translating an idea into the keyword form.

It is made of what anyone in the campaign's group can look up, and of the one proposal.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.views.effects import keyword_form
from bot.views.effects.reference import with_tables
from content.language.briefs import examples, template
from content.rulebook import bundled_rulebook
from content.texts import voice
from engine.campaign.war.secrecy import without
from engine.effects.effect import Craft, Effect, split_trait
from engine.naming import Names
from engine.rulebook import Rulebook

_LONGEST_RULES = 400
"""In characters. An effect in force with longer rules is only named."""


class Brief(NamedTuple):
    """What a model is sent: the instructions, which change seldom, and the text to translate."""

    instructions: str
    task: str

    def as_file(self) -> str:
        return f"{self.instructions}\n\n{self.task}\n"


def rule_brief(rules: Rulebook, effect: Effect, idea: str, *, settled: bool = False) -> Brief:
    """The brief for translating an idea into the keyword form.

    `effect` gives the proposal's craft and name, and if they are `settled` its present rules.
    """
    present = keyword_form(voice("en"), rules, effect) if settled and effect.does_anything else ""
    task = [
        "## The idea to translate",
        f"Title: {next(iter(effect.name.values())).one}",
        f"Its rules so far, which your answer replaces:\n```\n{present}\n```" if present else "",
        _idea(effect.kind, idea),
    ]
    return Brief("\n".join([_reference(), *campaign_lines(rules)]), "\n\n".join(filter(None, task)))


def _idea(craft: Craft, idea: str) -> str:
    return f"Craft: {craft}\nIdea: {idea}"


@cache
def _reference() -> str:
    worked = (
        f"{_idea(each.craft, each.idea)}\n```\n{each.answer}left over: {each.left_over}\n```\n"
        for each in examples()
    )
    return "\n".join([with_tables(template("rule"), "en"), *worked])


def both_names(names: Names) -> str:
    """The name to write, and after it the one that players use."""
    first, *others = dict.fromkeys(names[each].one for each in sorted(names, key=lambda it: it != "en"))
    return f"{first} ({', '.join(others)})" if others else first


def campaign_lines(rules: Rulebook) -> Iterator[str]:
    yield from ("## This campaign", "", "### Species", "")
    # An enemy that the master has added may be a surprise. The parser knows it if the author names it.
    enemies = frozenset(key for key, it in rules.creatures.items() if it.role == "enemy")
    rules = without(rules, enemies.difference(bundled_rulebook().creatures))
    for it in rules.known_creatures.values():
        if it.role != "lord":
            traits = [both_names(rules.effects[split_trait(each)[0]].name) for each in it.traits]
            facts = [
                "an enemy" if it.role == "enemy" else f"cost {it.cost}",
                f"tier {it.tier}, HP {it.hp}, armour {it.armor}",
                both_names(rules.weapons[it.weapon].name),
            ]
            yield f"- {both_names(it.name)}: {', '.join(facts + traits)}"
    weapons = ", ".join(both_names(each.name) for each in rules.known_weapons.values())
    yield from ("", "### Weapons", "", weapons)
    yield from ("", "`wields` also takes `melee`, `polearm` and `shooting`.", "", "### Traits", "")
    for trait in rules.known_traits.values():
        yield f"- {both_names(trait.name)}: {(trait.name.get('en') or next(iter(trait.name.values()))).about}"
    yield from ("", "### Effects in force", "") if rules.in_force else ()
    for effect in rules.in_force.values():
        form = keyword_form(voice("en"), rules, effect).replace("\n", " | ")
        yield f"- {both_names(effect.name)}, {effect.kind}" + f": {form}" * (len(form) <= _LONGEST_RULES)
