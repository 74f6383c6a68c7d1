"""What becomes of prisoners."""

from bot.orders import arguments, creatures
from bot.orders.order import Impact, Reading, Request, order
from bot.orders.scanning import scan
from bot.orders.text import words
from bot.views.prisoners import prisoners_menu, prisoners_view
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
    verb = next(iter(verbs.values()))
    rest = [word for word in request.words(*verbs) if word not in ("пленных", "пленного")]
    if not rest or rest == ["some"]:
        return prisoners_menu(scene, verb)
    if set(rest) <= words("all"):
        counts = held
    else:
        found = creatures.listed(request, " ".join(rest), prefer=held.__contains__)
        counts = creatures.counted_among(request, found, held, "how-many-prisoners", f"{verb} {{}}")
    return Release(creatures=counts) if verb == "release" else Enlist(creatures=counts)
