"""What becomes of prisoners."""

from dataclasses import replace

from bot.orders import arguments, creatures, names
from bot.orders.creature_list import read_creatures
from bot.orders.order import Asking, Impact, Reading, Request, order
from bot.orders.scanning import scan
from bot.orders.text import words
from bot.views.message import message
from bot.views.prisoners import prisoners_menu, prisoners_view
from engine.campaign import hiring
from engine.campaign.prisoners import Enlist, Release
from engine.campaign.state import tally
from engine.campaign.table import Role


@order(
    "prisoners",
    "пленные",
    "пленники, плен, темница, captives",
    role=Role.LORD,
    impact=Impact.ADDS,
    prose=True,
)
def prisoners(request: Request) -> Reading:
    scene, said = request.scene, request.words()
    held = tally(scene.campaign.prisoners)
    if not said or not held:
        return prisoners_view(scene)
    verbs = {
        word: mark.kind
        for word in said
        for mark in scan(word, ["prisoners"], {})
        if mark.kind in ("release", "enlist")
    }
    if len(set(verbs.values())) != 1 or words("negation", "or") & set(said):
        raise arguments.not_understood(request, said)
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
    scene, said = request.scene, request.words()
    species = names.creatures(scene.rules)
    named = {key for word in said for key in species.exactly([word])}
    if named & set(tally(scene.campaign.army)) and named.isdisjoint(tally(scene.campaign.prisoners)):
        button = scene.button("dismiss", f"dismiss {request.arguments}")
        raise Asking(message(scene.say("not-a-prisoner"), rows=[[button]]))
    return _dealt_with(request, "release", said) if scene.campaign.prisoners else prisoners_view(scene)


def enlisting(request: Request) -> Reading | None:
    """What an order to hire comes to when it is for prisoners, by that word or by a species not for hire."""
    scene, said = request.scene, request.words()
    if set(said) & words("captives"):
        return _dealt_with(request, "enlist", said) if scene.campaign.prisoners else prisoners_view(scene)
    only_held = set(tally(scene.campaign.prisoners)) - set(hiring.for_hire(scene.campaign, scene.rules))
    if not only_held:
        return None
    items = read_creatures(request.arguments, scene.rules).items
    held = [item for item in items if item.readings and set(item.readings) <= only_held]
    if held and (others := [item for item in items if item not in held]):
        if any(len(item.readings) != 1 for item in items):
            return None
        hire, enlist = (", ".join(map(str, each)) for each in (others, held))
        raise arguments.all_at_once(request, [f"hire {hire}", f"hire {enlist}"])
    return _dealt_with(request, "enlist", said) if held else None


def _dealt_with(request: Request, verb: str, said: list[str]) -> Reading:
    held = tally(request.scene.campaign.prisoners)
    request = replace(request, order=prisoners)
    rest = [word for word in said if word not in words("captives")]
    if not rest or rest == ["some"]:
        return prisoners_menu(request.scene, verb)
    if set(rest) <= words("all"):
        counts = held
    else:
        found = creatures.listed(request, " ".join(rest), prefer=held.__contains__, within=f"{verb} {{}}")
        counts = creatures.counted_among(request, found, held, "how-many-prisoners", f"{verb} {{}}")
    return Release(creatures=counts) if verb == "release" else Enlist(creatures=counts)
