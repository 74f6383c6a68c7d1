import yaml

from content.crawlbook import bundled_crawlbook
from content.texts import LANGUAGES
from engine.crawl.book import Expansion
from tests.engine.crawl.simulated_party import play

BOOK = bundled_crawlbook()
PACK = """
items:
  ladle: {kind: gear, slot: weapon, attack: 1, name: {ru: {one: половник}}}
cards:
  cook: {kind: monster, hp: 5, attack: 3, loot: {items: [ladle]}, name: {ru: {one: повар}}}
  soup: {kind: trap, damage: 1, dungeons: [kitchen, cellars], name: {ru: {one: суп}}}
dungeons:
  kitchen:
    name: {ru: {one: Кухня}}
    guardian: cook
    borrows: [cellars]
    deck: {monster: 1, trap: 1}
    maps: ["### .E#"]
"""


def extended(text):
    return BOOK.extended(Expansion.model_validate(yaml.safe_load(text)))


def test_there_are_three_dungeons_of_rising_danger_and_over_fifty_path_cards():
    assert [dungeon.danger for dungeon in BOOK.dungeons.values()] == [1, 2, 3]
    assert len({card.name["ru"].one for card in BOOK.cards.values()}) == len(BOOK.cards) > 50


def test_everything_is_named_and_described_in_both_languages():
    for entry in (*BOOK.cards.values(), *BOOK.items.values(), *BOOK.dungeons.values()):
        assert all(entry.name[language].about for language in LANGUAGES)


def test_every_item_can_be_had():
    loots = [card.loot for card in BOOK.cards.values() if hasattr(card, "loot")]
    assert {
        item for loot in loots for item in loot.items + loot.one_of
    } | BOOK.kit.keys() == BOOK.items.keys()


def test_a_pack_adds_a_playable_dungeon_and_cards_for_a_bundled_one():
    book = extended(PACK)
    assert "soup" in book.pool("cellars", "trap", party=1)
    assert any(play(book, 2, seed, "kitchen").guardian_slain for seed in range(10))


def test_renewing_the_bundled_entries_keeps_a_packs():
    assert extended(PACK).extended(BOOK) == extended(PACK)
