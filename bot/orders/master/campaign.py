"""The master's orders that start, set up and end a campaign, and close its turns."""

from itertools import groupby

from bot.chat.message import message
from bot.orders.arguments import asides, common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading, SetLanguage
from bot.parsing import names, numbers
from bot.parsing.scanner import Scanned, values
from bot.parsing.text import tokens, words_in
from bot.views.master.settings import SUBMENUS, settings_menu
from bot.views.turn.status import master_panel
from engine.campaign.command import Command, Role, require_role
from engine.campaign.lords.seats import BecomeMaster, Begin, End
from engine.campaign.master.settings import SetBattleMode, SetSwitch
from engine.campaign.turn.closing import Close
from engine.campaign.turn.season import SetLength

SETTINGS = asides.Wording(("settings",))

_WITH_OWN_ORDERS = ("deadline", "zone", "language")
_MENU_ABOUT = {"switch": "rules", "battle": "battle", "length": "season"}


@order(
    "new",
    "новая",
    "новую, создать, создай, создаём, я мастер, буду мастером, я ведущий, начать новую, "
    "начинаем новую, create",
    needs_campaign=False,
    timeless=True,
    starts_afresh=True,
)
def new(request: Request) -> Reading:
    return BecomeMaster(sandbox=bool(values(asides.bare(request, "new"), "sandbox")))


@order(
    "begin",
    "начать",
    "начинаем, начнём, начинай, начни, поехали, погнали, стартуем, старт игры, запустить игру, "
    "запускаем игру",
    role=Role.MASTER,
    needs_master=True,
)
def begin(request: Request) -> Reading:
    asides.bare(request, "begin")
    return Begin()


@order("master", "мастер", "пульт, gm", role=Role.MASTER, impact=Impact.LOOKS)
def master(request: Request) -> Reading:
    return master_panel(request.ctx)


@order(
    "close",
    "закрыть",
    "закрой, закрываю, закрываем, закрывай, закрытие хода, ход закрыт, завершить ход, заверши ход, "
    "завершаем ход, "
    "закончить ход, заканчиваем ход, конец хода, end turn",
    role=Role.MASTER,
)
def close(request: Request) -> Reading:
    asides.bare(request, "close")
    return Close()


@order("language", "язык", "lang", needs_campaign=False, timeless=True)
def language(request: Request) -> Reading:
    ctx = request.ctx
    chosen = names.languages().match(request.words("на", "to")).only
    if chosen is None:
        buttons = [ctx.labelled("Русский", "language ru"), ctx.labelled("English", "language en")]
        return message(ctx.say("language-menu"), rows=[buttons], menu_of=ctx.reader_id)
    if ctx.reader and ctx.campaign.master and ctx.campaign.live and not ctx.private:
        require_role(ctx.campaign, ctx.reader.id, Role.MASTER)
    return SetLanguage(chosen)


@order("settings", "настройки", "настройка, настроить, режим боя, options, config", role=Role.MASTER)
def settings(request: Request) -> Reading:
    ctx = request.ctx
    if request.choosing and request.chosen in SUBMENUS:
        return SUBMENUS[request.chosen](ctx)
    _require_no_other_order(request)
    parts = asides.split(ctx, request.arguments, SETTINGS)
    found = asides.marks(request, asides.signed(parts.order), SETTINGS)
    said = [mark for mark in found if mark.kind != "break"]
    if command := setting_in(said):
        asides.pass_over(request, parts, SETTINGS)
        return command
    clauses = [list(each) for apart, each in groupby(found, lambda mark: mark.kind == "break") if not apart]
    if clauses[1:] and all(map(setting_in, clauses)) and not parts.aside:
        orders = [f"settings {' '.join(mark.said for mark in each)}" for each in clauses]
        raise common.all_at_once(request, orders)
    if parts.aside or values(said, "number", "value", "mode"):
        raise common.not_understood(request, request.words())
    menu = _MENU_ABOUT.get(said[0].kind) if said else None
    return SUBMENUS[menu](ctx) if menu and (ctx.campaign.saga or menu != "season") else settings_menu(ctx)


def setting_in(said: list[Scanned]) -> Command | None:
    """The one change that the marks make, in whatever order they come."""
    match sorted({(mark.kind, mark.value) for mark in said if mark.kind not in ("break", "battle")}):
        case [("length", _), ("number", turns)] if turns[0].isdigit():
            return SetLength(turns=numbers.count(turns))
        case [("endless", _)] | [("endless", _), ("length", _)]:
            return SetLength(turns=None)
        case [("mode", mode)] | [("mode", mode), ("value", "on")]:
            return SetBattleMode.model_validate({"mode": mode})
        case [("mode", "checkpoints"), ("value", "off")]:
            return SetBattleMode(mode="auto")
        case [("switch", switch), ("value", value)]:
            return SetSwitch.model_validate({"switch": switch, "on": value == "on"})
        case [("turn_on" | "turn_off" as kind, switch)]:
            return SetSwitch.model_validate({"switch": switch, "on": kind == "turn_on"})
    return None


def _require_no_other_order(request: Request) -> None:
    """The menu of settings shows the pace, the zone and the language, so people look for them here."""
    ctx, said = request.ctx, words_in(request.arguments)
    for other in (each for each in request.catalogue if each.name in _WITH_OWN_ORDERS):
        for spelling in map(words_in, other.spellings):
            if said[: len(spelling)] == spelling:
                rest = " ".join(request.arguments.split()[len(spelling) :])
                button = ctx.labelled(
                    f"{other.typed(ctx.say.language)} {rest}", f"{other.name} {rest}".strip()
                )
                raise asides.offering(ctx, ctx.say("not-a-setting"), buttons=[button])


@order(
    "end",
    "завершить",
    "закончить, заканчиваем игру, завершаем игру, конец игры, игра окончена, finish",
    role=Role.MASTER,
)
def end(request: Request) -> Reading:
    ctx = request.ctx
    require_role(ctx.campaign, ctx.reader_id or 0, Role.MASTER, chief="end")
    found = asides.labelled(tokens(request.arguments), asides.Wording(("end",)))
    if {mark.kind for mark in found} - {"break"} == {"sure"}:
        return End()
    buttons = [ctx.button("end-for-good", "end yes"), ctx.button("back", "master")]
    return common.answerable(request, message(ctx.say("end-sure"), rows=[buttons], menu_of=ctx.reader_id))
