"""One translation, from its brief to its message. Only the last step writes."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.chat.message import Message
from bot.orders.routing.posts.step import Step, reading_of
from bot.parsing.answers import orders_in, rule_in
from bot.runtime.games import history
from bot.runtime.games.follow_ups import Errand, Lane
from bot.runtime.games.unit_of_work import UnitOfWork
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.translations import Translation
from bot.runtime.translator.model import Declined, Model, ModelError, Unreadable, consult
from bot.runtime.translator.orders import orders_brief, read_orders
from bot.runtime.translator.rules import read_rule
from bot.views.projects.wording import may_read
from bot.views.translator import notices
from bot.views.translator.rule_brief import Brief, rule_brief
from engine.campaign.command import Command
from engine.campaign.projects.state import Guess, Plan

log = logging.getLogger(__name__)

_OR_ORDERS = (
    "If this is no invention, but plainly the Lord's own training or the drilling of minions, "
    "answer with that order alone: `/train`, or `/drill goblins`."
)


async def translate(post: int, model: Model, run: Callable[[Errand], Awaitable[Any]]) -> "Answer":
    """Asks the model about one waiting text. `run` does an errand."""
    try:
        if (brief := await run(partial(_brief, post))) is None:
            return Answer(post)
        return Answer(post, await consult(model, brief, lambda answer: run(partial(_read, post, answer))))
    except ModelError as error:
        log.warning("The translator's model has failed. %s", error)
        return Answer(post, failure="silent")
    except Unreadable:
        return Answer(post, failure="babbled")
    except Declined:
        return Answer(post, failure="declined")
    except Exception:
        log.exception("Translation %d has failed.", post)
        return Answer(post, failure="silent")


@dataclass(frozen=True)
class _Waiting:
    """A text whose translation is still wanted."""

    exchange: Exchange
    job: Translation
    plan: Plan | None


def _waiting(post_id: int, uow: UnitOfWork) -> _Waiting | None:
    """None once its campaign, its author's rights, its turn or its draft are gone."""
    post = uow.transaction.outbox.by_id(post_id)
    if not (post and post.game_id):
        return None
    job = Translation.in_post(post)
    where = {"chat": post.chat_id, "thread": post.thread, "message": post.quotes}
    exchange = job.exchange.model_copy(update=where).reopen(uow)
    ctx = exchange.ctx
    if not (exchange.game and ctx.campaign.live and (ctx.seats or ctx.is_master)):
        return None
    if job.proposal is None:
        is_in_time = post.turn == ctx.campaign.turn and not ctx.campaign.closing
        return _Waiting(exchange, job, None) if is_in_time else None
    plan = next((it for it in ctx.campaign.projects.plans if it.number == job.proposal), None)
    if not (plan and may_read(ctx, plan) and plan.status != "approved"):
        return None
    is_same = plan.revision == job.revision if job.revision else plan.draft.words == job.text
    return _Waiting(exchange, job, plan) if is_same and (ctx.is_master or plan.seat in ctx.seats) else None


def _brief(post: int, uow: UnitOfWork) -> Brief | None:
    waiting = _waiting(post, uow)
    if not (waiting and waiting.exchange.ctx.campaign.settings.translator):
        return None
    ctx, job, plan = waiting.exchange.ctx, waiting.job, waiting.plan
    if plan is None:
        return orders_brief(ctx, job.text, job.taken)
    brief = rule_brief(ctx.rules, plan.draft.effect, job.text, settled=plan.revision > 1)
    return brief._replace(task=f"{brief.task}\n\n{_OR_ORDERS}") if job.may_be_orders else brief


def _read(post: int, answer: str, uow: UnitOfWork) -> Guess | Message | None:
    waiting = _waiting(post, uow)
    if not (waiting and waiting.exchange.ctx.campaign.settings.translator):
        return None
    exchange, job, plan = waiting.exchange, waiting.job, waiting.plan
    if plan and not (job.may_be_orders and orders_in(answer) and not rule_in(answer).keywords):
        return read_rule(answer, exchange.ctx.rules, plan.draft)
    situation = situation_of(exchange)
    readings = (reading_of(Step("", each, each), situation) for each in job.taken)
    taken = [each for each in readings if isinstance(each, Command)]
    taken += history.commands_from(uow, exchange.source) if exchange.source else []
    return read_orders(answer, job.text, situation, taken, unsettled=job.unsettled)


@dataclass(frozen=True)
class Answer:
    """The work item that puts a translation, or a notice, in the place of the text that waited for it."""

    post: int
    reading: Guess | Message | None = None
    failure: str | None = None

    lanes = frozenset[Lane]({"translations"})

    def do(self, uow: UnitOfWork) -> None:
        if (waiting := _waiting(self.post, uow)) and (reply := self._reply(waiting)):
            exchange = waiting.exchange
            addressee = "" if exchange.chat.private else exchange.person.name
            reply = reply.model_copy(update={"addressee": addressee, "source": exchange.source})
            uow.post(exchange.chat, reply, exchange.game, thread=exchange.thread, quotes=exchange.message)
        uow.transaction.outbox.remove(self.post)

    def _reply(self, waiting: _Waiting) -> Message | None:
        game, ctx, plan = waiting.exchange.game, waiting.exchange.ctx, waiting.plan
        assert game
        if isinstance(self.reading, Message):
            return self.reading
        if plan and (guess := self.reading or waiting.job.fallback):
            if game.state.deferred:  # a worker has the campaign, and will bring its own copy back
                return notices.failure_notice(ctx, "late")
            # A guess is no move in the game. What a person accepts is, and the journal has that whole.
            plan.draft, game.changed = plan.draft.model_copy(update={"guess": guess}), True
            return notices.guess_card(ctx, plan, guess, None if self.reading else self.failure or "off")
        return notices.failure_notice(ctx, self.failure) if self.failure else None

    def give_up(self, uow: UnitOfWork, error: Exception) -> None:
        log.error("Translation %d is dropped.", self.post, exc_info=error)
        uow.transaction.outbox.remove(self.post)
