"""The master's orders."""

from datetime import datetime

from bot.orders import arguments, moments, names, numbers
from bot.orders.order import Asking, Effect, Reading, Request, SetLanguage, order
from bot.orders.text import words
from bot.views.clock import pace_menu, zone_menu
from bot.views.menus import how_many
from bot.views.message import Message, Question, grid, message
from bot.views.settings import SUBMENUS, settings_menu
from bot.views.turn import master_panel
from engine.campaign import clock
from engine.campaign.closing import Close
from engine.campaign.pool import Grant
from engine.campaign.season import SetLength
from engine.campaign.seats import BecomeMaster, Begin, End
from engine.campaign.settings import SetBattleMode, SetSwitch
from engine.campaign.table import Role, require_role
from engine.motivation import Amounts, Currency
from engine.refusal import Refusal

_GAME_WORDS = ("игра", "игру", "игры", "кампания", "кампанию", "кампании", "партию", "game", "campaign")
_TURN_WORDS = ("ход", "хода", "этот", "turn", "this")
_SANDBOX = ("песочница", "песочницу", "sandbox")
_GRANTS = [-5, -1, 1, 5, 10]


@order("new", "новая", "новую, создать, я мастер, create", needs_campaign=False, timeless=True)
def new(request: Request) -> Reading:
    arguments.nothing_more(request, *_GAME_WORDS, *_SANDBOX, "сезон", "season")
    return BecomeMaster(sandbox=bool(set(request.words()) & set(_SANDBOX)))


@order("begin", "начать", "начинаем, начнём, начинай, начни, поехали, погнали", role=Role.MASTER)
def begin(request: Request) -> Reading:
    arguments.nothing_more(request, *_GAME_WORDS)
    return Begin()


@order("master", "мастер", "пульт, gm", role=Role.MASTER, effect=Effect.LOOKS)
def master(request: Request) -> Reading:
    return master_panel(request.scene)


@order(
    "close",
    "закрыть",
    "закрой, закрываю, закрываем, закрывай, завершить ход, конец хода, end turn",
    role=Role.MASTER,
)
def close(request: Request) -> Reading:
    arguments.nothing_more(request, *_TURN_WORDS)
    return Close()


@order("deadline", "срок", "дедлайн, темп, pace", role=Role.MASTER, literal=True)
def deadline(request: Request) -> Reading:
    scene = request.scene
    if not request.words():
        return _answerable(request, pace_menu(scene))
    try:
        when = moments.read_deadline(request.arguments, scene.now, scene.campaign.settings.zone)
    except Refusal as refusal:
        raise _about_the_time(request, refusal) from None
    return clock.SetDeadline(deadline=when) if isinstance(when, datetime) else clock.SetPace(pace=when)


def _about_the_time(request: Request, refusal: Refusal) -> Exception:
    """Where only a part of the time is missing or in doubt, a question does better than a refusal."""
    scene = request.scene
    if "day" not in refusal.facts:
        return refusal
    day, clock_time = refusal.facts["day"], refusal.facts.get("clock")
    template = f"deadline {day.isoformat()} {{}}"
    buttons = [scene.labelled(f"{scene.day(day)}, {at}", template.format(at)) for at in ("12:00", "21:00")]
    if clock_time:
        daily = f"{clock_time:%H:%M}"
        buttons.insert(0, scene.button("daily", f"deadline {daily}", clock=daily))
    assert scene.reader
    text = scene.say("date-or-time" if clock_time else "at-what-time", day=scene.day(day))
    return Asking(
        message(text, rows=grid(buttons, 1), question=Question(person=scene.reader.id, order=template))
    )


def _answerable(request: Request, menu: Message) -> Message:
    """A menu that also takes the order's arguments as a typed answer."""
    assert request.scene.reader
    question = Question(person=request.scene.reader.id, order=f"{request.order.name} {{}}")
    return menu.model_copy(update={"question": question})


@order(
    "extend",
    "продлить",
    "продли, продлеваю, продлеваем, продление",
    role=Role.MASTER,
    effect=Effect.ADDS,
    literal=True,
)
def extend(request: Request) -> Reading:
    scene = request.scene
    said = request.words(*_TURN_WORDS, "срок", "deadline")
    if not said:
        return clock.Extend(by=scene.rules.campaign.extension)
    if (length := moments.read_length(" ".join(said))) is not None:
        return clock.Extend(by=length)
    try:
        when = moments.read_deadline(request.arguments, scene.now, scene.campaign.settings.zone)
    except Refusal as refusal:
        raise _about_the_time(request, refusal) from None
    if not isinstance(when, datetime):
        # "/продлить до 21:00" moves this turn's end, not the schedule.
        daily = scene.campaign.settings.model_copy(update={"pace": when})
        when = clock.next_deadline(daily, scene.campaign.clock.deadline or scene.now)
    return clock.SetDeadline(deadline=when)


@order("pause", "пауза", "приостановить, приостанови, перерыв", role=Role.MASTER, opposite="resume")
def pause(request: Request) -> Reading:
    arguments.nothing_more(request, *_GAME_WORDS, *_TURN_WORDS, "на", "поставь", "поставить")
    return clock.Pause()


@order("resume", "продолжить", "продолжаем, продолжай, возобновить, continue, unpause", role=Role.MASTER)
def resume(request: Request) -> Reading:
    arguments.nothing_more(request, *_GAME_WORDS, *_TURN_WORDS)
    return clock.Resume()


@order(
    "grant",
    "выдать",
    "выдай, выдаю, начислить, начисли, дать, дай, give",
    role=Role.MASTER,
    effect=Effect.ADDS,
)
def grant(request: Request) -> Reading:
    scene = request.scene
    said = numbers.in_digits(
        request.words(*words("and"), "мотивации", "очков", "единиц", "вида", "motivation")
    )
    amounts = [numbers.whole(word) for word in said if numbers.is_number(word)]
    kinds = [_currencies(request, word) for word in said if not numbers.is_number(word)]
    if not kinds:
        prefix = " ".join([request.order.name, *said[:1]])
        buttons = [scene.labelled(scene.currency(each), f"{prefix} {each}") for each in Currency]
        rows = [*grid(buttons), (scene.button("back", "edit"),)]
        return message(scene.say("grant-menu"), rows=rows, menu_of=scene.reader_id)
    if not amounts and len(kinds) == 1:
        line = scene.say("grant-how-much", currency=", ".join(map(scene.currency, kinds[0])))
        name = request.order.name
        counts = [count for count in _GRANTS if count > 0 or name == "grant"]
        return how_many(scene, [line], f"{name} {{}} {said[0]}", counts, name)
    if len(amounts) == 1:
        amounts *= len(kinds)
    if len(amounts) != len(kinds):
        raise arguments.not_understood(request, said)
    total: Amounts = {}
    for amount, currencies in zip(amounts, kinds, strict=True):
        for currency in currencies:
            total[currency] = total.get(currency, 0) + amount
    return Grant(amounts=total)


@order(
    "revoke",
    "отнять",
    "отними, отнимаю, забрать, забери, забираю, списать",
    role=Role.MASTER,
    effect=Effect.ADDS,
)
def revoke(request: Request) -> Reading:
    reading = grant.read(request)
    if not isinstance(reading, Grant):
        return reading
    return Grant(amounts={currency: -abs(amount) for currency, amount in reading.amounts.items()})


def _currencies(request: Request, word: str) -> tuple[Currency, ...]:
    if word in words("all") or word in ("каждого", "каждой", "each"):
        return tuple(Currency)
    if currency := names.currencies().match([word]).only:
        return (currency,)
    raise Refusal("unknown-currency", text=word, usage=request.scene.say("usage-grant"))


@order("zone", "пояс", "часовой пояс, таймзона, timezone, time zone", role=Role.MASTER, literal=True)
def zone(request: Request) -> Reading:
    if not request.words():
        return _answerable(request, zone_menu(request.scene))
    return clock.SetZone(zone=moments.read_zone(request.arguments))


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
    if request.arguments.startswith("some ") and (menu := request.arguments[5:]) in SUBMENUS:
        return SUBMENUS[menu](request.scene)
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
    said = request.words(*_GAME_WORDS)
    if said and set(said) <= words("yes"):
        return End()
    buttons = [scene.button("end-for-good", "end yes"), scene.button("back", "master")]
    return _answerable(request, message(scene.say("end-sure"), rows=[buttons], menu_of=scene.reader_id))
