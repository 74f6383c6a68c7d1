"""The orders about effects in force: `effects`, `retire`, `cult`, `mark`, `adjust` and `ruled`."""

from dataclasses import replace

from bot.orders.arguments import common
from bot.orders.arguments.projects import in_the_works, too_soon
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.projects.adjusting import read_adjustment, read_mark
from bot.orders.projects.finding import named_effect, reference_to
from bot.orders.readings import Reading
from bot.parsing.projects.reference import Reference
from bot.parsing.projects.wording import is_aside, name_in, trimmed
from bot.parsing.text import words, words_in
from bot.views.projects import active as views
from engine.campaign.command import Role
from engine.campaign.projects.deciding import Retire
from engine.campaign.projects.lifecycle import EffectChanged
from engine.campaign.projects.notes import RuleOnNotes
from engine.campaign.projects.using import NameCult
from engine.motivation import Seat
from engine.refusal import Refusal


def _in_force(request: Request, text: str) -> tuple[str | None, str]:
    """The effect that the text names, and the words after it. None if it has only small words."""
    ctx, in_force = request.ctx, request.ctx.rules.in_force
    id, rest = named_effect(in_force, text)
    if id:
        return id, f": {rest}" if rest else ""
    known = ctx.rules.stock | in_the_works(ctx) | in_force
    exact = named_effect(in_the_works(ctx), text)[0]
    said = Reference("", (exact,)) if exact else reference_to(request, known, text)
    if said.craft and not said.ids:
        ids = [id for id, effect in in_force.items() if effect.kind == said.craft]
        current = ctx.campaign.projects.doctrine
        said = replace(said, ids=(current,) if current in ids and current else tuple(ids))
    if len(ids := [id for id in said.ids if id in in_force]) > 1:
        raise Asking(views.which_effect(ctx, "retire some" if request.order is retire else "effects", ids))
    if ids and not said.number:
        return ids[0], said.rest
    if coming := next((id for id in said.ids if id in in_the_works(ctx)), None):
        raise too_soon(ctx, coming)
    if said.ids and not words_in(said.rest):
        raise Refusal("not-in-force", effect=said.ids[0])
    if said.number or said.craft or not is_aside(said.rest):
        raise Refusal("no-such-effect", text=text)
    return None, said.rest


@order(
    "effects", "эффекты", "проекты, что действует, склад, projects, in force", impact=Impact.LOOKS, prose=True
)
def effects(request: Request) -> Reading:
    ctx, text = request.ctx, request.arguments.removesuffix(" versions")
    if page := common.page_of(request):
        return views.effects_view(ctx, page)
    id, _ = _in_force(request, text)
    if id is None:
        return views.effects_view(ctx, 1)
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
    id, rest = _in_force(request, request.chosen) if text else (None, "")
    if id is None:
        if not ctx.rules.in_force:
            return views.effects_view(ctx, 1)
        return views.which_effect(ctx, "retire some", list(ctx.rules.in_force), page)
    # Words that are not set off as a reason may name a second effect, or a later time.
    also = reference_to(request, ctx.rules.in_force, rest).ids
    if request.choosing or not (rest.startswith(":") or (is_aside(rest) and not also)):
        return views.retire_prompt(ctx, id)
    return Retire(id=id, reason=trimmed(rest))


@order(
    "cult",
    "культ",
    "назвать культ, назовём культ, назову культ, называю культ",
    role=Role.LORD,
    timeless=True,
    prose=True,
)
def cult(request: Request) -> Reading:
    ctx, name = request.ctx, name_in(request.arguments)
    if Seat.CLERIC not in ctx.seats:
        raise Refusal("not-your-seat", seat=Seat.CLERIC)
    # A name such as «Кто Не Спрятался» has its capital.
    is_question = name.partition(" ")[0] in words("inquiring", "wondering")
    return NameCult(name=name) if name and not is_question else views.cult_prompt(ctx)


@order("ruled", "учтено", "учёл, учла", role=Role.MASTER, impact=Impact.ADDS, own_words="after colon")
def ruled(request: Request) -> Reading:
    """With no name it is of every note that waits."""
    ctx, text = request.ctx, request.arguments
    if not text:
        return RuleOnNotes()
    id, comment = named_effect(ctx.rules.in_force | in_the_works(ctx), text)
    if id is None:
        raise Refusal("no-such-effect", text=text.partition(":")[0].strip())
    return RuleOnNotes(effect=id, comment=comment.strip())


mark = order(
    "mark",
    "отметить",
    "отмечаю, осквернение, осквернить, desecration, desecrate",
    role=Role.MASTER,
    impact=Impact.ADDS,
    prose=True,
)(read_mark)
adjust = order("adjust", "поправка", "модификатор, modifier", role=Role.MASTER, impact=Impact.ADDS)(
    read_adjustment
)
