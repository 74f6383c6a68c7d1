"""Ordering a project: a stock one by its name, a forge step, or one in a Lord's own words."""

from dataclasses import replace

from bot.chat.message import Message, grid, message, shorten
from bot.orders.arguments import common, people
from bot.orders.order import Asking, Order, Request, order
from bot.orders.projects import drafting
from bot.orders.projects.finding import numbered
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.projects import menus
from bot.views.projects.forge import ARMOR, STEPS, forge_menu, forge_step, steps_menu
from bot.views.projects.wording import crafts_of, order_of, samples
from engine.campaign.command import Role
from engine.campaign.projects.proposing import SEAT_OF, Continue, Propose, Restore
from engine.campaign.projects.state import Draft
from engine.effects.effect import Craft
from engine.motivation import Seat

_LONGEST_NAME = 5
"""In words. A longer text is a description."""
_LONGEST_LABEL = 3
_NEAR = 0.65


def propose(request: Request, craft: Craft, text: str, seat: Seat | None = None) -> Reading:
    ctx = request.ctx
    lead = f"{order_of(craft)} {seat}:" if seat else craft
    if number := _shelved(request, craft, text):
        return Restore(number=number)
    if id := _sample_named(request, craft, text, lead):
        effect = samples(ctx)[id]
        if effect.kind != craft:
            raise Asking(menus.other_craft(ctx, id))
        return Propose(draft=Draft(effect=effect), seat=seat)
    if text.isalpha() or (text.endswith(":") and text.count(":") == 1):
        name = text.rstrip(":")
        return menus.description_prompt(
            ctx, name, f"{lead} {name}: {{}}", f"{lead} {drafting.AS_WRITTEN} {name}"
        )
    return Propose(draft=drafting.read_draft(ctx, drafting.blank(ctx, craft), text, lead), seat=seat)


def _shelved(request: Request, craft: Craft, text: str) -> int | None:
    """The name of a proposal that has just been withdrawn asks for it back."""
    ctx = request.ctx
    own = {
        str(plan.number): plan.draft.effect
        for plan in ctx.campaign.projects.shelved
        if plan.seat in ctx.seats and plan.draft.effect.kind == craft
    }
    said = words_in(text)
    named = () if any(map(numbers.is_number, said)) else names.lexicon_of(own).exactly(said)
    return int(named[-1]) if named else None


def _sample_named(request: Request, craft: Craft, text: str, lead: str) -> str | None:
    ctx, said = request.ctx, words_in(text)
    if len(said) > _LONGEST_NAME or ":" in text.rstrip(": ") or text.startswith(drafting.AS_WRITTEN):
        return None
    everything = names.lexicon_of(samples(ctx))
    if exact := everything.exactly(said):
        return next((id for id in exact if samples(ctx)[id].kind == craft), exact[0])
    if any(map(numbers.is_number, said)):
        return None
    stock = names.lexicon_of({id: each for id, each in ctx.rules.stock.items() if each.kind == craft})
    if id := stock.match(said).only:
        request.notes.append(ctx.say("read-as", text=text, name=ctx.title(samples(ctx)[id].name)))
        return id
    if near := everything.nearest(said, _NEAR):
        buttons = [menus.sample_button(ctx, id) for id in near]
        own = ctx.button("my-own-idea", f"{lead} {drafting.AS_WRITTEN} {text}")
        raise Asking(message(ctx.say("did-you-mean", text=shorten(text, 60)), rows=grid([*buttons, own], 1)))
    return None


def _craft(request: Request, craft: Craft) -> Reading:
    ctx, (seat, text) = request.ctx, people.leading_seat(request.arguments)
    if SEAT_OF[craft] not in ctx.seats:
        raise Asking(menus.not_your_craft(ctx, craft))
    if seat != SEAT_OF[craft]:
        text = request.arguments.strip()
    if not words_in(text):
        return _menu(ctx, craft)
    step = _forge_step(request, text) if craft == "forge" else None
    return step or _menu_item(request, craft, text) or propose(request, craft, text)


def _menu(ctx: ViewContext, craft: Craft) -> Message:
    return forge_menu(ctx) if craft == "forge" else menus.craft_menu(ctx, craft)


def _menu_item(request: Request, craft: Craft, text: str) -> Reading | None:
    """ "Примеры" is a button of the craft's menu, and no new project's name."""
    ctx, said = request.ctx, words_in(text)
    if len(said) > _LONGEST_LABEL or ":" in text or names.lexicon_of(samples(ctx)).exactly(said):
        return None
    labels = Lexicon({button.order: [button.label] for button in _menu(ctx, craft).buttons})
    for meant in labels.exactly(said):
        name, _, rest = meant.partition(" ")
        pressed = next(each for each in request.catalogue if each.name == name)
        return pressed.read(replace(request, order=pressed, arguments=rest))
    return None


def _forge_step(request: Request, text: str) -> Reading | None:
    """From the forge's buttons, or the name alone of a weapon or of armour."""
    ctx = request.ctx
    weapons = names.arms(ctx.rules)
    match text.split():
        case ["some", what] if what in (*weapons, ARMOR):
            return steps_menu(ctx, what)
        case ["some", what, step] if (what in weapons and step in STEPS) or what == ARMOR:
            return Propose(draft=Draft(effect=forge_step(ctx, what, step)))
    if set(words_in(text)) <= words("armor"):
        return steps_menu(ctx, ARMOR)
    named = names.lexicon_of(weapons).exactly(words_in(text))
    return steps_menu(ctx, named[0]) if named else None


def _craft_order(craft: Craft, russian: str, also: str) -> Order:
    declare = order(craft, russian, also, role=Role.LORD, own_words="all", opposite="cancel")
    return declare(lambda request: _craft(request, craft))


forge = _craft_order("forge", "ковать", "кую, куём, выковать, сковать, ковка, кузница, кузня, smithy")
doctrine = _craft_order("doctrine", "доктрина", "доктрины, doctrines")
ritual = _craft_order("ritual", "ритуал", "ритуалы, rituals")
enchant = _craft_order(
    "enchant", "зачаровать", "зачарую, зачаровываю, зачарование, заклинание, вивисекция, enchantment, spell"
)
invent = _craft_order("invent", "изобрести", "изобретаю, изобрету, изобретать, изобретение, invention")


@order("project", "проект", "предложить, предлагаю, propose", role=Role.LORD, own_words="all", timeless=True)
def project(request: Request) -> Reading:
    """Whichever craft is the speaker's. Buttons add `some` to look at a bundled project, or a craft's."""
    ctx, text = request.ctx, request.arguments
    match text.split():
        case ["some", id] if id in samples(ctx):
            return menus.sample_card(ctx, id)
        case ["some", kind, *_] if craft := next((it for it in (*SEAT_OF, "trait") if it == kind), None):
            page = common.page_of(replace(request, arguments=text.partition(kind)[2]))
            return menus.examples_menu(ctx, craft, page or 1)
    number, rest = numbered(text)
    if number and not rest:
        return Continue(number=number)
    crafts = crafts_of(ctx.seats)
    if named := names.lexicon_of(samples(ctx)).exactly(words_in(text)):
        crafts = [samples(ctx)[named[0]].kind]
    if crafts == ["trait"]:
        return menus.sample_card(ctx, named[0])
    return menus.crafts_menu(ctx, crafts, text) if crafts[1:] else _craft(request, crafts[0])
