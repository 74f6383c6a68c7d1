"""The handler for a line whose first reading has failed, or may be the wrong one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.orders.routing.search.meanings import Found, search
from bot.orders.routing.split import Phrase, gives_order
from bot.orders.routing.suggestions import did_you_mean
from bot.parsing.clauses import clauses
from bot.parsing.numbers import in_digits, is_number
from bot.parsing.text import gist, tokens
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.outcome import Outcome, Status


def suggest(exchange: Exchange, phrase: Phrase, earlier: Sequence[Outcome]) -> Outcome:
    """The answer to a line that names no order."""
    situation = situation_of(exchange, earlier)
    if isinstance(reply := did_you_mean(phrase, situation), Found):
        return _outcome(reply)
    return Outcome(Status.ASKED, (reply,), about_crawl=situation.only_crawling)


def reconsider(exchange: Exchange, phrase: Phrase, first: Outcome, earlier: Sequence[Outcome]) -> Outcome:
    """The `first` outcome, unless it has changed nothing and the line has a likelier meaning."""
    if exchange.label or exchange.barred_from or not _is_in_doubt(phrase, first):
        return first
    situation = situation_of(exchange, earlier)
    found = search(phrase, situation, same_too=first.misread or _answers_its_menu(phrase, first))
    if found is None or _is_asked_already(first, found):
        return first
    # An order that was plainly given and understood is what was meant, even if the rules refuse it.
    was_meant = not first.misread and gives_order(phrase.text)
    if found.best.order is phrase.order or (was_meant and first.status is Status.REFUSED):
        return _reworded(phrase, first, found)
    if was_meant and _asks_rightly(phrase, first, found):
        return first
    # A hero's question is about the cards, of which the campaign's looks know nothing.
    is_campaigns_look = found.best.trial.answer and found.best.order.game != "crawl"
    if first.status is Status.ANSWERED and is_campaigns_look and situation.in_party:
        return first
    return _outcome(found)


def _is_in_doubt(phrase: Phrase, first: Outcome) -> bool:
    """Whether the line was refused, or has more than a verb and got only a question or a look."""
    assert phrase.order
    if phrase.order.exact:
        return False
    if first.status is Status.REFUSED:
        return True
    # Dice that have been thrown are no mere look.
    is_look = first.status is Status.ANSWERED and any(
        reply.menu_of or not (first.news or phrase.order.in_story) for reply in first.replies
    )
    return (is_look or first.status is Status.ASKED) and bool(gist(phrase.text)[1:])


def _is_asked_already(first: Outcome, found: Found) -> bool:
    """Whether the first reply reads that very meaning back."""
    return any(
        reply.question and reply.question.order == found.best.guess.text and reply.lines[1:]
        for reply in first.replies[:1]
    )


def _asks_rightly(phrase: Phrase, first: Outcome, found: Found) -> bool:
    """Whether the first outcome is a question that the other order found would not improve on."""
    assert phrase.order
    # A preview, or a reading that waits for a yes, has understood the whole line.
    is_put_back = phrase.order.prose or any(reply.question for reply in first.replies)
    return first.status is Status.ASKED and (is_put_back or _is_vague(found))


def _reworded(phrase: Phrase, first: Outcome, found: Found) -> Outcome:
    """What was found in place of the order that was meant, unless it adds nothing to the first outcome."""
    if _is_vague(found) and not (found.best.arguments or found.is_answer or phrase.lead):
        return first
    if first.status is Status.REFUSED and (found.best.guess.left_out or not first.misread):
        # Why the rest cannot be done is worth knowing, since the offer does without it.
        lines = (*first.replies[0].lines[:1], *found.reply.lines)
        found = replace(found, reply=found.reply.model_copy(update={"lines": lines}))
    return _outcome(found)


def _is_vague(found: Found) -> bool:
    """Whether it would only ask or show something, and not act."""
    return bool(found.best.trial.asks or found.best.trial.answer)


def _answers_its_menu(phrase: Phrase, first: Outcome) -> bool:
    """Whether a later clause may hold what the menu asks for: "поправь Вере уровень, должен быть 4"."""
    if first.status is not Status.ASKED:
        return False
    menu = first.replies[0]
    if not menu.menu_of or (menu.question and "{}" not in menu.question.order):
        return False
    later = [word for clause in clauses(phrase.text)[1:] for word in clause.said]
    # A number that all its buttons carry has been read already.
    carried = [tokens(button.order) for button in menu.buttons]
    numbers = filter(is_number, in_digits(later))
    return any(not (carried and all(it in each for each in carried)) for it in numbers)


def instead_of_post(exchange: Exchange, post: Phrase, earlier: Sequence[Outcome]) -> Outcome | None:
    """Offers the order that a master may have meant by what looks like a post.

    From someone with no Lord, "/ход закроется в субботу" is no post.
    """
    if exchange.ctx.seats or not exchange.ctx.is_master:
        return None
    assert post.order
    typed = f"{post.order.spelling(exchange.ctx.say.language)} {post.arguments}"
    found = search(Phrase(typed), situation_of(exchange, earlier))
    return _outcome(found) if found else None


def _outcome(found: Found) -> Outcome:
    status, order = Status.ANSWERED if found.is_answer else Status.ASKED, found.best.order
    return Outcome(status, (found.reply,), about_crawl=order.game == "crawl")
