"""Trying out the likeliest orders for a line, and answering with those that work."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bot.chat.message import LONGEST_LABEL, Button, Message, message, one_line
from bot.orders.catalogue import verbs
from bot.orders.order import Impact, Order, Request
from bot.orders.readings import Reading
from bot.orders.routing.doubts import confirmation, offer
from bot.orders.routing.offers import Trial, rules_against, try_button
from bot.orders.routing.search.line import Line, read_line
from bot.orders.routing.search.themes import Lead, is_open, leads
from bot.orders.routing.search.wordings import WEIGHTY, wordings
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, gives_order
from bot.parsing.dice.pieces import looks_like_dice
from bot.parsing.text import gist, words
from engine.campaign.command import Command, Role

LONGEST_LINE = 400
"""In characters. What is longer is no order of one line."""
MOST_TRIALS = 40

_LONGEST_REMARK = 14
"""In words."""
_MOST_LEADS = 6
_MOST_OFFERS = 3
"""Unless they differ only in the person, each of whom gets a button."""
_RIVAL = 0.6
"""How far below the best that works a meaning may score and still be offered."""
_FALLBACK = 1.25
"""How far below the best lead, should that not work, another is still worth a trial."""
_UNUSED = 0.4
"""What a meaning loses for each weighty word that it has no use for."""
_OWN_VERB = 1.9
"""The score of an order whose verb opens the line, whatever its signs."""
_SURE = 1.35
"""A look that scores less is offered, and not answered."""


@dataclass(frozen=True)
class Meaning:
    """An order that a line may mean, and that works."""

    order: Order
    arguments: str
    button: Button
    trial: Trial
    score: float


@dataclass(frozen=True)
class Found:
    """The reply to a line that has been searched."""

    reply: Message
    best: Meaning

    @property
    def is_answer(self) -> bool:
        return self.reply is self.best.trial.answer


def search(phrase: Phrase, situation: Situation, *, same_too: bool = True) -> Found | None:
    """What the line may mean. An order other than its own must be likelier than that one.

    Without `same_too`, its own order has had its say, and is not tried again.
    """
    if len(phrase.text) > LONGEST_LINE or situation.prompted_by or not situation.ctx.reader:
        return None
    line = read_line(phrase.text, situation)
    if _is_taken_back(line):
        return None
    ranked = leads(line, situation)[:_MOST_LEADS]
    own = max((lead.score for lead in ranked if lead.theme.order is phrase.order), default=0)
    if phrase.order and is_open(phrase.order, situation) and (phrase.reworded or gives_order(phrase.text)):
        own = max(own, _OWN_VERB)
    ranked = [
        lead
        for lead in ranked
        if lead.score >= ranked[0].score - _FALLBACK
        and (same_too if lead.theme.order is phrase.order else lead.score > own)
    ]
    found = sorted(_meanings(line, ranked, situation), key=lambda each: -each.score)
    if found:
        return _reply(phrase, found, situation)
    is_plain = ranked and ranked[0].score > _OWN_VERB and ranked[0].theme.order is not phrase.order
    return _true_cause(line, ranked[0], situation) if is_plain else None


def rival_reading(phrase: Phrase, request: Request, reading: Reading, situation: Situation) -> Message | None:
    """A choice of two, if an order that was read loosely has a likelier rival.

    It is loose if its reader has set words aside, or if it does not open with its verb as we spell it.
    """
    assert phrase.order
    said = gist(phrase.text[:LONGEST_LINE])
    is_spelt = phrase.reworded or any(verbs().as_written(said[:length]) for length in (1, 2, 3))
    if not isinstance(reading, Command) or (is_spelt and not request.notes):
        return None
    found = search(phrase, situation, same_too=False)
    if not found or found.best.order.impact is Impact.LOOKS or found.best.order.game != phrase.order.game:
        return None
    if found.best.trial.asks or found.best.trial.deed == reading:
        return None
    buttons = [found.best.button, offer(situation.ctx, phrase.order, phrase.arguments)]
    return confirmation(situation.ctx, situation.ctx.say("doubt-choice"), buttons=buttons)


def is_no_move(phrase: Phrase, situation: Situation) -> bool:
    """Whether a short line is plainly one order, and of a kind that a turn post would get wrong."""
    if phrase.text.split()[_LONGEST_REMARK:]:
        return False
    if phrase.order and phrase.order.in_story and looks_like_dice(phrase.text):
        return True
    line = read_line(phrase.text, situation)
    ranked = leads(line, situation)
    if not (ranked and ranked[0].theme.no_move and ranked[0].score > _OWN_VERB):
        return False
    held = set(line.around(ranked[0].cues))
    others = (it for it in ranked if it.theme.order.role is Role.LORD and not it.theme.no_move and it.cues)
    if any(held.isdisjoint(each.sign) for each in others):
        return False
    return any(_meanings(line, ranked[:1], situation))


def _true_cause(line: Line, lead: Lead, situation: Situation) -> Found | None:
    """Why the rules would refuse the order that the line plainly means."""
    order = lead.theme.order
    for arguments, _, whom in islice(wordings(line, lead, situation), 1):
        button = offer(situation.ctx, order, arguments)
        if not whom and (why := rules_against(Phrase(button.order, order, arguments), situation)):
            meaning = Meaning(order, arguments, button, Trial(asks=True), lead.score)
            return Found(message(button.label, *why.lines, rows=why.rows), meaning)
    return None


def _is_taken_back(line: Line) -> bool:
    """Whether it ends as "нанять орка, хотя нет" does."""
    last = line.around(line.words[-1:])
    return any(it.has("not") for it in last) and all(
        it.has("not", "RETRACTION") or not gist(it.text) or it.said in words("post_joints") for it in last
    )


def _meanings(line: Line, ranked: list[Lead], situation: Situation) -> Iterator[Meaning]:
    tried: dict[str, Trial | None] = {}
    best = 0.0
    for lead in ranked:
        if lead.score < best - _RIVAL:
            return
        order, by_person = lead.theme.order, dict[str, Meaning]()
        for arguments, used, whom in wordings(line, lead, situation):
            if (earlier := by_person.get(whom) or by_person.get("")) and not earlier.trial.asks:
                continue
            button = offer(situation.ctx, order, arguments)
            if button.order not in tried and len(tried) < MOST_TRIALS:
                tried[button.order] = try_button(button, order, situation)
            if (trial := tried.get(button.order)) and not (earlier and trial.asks):
                unused = set(line.of(*WEIGHTY)) - {
                    *used,
                    *lead.cues,
                    *lead.sign,
                    *line.of(*lead.theme.spares),
                }
                score = lead.score - _UNUSED * (min(len(unused), 2) + trial.asks)
                by_person[whom] = Meaning(order, arguments, button, trial, score)
        if len(by_person) > 1:
            by_person.pop("", None)
        is_settled = any(not each.trial.asks for each in by_person.values())
        for each in by_person.values():
            if not (is_settled and each.trial.asks):
                best = max(best, each.score)
                yield each


def _reply(phrase: Phrase, found: list[Meaning], situation: Situation) -> Found:
    ctx, best = situation.ctx, found[0]
    # A message's buttons all belong to one game.
    rivals = [it for it in found if it.score >= best.score - _RIVAL and it.order.game == best.order.game]
    rivals = list({it.button.order: it for it in reversed(rivals)}.values())[::-1]
    rivals.sort(key=lambda each: -each.score)
    only_looks = all(each.order.impact is Impact.LOOKS for each in rivals)
    if best.trial.answer and only_looks and best.score >= _SURE and best.order is not phrase.order:
        return Found(best.trial.answer, best)
    alike = sum(each.score == best.score and each.order is best.order for each in rivals)
    offered = rivals[: max(_MOST_OFFERS, alike)]
    typed = (f"{it.order.typed(ctx.say.language)} {it.arguments}" for it in offered)
    lines = [ctx.say("did-you-mean", text=one_line(phrase.text, 40))]
    lines += [each for each in typed if len(each) > LONGEST_LABEL]
    return Found(confirmation(ctx, *lines, buttons=[each.button for each in offered]), best)
