"""The orders about projects, in a sentence. Each is checked against its plainest form."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from engine.campaign.command import Command
from engine.campaign.projects.limits import is_plain_step
from engine.campaign.projects.rules import rules_of
from engine.campaign.state import Prisoner
from storage.database import Database
from tests.bot.chat_driver import ChatDriver
from tests.bot.orders.reader import Reader

GAME = """
    Вера: /играть клирик
    Гена: /играть вор
    Аня: /доктрина веселье
    Вера: /ритуал жертвоприношения
    Гена: /изобрести кислотная бомба
    Вера: /нанять 3 гоблинов, 2 крыс, скелета
    Мастер: /закрыть
    Аня: /доктрина Злорадство: +1 к попаданию по раненым
    Вера: /ритуал Кровавая десятина: после победы +1 золота
    Мастер: /одобрить 2 2 хода
    Гена: /изобрести Кривые зеркала: враги получают -1 к попаданию
    Гена: /отозвать 3
"""


@pytest.fixture(scope="module")
def read(opened, tmp_path_factory):
    """Reads a line such as "Аня: /ковать", with three militiamen and a priest in the cells."""
    with closing(Database(str(shutil.copy(opened, tmp_path_factory.mktemp("projects"))))) as database:
        table = ChatDriver(database)
        table(GAME)
        contexts = {name: Reader.at(table, name).ctx for name in ("Аня", "Борис", "Вера", "Гена", "Мастер")}
    for ctx in contexts.values():
        held = enumerate(["militia"] * 3 + ["priest"], start=90)
        ctx.campaign.prisoners = [
            Prisoner(id=id, species=species, level=1, taken_turn=1) for id, species in held
        ]
    readers = {
        name: Reader(replace(it, rules=rules_of(it.campaign, it.rules))) for name, it in contexts.items()
    }
    return lambda line: readers[line.partition(": ")[0]](line.partition(": ")[2])


def rows(table):
    """Lines of `Speaker: phrase | phrase -> meaning`."""
    for line in table.strip().split("\n"):
        speaker, _, rest = line.strip().partition(": ")
        said, _, meaning = rest.partition(" -> ")
        yield from ((f"{speaker}: {phrase}", meaning) for phrase in said.split(" | "))


def plainly(read, line, order):
    command = read(f"{line.partition(':')[0]}: /{order}")
    assert isinstance(command, Command)
    return command


SAME = """
    Аня: /доктрина пусть будет тактикульность | /доктрина меняю веселье на тактикульность -> doctrine tactics
    Аня: /доктрина вводим тактикульность, а то бегают | /доктрина ну давай тактикульнсть -> doctrine tactics
    Аня: /доктрина Грог строит войско и объявляет тактикульность -> doctrine tactics
    Аня: /проект хочу заняться тактикульностью | /doctrine let's go with tactics -> doctrine tactics
    Аня: /доктрина назовём её Ярость: +1 к урону -> doctrine Ярость: +1 к урону
    Борис: /зачаровать делаю ледяную скорбь -> enchant frost_sorrow
    Гена: /изобрести мастерю ловушку с кольями -> invent spike_trap
    Аня: /отозвать мою доктрину | /отозвать заявку Злорадство, фигня вышла | /отозвать первую -> withdraw 1
    Аня: отзови мою доктрину пожалуйста | забираю заявку назад -> withdraw 1
    Аня: допиши к злорадству ещё +1 к броне | добавь в мою заявку +1 к броне -> add 1 +1 к броне
    Аня: перепиши заявку: +2 к урону | /переписать пусть лучше будет +2 к урону -> rewrite 1 +2 к урону
    Аня: меняю доктрину на тактикульность | вводим доктрину тактикульность -> doctrine tactics
    Аня: /доктрина давайте лучше тактикульность попробуем -> doctrine tactics
    Вера: назовём культ Пепельный Хор -> cult Пепельный Хор
    Гена: раздай бомбы гоблинам -> equip acid_bomb goblin
    Аня: /отозвать вторую -> withdraw 2
    Вера: /принять условия мастера по десятине | /принять, деваться некуда -> accept 2
    Вера: согласна на условия мастера | согласна, спасибо -> accept 2
    Гена: /восстановить кривые зеркала | /восстановить заявку про зеркала -> restore 3
    Гена: /восстановить последнюю -> restore 3
    Аня: /дополнить в первую заявку ещё +1 к броне | /дополнить мою доктрину: +1 к броне -> add 1 +1 к броне
    Мастер: /дополнить заявку Ани: +1 к броне -> add 1 +1 к броне
    Аня: /дополнить в первом раунде +1 к урону -> add 1 в первом раунде +1 к урону
    Аня: /переписать злорадство на +2 к урону | /переписать заявку 1 так: +2 к урону -> rewrite 1 +2 к урону
    Аня: /доработать 1 переименовать в Ехидство | /переписать 1 назовём её Ехидство -> revise 1 name Ехидство
    Вера: жертвую двух гоблинов ради страха | двух гоблинов в жертву, на страх -> use sacrifice fear 2 goblin
    Вера: /обряд гоблинов 2 на страх, они всё равно бесполезные -> use sacrifice fear 2 goblin
    Вера: приношу в жертву всех пленных на власть -> use sacrifice power 3 militia, 1 priest
    Вера: /обряд режем пленного жреца, чтобы получить власть -> use sacrifice power 1 priest
    Гена: /снарядить пусть бомбы несут гоблины | /снарядить каждому гоблину по бомбе -> equip acid_bomb goblin
    Гена: вручаю бомбы сначала Вере, потом скелетам -> equip acid_bomb cleric skeleton
    Гена: /снарядить бомбы кому угодно | /снарядить всех бомбами -> equip acid_bomb auto
    Мастер: /поправка героям штраф 1 на попадание -> adjust enemies -1 hit
    Мастер: /поправка туман: всем врагам -1 к атаке -> adjust enemies -1 hit
    Мастер: /поправка врагам минус один к попаданию из-за дождя -> adjust enemies -1 hit
    Мастер: /поправка Вере бонус 2 к броне за хороший пост -> adjust cleric +2 armor
    Мастер: /отметить Вера осквернила алтарь Зари -> mark desecration алтарь Зари
    Мастер: /отметить алтарь Зари осквернён -> mark desecration алтарь Зари
    Мастер: /упразднить доктрину веселье, надоело -> retire merriment: надоело
    Мастер: /упразднить текущую доктрину: надоело -> retire merriment: надоело
"""


@pytest.mark.parametrize(("line", "order"), list(rows(SAME)))
def test_a_sentence_gives_the_order_that_it_means(read, line, order):
    assert read(line) == plainly(read, line, order)


STEPS = """
    Аня: кую топоры на +1 урона | /ковать точу топоры, урон +1 | /ковать топоры на урон -> axe damage
    Аня: /ковать Всю ночь Грог не выходит из кузни. К утру он перековывает топоры, +1 к урону. -> axe damage
    Аня: /ковать топоры +1 к урону. Грог стучит молотом всю ночь. -> axe damage
    Аня: /ковать топоры +1 урона, а то тупые -> axe damage
    Аня: /ковать закаляю копья в крови дракона: +1 к урону -> spear damage
    Аня: /ковать копья из костей скелетов +1 урон -> spear damage
    Аня: /ковать балансирую мечи для точности | /forge sharpen swords for +1 accuracy -> sword hit
    Аня: /ковать утяжеляю дубины на +2 урона и -1 точности -> club heavy
    Аня: /ковать броня всем +1 | /ковать кую кольчуги, чтобы гоблины дольше жили, +1 защита -> armor plate
"""


@pytest.mark.parametrize(("line", "step"), list(rows(STEPS)))
def test_a_forge_step_in_a_sentence_needs_no_approval(read, line, step):
    draft, plain = read(line).draft, plainly(read, line, f"forge some {step}").draft.effect
    assert (draft.effect.held_by, draft.effect.clauses, draft.unread) == (plain.held_by, plain.clauses, "")


def test_a_forge_step_keeps_its_story(read):
    story = "Грог закаляет копья в крови дракона на +1 урона"
    draft = read(f"Аня: /ковать {story}").draft
    assert (draft.effect.name["ru"].one, draft.words) == ("Грог закаляет копья в крови дракона", story)


@pytest.mark.parametrize(
    "text",
    [
        "мечи +1 к урону ночью",
        "мечи в полнолуние +1 к урону",
        "кую мечи против драконов на +1 урона",
        "кую мечи гоблинам на +1 урона",
        "делаю Вере меч +1 к урону",
        "кую себе меч на +1 урона",
        "кую ядовитые мечи на +1 урона",
        "кую мечи на +1 урона, чтобы оглушали",
        "кую мечи на +1 урона. Они светятся в темноте.",
        "кую мечи на +1 урона. Но только в обороне.",
        "кую мечи на +1 урона за 2 золота",
        "кую мечи на 1к6 урона",
        "мечи врагов тупятся, урон -1",
        "тяжёлые топоры, урон 3",
        "броня от стрел +1",
        "меч, пьющий души",
    ],
)
def test_what_may_be_more_than_a_step_goes_to_the_master(read, text):
    draft = read(f"Аня: /ковать {text}").draft
    assert draft.unread or not is_plain_step(draft.effect)


@pytest.mark.parametrize("text", ["тактика выжженной земли", "весёлые скелеты пляшут", "меня все боятся"])
def test_an_idea_that_shares_a_word_with_a_stock_project_is_the_players_own(read, text):
    assert read(f"Аня: /доктрина {text}").draft.unread == text


ASKED = """
    Аня: /ковать мечи поострее | /ковать мечи +1 -> forge some sword damage
    Аня: /ковать оружие на +1 урона -> forge some sword
    Аня: /доктрина не веселье, а индивидуальность -> doctrine individuality
    Аня: /доктрина как веселье, только за страх -> doctrine verbatim как веселье, только за страх
    Аня: /доктрина хочу новую | /доктрина какие есть -> project some tactics
    Аня: /доктрина давай Кровавый угар -> doctrine verbatim Кровавый угар
    Аня: /доработать мою заявку | /доработать хочу поправить заявку -> revise 1 numbers
    Аня: /заявка что там с моей заявкой | /отозвать 1 и 2 | /отозвать шмыга -> withdraw 1
    Аня: /эффекты какие сейчас действуют -> effects merriment
    Аня: /доктрина оставляем веселье -> effects merriment
    Борис: изучаю проклятые стрелы -> project изучаю проклятые стрелы
    Вера: /культ как называется -> ritual
    Гена: /склад сколько бомб -> equip acid_bomb
    Вера: /принять 2 но за 1 ход | согласна на два хода -> accept 2
    Вера: принести в жертву двух пленных ради страха -> use sacrifice fear 2 militia
    Вера: принести в жертву пленных ради страха -> use some sacrifice fear 1 militia
    Вера: /пожертвовать 2 ополченцев за золото -> use some sacrifice power 2 militia
    Мастер: /упразднить веселье через 2 хода | /упразднить веселье, жертвоприношения -> retire merriment
    Мастер: /поправка врагам -1 к попаданию, только ночью | /поправка врагам штраф +1 к урону -> adjust
    Мастер: /поправка по врагам +1 к урону | /поправка +1 к попаданию по гоблинам -> adjust
    Аня: /переписать вместо +1 сделай +2 -> revise 1 numbers
    Мастер: /заявка Ани -> reject 1
"""


@pytest.mark.parametrize(("line", "button"), list(rows(ASKED)))
def test_what_is_unclear_is_asked_about_with_a_button(read, line, button):
    assert button in [each.order for each in read(line).buttons]


NAMES = """
    Вера: назовём Пепельный Хор | пусть будет «Пепельный Хор», так страшнее -> Пепельный Хор
    Вера: я думаю Пепельный Хор | пусть будет просто Пепельный Хор, пожалуйста -> Пепельный Хор
    Вера: имя: Пепельный Хор -> Пепельный Хор
    Вера: переименовать в Пепельный Хор | отныне мы — Пепельный Хор -> Пепельный Хор
    Вера: Назовём его Пепельный Хор -> Пепельный Хор
    Вера: Пусть Горит | Имя Бездны | Мы Идём | Орден «Пепел»
"""


@pytest.mark.parametrize(("line", "name"), list(rows(NAMES)))
def test_filler_is_no_part_of_a_cults_name(read, line, name):
    said = line.partition(": ")[2]
    assert read(f"Вера: /культ {said}").name == (name or said)


def test_a_proposal_of_an_earlier_turn_is_restored_by_its_name(table):
    table("Аня: /доктрина Злорадство: +1 к урону\nАня: /отозвать злорадство\nМастер: /закрыть")
    assert "«Злорадство» ждёт мастера" in table("Аня: /восстановить заявку про злорадство")


@pytest.mark.parametrize("text", ["улучшаю броню всем на +1", "закаляю копья в крови дракона: +1 к урону"])
def test_a_smiths_own_verb_orders_a_forge_step(table, text):
    table(f"Аня (dm): {text}?\nАня (dm): не {text}")
    assert not table.load()[0].projects.plans
    table(f"Аня (dm): {text}")
    (plan,) = table.load()[0].projects.plans
    assert is_plain_step(plan.draft.effect)
