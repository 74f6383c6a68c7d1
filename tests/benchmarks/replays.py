"""Checks the chronicle's replays in a real browser at a phone's width, and measures a page of great battles.

    pip install playwright
    python -m tests.benchmarks.replays FOLDER

It needs `chromium` on the PATH, and leaves the pages, their screenshots and a PDF in the folder.
"""

import shutil
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from playwright.sync_api import sync_playwright

from bot.runtime.games.chronicle import MOST_CHARACTERS
from bot.views.chronicle.page import write_chronicle
from bot.views.chronicle.source import ChronicleJob
from storage.database import Database
from tests.bot.chat_driver import OPENING, START, ChatDriver

WIDTHS = 320, 360
GAME = """
    Мастер: /настройки паузы нет
    Мастер: /выдать 3000 каждой
    Аня: /имя Мать Морвенна
    Аня: /нанять 3 гоблинов, 2 зомби
    Аня: /имя гоблин Шнырь <b>&"Ко"
    Аня: /сражаться
    Борис: /сражаться
    Мастер: /набег 4 ополченца, жрец, рыцарь Сэр Годфри Невыносимоблагороднейший
    Мастер: /закрыть
    Мастер: /закрыть
    Аня: /нанять 90 гоблинов, 60 скелетов, 40 пауков, 60 крыс, 30 зомби, 20 троллей, 30 бесов, 20 багбиров
    Аня: /нанять 20 летучих мышей, 20 орков, 10 волколаков, 10 теней колдуна
    Аня: /сражаться
    Мастер: /набег 230 ополченцев, 90 лучников, 60 копейщиков, 40 гномов, 30 жрецов, паладин Светозар
    Мастер: /закрыть
    Мастер (dm): /враг Истукан: УС 3, 1000 хитов, броня 30, меч
    Мастер (dm): [Всё верно]
    Мастер: /набег 6 истуканов
    Мастер: /закрыть
"""


def play():
    """The chronicle of a sandbox with a small, a great and a long battle, and a page filled with the last."""
    with TemporaryDirectory() as folder, closing(Database(str(Path(folder) / "keeper.db"))) as database:
        table = ChatDriver(database)
        table(OPENING + GAME)
        page = table("Аня: /хроника")[0].message.file.text
        campaign, rules = table.load()
        with database.transaction() as transaction:
            records = transaction.journal.of_kind(transaction.games.all()[0].id, "BattleRecorded")
    return page, [filled(campaign, rules, record) for record in records][-1]


def filled(campaign, rules, record):
    """Writes and measures a page with as many of this battle as it takes."""
    turns = range(1, MOST_CHARACTERS // len(record) + 1)
    leaves = [
        (turn, START, kind, document, True)
        for turn in turns
        for kind, document in (("Begun", f'{{"turn": {turn}}}'), ("BattleRecorded", record))
    ]
    job = ChronicleJob(
        language="ru",
        content=rules.content.model_dump_json(),
        campaign=campaign.model_dump_json(),
        now=START,
        annals={"title": "", "leaves": leaves, "first_turn": 0, "last_turn": turns[-1]},
    )
    began = process_time()
    page = write_chronicle(job.model_dump_json()).file.text
    size, took = len(page.encode()) / 1e6, process_time() - began
    print(f"{len(turns)} battles of {len(record):,} characters fill a page: {size:.1f} MB, {took:.1f} s.")
    return page


def step_through(page, replay, shots):
    """Presses "next" to the end, then "back" and "first", and looks at the page after each press."""
    frames, words = replay.locator(".frame"), replay.locator(".told:visible")
    count = frames.count()

    def shows(number):
        assert replay.locator(".frame:visible").count() == 1
        assert frames.nth(number).is_visible()
        assert words.count() == (1 if number else count - 1)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert frames.nth(number).evaluate("it => it.scrollWidth <= it.clientWidth")

    shows(0)
    replay.screenshot(path=f"{shots}-0.png")
    button = replay.locator("label.next:visible")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    assert min(box["width"], box["height"]) >= 40
    for number in range(1, count):
        # On the same spot each time: the button must stay under the thumb.
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        shows(number)
    for number, sign in ((count - 2, "back"), (count - 1, "last"), (0, "first"), (1, "next")):
        replay.locator(f"label.{sign}:visible").click()
        shows(number)
        if number:
            replay.screenshot(path=f"{shots}-{number}.png")
    page.keyboard.press("ArrowLeft")
    shows(0)
    return count


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in zip(("chronicle.html", "full.html"), play(), strict=True):
        (folder / name).write_text(text, encoding="utf-8")
    address = (folder / "chronicle.html").resolve().as_uri()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for width, theme in ((width, theme) for width in WIDTHS for theme in ("light", "dark")):
            viewport, asked = {"width": width, "height": 740}, []
            page = browser.new_page(
                viewport=viewport, color_scheme=theme, has_touch=True, device_scale_factor=2
            )
            page.on("request", lambda request, asked=asked: asked.append(request.url))
            page.goto(address)
            replays = enumerate(page.locator(".replay").all())
            frames = [step_through(page, it, folder / f"{width}-{theme}-{number}") for number, it in replays]
            assert (len(frames), asked) == (3, [address])
            print(f"{width} px, {theme}: replays of {frames} frames step, and nothing scrolls sideways.")
        page.pdf(path=folder / "chronicle.pdf")
        page.goto((folder / "full.html").resolve().as_uri())
        loaded = page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart")
        print(f"Chromium {browser.version} loads the full page in {loaded / 1000:.1f} s.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
