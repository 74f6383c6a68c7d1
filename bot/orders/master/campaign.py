"""The master's orders for the campaign as a whole: its start, its settings and its end."""

from bot.chat.message import message
from bot.orders.arguments import common
from bot.orders.order import Impact, Request, order
from bot.orders.readings import Reading, SetLanguage
from bot.parsing import names, numbers
from bot.parsing.text import words
from bot.views.master.settings import SUBMENUS, settings_menu
from bot.views.turn.status import master_panel
from engine.campaign.command import Role, require_role
from engine.campaign.lords.seats import BecomeMaster, Begin, End
from engine.campaign.master.settings import SetBattleMode, SetSwitch
from engine.campaign.turn.closing import Close
from engine.campaign.turn.season import SetLength

GAME_WORDS = ("игра", "игру", "игры", "кампания", "кампанию", "кампании", "партию", "game", "campaign")
TURN_WORDS = ("ход", "хода", "этот", "turn", "this")
_SANDBOX = ("песочница", "песочницу", "sandbox")


@order(
    "new",
    "новая",
    "новую, создать, я мастер, create",
    needs_campaign=False,
    timeless=True,
    starts_afresh=True,
)
def new(request: Request) -> Reading:
    common.nothing_more(request, *GAME_WORDS, *_SANDBOX, "сезон", "season")
    return BecomeMaster(sandbox=bool(set(request.words()) & set(_SANDBOX)))


@order(
    "begin",
    "начать",
    "начинаем, начнём, начинай, начни, поехали, погнали",
    role=Role.MASTER,
    needs_master=True,
)
def begin(request: Request) -> Reading:
    common.nothing_more(request, *GAME_WORDS)
    return Begin()


@order("master", "мастер", "пульт, gm", role=Role.MASTER, impact=Impact.LOOKS)
def master(request: Request) -> Reading:
    return master_panel(request.ctx)


@order(
    "close",
    "закрыть",
    "закрой, закрываю, закрываем, закрывай, завершить ход, конец хода, end turn",
    role=Role.MASTER,
)
def close(request: Request) -> Reading:
    common.nothing_more(request, *TURN_WORDS)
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


@order("settings", "настройки", "options", role=Role.MASTER)
def settings(request: Request) -> Reading:
    if request.choosing and request.chosen in SUBMENUS:
        return SUBMENUS[request.chosen](request.ctx)
    found = common.marks(request, ["settings"])
    match [(mark.kind, mark.value) for mark in found if mark.kind != "break"]:
        case []:
            return settings_menu(request.ctx)
        case (
            [("length", _), ("number", turns)]
            | [("number", turns), ("length", _)]
            | [("length", _), ("number", turns), ("length", _)]
        ):
            return SetLength(turns=numbers.count(turns))
        case [("endless", _)] | [("length", _), ("endless", _)] | [("endless", _), ("length", _)]:
            return SetLength(turns=None)
        case [("mode", mode)]:
            return SetBattleMode.model_validate({"mode": mode})
        case [("switch", switch), ("value", value)] | [("value", value), ("switch", switch)]:
            return SetSwitch.model_validate({"switch": switch, "on": value == "on"})
    raise common.not_understood(request, request.words())


@order("end", "завершить", "закончить, finish", role=Role.MASTER)
def end(request: Request) -> Reading:
    ctx = request.ctx
    said = request.words(*GAME_WORDS)
    if said and set(said) <= words("yes"):
        return End()
    buttons = [ctx.button("end-for-good", "end yes"), ctx.button("back", "master")]
    return common.answerable(request, message(ctx.say("end-sure"), rows=[buttons], menu_of=ctx.reader_id))
