"""The picture on a turn's summary."""

from io import BytesIO

from PIL import Image, ImageColor

from bot.views.pictures import draw
from bot.views.pictures.holdings_data import HoldingsData
from bot.views.pictures.token import BLOOD


def closed(table, script):
    picture = table(f"{script}\nМастер: /закрыть")[-1].message.picture
    return picture, HoldingsData.model_validate(picture.data)


def has_blood(picture):
    colours = Image.open(BytesIO(draw(picture))).getcolors(10**6)
    return ImageColor.getrgb(BLOOD) in {colour for _, colour in colours}


def test_it_shows_the_pool_and_the_army_as_the_turn_leaves_them(table):
    picture, ledger = closed(table, "Аня: /нанять крысу и 3 гоблинов\nБорис: /тренировка")
    assert (picture.name, ledger.stakes, ledger.strength) == ("turn-1.png", None, "4 чудища")
    assert tuple(each.free for each in ledger.purses) == table.free
    assert (ledger.purses[2].lord, ledger.purses[2].capacity) == ("Маг, ур. 2", 30)
    assert [(each.name, each.count) for each in ledger.companies] == [("гоблин", 3), ("гигантская крыса", 1)]
    assert not has_blood(picture)


def test_a_deficit_is_red(table):
    picture, ledger = closed(
        table, "Мастер: /награда Аня 0 опыта, +30 каждой на 1 ход\nАня: /нанять 14 гоблинов"
    )
    assert ledger.purses[3].verdict == f"не хватает {-table.free[3]}"
    assert has_blood(picture)


def test_a_season_shows_the_heart_and_the_threat_even_with_no_army(chat):
    picture, ledger = closed(
        chat, "Мастер: /новая\nАня: /играть вор\nМастер: /начать\nМастер: /набег 1 лучник"
    )
    assert (ledger.stakes.lives, ledger.stakes.lost, ledger.stakes.threat) == (2, 1, "Угроза 1")
    assert ledger.companies == ()
    whole = picture.data | {"stakes": picture.data["stakes"] | {"lives": 3, "lost": 0}}
    assert draw(picture) != draw(picture.model_copy(update={"data": whole}))


def test_the_largest_and_most_motley_army_fits_a_phone(table):
    species = [key for key, each in table.load()[1].creatures.items() if each.role != "lord"][:20]
    edits = "".join(
        f"\nМастер: /правка {key} {24 + place % 2}: так надо" for place, key in enumerate(species)
    )
    picture, ledger = closed(table, f"Мастер: /выдать 10000 каждой{edits}")
    assert sum(each.count for each in ledger.companies) == len(table.campaign.army) > 480
    assert (len(ledger.companies), ledger.companies[-1].name) == (15, "прочие")
    width, height = Image.open(BytesIO(draw(picture))).size
    assert height < 1.4 * width
