"""The summary's picture, the chronicle's file, and a move to another database, in real chats."""

from tests.bot.cli.transfer.commands import exported, imported, opened
from tests.fakes.server import FOREVER
from tests.fakes.waiting import until


async def test_the_picture_and_the_page_arrive_as_files(table, messenger):
    await table("Мастер: /закрыть\nАня: /хроника")
    (_, picture), (name, page) = [post.upload for post in table.groups[messenger.name].posts if post.upload]
    assert (picture[1:4], name) == (b"PNG", "chronicle-2.html")
    assert "Файтер (Аня) отдыхает" in page.decode()


async def test_a_file_gets_three_tries_and_a_lost_one_is_owned_up_to(table, messenger):
    group, method = (
        table.groups[messenger.name],
        {"telegram": "sendDocument", "vk": "docs.save"}[messenger.name],
    )
    messenger.fail(method, messenger.ERRORS["internal"], times=2)
    await table("Аня: /хроника")
    assert group.posts[-1].upload
    assert "Откройте" in group.posts[-2].text
    messenger.fail(method, messenger.ERRORS["refused"], times=FOREVER)
    await table("Аня: /хроника")
    assert "не принял файл" in group.posts[-1].text
    assert "Откройте" not in group.posts[-1].text
    assert group.posts[-2].upload


async def test_a_campaign_goes_on_in_its_chat_from_another_database(table, messenger, new_location, tmp_path):
    await table("Мастер: /закрыть\nБорис: /задание Сварить зелье")
    text = exported(table.database.location)
    with opened(new_location()) as elsewhere:
        async with table.downtime():
            table.database = elsewhere
            polls = messenger.calls.count(messenger.POLL)
        await until(lambda: messenger.calls.count(messenger.POLL) > polls)
        imported(text, elsewhere.location, tmp_path)  # while the bot runs
        await table("Аня (reply): Подливаю уксуса\nАня: [Тренировка]")
        assert "Файтер (Аня) тренируется" in await table("wait 49h")
        assert '"kind":"Remarked"' in exported(elsewhere.location)
        await table.stop()
