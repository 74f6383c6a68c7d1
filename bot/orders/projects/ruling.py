"""The effects in force: looking at them, and the master's word on them."""

from bot.orders import arguments, names, numbers
from bot.orders.order import Impact, Reading, Request, order
from bot.orders.projects.finding import in_the_works, named_effect, too_soon
from bot.orders.scanning import first, one
from bot.orders.text import words_in
from bot.views.projects import force as views
from bot.views.projects import notes
from bot.views.projects.marks import awaited_events, events_menu, object_prompt
from engine.campaign.projects.deciding import Adjust, Retire
from engine.campaign.projects.force import EffectChanged
from engine.campaign.projects.marks import DESECRATION, Mark
from engine.campaign.projects.using import NameCult
from engine.campaign.table import Role
from engine.motivation import Seat
from engine.refusal import Refusal

_QUOTES = ' «»"“”'


def _in_force(request: Request, text: str) -> tuple[str, str]:
    id, rest = named_effect(request.scene.rules.in_force, text)
    if id is None and (coming := named_effect(in_the_works(request.scene), text)[0]):
        raise too_soon(request.scene, coming)
    if id is None:
        raise Refusal("no-such-effect", text=text)
    return id, rest


@order(
    "effects", "эффекты", "проекты, что действует, склад, projects, in force", impact=Impact.LOOKS, prose=True
)
def effects(request: Request) -> Reading:
    scene, text = request.scene, request.arguments.removesuffix(" versions")
    if page := arguments.page_of(request):
        return views.effects_view(scene, page)
    id, _ = _in_force(request, text)
    if text == request.arguments:
        return views.effect_card(scene, id)
    return views.versions_view(
        scene, id, [each for each in request.archive.history(EffectChanged) if each.id == id]
    )


@order(
    "retire",
    "упразднить",
    "упраздняю, отменить эффект",
    role=Role.MASTER,
    timeless=True,
    own_words="after colon",
)
def retire(request: Request) -> Reading:
    """Buttons add `some`, to be asked first."""
    scene, (text, page) = request.scene, arguments.without_page(request.chosen)
    if not text:
        if not scene.rules.in_force:
            return views.effects_view(scene, 1)
        return views.which_effect(scene, "retire some", list(scene.rules.in_force), page)
    id, reason = _in_force(request, request.chosen)
    return views.retire_prompt(scene, id) if request.choosing else Retire(id=id, reason=reason)


@order("cult", "культ", "назвать культ", role=Role.LORD, timeless=True, prose=True, listed=False)
def cult(request: Request) -> Reading:
    scene, name = request.scene, request.arguments.strip(_QUOTES)
    if Seat.CLERIC not in scene.seats:
        raise Refusal("not-your-seat", seat=Seat.CLERIC)
    return NameCult(name=name) if name else views.cult_prompt(scene)


@order(
    "mark",
    "отметить",
    "отмечаю, осквернение, осквернить, desecration, desecrate",
    role=Role.MASTER,
    impact=Impact.ADDS,
    prose=True,
)
def mark(request: Request) -> Reading:
    """An event that it does not name is a desecration. Buttons add `some`, to be asked what it befell."""
    scene, text = request.scene, request.chosen
    cues = awaited_events(scene)
    if not text:
        return events_menu(scene, cues)
    known = names.lexicon_of(cues)
    cue, parts = DESECRATION, text.split()
    for length in range(min(known.longest, len(parts)), 0, -1):
        if found := known.exactly(words_in(" ".join(parts[:length]))):
            cue, text = found[0], " ".join(parts[length:])
            break
    if request.choosing:
        return object_prompt(scene, cue)
    return Mark(cue=cue, object=text.strip(_QUOTES + ":—"))


@order("adjust", "поправка", "модификатор, modifier", role=Role.MASTER, impact=Impact.ADDS, listed=False)
def adjust(request: Request) -> Reading:
    scene = request.scene
    if request.arguments in ("", "some 1", "some -1"):
        sign = -1 if request.arguments.endswith("-1") else 1
        return notes.adjust_menu(scene, notes.coming_notes(scene), sign)
    found = arguments.marks(
        request, ["adjust", "kinds"], seat=names.seats(), species=names.creatures(scene.rules)
    )
    stat, amount = one(found, "stat"), one(found, "number")
    whom = [mark for mark in found if mark.kind in ("side", "seat", "species", "kind")]
    if stat is None or amount is None or whom[1:]:
        raise request.misused("adjust-unclear")
    arguments.only(request, found, "stat", "number", "side", "seat", "species", "kind")
    holder: object = first(found, "side") or "army"
    if whom and whom[0].kind != "side":
        if whom[0].kind == "species" and scene.rules.creatures[whom[0].value].role == "enemy":
            raise Refusal("adjust-one-enemy")
        holder = {"lord" if whom[0].kind == "seat" else "species": whom[0].value}
    return Adjust.model_validate({"holder": holder, "stat": stat, "amount": numbers.whole(amount)})
