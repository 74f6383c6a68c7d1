"""A Lord in person: picks, and going to battle."""

from dataclasses import replace
from typing import Any

from bot.orders import arguments, names, numbers, people
from bot.orders.lexicon import Lexicon
from bot.orders.order import Asking, Effect, Reading, Request, order
from bot.orders.projects.crafts import propose
from bot.orders.projects.drafting import AS_WRITTEN
from bot.orders.projects.finding import words_of
from bot.orders.scanning import Mark, first, scan, values
from bot.views.lords import picks_menu, stand_menu
from engine.campaign import mustering
from engine.campaign.lords import Fight, Pick
from engine.campaign.mounts import is_mount
from engine.campaign.state import Stand
from engine.campaign.table import Role
from engine.refusal import Refusal

_DESCRIPTION = 3
"""So many unknown words make a trait of a Lord's own, and fewer a slip."""


def _own_trait(request: Request, unread: list[str]) -> Reading:
    scene, (named, text) = request.scene, people.leading_seat(request.arguments)
    is_example = names.lexicon_of(scene.rules.examples).exactly(words_of(text))
    if len(unread) < _DESCRIPTION and not (is_example or ":" in text or text.startswith(AS_WRITTEN)):
        slip = arguments.not_understood(request, unread).question
        own = scene.button("as-own-trait", f"traits {named or ''}{':' * bool(named)} {AS_WRITTEN} {text}")
        raise Asking(slip.model_copy(update={"rows": (*slip.rows, (own,))}))
    lords, most = scene.campaign.lords, scene.rules.campaign.lord_picks
    seat = people.seat_for_prose(
        request, named, [it for it in scene.seats if len(lords[it].picks) < most], text
    )
    return propose(request, "trait", text, seat)


@order(
    "traits",
    "свойства",
    "свойство, черты, способности, trait, picks",
    role=Role.LORD,
    effect=Effect.ADDS,
    own_words="after colon",
)
def traits(request: Request) -> Reading:
    scene, rules = request.scene, request.scene.rules
    text, paging, page = request.arguments.partition("page ")
    lexicons: dict[str, Lexicon[Any]] = {
        "trait": names.lexicon_of(rules.traits),
        "seat": names.seats(),
        "kind": names.creatures(rules),
    }
    found = scan(text, ("picks", "kinds"), lexicons)
    if unread := values(found, "unread"):
        return _own_trait(request, unread)
    lords, most = scene.campaign.lords, rules.campaign.lord_picks
    rest = " ".join(mark.said for mark in found)
    seat = arguments.own_seat(
        request, arguments.named_seat(request, found), lambda s: len(lords[s].picks) < most, rest
    )
    found, reset = (
        [mark for mark in found if mark.kind not in ("seat", "reset")],
        first(found, "reset") is not None,
    )
    cut = next((place for place, mark in enumerate(found) if mark.kind == "drop"), len(found))
    picks, dropped = _picks(request, found[:cut]), _picks(request, found[cut + 1 :])
    if not picks and not dropped and not reset:
        return picks_menu(scene, seat, numbers.count(page.strip()) if paging else 1)
    kept = [] if reset or len(picks) >= most else _without(lords[seat].picks, dropped)
    return Pick(seat=seat, picks=(*kept, *picks))


def _without(picks: tuple[str, ...], dropped: list[str]) -> list[str]:
    kept = list(picks)
    for pick in dropped:
        same = [each for each in kept if each.partition(":")[0] == pick.partition(":")[0]]
        if not same:
            raise Refusal("pick-not-taken")
        kept.remove(same[0])
    return kept


def _picks(request: Request, found: list[Mark]) -> list[str]:
    """ "+4 хита" is two swaps, and the kinds after a trait that takes a subject are that subject."""
    rules = request.scene.rules
    worth = {mustering.HP: rules.campaign.pick_hp, mustering.ARMOR: rules.campaign.pick_armor}
    picks: list[str] = []
    for place, mark in enumerate(found):
        beside = [each for each in found[max(0, place - 1) : place + 2] if each.kind in ("number", "pick")]
        subject_open = (
            bool(picks) and picks[-1] not in worth and rules.traits[picks[-1].partition(":")[0]].subject
        )
        if mark.kind == "pick":
            amount = next(
                (numbers.count(each.value) for each in beside if each.kind == "number"), worth[mark.value]
            )
            if amount % worth[mark.value] or amount > worth[mark.value] * rules.campaign.lord_picks:
                raise Refusal("pick-amount", hp=worth[mustering.HP], armor=worth[mustering.ARMOR])
            picks += [mark.value] * (amount // worth[mark.value])
        elif (
            mark.kind == "kind" and subject_open and (":" not in picks[-1] or mark.value not in rules.traits)
        ):
            picks[-1] += ("," if ":" in picks[-1] else ":") + mark.value
        elif mark.kind in ("trait", "kind") and mark.value in rules.traits:
            picks.append(mark.value)
        elif mark.kind != "break" and not (mark.kind == "number" and len(beside) > 1):
            raise arguments.not_understood(request, [mark.said])
    return picks


def rank_in(found: list[Mark]) -> int | None:
    given = {mark.value for mark in found if mark.kind in ("number", "ordinal", "place")}
    if len(given) > 1:
        raise Refusal("one-of", text=", ".join(sorted(given)))
    return rank_number(given.pop()) if given else None


def rank_number(token: str) -> int:
    if token not in ("1", "2", "3", "4"):
        raise Refusal("no-such-rank", number=token)
    return int(token)


@order(
    "fight",
    "сражаться",
    "сражаюсь, сражусь, сразиться, драться, дерусь, биться, воевать, воюю, в бой, иду в бой, "
    "повоюю, подерусь, сражался, сражалась, battle, defend",
    role=Role.LORD,
    opposite="cancel",
)
def fight(request: Request) -> Reading:
    return _stand(request, keeps_task=False)


@order("weapon", "оружие", "вооружиться, снаряжение, arm", role=Role.LORD)
def weapon(request: Request) -> Reading:
    return _stand(request if request.words() else replace(request, arguments="some"), keeps_task=True)


def _stand(request: Request, *, keeps_task: bool) -> Reading:
    scene, rules = request.scene, request.scene.rules
    text = request.arguments.removeprefix("some")
    found = arguments.marks(
        request,
        ("fight", "ranks"),
        text,
        weapon=names.lexicon_of({key: each for key, each in rules.weapons.items() if not each.natural}),
        seat=names.seats(),
        species=names.creatures(rules),
    )
    lords = scene.campaign.lords
    seat = arguments.own_seat(
        request,
        arguments.named_seat(request, found),
        lambda s: bool(lords[s].task) == keeps_task,
        request.arguments,
    )
    if text != request.arguments:
        return stand_menu(scene, seat)
    found = _without_foes(request, found)
    before, mount = mustering.stand_of(lords[seat], rules), arguments.one(request, found, "species")
    if mount and not is_mount(rules, mount):
        raise Refusal("not-a-mount", species=mount)
    has_mount = any(each.species == before.rides for each in scene.campaign.army)
    stand = Stand(
        weapon=arguments.one(request, found, "weapon") or before.weapon,
        rank=rank_in(found) or before.rank,
        rides=mount or (before.rides if has_mount and first(found, "afoot") is None else None),
    )
    return Fight(seat=seat, stand=stand, keeps_task=keeps_task)


def _without_foes(request: Request, found: list[Mark]) -> list[Mark]:
    """In "сражаться с ополченцами" the species is the enemy, and no mount."""
    scene = request.scene
    raiders = {band.species for wave in scene.known_raid() for band in wave.bands}
    ours = {each.species for each in scene.campaign.army}
    return [
        mark
        for before, mark in zip([None, *found], found, strict=False)
        if mark.kind != "species"
        or (before and before.kind == "ride")
        or mark.value in ours
        or (mark.value not in raiders and scene.rules.creatures[mark.value].role == "minion")
    ]
