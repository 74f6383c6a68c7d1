"""The master's orders for the campaign as a whole: its start, its settings and its end."""

from bot.orders import arguments, names, numbers
from bot.orders.order import Impact, Reading, Request, SetLanguage, order
from bot.orders.text import words
from bot.views.message import message
from bot.views.settings import SUBMENUS, settings_menu
from bot.views.turn import master_panel
from engine.campaign.closing import Close
from engine.campaign.season import SetLength
from engine.campaign.seats import BecomeMaster, Begin, End
from engine.campaign.settings import SetBattleMode, SetSwitch
from engine.campaign.table import Role, require_role

GAME_WORDS = ("игра", "игру", "игры", "кампания", "кампанию", "кампании", "партию", "game", "campaign")
TURN_WORDS = ("ход", "хода", "этот", "turn", "this")
_SANDBOX = ("песочница", "песочницу", "sandbox")


@order("new", "новая", "новую, создать, я мастер, create", needs_campaign=False, timeless=True)
def new(request: Request) -> Reading:
    arguments.nothing_more(request, *GAME_WORDS, *_SANDBOX, "сезон", "season")
    return BecomeMaster(sandbox=bool(set(request.words()) & set(_SANDBOX)))


@order("begin", "начать", "начинаем, начнём, начинай, начни, поехали, погнали", role=Role.MASTER)
def begin(request: Request) -> Reading:
    arguments.nothing_more(request, *GAME_WORDS)
    return Begin()


@order("master", "мастер", "пульт, gm", role=Role.MASTER, impact=Impact.LOOKS)
def master(request: Request) -> Reading:
    return master_panel(request.scene)


@order(
    "close",
    "закрыть",
    "закрой, закрываю, закрываем, закрывай, завершить ход, конец хода, end turn",
    role=Role.MASTER,
)
def close(request: Request) -> Reading:
    arguments.nothing_more(request, *TURN_WORDS)
    return Close()


@order("language", "язык", "lang", needs_campaign=False, timeless=True)
def language(request: Request) -> Reading:
    scene = request.scene
    chosen = names.languages().match(request.words("на", "to")).only
    if chosen is None:
        buttons = [scene.labelled("Русский", "language ru"), scene.labelled("English", "language en")]
        return message(scene.say("language-menu"), rows=[buttons], menu_of=scene.reader_id)
    if scene.reader and scene.campaign.master and scene.campaign.live and not scene.private:
        require_role(scene.campaign, scene.reader.id, Role.MASTER)
    return SetLanguage(chosen)


@order("settings", "настройки", "options", role=Role.MASTER)
def settings(request: Request) -> Reading:
    if request.choosing and request.chosen in SUBMENUS:
        return SUBMENUS[request.chosen](request.scene)
    found = arguments.marks(request, ["settings"])
    match [(mark.kind, mark.value) for mark in found if mark.kind != "break"]:
        case []:
            return settings_menu(request.scene)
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
    raise arguments.not_understood(request, request.words())


@order("end", "завершить", "закончить, finish", role=Role.MASTER)
def end(request: Request) -> Reading:
    scene = request.scene
    said = request.words(*GAME_WORDS)
    if said and set(said) <= words("yes"):
        return End()
    buttons = [scene.button("end-for-good", "end yes"), scene.button("back", "master")]
    return arguments.answerable(
        request, message(scene.say("end-sure"), rows=[buttons], menu_of=scene.reader_id)
    )
