"""The orders that use a project: `use` for rites and abilities, and `equip` for gear."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.orders.arguments import common, named
from bot.orders.arguments.projects import in_the_works, too_soon
from bot.orders.order import Asking, Request, order
from bot.orders.projects.equipping import read_carriers
from bot.orders.projects.finding import take_effect
from bot.orders.projects.picking import take_pick
from bot.orders.readings import Reading
from bot.orders.war.actions import called_in, target_among
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.wording import without_asides
from bot.parsing.scanner import Scanned, first, named_seat, one, scan, values
from bot.parsing.text import words, words_in
from bot.views.menus import spelled
from bot.views.projects import using as views
from bot.views.projects.active import which_effect
from engine.campaign.command import Role
from engine.campaign.projects import picking, using
from engine.campaign.projects.crafts import rites
from engine.campaign.projects.crafts.altar import Altar
from engine.campaign.state import tally
from engine.effects.effect import Effect
from engine.refusal import Refusal
from engine.species import Counts


@order(
    "use",
    "применить",
    "примени, провести обряд, провести ритуал, совершить обряд, обряд, принести в жертву, приношу в жертву, "
    "в жертву, пожертвовать, жертвую, колдовать, колдую, кастовать, кастую, "
    "perform, sacrifice",
    role=Role.LORD,
)
def use(request: Request) -> Reading:
    """Buttons add `some` while there is still something to choose."""
    ctx, text = request.ctx, request.chosen
    if set(words_in(text)) <= words("use_nouns", "courtesy", "intent"):
        return views.use_menu(ctx)
    terms: dict[str, Lexicon[Any]] = {
        "effect": names.lexicon_of(ctx.rules.effects | in_the_works(ctx)),
        "option": names.settings(ctx.rules.effects),
        "species": names.creatures(ctx.rules),
        "seat": names.seats(),
        "currency": names.currencies(),
    }
    said = words_in(without_asides(text, ["use", "abilities"], terms | named.for_scanner(ctx)))
    id = _effect_in(request, said)
    if id not in ctx.rules.effects:
        return _ahead(request, id, said)
    effect = ctx.rules.effects[id]
    pick = take_pick(request, effect, said) if effect.picks else None
    found = common.marks(
        request,
        ["use", "abilities"],
        " ".join(said),
        option=names.settings({id: effect}),
        species=names.creatures(ctx.rules),
        seat=names.seats(),
        currency=names.currencies(),
        **named.for_scanner(ctx),
    )
    found = named.resolved(ctx, found)
    common.only(request, found, *{mark.kind for mark in found} - {"unread"})
    option = one(found, "option") or one(found, "setting")
    if (
        effect.answers("used")
        and option not in effect.settings
        and not (ctx.campaign.battle and effect.settings)
    ):
        return _rite(request, id, option, found, pick)
    if effect.picks and not pick and (request.choosing or not effect.settings):
        return views.pick_menu(ctx, id, f"use {id} {option or ''}")
    if request.choosing and effect.settings and not pick:
        return views.ability_menu(ctx, id, bool(using.own_holders(ctx.campaign, ctx.rules, id, ctx.seats)))
    saved, species = ctx.campaign.battle, one(found, "species")
    common.only(request, found, "option", "setting", "seat", *(["species"] if saved else []))
    target = target_among(request, saved, species, None, foes_only=False).id if saved and species else None
    if saved and (name := next((it.name for it in found if it.kind == "species"), "")):
        target = called_in(saved, name, None)
    return using.Use(effect=id, option=option, target=target, seat=named_seat(found), pick=pick)


def _ahead(request: Request, id: str, said: list[str]) -> Reading:
    """An ability can be called on before its project starts, but a rite cannot."""
    ctx, plan = request.ctx, request.ctx.campaign.projects.plan(id)
    if not plan or not (
        using.is_the_armys(plan.draft.effect) or using.opener(ctx.campaign, ctx.rules, plan, ctx.seats)
    ):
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
    if values(_scanned(request, said, performed), "species", "prisoners"):
        if len(with_victims) == 1:
            return with_victims[0]
        if not with_victims and _names_only_victims(request, said, rules.stock):
            raise Refusal("no-rite-for-victims")
    # A word of a stock project's name in the midst of another name does not mean that project.
    if id := names.lexicon_of(rules.stock).take(said)[0].only:
        raise Refusal("not-in-force", effect=id)
    raise Refusal("no-such-effect", text=" ".join(said))


def _names_only_victims(request: Request, said: list[str], performed: dict[str, Effect]) -> bool:
    """In "принести в жертву двух гоблинов" the verb has taken the rite's name."""
    found = _scanned(request, said, performed)
    return bool(values(found, "species", "prisoners", "option")) and not values(found, "unread")


def _scanned(request: Request, said: list[str], performed: dict[str, Effect]) -> list[Scanned]:
    known: dict[str, Lexicon[Any]] = {
        "option": names.settings(performed),
        "species": names.creatures(request.ctx.rules),
    }
    terms = known | {"currency": names.currencies()} | named.for_scanner(request.ctx)
    return named.resolved(request.ctx, scan(" ".join(said), ["use"], terms))


def _rite(request: Request, id: str, option: str | None, found: list[Scanned], pick: str | None) -> Reading:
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
    is_open = choosing and option is None and first(found, "plain") is None and len(options) > 1
    undecided = option not in options or is_open or (values(found, "currency") and options[1:])
    altar = Altar(ctx.campaign, ctx.rules, id, options[0] if undecided else option)
    victims, is_guess = _victims(request, found, altar.suitable)
    called = [named.called(ctx, it.name) for it in found if it.kind == "species" and it.name and victims]
    if stranger := next((each for each in called if each.id is None), None):
        raise Refusal("not-one-of-ours", name=stranger.name)
    if undecided:
        return views.options_menu(ctx, id, victims, pick, called)
    if not pick and any(
        clause in rites.clauses_of(project.effect, option) for clause, _ in project.effect.picks
    ):
        if len(fit := picking.candidates(ctx.campaign, ctx.rules, id)) != 1:
            some = "some " * altar.takes_victims
            return views.pick_menu(ctx, id, f"use {some}{id} {option or 'plain'} {spelled(victims, called)}")
        pick = fit[0]
    if altar.takes_victims and not victims:
        victims, is_guess = altar.obvious_victims(), True
    if choosing or is_guess:
        return views.altar_menu(ctx, id, option, altar, victims, pick, called)
    return using.Use(
        effect=id, option=option, victims=victims, pick=pick, by_name={each.id or 0: True for each in called}
    )


def _victims(request: Request, found: list[Scanned], fit: Counts) -> tuple[Counts, bool]:
    """Those named, and whether the choice among them was ours. Nobody dies of that without a tap."""
    ctx, victims, is_guess = request.ctx, Counter[str](), False
    for amount, who, is_captive in _counted(request, found):
        held = tally(ctx.campaign.prisoners)
        among = (
            held if who.kind == "prisoners" else {who.value: (held if is_captive else fit).get(who.value, 0)}
        )
        if amount is None and _is_plural(request, who):
            return {}, False
        count = sum(among.values()) if amount == "all" else numbers.count(amount or "1")
        if is_captive and sum(among.values()) < max(count, 1):
            if who.kind == "species" and held:
                raise Refusal("no-such-prisoners-for-rite", text=ctx.creatures(held))
            raise Refusal("too-few-prisoners-for-rite", count=len(ctx.campaign.prisoners))
        if who.kind == "prisoners":
            victims.update(tally(ctx.campaign.prisoners[:count]))
            is_guess |= len(held) > 1 and count < len(ctx.campaign.prisoners)
        else:
            victims[who.value] += max(count, 1)
    return dict(victims), is_guess


def _counted(request: Request, found: list[Scanned]) -> Iterator[tuple[str | None, Scanned, bool]]:
    """Each kind of victim with its number or "all", and whether it is said to be a prisoner."""
    said = [mark for mark in found if mark.kind in ("number", "all", "species", "prisoners", "break")]
    amounts = [mark for mark in said if mark.kind in ("number", "all")]
    if len(amounts) == 1 and len(values(said, "species") or values(said, "prisoners")) == 1:
        said.sort(key=lambda mark: (mark not in amounts, mark.kind == "break"))  # "гоблинов, двух"
    amount: Scanned | None = None
    for place, mark in enumerate(said):
        beside = said[max(0, place - 1) : place + 2]
        if mark in amounts:
            if amount and amount.kind == "number":
                raise common.not_understood(request, [mark.said])
            amount = mark
        elif mark.kind == "species" or (mark.kind == "prisoners" and not values(beside, "species")):
            yield amount and (amount.value or "all"), mark, bool(values(beside, "prisoners"))
            amount = None
    if amount:
        raise common.not_understood(request, [amount.said])


def _is_plural(request: Request, who: Scanned) -> bool:
    if who.kind == "prisoners":
        return who.value != "one"
    return not who.name and names.is_plural(who.said.split(), request.ctx.rules.creatures[who.value].name)


equip = order(
    "equip",
    "снарядить",
    "снаряжаю, снаряди, вручить, вручаю, вручи, раздать, раздай, раздаю, экипировать",
    role=Role.LORD,
    timeless=True,
)(read_carriers)
