"""Reader for the stat block of a species, in a battle file or in a pack."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from content.user_files import values
from content.user_files.yaml import Node, as_id
from engine.battle.orders import DicePolicy
from engine.effects.effect import split_trait
from engine.motivation import Currency
from engine.naming import Named
from engine.rulebook import Rulebook
from engine.species import Species

POLICIES: tuple[DicePolicy, ...] = get_args(DicePolicy)

_STATS = {"armor": (0, 1000), "tier": (1, 3), "size": (1, 20), "discipline": (0, 2), "cost": (1, 1000)}
"""The least and the most of each."""
KEYS = ("name", "about", "hp", *_STATS, "prefers", "weapon", "traits", "tags", "temperament")


class Block(NamedTuple):
    """One species as the file has it."""

    key: Node
    fields: Mapping[str, Node]
    defaults: Mapping[str, Any]
    """For what the block leaves out."""


def by_name(things: Mapping[str, Named]) -> dict[str, str]:
    return {noun.one: id for id, thing in things.items() for noun in thing.name.values()}


def pick(node: Node, what: str, things: Mapping[str, Named]) -> str:
    """The id of a thing given by its id, or by its name in any language."""
    return node.text() if node.text() in things else node.choice(what, things, by_name(things))


def with_species(rulebook: Rulebook, blocks: Mapping[str, Block], most_hp: int) -> Rulebook:
    """A species with a known id takes that one's place."""
    creatures = rulebook.creatures | {id: _species(rulebook, block, most_hp) for id, block in blocks.items()}
    # Traits come last, since one may name a species that is defined further down.
    rulebook = rulebook.model_copy(update={"creatures": creatures})
    kinds = dict.fromkeys([*sorted(rulebook.groups), *creatures])
    gifted = {
        id: creatures[id].model_copy(update={"traits": traits(rulebook, block.fields["traits"], kinds)})
        for id, block in blocks.items()
        if "traits" in block.fields
    }
    return rulebook.model_copy(update={"creatures": creatures | gifted})


def _species(rulebook: Rulebook, block: Block, most_hp: int) -> Species:
    fields, stats = block.fields, dict(block.defaults)
    for name, (least, most) in ({"hp": (1, most_hp)} | _STATS).items():
        if name in fields:
            stats[name] = fields[name].integer(least, most)
    if "name" in fields or "name" not in stats:
        stats["name"] = values.names(fields.get("name", block.key))
    stats["name"] = values.described(stats["name"], fields.get("about"))
    if "weapon" in fields:
        stats["weapon"] = pick(fields["weapon"], "weapon", rulebook.weapons)
    if "temperament" in fields:
        stats["temperament"] = fields["temperament"].choice("dice", POLICIES)
    if "tags" in fields:
        stats["tags"] = tuple(map(tag, values.listed(fields["tags"])))
    if "prefers" in fields:
        stats["prefers"] = tuple(values.member(each, Currency) for each in values.listed(fields["prefers"]))
        if sorted(stats["prefers"]) != sorted(Currency):
            raise fields["prefers"].mistake("prefers-all-four")
    return Species(**stats)


def tag(node: Node) -> str:
    id = as_id(node.text(longest=30))
    if not id.replace("_", "").isalnum() or len(id) > 30:
        raise node.mistake("bad-tag", found=node.quoted)
    return id


def traits(rulebook: Rulebook, node: Node, kinds: Collection[str] = ()) -> tuple[str, ...]:
    """`kinds` are the groups and species, for a caller that has them ready."""
    kinds = kinds or [*sorted(rulebook.groups), *rulebook.creatures]
    return tuple(dict.fromkeys(_trait(rulebook, each, kinds) for each in values.listed(node)))


def _trait(rulebook: Rulebook, node: Node, kinds: Collection[str]) -> str:
    if isinstance(node.value, dict) and len(node.value) == 1:
        # With a space after its colon, YAML reads `enmity: goblin` as a mapping.
        ((key, named),) = node.pairs()
        node = replace(node, value=f"{key.text()}:{','.join(kind.text() for kind in values.listed(named))}")
    name, subject = split_trait(node.text(values.LONGEST_TEXT))
    id = pick(replace(node, value=name), "trait", rulebook.traits)
    if not subject:
        return id
    if not rulebook.traits[id].subject:
        raise node.mistake("trait-takes-no-subject", trait=id)
    return f"{id}:{','.join(dict.fromkeys(replace(node, value=it).choice('kind', kinds) for it in subject))}"
