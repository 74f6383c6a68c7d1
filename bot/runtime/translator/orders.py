"""The brief for translating words into chat orders, and the trial of the orders that come back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.chat.message import Message, capital
from bot.orders.catalogue import ORDERS
from bot.orders.order import Asking, Impact, Order
from bot.orders.readings import Reading
from bot.orders.routing.posts.detection import read_text
from bot.orders.routing.reader import read_order
from bot.orders.routing.resolve import resolve
from bot.orders.routing.situation import Situation
from bot.orders.routing.split import Phrase, gives_order
from bot.parsing.answers import declines, orders_in
from bot.runtime.translator.model import Declined, Unreadable
from bot.views.audience import Audience
from bot.views.context import ViewContext
from bot.views.projects.wording import proposal
from bot.views.refusals import refusal_view
from bot.views.registry import EVENT_VIEWS, audience_of
from bot.views.tasks.missions import OWN_WORDS, known_party
from bot.views.translator.notices import orders_card
from bot.views.translator.rule_brief import Brief, both_names, campaign_lines
from content.language.briefs import template
from content.texts import voice
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.army.hiring import Hire
from engine.campaign.command import Command, Role
from engine.campaign.execute import dry_run
from engine.campaign.state import tally
from engine.campaign.turn.closing import Close, MarkReady
from engine.motivation import Seat
from engine.refusal import Refusal

MOST_ORDERS = 8

_NEVER = {
    *("takeover", "handover", "comaster", "replace", "link", "unlink"),
    *("new", "begin", "end", "erase", "undo", "pack", "deck", "renew"),
    *("act", "roll", "turn", "revise", "translate", "game", "language", "start"),
}
"""Orders that give rights away, cannot be taken back, or cannot be tried out."""
_MERE_SCENE = (
    "That scene is only for want of a better reading. If its words plainly give one of the listed orders, "
    "write `/cancel task` and then that order."
)


def _allowed(ctx: ViewContext) -> list[Order]:
    roles = {Role.ANYONE: True, Role.LORD: bool(ctx.seats), Role.MASTER: ctx.is_master}
    return [it for it in ORDERS if it.game == "campaign" and roles[it.role] and it.name not in _NEVER]


def orders_brief(ctx: ViewContext, text: str, taken: Sequence[str]) -> Brief:
    """The brief for reading a text as orders. It tells only what the whole group may know, whoever asks."""
    say = voice("en")
    orders = [f"- `{say(f'usage-{it.name}')}`: {say(f'help-{it.name}')}" for it in _allowed(ctx)]
    roles = [*(say(f"seat-{seat}") for seat in ctx.seats), *["master"] * ctx.is_master]
    done = "\n".join(f"/{each}" for each in taken)
    task = [
        "## The text to translate",
        "\n".join(_table(replace(ctx, say=say, reader=None, private=False), ctx.seats)),
        f"Its author is the {' and the '.join(roles)}.",
        f"These orders have been read in it already. Write only the others.\n{done}" if done else "",
        _MERE_SCENE if OWN_WORDS in done else "",
        f"Text: {text}",
    ]
    instructions = [template("orders"), "## Orders", "", *orders, "", *campaign_lines(ctx.rules)]
    return Brief("\n".join(instructions), "\n\n".join(filter(None, task)))


def _table(ctx: ViewContext, seats: Sequence[Seat]) -> Iterator[str]:
    campaign, rules = ctx.campaign, ctx.rules
    yield f"Lords: {ctx.lords(campaign.names(campaign.seated()))}"
    yield f"Army: {ctx.creatures(tally(campaign.army))}"
    yield f"Stock projects: {', '.join(both_names(each.name) for each in rules.stock.values())}"
    yield from (capital(proposal(ctx, plan)) for plan in campaign.projects.plans if plan.number)
    for offer in campaign.board:
        mission = rules.missions[offer.mission]
        if mission.seat in campaign.seated() and mission.seat not in seats and not known_party(ctx, offer):
            continue  # another player's work is not on the author's board
        ways = (
            f"`/mission {offer.number} {place}` {' / '.join(way.name.values())}"
            for place, way in enumerate(mission.approaches, start=1)
        )
        yield f"Mission {' / '.join(mission.name.values())}: {'; '.join(ways)}"


def read_orders(
    answer: str, said: str, situation: Situation, taken: Sequence[Command] = (), *, unsettled: bool = False
) -> Message:
    """The card that tells what the answer's orders would do. Its button gives them as its author's own.

    `taken` is what the bot has read in the same text, which is `unsettled` if some of that waits for a tap.
    """
    lines = list(dict.fromkeys(orders_in(answer) or _unprefixed(answer)))
    if not lines:
        raise Declined if declines(answer) else Unreadable("It has no order that begins with a slash.")
    if len(lines) > MOST_ORDERS:
        raise Unreadable(f"It has more than {MOST_ORDERS} orders.")
    ctx, situation = situation.ctx, replace(situation, prompted_by="campaign")
    orders: list[str] = []
    told: list[str] = []
    may_close = not unsettled
    for line in lines:
        phrase, reading = _read(line, situation)
        # Closing the turn would take away the chance to mend the rest.
        is_premature = isinstance(reading, MarkReady | Close) and not (may_close and line == lines[-1])
        if is_premature or _repeats(reading, taken):
            continue
        try:
            situation, receipt = _try(phrase, reading, situation)
        except Refusal as refusal:  # the model is not told, or it would change the order to suit
            told.append(f"⚠️ {refusal_view(situation.ctx, refusal).text}")
            may_close = False
        else:
            orders.append(f"/{phrase.text}")
            told += receipt
    if not told:
        raise Declined
    if [f"/{each.text}" for each in read_text("\n".join(orders), addressed=True)] != orders:
        raise Unreadable("Each line must be one plain order.")
    return orders_card(ctx, said, told, "\n".join(orders), unsettled=unsettled)


def _unprefixed(answer: str) -> list[str]:
    lines = [line.strip() for line in answer.split("\n") if line.strip() and "```" not in line]
    return [f"/{line}" for line in lines] if not lines[MOST_ORDERS:] and all(map(gives_order, lines)) else []


def _read(line: str, situation: Situation) -> tuple[Phrase, Command | Message]:
    phrases = [resolve(each, situation) for each in read_text(line, addressed=True)]
    if len(phrases) == 1 and phrases[0].order in _allowed(situation.ctx):
        try:
            request, reading = read_order(phrases[0], situation)
        except Asking as asking:
            raise Unreadable(f"`{line}`: {asking.question.text}") from None
        except Refusal as refusal:
            raise Unreadable(f"`{line}`: {refusal_view(situation.ctx, refusal).text}") from None
        if isinstance(reading, Message) and request.order.impact is not Impact.LOOKS:
            raise Unreadable(f"`{line}` does not say enough.")
        if isinstance(reading, Command | Message):
            return phrases[0], reading
    raise Unreadable(f"`{line}` is not one of the listed orders.")


def _repeats(reading: Reading, taken: Sequence[Command]) -> bool:
    """A post's hires must not be made twice, even in other numbers."""
    if isinstance(reading, Hire | Dismiss):
        alike = (it for it in taken if isinstance(it, Hire | Dismiss) and type(it) is type(reading))
        had = {species for each in alike for species in each.creatures}
        if had & set(reading.creatures) and not had >= set(reading.creatures):
            raise Unreadable(f"Leave out what has been ordered already: {', '.join(sorted(had))}.")
        return bool(had & set(reading.creatures))
    return reading in taken


def _try(phrase: Phrase, reading: Reading, situation: Situation) -> tuple[Situation, list[str]]:
    """The situation after the order, on a copy, and its receipt."""
    ctx, order = situation.ctx, phrase.order
    assert order
    title = f"❔ {capital(ctx.say(f'help-{order.name}'))}"
    # A trial of these would fight the turn's battles.
    if not isinstance(reading, Command) or isinstance(reading, MarkReady | Close):
        return situation, [title]
    trial = dry_run(ctx.campaign, ctx.rules, [reading], ctx.reader, ctx.now, private=situation.in_secret)
    after = replace(ctx, campaign=trial.campaign, rules=trial.rules)
    shown = (it for it in trial.events if audience_of(it) is not Audience.NOBODY)
    lines = (line for it in shown for line in EVENT_VIEWS[type(it)].view(after, it).lines)
    receipt = [line.text for line in lines if line.text and not line.job]
    return replace(situation, ctx=after), [f"❔ {receipt[0]}", *receipt[1:]] if receipt else [title]
