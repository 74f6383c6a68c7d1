"""Makes a draft of species from stat blocks, with everything that is missing or wrong in them."""

import re
from dataclasses import dataclass, field
from typing import Any

from bot.chat.message import one_line
from bot.parsing import names
from bot.parsing.declension import declined, is_russian
from bot.parsing.morphology import is_thing
from bot.parsing.stat_blocks.answers import Said, read_text
from bot.parsing.stat_blocks.blocks import Block, roles
from bot.parsing.stat_blocks.naming import id_for, is_a_name
from bot.parsing.stat_blocks.pieces import LOST_SIGN
from bot.parsing.stat_blocks.traits import Traits
from bot.parsing.stat_blocks.weapons import Armoury
from bot.parsing.text import fold, stem, words, words_in
from content.user_files.pack_file import MOST_ENTRIES, MOST_HP
from content.user_files.stat_blocks import STATS
from content.user_files.values import LONGEST_LIST, LONGEST_NAME, LONGEST_TEXT
from engine.campaign.master.species import DraftedSpecies, Finding, SpeciesDraft
from engine.motivation import Currency
from engine.naming import Names
from engine.refusal import Refusal
from engine.rulebook import Pack, Rulebook
from engine.species import Species

MOST_BLOCKS = 100
_FORMS = {"1": "one", "2": "few", "5": "many"}
_LONGEST_TRAIT_NAME = 3
"""In words. Loose words that run longer, with no number or colon, describe the creature."""


@dataclass
class _Creature:
    """One block on its way to a species."""

    block: Block
    id: str
    stats: dict[str, Any]
    is_new: bool
    findings: list[Finding] = field(default_factory=list)

    def note(self, code: str, asks: str = "", **facts: str | int) -> None:
        self.findings.append(Finding(code=code, facts=facts, asks=asks))


def read_species(text: str, content: Rulebook, language: str, *, enemies: bool) -> tuple[SpeciesDraft, bool]:
    """Reads stat blocks into a draft of species, and says whether the last answer accepts it.

    `enemies` is what new species are, unless a block says.
    """
    armoury, traits = Armoury(content, language), Traits(content, language)
    said = read_text(text, lambda words: traits.is_named(words) or armoury.is_named(words))
    if len(said.blocks) > MOST_BLOCKS:
        raise Refusal("too-many-blocks", most=MOST_BLOCKS)
    findings = [Finding(code="column", facts={"text": ", ".join(said.skipped)})] if said.skipped else []
    findings += [Finding(code="title", facts={"text": said.title})] if said.title else []
    creatures = _creatures(said, content, enemies=enemies)
    # A trait may name a species that comes further down.
    stubs = {each.id: Species(name=each.stats["name"], hp=1, armor=0) for each in creatures if each.is_new}
    traits.set_kinds(content.model_copy(update={"creatures": stubs | content.creatures}))
    if (stray := said.blocks.get("")) and stray.keys <= {"traits"}:
        for each in stray.lists.get("traits", ()):
            traits.read(each, "", findings)
        findings += [Finding(code="unread", facts={"text": each}) for each in stray.loose]
    # Whoever describes a weapon or a trait is read before those who only name it.
    for creature in sorted(creatures, key=_says_least):
        _numbers(creature, content)
        _tastes(creature)
        _arms_and_traits(creature, armoury, traits)
        _names(creature, traits)
        if portrait := creature.block.portrait:
            creature.stats["portrait"] = portrait
    for id, keywords in said.rules.items():
        traits.settle(id, keywords)
    entries = tuple(
        DraftedSpecies(
            title=each.block.name,
            id=each.id,
            name=each.stats["name"],
            is_enemy=each.stats["role"] == "enemy",
            numbers={key: each.stats[key] for key in ("tier", "hp", "armor") if key in each.stats},
            findings=tuple(each.findings),
        )
        for each in creatures
    )
    sound = {
        it.id: Species(**it.stats) for it, entry in zip(creatures, entries, strict=True) if not entry.problems
    }
    pack = Pack(creatures=sound, weapons=armoury.new, traits=traits.new)
    if any(len(own | getattr(pack, section)) > MOST_ENTRIES for section, own in content.pack):
        raise Refusal("too-much-own-content", most=MOST_ENTRIES)
    draft = SpeciesDraft(
        entries=entries, pack=pack, unworded=tuple(traits.unworded), findings=tuple(findings)
    )
    return draft, said.is_accepted


def _says_least(creature: _Creature) -> int:
    block = creature.block
    arms = " ".join([*block.lists.get("weapon", ()), *block.loose])
    return -len(block.keys & {"reach", "damage"}) - 2 * ("(" in arms)


def _creatures(said: Said, content: Rulebook, *, enemies: bool) -> list[_Creature]:
    found: dict[str, _Creature] = {}
    for key, block in said.blocks.items():
        given = roles().exactly(words_in(block.fields.get("role", "")))
        if "skip" in given or not (block.name or block.keys - {"traits"}):
            continue
        noun = declined(block.name) if is_a_name(block.name) else None
        known = _known(block, content) if "new" not in given else None
        id = known or id_for(noun.one if noun else block.name)
        if id in found and (noun or known):
            found[id].block.amend(block)
            found[id].note("twice")
            continue
        if known:
            stats = dict(content.creatures[known])
        else:
            name = {"ru" if is_russian(block.name) else "en": noun or {"one": block.name}}
            role = block.heading.get("role", "enemy" if enemies else "minion")
            stats = {"name": Species(name=name, hp=1, armor=0).name, "role": role}
        creature = found[id if noun or known else f" {key}"] = _Creature(block, id, stats, not known)
        if not known and (not noun or id in content.creatures or _is_a_lord(block.name, content)):
            creature.note("name-taken" if noun else "bad-name" if block.name else "no-name", "name")
        if known and fold(noun.one if noun else "") not in _own_names(stats["name"]):
            creature.note("known-as")
        if key in said.twice:
            creature.note("twice")
        if given and given[0] != "new":
            stats["role"] = given[0]
        elif "role" in block.fields and not given:
            creature.note("unread", text=block.fields["role"])
        elif known and enemies and stats["role"] != "enemy":
            creature.note("stays-ours")
    return list(found.values())


def _own_names(name: Names) -> list[str]:
    return [fold(form) for noun in name.values() for form in (noun.one, noun.many)]


def _is_a_lord(name: str, content: Rulebook) -> bool:
    lord = {"": content.creatures[content.campaign.lord_species]}
    return bool(names.lexicon_of(lord).exactly(words_in(name)))


def _known(block: Block, content: Rulebook) -> str | None:
    """A troll is the forest troll. But a whole block for a wolf is no werewolf, though that is its alias."""
    said = words_in(block.name)
    for id in names.creatures(content).exactly(said):
        nouns = content.creatures[id].name.values()
        own = {stem(word) for it in nouns for word in words_in(f"{id} {it.one} {it.few} {it.many}")}
        if own >= set(map(stem, said)) or not block.is_whole:
            return id
    return None


def _numbers(creature: _Creature, content: Rulebook) -> None:
    block, stats = creature.block, creature.stats
    given = (block.heading if creature.is_new else {}) | block.fields
    for key, (least, most) in ({"tier": STATS["tier"], "hp": (1, MOST_HP)} | STATS).items():
        text = given.get(key)
        if text is None:
            is_optional = key in ("size", "discipline") or (key == "cost" and stats["role"] == "enemy")
            if key not in stats and not is_optional:
                creature.note("missing", key, field=key)
        elif re.fullmatch(r"\d{1,9}", text) and least <= int(text) <= most:
            stats[key] = int(text)
        else:
            creature.note("bad-number", key, field=key, text=text, least=least, most=most)
    # What a prisoner asks to change sides.
    stats.setdefault("cost", content.projects.tier_costs[stats.get("tier", 1)][1])


def _tastes(creature: _Creature) -> None:
    said = creature.block.lists.get("prefers", [])
    said = said[1:] if said[:1] == said[1:2] and said[len(Currency) :] else said  # "3 💀, 💀👑🗞🪙"
    known = list(dict.fromkeys(each for each in said if each in tuple(Currency)))
    if len(known) >= len(Currency) - 1 and len(known) == len(said):
        creature.stats["prefers"] = tuple(dict.fromkeys([*map(Currency, known), *Currency]))
    elif said or (creature.is_new and creature.stats["role"] != "enemy"):
        is_a_start = len(known) == len(said)
        code = "bad-tastes" if not is_a_start else "few-tastes" if said else "missing"
        code = "lost-signs" if any(LOST_SIGN in each for each in said) else code
        facts: dict[str, str | int] = {"field": "prefers"}
        near = tuple(known) if is_a_start else ()
        creature.findings.append(Finding(code=code, facts=facts, asks="prefers", near=near))


def _is_something(text: str) -> bool:
    return bool(words_in(text)) and fold(text) not in words("stat_nothing")


def _arms_and_traits(creature: _Creature, armoury: Armoury, traits: Traits) -> None:
    block, stats, findings = creature.block, creature.stats, creature.findings
    arms, gifts, about = list(block.lists.get("weapon", ())), list(block.lists.get("traits", ())), []
    for text in filter(_is_something, block.loose):
        is_trait = traits.is_named(text)
        if not (is_trait or arms) and armoury.is_named(text):
            arms.append(text)
        elif is_trait or len(text.split()) <= _LONGEST_TRAIT_NAME or re.search(r"[\d:(]|\s[-–—]\s", text):
            gifts.append(text)
        else:
            about.append(text)
    if creature.is_new and not arms:
        # In "6 хитов, рогатина" a thing with no label is what it fights with.
        arms = [
            each for each in gifts if each in block.loose and is_thing(each) and not traits.is_named(each)
        ][:1]
        gifts = [each for each in gifts if each not in arms]
    gifts += [each for each in arms[1:] if traits.is_named(each)]
    arms = [each for each in arms if each not in gifts]
    if arms and not _is_something(arms[0]):
        stats["weapon"] = armoury.rules.battle.bare_hands
    elif arms or ("weapon" in stats and block.keys & {"reach", "damage"}):
        stats["weapon"] = armoury.read(arms or [stats["weapon"]], block, findings)
    elif creature.is_new:
        creature.note("missing", "weapon", field="weapon")
    gifts = list(filter(_is_something, gifts))
    kept = () if "traits" in block.lists or (gifts and block.is_whole) else stats.get("traits", ())
    if len(gifts) + len(kept) > LONGEST_LIST:
        creature.note("many-traits", "traits", most=LONGEST_LIST)
        gifts = []
    read = [*kept, *filter(None, (traits.read(each, creature.id, findings) for each in gifts))]
    stats["traits"] = tuple({each.partition(":")[0]: each for each in read}.values())
    if about:
        block.fields.setdefault("about", ". ".join(about))


def _names(creature: _Creature, traits: Traits) -> None:
    """Its description, the forms of its name, its other names and its groups."""
    block, name = creature.block, dict(creature.stats["name"])
    language = traits.language if traits.language in name else next(iter(name))
    changes: dict[str, Any] = {}
    forms = [" ".join(each.lower().split()) for each in block.lists.get("forms", ())]
    places = ("few", "many") if len(forms) == 2 else ("one", "few", "many", "accusative")
    for place, form in zip(places if forms[1:] else ["many"], forms, strict=False):
        lead, _, rest = form.partition(" ")
        marked = _FORMS.get(lead) or ("accusative" if fold(lead) in words("stat_struck") else None)
        if is_a_name(text := rest if marked else form):
            changes[marked or place] = text
        else:
            creature.note("unread", text=form)
    if aliases := [each.lower() for each in block.lists.get("aliases", ()) if is_a_name(each)]:
        changes["aliases"] = tuple(dict.fromkeys([*name[language].aliases, *aliases]))[-LONGEST_LIST:]
    if about := block.fields.get("about"):
        changes["about"] = one_line(about, LONGEST_TEXT).rstrip(".")
    creature.stats["name"] = name | {language: name[language].model_copy(update=changes)}
    if "tags" in block.lists:
        said = filter(_is_something, block.lists["tags"][:LONGEST_LIST])
        groups = traits.rules.groups
        tags = (
            next(
                (it for it in traits.kinds.exactly(words_in(each)) if it in groups),
                id_for(each[:LONGEST_NAME])[:30],
            )
            for each in said
        )
        creature.stats["tags"] = tuple(dict.fromkeys(filter(None, tags)))
