"""One thing in place of another: "заменить крысу на гоблина", "поменять меч на лук"."""

from collections import Counter
from dataclasses import replace

from bot.chat.message import Message, message
from bot.orders.arguments import creatures
from bot.orders.lords import equipment, picks
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.creature_list import CreatureList
from bot.parsing.text import tokens, words
from bot.views.context import ViewContext
from bot.views.menus import spelled
from engine.campaign.army import hiring
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.command import Role
from engine.campaign.projects.forecast import scratch_table
from engine.campaign.state import tally
from engine.dice import Dice
from engine.refusal import Refusal
from engine.species import Counts


@order(
    "swap",
    "поменять",
    "поменяй, меняю, обменять, обменяй, exchange",
    role=Role.LORD,
    impact=Impact.ADDS,
    listed=False,
)
def swap(request: Request) -> Reading:
    rules, (old, new) = request.ctx.rules, _halves(tokens(request.arguments))
    named = replace(request, arguments=old).words()
    # A name such as "призрак" or "паук" is first of all a creature's.
    if new and not names.creatures(rules).exactly(named):
        if names.lexicon_of(rules.weapons).exactly(named):
            return equipment.weapon.read(replace(request, order=equipment.weapon, arguments=new))
        if names.lexicon_of(rules.traits).exactly(named):
            return picks.traits.read(replace(request, order=picks.traits, arguments=f"{new} remove {old}"))
    return _offer(request, old, new)


def _halves(said: list[str]) -> tuple[str, str]:
    """What goes, and what comes."""
    for place, word in enumerate(said):
        if word in words("in_exchange", "instead"):
            before, after = " ".join(said[:place]), " ".join(said[place + 1 :])
            return (after, before) if word in words("instead") else (before, after)
    return " ".join(said), ""


def _offer(request: Request, old: str, new: str) -> Message:
    """A dismissal and a hire are two commands, so they are put on one button."""
    ctx, army = request.ctx, tally(request.ctx.campaign.army)
    found = creatures.listed(request, old, army.__contains__, within=f"{{}} for {new}")
    if not new and len(found.items) == 2 and not words("and") & set(old.split()):
        found, new = CreatureList(found.items[:1]), str(found.items[1])  # "крысу гоблином"
    going = _going(ctx, found, army)
    if not new:
        question = ctx.question(f"swap {spelled(going)} for {{}}")
        return message(ctx.say("swap-for-whom", going=ctx.creatures(going)), question=question)
    for_hire = hiring.hireable(ctx.rules).__contains__
    recruits = creatures.listed(request, new, for_hire, within=f"{spelled(going)} for {{}}")
    coming = _coming(recruits, going)
    _rehearse(ctx, going, coming)
    both = f"dismiss {spelled(going)}\nhire {spelled(coming)}"
    return message(
        ctx.say("swap-offer", going=ctx.creatures(going), coming=ctx.creatures(coming)),
        rows=[[ctx.button("swap", both)]],
        question=ctx.question(both),
        menu_of=ctx.reader_id,
    )


def _going(ctx: ViewContext, found: CreatureList, army: Counts) -> Counts:
    """With no number, all of them."""
    going: Counter[str] = Counter()
    for item in found.items:
        if item.species not in army:
            raise Refusal("none-in-army", species=item.species)
        if item.level:
            raise Refusal("dismissed-lowest-first")
        # "Вместо крысы" looks like a plural, and is none.
        noun = ctx.noun(ctx.rules.creatures[item.species].name)
        is_one = item.quantity == "some" and noun.few != noun.many and noun.few.endswith(item.said)
        unsaid = 1 if is_one else army[item.species]
        going[item.species] += item.quantity if isinstance(item.quantity, int) else unsaid
    return dict(going)


def _coming(found: CreatureList, going: Counts) -> Counts:
    """With no number, as many as go."""
    coming: Counter[str] = Counter()
    for item in found.items:
        if item.level not in (None, 1):
            raise Refusal("hired-at-level-one")
        coming[item.species] += item.quantity if isinstance(item.quantity, int) else sum(going.values())
    return dict(coming)


def _rehearse(ctx: ViewContext, going: Counts, coming: Counts) -> None:
    """Nobody is let go to make room for a hire that would then be refused."""
    table = replace(scratch_table(ctx.campaign, ctx.rules, Dice(0)), actor=ctx.reader)
    try:
        Dismiss(creatures=going).apply(table)
        hiring.Hire(creatures=coming).apply(table)
    except Refusal as refusal:
        refusal.facts.pop("rest", None)  # a part of one half is no swap
        raise
