"""Lists of creatures as people write them: with shares, second thoughts, epithets and remarks."""

import shutil
from contextlib import closing

import pytest

from bot.parsing.creature_list import read_creatures
from engine.campaign.command import Command
from engine.campaign.state import Prisoner
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.orders.reader import Reader
from tests.bot.orders.test_phrasings import rows

GAME = """
    Мастер: /выдать 60 страха
    Аня: /нанять 3 гоблинов, 5 крыс, паука, 4 зомби
    Аня: /задание разведка боем
    Мастер: /стычка Аня 1 ополченец
"""


@pytest.fixture(scope="module")
def lord(opened, tmp_path_factory):
    with closing(Database(str(shutil.copy(opened, tmp_path_factory.mktemp("lists"))))) as database:
        table = ChatDriver(database)
        table(GAME)
        reader = Reader.at(table, "Аня")
    reader.ctx.campaign.prisoners = [
        Prisoner(id=id, species=species, level=1, taken_turn=1)
        for id, species in enumerate(["archer"] * 4 + ["knight"], start=90)
    ]
    return reader


CARRIED_OUT = """
    уволить всех крыс кроме двух | уволить крыс, оставь двух | уволить крыс, двух оставь -> dismiss 3 rats
    уволить половину зомби | уволить пару зомби, надоели -> dismiss 2 zombie
    уволить 2 зомби, остальных оставь -> dismiss 2 zombie
    уволить всех крыс и зомби | уволить всех за исключением гоблинов и паука -> dismiss 5 rats, 4 zombie
    уволить всех крыс и гоблина -> dismiss 5 rats, 1 goblin
    уволить всех трёх гоблинов | выгони нафиг всех гоблинов до единого -> dismiss 3 goblin
    уволить треть гоблинов | уволить гоблина без жалости | уволить гоблина и всё -> dismiss 1 goblin
    уволить одного из гоблинов | уволить лишнего гоблина по статье -> dismiss 1 goblin
    уволить всех, оставь по одному -> dismiss 4 rats, 2 goblin, 3 zombie
    уволить всех кроме двух крыс и гоблина -> dismiss 3 rats, 1 spider, 4 zombie
    отряд вся армия | отряд все кто есть | отряд всех бойцов -> troops all
    отряд пойду сам | отряд без армии -> troops none
    отряд вся армия кроме крыс | отряд всех, крысы остаются дома -> troops 3 goblin, 1 spider, 4 zombie
    отряд только гоблины | возьму с собой всех гоблинов -> troops 3 goblin
    отпустить всех кроме рыцаря | пленные всех лучников отпустить на волю -> release 4 archer
    отпустить половину лучников -> release 2 archer
    нанять гоблина, ой, и крысу ещё | нанять гоблина для охраны и крысу для души -> hire 1 goblin, 1 rat
    нанять крысу и всё -> hire 1 rat
    нанять пару свежих зомби для охраны | для охраны нанимаю двух зомби -> hire 2 zombie
    нанять двух злых и голодных зомби | нанять 2 зомби, нужно пушечное мясо -> hire 2 zombie
    нанять ещё троих гоблинов в помощь Ане | нанять отряд из 3 гоблинов (на мясо) -> hire 3 goblin
    нанять трёх бесов-прислужников -> hire 3 imp
    нанять мышей летучих штуки две -> hire 2 giant_bat
    нанять большого скелета -> hire 1 giant_skeleton
"""


@pytest.mark.parametrize(("text", "plain"), rows(CARRIED_OUT))
def test_a_list_means_what_its_plain_form_does(lord, text, plain):
    assert isinstance(lord(plain), Command)
    assert lord(text) == lord(plain)


ASKED = """
    нанять огненного гоблина | для охраны найму огненного гоблина -> Не знаю существа «огненного гоблина»
    нанять гоблина для охраны и феникса | уволить всех кроме феникса -> Не знаю существа «феникса»
    нанять 3 гоблинов и катапульту -> Не знаю существа «катапульту»
    нанять 3 гоблинов против рыцарей -> Не понял, что здесь значит «против рыцарей»
    нанять 2 крыс, шутка | нанять 2 крыс, хотя стоп | уволить кроме крыс -> Не понял, что здесь значит
    нанять 2 зомби и 4 крыс, ой, гоблинов -> что именно вы поправляете
    уволить всех, кто слабый | уволить всех лишних | уволить половину армии -> Кого именно
    уволить всех кроме тролля -> нет никого из вида «лесной тролль»
    уволить из армии -> Назовите существ
    отпустить жреца -> В темнице нет никого
    отряд 2 гоблина 2 уровня -> По уровню здесь не выбирают
"""


@pytest.mark.parametrize(("text", "answer"), rows(ASKED))
def test_a_doubtful_list_is_asked_about_and_every_button_is_an_order(lord, text, answer):
    asked = lord.answer(text)
    assert answer in asked.text
    for button in asked.buttons:
        assert " " not in button.order or isinstance(lord(button.order), Command)


@pytest.mark.parametrize(
    ("text", "order"),
    rows("""
        нанять четырёх крыс, ой, трёх | нанять четырёх, ой, трёх крыс -> hire 3 giant_rat
        нанять 2 крыс то есть 3 -> hire 3 giant_rat
        нанять 2 крыс, а лучше трёх | нанять трёх гоблинов, тьфу, крыс -> hire 3 giant_rat
        нанять 2 зомби и 4 крыс, точнее 3 зомби -> hire 3 zombie, 4 giant_rat
        уволить всех зомби, ой, половину -> dismiss half zombie
    """),
)
def test_a_change_of_mind_is_read_back_as_corrected(lord, text, order):
    assert lord.offers(text) == [order]
    assert isinstance(lord(order), Command)


@pytest.mark.parametrize("line", ["2) крысу", "3. крысу", "12) крысу"])
def test_the_number_of_a_line_counts_nobody(lord, line):
    assert [item.quantity for item in read_creatures(line, lord.ctx.rules).items] == [1]


def test_the_half_of_an_odd_number_is_asked_about(lord):
    assert lord.offers("уволить половину крыс")[:2] == ["dismiss 2 giant_rat", "dismiss 3 giant_rat"]


@pytest.mark.parametrize("text", ["уволить всех кроме двух", "уволить всех кроме гигантских"])
def test_a_question_about_who_is_spared_keeps_the_rest_of_the_order(lord, text):
    going = lord(lord.offers(text)[0]).creatures
    assert (going["zombie"], going["goblin"]) == (4, 3)
    assert going.get("giant_rat", 0) < 5


@pytest.mark.parametrize(
    ("text", "both"),
    rows("""
        поменять всех крыс кроме двух на гоблинов -> dismiss 3 giant_rat; hire 3 goblin
        поменять половину зомби на пару свежих гоблинов -> dismiss 2 zombie; hire 2 goblin
        поменять вместо крысы двух гоблинов -> dismiss 1 giant_rat; hire 2 goblin
    """),
)
def test_a_swap_takes_shares_too(lord, text, both):
    assert lord.offers(text) == [both.replace("; ", "\n")]


def test_a_receipt_quotes_what_was_passed_over(table):
    assert "«для охраны, свежих» на приказ не влияют" in table("Аня: /нанять пару свежих зомби для охраны")


def test_all_of_ones_own_leaves_another_lords_hires_alone(table):
    table("Аня: /нанять 2 крыс\nБорис: /нанять крысу\nАня: /уволить всех своих крыс")
    assert (table.army, table.campaign.petitions) == ({"giant_rat": 1}, [])
