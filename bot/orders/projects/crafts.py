"""The orders that start a project: a stock one by its name, a forge step, or one in a Lord's own words."""

from dataclasses import replace

from bot.chat.message import Message
from bot.orders.arguments import common, people
from bot.orders.order import Asking, Order, Request, order
from bot.orders.projects import drafting
from bot.orders.projects.choosing import chosen_sample, names_nothing, sample_in_sentence
from bot.orders.projects.finding import numbered
from bot.orders.projects.forging import forge_step
from bot.orders.projects.mending.mender import with_mends
from bot.orders.projects.reading import read_draft
from bot.orders.readings import Reading
from bot.parsing import names, numbers
from bot.parsing.lexicon import Lexicon
from bot.parsing.projects.forge_step import read_forge_step
from bot.parsing.projects.form import AS_WRITTEN
from bot.parsing.projects.wording import without_lead_in
from bot.parsing.text import words_in
from bot.views.context import ViewContext
from bot.views.projects import menus
from bot.views.projects.forge import forge_menu
from bot.views.projects.wording import crafts_of, order_of, samples
from engine.campaign.command import Role
from engine.campaign.projects.proposing import Continue, Propose, Restore
from engine.campaign.projects.state import SEAT_OF, Draft
from engine.effects.effect import Craft
from engine.motivation import Seat

_LONGEST_LABEL = 3
"""In words."""


def propose(request: Request, craft: Craft, text: str, seat: Seat | None = None) -> Reading:
    ctx = request.ctx
    lead = f"{order_of(craft)} {seat}:" if seat else craft
    if number := _withdrawn(request, craft, text):
        return Restore(number=number)
    if id := chosen_sample(request, craft, text, lead):
        effect = samples(ctx)[id]
        if effect.kind != craft:
            raise Asking(menus.other_craft(ctx, id))
        return Propose(draft=Draft(effect=effect), seat=seat)
    text, is_name = without_lead_in(text), _is_only_a_name(text)
    if is_name or text.isalpha() or (text.endswith(":") and text.count(":") == 1):
        name = text.strip(':«»"')
        return menus.description_prompt(ctx, name, f"{lead} {name}: {{}}", f"{lead} {AS_WRITTEN} {name}")
    draft = read_draft(ctx, drafting.blank(ctx, craft), text, lead)
    return Propose(draft=with_mends(ctx, draft), seat=seat)


def _is_only_a_name(text: str) -> bool:
    """As in "давай назовём её Кровавый угар"."""
    name = without_lead_in(text)
    return (
        name != text and len(name.split()) <= _LONGEST_LABEL and name.replace(" ", "").strip('«»"').isalpha()
    )


def _withdrawn(request: Request, craft: Craft, text: str) -> int | None:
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


def _craft(request: Request, craft: Craft) -> Reading:
    ctx, (seat, text) = request.ctx, people.leading_seat(request.ctx, request.arguments)
    if SEAT_OF[craft] not in ctx.seats:
        raise Asking(menus.not_your_craft(ctx, craft))
    if seat != SEAT_OF[craft]:
        text = request.arguments.strip()
    if names_nothing(text):
        return _menu(ctx, craft)
    step = forge_step(request, text) if craft == "forge" else None
    return step or _menu_item(request, craft, text) or propose(request, craft, text)


def _menu(ctx: ViewContext, craft: Craft) -> Message:
    return forge_menu(ctx) if craft == "forge" else menus.craft_menu(ctx, craft)


def _menu_item(request: Request, craft: Craft, text: str) -> Reading | None:
    """Takes a typed label of the craft's menu, such as "Примеры", for a tap and not a project's name."""
    ctx, said = request.ctx, words_in(text)
    if len(said) > _LONGEST_LABEL or ":" in text or names.lexicon_of(samples(ctx)).exactly(said):
        return None
    labels = Lexicon({button.order: [button.label] for button in _menu(ctx, craft).buttons})
    for meant in labels.exactly(said):
        name, _, rest = meant.partition(" ")
        pressed = next(each for each in request.catalogue if each.name == name)
        return pressed.read(replace(request, order=pressed, arguments=rest))
    return None


def _craft_order(craft: Craft, russian: str, also: str) -> Order:
    declare = order(craft, russian, also, role=Role.LORD, own_words="all", opposite="cancel")
    return declare(lambda request: _craft(request, craft))


forge = _craft_order("forge", "ковать", "кую, куём, выковать, сковать, ковка, кузница, кузня, smithy")
doctrine = _craft_order(
    "doctrine",
    "доктрина",
    "доктрины, меняю доктрину, сменить доктрину, ввожу доктрину, вводим доктрину, doctrines",
)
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
    exact = names.lexicon_of(samples(ctx)).exactly(words_in(text))
    if named := next(iter(exact), None) or sample_in_sentence(ctx, text):
        crafts = [samples(ctx)[named].kind]
        if crafts == ["trait"]:
            return menus.sample_card(ctx, named)
    elif "forge" in crafts and (step := read_forge_step(text, ctx.rules)) and step.gains:
        crafts = [craft for craft in crafts if craft in ("forge", "enchant")]
    return menus.crafts_menu(ctx, crafts, text) if crafts[1:] else _craft(request, crafts[0])
