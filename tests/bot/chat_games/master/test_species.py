"""A master's own species and enemies, from stat blocks and spreadsheets."""

import io
import zipfile

import pytest

from bot.chat.incoming import Attachment
from bot.views.context import ViewContext
from bot.views.projects import slots
from content.language.patterns import catalogue
from content.rulebook import bundled_rulebook
from content.texts import voice
from tests.bot.bestiary_samples import ROWS, TEXT, as_csv, as_xlsx
from tests.bot.chat_driver import OPENING, START, ChatDriver

RANGER = "Егерь: 1 УС, 6 хитов, броня 11, рогатина (древковое, колющее). Вонь: все разбегаются"


def send(table, name, data, caption="", by="Мастер", private=False):
    return table.watch(table.room.speak, by, caption, private=private, attachment=Attachment(name, data))


def paste(table, text, private=False):
    return table.watch(table.room.speak, "Мастер", text, private=private)


def test_blocks_are_shown_taken_on_one_tap_played_and_undone_as_one(table):
    table("Аня: /нанять 3 гоблинов")
    shown = paste(table, f"/существо {TEXT}\nГоблин: цена 2")
    for line in ("➕ Каменный лев", "5 каменных львов", "−1 к попаданию", "♻️ 👺 Гоблин", "Было: нужно 3"):
        assert line in shown
    assert table.load()[1] == bundled_rulebook()
    assert "+3 🪙" in table("Мастер: [Всё верно]")
    assert table.load()[1].creatures["каменный_лев"].traits == ("enmity:пещерный_ящер", "own_неуклюжий")
    assert "Нового здесь нет" in paste(table, f"/существо {TEXT}")
    assert "1 каменный лев" in table("Аня: /нанять каменного льва")
    assert "Неуклюжий" in table("Аня: /существо каменный лев")
    assert "Бестиарий" in table("Аня: /существо Гоблин: хиты 99")
    assert "не Лордам" in table("Аня: /свойства неуклюжий")
    assert "«существо пещерный ящер, каменный лев, гоблин»" in table("Мастер: /откат")
    assert (table.load()[1], table.army, table.free[3]) == (bundled_rulebook(), {"goblin": 3}, 6)


def test_files_as_people_save_them_are_read_alike(table):
    dressed = [
        ["Наши чудища"],
        [],
        *([it, *row[::-1]] for it, row in zip(("№", 1, 2), ROWS, strict=True)),
        [],
    ]
    files = {
        "notepad.txt": TEXT.replace("\n", "\r\n").encode("utf-16"),
        "excel.csv": ("sep=;\r\n" + as_csv()).encode("cp1251"),
        "Sheets.CSV": as_csv(dressed, ",").upper().encode("utf-8-sig"),
        "unicode.txt": as_csv(delimiter="\t").encode("utf-16"),
        "book.xlsx": as_xlsx(Заметки=[["купить хлеба"]], Виды=dressed),
    }
    expected = paste(table, TEXT, private=True).text.replace("🦎 ", "")
    assert "Булыжник. Стреляет" in expected
    assert "прочёл" not in table("Мастер (dm): ладно подумаю до вечера")
    for name, data in files.items():
        assert send(table, name, data).text.replace("🦎 ", "") == expected, name
    assert not send(table, "budget.csv", b"a,b\n1,2")
    assert not send(table, "excel.csv", files["excel.csv"], by="Аня")
    assert "заголовков" in send(table, "budget.csv", b"a,b\n1,2", "/существо")
    shown = send(table, "book.xlsx", as_xlsx(Враги=[[*ROWS[0], "Цвет"], [*ROWS[1], "бурый"]]))
    assert "новый враг" in shown.to("Мастер")
    assert "пропускаю: Цвет" in shown.to("Мастер")
    assert "ящер" not in shown.to("group")


def test_what_is_missing_is_asked_and_answered_by_tap_or_in_words(table):
    shown = table("Мастер (dm): /существо Шмыг: 5 хитов, броня много, рогатина\\n\\nЖрун: 2 УС")
    for line in (
        "Не указано: УС, цена в мотивации, порядок",
        "«много» не годится",
        "оружия «рогатина»",
        "Жрун",
    ):
        assert line in shown
    assert "✅ Всё верно" not in shown.buttons
    table("""
        Мастер: [1]
        Мастер (dm): 12
        Мастер (dm): да
        Мастер (dm): цена 3
        Мастер: [золото]
        Мастер: [страх]
        Мастер: [знания]
        Мастер: [Древковое]
        Мастер (dm): колющий
        Мастер: [Пропустить]
        Мастер (dm): 5 шмыгей
        Мастер (dm): всё верно
    """)
    rules = table.load()[1]
    (own,) = rules.pack.creatures.values()
    assert (own.tier, own.hp, own.armor, own.cost) == (1, 5, 12, 3)
    assert own.prefers == ("gold", "fear", "knowledge", "power")
    assert (rules.weapons[own.weapon].reach, rules.weapons[own.weapon].damage_type) == ("polearm", "piercing")
    assert "5 шмыгей" in table("Аня: /нанять пять шмыгей")


def test_an_enemy_and_its_note_are_the_masters_secret_until_it_is_met(table):
    start = len(table.heard)
    table(f"Мастер: /враг {RANGER}\nМастер: [Всё верно]")
    for who in ("Аня (dm)", "Мастер"):
        for order in (
            *(f"/бестиарий page {page}" for page in (1, 2, 3, 4)),
            *("/бестиарий егер", "/правила егер", "/правила рогатин", "/бестиарий палад", "/правила паладн"),
            *("/правила some traits page 3", "/пак", "/очередь", "/набег page 1", "/правка some prisoners"),
        ):
            table(f"{who}: {order}")
    table("Аня: /нанять егер\nАня: /нанять палад\nАня: /тактика бить егер\nАня: /шансы 2 егер")
    for told in table.heard[start:]:
        shown = f"{told.message.text} {[each.label for each in told.message.buttons]}".lower()
        if told.to != "Мастер":
            assert not [word for word in ("егерь", "рогатина", "вонь", "паладин") if word in shown], shown
    assert "рогатина" in table("Мастер (dm): /бестиарий егерь")
    assert "все разбегаются" in table("Мастер (dm): /набег 1 ополченец, тайно 2 егеря").to("Мастер")
    assert "Не знаю существа" in table("Аня: /бестиарий егерь")
    table("Аня: /нанять 5 гоблинов\nМастер: /закрыть")
    assert "рогатина" in table("Аня: /бестиарий егерь")
    table("Мастер (dm): /очередь\nМастер: [Вонь]\nМастер (dm): +1 к броне\nМастер: [Всё верно]")
    assert "+1 к броне" in table("Аня: /правила вонь")
    assert table.campaign.unworded == []


def test_a_guess_at_a_trait_counts_only_once_it_is_tapped(table):
    assert "Моя догадка" in table("Мастер: /существо Гоблин: хиты 5. Шипы: кто вдарит, сам словит 2 урона")
    assert "Моя догадка" not in table("Мастер: [Шипы]")
    table("Мастер: [Всё верно]")
    (clause,) = table.load()[1].traits["own_шипы"].clauses
    assert (clause.do[0].harm, table.campaign.unworded) == (2, [])


def test_a_patterns_slots_offer_no_unmet_enemy(table):
    table(f"Мастер (dm): /враг {RANGER}\nМастер: [Всё верно]\nМастер: /набег 1 жрец")
    campaign, rules = table.load()
    ctx = ViewContext(voice("ru"), rules, campaign, START)
    options = (option for slot in catalogue().slots.values() for option in slot.options.values())
    offered = {id for option in options for id in slots._blanks(ctx, option)}
    assert offered & {"priest", "paladin", "егерь", "рогатина", "own_вонь"} == {"priest"}


def test_a_game_saved_before_enemies_were_secret_knows_those_it_has_fought(table):
    table("Аня: /нанять 5 гоблинов\nМастер: /набег 1 жрец\nМастер: /закрыть")
    campaign = table.campaign
    with table.database.transaction() as transaction:
        (game,) = transaction.games.played_by(campaign.master.id)
        game.document = campaign.model_dump_json(exclude={"met"})
    table = table.restarted()
    assert "Уровень силы" in table("Аня: /бестиарий жрец")
    assert "Не знаю существа" in table("Аня: /бестиарий паладин")


def test_a_masters_words_stay_words_in_english_too(database):
    table = ChatDriver(database, language="en")
    table(OPENING)
    block = "Bog wolf: tier 1, 5 HP, armour 10, cost 3 💀🗞👑🪙, club\nAbout: <b>{}</b> { $x }\n/close"
    assert "<b>{}</b> { $x }" in paste(table, f"/creature {block}")
    table("Мастер (reply): HP 7\nМастер: [That's right]")
    assert "2 bog wolves" in table("Аня: /hire two bog wolves")
    wolf = table.load()[1].creatures["bog_wolf"]
    assert (table.campaign.turn, wolf.hp, wolf.name["en"].about) == (1, 7, "<b>{}</b> { $x }")


def workbook_with(sheet):
    data = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx())) as old,
        zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, sheet if name.endswith("sheet2.xml") else old.read(name))
    return data.getvalue()


SHEET = '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{}</sheetData></worksheet>'
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("zip.xlsx", lambda: workbook_with(" " * 8_000_000), "слишком велика"),
        ("deep.xlsx", lambda: workbook_with("<a>" * 200_000), "слишком велика"),
        (
            "wide.xlsx",
            lambda: workbook_with(SHEET.format('<row><c r="XFD1"/></row>' * 999)),
            "слишком велика",
        ),
        ("tall.xlsx", lambda: workbook_with(SHEET.format('<row r="9999999999"/>')), "слишком велика"),
        (
            "laughs.xlsx",
            lambda: workbook_with(f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]>' + SHEET.format("&e9;")),
            "не открывается",
        ),
        ("old.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "как .xlsx или .csv"),
        ("huge.csv", lambda: "too-large", "больше 256 КБ"),
        ("long.csv", lambda: as_csv(ROWS + ROWS[1:] * 200).encode(), "частями"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_an_oversized_or_explosive_file_is_refused(table, name, make, cause):
    assert cause in send(table, name, make(), private=True)
