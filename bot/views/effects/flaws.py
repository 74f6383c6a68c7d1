"""Error messages for an invalid effect: the place, the cause and a hint."""

from collections.abc import Iterator
from typing import Any

from bot.chat.message import capital, shorten
from bot.views.context import plain
from bot.views.effects.prose import written
from content.language.keywords import Key, keywords
from content.language.naming import spaced
from content.language.shapes import entry_of, shapes
from content.language.templates import Agreement, Guard, Slot, Template, Text, spelled_out
from content.texts import Voice
from engine.effects.conditions import Condition
from engine.effects.costs import Cost
from engine.effects.flaws import Place
from engine.effects.flow import Step
from engine.effects.quantities import Quantity
from engine.refusal import Refusal

_LONGEST_ECHO = 80
_MOST_KNOWN = 8
_TABLES = {"trigger": "moment", "stat": "stat", "per": "period"}
"""Facts that are values of the language's closed lists."""


def flaw_text(say: Voice, refusal: Refusal) -> str:
    """For any `bad-effect`, whether it comes from the parser or from the engine."""
    facts = refusal.facts
    cause = say(f"flaw-{facts['cause']}", **_in_words(say, facts))
    where = (
        _in_the_text(say, facts) if "fragment" in facts else ", ".join(_in_the_effect(say, facts["place"]))
    )
    lines = [say("refusal-bad-effect", place=capital(where), cause=cause) if where else capital(cause)]
    if "guess" in facts:
        lines.append(say("flaw-guess", guess=facts["guess"]))
    elif "needs" in facts:
        lines.append(say("flaw-needs", needs=facts["needs"]))
    elif facts.get("known") and facts["cause"].startswith("unknown"):
        lines.append(say("flaw-known", known=_listed(facts["known"])))
    elif facts.get("key"):
        key = _key(say, *facts["key"])
        lines.append(say("flaw-sample", key=key.keys[0], sample=key.sample))
    return "\n".join(lines)


def _key(say: Voice, section: str, name: str) -> Key:
    key: Key = getattr(keywords(), section)[name][say.language]
    return key


def _in_words(say: Voice, facts: dict[str, Any]) -> dict[str, str | int]:
    place, found = facts["place"], facts.get("found", "")
    words: dict[str, str | int] = {
        "found": _listed(found) if isinstance(found, tuple) else shorten(str(found), _LONGEST_ECHO),
        "limit": plain(facts.get("limit", 0)),
        "field": str(place[-1]) if place else "",
        "entry": _entry(say, facts.get("entry", "")),
    }
    words |= {name: _choice(say, table, facts[name]) for name, table in _TABLES.items() if name in facts}
    if facts["cause"] == "wrong-stat":
        words["known"] = _listed([_choice(say, "moment", moment) for moment in facts["known"]])
    return words


def _listed(names: Any) -> str:
    return ", ".join(shorten(str(name), _LONGEST_ECHO) for name in names[:_MOST_KNOWN])


def _choice(say: Voice, table: str, value: str) -> str:
    return spelled_out(keywords().choices[table][value][say.language].form())[0]


def _entry(say: Voice, asked_by: str) -> str:
    """The engine names what asked by a clause's key, by an entry's keyword or field, or by a value."""
    if asked_by in keywords().clause:
        return _key(say, "clause", asked_by).keys[0]
    for table in ("role", "group", "outcome", "state", "period"):
        if asked_by in keywords().choices[table]:
            return _choice(say, table, asked_by)
    models = [model for family in (Step, Cost, Condition, Quantity) for model in family.entries.values()]
    # A keyword is its entry's first field, and says more than a like field of another entry.
    for model in sorted(models, key=lambda model: next(iter(shapes(model))) != asked_by):
        wording = entry_of(model).wordings[say.language]
        for template in wording.form:
            values = [value for item in template if isinstance(item, Guard) for value in item.values]
            if asked_by in shapes(model) or asked_by in values:
                return wording.called or _outline(template)
    return asked_by


def _outline(template: Template) -> str:
    """Its words, with dots for its fields."""
    said = [item for item in template if isinstance(item, Text | Agreement | Slot)]
    return written(["…" if isinstance(item, Slot) else item.spellings[0] for item in said])


def _in_the_text(say: Voice, facts: dict[str, Any]) -> str:
    return say("flaw-in-text", line=facts["line"], fragment=shorten(facts["fragment"], _LONGEST_ECHO))


def _in_the_effect(say: Voice, place: Place) -> Iterator[str]:
    words = keywords()
    match place:
        case (str(section), str(id), *rest) if section in words.declarations:
            yield say("flaw-in-part", key=_key(say, "declarations", section).keys[0], name=spaced(id))
            yield from _in_the_effect(say, tuple(rest)) if rest[:1] == ["clauses"] else ()
        case ("clauses", int(number), *rest):
            yield say("flaw-in-clause", number=number + 1)
            if rest and rest[0] in words.clause:
                position = rest[1] + 1 if rest[1:] and isinstance(rest[1], int) else 0
                yield say("flaw-in-key", key=_key(say, "clause", str(rest[0])).keys[0], number=position)
        case (str(name), *_) if name in words.effect:
            yield say("flaw-in-key", key=_key(say, "effect", name).keys[0], number=0)
