"""Turning a whole post into the steps that it orders and the story that it tells."""

from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.orders.order import Impact
from bot.orders.routing.posts.passages import STRATEGIC, TACTICAL, Passage, passages
from bot.orders.routing.posts.side_orders import ORDER_OF, headed_step, side_step
from bot.orders.routing.posts.step import Step, reading_of, works
from bot.orders.routing.posts.strategy import BONUS, strategy_step
from bot.orders.routing.posts.task import task_step
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import gives_order, read_message
from bot.parsing import numbers
from bot.parsing.clauses import clauses, without_its_joint
from bot.parsing.headings import MOVES, Section, sections, tidy, untagged
from bot.parsing.morphology import is_past
from bot.parsing.text import words, words_in
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Fight
from engine.campaign.projects.proposing import Propose
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.tasks.ventures import JoinVenture, OpenVenture
from engine.campaign.turn.strategy import Drill, Train

_KINDS = {"strategy": STRATEGIC, "task": TACTICAL}
_SLOTS: dict[type, str] = dict.fromkeys((Train, Drill, Propose), "strategy") | dict.fromkeys(
    (Fight, TakeMission, OpenVenture, JoinVenture), "task"
)
_FIRST = ("dismiss", "hire", "cult", "traits", *MOVES)
"""The rest need these to have been done, and "ready" comes last."""
_SIDE = (*ORDER_OF, "cult", "ready")
_LONGEST_PASS = 6
"""In words. A move that only says "пропускаю" is no longer."""
_SHORTEST_PROSE = 4


@dataclass
class Plan:
    """What a post comes to."""

    steps: list[Step] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
    """The sentences that order nothing."""
    asides: list[str] = field(default_factory=list)
    """The story, and the parts of other sentences that order nothing."""
    labelled: bool = False
    """Some move stood under a heading."""

    @property
    def loose_words(self) -> str:
        """The story, where it may hold a move that was not recognised."""
        return "" if self.labelled else " ".join(self.story)

    def has(self, slot: str) -> bool:
        return any(step.slot == slot for step in self.steps)

    @property
    def has_unsent_prose(self) -> bool:
        """Whether it tells more than the scene or the proposal that the master gets anyway."""
        moves = (step for step in self.steps if step.slot in MOVES and step.said not in (step.order or ""))
        return any(
            len(words_in(each)) >= _SHORTEST_PROSE for each in [*self.story, *(it.said for it in moves)]
        )

    @property
    def prose(self) -> str:
        """What best stands for the post in a summary. Empty if it is bare orders."""
        told = [*self.story, *(step.said for step in self.steps if step.slot in MOVES)]
        return next((each for each in told if len(words_in(each)) >= _SHORTEST_PROSE), "")


def plan_post(text: str, situation: Situation) -> Plan:
    plan, lines = Plan(), untagged(text).split("\n")
    parts = sections("\n".join(line for line in lines if not line.lstrip().startswith("/")))
    labelled = {each.heading for each in parts}
    plan.labelled = not labelled.isdisjoint(MOVES)
    unlabelled: list[tuple[Passage, bool]] = []
    for section in parts:
        if section.heading in MOVES:
            unlabelled += _take_move(section, plan, situation, labelled)
        elif section.heading:
            unlabelled += _take_headed(section, plan, situation)
        else:
            unlabelled += _take_prose(section.text, plan, situation)
    for slot, kinds in _KINDS.items():
        _infer(slot, [each for each in unlabelled if each[0].kind in kinds], plan, situation)
    for line in lines:
        plan.steps += _typed(line, situation) if line.lstrip().startswith("/") else []
    plan.steps = sorted(_merged(plan.steps), key=_precedence)
    return plan


def _take_move(
    section: Section, plan: Plan, situation: Situation, labelled: set[str | None]
) -> list[tuple[Passage, bool]]:
    """All under a move's heading is that move, but for other orders that plainly read as such.

    Returns the passages that may be the other move, if that has no heading of its own.
    """
    slot, text, moves = section.heading or "", section.text, []
    other = "task" if slot == "strategy" else "strategy"
    found = passages(text, clauses(text), situation.ctx)
    for passage, plain in reversed(list(zip(found, _plainness(found), strict=True))):
        is_errand = slot == "task" and passage.kind == "recruit" and passage is found[0]
        step = None if is_errand else _side_step(passage, situation, plain)
        if step and step.order and (step.slot in ("ready", "troops") or works(step.order, situation)):
            plan.steps.append(step)
        elif other not in labelled and passage.kind in _KINDS[other] and _stands_apart(passage, found[0]):
            moves.append((passage, plain))
        else:
            continue
        text = f"{text[: passage.clauses[0].start]} {text[passage.clauses[-1].end :]}"
    text = tidy(text).removeprefix("и ")
    said = words_in(text)
    if not said or (len(said) <= _LONGEST_PASS and _passes(said, found)):
        plan.steps += [Step(slot, section.text)] if said or text == section.text else []
    elif plan.has(slot):
        plan.steps.append(Step(slot, text, unread=True))
    else:
        step = _move_step(slot, text, plan, situation, stated=True)
        plan.steps += [step, *_beside(step, situation)]
    return moves


def _stands_apart(passage: Passage, first: Passage) -> bool:
    """Whether it can be no part of the move under whose heading it stands."""
    if passage.kind in ("fight", "doctrine", "stock", "train"):
        return True
    return passage.clauses[0].sentence > first.clauses[0].sentence and first.kind is not None


def _move_step(slot: str, text: str, plan: Plan, situation: Situation, *, stated: bool) -> Step:
    if slot == "strategy":
        return strategy_step(text, situation, stated=stated)
    return task_step(text, situation, stated=stated, story=". ".join(plan.asides))


def _passes(said: list[str], found: list[Passage]) -> bool:
    if any(each.kind in (*STRATEGIC, *TACTICAL) for each in found):
        return False
    return bool(words("post_skipping") & set(said)) or said[0] in words("negation")


def _beside(step: Step, situation: Situation) -> list[Step]:
    """What else the words of a move hold, where its order does not keep them: battle orders, or a number."""
    order = (step.order or "").split()
    if order[:1] not in (["train"], ["drill"], ["fight"]) and not (order[1:2] and order[1].isdigit()):
        return []
    found = []
    for place, (_, group) in enumerate(groupby(clauses(step.said), key=lambda each: each.sentence)):
        parts = list(group)
        sentence = step.said[parts[0].start : parts[-1].end]
        if place and (other := _whole_sentence(sentence, situation)):
            found += [other] if other.slot != step.slot else []
            continue
        for clause in parts:
            counted = {word.lstrip("#") for word in clause.said if numbers.is_number(word.lstrip("#"))}
            if counted - set(order) and not (order[0] == "train" and clause.forms & words("level")):
                found.append(Step("unread", clause.text, unread=True))
    return found


def _take_headed(section: Section, plan: Plan, situation: Situation) -> list[tuple[Passage, bool]]:
    """An order's heading holds its list, and may be followed by more prose."""
    heading, text = section.heading or "", section.text
    found = passages(text, clauses(text), situation.ctx)
    rest = next((each for each in found[1:] if each.kind and ORDER_OF.get(each.kind) != heading), None)
    own, after = (text[: rest.clauses[0].start], text[rest.clauses[0].start :]) if rest else (text, "")
    said = words_in(own)
    if heading == "ready" or (said and not (len(said) <= _LONGEST_PASS and _passes(said, []))):
        plan.steps += filter(None, [headed_step(heading, tidy(own).rstrip("."), situation)])
    return _take_prose(after, plan, situation)


def _take_prose(text: str, plan: Plan, situation: Situation) -> list[tuple[Passage, bool]]:
    """Takes its side orders and its story. Returns what may be moves, each with whether it is put plainly."""
    found, moves = passages(text, clauses(text), situation.ctx), []
    for passage, plain in zip(found, _plainness(found), strict=True):
        if passage.kind in (*STRATEGIC, *TACTICAL):
            moves.append((passage, plain))
        elif step := _side_step(passage, situation, plain) or (
            passage.kind is None and _whole_sentence(passage.text, situation)
        ):
            plan.steps.append(step)
        else:
            plan.asides.append(passage.text)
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


def _whole_sentence(sentence: str, situation: Situation) -> Step | None:
    """A sentence that is nothing but another of a Lord's orders, with its verb or without."""
    sentence = sentence.rstrip(".! ")
    if gives_order(sentence):
        typed = [step for step in _typed(sentence, situation) if step.order and works(step.order, situation)]
        return replace(typed[0], stated=False, guessed=True) if len(typed) == 1 else None
    said = words_in(sentence)
    is_story = "?" in sentence or not said[1:] or any(map(is_past, said))
    for name in () if is_story else ("formation", "tactics"):
        if works(f"{name} {sentence}", situation):
            return Step(name, sentence, f"{name} {sentence}", guessed=True)
    return None


def _typed(line: str, situation: Situation) -> list[Step]:
    steps = []
    for phrase in read_message(line, addressed=True):
        order = phrase.order
        if (
            order
            and order.role is Role.LORD
            and order.game == "campaign"
            and order.impact is not Impact.LOOKS
        ):
            step = Step(order.name, phrase.text, f"{order.name} {phrase.arguments}".strip(), stated=True)
            steps.append(replace(step, slot=_SLOTS.get(type(reading_of(step, situation)), order.name)))
        else:
            steps.append(Step("unread", phrase.text, unread=True))
    return steps


def _infer(slot: str, found: list[tuple[Passage, bool]], plan: Plan, situation: Situation) -> None:
    """Takes the likeliest passage for a move that has no heading. The others are story."""
    # Where a Lord labels their moves, a walk in the story is only a walk.
    likely = [(it, plain) for it, plain in found if it.kind != "going" or plain or not plan.labelled]
    taken: list[Passage] = []
    if likely and not plan.has(slot):
        best, plain = min(likely, key=lambda each: _KINDS[slot].index(each[0].kind or ""))
        taken = [
            it for it, _ in likely if it.kind == best.kind or {it.kind, best.kind} <= {"fight", "combat"}
        ]
        text = without_its_joint(" ".join(each.text for each in taken))
        step = _move_step(slot, text, plan, situation, stated=False)
        rivals = {each.kind for each, _ in likely} & {"train", "drill", "fight", "board"} - {best.kind}
        is_sure = plain and not plan.story and not rivals
        is_guess = bool(rivals) or (step.guessed and not is_sure) or (plan.labelled and not plain)
        step = replace(step, stated=is_sure, guessed=is_guess)
        plan.steps += [step, *_beside(step, situation)]
    for passage, plain in found:
        if passage not in taken:
            is_order = (plain and passage.kind != "going") or BONUS.search(passage.text)
            plan.steps += [Step("unread", passage.text, unread=True)] if is_order else []
            plan.story += [] if is_order else [passage.text]


def _merged(steps: list[Step]) -> list[Step]:
    """A Lord who tells of a hire and then lists it hires once, and is ready once."""
    stated = {step.slot for step in steps if step.stated}
    kept = (step for step in steps if step.stated or step.slot not in stated & {"hire", "dismiss", "ready"})
    return list({step.order or step.said: step for step in kept}.values())


def _precedence(step: Step) -> int:
    return _FIRST.index(step.slot) if step.slot in _FIRST else len(_FIRST) + (step.slot == "ready")
