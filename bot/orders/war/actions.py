"""The /act order for a Lord's action in a battle's pause, and /rolls for a battle's transcript."""

from typing import Any

from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.war import wording
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, first, named_seat, one, values
from bot.views.war.reports import choice_menu, dice_menu, transcript_view
from engine.battle.orders import Choice
from engine.battle.outcome import SavedFighter
from engine.campaign.command import Role
from engine.campaign.state import Engagement
from engine.campaign.war import battles
from engine.motivation import Seat
from engine.refusal import Refusal

_STEPS = ("forward", "back")
_AIMED = ("strike", "heal", "trait")
_AMOUNTS = ("number", "all")
_USES = ("attacks", "times", "rerolls")


@order("act", "действие", "действую, действовать, action", role=Role.LORD, guided=False)
def act(request: Request) -> Reading:
    """Buttons add `#round`, and `some` while the choice of dice is still to come."""
    return wording.offering_the_rest(request, _read, sibling="tactics")


def _read(request: Request) -> Reading:
    ctx, rules = request.ctx, request.ctx.rules
    saved = ctx.campaign.battle
    if saved is None:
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
    pause = first(found, "hash")
    round = numbers.count(pause) if pause else None
    if round not in (None, saved.snapshot.round):
        raise Refusal("pause-over")
    if first(found, "carry_on") is not None:
        common.only(request, found, "carry_on", "seat", "hash")
        return battles.Act(seat=named_seat(found), round=round)
    present = [seat for seat in ctx.seats if seat in battles.present(saved)]
    if not present:
        raise Refusal("not-in-battle")
    awaited = [seat for seat in present if seat in saved.awaited] or present
    seat = common.own_seat(request, named_seat(found), awaited.__contains__, request.arguments)
    if seat not in present:
        raise Refusal("lord_not_present") if seat in ctx.seats else Refusal("not-your-seat", seat=seat)
    found = [mark for mark in found if mark.kind not in ("seat", "hash", "break")]
    if not found:
        return choice_menu(ctx, saved, seat)
    choice = _choice(request, saved, seat, found)
    if request.choosing and (menu := dice_menu(ctx, saved, seat, request.chosen)):
        return menu
    return battles.Act(seat=seat, choice=choice, round=round)


def _with_targets(request: Request, found: list[Scanned]) -> list[Scanned]:
    """Tells a Lord who is the target from the one who acts: "лечить Веру", "бить жреца"."""
    marks, healing = [], wording.healing_abilities(request)
    has_target = bool(values(found, "species", "aim", "me"))
    for before, mark in zip([None, *found], found, strict=False):
        # A button's order ends with its Lord's id.
        is_id = mark.said == mark.value and bool(values(found, "hash"))
        after_verb = before is not None and before.kind in _AIMED and not (is_id or has_target)
        is_another = mark.value not in request.ctx.seats and not is_id
        if mark.kind == "seat" and (after_verb or is_another or wording.is_object_form(request, mark)):
            if not values(found, "heal") and set(values(found, "trait")).isdisjoint(healing):
                mark = wording.as_species(request, mark)
            mark = mark._replace(kind="ally") if mark.kind == "seat" else mark
        marks.append(mark)
    return marks


def _choice(request: Request, saved: Engagement, seat: Seat, found: list[Scanned]) -> Choice:
    lord = next(each for each in saved.snapshot.fighters if each.id == seat)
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
    if ally := one(found, "ally") or (
        seat if values(found, "me") or "self" in values(found, "heal") else None
    ):
        if species or aim or (values(found, "me") and ally != seat):
            raise Refusal("one-action")
        if ally not in battles.present(saved):
            raise Refusal("lord_not_present")
        fields["target"] = str(ally)
    elif trait in healing and (species or aim):
        fields["target"] = _patient(saved, lord, species).id
    elif species or aim not in (None, "any"):
        fields["target"] = target_among(request, saved, species, aim, foes_only=not trait).id
    return Choice(**fields)


def _take_dice(request: Request, lord: SavedFighter, found: list[Scanned]) -> dict[str, int]:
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
    most = {"attack_dice": request.ctx.rules.creatures[lord.species].tier - 1, "reroll_dice": left}
    settled = {}
    for name, given in sorted(dice.items()):
        settled[name] = min(left, most[name]) if given is None else given
        left -= settled[name] if given is None else 0
    return settled


def _patient(saved: Engagement, healer: SavedFighter, species: str | None) -> SavedFighter:
    """The worst hurt ally who fits, from the healer's own rank if possible, where healing does most."""
    allies = [
        each
        for each in saved.snapshot.fighters
        if each.fate == "standing" and each.side == healer.side and species in (None, each.species)
    ]
    if not allies:
        raise Refusal("no-such-ally")
    return min(allies, key=lambda it: (it.hp == it.max_hp, it.rank != healer.rank, it.hp - it.max_hp))


def target_among(
    request: Request, saved: Engagement, species: str | None, aim: str | None, *, foes_only: bool
) -> SavedFighter:
    """Of those who fit, the nearest and then the weakest, unless the order says otherwise."""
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


@order("rolls", "броски", "лог, журнал боя, log", impact=Impact.LOOKS)
def rolls(request: Request) -> Reading:
    """The transcript of the last battle, or of a turn's nth."""
    said = numbers.in_digits(request.words("ход", "хода", "бой", "боя", "turn", "battle"))
    if len(said) > 2 or not all(map(numbers.is_number, said)):
        raise common.not_understood(request, said)
    turn, number = [*map(numbers.count, said), None, None][:2]
    turn = turn or request.lookups.last_turn_with(battles.BattleFought)
    fought = request.lookups.events(turn, battles.BattleFought) if turn else []
    if not (fought := [battle for battle in fought if number in (None, battle.number)]):
        raise Refusal("no-such-battle")
    return transcript_view(request.ctx, fought[-1])
