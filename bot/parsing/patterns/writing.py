"""Writes a recipe's parts out in the keyword form, and has that parsed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from string import Template

from bot.parsing.keyword_form import parse_keywords
from bot.parsing.patterns import stat_lines
from bot.parsing.patterns.faces import on_faces, table_rows
from bot.parsing.patterns.part_writer import BROOD, PartWriter
from content.language.recipes import Part
from engine.campaign.projects.crafts.pricing import price_of
from engine.effects.effect import Effect
from engine.rulebook import Rulebook


@dataclass
class _Rule:
    """One line of the keyword form. Parts that agree in all but their steps share one."""

    frame: dict[str, str]
    steps: list[tuple[str, str, str]] = field(default_factory=list)
    """Each with the faces on which it is done, and whom it picks."""


def _line(rule: _Rule) -> str:
    frame = dict(rule.frame)
    die, aim, after, first = frame.pop("die"), frame.pop("aim"), frame.pop("after"), rule.steps[0][1]
    is_for_each = frame.pop("each")
    is_rolled_once = die and "all " in first and not is_for_each
    is_shared = all(to == first for _, to, _ in rule.steps) and not (after or is_rolled_once)
    rows: dict[str, list[str]] = {}
    # Deeds that are done to the same fighters share their choice, and their roll to hit.
    for (faces, to), steps in groupby(rule.steps, key=lambda step: step[:2]):
        done = ", ".join(step for *_, step in steps)
        done = Template(aim).substitute(steps=done) if aim and to else done
        rows.setdefault(faces, []).append(f"for {to} ({done})" if to and not is_shared else done)
    if not die:
        then = ", ".join(rows[""])
    elif len(rows) == 1 and (test := on_faces(die, next(iter(rows)))).count(die) == 1:
        then = ", ".join(*rows.values())
        if frame["cost"] or frame["limit"] or is_for_each:  # a cost is paid whatever comes up
            then = f"if {test} then ({then})"
        else:
            frame["if"] = " and ".join(filter(None, [frame["if"], test]))
    else:
        then = f"table {die} {table_rows(rows, int(die.partition('d')[2]))}"
    fields = frame | {"to": first if is_shared else "", "then": f"{then}, {after}" if after else then}
    return "; ".join(f"{key}: {value}" for key, value in fields.items() if value)


def _shares_status(first: Part, second: Part) -> bool:
    alike = all(first.value(it) == second.value(it) for it in first.pattern.slots if it not in ("stat", "by"))
    return first.id == second.id and bool(first.pattern.status and first.key("stat")) and alike


def _comes_last(paragraph: str) -> bool:
    """A status and a deferred deed are told after the rules that bring them about."""
    return "status:" in paragraph or "when: event" in paragraph


def keyword_text(parts: Sequence[Part], base: Effect) -> str:
    writers: list[PartWriter] = []
    taken = set(base.statuses)
    for part in parts:
        if writers and _shares_status(writers[-1].part, part):
            writers[-1].also.append(PartWriter(part, base, ""))
            continue
        status = next(
            it for n in range(1, len(taken) + 2) if (it := f"{part.id}{n if n > 1 else ''}") not in taken
        )
        taken.add(status)
        writers.append(PartWriter(part, base, status, writers[-1].status if writers else ""))
    is_settled = base.does_anything or any(it.pattern.block or it.item() for it in writers)
    holder = "" if is_settled or (writers[0].who.passive and writers[1:]) else writers[0].holder
    rules: list[_Rule] = []
    for writer in (it for it in writers if it.pattern.then):
        frame = writer.frame(holder)
        is_shared = frame["when"] not in ("", "aiming")  # of several aims, the first that finds anybody holds
        if not (is_shared and (rule := next((it for it in rules if it.frame == frame), None))):
            rules.append(rule := _Rule(frame))
        rule.steps.append(writer.step())
    items = [it.item() for it in writers if it.item() and not base.item][:1]
    declared = sorted(dict.fromkeys(each for it in writers for each in it.lines()), key=_comes_last)
    plain = [each for each in declared if not _comes_last(each)]
    head = [f"holder: {holder}" if holder else "", *items, *plain]
    return "\n\n".join(filter(None, [*head, *map(_line, rules), *declared[len(plain) :]]))


def written(parts: Sequence[Part], base: Effect, rules: Rulebook) -> Effect:
    """The base with the parts' rules. A `Refusal` says that they make none."""
    if not parts:
        return base
    text = keyword_text(parts, base)
    effect = parse_keywords(text, rules, base, adding=base.does_anything)
    if not (block := next((it for it in parts if it.pattern.block), None)):
        return effect
    brood = effect.species[BROOD].model_copy(update={"name": base.name})
    brood = stat_lines.with_tastes(brood, block, rules)
    if block.key("need") == "usual":
        brood = brood.model_copy(update={"cost": price_of(rules, brood)})
    brood = stat_lines.with_likeness(brood, block, rules)
    return effect.model_copy(update={"species": effect.species | {BROOD: brood}})
