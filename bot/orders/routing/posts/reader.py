"""Reading a whole post into a `Plan`, section by section."""

import re
from dataclasses import replace
from itertools import pairwise

from bot.orders.routing.posts.cues import FIGHTS, STRATEGIC, TACTICAL
from bot.orders.routing.posts.inference import KINDS, LOOSE, infer, infer_by_place, move_step
from bot.orders.routing.posts.passages import Passage, passages
from bot.orders.routing.posts.plan import Plan
from bot.orders.routing.posts.sentences import orders_beside, sentence_step, typed_steps
from bot.orders.routing.posts.side_orders import ORDER_OF, headed_step, side_step, swap_steps
from bot.orders.routing.posts.step import Step, works
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import gives_order
from bot.parsing.clauses import clauses, without_its_joint
from bot.parsing.headings import MOVES, Section, first_item, sections, tidy, untagged
from bot.parsing.keyword_form import looks_like_keywords
from bot.parsing.text import words, words_in

_TYPED = re.compile(r"\s*/\w++(?! ?/)")
"""A line that is a command. "/тактика/" is a heading."""
_FIRST = ("dismiss", "hire", "cult", "traits", *MOVES)
"""The rest need these to have been done, and "ready" comes last."""
_SIDE = (*ORDER_OF, "cult", "ready")
_LONGEST_PASS = 8
"""In words. A move that only says "пропускаю" is no longer."""
LONGEST_READ_AT_ONCE = 1000
"""In characters. A longer post is read by a worker process."""


def plan_post(text: str, situation: Situation) -> Plan:
    return (
        situation.lookups.aside(_plan, text) if len(text) > LONGEST_READ_AT_ONCE else _plan(text, situation)
    )


def _plan(text: str, situation: Situation) -> Plan:
    plan, lines = Plan(), untagged(text).split("\n")
    parts = sections("\n".join(line for line in lines if not _TYPED.match(line)))
    labelled = {each.heading for each in parts}
    plan.labelled = not labelled.isdisjoint(MOVES)
    unlabelled: list[tuple[Passage, bool]] = []
    for section in parts:
        if section.heading in MOVES:
            unlabelled += _take_move(section, plan, situation, labelled)
        elif section.heading:
            unlabelled += _take_headed(section, plan, situation)
        else:
            moves = _take_prose(section.text, plan, situation, is_aside=section.is_aside)
            unlabelled += [each for each in moves if not (section.is_aside and each[0].kind in LOOSE)]
    for slot, kinds in KINDS.items():
        infer(slot, [each for each in unlabelled if each[0].kind in kinds], plan, situation)
    infer_by_place(text, plan, situation)
    for line in lines:
        plan.steps += typed_steps(line, situation) if _TYPED.match(line) else []
    if not (plan.labelled or all(step.stated for step in plan.steps)):
        # Where the moves had to be looked for, one may have been missed, so the turn is not closed unasked.
        plan.steps = [replace(it, stated=False) if it.slot == "ready" else it for it in plan.steps]
    plan.steps = sorted(_merged(plan.steps), key=_precedence)
    return plan


def _take_move(
    section: Section, plan: Plan, situation: Situation, labelled: set[str | None]
) -> list[tuple[Passage, bool]]:
    """All under a move's heading is that move, but for other orders that plainly read as such.

    Returns the passages that may be the other move, if that has no heading of its own.
    """
    slot = section.heading or ""
    other = "task" if slot == "strategy" else "strategy"
    text, rest = (
        (section.text, "")
        if other in labelled or looks_like_keywords(section.text)
        else first_item(section.text)
    )
    opening = [each for each in clauses(text) if each.sentence == 0]
    if opening and _passes(words_in(text[: opening[-1].end]), passages(text, opening, situation.ctx)):
        text, rest = text[: opening[-1].end], f"{text[opening[-1].end :]}\n{rest}".strip()
    moves, known, whole = _take_prose(rest, plan, situation), len(plan.steps), text
    found = passages(text, clauses(text), situation.ctx, away=slot == "task")
    for passage, plain in reversed(list(zip(found, _plainness(found), strict=True))):
        is_errand = slot == "task" and passage.kind == "recruit" and passage is found[0]
        step = None if is_errand else _side_step(passage, situation, plain)
        if step and step.order and (step.slot in ("ready", "troops") or works(step.order, situation)):
            plan.steps.append(step)
            if step.slot == "troops" and not any(it.kind == "board" for it in found):
                continue  # a scene keeps all its words
        elif passage.kind == "swap" and passage is not found[0]:
            plan.steps += swap_steps(passage, situation)
        elif passage.kind == "aside" and passage.clauses[0].line > found[0].clauses[0].line:
            pass
        elif (
            other not in labelled
            and passage.kind in KINDS[other]
            and _stands_apart(passage, found[0], section)
        ):
            moves.append((passage, plain))
        else:
            continue
        text = f"{text[: passage.clauses[0].start]} {text[passage.clauses[-1].end :]}"
    text = tidy(text).removeprefix("и ")
    said = words_in(text)
    if not said or _passes(said, found):
        plan.steps += [Step(slot, whole)] if said or text == whole else []
    elif slot == "strategy" and _is_spent(found, plan.steps[known:]):
        plan.story.append(text)
    elif plan.has(slot):
        plan.steps.append(Step(slot, text, unread=True))
    else:
        step = move_step(slot, text, plan, situation, stated=True, label=section.label)
        plan.steps += [step, *orders_beside(step, situation)]
    return moves


def _is_spent(found: list[Passage], taken: list[Step]) -> bool:
    """Whether a Lord gave a free order as their strategic move, so that the words around it are no idea."""
    return any(step.slot != "ready" for step in taken) and not any(it.kind in STRATEGIC for it in found)


def _stands_apart(passage: Passage, first: Passage, section: Section) -> bool:
    """Whether it can be no part of the move under whose heading it stands."""
    if passage.kind in ("fight", "doctrine", "stock", "train") or (section.label and passage is first):
        return True
    return passage.clauses[0].sentence > first.clauses[0].sentence and first.kind is not None


def _passes(said: list[str], found: list[Passage]) -> bool:
    if said and said[0] in words("post_passing") and words("post_in_person").isdisjoint(said):
        found = [it for it in found if it.kind not in FIGHTS]  # as in "пропускаю, сижу и жду набег"
    if (
        not 0 < len(said) <= _LONGEST_PASS
        or said[0].isdigit()
        or any(each.kind in (*STRATEGIC, *TACTICAL) for each in found)
    ):
        return False
    # "Без шума крадусь в лес" and "пока все спят" pass nothing up.
    is_brief = len(said) <= _LONGEST_PASS // 2 and (
        words("post_skipping") & set(said) or said[0] in words("negation")
    )
    is_without = any(pair[0] == "без" and pair[1] in words("post_pronouns") for pair in pairwise(said))
    return bool(is_brief or is_without or words("post_passing", "post_postponing") & set(said))


def _take_headed(section: Section, plan: Plan, situation: Situation) -> list[tuple[Passage, bool]]:
    """An order's heading holds its list, and may be followed by more prose."""
    heading, text = section.heading or "", section.text
    found = passages(text, clauses(text), situation.ctx)
    # "Кадры" may open with a dismissal.
    others = found if heading == "hire" and found and found[0].kind in ("dismiss", "swap") else found[1:]
    rest = next((each for each in others if each.kind and ORDER_OF.get(each.kind) != heading), None)
    own, after = (text[: rest.clauses[0].start], text[rest.clauses[0].start :]) if rest else (text, "")
    said = words_in(own)
    if heading == "ready" or (said and not _passes(said, [])):
        plan.steps += filter(None, [headed_step(heading, tidy(own).rstrip("."), situation)])
    return _take_prose(after, plan, situation)


def _take_prose(
    text: str, plan: Plan, situation: Situation, *, is_aside: bool = False
) -> list[tuple[Passage, bool]]:
    """Takes its side orders and its story. Returns what may be moves, each with whether it is put plainly."""
    found, moves = passages(text, clauses(text), situation.ctx), []
    for passage, plain in zip(found, _plainness(found), strict=True):
        if passage.kind in (*STRATEGIC, *TACTICAL):
            moves.append((passage, plain))
        elif passage.kind == "swap":
            plan.steps += swap_steps(passage, situation)
        elif passage.kind == "aside":
            continue
        elif step := _side_step(passage, situation, plain) or (
            passage.kind is None and sentence_step(passage.text, situation)
        ):
            plan.steps.append(step)
        elif not is_aside:
            plan.scenery.append(passage.text)
            if sum(each.clauses[0].sentence == passage.clauses[0].sentence for each in found) == 1:
                plan.story.append(passage.text)
    return moves


def _plainness(found: list[Passage]) -> list[bool]:
    """Whether each passage opens with its order's verb, on a line with no story and no third person."""
    with_story = {
        clause.line
        for each in found
        for clause in each.clauses
        if each.kind is None or "someone" in each.clauses[0].doers
    }
    return [
        each.clauses[0].line not in with_story
        and (each.kind in ("ready", "going") or gives_order(without_its_joint(each.text)))
        for each in found
    ]


def _side_step(passage: Passage, situation: Situation, plain: bool) -> Step | None:
    step = side_step(passage, situation, stated=plain) if passage.kind in _SIDE else None
    # "Зовёт гоблинов" is as likely to be story, so it must read with nothing to ask.
    is_story = step and passage.kind == "recruit" and not plain and not works(step.order or "", situation)
    return None if is_story else step


def _merged(steps: list[Step]) -> list[Step]:
    """A Lord who tells of a hire and then lists it hires once, and is ready once."""
    stated = {step.slot for step in steps if step.stated}
    kept = (step for step in steps if step.stated or step.slot not in stated & {"hire", "dismiss", "ready"})
    return list({step.order or step.said: step for step in kept}.values())


def _precedence(step: Step) -> int:
    return _FIRST.index(step.slot) if step.slot in _FIRST else len(_FIRST) + (step.slot == "ready")
