"""Other ways of saying the orders. Each is checked against the plain form that a button would carry."""

import shutil
from contextlib import closing

import pytest

from bot.orders.routing.split import read_message
from engine.campaign.command import Command
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.orders.reader import Reader

GAME = """
    Аня: /нанять 3 гоблинов, 2 крыс, паука
    Аня: /свойства полёт, страх
    Мастер: /набег 6 ополченцев, 3 лучника
"""


@pytest.fixture(scope="module")
def readers(opened, tmp_path_factory):
    path = shutil.copy(opened, tmp_path_factory.mktemp("phrasings"))
    with closing(Database(str(path))) as database:
        table = ChatDriver(database)
        table(GAME)
        return {name: Reader.at(table, name) for name in ("Аня", "Мастер")}


@pytest.fixture
def lord(readers):
    return readers["Аня"]


def rows(table):
    """Lines of `phrase | phrase -> meaning`."""
    lines = (line.strip().split(" -> ") for line in table.strip().split("\n"))
    return [(phrase.replace("⏎", "\n"), meaning) for said, meaning in lines for phrase in said.split(" | ")]


LORDS_ORDERS = """
    нанять 2ух гоблинов | нанять гоблин*2 | нанять 2️⃣ гоблина | нанять двух гоблинчиков -> hire 2 goblin
    /нанять@some_bot 2 гоблина | / нанять 2 гоблина | нанять в армию 2 гоблинов -> hire 2 goblin
    купил 2 гоблинов -> hire 2 goblin
    нанять 2 гоблинов, пусть охраняют вход | I'd like to hire 2 goblins -> hire 2 goblin
    нанять 5-ть крыс | возьму, пожалуй, пяток крыс | хотел бы нанять 5 крыс -> hire 5 giant_rat
    нанять по 2 гоблина и зомби | нанять гоблинов и зомби по два -> hire 2 goblin, 2 zombie
    нанять гоблинов и зомби, по 2 | hire goblins and zombies, 2 each -> hire 2 goblin, 2 zombie
    нанять по 2 гоблина и 1 зомби -> hire 2 goblin, 1 zombie
    нанять 1 000 крыс -> hire 1000 giant_rat
    уволить обеих крыс | продать 2 крыс | уволить всех кроме гоблинов и паука -> dismiss 2 giant_rat
    уволить всех, кроме одного гоблина -> dismiss 2 goblin, 2 giant_rat, 1 giant_spider
    распустить армию -> dismiss all
    потренируюсь, пожалуй | иду в качалку | хочу поднять уровень -> train
    я всё | ход окончен | пропускаю ход | ничего не делаю | готов к бою -> ready
    не готов | я ещё не готова | not ready -> unready
    отмена боя | не буду сражаться -> cancel task
    сражаться с ополченцами | защищать подземелье -> fight
    сражаться сзади с арбалетом | иду в бой против лучников с луком во втором ряду -> fight bow rank 2
    строй⏎1. гоблины⏎2. 2 крысы -> formation goblin rank 1, 2 giant_rat rank 2
    нанять крыс сколько хватит | нанять крыс по максимуму -> hire max giant_rat
    строй крысы вторым рядом -> formation giant_rat rank 2
    строй крысы сзади стрелками | строй крысы стреляют | строй крысы в стрелках -> formation giant_rat rank 3
    свойства полёт, а второе меняю на броню -> traits flight, armor
    строй всех крыс назад | переставь крыс из первого во второй -> formation giant_rat rank 2
    строй паук во 2, остальные в 1 -> formation giant_spider rank 2, goblin, giant_rat rank 1
    тактика ни шагу назад | тактика не убегать -> tactics hold
    тактика отступить после 3 раунда -> tactics from round 4 retreat
    тактика не тратить кубы -> tactics no dice
    тактика паук не использует паутину -> tactics giant_spider: web off
    отменить тактику | сброс тактики -> tactics reset
    свойства убрать полёт | свойства без полёта -> traits reset fear
    свойства нежить вместо полёта -> traits reset fear, undead
"""

MASTERS_ORDERS = """
    закончить ход | следующий ход -> close
    снять паузу | сними паузу -> resume
    отменить набег | отмена набега -> raid cancel
    набег по 2 рыцаря и лучника -> raid 2 knight, 2 archer
    забрать 5 золота | отнять -5 золота -> grant -5 gold
    срок сегодня в полночь -> deadline 2027-01-04 23:59
    перенести срок на завтра 20:00 -> deadline 2027-01-05 20:00
"""


@pytest.mark.parametrize(
    ("who", "text", "plain"),
    [*(("Аня", *row) for row in rows(LORDS_ORDERS)), *(("Мастер", *row) for row in rows(MASTERS_ORDERS))],
)
def test_a_phrasing_gives_the_same_command_as_the_plain_order(readers, who, text, plain):
    command = readers[who](plain)
    assert isinstance(command, Command)
    assert readers[who](text) == command


@pytest.mark.parametrize(
    ("text", "answer"),
    rows("""
        я уже нанял гоблина | я бы нанял тролля | вчера наняла крысу | думаю нанять тролля -> это не приказ
        нанять гоблина, если хватит | зачем ты нанял гоблина -> это не приказ
        нанять гоблина завтра | тренировка в следующем ходу -> когда придёт время
        нанять гоблина/крысу -> Выбирать за вас не стану
        нет | не хочу гоблинов -> Тут отрицание
        нанять 1д6 гоблинов -> /бросок 1д6
        уволить тролля -> нет никого из вида «лесной тролль»
        уволить всех кроме гоблинов, крыс и паука -> никто не уволен
        свойства убрать нежить -> Такого свойства
        строй меня во второй -> когда идёт в бой
        строй гоблинов из первого -> куда поставить
        ухожу спать | готовлю ужин -> Не понял:
        да -> Подтверждать сейчас нечего
    """),
)
def test_what_is_no_plain_order_is_told_why(lord, text, answer):
    assert answer in lord.answer(text).text


@pytest.mark.parametrize(
    ("text", "answer"),
    rows("""
        сколько у нас золота | а сколько денег? | казна | how much gold do we have -> ⚖️ Мотивация
        когда дедлайн | когда конец хода? | сколько осталось времени | мой уровень -> ⏰ Срок
        кто не готов? | что я приказал? -> Приказы на ход
        кто у нас есть -> 🛡 Армия
        кто на нас нападает? -> 6 ополченцев
        что было в прошлом ходу -> ни один ход не закрыт
        кого можно нанять? -> Кого нанять?
        хватит ли на 2 троллей -> 2 лесных тролля — сейчас это
        что умеет тролль | кто такой тролль? | расскажи про тролля -> Лесной тролль
        что такое регенерация | бестиарий реген -> ✨ Регенерация:
        что ты умеешь -> Что сейчас можно
    """),
)
def test_a_question_gets_its_answer(lord, text, answer):
    assert answer in lord.answer(text).text


@pytest.mark.parametrize(
    ("text", "offered"),
    rows("""
        2 гоблина | хочу 2 гоблина | можно мне 2 гоблина? | нанаять 2 гоблина -> hire 2 гоблина
        yfyznm 2 uj,kbyf -> hire 2 гоблина
        крыс назад -> formation крыс назад
        бить лучников -> tactics бить лучников
        лучники -> tactics лучники; bestiary лучники
        тренировка или в бой -> train; fight
        отмени паука -> dismiss 1 giant_spider
    """),
)
def test_a_likely_meaning_is_offered_and_no_senseless_one(lord, text, offered):
    assert lord.offers(text) == offered.split("; ")


def test_a_bare_list_from_the_master_is_offered_as_a_raid(readers):
    assert readers["Мастер"].offers("3 рыцаря") == ["raid 3 рыцаря"]


def test_asking_how_much_to_take_away_never_gives(readers):
    assert readers["Мастер"].answer("отнять золото").question.order == "revoke {} золото"


@pytest.mark.parametrize(
    "text", ["/stats@other_bot", "/me пьёт чай", "1 / 2", "сколько у нас золота?", "я всё"]
)
def test_talk_in_the_group_is_no_order(text):
    assert read_message(text, addressed=False) == []


def test_a_question_under_an_order_in_the_group_is_talk():
    assert [each.order.name for each in read_message("/готов\nкто готов?", addressed=False)] == ["ready"]
