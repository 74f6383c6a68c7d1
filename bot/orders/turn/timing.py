"""Reader of the time in a clock order's arguments. It settles on one command, or asks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from bot.chat.message import Question, grid, message, shorten
from bot.orders.order import Asking, Request
from bot.parsing.times import terms, zones
from bot.parsing.times.when import When, readings
from bot.views.context import ViewContext
from bot.views.turn.clock import ClockCommand, time_button
from engine.campaign.execute import dry_run
from engine.campaign.turn import clock
from engine.refusal import Refusal

Meaning = Callable[[ViewContext, When], ClockCommand | None]
"""What an order makes of a time, if it has a use for it."""

_LONGEST_TEXT = 300
_MOST_CHOICES = 4
_USUAL_TIMES = (time(12), time(21), time(23, 59))


def local(ctx: ViewContext, moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(ctx.campaign.settings.zone))


def moment_at(ctx: ViewContext, day: date, at: time) -> datetime:
    return datetime.combine(day, at, ZoneInfo(ctx.campaign.settings.zone)).astimezone(UTC)


def next_at(ctx: ViewContext, at: time, after: datetime) -> datetime:
    return clock.next_deadline(ctx.campaign.settings.model_copy(update={"pace": at}), after)


def read_command(request: Request, meaning: Meaning, text: str, *, needs_hour: bool = True) -> ClockCommand:
    ctx = request.ctx
    unclear = Refusal("unclear-time", text=shorten(request.arguments, 60))
    if len(text) > _LONGEST_TEXT:
        raise unclear
    zone, text = zones.take_zone(text)
    said = terms.split(text)
    found = _readings(ctx, said.terms, zone)
    # With no time named, the other words may well be one: "/продлить на чуток".
    may_be_time = needs_hour and found == [When()] and said.aside and not said.is_apart
    if said.guess is not None or may_be_time:
        guessed = _readings(ctx, said.guess, zone) if said.guess else []
        kept = [when for when in found if when != When() or not said.guess]
        options = _commands(
            ctx, meaning, _with_hours(ctx, [*guessed, *kept]) if needs_hour else guessed + kept
        )
        if not options:
            raise unclear
        raise offer(ctx, ctx.say("time-guess", text=shorten(said.aside, 60)), options)
    pass_over(request, said.aside)
    if needs_hour and len(found) == 1 and (day := found[0].day) and found[0].clock is None:
        question = ctx.question(f"{request.order.name} {day.isoformat()} {{}}")
        options = _commands(ctx, meaning, _with_hours(ctx, found))
        raise offer(ctx, ctx.say("at-what-time", day=ctx.day(day)), options, question)
    options = _commands(ctx, meaning, _with_hours(ctx, found) if needs_hour else found)
    if not options:
        raise unclear
    # At noon, "сегодня в девять" has only one meaning.
    options = [each for each in options if not _is_past(ctx, each)] or options[-1:]
    if options[1:]:
        raise offer(ctx, ctx.say("which-time"), options)
    return options[0]


def pass_over(request: Request, aside: str) -> None:
    if aside:
        request.notes.append(request.ctx.say("passed-over", text=shorten(aside, 60)))


def offer(
    ctx: ViewContext, text: str, options: Sequence[ClockCommand], question: Question | None = None
) -> Asking | Refusal:
    """A question with the options that would be carried out, or else the reason why none would."""
    refusals = {option: _refusal_of(ctx, option) for option in options[: 2 * _MOST_CHOICES]}
    buttons = [time_button(ctx, option) for option, refusal in refusals.items() if refusal is None]
    if not buttons:
        return next(refusal for refusal in refusals.values() if refusal)
    if len(buttons) == 1:
        question = question or ctx.question(buttons[0].order)
    return Asking(message(text, rows=grid(buttons[:_MOST_CHOICES], 1), question=question))


def _refusal_of(ctx: ViewContext, command: ClockCommand) -> Refusal | None:
    try:
        dry_run(ctx.campaign, ctx.rules, [command], ctx.reader, ctx.now)
    except Refusal as refusal:
        return refusal
    return None


def _readings(ctx: ViewContext, said: str, zone: str | None) -> list[When]:
    """In the campaign's zone, whichever one they were given in."""
    now = ctx.now.astimezone(ZoneInfo(zone or ctx.campaign.settings.zone))

    def converted(when: When) -> When:
        if zone is None or when.clock is None:
            return when
        moment = local(ctx, datetime.combine(when.day or now.date(), when.clock, now.tzinfo))
        return replace(when, day=when.day and moment.date(), clock=moment.time())

    return [converted(when) for when in readings(said, now)]


def _with_hours(ctx: ViewContext, found: Sequence[When]) -> list[When]:
    """A day with no hour is offered at the present deadline's, and at the usual ones."""
    deadline = ctx.campaign.clock.deadline
    present = [local(ctx, deadline).time().replace(second=0, microsecond=0)] if deadline else []
    hours = sorted({*present, *_USUAL_TIMES})
    return [
        each
        for when in found
        for each in ([replace(when, clock=at) for at in hours] if when.day and when.clock is None else [when])
    ]


def _commands(ctx: ViewContext, meaning: Meaning, found: Sequence[When]) -> list[ClockCommand]:
    return list(dict.fromkeys(command for when in found if (command := meaning(ctx, when))))


def _is_past(ctx: ViewContext, command: ClockCommand) -> bool:
    match command:
        case clock.SetDeadline(deadline=moment) | clock.Pause(until=datetime() as moment):
            return moment <= ctx.now
    return False
