"""Reads the traits of a stat block. An unknown one is an invention: a rule if it can be, or else a note."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from zlib import crc32

from bot.chat.message import one_line
from bot.parsing import names
from bot.parsing.keyword_form import parse_keywords
from bot.parsing.lexicon import Lexicon
from bot.parsing.prose import read_proposal
from bot.parsing.stat_blocks.naming import id_for
from bot.parsing.text import words_in
from content.language.naming import common_names
from content.rulebook import bundled_rulebook
from content.user_files.values import LONGEST_NAME, LONGEST_TEXT
from engine.campaign.master.species import Finding
from engine.campaign.projects.notes import finished
from engine.campaign.projects.state import Draft
from engine.data import Same
from engine.effects.effect import Effect
from engine.effects.validation import read_effect, vet
from engine.naming import Noun
from engine.refusal import Refusal
from engine.rulebook import Rulebook

_NAMED = re.compile(r"([^:(]*?)\s*(?::|\s[-–—]\s)\s*(.*)|([^:(]*?)\s*\((.*)\)", re.DOTALL)
_TOWARDS = re.compile(r"\s+(?:к|ко|to|towards|of)\s+")
_IN_LETTERS = str.maketrans("0123456789", "ghijklmnop")
_OWN = "own_"
"""Opens an own trait's id, so that no bundled trait or project can ever have the same."""


def split(text: str) -> tuple[str, str]:
    """A trait's name, and what is said of it."""
    found = _NAMED.fullmatch(text)
    return (found[1] or found[3] or "", found[2] or found[4] or "") if found else (text, "")


@dataclass
class Traits:
    """The traits of one draft."""

    rules: Rulebook
    language: str
    kinds: Lexicon[str] = field(init=False)
    new: dict[str, Effect] = field(default_factory=dict)
    unworded: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.known = names.lexicon_of(self.rules.traits)
        self.set_kinds(self.rules)

    def set_kinds(self, rules: Rulebook) -> None:
        """With the draft's own species, which a trait may name."""
        self.rules = rules
        kinds = common_names(Same(rules))["kind"]
        lasting = (id for id in kinds if id in rules.creatures or id in rules.groups)
        self.kinds = Lexicon({id: [*kinds[id].titles, *kinds[id].spellings()] for id in lasting})

    def is_named(self, text: str) -> bool:
        return self._id(_TOWARDS.split(split(text)[0])[0]) is not None

    def _id(self, name: str) -> str | None:
        """A slip in a whole name is forgiven, but "атака" is not the incorporeal attack."""
        said = words_in(name)
        if ids := self.known.exactly(said):
            return ids[0]
        near = self.known.nearest(said, 0.8) if len(name) > 5 else []
        return next(iter(near), None)

    def read(self, text: str, bearer: str, findings: list[Finding]) -> str | None:
        name, about = split(text)
        head, *whom = _TOWARDS.split(name, maxsplit=1)
        if (id := self._id(head)) and self.rules.traits[id].subject and (about or whom):
            kinds = [
                self.kinds.exactly(words_in(it)) for it in re.split(r",|\sи\s|\sand\s", about or whom[0])
            ]
            if all(kinds):
                return f"{id}:{','.join(dict.fromkeys(each[0] for each in kinds))}"
            return self._invented(f"{head} ({about or whom[0]})", "", bearer, findings)
        id = self._id(name)
        if id and (id in bundled_rulebook().traits or not about):
            if about:
                findings.append(Finding(code="trait-is-standard", facts={"text": about}, near=(id,)))
            return id
        return self._invented(name, about, bearer, findings)

    def settle(self, id: str, keywords: str) -> None:
        """Puts rules in the place of a trait's note. If they cannot be read, the note stays."""
        if id in self.unworded:
            with suppress(Refusal):
                effect = parse_keywords(keywords, self.rules, Effect(name=self.new[id].name))
                vet(self.rules, effect)
                self.new[id], self.unworded = effect, [each for each in self.unworded if each != id]

    def _invented(self, name: str, about: str, bearer: str, findings: list[Finding]) -> str | None:
        if not name or len(name) > LONGEST_NAME:
            name, about = "", f"{name}: {about}".strip(": ")
        id = _OWN + (id_for(name) if name.replace(" ", "").isalpha() else "") or _OWN
        if id == _OWN:
            id += f"{crc32(f'{name or about}'.lower().encode()):x}".translate(_IN_LETTERS)
        if id in self.new and not about:
            return id
        id = next((each for each in self.known.exactly(words_in(name)) if each.startswith(_OWN)), id)
        try:
            effect, is_whole = self._effect(name, about)
        except Refusal:
            findings.append(Finding(code="bad-trait", facts={"text": name or about}, asks="traits"))
            return None
        # Two creatures of one draft may each have a poison of their own.
        id = id if self.new.get(id, effect) == effect else f"{id}_{bearer}"
        self.new[id] = effect
        self.unworded += [id] * (not is_whole)
        return id

    def _effect(self, name: str, about: str) -> tuple[Effect, bool]:
        """And whether all of it was read as a rule."""
        text = about or name
        if len(text) > self.rules.projects.longest_text:
            raise Refusal("story-too-long")
        title = one_line(name or about, LONGEST_NAME).lower()
        titled = f"{title.capitalize()}:\n{about}" if name and about else text
        reading = read_proposal(titled, "trait", self.rules, self.language)
        read = reading.effect if reading.effect and not reading.effect.species else None
        unread = " ".join(reading.unread) if read else text
        noun = Noun(one=title, about=one_line(about, LONGEST_TEXT).rstrip(".") if name else "")
        effect = read_effect(dict(read or Effect(name={})) | {"name": {self.language: noun}})
        effect = finished(Draft(effect=effect, unread=unread, note_at="deployed"))
        vet(self.rules, effect)
        return effect, not unread
