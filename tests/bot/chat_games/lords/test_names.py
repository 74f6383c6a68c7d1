"""Names of Lords, minions, champions and the dungeon, from their giving to the chronicle."""

import pytest

from tests.bot.chat_driver import ChatDriver
from tests.bot.cli.transfer.commands import exported, imported, opened

CAST = """
    Мастер: /новая песочница
    Аня: /играть файтер
    Борис: /играть клирик
    Мастер: /начать
    Мастер: /выдать 30 страха
    Аня: /нанять 4 гоблинов, 2 крыс и тролля
    Аня: /имя Гримбольд
    Борис: /имя Мать Морвенна
    Аня: /имя тролль Полифем
    Аня: /имя гоблина зовут шнырь
    Аня: /имя подземелье Гнилой Зуб
"""


@pytest.fixture
def cast(chat):
    chat(CAST)
    return chat


def pets(chat):
    return [each.name for each in chat.campaign.army if each.name]


def raiders(chat):
    return [[(it.species, it.count, it.level, it.name) for it in wave.bands] for wave in chat.campaign.raid]


def test_names_are_given_changed_and_refused(cast):
    before = cast.campaign
    for line, cause in {
        "Борис: /имя гоблин Хмырь": "чужой наём",
        "Аня: /имя клирик Дурак": "не ваше место",
        "Аня: /имя Морвенна": "уже занято",
        "Аня: /имя Борис": "одного из игроков",
        "Аня: /имя крыса Гоблин": "слово из самой игры",
        "Аня: /имя циклоп Вася": "Не знаю, кто это",
        "Аня: /имя крыса @all": "не подойдёт",
        f"Аня: /имя {'Я' * 41}": "41",
    }.items():
        assert cause in cast(line), line
    assert cast.campaign.army == before.army
    assert cast.campaign.lords["fighter"].name == "Гримбольд"

    cast("Аня: /имя\nАня: [Миньон]\nАня: [крыса]\nАня (reply): <b>Лара</b> *[x]*")
    assert "гигантская крыса <b>Лара</b> *[x]*" in cast("Аня: /армия")
    cast("Аня: /имя убрать <b>Лара</b> *[x]*\nАня: /имя Шныря в Хмырь\nМастер: /имя маг Азгор")
    assert pets(cast) == ["Хмырь", "Полифем"]
    status = cast("Аня: /статус")
    assert all(it in status for it in ("Гнилой Зуб", "Маг Азгор", "Клирик Мать Морвенна", "гоблин Хмырь"))
    cast("Мастер: /откат")
    assert not cast.campaign.lords["mage"].name


def test_a_raid_has_champions(cast):
    militia, knight = ("militia", 6, 1, ""), ("knight", 1, 1, "сэр Годфри")
    for said, waves in {
        "6 ополченцев, рыцарь сэр Годфри": [[militia, knight]],
        "ещё 2 рыцаря": [[militia, knight, ("knight", 2, 1, "")]],
        "убери 2 рыцарей": [[militia, knight]],
        "убери Годфри": [[militia]],
        "6 ополченцев во главе с рыцарем сэром Роландом": [[militia, ("knight", 1, 1, "сэр Роланд")]],
        "6 ополченцев, потом сэр Роланд (рыцарь 3 уровня)": [[militia], [("knight", 1, 3, "сэр Роланд")]],
        "3 рыцаря, один из них Ланселот": [[("knight", 2, 1, ""), ("knight", 1, 1, "Ланселот")]],
        "6 militia led by Sir Kay": [[militia, ("militia", 1, 1, "Sir Kay")]],
    }.items():
        cast(f"Мастер: /набег {said}")
        assert raiders(cast) == waves, said
    cast("Мастер: /набег ополченцы, рыцарь сэр Годфри\nМастер: [5]\nМастер: /имя ополченец Ванька")
    assert raiders(cast) == [[("militia", 4, 1, ""), ("militia", 1, 1, "Ванька"), knight]]

    cast("Мастер (dm): /врагам Годфри бьёт Шныря")
    assert cast.campaign.raid[0].orders["сэр Годфри"].targets[0].name == "Шнырь"

    cast("Мастер (dm): /набег 6 ополченцев, тайно рыцарь Мордред\nМастер (dm): /имя Мордред: Моргот")
    assert cast.campaign.raid[0].bands[1].name == "Моргот"
    cast("Аня: /имя\nАня: /статус\nМастер: /имя рыцарь Кей")
    assert not [it for it in cast.heard if not it.where.private and "Моргот" in it.message.text]
    assert "Не понял" in cast("Аня: /тактика бить Моргота")


def test_orders_take_names_in_any_case(cast):
    ids = {each.name: each.id for each in cast.campaign.army}
    assert "3-й эшелон (размер 1): гоблин Шнырь" in cast("Аня: /строй Шныря в 3 эшелон, Полифема вперёд")
    cast("Борис: /задание ограбить склеп\nМастер: /стычка Морвенна: 2 лучника и жрец брат Тук")
    assert "сцена 1" in cast("Аня: /ход Стратегия: тренировка. Сам иду с Морвенной.")
    assert "Отряд: 1 гигантская крыса, гоблин Шнырь" in cast("Аня: /отряд Шнырь и крыса")
    assert "Полифем" not in cast("Аня: /отряд все, кроме Полифема")
    for said in ("Борис лучник", "Морвенна лучник", "Мать Морвенна — лучник"):
        cast(f"Мастер: /стычка {said}")
        assert [(it.species, it.name) for it in cast.campaign.ventures[0].enemy.bands] == [("archer", "")]
    cast("Мастер: /стычка жрец брат Тук\nАня: /тактика Полифем бьёт брата Тука")
    assert cast.campaign.tactics.minion_orders[ids["Полифем"]].targets[0].name == "брат Тук"
    assert "Робин" in cast("Мастер: /стычка Морвенна: лучник Робин сейчас")
    cast("Мастер: /правка Шнырю уровень 3: за заслуги\nМастер: /награда Морвенне 1 опыт")
    assert [each.name for each in cast.campaign.army if each.level == 3] == ["Шнырь"]
    assert cast.campaign.lords["cleric"].level == 2

    cast("Борис: /ход Гримбольд тренируется до седьмого пота.")
    assert cast.campaign.lords["cleric"].strategy is None
    cast("Борис: /ход Морвенна тренируется до седьмого пота.")
    assert cast.campaign.lords["cleric"].strategy.kind == "train"

    cast("Мастер: /правка Шнырю уровень 1: за дело\nАня: /имя гоблин Хмырь\nАня: /уволить 2 гоблинов")
    assert pets(cast) == ["Шнырь", "Хмырь", "Полифем"]
    assert "гоблин Шнырь" in cast("Аня: /уволить Шныря и крыс\nАня: [1]")
    assert pets(cast) == ["Хмырь", "Полифем"]
    assert all(pin.creature != ids["Шнырь"] for pin in cast.campaign.tactics.pins)


def test_a_named_minion_is_sacrificed_last_or_by_name(cast):
    cast("Борис: /ритуал Жертвоприношения\nМастер: /закрыть\nМастер: /закрыть")
    cast("Борис: /принести в жертву 3 гоблинов\nБорис: [Страх]\nБорис: [Совершить]\nАня: /разрешить")
    assert (cast.army["goblin"], pets(cast)) == (1, ["Шнырь", "Полифем"])
    cast("Мастер: /закрыть\nБорис: /принести в жертву Шныря\nБорис: [Страх]")
    cast("Борис: [Совершить]\nАня: /разрешить")
    assert "Гоблин Шнырь ложится на алтарь" in cast("Мастер: /закрыть")


def test_a_battle_tells_of_the_named_and_the_names_last(cast, new_location, tmp_path):
    cast("Мастер: /настройки бой авто\nМастер: /правка Полифему уровень 9: за рост\nАня: /сражаться")
    closed = cast("Мастер: /набег 2 ополченца, лучник Робин, насмерть\nМастер: /закрыть")
    assert "Оборона Подземелья «Гнилой Зуб»" in closed
    assert "😈 Гримбольд:" in closed
    assert "Лучник Робин складывает голову" in closed
    assert "→ Робин:" in cast("Аня: /броски")
    page = cast("Аня: /хроника")[-1].message.file.text
    assert all(it in page for it in ("Гнилой Зуб", "лучник Робин", "отныне Полифем", "Мать Морвенна"))

    cast("Борис: /имя Матушка Морвенна\nМастер: /откат")
    assert (cast.campaign.turn, cast.campaign.lords["cleric"].name) == (1, "Матушка Морвенна")
    with opened(new_location()) as elsewhere:
        imported(exported(cast.database.location), elsewhere.location, tmp_path)
        assert ChatDriver(elsewhere, seed=None).campaign == cast.campaign


def test_a_prisoner_keeps_its_name_in_the_army(cast):
    cast("Мастер: /правка пленные лучник 2: сдались\nАня: /имя пленный лучник Робин")
    assert "1 лучник, лучник Робин" in cast("Аня: /пленные")
    cast("Аня: /отпустить лучника\nАня: /нанять Робина\nМастер: /разрешить")
    assert (pets(cast)[-1], cast.campaign.prisoners) == ("Робин", [])
