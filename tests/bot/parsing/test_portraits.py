"""Emoji in what people write about their creatures."""

import pytest

from bot.chat.incoming import Attachment
from bot.parsing.stat_blocks.species import read_species
from content.crawlbook import bundled_crawlbook
from content.rulebook import bundled_rulebook
from content.user_files.battle_file import read_battle
from content.user_files.pack_file import PackFile
from content.user_files.yaml import Mistake
from tests.bot.bestiary_samples import as_xlsx

RULES = bundled_rulebook()
STATS = "1 УС, 6 хитов, броня 9, мотивация 4: 💀🗞️👑🪙, дубина"
LINES = "1 УС\nХиты 6, броня 9\nМотивация 4: 💀🗞️👑🪙\nОружие: дубина"
HEADER, ROW = "УС;Хиты;Броня;Мотивация;Оружие", "1;6;9;4 💀🗞👑🪙;дубина"


def read(text):
    draft = read_species(text, RULES, "ru", enemies=False)[0]
    assert [it for each in (draft, *draft.entries) for it in each.findings] == []
    return draft.pack.creatures


def assert_is_the_toad(text, portrait):
    plain = read(f"Болотная жаба: {STATS}")["болотная_жаба"]
    assert read(text) == {"болотная_жаба": plain.model_copy(update={"portrait": portrait})}


@pytest.mark.parametrize(
    "layout",
    [
        f"@ Болотная жаба: {STATS}",
        f"@Болотная жаба\n{LINES}",
        f"Болотная @ жаба, {STATS}",
        f"Болотная жаба@\n{LINES}",
        f"Болотная жаба: {STATS} @",
        f"@\nБолотная жаба\n{LINES}",
        f"Болотная жаба\n@\n{LINES}",
        f"Болотная жаба\n{LINES}\n@",
        f"🔥 Болотная жаба\nПортрет: @\n{LINES}",
        f"Болотная жаба: {STATS}, эмодзи @",
        f"Название;{HEADER}\n@ Болотная жаба;{ROW}",
        f"Иконка;Название;{HEADER}\n@;Болотная жаба;{ROW}",
        f";Название;{HEADER}\n@;Болотная жаба;{ROW}",
    ],
)
def test_any_emoji_anywhere_is_the_portrait_and_changes_nothing_else(layout):
    for emoji in ("🐸", "🧙🏿‍♀️", "❤️‍🔥", "🏴‍☠️", "🇷🇺", "7️⃣", "ℹ️", "\U0001faff"):
        assert_is_the_toad(layout.replace("@", emoji), emoji)
    assert_is_the_toad(layout.replace("@", "🕷"), "🕷️")


@pytest.mark.parametrize(
    ("text", "portrait"),
    [
        ("Болотная жаба\n⭐ 1 УС\n❤️ 6 🛡 9\n💀🗞️👑🪙\nЦена: 4\n🥊 Оружие: ⚔️ дубина ⚜️", ""),
        ("▪️ Болотная жаба\n1️⃣ УС, хиты 6️⃣, броня 9\nМотивация 4: 💀🗞️👑🪙\nОружие: дубина", ""),
        (f"1️⃣ Болотная жаба 🐸\n{LINES}", "🐸"),
        (f"🏹 Болотная жаба\n{LINES}", "🏹"),
        (f"👑 Болотная жаба\n{LINES}", "👑"),
        (f"Болотная жаба\n{LINES}\nПортрет: 🛡", "🛡️"),
        (f"📜 Бестиарий\n\nБолотная жаба\n{LINES}", ""),
    ],
)
def test_notation_and_bullets_keep_their_meaning(text, portrait):
    assert_is_the_toad(text, portrait)


def test_each_block_has_its_own_and_a_known_species_keeps_or_changes_its():
    text = f"🐸 Жаба\n{LINES}\n\nЖивой портрет: {STATS}\n\nГоблин: хиты 6 😂\n\nЗомби: портрет 🥶"
    assert {id: it.portrait for id, it in read(text).items()} == {
        "жаба": "🐸",
        "живой_портрет": "",
        "goblin": "👺",
        "zombie": "🥶",
    }


def test_a_workbooks_portrait_is_hired_kept_by_the_sheet_and_drawn(table):
    rows = [["Портрет", "Название", *HEADER.split(";")], ["🧙🏿‍♀️", "Ведьма", *ROW.split(";")]]
    table.watch(
        table.room.speak, "Мастер", "", private=False, attachment=Attachment("book.xlsx", as_xlsx(Виды=rows))
    )
    table("Мастер: [Всё верно]")
    assert "2 ведьмы" in table("Аня: /нанять 2 🧙🏿‍♀️ ведьмы")
    sheet = table("Мастер (dm): /лист").text.replace("2 ведьмы", "3 🧙🏿‍♀️ ведьмы").replace("\n", "\\n")
    table(f"Мастер (dm): {sheet}\nМастер (dm): [Всё верно]")
    assert [(it.species, it.name) for it in table.campaign.army] == [("ведьма", "")] * 3
    closed = table("Аня: /в бой\nМастер: /набег 1 ополченец\nМастер: /закрыть")
    battle, holdings = (str(it.message.picture.data) for it in closed if it.message.picture)
    assert all(repr(it) in battle for it in ("🧙🏿‍♀️", "👨‍🌾", RULES.campaign.lord_portraits["fighter"]))
    assert repr("🧙🏿‍♀️") in holdings


@pytest.mark.parametrize(
    "idea",
    [
        "@Жабоид: новое существо, 1 УС, 6 хитов, броня 11",
        "Жабоид: новое существо @, 1 УС, 6 хитов, броня 11",
        "Новое существо: жабоид @, 1 УС, 6 хитов, броня 11",
        "Вывожу новое существо. жабоид @: 1 УС, 4 хита, броня 12, паутина и болезнь",
        "Жабоид: вид: @жабоид, УС 1, хиты 6, броня 11, любит 💀👑🗞🪙",
        "Жабоид: вид: «@жабоид», УС 1, хиты 6, броня 11",
    ],
)
def test_an_invented_creature_takes_the_emoji_and_is_otherwise_the_same(table, idea):
    def invented(emoji):
        table(f"Борис: /зачаровать {idea.replace('@', emoji)}")
        draft = table.campaign.projects.plans[-1].draft
        (species,) = (draft.guess or draft).effect.species.values()
        return species

    plain = invented("")
    assert plain.portrait == ""
    assert invented("🧑🏿‍🚒 ") == plain.model_copy(update={"portrait": "🧑🏿‍🚒"})


def test_files_give_a_portrait_by_a_key_a_name_or_a_field():
    pack = """
creatures:
  🐸 жаба: {hp: 3, armor: 9, cost: 2}
  witch: {name: {one: ведьма 🧙‍♀️, few: ведьмы, many: ведьм}, hp: 3, armor: 9, cost: 2}
  ghoul: {portrait: 💀, hp: 3, armor: 9, cost: 2}
  goblin: {hp: 6}
  🥶 zombie: {hp: 6}
items:
  🍄 гриб: {kind: potion, heals: 1}
cards:
  slug: {kind: monster, portrait: 🐛, hp: 3, attack: 1}
"""
    read, (deck,) = PackFile(pack.encode()).read(RULES, [bundled_crawlbook()])
    assert {
        id: (it.portrait, it.name["ru"].one) for id, it in (read.creatures | deck.items | deck.cards).items()
    } == {
        "жаба": ("🐸", "жаба"),
        "witch": ("🧙‍♀️", "ведьма"),
        "ghoul": ("💀", "ghoul"),
        "goblin": ("👺", "гоблин"),
        "zombie": ("🥶", "зомби"),
        "гриб": ("🍄", "гриб"),
        "slug": ("🐛", "slug"),
    }
    with pytest.raises(Mistake, match="bad-portrait"):
        PackFile(pack.replace("💀", "skull").encode()).read(RULES, [])
    armies = "dungeon: [{creature: 🐸 toad}]\nenemy: [{creature: toad}]"
    rules, _ = read_battle(f"creatures: {{🐸 toad: {{hp: 3, armor: 9}}}}\n{armies}".encode())
    assert (rules.creatures["toad"].portrait, rules.creatures["toad"].name["en"].one) == ("🐸", "toad")
