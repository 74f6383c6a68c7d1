"""A group's world and two narrated turns in real chats, with a move to another database between them."""

from pathlib import Path

from tests.bot.cli.transfer.commands import exported, imported, opened
from tests.fakes.waiting import until

MARKUP = "<b>*Луна*</b> @all & _светит_"
WORLD = Path(__file__).parent / "world"


async def test_two_narrated_turns(table, messenger, new_location, tmp_path):
    group, (_, master) = table.groups[messenger.name], table.user("Мастер")
    for name in ("bestiary.txt", "bestiary.csv", "sheet.txt"):
        messenger.send_file(master, master.chat, name, (WORLD / name).read_bytes())
        await table.settled()
        await table("Мастер: [Всё верно]")
    assert (table.campaign.turn, sum(table.army.values())) == (7, 10)
    await table(f"""
        Аня (dm): /start
        Мастер (dm): /объявить {MARKUP}\\n/закрыть
        Мастер (dm): /шепнуть Аня: Казначей врёт
        Мастер (dm): /вступление Наутро выпал чёрный снег
        Мастер (dm): /надоску Мельница: мельник прячет золото\\nпроверка: нет\\nуспех: Мельник сдался
        Мастер (dm): [Всё верно]
        Мастер (dm): /сцена Аня: В ворота стучит гонец
        Аня: [Принять]
        Аня (reply): Открываю
        Мастер: /набег ополченец: Деревня идёт за курами
        Мастер (dm): /врагам бить лордов
        Мастер: /проверка Аня 1: узнать гонца
    """)
    assert "Казначей врёт" in table.heard.to("Аня")
    assert "чёрный снег" not in table.heard.to("group")
    text, before = exported(table.database.location), table.campaign
    with opened(new_location()) as elsewhere:
        async with table.downtime():
            table.database = elsewhere
            polls = messenger.calls.count(messenger.POLL)
        await until(lambda: messenger.calls.count(messenger.POLL) > polls)
        imported(text, elsewhere.location, tmp_path)
        after = table.campaign
        assert (after.story, after.posted, after.raid) == (before.story, before.posted, before.raid)
        assert "Успех" in await table("Аня: [Бросить]")
        assert "чёрный снег" in await table("Мастер: /закрыть")
        await table("""
            Борис: /задание мельница
            Мастер: /стычка Аня крыса сейчас
            Мастер: /награда Аня 1 опыт, гоблин Чих: Гонец остался служить
            Мастер: /закрыть
            Борис: /хроника
        """)
        assert (table.campaign.turn, table.campaign.army[-1].name) == (9, "Чих")
        await table.stop()
    page = rest = [post.upload for post in group.posts if post.upload][-1][1].decode()
    for words in (
        'id="turn-7"', "&lt;b&gt;*Луна*&lt;/b&gt;", "В ворота стучит гонец", "Открываю", "узнать гонца",
        "за курами", "Полифем", 'id="turn-8"',
        "чёрный снег", "Стычка в сцене 1", "Гонец остался служить", "Мельник сдался",
    ):  # fmt: skip
        assert words in rest
        rest = rest.partition(words)[2]
    # VK would act on some of these signs, so an unseen one follows each.
    assert MARKUP in "".join(filter(str.isprintable, table.heard.to("group").text))
    assert "Казначей" not in page + table.heard.to("group").text
