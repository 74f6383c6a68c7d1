"""Reads the weapon of a stat block: one that the campaign has, or a new one with its reach and damage."""

import re
from dataclasses import dataclass, field
from functools import cache

from bot.parsing import names
from bot.parsing.declension import declined
from bot.parsing.lexicon import Lexicon
from bot.parsing.stat_blocks.blocks import Block, wielding
from bot.parsing.stat_blocks.naming import id_for, is_a_name
from bot.parsing.text import DIE, fold, words, words_in
from content.language.naming import common_names
from content.vocabulary import vocabulary
from engine.campaign.master.species import Finding
from engine.data import Same
from engine.naming import Noun
from engine.rulebook import Rulebook
from engine.species import Weapon

_LONGEST_MENTION = 4
"""In words."""
_SECOND = re.compile(r"\s+(?:и|или|and|or)\s+(?![^(]*\))|\s*[/+]\s*(?=[^\W\d])(?![^(]*\))", re.IGNORECASE)


@cache
def _reaches() -> Lexicon[str]:
    return Lexicon(vocabulary().phrases["stat_reach"])


@dataclass
class Armoury:
    """The weapons of one draft. A new one is described once, whoever else wields it."""

    rules: Rulebook
    language: str
    new: dict[str, Weapon] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.known = names.lexicon_of(self.rules.weapons)
        types = common_names(Same(self.rules))["damage_type"]
        self._damage = Lexicon({id: name.spellings() for id, name in types.items()})

    def is_named(self, text: str) -> bool:
        """Whether words with no label are about a weapon."""
        name, _, aside = text.partition("(")
        is_described = bool(self._details(aside)[0].keys() & {"reach"})
        is_told = wielding().match(text) and len(name.split()) <= _LONGEST_MENTION and ":" not in text
        said = words_in(name)
        is_short = len(said) <= _LONGEST_MENTION and not re.search(r"[:\d]", DIE.sub("", name))
        is_known = self.known.exactly(said) or (is_short and any(self.known.exactly([it]) for it in said))
        return bool(is_told or is_described or is_known) or _is_unarmed(text)

    def _details(self, text: str) -> tuple[dict[str, str], list[str]]:
        """What the words say of a weapon, and those that say nothing."""
        die = self.rules.battle.damage_die
        text = DIE.sub(lambda it: "" if it[1] in ("", "1") and it[2] == str(die) else it[0], text)
        found, unread, said = {}, [], words_in(text)
        while said:
            length = 1
            for key, lexicon in (("reach", _reaches()), ("damage_type", self._damage)):
                if taken := next((n for n in (2, 1) if lexicon.exactly(said[:n])), 0):
                    found[key], length = lexicon.exactly(said[:taken])[0], taken
                    break
            else:
                if said[0] in words("stat_natural"):
                    found["natural"] = "yes"
                elif said[0] not in words("stat_filler", "stat_weapon_filler"):
                    unread.append(said[0])
            said = said[length:]
        return found, unread

    def read(self, said: list[str], block: Block, findings: list[Finding]) -> str | None:
        """The weapon's id. None, with a finding that asks, if more must be known."""
        first, *others = _SECOND.split(said[0]) + said[1:]
        if _is_unarmed(first):
            return self.rules.battle.bare_hands
        verb = wielding().match(first)
        name, *asides = re.split(
            r"[()]|:|\s[-–—]\s|(?=\s[+−-]?\d|\s[dк]\d)", first[verb.end() if verb else 0 :]
        )
        details: dict[str, str] = {}
        for aside in (*asides, *others, *(block.fields.get(key, "") for key in ("reach", "damage"))):
            more, unread = self._details(aside)
            details |= {} if unread and aside in others else more
            if unread:
                findings.append(Finding(code="weapon-aside", facts={"text": aside.strip()}))
        # "Метательное копьё" is a spear that reaches further.
        reaches = {word: found for word in name.split() if (found := _reaches().exactly(words_in(word)))}
        if 0 < len(reaches) < len(name.split()):
            details.setdefault("reach", next(iter(reaches.values()))[0])
            name = " ".join(word for word in name.split() if word not in reaches)
        name = " ".join(name.lower().split())
        id = self._known(name, findings)
        if verb and verb["throws"] and (id is None or self.rules.weapons[id].reach != "shooting"):
            details.setdefault("reach", "shooting")
        if id:
            return self._variant(id, details)
        if not is_a_name(name):
            findings.append(Finding(code="bad-weapon", facts={"text": first}, asks="weapon"))
            return None
        return self._new(declined(name, alive=False, any_form=bool(verb)), details, findings)

    def _known(self, name: str, findings: list[Finding]) -> str | None:
        """A rusty sword is a sword, so that a smith's work on swords counts for it."""
        said = words_in(name)
        if ids := self.known.exactly(said):
            return ids[0]
        inside = {id for word in said for id in self.known.exactly([word])}
        if len(inside) != 1:
            return None
        findings.append(Finding(code="weapon-is", facts={"text": name}, near=tuple(inside)))
        return inside.pop()

    def _variant(self, id: str, details: dict[str, str]) -> str:
        """A bundled weapon that is described otherwise is a new one, and stays as it is for the others."""
        old = self.rules.weapons[id]
        weapon = Weapon.model_validate(dict(old) | details)
        if weapon == old:
            return id
        if id not in self.rules.pack.weapons:
            kinds = common_names(Same(self.rules))
            marks = [kinds["arms"][weapon.reach]] * (weapon.reach != old.reach)
            marks += [kinds["damage_type"][weapon.damage_type]] * (weapon.damage_type != old.damage_type)
            if not marks:
                return id
            name = {
                language: Noun(one=f"{noun.one} ({', '.join(each.noun(language).one for each in marks)})")
                for language, noun in old.name.items()
            }
            id, weapon = f"{id}_{weapon.reach}_{weapon.damage_type}", weapon.model_copy(update={"name": name})
        self.new[id] = weapon
        return id

    def _new(self, noun: Noun, details: dict[str, str], findings: list[Finding]) -> str | None:
        id = id_for(noun.one)
        if id in self.new and not details.keys() >= {"reach", "damage_type"}:
            return id
        for key, asks in (("reach", "reach"), ("damage_type", "damage")):
            if key not in details:
                near = tuple(self.known.nearest(words_in(noun.one), 0.6))
                findings.append(Finding(code=f"no-{asks}", facts={"text": noun.one}, asks=asks, near=near))
                return None
        self.new[id] = Weapon.model_validate({"name": {self.language: noun}, **details})
        return id


def _is_unarmed(text: str) -> bool:
    return fold(text) in words("stat_unarmed")
