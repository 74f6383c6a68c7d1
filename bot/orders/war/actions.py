"""Orders in and after a battle."""

from typing import Any

from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.war.tactics import with_own_settings
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, first, named_seat, one, values
from bot.views.war.reports import choice_menu, dice_menu, rolls_view
from engine.battle.orders import Choice
from engine.battle.outcome import SavedFighter
from engine.campaign.command import Role
from engine.campaign.state import Engagement
from engine.campaign.war import battles
from engine.refusal import Refusal

_STEPS = ("forward", "back")


@order("act", "действие", "действую, действовать, action", role=Role.LORD, guided=False)
def act(request: Request) -> Reading:
    """Buttons add `#round`, and `some` while the choice of dice is still to come."""
    ctx, rules = request.ctx, request.ctx.rules
    saved = ctx.campaign.battle
    if saved is None:
        raise Refusal("no-battle")
    found = common.marks(
        request,
        ("act", "conduct"),
        request.chosen,
        trait=names.lexicon_of(rules.effects),
        seat=names.seats(),
        species=names.creatures(rules),
        setting=names.settings(rules.in_force),
    )
    found = with_own_settings(request, found)
    pause = first(found, "hash")
    round = numbers.count(pause) if pause else None
    if round not in (None, saved.snapshot.round):
        raise Refusal("pause-over")
    if first(found, "carry_on") is not None:
        return battles.Act(seat=named_seat(found), round=round)
    present = [seat for seat in ctx.seats if seat in battles.present(saved)]
    if not present:
        raise Refusal("not-in-battle")
    awaited = [seat for seat in present if seat in saved.awaited] or present
    seat = common.own_seat(request, named_seat(found), awaited.__contains__, request.arguments)
    found = [mark for mark in found if mark.kind not in ("seat", "hash", "break")]
    if not found:
        return choice_menu(ctx, saved, seat)
    choice = _choice(request, saved, found)
    if request.choosing and (menu := dice_menu(ctx, saved, seat, request.chosen)):
        return menu
    return battles.Act(seat=seat, choice=choice, round=round)


def _choice(request: Request, saved: Engagement, found: list[Scanned]) -> Choice:
    fields: dict[str, Any] = _take_dice(found)
    common.only(request, found, "strike", "aim", "species", "trait", "setting", "do")
    setting, trait = one(found, "setting"), one(found, "trait")
    if trait:
        fields |= {"action": "ability", "ability": trait, "setting": setting or "on"}
    elif setting in _STEPS:
        fields["action"] = setting
    elif setting not in (None, "default"):
        raise common.not_understood(request, [mark.said for mark in found])
    else:
        fields["action"] = one(found, "do") or "attack"
    species, aim = one(found, "species"), one(found, "aim")
    if species or aim not in (None, "any"):
        fields["target"] = target_among(request, saved, species, aim, foes_only=not trait).id
    return Choice(**fields)


def _take_dice(found: list[Scanned]) -> dict[str, int]:
    dice = {"attack_dice": 0, "reroll_dice": 0} if values(found, "no_dice") else {}
    for place in range(len(found) - 1, 0, -1):
        if (
            place < len(found)
            and found[place - 1].kind == "number"
            and found[place].kind in ("attacks", "strike", "rerolls")
        ):
            kind, amount = found[place].kind, numbers.whole(found[place - 1].value)
            dice["reroll_dice" if kind == "rerolls" else "attack_dice"] = max(0, amount)
            del found[place - 1 : place + 1]
    found[:] = [mark for mark in found if mark.kind != "no_dice"]
    return dice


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
    """The rolls of the last battle, or of a turn's nth."""
    said = numbers.in_digits(request.words("ход", "хода", "бой", "боя", "turn", "battle"))
    if len(said) > 2 or not all(map(numbers.is_number, said)):
        raise common.not_understood(request, said)
    turn, number = [*map(numbers.count, said), None, None][:2]
    turn = turn or request.lookups.last_turn_with(battles.BattleFought)
    fought = request.lookups.events(turn, battles.BattleFought) if turn else []
    if not (fought := [battle for battle in fought if number in (None, battle.number)]):
        raise Refusal("no-such-battle")
    return rolls_view(request.ctx, fought[-1])
