"""Writes a recipe's parts out in the keyword form, and has that parsed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.parsing.keyword_form import parse_keywords
from bot.parsing.recipes import stat_lines
from bot.parsing.recipes.conditions import conditions_of
from bot.parsing.recipes.declarations import declarations_of
from bot.parsing.recipes.faces import on_faces, table_rows
from bot.parsing.recipes.frames import STOCK, frame_of
from bot.parsing.recipes.resolved_part import AT_HOME, ResolvedPart
from bot.parsing.recipes.steps import Step, idle_slot, step_of
from bot.parsing.recipes.targets import rank_word
from bot.parsing.recipes.templates import BROOD, fill
from content.language.recipes import Part
from engine.campaign.projects.crafts.pricing import price_of
from engine.effects.effect import Effect
from engine.effects.flaws import refusal
from engine.effects.triggers import MOMENTS
from engine.rulebook import Rulebook

_OF_AN_ATTACK = ("dealing_damage", "hit_landed", "instead_of_damage", "missed", "aiming")
"""The moments that an engine's shot does not have."""


@dataclass
class _Rule:
    """One line of the keyword form. Parts that agree in all but their steps share one."""

    frame: dict[str, str]
    steps: list[Step] = field(default_factory=list)

    def takes(self, frame: dict[str, str], step: Step) -> bool:
        """So do those that share a price, an item or a random fighter, whatever their conditions."""
        if frame["when"] in ("", "aiming"):  # of several aims, the first that finds anybody holds
            return False
        differing = {key for key, value in frame.items() if value != self.frame[key]}
        if not differing and (frame["cost"] or step.conditions == self.steps[0].conditions):
            return True
        if STOCK in frame["cost"] and STOCK in self.frame["cost"]:
            loose = {"die", "each", "limit", "cost", "optional", "after"}
            loose |= {"for"} if "carriers" in (frame["for"], self.frame["for"]) else set()
        elif "random" in step.to and any(it.to == step.to for it in self.steps):
            loose = {"die", "each"}
        else:
            return False
        return all(key in loose and {frame[key], self.frame[key]} & {"", STOCK} for key in differing)

    def add(self, frame: dict[str, str], step: Step) -> None:
        self.frame = {key: max(value, self.frame[key], key=len) for key, value in frame.items()}
        self.steps.append(step)


def _guarded(text: str, conditions: Sequence[str]) -> str:
    return f"if {' and '.join(conditions)} then ({text})" if conditions else text


def _rows(steps: Sequence[Step], common: Sequence[str], *, is_picked: bool) -> dict[str, list[str]]:
    """By faces. Deeds that are done to the same fighters share their choice, and their roll to hit."""
    deeds: dict[tuple[str, str], dict[str, list[str]]] = {}
    for it in steps:
        text = _guarded(it.text, [each for each in it.conditions if each not in common])
        deeds.setdefault((it.faces, it.to), {}).setdefault(it.wrap, []).append(text)
    rows: dict[str, list[str]] = {}
    for (faces, to), wraps in deeds.items():
        done = ", ".join(wrap.replace("$steps", ", ".join(texts)) for wrap, texts in wraps.items())
        rows.setdefault(faces, []).append(f"for {to} ({done})" if to and not is_picked else done)
    return rows


def _line(rule: _Rule) -> str:
    frame, first = dict(rule.frame), rule.steps[0]
    die, after, is_for_each = frame.pop("die"), frame.pop("after"), frame.pop("each")
    is_rolled_once = die and "all " in first.to and not is_for_each
    is_shared = all(it.to == first.to for it in rule.steps) and not (after or is_rolled_once)
    tests = [each for each in first.conditions if all(each in it.conditions for it in rule.steps)]
    rows = _rows(rule.steps, tests, is_picked=is_shared)
    others = [" and ".join(each for each in it.conditions if each not in tests) for it in rule.steps]
    if all(it and "chance" not in it for it in others):  # nothing is spent on no deed
        tests.append(" or ".join(f"({it})" for it in dict.fromkeys(others)))
    then = rows.pop("", [])
    if len(rows) == 1 and (test := on_faces(die, next(iter(rows)))).count(die) == 1:
        rolled = ", ".join(*rows.values())
        if frame["cost"] or frame["limit"] or is_for_each or then:  # a cost is paid whatever comes up
            then.append(_guarded(rolled, [test]))
        else:
            then, tests = [rolled], [*tests, test]
    elif rows:
        then.append(f"table {die} {table_rows(rows, int(die.partition('d')[2]))}")
    head = {"when": frame.pop("when"), "for": frame.pop("for"), "if": " and ".join(tests)}
    fields = head | frame | {"to": first.to * is_shared, "then": ", ".join(filter(None, [*then, after]))}
    return "; ".join(f"{key}: {value}" for key, value in fields.items() if value)


def _shares_status(first: Part, second: Part) -> bool:
    alike = all(first.value(it) == second.value(it) for it in first.pattern.slots if it not in ("stat", "by"))
    return first.id == second.id and bool(first.pattern.status and first.key("stat")) and alike


def _comes_last(paragraph: str) -> bool:
    """A status and a deferred deed are told after the rules that bring them about."""
    return "status:" in paragraph or "when: event" in paragraph


def _resolved(parts: Sequence[Part], base: Effect) -> list[ResolvedPart]:
    resolved: list[ResolvedPart] = []
    taken = set(base.statuses)
    for part in parts:
        if resolved and _shares_status(resolved[-1].source, part):
            resolved[-1].also.append(ResolvedPart(part, base, ""))
            continue
        status = next(
            it for n in range(1, len(taken) + 2) if (it := f"{part.id}{n if n > 1 else ''}") not in taken
        )
        taken.add(status)
        resolved.append(ResolvedPart(part, base, status, resolved[-1].status if resolved else ""))
    if any(idle_slot(it) for it in resolved):
        raise refusal((), "does-nothing")
    return resolved


def _item(resolved: Sequence[ResolvedPart], base: Effect) -> str:
    """An effect has one item, so the parts must agree on it. A preset gives way."""
    makers = [it for it in resolved if it.item()]
    said = {it.item() for it in makers if "made" in it.source.values}
    if len(said) > 1 or (said and base.item) or (makers and any(it.pattern.block for it in resolved)):
        raise refusal((), "said-twice")
    tests = dict.fromkeys(it.who.test.replace("$x", "self") for it in makers if it.who.test)
    for part in makers:
        part.is_fitted = len(tests) < 2 and not base.item and base.kind != "doctrine"
    if not makers or base.item:
        return ""
    line = next(iter(said), makers[0].item())
    fits = " or ".join(f"({it})" for it in tests) if len(tests) > 1 else "".join(tests)
    return f"{line}, fits if {fits}" if fits and base.kind != "doctrine" else line


def _settle_holders(resolved: Sequence[ResolvedPart], base: Effect, has_item: bool) -> tuple[str, str]:
    """Tells each part whose it is. Returns the effect's holder, and the same if it has to be declared."""
    widest = {"doctrine": "followers", "trait": "trait's bearer"}.get(base.kind, "army")
    default = "carriers" if has_item and widest == "army" else widest
    is_block = any(it.pattern.block for it in resolved)
    is_settled = base.does_anything or is_block
    first = "" if has_item or (resolved[0].who.passive and resolved[1:]) else resolved[0].holder
    usual = "" if is_settled else first or default

    def bearers(it: ResolvedPart) -> str:
        if it.item() and base.kind != "trait":
            return widest if base.kind == "doctrine" and it.is_spent else "carriers"
        return it.holder or (widest if it.has_who and not is_block else usual)

    gifts = [it for it in resolved if it.is_gift]
    plain = [it for it in gifts if not conditions_of(it) or (it.item() and it.is_fitted)]
    holder = bearers(plain[0]) if plain and not is_settled else usual
    for it in resolved:
        it.bearers = "" if bearers(it) == holder else bearers(it)
        it.needs_status = it.is_gift and (it not in plain or bool(it.bearers))
    if is_settled:  # a new item must not take the standing rules away from the army
        return widest, "army" if has_item and base.held_by == "army" else ""
    return holder, "" if holder == default else holder


def _on_the_shot(engine: ResolvedPart, rider: ResolvedPart) -> Step:
    """An engine's shot is no attack, so what follows its hit is one more of its steps."""
    own, rank, mark = step_of(rider), rank_word(rider), f"#{engine.status}_hit"
    tests = [it.replace("target", "chosen") for it in own.conditions]
    tests += [on_faces(rider.option("die").text, own.faces)] if own.faces else []
    text = own.wrap.replace("$steps", own.text).replace("blow damage", f"#{engine.status}")
    to = own.to.replace("rank of target", rank)
    to = to.replace("chosen is not the same as target", f"not (chosen bears {mark})")
    text = f"for {to} ({text})" if to else text.replace("target", "chosen")
    if mark in to:
        text = f"apply {mark} to chosen, {text}, remove {mark} from chosen"
    if to != own.to:
        text = f"remember rank of chosen as {rank}, {text}"
    return step_of(engine)._replace(text=_guarded(text, tests))


def _rules(resolved: Sequence[ResolvedPart], holder: str) -> tuple[list[_Rule], list[str]]:
    """With the paragraphs that joining them takes."""
    engine = next((it for it in resolved if it.key("built") and it.pattern.then), None)
    riders = [it for it in resolved if engine and _follows_shot(it)]
    held = (it for it in resolved if engine and not (it.has_who or it.pattern.status))
    if any(it.key("stat") in ("damage", "attacks") for it in held):
        raise refusal((), "does-nothing")
    rules: list[_Rule] = []
    declared: list[str] = []
    last: dict[str, _Rule] = {}
    for part in (it for it in resolved if (it.pattern.then or it.needs_status) and it not in riders):
        frame, steps = frame_of(part, holder), [step_of(part)]
        if part is engine:
            steps += [_on_the_shot(engine, it) for it in riders]
            steps[0], declared = _told_shot(engine, steps)
        if not (rule := next((it for it in rules if it.takes(frame, steps[0])), None)):
            rules.append(rule := _Rule(frame))
        for step in steps:
            rule.add(frame, step)
        if part.key("when") and (settling := part.option("per").after):
            last[settling] = rule
    for settling, rule in last.items():  # a tally is cut down once all that counts it has paid
        rule.frame["after"] = ", ".join(filter(None, [rule.frame["after"], settling]))
    return rules, declared


def _follows_shot(it: ResolvedPart) -> bool:
    is_free = not (it.option("often").limit or it.key("price") not in ("", "none"))
    return it.key("when") == "hit" and not it.has_who and is_free


def _told_shot(engine: ResolvedPart, steps: Sequence[Step]) -> tuple[Step, list[str]]:
    """The shot's own step, and the names by which the steps after it know its damage and its victim."""
    shot, name, after = steps[0], f"#{engine.status}", " ".join(it.text for it in steps[1:])
    declared = [f"status: {name}_hit ru «под выстрелом» en «shot»"] if f"{name}_hit" in after else []
    if re.search(rf"{name}\b", after):
        declared.append(f"word: {name} ru «урон выстрела» en «the shot's damage»")
        then = "remember $amount as $status, deal chosen $status $element damage"
        shot = shot._replace(text=fill(engine, then))
    return shot, declared


def keyword_text(parts: Sequence[Part], base: Effect) -> str:
    resolved = _resolved(parts, base)
    item = _item(resolved, base)
    holder, named = _settle_holders(resolved, base, bool(item))
    rules, names = _rules(resolved, holder)
    paragraphs = dict.fromkeys([*(each for it in resolved for each in declarations_of(it)), *names])
    declared = sorted(paragraphs, key=_comes_last)
    if any(sum(it.startswith(key) for it in declared) > 1 for key in ("damage type:", "temperament:")):
        raise refusal((), "said-twice")
    plain = [each for each in declared if not _comes_last(each)]
    head = [f"holder: {named}" if named else "", item, *plain]
    return "\n\n".join(filter(None, [*head, *map(_line, rules), *declared[len(plain) :]]))


def _check_moments(text: str, effect: Effect, base: Effect) -> None:
    """The parser would move a deed of battle from a moment at home to a fighter's turn."""
    were, are = (sum("camp" in MOMENTS[it.when].offers for it in each.clauses) for each in (base, effect))
    if are - were < len(re.findall(f"when: {AT_HOME}", text)):
        raise refusal((), "no-moment")
    is_engines = effect.item and effect.item.engine and not base.item
    if is_engines and any(it.when in _OF_AN_ATTACK and not it.holder for it in effect.clauses):
        raise refusal((), "no-moment")


def written(parts: Sequence[Part], base: Effect, rules: Rulebook) -> Effect:
    """The base with the parts' rules. A `Refusal` says that they make none, or that a slot would be lost."""
    if not parts:
        return base
    text = keyword_text(parts, base)
    effect = parse_keywords(text, rules, base, adding=base.does_anything)
    _check_moments(text, effect, base)
    if not (block := next((it for it in parts if it.pattern.block), None)):
        return effect
    brood = effect.species[BROOD].model_copy(update={"name": base.name})
    brood = stat_lines.with_tastes(brood, block, rules)
    if block.key("need") == "usual":
        brood = brood.model_copy(update={"cost": price_of(rules, brood)})
    brood = stat_lines.with_likeness(brood, block, rules)
    return effect.model_copy(update={"species": effect.species | {BROOD: brood}})
