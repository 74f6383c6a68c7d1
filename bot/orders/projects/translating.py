"""The order that has a proposal's words translated into a rule."""

from bot.orders.order import Request, order
from bot.orders.projects.edit_target import edit_target
from bot.orders.readings import Reading, Translate
from engine.campaign.projects import plans
from engine.refusal import Refusal


@order("translate", "перевести", "переведи", timeless=True, guided=False)
def translate(request: Request) -> Reading:
    editor, _ = edit_target(request)
    if editor.origin != "proposal":
        raise request.misused("which-proposal")
    number = int(editor.id)
    if plans.proposal(request.ctx.campaign, number).status == "approved":
        raise Refusal("translate-approved", number=number)
    if not editor.draft.words:
        raise Refusal("translate-no-words", number=number)
    return Translate(number)
