"""Trying out the likeliest orders for a line, and answering with those that work."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bot.chat.message import Message, message
from bot.orders.catalogue import BY_NAME, verbs
from bot.orders.guesses import Guess, described, read_back
from bot.orders.order import Impact, Order, Request
from bot.orders.readings import Reading
from bot.orders.routing.doubts import offer
from bot.orders.routing.offers import Trial, rules_against, try_button, vetted
from bot.orders.routing.search.line import Line, read_line
from bot.orders.routing.search.slots import WEIGHTY, Filling
from bot.orders.routing.search.themes import Lead, is_open, leads
from bot.orders.routing.search.wordings import in_own_language, left_out, unused_terms, wordings
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, gives_order
from bot.parsing.dice.pieces import looks_like_dice
from bot.parsing.text import gist, words
from engine.campaign.command import Command, Role
from engine.campaign.projects.proposing import Revise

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
_UNNAMED = 0.1
"""And what it loses if it has none for some lesser term, such as a name."""
_OWN_VERB = 1.9
"""The score of an order whose verb opens the line, whatever its signs."""
_SURE = 1.35
"""A look that scores less is offered, and not answered."""


@dataclass(frozen=True)
class Meaning:
    """An order that a line may mean, and that works."""

    guess: Guess
    trial: Trial
    score: float
    unused: int = 0
    """How many of the game's words in the line it makes nothing of."""
    stranger: str = ""
    """The name of someone whom it is about, and whom the bot has not met."""

    @property
    def order(self) -> Order:
        return self.guess.order

    @property
    def arguments(self) -> str:
        return self.guess.arguments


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
    # The words around a pasted rule are no order.
    is_loose = bool(request.notes) and not isinstance(reading, Revise)
    if not isinstance(reading, Command) or (is_spelt and not is_loose):
        return None
    found = search(phrase, situation, same_too=False)
    if not found or found.best.order.impact is Impact.LOOKS or found.best.order.game != phrase.order.game:
        return None
    if found.best.trial.asks or found.best.trial.deed == reading:
        return None
    return read_back(situation.ctx, [found.best.guess, Guess(phrase.order, phrase.arguments, reading)])


def is_no_move(phrase: Phrase, situation: Situation) -> bool:
    """Whether a short line is plainly one order, and of a kind that a turn post would get wrong."""
    if phrase.text.partition(":")[0].split()[_LONGEST_REMARK:] or len(phrase.text) > LONGEST_LINE:
        return False
    if phrase.order and phrase.order.in_story and looks_like_dice(phrase.text):
        return True
    line = read_line(phrase.text, situation)
    ranked = leads(line, situation)
    if not ranked or (phrase.text.split()[_LONGEST_REMARK:] and not ranked[0].theme.quotes):
        return False
    is_question = ranked[0].theme.order.impact is Impact.LOOKS and line.words[0].has("ask")
    if not ((ranked[0].theme.no_move or is_question) and ranked[0].score > _OWN_VERB):
        return False
    held = set(line.around(ranked[0].cues))
    others = (it for it in ranked if it.theme.order.role is Role.LORD and not it.theme.no_move and it.cues)
    if not is_question and any(held.isdisjoint(each.sign) for each in others):
        return False
    return any(_meanings(line, ranked[:1], situation)) or bool(_true_cause(line, ranked[0], situation))


def _true_cause(line: Line, lead: Lead, situation: Situation) -> Found | None:
    """Why the rules would refuse the order that the line plainly means."""
    order = lead.theme.order
    for arguments, _, whom in islice(wordings(line, lead, situation), 1):
        button = offer(situation.ctx, order, arguments)
        if not whom and (why := rules_against(Phrase(button.order, order, arguments), situation)):
            meaning = Meaning(Guess(order, arguments), Trial(asks=True), lead.score)
            return Found(message(described(situation.ctx, meaning.guess), *why.lines, rows=why.rows), meaning)
    return None


def _is_taken_back(line: Line) -> bool:
    """Whether it ends as "нанять орка, хотя нет" does."""
    last = line.around(line.words[-1:])
    return any(it.has("not") for it in last) and all(
        it.has("not", "RETRACTION") or not gist(it.text) or it.said in words("post_joints") for it in last
    )


def _is_idle_look(line: Line, lead: Lead) -> bool:
    """A line that asks nothing, and counts or denies something, wants more than to be shown a card."""
    order = lead.theme.order
    asks = line.of("ask", "SHOW") or any(word.asks for word in line.words)
    tells = any(word.has("not") or word.text[0] in "+-−" for word in line.words if word not in lead.sign)
    return order.impact is Impact.LOOKS and not (order.in_story or asks) and tells


def _meanings(line: Line, ranked: list[Lead], situation: Situation) -> Iterator[Meaning]:
    tried: dict[str, Trial | None] = {}
    best = 0.0
    for lead in ranked:
        if lead.score < best - _RIVAL:
            return
        if _is_idle_look(line, lead):
            continue
        order, by_person = lead.theme.order, dict[str, Meaning]()
        for arguments, used, whom in wordings(line, lead, situation):
            if (earlier := by_person.get(whom) or by_person.get("")) and not earlier.trial.asks:
                continue
            button = offer(situation.ctx, order, arguments)
            if button.order not in tried and len(tried) < MOST_TRIALS:
                tried[button.order] = try_button(button, order, situation)
            if (trial := tried.get(button.order)) and not (earlier and trial.asks):
                by_person[whom] = _meaning(line, lead, Filling(arguments, used, whom), trial, situation)
        if len(by_person) > 1:
            by_person.pop("", None)
        is_settled = any(not each.trial.asks for each in by_person.values())
        for each in by_person.values():
            if not (is_settled and each.trial.asks):
                best = max(best, each.score)
                yield each


def _meaning(line: Line, lead: Lead, wording: Filling, trial: Trial, situation: Situation) -> Meaning:
    unused = unused_terms(line, lead, wording.used)
    weighty = sum(word.has(*WEIGHTY) for word in unused)
    name, _, arguments = in_own_language(lead.theme.then, situation).partition(" ")
    then = Guess(BY_NAME[name], arguments) if name else None
    guess = Guess(lead.theme.order, wording.text, trial.deed, left_out(line, lead, wording.used), then)
    named = (word.text for word in wording.used if word.has("stranger"))
    stranger = next(named, "") if wording.whom or trial.question else ""
    score = lead.score - _UNUSED * (min(weighty, 2) + trial.asks) - _UNNAMED * (len(unused) > weighty)
    return Meaning(guess, trial, score, len(unused), stranger)


def _reply(phrase: Phrase, found: list[Meaning], situation: Situation) -> Found:
    ctx, best = situation.ctx, found[0]
    # A message's buttons all belong to one game.
    rivals = [it for it in found if it.score >= best.score - _RIVAL and it.order.game == best.order.game]
    rivals = list({it.guess.text: it for it in reversed(rivals)}.values())[::-1]
    rivals.sort(key=lambda each: -each.score)
    only_looks = all(each.order.impact is Impact.LOOKS for each in rivals)
    # The bare look is no answer to "бестиарий дракон".
    is_new = best.order is not phrase.order or not (gives_order(phrase.text) or best.unused)
    if best.trial.answer and only_looks and best.score >= _SURE and is_new:
        return Found(best.trial.answer, best)
    alike = sum(each.score == best.score and each.order is best.order for each in rivals)
    # Beside a meaning that has a use for a word, one that has none is only a trap.
    offered = [each for each in rivals if each.unused <= best.unused][: max(_MOST_OFFERS, alike)]
    if best.stranger and best.stranger in best.arguments and best.trial.question:
        return Found(vetted(best.trial.question, situation), best)
    is_guessed_at = best.stranger and best.stranger not in best.arguments
    cause = ctx.say("guess-stranger", text=best.stranger) if is_guessed_at else None
    return Found(read_back(ctx, [each.guess for each in offered], cause), best)
