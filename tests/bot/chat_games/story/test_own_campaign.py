"""A master's first tries with a campaign of their own: long pastes, plain sentences and a late start."""

import pytest

TROPHIES = "\\n".join(f"- Череп {it} {'очень ' * 20}старый" for it in range(16))
ABOUT = "живёт в болоте " * 10
BLOCKS = "\\n\\n".join(
    f"{name} (1 УС)\\nХиты 5, броня 10\\nМотивация 3: 💀🗞👑🪙\\nОружие: дубина\\nОписание: {ABOUT}"
    for name in (
        "Ползун",
        "Шатун",
        "Крикун",
        "Ворчун",
        "Топтун",
        "Грызун",
        "Прыгун",
        "Летун",
        "Плясун",
        "Драчун",
    )
)


def test_a_sheet_that_the_app_cut_is_taken_whole_and_never_by_half(table):
    table(f"Мастер (dm): /лист\\nТрофеи:\\n{TROPHIES}\\nАрмия: 2 гоблина,")
    table("Мастер (dm): 3 скелета\\nМаг: уровень 3\nМастер (dm): [Всё верно]")
    assert (table.army, table.campaign.lords["mage"].level) == ({"goblin": 2, "skeleton": 3}, 3)
    assert len(table.campaign.trophies) == 16


def test_stat_blocks_that_the_app_cut_are_one_draft(table):
    table(f"Мастер (dm): /враг {BLOCKS}\\n\\nЕгерь (1 УС)\\nХиты 6,\nМастер (dm): броня 11\\nОружие: лук")
    assert "только на часть" in table("Мастер (dm): [Пропустить его]")
    assert "драчун, егерь" in table("Мастер (dm): [Всё верно]")


def test_a_sentence_changes_a_species_on_one_tap(table):
    assert "Было: 🛡 11" in table("Мастер (dm): поставь гоблинам броню 12")
    table("Мастер (dm): у гоблинов теперь 9 хитов\nМастер (dm): [Всё верно]")
    assert "❤️ 9 · 🛡 12" in table("Аня: /бестиарий гоблин")


@pytest.mark.parametrize(
    "line", ["/набег тайный 4 рыцаря", "тайный набег 4 рыцаря", "/набег 4 скрытых рыцаря"]
)
def test_a_secret_raid_is_hidden_however_it_is_worded(table, line):
    assert "рыцар" not in table(f"Мастер (dm): {line}").to("group")
    assert [(band.count, band.hidden) for band in table.campaign.raid[0].bands] == [(4, True)]


def test_scenes_are_listed_with_their_secrets_kept_and_the_only_battle_needs_no_number(table):
    table("Аня: /сцена Краду сундук и подменяю его\nБорис (dm): /сцена Иду к ведьме")
    assert table.campaign.ventures[0].text == "Краду сундук и подменяю его"
    for asker in ("Мастер", "Аня (dm)"):
        heard = table(f"{asker}: /сцены")
        assert ("сундук" in heard, "ведьм" in heard) == (True, False)
    assert "ведьм" in table("Мастер (dm): /сцены")
    assert "обойдётся без драки" in table("Мастер: /стычка Аня лучник\nМастер: /стычка отмена")


def test_a_gift_keeps_its_name_through_a_question(table):
    table("Аня: /сцена Ищу слугу\nМастер: /награда Аня 3 опыта, существо гоблин Чих, 2 скелета")
    assert "гоблин Чих" in table("Мастер: [Выдать]")
    assert sorted(each.name for each in table.campaign.army) == ["", "", "Чих"]


def test_an_opening_written_before_the_start_follows_the_first_turn(chat):
    chat("Мастер: /новая песочница\nМастер (dm): /вступление Выпал снег")
    chat("Мастер (dm): /лист Ход 7\nМастер (dm): [Всё верно]\nАня: /играть файтер")
    assert "Выпал снег" in chat("Мастер: /начать")
