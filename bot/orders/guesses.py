"""The question that reads a guess back to its author, in words that need no knowledge of the commands."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.message import Button, Message, capital, grid, message, one_line
from bot.orders.order import Order
from bot.orders.readings import Reading
from bot.views.context import ViewContext
from bot.views.projects.wording import proposal
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.army.hiring import Hire
from engine.campaign.army.prisoners import Enlist, Release
from engine.campaign.lords.seats import Join
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.war.raids import CallOffRaid, Raid

_ABOUT_A_PROPOSAL = ("approve", "reject", "return", "withdraw", "rewrite", "add", "accept")
_CHANGES_TO_A_RAID = {"+": "raid-more", "-": "raid-fewer"}
_LONGEST_QUOTE = 120
_LONGEST_READING = 400


@dataclass(frozen=True)
class Guess:
    """An order that a line may mean."""

    order: Order
    arguments: str
    deed: Reading | None = None
    """What it has been tried out to do."""
    left_out: str = ""
    """The line's words that it does without."""
    then: "Guess | None" = None
    """An order that must follow it."""

    @property
    def text(self) -> str:
        """As a button carries it."""
        own = f"{self.order.on_button} {self.arguments}".strip()
        return f"{own}\n/{self.then.text}" if self.then else own


def confirmation(ctx: ViewContext, *lines: str | None, buttons: Sequence[Button]) -> Message:
    """A message that waits for a tap. With just one thing on offer, a typed "yes" does as well."""
    takes_yes = len(buttons) == 1 and "{}" not in buttons[0].order
    question = ctx.question(buttons[0].order) if takes_yes else None
    return message(*lines, rows=grid(buttons, 1), question=question)


def put_back(ctx: ViewContext, guess: Guess, *causes: str | None) -> Message:
    """One reading to confirm, after `causes` that have said already that nothing was done."""
    button = ctx.button("thats-right", guess.text)
    return confirmation(ctx, *causes, f"👉 {described(ctx, guess)}", buttons=[button])


def read_back(ctx: ViewContext, guesses: Sequence[Guess], *causes: str | None) -> Message:
    """The `causes` say why the line was not simply carried out."""
    is_alone = not guesses[1:]
    shared = len({each.left_out for each in guesses}) == 1
    lines, buttons = [], []
    for number, guess in enumerate(guesses, start=1):
        label = f"{'👉' if is_alone else f'{number}.'} {described(ctx, guess)}"
        lines.append(label)
        if guess.left_out and (not shared or number == len(guesses)):
            lines.append(ctx.say("guess-leaves-out", text=one_line(guess.left_out, _LONGEST_QUOTE)))
        buttons.append(ctx.button("thats-right", guess.text) if is_alone else ctx.labelled(label, guess.text))
    question = ctx.say("guess-one" if is_alone else "guess-several")
    return confirmation(ctx, *causes, question, *lines, buttons=buttons)


def described(ctx: ViewContext, guess: Guess) -> str:
    """What it does, as in "Нанять: 3 гоблина"."""
    kind, what = _kind_and_subject(ctx, guess)
    title = ctx.say("guess-title", order=kind, verb=capital(guess.order.spelling(ctx.say.language)))
    own = one_line(f"{title}: {what}" if what else title, _LONGEST_READING)
    return f"{own}. {described(ctx, guess.then)}" if guess.then else own


def _kind_and_subject(ctx: ViewContext, guess: Guess) -> tuple[str, str]:
    """The subject is in the game's own words where a number or a bare name would say little."""
    name, deed, text = guess.order.name, guess.deed, guess.arguments
    first, _, rest = text.partition(" ")
    match deed:
        case Hire() | Dismiss() | Release() | Enlist() if deed.creatures:
            return type(deed).__name__.lower(), ctx.creatures(deed.creatures)
        case Join():
            return name, ctx.seat(deed.seat)
        case TakeMission() if text.isdigit():
            offer = next(each for each in ctx.campaign.board if each.number == deed.number)
            return name, ctx.text(ctx.rules.missions[offer.mission].name)
        case CallOffRaid():
            return "raid-off", ""
        case Raid() if first in _CHANGES_TO_A_RAID:
            return _CHANGES_TO_A_RAID[first], rest
        case Raid() if ctx.known_raid() and first.isdigit():
            return "raid-anew", text
    if name in _ABOUT_A_PROPOSAL:
        plans = (it for it in ctx.campaign.projects.pending() if str(it.number) == first.rstrip(":"))
        return name, next((f"{proposal(ctx, it)} — {rest}".rstrip(" —") for it in plans), text)
    return ("use-item" if name == "use" and guess.order.game == "crawl" else name), text
