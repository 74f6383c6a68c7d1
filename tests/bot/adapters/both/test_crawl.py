"""A crawl through the whole service, in each messenger."""

from tests.bot.chat_games.crawl.saved_crawl import rigged
from tests.bot.messenger_driver import MessengerDriver
from tests.engine.crawl.driver import lay_out


async def test_a_party_plays_to_the_end_on_one_picture_across_a_restart(database, messenger, monkeypatch):
    async with MessengerDriver(database, [messenger], monkeypatch) as chat:
        await chat("Аня: /поход\nБорис: [Я с вами]\nАня: [В путь]")
        with rigged(chat) as state:
            state.crawl.cells = lay_out("E innkeepers_stash")
        async with chat.downtime():
            chat.act("Аня: /идти на восток")
        await chat.settled()
        assert "Вы не в этом отряде" in await chat("Вера: [К выходу]")
        assert "Борис: 12 🪙" in await chat("Аня: [К выходу]\nАня: [Выйти наружу]")
    card, board, receipt, ending = chat.groups[messenger.name].posts
    assert [bool(post.upload) for post in (card, board, receipt, ending)] == [False, True, False, False]
    assert (card.labels, board.labels, board.text) == ([], [], "Поход окончен.")
