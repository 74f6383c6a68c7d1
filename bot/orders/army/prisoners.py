"""What becomes of prisoners."""

from dataclasses import replace

from bot.chat.message import message
from bot.orders.arguments import common, creatures
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.creature_list import read_creatures
from bot.parsing.scanner import scan
from bot.parsing.text import words
from bot.views.army.prisoners import prisoners_menu, prisoners_view
from engine.campaign.army import hiring
from engine.campaign.army.prisoners import Enlist, Release
from engine.campaign.command import Role
from engine.campaign.state import tally


@order(
    "prisoners",
    "пленные",
    "пленники, плен, темница, captives",
    role=Role.LORD,
    impact=Impact.ADDS,
    prose=True,
)
def prisoners(request: Request) -> Reading:
    ctx, said = request.ctx, request.words()
    held = tally(ctx.campaign.prisoners)
    if not said or not held:
        return prisoners_view(ctx)
    verbs = {
        word: mark.kind
        for word in said
        for mark in scan(word, ["prisoners"], {})
        if mark.kind in ("release", "enlist")
    }
    if len(set(verbs.values())) != 1 or words("negation", "or") & set(said):
        raise common.not_understood(request, said)
    return _dealt_with(request, next(iter(verbs.values())), request.words(*verbs))


@order(
    "release",
    "отпустить",
    "отпускаю, отпусти, освободить, освобождаю",
    role=Role.LORD,
    impact=Impact.ADDS,
    listed=False,
)
def release(request: Request) -> Reading:
    """Minions are let go too, but only by their own order."""
    ctx, said = request.ctx, request.words()
    species = names.creatures(ctx.rules)
    named = {key for word in said for key in species.exactly([word])}
    if named & set(tally(ctx.campaign.army)) and named.isdisjoint(tally(ctx.campaign.prisoners)):
        button = ctx.button("dismiss", f"dismiss {request.arguments}")
        raise Asking(message(ctx.say("not-a-prisoner"), rows=[[button]]))
    return _dealt_with(request, "release", said) if ctx.campaign.prisoners else prisoners_view(ctx)


def enlisting(request: Request) -> Reading | None:
    """What an order to hire comes to when it is for prisoners, by that word or by a species not for hire."""
    ctx, said = request.ctx, request.words()
    if set(said) & words("captives"):
        return _dealt_with(request, "enlist", said) if ctx.campaign.prisoners else prisoners_view(ctx)
    only_held = set(tally(ctx.campaign.prisoners)) - set(hiring.for_hire(ctx.campaign, ctx.rules))
    if not only_held:
        return None
    items = read_creatures(request.arguments, ctx.rules).items
    held = [item for item in items if item.readings and set(item.readings) <= only_held]
    if held and (others := [item for item in items if item not in held]):
        if any(len(item.readings) != 1 for item in items):
            return None
        hire, enlist = (", ".join(map(str, each)) for each in (others, held))
        raise common.all_at_once(request, [f"hire {hire}", f"hire {enlist}"])
    return _dealt_with(request, "enlist", said) if held else None


def _dealt_with(request: Request, verb: str, said: list[str]) -> Reading:
    held = tally(request.ctx.campaign.prisoners)
    request = replace(request, order=prisoners)
    rest = [word for word in said if word not in words("captives")]
    if not rest or rest == ["some"]:
        return prisoners_menu(request.ctx, verb)
    if set(rest) <= words("all"):
        counts = held
    else:
        found = creatures.listed(request, " ".join(rest), prefer=held.__contains__, within=f"{verb} {{}}")
        counts = creatures.counted_among(request, found, held, "how-many-prisoners", f"{verb} {{}}")
    return Release(creatures=counts) if verb == "release" else Enlist(creatures=counts)
