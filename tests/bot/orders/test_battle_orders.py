"""Tactics, formations, stands, picks and actions in plain words."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from engine.battle.tactics.orders import Aim, Choice, Directive, Orders
from engine.campaign.command import Command
from engine.campaign.execute import dry_run
from engine.campaign.war import mustering
from engine.campaign.war.tactics import Briefing, SetTactics
from storage.database import Database
from tests.bot.chat_driver import START, ChatDriver
from tests.bot.orders.reader import Reader
from tests.bot.orders.test_phrasings import rows

GAME = """
    Вера: /играть вор
    Мастер: /выдать 90 каждой
    Аня: /нанять 3 гоблинов, 2 крыс, 2 пауков, 3 зомби, 2 скелетов, 3 багбиров
    Аня: /свойства лечение
    Борис: /свойства верховое
    Мастер: /набег 12 ополченцев, 3 лучника, 2 жреца насмерть
"""
BATTLE = """
    Мастер: /настройки вживую
    Аня: /сражаться луком сзади
    Вера: /сражаться луком сзади
    Мастер: /закрыть
"""


@pytest.fixture(scope="module")
def readers(opened, tmp_path_factory):
    path = shutil.copy(opened, tmp_path_factory.mktemp("battle_orders"))
    with closing(Database(str(path))) as database:
        table = ChatDriver(database)
        table(GAME)
        before = Reader.at(table, "Аня")
        table(BATTLE)
        return before, Reader.at(table, "Аня")


@pytest.fixture
def lord(readers):
    return readers[0]


@pytest.fixture
def fighting(readers):
    return readers[1]


def after(reader, *texts):
    ctx = reader.ctx
    return dry_run(ctx.campaign, ctx.rules, map(reader, texts), ctx.reader, START).campaign


def kinds(*species):
    return tuple(Aim(at="kind", kind=each) for each in species)


def steps_back(**when):
    return Orders(directives=(Directive(when=when, fall_back="step_back"),))


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("раненые отходят назад", steps_back(hp_below=1)),
        ("если хитов меньше трёх, отходим", steps_back(hp_under=3)),
        ("жрецов не трогать", Orders(spares=kinds("priest"))),
        ("перебрасывать урон", Orders(rerolls={"damage": True})),
        ("кубики только на урон", Orders(dice="never", rerolls={"miss": False, "damage": True})),
        (
            "паладинов брать в плен, ополченцев добивать",
            Orders(prisoners={"paladin": True, "militia": False}),
        ),
        ("лечить сначала Веру, потом пауков и лордов", Orders(heals=("thief", "giant_spider", "lord"))),
        ("бить раненых лучников", Orders(targets=(*kinds("archer"), Aim(at="weakest")))),
    ],
)
def test_the_army_is_given_orders(lord, text, orders):
    assert lord(f"/тактика {text}") == SetTactics(briefings=(Briefing(orders=orders),))


@pytest.mark.parametrize("joint", [" а ", ", ", " и ", " "])
def test_one_sentence_holds_two_rules(lord, joint):
    briefings = lord(f"/тактика пауки бьют жрецов{joint}скелеты лучников").briefings
    assert {each.who: each.orders.targets for each in briefings} == {
        "giant_spider": kinds("priest"),
        "skeleton": kinds("archer"),
    }


SAME = {
    "тактика": """
        раненых отводить в тыл | раненые отступают назад -> if hurt step back
        раненые гоблины отступают -> goblin: if hurt retreat
        если хп < 3 отходим | при 2 хитах отходить | у кого меньше 3 хитов отходят -> if hp below 3 step back
        если нас осталось меньше половины - бежим | бежать при потере половины армии -> if losses 50% flee
        когда у меня меньше 4 хп ухожу в тыл -> me: if hp below 4 step back
        бить лучников если ранены отступать -> attack archer; if hurt retreat
        бить лучников и отступать если ранены -> attack archer; if hurt retreat
        никому не трогать жрецов -> spare priest
        никто не отступает -> hold
        паладина взять живым -> capture paladin
        бить всех кроме жрецов | жрецов в последнюю очередь -> spare priest
        бить лучников жрецов не трогать | бить не жрецов, а лучников -> attack archer; spare priest
        жрецов бьют пауки | паукам атаковать жрецов | пауки:⏎бить жрецов -> giant_spider: attack priest
        стрелки бьют жрецов | скелеты-лучники бьют жрецов -> skeleton: attack priest
        убиваем жрецов первыми | цель - жрецы | фокусим жреца -> attack priest
        если есть жрецы, пауки бьют жрецов -> giant_spider: if there are priests attack priest
        пленных не брать, кроме паладинов | паладинов в плен, остальных добивать -> capture only paladins
        никого не щадить | в плен никого не брать | пленных не берём -> no prisoners
        перебрасывать атаки | кубики на промахи -> reroll misses
        Веру лечить первой -> heal thief
        не лечить -> healing off
        орки впадают в ярость -> orc_berserker: berserk on
    """,
    "строй": """
        багбиров вперёд, скелетов за них | сначала багбиры, потом скелеты -> 1: bugbear, 2: skeleton
        вперёд багбиров, скелетов назад | первый ряд - багбиры, второй - скелеты -> 1: bugbear, 2: skeleton
        убери крыс из первого ряда | убери из первого ряда крыс | спрячь крыс за зомби -> 2: giant_rat
        впереди зомби, за ними гоблины, сзади скелеты -> 1: zombie, 2: goblin, 3: skeleton
        зомби перед гоблинами -> 2: goblin, 1: zombie
        нежить вперёд | зомби со скелетами вперёд -> 1: zombie, skeleton
        стрелков назад | скелетов назад, во второй ряд -> 2: skeleton
        скелетов на ряд вперёд | скелеты стреляют из второго ряда -> 2: skeleton
        крыс на один ряд назад -> 2: giant_rat
        гоблинов в последний ряд | гоблинов рядом со скелетами -> 3: goblin
        гоблина назад -> 2: 1 goblin
        поменяй местами крыс и скелетов -> 3: giant_rat, 1: skeleton
    """,
    "сражаться": """
        верхом на маге | на Борисе -> riding mage
        с луком за спинами зомби | буду стрелять из лука с задней линии -> bow rank 2
        в последнем ряду | позади всех -> rank 3
        на коне -> riding war_horse
        лук вместо меча | меняю меч на лук -> bow
    """,
    "свойства": """
        два раза хиты | хиты x2 | всё в хиты -> +4 hp
        замени лечение на полёт | вместо лечения полёт | убери лечение, добавь полёт -> reset flight
        убери всё | лечение убрать -> reset
        лечение убрать, полёт добавить | полёт добавить лечение убрать | -лечение +полёт -> reset flight
        лечение поменять на полёт | лечение на полёт | оставь только полёт -> reset flight
        +2 хита броня | хиты +2 броня +1 -> hp, armor
    """,
}


@pytest.mark.parametrize(
    ("verb", "text", "plain"), [(verb, *row) for verb, table in SAME.items() for row in rows(table)]
)
def test_other_wordings(lord, verb, text, plain):
    command = lord(f"/{verb} {text}")
    assert isinstance(command, Command)
    assert command == lord(f"/{verb} {plain}")


@pytest.mark.parametrize(
    ("text", "answer"),
    rows("""
        тактика лучники бьют жрецов -> В армии нет никого
        тактика если хитов больше половины, бить лучников | тактика в первом раунде жечь -> Не понял условие
        тактика если я ранен, все отступают | тактика если Вера ранена отступаем -> только за своими ранами
        тактика беречь гоблинов | тактика если не ранены бить жрецов | тактика гоблины -> Не понял
        тактика не лечить зомби | тактика зомби не лечить -> Не понял, что здесь значит
        строй крыс на ряд вперёд -> 0
        тактика отменить паутину -> всё разом
        строй крыс из второго в первый -> Во 2-м эшелоне
        строй гоблинов за скелетами -> только тыл
    """),
)
def test_what_cannot_be_ordered_is_refused(lord, text, answer):
    assert answer in lord.answer(f"/{text}").text


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("тактика добивать лучников", ["tactics attack archer", "tactics execute archer"]),
        ("тактика не убивать жрецов", ["tactics spare priest", "tactics capture priest"]),
        ("тактика бить лучников, они бесят", ["tactics attack archer"]),
        ("тактика гоблины вперёд", ["formation goblin rank 1"]),
        ("строй бить лучников", ["tactics attack archer"]),
        ("сражаться с топором, кулаки чешутся", ["fight axe"]),
    ],
)
def test_what_is_ambiguous_or_partly_read_is_offered(lord, text, meant):
    assert [lord(order) for order in lord.offers(f"/{text}")] == [lord(order) for order in meant]


def test_later_orders_amend_earlier_ones(lord):
    def orders(*texts):
        return after(lord, *(f"/тактика {text}" for text in texts)).tactics.orders

    assert orders("жрецов не трогать", "лучников не трогать").spares == kinds("priest", "archer")
    assert orders("жрецов не трогать", "бить жрецов") == Orders(targets=kinds("priest"))
    assert orders("если ранены, бежать", "не отступать") == Orders(fall_back="hold")
    assert orders("паладинов в плен", "пленных не брать") == Orders()


def test_the_place_menu_offers_only_ranks_that_can_be_taken(lord):
    campaign = after(lord, "/строй 1: крысы, пауки, скелеты, багбиры, 2: 1 гоблин, 1: гоблины")
    pinned = Reader(replace(lord.ctx, campaign=campaign))
    ranks = [order[-1] for order in pinned.offers("/строй зомби") if "rank" in order]
    assert ranks == ["1", "2"]


def test_a_lord_rides_another_who_is_a_mount_and_comes(lord):
    campaign = after(lord, "/сражаться верхом на маге во втором ряду")

    def rider(*seats):
        fighter = mustering.drawn_up(campaign, lord.ctx.rules, seats).combatants[0]
        return fighter.rides, fighter.rank

    assert (rider("fighter", "mage"), rider("fighter")) == (("mage", 1), (None, 2))


def test_a_lord_dismounts_from_a_mage_without_taking_his_staff(lord):
    riding = Reader(replace(lord.ctx, campaign=after(lord, "/сражаться верхом на маге")))
    assert riding("/оружие слезаю с мага") == riding("/оружие пешком")


def test_the_receipts_tell_the_new_orders(table):
    assert "нужно свойство «верховое»" in table("Аня: /сражаться верхом на маге")
    assert "Поедете, если 🗞 Маг выйдет" in table("Борис: /свойства верховое\nАня: /сражаться верхом на маге")
    told = table(
        "Аня: /тактика жрецов не трогать, паладинов брать в плен, лечить Бориса; перебрасывать урон; "
        "если хитов меньше трёх, отходим"
    )
    assert (
        "не трогать — жрец (пока есть другие цели); низкий урон перебрасывать; брать в плен — паладин" in told
    )
    assert "лечить в первую очередь — 🗞 Маг\n• если хитов меньше 3 — отходить в тыл" in told
    assert "с первого же раунда" in table("Аня: /тактика отступать")


@pytest.mark.parametrize(
    ("text", "target"),
    rows("""
        действие лечить Веру | действие лечение на вора -> thief
        действие лечу себя | действие лечусь -> fighter
    """),
)
def test_a_lord_chooses_whom_to_heal(fighting, text, target):
    assert fighting(f"/{text}").choice == Choice(action="ability", ability="healing", target=target)


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("действие бить жреца, 2 на атаки", (2, None)),
        ("действие бью жреца дважды", (1, None)),
        ("действие 2 кубика в атаку по жрецу", (2, None)),
        ("действие бить жреца, на атаки 1 на перебросы 0", (1, 0)),
        ("действие атакую жреца с перебросом", (None, 1)),
    ],
)
def test_a_lord_chooses_a_target_and_dice(fighting, text, dice):
    choice = fighting(f"/{text}").choice
    species = {each.id: each.species for each in fighting.ctx.campaign.battle.snapshot.fighters}
    assert (species[choice.target], choice.attack_dice, choice.reroll_dice) == ("priest", *dice)


def test_a_blow_in_a_pause_needs_no_command(table):
    table(GAME + BATTLE)
    assert "цель — жрец" in table("Вера: /бить жреца, 1 на атаки")
    assert "одно действие" in table("Аня: /действие отхожу и бью лучника")


def test_two_actions_or_an_absent_patient_are_refused(fighting):
    assert "одно действие" in fighting.answer("/действие бить жреца и отойти").text
    assert "на поле нет" in fighting.answer("/действие лечить Бориса").text
