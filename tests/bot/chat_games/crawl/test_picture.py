from typing import get_args

from bot.views.pictures.dungeon import WIDTH, draw_dungeon
from bot.views.pictures.dungeon_data import DungeonData, Gauge, Sign, Tile
from engine.crawl.layout import LARGEST
from engine.crawl.state import Fight
from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out

HEROES = tuple(
    Gauge(name=name, hp=hp, max_hp=10) for hp, name in enumerate(("💀" * 32, "Щ" * 32, "<3", "𝓐", ""))
)


def drawn(*tiles):
    chart = DungeonData(
        heading="Ж" * 200, tiles=(Tile(x=0, y=0, sign="entrance"), *tiles), at=0, heroes=HEROES
    )
    return draw_dungeon(chart.model_dump())


def test_every_kind_of_card_looks_different():
    looks = [{"sign": sign} for sign in (None, *get_args(Sign))]
    looks += [{"near": True}, {"sign": "trap", "badge": "repeats"}, {"sign": "trap", "spent": True}]
    looks += [
        {"sign": "monster", **mark} for mark in ({"covers": "trap"}, {"covers": "entrance"}, {"more": 2})
    ]
    assert len({drawn(Tile(x=1, y=0, **look)).tobytes() for look in looks}) == len(looks)


def test_the_largest_map_with_the_longest_words_still_fits_a_phone():
    tiles = [Tile(x=n, y=n, sign="monster", caption="Щ" * 60) for n in range(1, LARGEST)]
    width, height = drawn(*tiles).size
    assert width == WIDTH
    assert height < 1.4 * width


def test_a_monster_hides_neither_the_card_under_it_nor_those_behind_it(chat):
    set_out(chat, "E fat_rat rat_king", "Аня")
    chat("Аня: [Факел]")
    with rigged(chat) as state:
        for beast in state.crawl.beasts.values():
            beast.at, beast.aware = 0, True
        state.crawl.foe, state.crawl.fight = 1, Fight()
    chart = DungeonData.model_validate(chat("Аня: /карта")[0].message.picture.data)
    assert (chart.tiles[0].sign, chart.tiles[0].covers, chart.tiles[0].more) == ("monster", "entrance", 1)
    assert [gauge.name for gauge in (chart.foe, *chart.queue)] == ["Жирная крыса", "Крысиный король"]
