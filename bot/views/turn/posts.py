"""The card that answers a turn post: what each part became, what waits for a tap, and what was not read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.chat.message import Button, Line, Message, calling, folded, grid, message, one_line, shorten, title
from bot.views.audience import private_view
from bot.views.context import ViewContext
from bot.views.general.next_step import join_buttons
from bot.views.lords.sheet import describe_task
from bot.views.projects.guess import accepting_order, guess_lines, mend_button, waiting_guess
from bot.views.projects.wording import sentences
from bot.views.tasks.missions import OWN_WORDS, trial_line
from bot.views.turn.strategy import describe_strategy, strategy_line
from engine.campaign.army.dismissal import Dismissed
from engine.campaign.army.hiring import Hired
from engine.campaign.army.petitions import ConsentAsked
from engine.campaign.command import Event
from engine.campaign.lords.sheet import Armed, TaskCancelled, TaskSet
from engine.campaign.projects.state import Guess
from engine.campaign.projects.using import CultNamed
from engine.campaign.state import Campaign, Offer, Strategy, Task
from engine.campaign.tasks.ventures import VentureOpened
from engine.campaign.turn.posts import PostKept
from engine.campaign.turn.strategy import StrategyCancelled, StrategySet
from engine.campaign.war import mustering
from engine.motivation import Seat
from engine.people import Player

_QUOTE = 80
_MOVES = ("strategy", "task")
_MENDS = {"strategy": "turn some strategy", "task": "turn some task", "hire": "hire"}


@dataclass(frozen=True)
class Part:
    """One part of a post, as the card tells of it."""

    slot: str
    said: str
    state: Literal["saved", "waiting", "passed", "unread", "undecided"]
    after: ViewContext | None = None
    """The campaign once the part is carried out, in earnest or on a copy."""
    events: Sequence[Event] = ()
    replies: Sequence[Message] = ()
    """Its ordinary receipts, or the question that stopped it."""
    alternatives: Sequence[Button] = ()

    @property
    def guess(self) -> Guess | None:
        """At the rule of the idea that it files."""
        projects = (it.strategy.project for it in self.events if isinstance(it, StrategySet))
        project = next(projects, None)
        return (
            waiting_guess(self.after.campaign.projects.plan(project.plan)) if project and self.after else None
        )


def post_card(
    ctx: ViewContext, parts: Sequence[Part], accept: str, loose_words: str, *, edited: bool
) -> Message:
    """The reply to a turn post.

    `accept` is the orders that wait for a tap, and `loose_words` the story in which a move may hide.
    """
    say, slots = ctx.say, {part.slot for part in parts}
    assert ctx.reader
    accept = _with_guesses(accept, parts)
    lines: list[str | Line | None] = [
        title(say("post-edited" if edited else "post-title", turn=ctx.campaign.turn, name=ctx.reader.name))
    ]
    lines += [] if parts else [say("post-story-kept")]
    for slot in _MOVES if parts else ():
        lines += [line for part in parts if part.slot == slot for line in _lines(ctx, part)]
        lines.append(
            None
            if slot in slots or edited or (slot == "task" and "tactics" in slots)
            else _missing(ctx, slot)
        )
    others = sorted((it for it in parts if it.slot not in _MOVES), key=lambda it: it.slot != "troops")
    lines += [line for part in others for line in _lines(ctx, part)]
    asked = [it.question for part in parts if part.state == "unread" for it in part.replies if it.question]
    question = ctx.question(accept) if accept else next(iter(asked), None)
    scene = next((it.venture.number for it in _saved(parts) if isinstance(it, VentureOpened)), None)
    return message(
        *lines,
        _call_master(ctx, parts),
        say("post-accept") if accept else None,
        folded(say("post-scene-how")) if scene else None,
        rows=_buttons(ctx, parts, accept, "" if edited else loose_words),
        question=question,
        venture=scene,
    )


def _with_guesses(accept: str, parts: Sequence[Part]) -> str:
    """A guess is accepted once its idea is filed, and before a "ready" that may close the turn."""
    orders = [*accept.splitlines(), *(f"/{accepting_order(it.guess)}" for it in parts if it.guess)]
    return "\n".join(sorted(orders, key=lambda order: order == "/ready"))


def with_ready(card: Message, receipts: Sequence[Message], *, closed: bool) -> Message:
    """The card of a post that ends with "ready". Once the turn has closed, only an idea can be mended."""
    kept = (it for it in card.buttons if it.order != "ready")
    rows = grid(it for it in kept if not closed or it.order.lstrip("/").startswith("revise "))
    lines = (line for receipt in receipts for line in receipt.lines)
    return card.with_lines(*lines).model_copy(update={"rows": tuple(rows)})


def _saved(parts: Sequence[Part]) -> Iterator[Event]:
    return (event for part in parts if part.state == "saved" for event in part.events)


def _missing(ctx: ViewContext, slot: str) -> str:
    """A move that the post does not make, and what stands for it if anything does."""
    seat = ctx.seats[0]
    lord = ctx.campaign.lords[seat]
    order = strategy_line(ctx, seat) if slot == "strategy" else describe_task(ctx, seat, lord.task)
    told = ctx.say("post-as-before", order=order) if getattr(lord, slot) else ctx.say("post-none")
    return f"▫️ {ctx.say(f'post-{slot}')}: {told}"


def _lines(ctx: ViewContext, part: Part) -> Iterator[str | Line]:
    say, quote = ctx.say, ctx.quoted(one_line(part.said, _QUOTE))
    label = say(f"post-{part.slot}") if say.has(f"post-{part.slot}") else say("post-other")
    receipts = [line for reply in part.replies for line in reply.lines if line.text]
    if part.state == "passed":
        yield f"▫️ {label}: {say('post-passed')}"
    elif part.state == "undecided":
        yield f"⚠️ {label}: {say('post-which-craft', text=quote)}"
    elif part.state == "unread":
        yield f"⚠️ {label}: {quote}" if receipts else say("post-left-over", text=quote)
        yield from (line.model_copy(update={"style": "plain"}) for line in receipts)
    else:
        mark = "✅" if part.state == "saved" else "❔"
        if part.after is None:
            yield f"{mark} {label}"
        elif told := list(_read_back(part.after, part)):
            yield f"{mark} {label}: {told[0]}"
            yield from told[1:]
        else:
            yield f"{mark} {label}:"
            yield from receipts


def _read_back(ctx: ViewContext, part: Part) -> Iterator[str | Line]:
    """In the engine's words, and never the post's."""
    for event in part.events:
        match event:
            case StrategySet():
                yield from _strategy(ctx, event.seat, event.strategy, event.displaced)
            case TaskSet() if part.slot == "troops":
                yield _troops(ctx, event.task)
            case TaskSet() if part.slot == "task":
                yield _task(ctx, event.seat, event.task) + _other_task(
                    ctx, part, event.seat, event.displaced, event.task
                )
            case Armed(task=Task() as task) if part.slot == "task":
                yield _task(ctx, event.seat, task)
            case VentureOpened():
                text = ctx.quoted(one_line(event.venture.text, _QUOTE))
                yield ctx.say("post-scene", number=event.venture.number, text=text) + _other_task(
                    ctx, part, event.seat, event.displaced, None
                )
            case Hired():
                yield ctx.say(
                    "post-hired", creatures=ctx.creatures(event.creatures), cost=ctx.amounts(event.cost)
                )
                yield from part.replies[0].lines[2:] if event.feuds else ()
            case StrategyCancelled():
                yield ctx.say("post-cancelled", order=describe_strategy(ctx, event.seat, event.strategy))
            case TaskCancelled() if len(part.events) == 1:
                yield ctx.say("post-cancelled", order=describe_task(ctx, event.seat, event.task))
            case Dismissed():
                yield ctx.creatures(event.creatures, event.named)
            case ConsentAsked():
                yield ctx.say(
                    "post-if-agreed",
                    creatures=ctx.creatures(event.creatures, event.named),
                    name=event.owner.name,
                )
            case CultNamed():
                yield ctx.quoted(event.name)


def _strategy(ctx: ViewContext, seat: Seat, strategy: Strategy, old: Strategy | None) -> Iterator[str | Line]:
    plan = ctx.campaign.projects.plan(strategy.project.plan) if strategy.project else None
    state = f" ({ctx.say('plan-state', status=plan.status)})" if plan and plan.number else ""
    instead = ctx.say("post-instead", order=describe_strategy(ctx, seat, old))
    yield describe_strategy(ctx, seat, strategy) + state + (f" {instead}" if old and old != strategy else "")
    if guess := waiting_guess(plan):
        yield from guess_lines(ctx, guess)
    elif plan and plan.id not in ctx.rules.stock:
        yield from (
            folded(line) for line in sentences(ctx, plan.draft.effect) if plan.draft.effect.does_anything
        )
        if plan.draft.unread:
            yield folded(ctx.say("post-as-written", read=int(plan.draft.effect.does_anything)))


def _task(ctx: ViewContext, seat: Seat, task: Task) -> str:
    offer = ctx.campaign.outing(task)
    if not isinstance(offer, Offer):
        return describe_task(ctx, seat, task)
    way = ctx.text(ctx.rules.missions[offer.mission].approaches[offer.approach].name)
    party = ctx.campaign.party("mission", offer.number)
    return f"{describe_task(ctx, seat, task)}. {way}. {trial_line(ctx, offer, offer.approach, party)}"


def _troops(ctx: ViewContext, task: Task) -> str:
    outing = ctx.campaign.outing(task)
    assert outing
    going = ctx.company(mustering.detachment(ctx.campaign, outing.troops, outing.by_name))
    is_peaceful = isinstance(outing, Offer) and outing.enemies[outing.approach] is None
    return ctx.say("post-troops-idle", creatures=going) if is_peaceful else going


def _other_task(ctx: ViewContext, part: Part, seat: Seat, old: Task | None, new: Task | None) -> str:
    """The task that the new one displaces, if any."""
    old = next((it.task for it in part.events if isinstance(it, TaskCancelled)), old)
    return f" {ctx.say('post-instead', order=describe_task(ctx, seat, old))}" if old and old != new else ""


def _call_master(ctx: ViewContext, parts: Sequence[Part]) -> Line | None:
    master = ctx.campaign.master
    is_wanted = master and not ctx.is_master and any(_for_the_master(ctx, parts))
    return calling(ctx.say("venture-call", master=master.name), [master]) if master and is_wanted else None


def _buttons(
    ctx: ViewContext, parts: Sequence[Part], accept: str, loose_words: str
) -> list[tuple[Button, ...]]:
    mine = ctx.reader_id
    stopped = (reply for part in parts if part.state in ("unread", "undecided") for reply in part.replies)
    asked = [it for reply in stopped for it in reply.buttons[:3] if it.label != ctx.say("button-back")]
    others = [it for part in parts for it in part.alternatives]
    others += [
        mend_button(ctx, f"guess.{it.guess.key}", it.guess)
        for it in parts
        if it.guess and it.state == "saved"
    ]
    receipts = (reply for part in parts if part.state in ("saved", "waiting") for reply in part.replies)
    others += [it for each in receipts for it in each.buttons if it.label == ctx.say("button-what-it-does")]
    found = {part.slot for part in parts}
    if loose_words and "task" not in found:
        others.append(
            ctx.button(
                "post-as-task",
                f"mission {OWN_WORDS} {shorten(loose_words, ctx.rules.campaign.longest_story)}",
            )
        )
    if loose_words and not found:
        others.append(ctx.button("post-as-strategy", f"project {loose_words}"))
    mends = [
        ctx.button(f"post-{slot}", order)
        for slot, order in _MENDS.items()
        if slot != "hire" or any(part.slot == slot for part in parts)
    ]
    is_ready = all(ctx.campaign.lords[seat].ready for seat in ctx.seats) or any(
        it.slot == "ready" for it in parts
    )
    own = [*asked, *others][:4] + mends + ([] if is_ready else [ctx.button("ready", "ready")])
    first = [(ctx.button("thats-right", accept).only_for(mine),)] if accept else []
    return [*first, *grid([*(it.only_for(mine) for it in own), *_for_the_master(ctx, parts)])]


def _for_the_master(ctx: ViewContext, parts: Sequence[Part]) -> Iterator[Button]:
    """The group is the only way to a master who has no private chat with the bot."""
    for event in () if ctx.private else _saved(parts):
        if isinstance(event, VentureOpened):
            yield ctx.button("reward", f"reward some #{event.venture.number}", number=event.venture.number)
        elif isinstance(event, StrategySet) and event.strategy.project:
            plan = ctx.campaign.projects.plan(event.strategy.project.plan)
            yield from [ctx.button("decide", f"proposal {plan.number}")] if plan and plan.number else []


def move_menu(ctx: ViewContext, slot: str) -> Message:
    """The menu for changing one of a post's two moves."""
    seat = ctx.seats[0]
    lord = ctx.campaign.lords[seat]
    if slot == "strategy":
        now, choices = (
            strategy_line(ctx, seat),
            [
                ctx.button("train", "train"),
                ctx.button("post-drill", "drill"),
                ctx.button("project", "project"),
            ],
        )
        plan = (
            ctx.campaign.projects.plan(lord.strategy.project.plan)
            if lord.strategy and lord.strategy.project
            else None
        )
        choices += [ctx.button("revise", f"revise {plan.number}")] if plan and plan.number else []
    else:
        now, choices = (
            describe_task(ctx, seat, lord.task),
            [ctx.button("mission", "mission"), ctx.button("fight", "fight some")],
        )
    cancel = ctx.button("post-cancel", f"cancel {slot}") if getattr(lord, slot) else None
    return message(
        f"{ctx.say(f'post-{slot}')}: {now}",
        ctx.say("post-mend"),
        rows=grid([*choices, cancel, ctx.button("back", "turn")]),
        question=ctx.question(f"turn {ctx.say(f'post-{slot}')}: {{}}", prose=True),
        menu_of=ctx.reader_id,
    )


def no_seat(ctx: ViewContext) -> Message:
    seats = join_buttons(ctx)
    return message(ctx.say("post-no-seat" if seats else "post-no-seats"), rows=grid(seats))


def _masters(campaign: Campaign, event: PostKept) -> list[Player]:
    return [each for each in campaign.masters if each != event.by] if event.private else []


@private_view(PostKept, to=_masters)
def secret_post(ctx: ViewContext, event: PostKept) -> Message:
    return message(title(ctx.say("post-secret", name=event.by.name, edited=int(event.edited))), event.text)
