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
    assert phrase.order
    if phrase.order.exact:
        return first
    # Dice that have been thrown are no mere look.
    is_shown = first.status is Status.ANSWERED and any(
        reply.menu_of or not (first.news or phrase.order.in_story) for reply in first.replies
    )
    is_bare = not gist(phrase.text)[1:] and first.status is not Status.REFUSED
    if exchange.label or exchange.barred_from or is_bare or not (first.stumbled or is_shown):
        return first
    situation = situation_of(exchange, earlier)
    waiting = first.replies[0].question if first.replies else None
    found = search(phrase, situation, same_too=first.misread or _answers_its_menu(phrase, first))
    # The first reply may be asking about that very meaning already.
    if found is None or (waiting and waiting.order == found.best.guess.text and first.replies[0].lines[1:]):
        return first
    is_ruled_out = first.status is Status.REFUSED and not first.misread and gives_order(phrase.text)
    if found.best.order is not phrase.order and not is_ruled_out:
        asks_rightly = first.status is Status.ASKED and not first.misread and gives_order(phrase.text)
        # A preview, or a reading that waits for a yes, has understood the whole line.
        is_put_back = phrase.order.prose or any(reply.question for reply in first.replies)
        if asks_rightly and (is_put_back or found.best.trial.answer or found.best.trial.asks):
            return first
        # A hero's question is about the cards, of which the campaign's looks know nothing.
        if is_shown and found.best.trial.answer and found.best.order.game != "crawl" and situation.in_party:
            return first
        return _outcome(found)
    is_vague = found.best.trial.asks or found.best.trial.answer
    if is_vague and not (found.best.arguments or found.is_answer or phrase.lead):
        return first
    if first.status is Status.REFUSED and (found.best.guess.left_out or not first.misread):
        # Why the rest cannot be done is worth knowing, since the offer does without it.
        lines = (*first.replies[0].lines[:1], *found.reply.lines)
        found = replace(found, reply=found.reply.model_copy(update={"lines": lines}))
    return _outcome(found)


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
    """From someone with no Lord, "/ход закроется в субботу" is no post."""
    if exchange.ctx.seats or not exchange.ctx.is_master:
        return None
    assert post.order
    typed = f"{post.order.spelling(exchange.ctx.say.language)} {post.arguments}"
    found = search(Phrase(typed), situation_of(exchange, earlier))
    return _outcome(found) if found else None


def _outcome(found: Found) -> Outcome:
    status, order = Status.ANSWERED if found.is_answer else Status.ASKED, found.best.order
    return Outcome(status, (found.reply,), about_crawl=order.game == "crawl")
