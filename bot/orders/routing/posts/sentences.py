"""Finding the ordinary orders inside a post: typed commands, and sentences that are nothing else."""

from dataclasses import replace
from itertools import groupby

from bot.orders.order import Impact
from bot.orders.routing.posts.escorts import company_in, is_more_company
from bot.orders.routing.posts.side_orders import troops_step
from bot.orders.routing.posts.step import Step, reading_of, works
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import gives_order, read_message
from bot.parsing import numbers
from bot.parsing.clauses import clauses, forms_of
from bot.parsing.morphology import doer, is_past
from bot.parsing.text import words, words_in
from engine.campaign.command import Role
from engine.campaign.lords.sheet import Fight
from engine.campaign.projects.proposing import Propose
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.tasks.ventures import JoinVenture, OpenVenture
from engine.campaign.turn.strategy import Drill, Train

_SLOTS: dict[type, str] = dict.fromkeys((Train, Drill, Propose), "strategy") | dict.fromkeys(
    (Fight, TakeMission, OpenVenture, JoinVenture), "task"
)


def orders_beside(step: Step, situation: Situation) -> list[Step]:
    """What else the words of a move hold, where its order does not keep them: battle orders, or a number."""
    order = (step.order or "").split()
    if order[:1] not in (["train"], ["drill"], ["fight"]) and not (order[1:2] and order[1].isdigit()):
        return []
    found = []
    for place, (_, group) in enumerate(groupby(clauses(step.said), key=lambda each: each.sentence)):
        parts = list(group)
        sentence = step.said[parts[0].start : parts[-1].end]
        if place and (other := sentence_step(sentence, situation)):
            found += [other] if other.slot != step.slot else []
            continue
        for clause in parts:
            if order[0] == "mission" and (company := company_in(clause, situation.ctx)):
                more = [
                    it.said for it in parts if it.start > clause.start and is_more_company(it, situation.ctx)
                ]
                found.append(troops_step(clause.text, [company, *more], situation.ctx))
                break
            counted = {word.lstrip("#") for word in clause.said if numbers.is_number(word.lstrip("#"))}
            is_gain = order[0] in ("train", "drill") and any(
                word.startswith(tuple(words("post_experience"))) for word in clause.said
            )
            is_choosing = order[0] == "mission" and not words("post_corrections").isdisjoint(
                words_in(sentence)
            )
            if counted - set(order) and not (is_gain or is_choosing or clause.forms & words("post_board")):
                found.append(Step("unread", clause.text, unread=True))
    return found


def sentence_step(sentence: str, situation: Situation) -> Step | None:
    """A sentence that is nothing but another of a Lord's orders, with its verb or without."""
    sentence = sentence.rstrip(".! ")
    if gives_order(sentence):
        typed = [
            step
            for step in typed_steps(sentence, situation)
            if step.order
            and step.phrase.order
            and not step.phrase.order.prose
            and works(step.order, situation)
        ]
        return replace(typed[0], stated=False, guessed=True) if len(typed) == 1 else None
    said = words_in(sentence)
    is_story = "?" in sentence or not said[1:] or any(map(is_past, said))
    signs = {"formation": forms_of(said) & words("post_ranks"), "tactics": any(map(doer, said))}
    for name in () if is_story else signs:
        if signs[name] and works(f"{name} {sentence}", situation):
            return Step(name, sentence, f"{name} {sentence}", guessed=True)
    return None


def typed_steps(line: str, situation: Situation) -> list[Step]:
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
