"""Orders for releasing and enlisting prisoners."""

from dataclasses import replace
from itertools import pairwise

from bot.chat.message import message
from bot.orders.arguments import common, named, shares
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.creature_list import read_creatures
from bot.parsing.list_clauses import list_tokens
from bot.parsing.scanner import scan
from bot.parsing.text import words
from bot.views.army.prisoners import prisoners_menu, prisoners_view
from engine.campaign.army import hiring
from engine.campaign.army.prisoners import Enlist, Release
from engine.campaign.command import Role
from engine.campaign.state import tally
from engine.refusal import Refusal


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
    if not held or set(said) <= words("describing", "captives", "cells", "inquiring", "list_filler"):
        return prisoners_view(ctx)
    verbs = {
        word: mark.kind
        for word in said
        for mark in scan(word, ["prisoners"], {})
        if mark.kind in ("release", "enlist")
    }
    if len(set(verbs.values())) != 1 or words("negation", "or") & set(said):
        raise common.not_understood(request, said)
    return _dealt_with(request, next(iter(verbs.values())), *verbs)


@order(
    "release",
    "отпустить",
    "отпускаю, отпусти, отпущу, освободить, освобождаю, выпустить, выпускаю, помиловать",
    role=Role.LORD,
    impact=Impact.ADDS,
)
def release(request: Request) -> Reading:
    """Releases prisoners. For minions it offers the order to dismiss them."""
    ctx, said = request.ctx, request.words()
    species = names.creatures(ctx.rules)
    meant = {key for word in said for key in species.exactly([word])}
    is_ours = meant & set(tally(ctx.campaign.army)) and meant.isdisjoint(tally(ctx.campaign.prisoners))
    if is_ours or named.take(ctx, said, ["minion"])[0]:
        button = ctx.button("dismiss", f"dismiss {request.arguments}")
        raise Asking(message(ctx.say("not-a-prisoner"), rows=[[button]]))
    return _dealt_with(request, "release") if ctx.campaign.prisoners else prisoners_view(ctx)


def enlisting(request: Request) -> Reading | None:
    """What an order to hire comes to when it is for prisoners, by that word or by a species not for hire."""
    ctx, said = request.ctx, request.words()
    if set(said) & words("captives") or (ctx.campaign.prisoners and named.take(ctx, said, ["prisoner"])[0]):
        return _dealt_with(request, "enlist") if ctx.campaign.prisoners else prisoners_view(ctx)
    if not ctx.campaign.prisoners:
        return None
    only_held = set(tally(ctx.campaign.prisoners)) - set(hiring.for_hire(ctx.campaign, ctx.rules))
    meant = (names.creatures(ctx.rules).exactly([it]) for it in numbers.in_digits(said) if not it.isdigit())
    if not only_held or all(each and only_held.isdisjoint(each) for each in meant):
        return None
    items = read_creatures(request.arguments, ctx.rules).items
    held = [item for item in items if item.readings and set(item.readings) <= only_held]
    if held and (others := [item for item in items if item not in held]):
        if any(len(item.readings) != 1 for item in items):
            return None
        hire, enlist = (", ".join(map(str, each)) for each in (others, held))
        raise common.all_at_once(request, [f"hire {hire}", f"hire {enlist}"])
    return _dealt_with(request, "enlist") if held else None


def _bare_count(said: list[str]) -> int | None:
    """Where the number of "одного пленного" stands, if it is the only one."""
    places = [at for at, word in enumerate(said) if numbers.is_number(numbers.in_digits([word])[0])]
    return places[0] if len(places) == 1 and not words("except", "keeping") & set(said) else None


def _dealt_with(request: Request, verb: str, *verbs: str) -> Reading:
    """`verbs` are the words of the arguments that said what to do."""
    held = tally(request.ctx.campaign.prisoners)
    request, idle = replace(request, order=prisoners), {*verbs, *words("captives", "cells")}
    rest = [
        word
        for word, following in pairwise([*list_tokens(request.arguments), ""])
        if word not in idle and not (following in words("cells") and word in words("remark", "reason"))
    ]
    if set(request.words(*idle)) <= {"some", *words("remark", "list_filler")}:
        return prisoners_menu(request.ctx, verb)
    species = names.creatures(request.ctx.rules)
    is_specific = any(species.take([word])[1] for word in rest) or any(named.found_in(request.ctx, rest))
    if not is_specific and (count := _bare_count(rest)) is not None:
        if len(held) > 1:
            return prisoners_menu(request.ctx, verb)
        rest.insert(count + 1, next(iter(held)))
    among = shares.Among(held, "how-many-prisoners", "none-in-cells", within=f"{verb} {{}}")
    counts, by_name = shares.chosen_by_name(request, " ".join(rest), among, "prisoner")
    if not counts:
        raise Refusal("nobody-else-in-cells")
    return (Release if verb == "release" else Enlist)(creatures=counts, by_name=by_name)
