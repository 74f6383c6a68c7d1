"""Choosing, among a post's passages, the move that has no heading."""

from dataclasses import replace
from itertools import pairwise

from bot.orders.routing.posts.cues import BONUS, FIGHTS, IDEAS, STRATEGIC, TACTICAL
from bot.orders.routing.posts.passages import Passage
from bot.orders.routing.posts.plan import SHORTEST_PROSE, Plan
from bot.orders.routing.posts.sentences import orders_beside
from bot.orders.routing.posts.step import Step
from bot.orders.routing.posts.strategy import is_in_passing, names_its_subject, strategy_step
from bot.orders.routing.posts.task import task_step
from bot.orders.routing.situation import Situation
from bot.parsing.clauses import clauses, without_its_joint
from bot.parsing.headings import MOVES, list_items
from bot.parsing.morphology import is_past
from bot.parsing.text import words, words_in

KINDS = {"strategy": STRATEGIC, "task": TACTICAL}
LOOSE = ("going", "bonus")
"""Too weak a sign of a move in a remark out of character."""
_LONGEST_LEAD = 4
"""In sentences."""
_LONGEST_KEY = 12
"""In characters: enough of a passage to find it in the post."""


def move_step(
    slot: str, text: str, plan: Plan, situation: Situation, *, stated: bool, label: str = ""
) -> Step:
    if slot == "strategy":
        return strategy_step(text, situation, stated=stated, label=label)
    return task_step(text, situation, stated=stated, label=label, story=". ".join(plan.scenery))


def infer(slot: str, found: list[tuple[Passage, bool]], plan: Plan, situation: Situation) -> None:
    """Takes the likeliest passage for a move that has no heading. The others are story."""
    # Where a Lord labels their moves, a walk that the story tells of in the past is only a walk.
    likely = [
        (it, plain)
        for it, plain in found
        if not (it.kind == "going" and plan.labelled and any(map(is_past, it.clauses[0].said)))
    ]
    likely = [each for each in likely if not each[0].spoken] or likely
    if any(it.kind == "train" and "speaker" in it.clauses[0].doers for it, _ in likely):
        likely = [each for each in likely if not _is_told_of(each[0])]
    taken: list[Passage] = []
    if any(it.kind == "fight" for it, _ in likely):
        # Whoever passes up the missions and meets the raid has a task after all.
        plan.steps = [it for it in plan.steps if it.slot != slot or it.order or it.unread]
    if likely and not plan.has(slot):
        best, plain = min(likely, key=lambda each: KINDS[slot].index(each[0].kind or ""))
        akin = FIGHTS if best.kind in FIGHTS else {best.kind, "bonus" if best.kind in IDEAS else None}
        taken = [it for it, _ in likely if it.kind in akin]
        text = without_its_joint(_joined(taken))
        is_bare = best.kind in IDEAS and _is_bare(text)
        if is_bare or taken[0].kind in ("bonus", "going"):
            # The story that leads up to these words is a part of the idea or the scene.
            # A rule with no name is about what the sentence before it has made, unless it names its weapon.
            is_nameless = taken[0].kind == "bonus" and not names_its_subject(
                taken[0].with_its_lead().text, situation.ctx
            )
            lead = taken[0].with_its_lead(sentences=_LONGEST_LEAD if is_bare else int(is_nameless))
            text = without_its_joint(_joined([lead, *taken[1:]]))
        step = move_step(slot, text, plan, situation, stated=False)
        rivals = {each.kind for each, _ in likely} & {"train", "drill", "fight", "board"} - {best.kind}
        is_sure = plain and not plan.story and not rivals
        is_weak = best.spoken or best.kind == "bonus" or (plan.labelled and not plain)
        is_weak = is_weak or (best.kind == "stock" and is_in_passing(best.clauses[0], situation.ctx))
        step = replace(
            step, stated=is_sure, guessed=is_weak or bool(rivals) or (step.guessed and not is_sure)
        )
        plan.steps += [step, *orders_beside(step, situation)]
    for passage, plain in found:
        if passage not in taken:
            would_fight = passage.kind == "fight" and "speaker" in passage.clauses[0].doers
            is_order = (plain and passage.kind not in LOOSE) or would_fight or BONUS.search(passage.text)
            plan.steps += [Step("unread", passage.text, unread=True)] if is_order else []
            plan.story += [] if is_order else [passage.text]


def infer_by_place(text: str, plan: Plan, situation: Situation) -> None:
    """The strategic move comes first. So where only one move is known, its neighbour may be the other."""
    known = [step for step in plan.steps if step.slot in (*MOVES, "cult")]
    if not known or (plan.has("task") and (plan.has("strategy") or plan.has("cult"))):
        return
    slot, at = "strategy" if plan.has("task") else "task", text.find(known[0].said[:_LONGEST_KEY])
    free = [it for it in list_items(text) if not any(step.said[:_LONGEST_KEY] in it for step in plan.steps)]
    if slot == "task":
        sequels = [it for it in plan.story if _is_sequel(it)]
        near = [it for it in (*free, *sequels) if text.find(it) > at]
    else:
        near = [it for it in reversed(free) if 0 <= text.find(it) < at]
    for each in near:
        said = words_in(each)
        if said[2:] and not (
            clauses(each)[0].is_doubtful or words("post_postponing", "post_skipping") & set(said)
        ):
            step = move_step(slot, each, plan, situation, stated=False)
            plan.steps.append(replace(step, guessed=True))
            return


def _is_told_of(passage: Passage) -> bool:
    """Beside "тренируюсь", an idea in the third person and with no bonus, as "точит топор" is, is story."""
    is_told = "someone" in passage.clauses[0].doers
    return passage.kind in IDEAS and is_told and not BONUS.search(passage.text)


def _is_sequel(sentence: str) -> bool:
    said = words_in(sentence)
    opening = [word for word in said[:2] if len(word) > 2][:1]
    return bool(words("post_sequels") & set(opening))


def _is_bare(idea: str) -> bool:
    return len(words_in(idea)) <= SHORTEST_PROSE and not BONUS.search(idea) and idea[1:].islower()


def _joined(passages: list[Passage]) -> str:
    """Neighbours keep the punctuation between them."""
    text = passages[0].text
    for before, passage in pairwise(passages):
        gap = passage.source[before.clauses[-1].end : passage.clauses[0].start]
        is_next = passage.source is before.source and not any(map(str.isalpha, gap))
        text += (gap if is_next else " ") + passage.text
    return text
