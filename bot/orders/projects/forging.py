"""Reads a plain forge step, from the forge's buttons or from a sentence."""

from bot.chat.message import capital
from bot.orders.arguments.named import named_seats
from bot.orders.order import Request
from bot.orders.projects import drafting
from bot.orders.projects.finding import players
from bot.orders.readings import Reading
from bot.parsing import names
from bot.parsing.keyword_form import looks_like_keywords
from bot.parsing.projects.forge_step import ANY_WEAPON, read_forge_step
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.prose import read_proposal
from bot.parsing.text import words_in
from bot.views.projects.forge import forge_menu, named_step, steps_menu
from bot.views.projects.wording import samples
from engine.campaign.projects.crafts.forge import ARMOR, steps_for
from engine.campaign.projects.limits import is_plain_step
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import Draft
from engine.motivation import Seat


def forge_step(request: Request, text: str) -> Reading | None:
    """Reads a plain forge step. None for whatever is to be read as any other project is."""
    ctx, limits = request.ctx, request.ctx.rules.projects
    match text.split():
        case ["some", what] if what in (*names.arms(ctx.rules), ARMOR):
            return steps_menu(ctx, what)
        case ["some", what, key] if what in (*names.arms(ctx.rules), ARMOR) and key in steps_for(what):
            return Propose(draft=Draft(effect=named_step(ctx, what, steps_for(what)[key])))
    if text.startswith(AS_WRITTEN) or len(text) > limits.longest_text or looks_like_keywords(text):
        return None
    if not (step := read_forge_step(text, ctx.rules)) or names.lexicon_of(samples(ctx)).exactly(
        words_in(text)
    ):
        return None
    # "Делаю Вере меч" is for one Lord, which no plain step is.
    lords = (players(request), named_seats(request.ctx))
    if {seat for word in words_in(step.title) for it in lords for seat in it.exactly([word])} - {
        Seat.FIGHTER
    }:
        return None
    # Prose knows conditions. But it takes all before a colon for a name, and may miss the weapon there.
    prose = read_proposal(text, "forge", ctx.rules, ctx.say.language)
    may_say_more = step.has_story or step.what == ANY_WEAPON or (step.title and ":" not in text)
    if prose.effect and not prose.unread and (is_plain_step(prose.effect) or may_say_more):
        return None
    if step.what == ANY_WEAPON:
        return forge_menu(ctx)
    if step.gains is None:
        return steps_menu(ctx, step.what)
    effect = named_step(ctx, step.what, step.gains)
    is_named = 0 < len(step.title) <= limits.longest_name
    if is_named:
        effect = drafting.named(ctx, effect, capital(step.title))
    if step.has_story or (step.title and not is_named):
        request.notes.append(ctx.say("forge-story"))
    return Propose(draft=Draft(effect=effect, words=text))
