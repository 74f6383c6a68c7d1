"""The handler for a turn post. Its steps are saved at once or kept for one tap, and one card tells of all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.chat.message import Button, Message, message, one_line
from bot.orders.routing.offers import vetted
from bot.orders.routing.posts.detection import LONGEST_POST
from bot.orders.routing.posts.plan import Plan
from bot.orders.routing.posts.reader import LONGEST_READ_AT_ONCE, plan_post
from bot.orders.routing.posts.step import Step, reading_of
from bot.orders.routing.split import MOST_ORDERS, Phrase
from bot.parsing.headings import MOVES, untagged
from bot.runtime.games import history
from bot.runtime.games.saves import Author
from bot.runtime.handlers.commands import hold, obey
from bot.runtime.handlers.exchange import Exchange
from bot.runtime.handlers.lookups import situation_of
from bot.runtime.handlers.outcome import News, Outcome, Status, answered
from bot.runtime.handlers.replies import news_of
from bot.runtime.handlers.translations import translate_orders
from bot.views.audience import Audience
from bot.views.menus import spelled
from bot.views.refusals import refusal_view
from bot.views.registry import EVENT_VIEWS, audience_of
from bot.views.tasks.missions import OWN_WORDS
from bot.views.turn import posts as views
from bot.views.turn.posts import Part
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.army.hiring import Hire
from engine.campaign.command import Command
from engine.campaign.execute import dry_run, execute
from engine.campaign.lords.sheet import CancelTask
from engine.campaign.turn.posts import KeepPost, PostKept
from engine.refusal import Refusal

_LINE = 160
"""In characters: how much of a post a summary quotes."""


def take_post(exchange: Exchange, phrase: Phrase, *, edited: bool = False) -> Outcome:
    """An `edited` post orders nothing by itself: whatever is new in it waits for the tap."""
    if obstacle := _obstacle(exchange):
        return answered(obstacle)
    assert exchange.game
    if exchange.game.state.closing:
        return hold(exchange, phrase)
    situation, source = situation_of(exchange), exchange.source
    plan = plan_post(phrase.arguments, situation)
    if len(plan.steps) > MOST_ORDERS:
        return answered(message(exchange.ctx.say("too-much", length=LONGEST_POST, orders=MOST_ORDERS)))
    earlier = situation.lookups.events(exchange.game.state.turn, PostKept)
    steps = _Steps(
        exchange,
        done=history.commands_from(exchange.uow, source) if edited and source else None,
        posted_before=any(each.by.id == exchange.person.id for each in earlier),
    )
    news = _keep(exchange, untagged(phrase.arguments), plan, edited=edited)
    for step in plan.steps:
        steps.take(step)
    if edited and not steps.parts:
        return Outcome(Status.ANSWERED, news=tuple(news))
    if not edited and (steps.misread or (plan.loose_words and not all(map(plan.has, MOVES)))):
        translate_orders(
            exchange, untagged(phrase.arguments), steps.understood, unsettled=bool(steps.waiting)
        )
    card = views.post_card(
        exchange.ctx, steps.parts, "\n".join(steps.waiting), plan.loose_words, edited=edited
    )
    if steps.ready:
        # The card is made first, since this may close the turn that it tells of.
        ready = obey(exchange, steps.ready.phrase, ())
        card = views.with_ready(card, ready.replies, closed=ready.opens_turn)
        steps.outcomes.append(ready)
    # The card stands in for a scene's own.
    news += [(chat, it) for chat, it in news_of(steps.outcomes) if not (chat is exchange.chat and it.venture)]
    return Outcome(
        Status.ANSWERED,
        (card.model_copy(update={"source": source}),),
        tuple(news),
        opens_turn=any(each.opens_turn for each in steps.outcomes),
    )


def read_ahead(exchange: Exchange, phrase: Phrase) -> None:
    """Has a long post read aside, which may postpone it, before anything is done about it."""
    if len(phrase.arguments) > LONGEST_READ_AT_ONCE and not (
        _obstacle(exchange) or exchange.ctx.campaign.closing
    ):
        plan_post(phrase.arguments, situation_of(exchange))


def _obstacle(exchange: Exchange) -> Message | None:
    ctx = exchange.ctx
    if exchange.game is None:
        return refusal_view(ctx, exchange.why_no_game)
    if not ctx.campaign.live:
        return refusal_view(ctx, Refusal("campaign-over"))
    if not ctx.seats:
        return views.no_seat(ctx)
    return None if ctx.campaign.turn else refusal_view(ctx, Refusal("not-begun"))


def _keep(exchange: Exchange, text: str, plan: Plan, *, edited: bool) -> list[News]:
    assert exchange.game
    keep = KeepPost(text=text, line=one_line(plan.prose(text), _LINE), origin=exchange.source, edited=edited)
    author = Author(exchange.player, exchange.in_secret, one_line(text, _LINE), exchange.source)
    kept, *_ = exchange.uow.campaigns.run(exchange.game, keep, author)
    return exchange.uow.private_messages(exchange.game, kept, exchange.chat) if plan.has_unsent_prose else []


@dataclass
class _Steps:
    """A post's steps as they are taken: those carried out, and those that wait for the tap."""

    exchange: Exchange
    done: Sequence[Command] | None
    """For an edit: what the post has already ordered."""
    posted_before: bool
    parts: list[Part] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    ready: Step | None = None
    understood: list[str] = field(default_factory=list)
    misread: bool = False
    """Some part could not be read as any command, or is a scene for want of a better reading."""
    _commands: list[Command] = field(default_factory=list)
    _tried: dict[Button, Message | None] = field(default_factory=dict)

    def take(self, step: Step) -> None:
        situation = situation_of(self.exchange)
        lords = situation.ctx.campaign.lords
        lord = lords[situation.ctx.seats[0]]
        self.misread |= step.unread or (not step.stated and OWN_WORDS in (step.order or ""))
        if step.order is None:
            standing = not step.unread and getattr(lord, step.slot)
            if not standing or standing.kind == "venture":
                if step.unread or self.done is None:
                    self.parts.append(Part(step.slot, step.said, "unread" if step.unread else "passed"))
                return
            step = replace(step, order=f"cancel {step.slot}", guessed=True)
        if step.slot == "troops":
            # The mission that they go on may itself be waiting for the tap.
            waiting = (it.after for it in self.parts if it.slot == "task" and it.state == "waiting")
            situation = replace(situation, ctx=next(filter(None, waiting), situation.ctx))
        if step.slot == "ready":
            self._take_ready(
                step, is_idle=any(not lords[it].strategy for it in situation.ctx.seats), is_ready=lord.ready
            )
        elif isinstance(reading := reading_of(step, situation), Message):
            self.misread = True
            self._stop(step, vetted(reading, situation, self._tried))
        elif command := self._news_in(reading):
            self.understood += filter(None, [step.order])
            if self._must_wait(step, command):
                self._defer(step, command)
            else:
                self._run(step, command)

    def _take_ready(self, step: Step, *, is_idle: bool, is_ready: bool) -> None:
        """Closing the turn would take away the chance to mend the rest."""
        unsettled = any(part.state not in ("saved", "passed") or part.alternatives for part in self.parts)
        if self.done is not None and is_ready:
            return
        if step.stated and self.done is None and not (unsettled or is_idle):
            self.ready = step
        else:
            self.waiting.append("/ready")
            self.parts.append(Part(step.slot, step.said, "waiting"))

    def _news_in(self, command: Command) -> Command | None:
        """Of an edited post's order, what the post has not ordered before."""
        if self.done is None:
            return command
        if isinstance(command, Hire | Dismiss):
            had = (
                each for each in self.done if isinstance(each, Hire | Dismiss) and type(each) is type(command)
            )
            more = Counter(command.creatures) - sum((Counter(each.creatures) for each in had), Counter[str]())
            return command.model_copy(update={"creatures": dict(more)}) if more else None
        return None if command in self.done else command

    def _must_wait(self, step: Step, command: Command) -> bool:
        """What was inferred waits if it spends, destroys or displaces. So does a hire said twice."""
        if step.guessed or self.done is not None or self._leaves_a_scene(step):
            return True
        if isinstance(command, Hire | Dismiss):
            return not step.stated or self.posted_before
        if step.slot == "troops":
            return any(part.slot == "task" and part.state == "waiting" for part in self.parts)
        ctx = self.exchange.ctx
        return not step.stated and any(
            getattr(ctx.campaign.lords[seat], step.slot, None) for seat in ctx.seats
        )

    def _leaves_a_scene(self, step: Step) -> bool:
        ctx = self.exchange.ctx
        task = ctx.campaign.lords[ctx.seats[0]].task
        in_a_scene = task is not None and task.kind == "venture" and not ctx.seats[1:]
        return in_a_scene and step.slot == "task" and not (step.order or "").startswith("cancel")

    def _run(self, step: Step, command: Command) -> None:
        outcome = obey(self.exchange, step.phrase, ())
        if outcome.status is Status.DONE:
            self.outcomes.append(outcome)
            self._tried.clear()
            after = self.exchange.ctx
            self.parts.append(
                Part(step.slot, step.said, "saved", after, outcome.events, outcome.replies, step.alternatives)
            )
        elif self._commands:
            self._defer(step, command)  # it may need those who have yet to be hired
        else:
            self._stop(step, outcome.replies[0])

    def _defer(self, step: Step, command: Command) -> None:
        """Tries it on a copy, after all that waits already, so that the card tells what the tap will do."""
        ctx, order = self.exchange.ctx, step.order
        if isinstance(command, Hire | Dismiss) and command.creatures:
            order = f"{step.slot} {spelled(command.creatures)}"
        orders, commands = [f"/{order}"], [command]
        if self._leaves_a_scene(step):
            orders, commands = ["/cancel task", *orders], [CancelTask(seat=ctx.seats[0]), command]
        try:
            trial = dry_run(
                ctx.campaign, ctx.rules, self._commands, ctx.reader, ctx.now, private=self.exchange.in_secret
            )
            trial.events = []
            for each in commands:
                execute(trial, each)
        except Refusal as refusal:
            self._stop(step, refusal_view(ctx, refusal, (order or "").split()[0]))
            return
        self.waiting += (" ".join(each.split()) for each in orders)
        self._commands += commands
        after = replace(ctx, campaign=trial.campaign, rules=trial.rules)
        told = (it for it in trial.events if audience_of(it) in (Audience.RECEIPT, Audience.PUBLIC))
        receipts = [EVENT_VIEWS[type(event)].view(after, event) for event in told]
        self.parts.append(
            Part(step.slot, step.said, "waiting", after, trial.events, receipts, step.alternatives)
        )

    def _stop(self, step: Step, why: Message) -> None:
        asks_craft = why.menu_of is not None and (step.order or "").startswith("project ")
        self.parts.append(
            Part(
                step.slot,
                step.said,
                "undecided" if asks_craft else "unread",
                replies=[why],
                alternatives=step.alternatives,
            )
        )
