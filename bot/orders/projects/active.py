"""The effects in force: looking at them, and the master's word on them."""

from bot.orders.arguments import common
from bot.orders.arguments.projects import in_the_works, too_soon
from bot.orders.order import Impact, Request, order
from bot.orders.projects.finding import named_effect
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.scanner import first, one
from bot.parsing.text import words_in
from bot.views.projects import active as views
from bot.views.projects import notes
from bot.views.projects.marks import awaited_events, events_menu, object_prompt
from engine.campaign.command import Role
from engine.campaign.projects.deciding import Adjust, Retire
from engine.campaign.projects.lifecycle import EffectChanged
from engine.campaign.projects.marks import DESECRATION, Mark
from engine.campaign.projects.using import NameCult
from engine.motivation import Seat
from engine.refusal import Refusal

_QUOTES = ' «»"“”'


def _in_force(request: Request, text: str) -> tuple[str, str]:
    id, rest = named_effect(request.ctx.rules.in_force, text)
    if id is None and (coming := named_effect(in_the_works(request.ctx), text)[0]):
        raise too_soon(request.ctx, coming)
    if id is None:
        raise Refusal("no-such-effect", text=text)
    return id, rest


@order(
    "effects", "эффекты", "проекты, что действует, склад, projects, in force", impact=Impact.LOOKS, prose=True
)
def effects(request: Request) -> Reading:
    ctx, text = request.ctx, request.arguments.removesuffix(" versions")
    if page := common.page_of(request):
        return views.effects_view(ctx, page)
    id, _ = _in_force(request, text)
    if text == request.arguments:
        return views.effect_card(ctx, id)
    return views.versions_view(
        ctx, id, [each for each in request.lookups.history(EffectChanged) if each.id == id]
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
    ctx, (text, page) = request.ctx, common.without_page(request.chosen)
    if not text:
        if not ctx.rules.in_force:
            return views.effects_view(ctx, 1)
        return views.which_effect(ctx, "retire some", list(ctx.rules.in_force), page)
    id, reason = _in_force(request, request.chosen)
    return views.retire_prompt(ctx, id) if request.choosing else Retire(id=id, reason=reason)


@order("cult", "культ", "назвать культ", role=Role.LORD, timeless=True, prose=True, listed=False)
def cult(request: Request) -> Reading:
    ctx, name = request.ctx, request.arguments.strip(_QUOTES)
    if Seat.CLERIC not in ctx.seats:
        raise Refusal("not-your-seat", seat=Seat.CLERIC)
    return NameCult(name=name) if name else views.cult_prompt(ctx)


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
    ctx, text = request.ctx, request.chosen
    cues = awaited_events(ctx)
    if not text:
        return events_menu(ctx, cues)
    known = names.lexicon_of(cues)
    cue, parts = DESECRATION, text.split()
    for length in range(min(known.longest, len(parts)), 0, -1):
        if found := known.exactly(words_in(" ".join(parts[:length]))):
            cue, text = found[0], " ".join(parts[length:])
            break
    if request.choosing:
        return object_prompt(ctx, cue)
    return Mark(cue=cue, object=text.strip(_QUOTES + ":—"))


@order("adjust", "поправка", "модификатор, modifier", role=Role.MASTER, impact=Impact.ADDS, listed=False)
def adjust(request: Request) -> Reading:
    ctx = request.ctx
    if request.arguments in ("", "some 1", "some -1"):
        sign = -1 if request.arguments.endswith("-1") else 1
        return notes.adjust_menu(ctx, notes.coming_notes(ctx), sign)
    found = common.marks(request, ["adjust", "kinds"], seat=names.seats(), species=names.creatures(ctx.rules))
    stat, amount = one(found, "stat"), one(found, "number")
    whom = [mark for mark in found if mark.kind in ("side", "seat", "species", "kind")]
    if stat is None or amount is None or whom[1:]:
        raise request.misused("adjust-unclear")
    common.only(request, found, "stat", "number", "side", "seat", "species", "kind")
    holder: object = first(found, "side") or "army"
    if whom and whom[0].kind != "side":
        if whom[0].kind == "species" and ctx.rules.creatures[whom[0].value].role == "enemy":
            raise Refusal("adjust-one-enemy")
        holder = {"lord" if whom[0].kind == "seat" else "species": whom[0].value}
    return Adjust.model_validate({"holder": holder, "stat": stat, "amount": numbers.whole(amount)})
