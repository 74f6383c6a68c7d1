"""The master's orders as people type them, each checked against the plain form that a button would carry."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from bot.orders.routing.master_idioms import as_masters
from engine.campaign.command import Command
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.orders.reader import Reader

# People are numbered as they first speak: Мастер, Аня, Борис, then Вера as #4, Оля as #5 and Петя as #6.
GAME = """
    Вера: /играть клирик
    Оля: /помощь
    Петя: /играть вор
    Вера: /задание захватить мост
    Борис: /зачаровать Сыск: мечи +1 к урону
    Мастер: /набег 4 рыцаря, 2 жреца, потом 3 ополченца
"""


@pytest.fixture(scope="module")
def master(opened, tmp_path_factory):
    path = shutil.copy(opened, tmp_path_factory.mktemp("masters_words"))
    with closing(Database(str(path))) as database:
        table = ChatDriver(database)
        table(GAME)
        return Reader.at(table, "Мастер")


def changed(reader, change):
    campaign = reader.ctx.campaign.model_copy(deep=True)
    change(campaign)
    return Reader(replace(reader.ctx, campaign=campaign))


def rows(table):
    """Lines of `phrase | phrase -> meaning`."""
    lines = (line.strip().replace("⏎", "\n").split(" -> ") for line in table.strip().split("\n"))
    return [(phrase, meaning) for said, meaning in lines for phrase in said.split(" | ")]


CARRIED_OUT = """
    награда Вере 1 опыт и 2 страха, мост наш -> reward cleric 1 xp, +2 fear: Мост наш
    награда Вере⏎1 опыт⏎-2 золота⏎Мост наш -> reward cleric 1 xp, -2 gold: Мост наш
    награда Вере: 2 страха | награда 2 страха Вере | награда #4 2 страха -> reward cleric 1 xp, +2 fear
    награда за сцену 1: 2 страха | награда Вере - 2 страха -> reward cleric 1 xp, +2 fear
    награда Вере минус 3 золота | награда Вера теряет 3 золота и получает опыт -> reward cleric -3 gold
    награда Вера ничего не получает | награда Вере без опыта | награда Вере опыт не даю -> reward cleric 0 xp
    награда Вере за мост минус 3 золота | награда Вере за мост: -3 золота -> reward cleric -3 gold: За мост
    награда Вере 1 опыт за мост, минус 3 золота -> reward cleric -3 gold: За мост
    награда Вера справилась, 2 страха | награда Вере 2 страха (справилась) -> reward cleric 2 fear: Справилась
    награда 1 опыт Вере и Ане -> reward cleric fighter 1 xp
    награда всем кроме Пети 1 опыт | награда всем, кроме вора, 1 опыт -> reward fighter cleric mage 1 xp
    награда 1 опыт всем кроме Пети -> reward fighter cleric mage 1 xp
    награда по 1 опыту всем -> reward all 1 xp
    награда Вере угроза падает на 1, 2 золота -> reward cleric -1 threat, +2 gold
    награда Вере: золото пропало -> reward cleric 1 xp, sure: золото пропало
    правка Вере +1 уровень за пост | правка подними Вере уровень за пост -> edit level cleric +1: за пост
    правка #4 плюс один уровень, за пост | правка Вера: уровень + 1: за пост -> edit level cleric +1: за пост
    правка у Ани третий уровень, ошибся | исправь уровень Ани до 3 (ошибся) -> edit level fighter 3: ошибся
    правка угроза минус 2 из-за метели -> edit threat -2: из-за метели
    правка снизить угрозу на 2 из-за метели -> edit threat -2: из-за метели
    правка убери 1 гоблина, сбежал -> edit army goblin -1: сбежал
    правка вылечить Аню, зелье -> edit down fighter 0: зелье
    выдать 4 власти на 3 хода | выдать на три хода 4 власти -> grant 4 power 3 turns
    выдать власти 4 на ход | выдать власть +4 до конца хода -> grant 4 power 1 turn
    выдать минус 3 золота | отнять 3 золота, налоги | оштрафовать на 3 золота за опоздание -> grant -3 gold
    выдать Ане 5 золота | накинь им 5 монет | выдать 5 золота за отличный отыгрыш -> grant 5 gold
    набег - 3 рыцаря | набег на 3 рыцаря меньше -> raid 1 knight, 2 priest, then 3 militia
    набег вместо жрецов 3 лучника | набег 3 лучника вместо жрецов -> raid 4 knight, 3 archer, then 3 militia
    набег рыцарей только 2 | набег рыцарей 2 вместо 4 -> raid 2 knight, 2 priest, then 3 militia
    набег жрецов не будет -> raid 4 knight, then 3 militia
    набег замени жрецов на 3 лучников -> raid 4 knight, 3 archer, then 3 militia
    набег 2 рыцарей убери, добавь лучника -> raid 2 knight, 2 priest, then 3 militia, 1 archer
    набег⏎- 3 рыцаря⏎- 2 лучника | набег идут 3 рыцаря и 2 лучника, держитесь! -> raid 3 knight, 2 archer
    набег отменяется | набега не будет | набег отмена, герои заблудились -> raid cancel
    стычка 2 рыцаря против Веры | стычка на Веру нападают 2 рыцаря, удачи -> encounter scene 1 2 knight
    стычка #4 2 рыцаря | стычка #1 2 рыцаря -> encounter scene 1 2 knight
    стычка у Веры отменяется -> encounter scene 1 cancel
    заменить Оля вместо Пети | заменить вместо Пети теперь играет Оля | заменить #6 на #5 -> replace thief #5
    заменить Петю на Олю, он пропал | замена Оля садится, Петя уходит -> replace thief #5
    заменить Аня вместо Бориса | Аня заменит Бориса | Бориса заменит Аня -> replace mage #2
    назначить Олю соведущей | соведущий Оля, я в отпуск -> comaster #5
    передать игру Оле, я устал | новый мастер Оля -> handover #5
    закрыть ход, все отписались | всё, закрываю ход | закрыть ход, надоело ждать | ход закрыт -> close
    начать игру, всем удачи -> begin
    новая игра в режиме песочницы -> new sandbox
    настройки выключи смерть лордов | настройки лорды бессмертны -> settings lords_die off
    настройки паузы выкл | режим боя авто, так быстрее -> settings auto
    настройки сделай сезон на 8 ходов -> settings season 8
    отклонить заявку Бориса, слишком сильно | отклонить первую, слишком сильно -> reject 1: слишком сильно
    одобрить 1, но за 2 хода | одобрить #3 за 2 хода -> approve 1 2 turns
    одобрить 1 за 3 золота, сталь дорога -> approve 1 3 gold: сталь дорога
"""


@pytest.mark.parametrize(("phrase", "meaning"), rows(CARRIED_OUT))
def test_a_phrase_means_its_plain_form(master, phrase, meaning):
    expected = master(meaning)
    assert isinstance(expected, Command)
    assert master(phrase) == expected


OFFERED = """
    награда Вере 1 опыт мы победили -> reward cleric 1 xp: Мы победили
    награда Вере 1 опыт, тролли в придачу -> reward cleric 1 xp: Тролли в придачу
    награда Лене 1 опыт | награда #99 1 опыт -> reward fighter 1 xp
    награда Вере 1 опыт - 2 золота -> reward cleric -2 gold
    выдать Вере 1 опыт -> reward cleric 1 xp
    выдать 5 золота завтра | выдать 5 золота и 3 пряника | правка золото +5 -> grant 5 gold
    выдать золото на 3 хода -> grant -5 gold 3 turns
    правка +2 гоблина прибились по дороге -> edit army goblin +2: прибились по дороге
    правка уровень +1 за пост -> edit level fighter +1: за пост
    правка угроза - 2, метель -> edit threat -2: метель
    набег вместо жрецов лучники -> raid 4 knight, 1 archer, then 3 militia
    набег 3 рыцаря, огненные элементали -> raid 3 knight
    закрыть ход, вечером | закрыть ход потом | закрыть ход, когда Аня сходит | закрыть сцену -> close
    передай привет Ане -> handover #2
    отклонить, слишком сильно -> reject 1: слишком сильно
"""


@pytest.mark.parametrize(("phrase", "meaning"), rows(OFFERED))
def test_a_doubtful_phrase_waits_for_a_button_that_works(master, phrase, meaning):
    offered = master(master.offers(phrase)[0])
    assert isinstance(offered, Command)
    assert offered == master(meaning)


REFUSED = """
    награда Оле 1 опыт | награда #5 1 опыт | правка #5 уровень 2 | стычка #5 рыцарь -> Оля не играет за Лорда
    награда Вере 3 золота навсегда и 2 страха на 2 хода | выдать 2 страха на 2 хода и 1 золото -> по очереди
    выдать 5 золота временно -> На сколько ходов?
    выдать 5 пряников -> Не знаю мотивации «пряников»
    стычка Аня 2 рыцаря -> не в сцене
    соведущий #99 -> пока не знаю
    соведущий Оля и Вера -> одного человека
    набег не отменяется -> не объявлен
"""


@pytest.mark.parametrize(("phrase", "cause"), rows(REFUSED))
def test_a_refusal_names_its_cause(master, phrase, cause):
    assert cause in master.answer(phrase).text


def test_different_rewards_in_one_line_are_offered_together(master):
    (orders,) = master.offers("награда Вере 1 опыт за мост, Борису 2 золота")
    given = [master(each) for each in orders.split("\n")]
    assert [(it.seats, it.reward.xp, it.reward.motivation) for it in given] == [
        (("cleric",), 1, {}),
        (("mage",), 0, {"gold": 2}),
    ]


def call_boris_vera(campaign):
    mage = campaign.lords["mage"]
    mage.player = mage.player.model_copy(update={"name": "Вера"})


@pytest.mark.parametrize(
    ("phrase", "field", "meant"),
    [
        ("награда Вере 1 опыт, мост наш", "seats", [("cleric",), ("mage",)]),
        ("награда 1 опыт Вере", "seats", [("cleric",), ("mage",)]),
        ("правка Вере +1 уровень за пост", "seat", ["cleric", "mage"]),
        ("заменить Оля вместо Веры", "seat", ["cleric", "mage"]),
        ("соведущий Вера", "person", [4, 3]),
        ("передать Вере", "person", [4, 3]),
    ],
)
def test_namesakes_get_a_button_each(master, phrase, field, meant):
    reader = changed(master, call_boris_vera)
    buttons = reader.answer(phrase).buttons
    assert len({button.label for button in buttons}) == 2
    assert [getattr(reader(button.order), field) for button in buttons] == meant


def test_a_lord_chooses_which_namesake_to_go_with(master):
    ctx = changed(master, call_boris_vera).ctx
    anna = Reader(replace(ctx, reader=ctx.campaign.lords["fighter"].player))
    assert anna(anna.offers("задание иду с Верой")[0]) == anna("задание с #4") == anna("задание сцена 1")


def test_a_number_that_is_both_a_scene_and_a_mention_is_asked_about(master):
    def renumber(campaign):
        campaign.ventures[0].number = 2
        campaign.lords["cleric"].task = campaign.lords["cleric"].task.model_copy(update={"number": 2})

    reader = changed(master, renumber)
    assert [reader(each).seats for each in reader.offers("награда #2 1 опыт")] == [("cleric",), ("fighter",)]


IDIOMS = """
    не пропущу, слишком сильно | заявка 1 не пойдёт: слишком сильно -> reject 1 слишком сильно
    Сыск годится | 1 ок | принято -> approve 1
    заявку Бориса на доработку, 2 кубика много -> return 1: 2 кубика много
    минус 3 золота | -3 золота | штраф 3 золота за опоздание -> revoke 3 золота
    добавь всем по 5 страха на 2 хода -> grant 5 страха 2 хода
    набег отменяется -> raid отменяется
    никакого набега не будет -> raid не будет
    замени в набеге жрецов на 2 лучников -> raid замени в набеге жрецов на 2 лучников
    Вера ничего не получает -> reward Вера ничего не получает
    Вере +1 уровень за пост -> edit Вере +1 уровень за пост
    Оля вместо Пети -> replace Оля вместо Пети
    дальше игру ведёт Оля | Оля теперь мастер -> handover Оля
    бои теперь вживую -> settings бои теперь вживую
    время вышло -> close
    слишком сильно, не пропущу -> reject 1 слишком сильно
    окей, пропускаю заявку Бориса -> approve 1
    заявку отклоняю | нет, это имба -> reject 1
    закрой сцену Веры без награды -> reward закрой сцену Веры без награды
    бонус 5 власти на 2 хода -> grant 5 власти 2 хода
    повысь Аню до 3 уровня за пост -> edit повысь Аню до 3 уровня за пост
    выгони Петю | Петя больше не играет -> replace Петя
    посади Олю за вора | отдай вора Оле -> replace вора Оля
    Оля больше не соведущая -> comaster снять Оля
    пошли на них 5 рыцарей | атака 5 рыцарей -> raid 5 рыцарей
    на Веру нападают 2 рыцаря -> encounter Вера 2 рыцаря
"""


@pytest.mark.parametrize(("line", "order"), rows(IDIOMS))
def test_a_masters_line_without_a_verb_means_an_order_that_works(master, line, order):
    assert as_masters(line, master.ctx) == order
    assert isinstance(master(order), Command)


@pytest.mark.parametrize(
    "line",
    [
        "ок",
        "нет",
        "минус 3 золота?",
        "у вас 5 золота",
        "заявка 7 годится",
        "набег не отменяется",
        "проект яма с кольями, годится",
        "я не пропущу этот концерт",
        "Вера, ничего страшного",
        "Вера идёт по мосту и видит 3 рыцарей",
    ],
)
def test_a_masters_talk_means_no_order(master, line):
    assert as_masters(line, master.ctx) is None


def test_a_line_means_an_order_only_from_a_master_and_while_it_applies(master):
    def clear(campaign):
        campaign.raid, campaign.projects.plans = (), []

    quiet = changed(master, clear).ctx
    assert [as_masters(line, quiet) for line in ("не пропущу", "набег отменяется")] == [None, None]
    assert as_masters("минус 3 золота", replace(quiet, reader=quiet.campaign.lords["mage"].player)) is None


@pytest.mark.parametrize(
    ("line", "order", "result"),
    [
        ("Мастер (dm): не пропущу, слишком сильно", "reject 1 слишком сильно", "слишком сильно"),
        ("Мастер: /заявка 1 не пойдёт: дорого", "reject 1 дорого", "дорого"),
        ("Мастер (dm): отменяю набег", "raid отменяю", "отменяет набег"),
        ("Мастер (dm): Аня больше не соведущая", "comaster снять Аня", "Аня"),
        ("Мастер: /минус 3 золота", "revoke 3 золота", "−3 🪙"),
        ("Мастер (dm): Оля играет вместо Пети", "replace Оля играет вместо Пети", "Оля теперь"),
    ],
)
def test_a_masters_sentence_is_offered_as_a_button_that_works(table, line, order, result):
    table(GAME + "Мастер: /соведущий Аня")
    assert table(line).orders == [order]
    assert result in table(f"{line.partition(':')[0]}: [Всё верно]")


def test_two_numbers_in_a_row_are_not_added_up(table):
    table("Мастер: /выдать триста двести страха")
    assert table.free[0] == 15


def test_a_grant_for_some_turns_ends_by_itself(table):
    answer = table("Мастер: /выдать 4 власти на 2 хода, заслужили")
    assert "+4 👑 на 2 хода" in answer
    assert "«заслужили» на приказ не влияют" in answer
    powers = []
    for _ in range(3):
        powers.append(table.free[1])
        table("Мастер: /закрыть")
    assert powers == [19, 19, 15]


def test_an_undo_that_may_mean_something_else_says_what_it_would_undo(table):
    assert "Откатить приказ мастера" in table("Мастер: /выдать 4 власти\nМастер: /откатить ход")
    assert table.free[1] == 19
    table("Мастер: /откатить, я ошибся")
    assert table.free[1] == 15
