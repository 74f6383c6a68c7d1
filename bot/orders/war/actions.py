"""The orders of a Lord in battle: /act for a round's action, /rounds for pauses, /rolls for the dice."""

from typing import Any

from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.war import wording
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, first, named_seat, one, values
from bot.parsing.text import words
from bot.views.projects.using import pick_menu
from bot.views.war import commanding as views
from bot.views.war.rolls import rolls_view
from engine.battle.outcome import SavedFighter
from engine.battle.setup.muster import Side
from engine.battle.state.fighter import Fighter
from engine.battle.tactics.orders import Aim, Choice
from engine.campaign.command import Role
from engine.campaign.state import Engagement
from engine.campaign.war import commanding, pauses
from engine.motivation import Seat
from engine.refusal import Refusal

_STEPS = ("forward", "back")
_AIMED = ("strike", "heal", "trait")
_AMOUNTS = ("number", "all")
_USES = ("attacks", "times", "rerolls")


@order("act", "действие", "действую, действовать, action", role=Role.LORD, guided=False)
def act(request: Request) -> Reading:
    """Buttons add `#round`, and `some` while a choice is still to come. Before a battle it is a plan."""
    return wording.offering_the_rest(request, _read, sibling="tactics")


def _read(request: Request) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    saved = ctx.campaign.battle
    able = [seat for seat in ctx.seats if commanding.may_fight(ctx.campaign, seat)]
    if saved is None and not able:
        raise Refusal("no-battle")
    found = wording.read_words(
        request,
        ("act", "conduct"),
        request.chosen,
        trait=names.lexicon_of(rules.effects),
        seat=names.seats(),
        species=names.creatures(rules),
        setting=names.settings(rules.in_force),
    )
    found = _with_targets(
        request,
        [it for it in wording.with_own_settings(request, found) if it.kind not in ("helper", "first")],
    )
    round, carries_on = require_pause(request, found), first(found, "carry_on") is not None
    if carries_on:
        common.only(request, found, "carry_on", "seat", "hash")
    if saved is None:
        seat = common.own_seat(request, named_seat(found), able.__contains__, request.arguments)
        if seat not in able:
            raise Refusal("no-battle") if seat in ctx.seats else Refusal("not-your-seat", seat=seat)
    elif carries_on:
        return pauses.Act(seat=named_seat(found), round=round)
    else:
        seat = seat_in_battle(request, saved, named_seat(found))
    if carries_on:
        return commanding.PlanOpening(seat=seat, choice=None)
    lord = views.in_person(ctx, seat)
    found = [mark for mark in found if mark.kind not in ("seat", "hash", "break")]
    if not found:
        return views.choice_menu(ctx, lord)
    choice = _choice(request, saved, lord, found)
    if request.choosing:
        ability = rules.effects.get(choice.ability or "")
        if choice.ability and ability and ability.picks and not (choice.target or choice.aim):
            return pick_menu(ctx, choice.ability, f"use {choice.ability} {choice.setting}")
        heals = choice.ability if choice.ability in wording.healing_abilities(request) else None
        patients = views.patient_menu(ctx, lord, heals) if heals and not choice.target else None
        if menu := patients or views.dice_menu(ctx, lord, request.chosen):
            return menu
    if saved is None:
        return commanding.PlanOpening(seat=seat, choice=choice)
    return pauses.Act(seat=seat, choice=choice, round=round)


def require_pause(request: Request, found: list[Scanned]) -> int | None:
    """The round that a button was made for, which must be the one just fought, or 0 before a battle."""
    saved, pause = request.ctx.campaign.battle, first(found, "hash")
    round = numbers.whole(pause) if pause else None
    if round not in (None, saved.snapshot.round if saved else 0):
        raise Refusal("pause-over" if round else "battle-begun")
    return round


def seat_in_battle(request: Request, saved: Engagement, named: Seat | None) -> Seat:
    seats = request.ctx.seats
    present = [seat for seat in seats if seat in pauses.present(saved)]
    if not present:
        raise Refusal("not-in-battle")
    awaited = [seat for seat in present if seat in saved.awaited] or present
    seat = common.own_seat(request, named, awaited.__contains__, request.arguments)
    if seat not in present:
        raise Refusal("lord_not_present") if seat in seats else Refusal("not-your-seat", seat=seat)
    return seat


def _with_targets(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Tells a Lord who is the target from the one who acts: "лечить Веру", "бить жреца"."""
    marks, healing = [], wording.healing_abilities(request)
    has_target = bool(values(found, "species", "aim", "me"))
    last_seat = next((mark for mark in reversed(found) if mark.kind == "seat"), None)
    for before, mark in zip([None, *found], found, strict=False):
        # A button's order ends with its Lord's id.
        is_id = mark is last_seat and mark.said == mark.value and bool(values(found, "hash"))
        after_verb = before is not None and before.kind in _AIMED and not (is_id or has_target)
        is_another = mark.value not in request.ctx.seats and not is_id
        if mark.kind == "seat" and (after_verb or is_another or wording.is_object_form(request, mark)):
            if not values(found, "heal") and set(values(found, "trait")).isdisjoint(healing):
                mark = wording.as_species(request, mark)
            mark = mark._replace(kind="ally") if mark.kind == "seat" else mark
        marks.append(mark)
    return marks


def _choice(request: Request, saved: Engagement | None, lord: Fighter, found: list[Scanned]) -> Choice:
    seat = Seat(lord.id)
    fields: dict[str, Any] = _take_dice(request, lord, found)
    if left := [
        it for it in found if it.kind not in (*_AIMED, "aim", "species", "ally", "me", "setting", "do")
    ]:
        raise wording.stop_at(request, left)
    setting, trait, do = one(found, "setting"), one(found, "trait"), one(found, "do")
    healing = wording.healing_abilities(request)
    if values(found, "heal"):
        own = [id for id in healing if id in request.ctx.campaign.lords[seat].picks]
        trait = trait or next(iter(own or healing), None)
    moves = setting in _STEPS and not trait
    targeted = bool(values(found, "aim", "species", "ally", "me"))
    if [bool(do), moves, bool(trait or targeted or values(found, "strike"))].count(True) > 1 or (
        trait in healing and values(found, "strike")
    ):
        raise Refusal("one-action")
    if trait:
        fields |= {"action": "ability", "ability": trait, "setting": setting or "on"}
    elif setting not in (None, "default", *_STEPS):
        raise wording.stop_at(request, found)
    else:
        fields["action"] = setting if moves else do or "attack"
    species, aim = one(found, "species"), one(found, "aim")
    if len(called := {mark.name for mark in found if mark.kind == "species"}) > 1:
        raise Refusal("one-action")
    name = next(iter(called), "")
    if ally := one(found, "ally") or (
        seat if values(found, "me") or "self" in values(found, "heal") else None
    ):
        if species or aim or (values(found, "me") and ally != seat):
            raise Refusal("one-action")
        if ally not in (pauses.present(saved) if saved else request.ctx.campaign.seated()):
            raise Refusal("lord_not_present")
        fields["target"] = str(ally)
    elif saved is None:
        if species and aim:
            raise Refusal("one-action")
        if species or aim not in (None, "any"):
            at = "kind" if species else "weakest" if aim == "wounded" else aim
            fields["aim"] = Aim.model_validate({"at": at, "kind": species, "name": name or None})
    elif name:
        fields["target"] = called_in(
            saved, name, side="dungeon" if trait in healing else None if trait else "enemy"
        )
    elif trait in healing and (species or aim):
        fields["target"] = _patient(saved, lord, species).id
    elif species or aim not in (None, "any"):
        fields["target"] = target_among(request, saved, species, aim, foes_only=not trait).id
    return Choice(**fields)


def _take_dice(request: Request, lord: Fighter, found: list[Scanned]) -> dict[str, int]:
    """Takes out how many dice go where. "2 на атаки" counts dice, and "бью 2 раза" attacks."""
    dice: dict[str, int | None] = {"attack_dice": 0, "reroll_dice": 0} if values(found, "no_dice") else {}
    counts_dice = bool(values(found, "cubes"))
    found[:] = [mark for mark in found if mark.kind not in ("no_dice", "cubes")]
    leads = next((it.kind in _AMOUNTS for it in found if it.kind in (*_AMOUNTS, *_USES)), True)
    while use := next((mark for mark in found if mark.kind in _USES), None):
        place = found.index(use)
        at = place - 1 if leads or use.kind == "times" else place + 1
        amount = found[at] if 0 <= at < len(found) and found[at].kind in _AMOUNTS and not use.value else None
        name = "reroll_dice" if use.kind == "rerolls" else "attack_dice"
        if name in dice or (amount is None and use.kind == "times" and not use.value):
            raise wording.stop_at(request, [use])
        if amount and amount.kind == "all":
            dice[name] = None
        else:
            number = numbers.whole(amount.value) if amount else int(use.value or 1)
            dice[name] = number - (use.kind == "times" and not counts_dice)
            if number < (use.kind == "times"):
                raise Refusal("count-not-positive")
        found[:] = [
            mark for index, mark in enumerate(found) if index != place and not (amount and index == at)
        ]
    left = max(0, lord.dice - sum(filter(None, dice.values())))
    most = {"attack_dice": lord.tier - 1, "reroll_dice": left}
    settled = {}
    for name, given in sorted(dice.items()):
        settled[name] = min(left, most[name]) if given is None else given
        left -= settled[name] if given is None else 0
    return settled


def called_in(saved: Engagement, name: str, side: Side | None) -> str:
    """The id of the one of this name, who must still stand on that side."""
    names = saved.snapshot.muster.names()
    for each in saved.snapshot.fighters:
        if names.get(each.id) == name and each.fate == "standing" and side in (None, each.side):
            return each.id
    raise Refusal("no-such-ally" if side == "dungeon" else "target_not_present")


def _patient(saved: Engagement, healer: Fighter, species: str | None) -> SavedFighter:
    """The worst hurt ally who fits, from the healer's own rank if possible, where healing does most."""
    allies = [
        each
        for each in saved.snapshot.fighters
        if each.fate == "standing" and each.side == "dungeon" and species in (None, each.species)
    ]
    if not allies:
        raise Refusal("no-such-ally")
    return min(allies, key=lambda it: (it.hp == it.max_hp, it.rank != healer.rank, it.hp - it.max_hp))


def target_among(
    request: Request, saved: Engagement, species: str | None, aim: str | None, *, foes_only: bool
) -> SavedFighter:
    """The target that an order means: of those who fit, the nearest and then the weakest, unless it says."""
    rules = request.ctx.rules
    fitting = [
        each
        for each in saved.snapshot.fighters
        if each.fate == "standing"
        and (each.side == "enemy" or (species and not foes_only))
        and species in (None, each.species)
        and (aim != "shooters" or rules.weapons[rules.creatures[each.species].weapon].reach == "shooting")
        and (aim != "healers" or "healer" in rules.tags_of(each.species))
    ]
    if not fitting:
        raise Refusal("target_not_present")
    far, strong = -1 if aim == "farthest" else 1, -1 if aim == "strongest" else 1
    return min(fitting, key=lambda each: (each.side != "enemy", far * each.rank, strong * each.hp))


@order(
    "rounds",
    "раунды",
    "передышки, пауза каждый, паузы каждый, пауза после каждого, pause every, pauses",
    role=Role.LORD,
    guided=False,
    prose=True,
)
def rounds(request: Request) -> Reading:
    found = wording.read_words(request, ("pauses",), request.arguments)
    common.only(request, found, "every", "usual", "not")
    kinds = [mark.kind for mark in found]
    if not kinds or {"usual"} < set(kinds) or kinds.count("not") > 1:
        return views.pauses_menu(request.ctx)
    return commanding.AskPauses(every_round=set(kinds) == {"every"})


@order("rolls", "броски", "лог, журнал боя, log", impact=Impact.LOOKS, slow=True)
def rolls(request: Request) -> Reading:
    """The transcript of the paused battle or the last one, or of a turn's nth."""
    said = numbers.in_digits(request.words("ход", "хода", "turn", *words("last_battle")))
    if len(said) > 2 or not all(map(numbers.is_number, said)):
        raise common.not_understood(request, said)
    turn, number = [*map(numbers.count, said), None, None][:2]
    campaign = request.ctx.campaign
    if not request.lookups.has_room_for_draft():
        raise Refusal("scribe-busy")
    if (closing := campaign.closing) and (saved := closing.battle):
        now = closing.fought + 1
        if turn in (None, campaign.turn) and number in (None, now):
            return rolls_view(request.ctx, campaign.turn, now, saved)
    return rolls_view(request.ctx, *request.lookups.battle(turn, number))
