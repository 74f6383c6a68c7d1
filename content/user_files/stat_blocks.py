"""Reader for the stat block of a species, in a battle file or in a pack."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, get_args

from content.emoji import first_emoji, with_portrait_from_name
from content.user_files import values
from content.user_files.yaml import Mistakes, Node, as_id, read_all
from engine.battle.tactics.orders import DicePolicy
from engine.effects.effect import split_trait
from engine.motivation import Currency
from engine.naming import Named, Noun
from engine.rulebook import Rulebook
from engine.species import Species

POLICIES: tuple[DicePolicy, ...] = get_args(DicePolicy)

STATS = {"armor": (0, 1000), "tier": (1, 3), "size": (1, 20), "discipline": (0, 2), "cost": (1, 1000)}
"""The least and the most of each."""
KEYS = ("name", "portrait", "about", "hp", *STATS, "prefers", "weapon", "traits", "tags", "temperament")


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


def with_species(
    rulebook: Rulebook, blocks: Mapping[str, Block], most_hp: int, noting: Mistakes | None = None
) -> Rulebook:
    """A species with a known id takes that one's place.

    With `noting`, mistakes go there, and a species that has some stands in the book for others to name.
    """
    mistakes = noting or Mistakes()
    read = {id: _species(rulebook, block, most_hp, mistakes) for id, block in blocks.items()}
    # Traits come last, since one may name a species that is defined further down.
    rulebook = rulebook.model_copy(update={"creatures": rulebook.creatures | read})
    kinds = dict.fromkeys([*sorted(rulebook.groups), *rulebook.creatures])
    for id, block in blocks.items():
        if "traits" in block.fields:
            with mistakes.noted():
                read[id] = read[id].model_copy(
                    update={"traits": traits(rulebook, block.fields["traits"], kinds)}
                )
    if not noting:
        mistakes.raise_any()
    return rulebook.model_copy(update={"creatures": rulebook.creatures | read})


def _species(rulebook: Rulebook, block: Block, most_hp: int, mistakes: Mistakes) -> Species:
    fields, stats = block.fields, dict(block.defaults)
    readers: dict[str, Callable[[Node], Any]] = {
        name: partial(Node.integer, least=least, most=most)
        for name, (least, most) in ({"hp": (1, most_hp)} | STATS).items()
    }
    readers |= {
        "name": values.names,
        "portrait": values.portrait,
        "weapon": lambda node: pick(node, "weapon", rulebook.weapons),
        "temperament": lambda node: node.choice("dice", POLICIES),
        "tags": lambda node: tuple(read_all(tag, values.listed(node))),
        "prefers": _prefers,
    }
    if "name" not in stats:
        fields, stats["name"] = {"name": block.key, **fields}, {"": Noun(one=block.key.quoted)}
    for name, read in readers.items():
        if name in fields:
            with mistakes.noted():
                stats[name] = read(fields[name])
    with mistakes.noted():
        stats["name"] = values.described(stats["name"], fields.get("about"))
    if "portrait" not in fields:
        # A bundled species has one by default, which gives way to that in the block's key or name.
        named = " ".join([*(noun.one for noun in stats["name"].values()), block.key.quoted])
        stats["portrait"] = first_emoji(named) or stats.get("portrait", "")
    # Only a block with mistakes lacks these.
    return with_portrait_from_name(Species(**{"hp": 1, "armor": 0} | stats))


def _prefers(node: Node) -> tuple[Currency, ...]:
    prefers = tuple(read_all(lambda each: values.member(each, Currency), values.listed(node)))
    if sorted(prefers) != sorted(Currency):
        raise node.mistake("prefers-all-four")
    return prefers


def tag(node: Node) -> str:
    id = as_id(node.text(longest=30))
    if not id.replace("_", "").isalnum() or len(id) > 30:
        raise node.mistake("bad-tag", found=node.quoted)
    return id


def traits(rulebook: Rulebook, node: Node, kinds: Collection[str] = ()) -> tuple[str, ...]:
    """Reads a list of traits. `kinds` are the groups and species, for a caller that has them ready."""
    kinds = kinds or [*sorted(rulebook.groups), *rulebook.creatures]
    return tuple(dict.fromkeys(read_all(lambda each: _trait(rulebook, each, kinds), values.listed(node))))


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
