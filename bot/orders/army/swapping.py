"""The order that puts one thing in place of another: "заменить крысу на гоблина", "поменять меч на лук"."""

from collections import Counter
from dataclasses import replace

from bot.chat.message import message
from bot.orders.arguments import creatures, named, shares
from bot.orders.lords import equipment, picks
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.creature_list import CreatureList, read_creatures
from bot.parsing.list_clauses import is_quantity, list_tokens
from bot.parsing.numbers import in_digits
from bot.parsing.text import gist, is_word, words
from bot.views.context import ViewContext
from bot.views.menus import spelled
from engine.campaign.army import hiring
from engine.campaign.army.dismissal import Dismiss
from engine.campaign.army.fates import namesakes
from engine.campaign.army.petitions import ConsentAsked
from engine.campaign.army.swapping import Swap
from engine.campaign.command import Role
from engine.campaign.execute import dry_run
from engine.campaign.state import ByName, tally
from engine.refusal import Refusal
from engine.species import Counts

_CONFIRMED = "agreed "


@order(
    "swap",
    "поменять",
    "поменяй, поменяю, поменяем, меняю, меняем, обменять, обменяй, обменяю, обмениваю, махнуть, exchange",
    role=Role.LORD,
    impact=Impact.ADDS,
)
def swap(request: Request) -> Reading:
    """The button that asks for consent puts `agreed` first."""
    confirmed = request.arguments.startswith(_CONFIRMED)
    request = replace(request, arguments=request.arguments.removeprefix(_CONFIRMED))
    rules, (old, new) = request.ctx.rules, _halves(list_tokens(request.arguments))
    named = replace(request, arguments=old).words()
    # A name such as "призрак" or "паук" is first of all a creature's.
    if new and not names.creatures(rules).exactly(named):
        if weapons := names.lexicon_of(rules.known_weapons).exactly(named):
            _require_in_hand(request.ctx, weapons, new)
            return equipment.weapon.read(replace(request, order=equipment.weapon, arguments=new))
        if names.lexicon_of(rules.known_traits).exactly(named):
            return picks.traits.read(replace(request, order=picks.traits, arguments=f"{new} remove {old}"))
    return _offer(request, old, new, confirmed=confirmed)


def _require_in_hand(ctx: ViewContext, weapons: tuple[str, ...], new: str) -> None:
    held = dict.fromkeys(stand.weapon for seat in ctx.seats if (stand := ctx.campaign.lords[seat].stand))
    if held and held.keys().isdisjoint(weapons):
        line, order = ctx.say("swap-not-in-hand", weapons=", ".join(map(ctx.weapon, held))), f"weapon {new}"
        raise Asking(message(line, rows=[[ctx.button("swap", order)]], question=ctx.question(order)))


def _halves(said: list[str]) -> tuple[str, str]:
    """What goes, and what comes."""
    for place, word in enumerate(said):
        if word in words("in_exchange", "instead"):
            before, after = " ".join(said[:place]), " ".join(said[place + 1 :])
            if word in words("in_exchange"):
                return before, after
            return (after, before) if gist(before) else _old_then_new(said[place + 1 :])
    return " ".join(said), ""


def _old_then_new(said: list[str]) -> tuple[str, str]:
    """In "вместо крысы двух гоблинов" the recruits begin at a comma or at their number."""
    counts = [is_quantity(in_digits([word])[0]) for word in said]
    marks = (at for at in range(1, len(said)) if not is_word(said[at]) or (counts[at] and not counts[at - 1]))
    cut = next(marks, len(said))
    return " ".join(said[:cut]), " ".join(said[cut:])


def _offer(request: Request, old: str, new: str, *, confirmed: bool) -> Reading:
    """Reads a swap of creatures, and puts it on one button."""
    ctx, army = request.ctx, tally(request.ctx.campaign.army)
    if not army:
        raise Refusal("army-empty")
    if not new and words("and", "except", "without", "keeping").isdisjoint(old.split()):
        items = read_creatures(old, ctx.rules, shares=True).items
        if [len(item.readings) for item in items] == [1, 1]:
            old, new = (str(item) if item.counted else item.said for item in items)  # "крысу гоблином"
    among = shares.Among(
        army,
        "how-many-to-dismiss",
        by_level="dismissed-lowest-first",
        within=f"{{}} for {new}",
        plural_is_all=True,
    )
    going, by_name = shares.chosen_by_name(request, _with_one_counted(ctx, old), among, "minion")
    if not going:
        raise Refusal("nobody-to-dismiss")
    leaving = (
        Dismiss(creatures=going, by_name=by_name).choose(
            dry_run(ctx.campaign, ctx.rules, (), ctx.reader, ctx.now)
        )
        if by_name
        else []
    )
    called = [named.called(ctx, each.name) for each in leaving if each.name]
    if not new:
        question = ctx.question(f"swap {spelled(going, called)} for {{}}")
        return message(ctx.say("swap-for-whom", going=ctx.creatures(going)), question=question)
    for_hire = hiring.hireable(ctx.rules).__contains__
    recruits = creatures.listed(request, new, for_hire, within=f"{spelled(going, called)} for {{}}")
    coming = _coming(recruits, going)
    owners = _rehearse(ctx, going, coming, by_name)
    if confirmed:
        return Swap(going=going, coming=coming, by_name=by_name)
    order = f"dismiss {spelled(going, called)}\nhire {spelled(coming)}"
    if owners:
        order = f"swap {_CONFIRMED}{spelled(going, called)} for {spelled(coming)}"
    return message(
        ctx.say(
            "swap-after-consent" if owners else "swap-offer",
            going=ctx.creatures(going, namesakes(leaving)),
            coming=ctx.creatures(coming),
        ),
        ctx.say("swap-needs-consent", owners=", ".join(owners)) if owners else None,
        rows=[[ctx.button("ask-consent" if owners else "swap", order)]],
        question=ctx.question(order),
        menu_of=ctx.reader_id,
    )


def _with_one_counted(ctx: ViewContext, text: str) -> str:
    """Puts the number into "вместо крысы", which looks like a plural and is none."""
    said = gist(text)
    for species in names.creatures(ctx.rules).exactly(said):
        noun = ctx.noun(ctx.rules.creatures[species].name)
        if noun.few != noun.many and noun.few.endswith(" ".join(said)):
            return f"1 {text}"
    return text


def _coming(found: CreatureList, going: Counts) -> Counts:
    """The recruits. Where their number is not said, as many come as go."""
    coming: Counter[str] = Counter()
    for item in found.items:
        if item.level not in (None, 1):
            raise Refusal("hired-at-level-one")
        coming[item.species] += item.quantity if isinstance(item.quantity, int) else sum(going.values())
    return dict(coming)


def _rehearse(ctx: ViewContext, going: Counts, coming: Counts, by_name: ByName) -> list[str]:
    """Refuses a swap whose hire would fail. Returns the names of the Lords whose consent it needs."""
    try:
        trial = dry_run(
            ctx.campaign, ctx.rules, [Swap(going=going, coming=coming, by_name=by_name)], ctx.reader, ctx.now
        )
    except Refusal as refusal:
        refusal.facts.pop("rest", None)  # a part of one half is no swap
        raise
    return [event.owner.name for event in trial.events if isinstance(event, ConsentAsked)]
