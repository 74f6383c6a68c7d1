"""Rites, abilities and gear."""

from collections import Counter
from contextlib import suppress

from bot.orders.arguments import common
from bot.orders.arguments.projects import in_the_works, too_soon
from bot.orders.order import Asking, Request, order
from bot.orders.projects.finding import take_effect
from bot.orders.readings import Reading
from bot.orders.war.actions import target_among
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, first, named_seat, one, scan, values
from bot.parsing.text import words_in
from bot.views.projects import using as views
from bot.views.projects.active import which_effect
from bot.views.projects.gear import equip_menu
from engine.campaign.command import Role
from engine.campaign.projects import forecast, rites, using
from engine.campaign.state import tally
from engine.dice import Dice
from engine.effects.effect import Effect
from engine.refusal import Refusal
from engine.species import Counts


@order(
    "use",
    "применить",
    "примени, провести обряд, провести ритуал, совершить обряд, обряд, принести в жертву, приношу в жертву, "
    "пожертвовать, колдовать, колдую, perform, sacrifice",
    role=Role.LORD,
)
def use(request: Request) -> Reading:
    """Buttons add `some` while there is still something to choose."""
    ctx, said = request.ctx, words_in(request.chosen)
    if not said:
        return views.use_menu(ctx)
    id = _effect_in(request, said)
    if id not in ctx.rules.effects:
        return _ahead(request, id, said)
    effect = ctx.rules.effects[id]
    found = common.marks(
        request,
        ["use", "abilities"],
        " ".join(said),
        option=names.settings({id: effect}),
        species=names.creatures(ctx.rules),
        seat=names.seats(),
    )
    option = one(found, "option") or one(found, "setting")
    if (
        effect.answers("used")
        and option not in effect.settings
        and not (ctx.campaign.battle and effect.settings)
    ):
        return _rite(request, id, option, found)
    if request.choosing and effect.settings:
        return views.ability_menu(ctx, id, bool(using.own_holders(ctx.campaign, ctx.rules, id, ctx.seats)))
    saved, species = ctx.campaign.battle, one(found, "species")
    common.only(request, found, "option", "setting", "seat", *(["species"] if saved else []))
    target = target_among(request, saved, species, None, foes_only=False).id if saved and species else None
    return using.Use(effect=id, option=option, target=target, seat=named_seat(found))


def _ahead(request: Request, id: str, said: list[str]) -> Reading:
    """Of all that starts at this close, only a Lord's own ability can be called on beforehand."""
    ctx, plan = request.ctx, request.ctx.campaign.projects.plan(id)
    if not (plan and using.opener(ctx.campaign, ctx.rules, plan, ctx.seats)):
        raise too_soon(ctx, id)
    option = names.settings({id: plan.draft.effect})
    found = common.marks(request, ["use", "abilities"], " ".join(said), option=option, seat=names.seats())
    common.only(request, found, "option", "setting", "seat")
    return using.Use(effect=id, option=one(found, "option") or one(found, "setting"), seat=named_seat(found))


def _effect_in(request: Request, said: list[str]) -> str:
    """Rites come first, since an option such as "fear" may be a trait's name too."""
    ctx, rules = request.ctx, request.ctx.rules
    performed = {id: effect for id, effect in rules.in_force.items() if effect.answers("used")}
    with_victims = [id for id, effect in performed.items() if effect.takes_victims]
    if id := take_effect(performed, said):
        return id
    if with_victims and not ctx.campaign.battle and _names_only_victims(request, said, performed):
        if with_victims[1:]:
            raise Asking(which_effect(ctx, f"use {' '.join(said)}", with_victims))
        return with_victims[0]
    for loosely in (False, True):
        for among in (rules.in_force | in_the_works(ctx), rules.traits):
            if id := take_effect(among, said, loosely=loosely):
                return id
    # A word of a stock project's name in the midst of another name does not mean that project.
    if id := names.lexicon_of(rules.stock).take(said)[0].only:
        raise Refusal("not-in-force", effect=id)
    raise Refusal("no-such-effect", text=" ".join(said))


def _names_only_victims(request: Request, said: list[str], performed: dict[str, Effect]) -> bool:
    """In "принести в жертву двух гоблинов" the verb has taken the rite's name."""
    known = {"option": names.settings(performed), "species": names.creatures(request.ctx.rules)}
    found = scan(" ".join(said), ["use"], known)
    return bool(values(found, "species", "prisoners")) and not values(found, "unread")


def _rite(request: Request, id: str, option: str | None, found: list[Scanned]) -> Reading:
    ctx, choosing = request.ctx, request.choosing
    project = ctx.campaign.projects.in_force[id]
    if not views.is_rite(ctx, id):
        raise Refusal("not-your-seat", seat=project.seat)
    if project.used_turn == ctx.campaign.turn:
        raise Refusal("already-performed", effect=id)
    options = rites.options(project.effect)
    if option is None and len(options) == 1:
        option = options[0]
    # Typed with no option, a rite that has a plain form is that one.
    undecided = option not in options or (
        choosing and option is None and first(found, "plain") is None and options[1:]
    )
    fit = views.suitable(ctx, id, options[0] if undecided else option)
    victims = _victims(request, found, fit or {})
    if undecided:
        return views.options_menu(ctx, id, victims)
    if fit is not None and not victims:
        with suppress(Refusal):  # the choice does not make itself
            table = forecast.scratch_table(ctx.campaign, ctx.rules, Dice(0))
            victims = tally(rites.choose_victims(table, id, option, {}))
        choosing = True
    if choosing:
        return views.altar(ctx, id, option, victims)
    return using.Use(effect=id, option=option, victims=victims)


def _victims(request: Request, found: list[Scanned], fit: Counts) -> Counts:
    """A plural with no number means nothing, since nobody should die of a guess."""
    ctx, victims = request.ctx, Counter[str]()
    amount: Scanned | None = None
    for place, mark in enumerate(found):
        if mark.kind in ("number", "all") and amount is None:
            amount = mark
        elif mark.kind == "species":
            if amount is None and names.is_plural(mark.said.split(), ctx.rules.creatures[mark.value].name):
                return {}
            everyone = amount and amount.kind == "all"
            victims[mark.value] += (
                fit.get(mark.value, 1) if everyone else numbers.count(amount.value if amount else "1")
            )
            amount = None
        elif mark.kind == "prisoners" and not values(found[place + 1 : place + 2], "species"):
            count = (
                numbers.count(amount.value) if amount and amount.kind == "number" else None if amount else 1
            )
            if len(ctx.campaign.prisoners) < (count or 1):
                raise Refusal("too-few-prisoners-for-rite", count=len(ctx.campaign.prisoners))
            victims.update(tally(ctx.campaign.prisoners[:count]))
            amount = None
        elif mark.kind in ("number", "all"):
            raise common.not_understood(request, [mark.said])
    if amount:
        raise common.not_understood(request, [amount.said])
    return dict(victims)


@order("equip", "снарядить", "снаряжаю, снаряди, вручить, вручаю, экипировать", role=Role.LORD, timeless=True)
def equip(request: Request) -> Reading:
    ctx, rules, said = request.ctx, request.ctx.rules, words_in(request.arguments)
    carried = {id: effect for id, effect in rules.in_force.items() if effect.is_carried}
    if (coming := take_effect(rules.in_force | in_the_works(ctx), said[:])) and coming not in rules.in_force:
        raise too_soon(ctx, coming)
    if not carried:
        raise Refusal("no-gear")
    id = take_effect(rules.in_force, said) or take_effect(carried, said, loosely=True)
    if id is None and len(carried) > 1:
        page = common.page_of(request)
        return which_effect(ctx, " ".join(["equip", *([] if page else said)]), list(carried), page or 1)
    id = id or next(iter(carried))
    found = common.marks(
        request, ["equip", "kinds"], " ".join(said), seat=names.seats(), species=names.creatures(rules)
    )
    common.only(request, found, "auto", "nobody", "me", "seat", "species", "kind")
    if values(found, "auto", "nobody"):
        return using.Equip(effect=id, to=None if values(found, "auto") else ())
    to = [
        who
        for mark in found
        if mark.kind != "break"
        for who in (ctx.seats if mark.kind == "me" else [mark.value])
    ]
    return using.Equip(effect=id, to=tuple(to)) if to or id not in carried else equip_menu(ctx, id)
