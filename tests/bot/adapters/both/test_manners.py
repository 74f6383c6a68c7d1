"""The group's chat is the players' own: a pinned status, quiet receipts, and queued replies as one."""

from bot.chat.pacing import Limits, Pacer, Rate
from bot.cli import service
from tests.bot.chat_driver import OPENING
from tests.fakes.server import is_status
from tests.fakes.vk_chats import VkError
from tests.fakes.waiting import until

EDITS = ("editMessageText", "messages.edit")


def statuses(group):
    return [post for post in group.posts if is_status(post.text)]


def edits(messenger):
    return sum(call in EDITS for call in messenger.calls)


async def test_one_pinned_status_follows_the_game_in_few_edits(table, messenger):
    group = table.groups[messenger.name]
    (status,) = statuses(group)
    assert group.pinned == [status.id]
    assert "⌛ 💀 Файтер, Аня: нет" in status.text

    before = edits(messenger)
    await table("Аня: /нанять 2 гоблинов\nАня: /тренировка\nАня: /готов\nБорис (dm): /тренировка")
    assert edits(messenger) == before
    await table("wait 10s\nАня: /армия\nАня: /тренировка\nwait 10s")
    assert edits(messenger) == before + 1
    for line in ("✅ 💀 Файтер, Аня: тренировка", "Маг, Борис: тайный", "Армия: 2 гоблина", "12:00 МСК\n"):
        assert line in status.text

    table.press("Борис", status, "Мой ход")
    assert "Маг — Борис, уровень 1" in await table.settled()
    await table("Борис: /готов")
    assert status.text.startswith("📌 Ход 2")
    await table("Мастер: /стереть\nМастер: [Стереть]")
    assert "больше нет кампании" in status.text
    await table(OPENING)
    assert status.text.startswith("📌 Ход 1")
    assert (statuses(group), group.pinned) == ([status], [status.id])


async def test_a_status_is_pinned_once_the_bot_may_and_replaced_once_it_is_lost(chat, messenger):
    group = chat.groups[messenger.name]
    await chat("Мастер: /help")
    group.status = "member"
    # A mere member of a conversation hears only the replies to it.
    for line in [*OPENING.strip().split("\n"), "Аня: /train"]:
        name, text = line.strip().split(": ")
        messenger.say(chat.user(name)[1], group, text, reply_to=group.posts[0])
        await chat.settled()
    await chat("wait 10s")
    (first,) = statuses(group)
    assert (group.pinned, "закрепить его не могу" in first.text) == ([], True)

    group.status = "administrator"
    await chat("Аня: /нанять крысу\nwait 10s")
    await until(lambda: group.pinned == [first.id] and "закрепить" not in first.text)

    if messenger.name == "vk":
        first.too_old = True
    else:
        group.posts.remove(first)
        group.pinned.clear()
    await chat("Аня: /нанять крысу\nwait 10s")
    second = statuses(group)[-1]
    await until(lambda: group.pinned == [second.id])
    assert (second is not first, "2 гигантские крысы" in second.text) == (True, True)

    if messenger.name == "vk":
        messenger.fail("messages.edit", VkError(949), times=3)
        await chat("Аня: /нанять крысу\nwait 10s\n" * 3)
        assert len(statuses(group)) == 3


async def test_receipts_quote_their_orders_and_only_news_for_all_rings(table, messenger):
    group, anna = table.groups[messenger.name], table.user("Аня")[1]
    order = group.last_id + 1
    (receipt,) = await table("Аня: /нанять 2 гоблинов")
    assert receipt.post.quotes == order

    group.deleted.add(group.last_id + 1)
    (receipt,) = await table("Аня: /тренировка")
    assert (receipt.post.quotes, "приказ записан" in receipt.post.text) == (None, True)

    (petition,) = (each.post for each in await table("Борис: /уволить гоблина") if each.post.notified)
    assert petition.notified == [anna.id]
    await table("Мастер: /набег 2 ополченца\nwait 48h")
    if messenger.name == "telegram":  # VK has no silent messages
        ringing = [post.text for post in group.posts if post.rings]
        assert len(ringing) == 4
        for text, words in zip(ringing, ("Подземелье открыто", "набег", "Борис", "Итоги"), strict=True):
            assert words.lower() in text.lower()
        master = table.user("Мастер")[1]
        assert "close" in messenger.menu_of(master, group)
        await table("Мастер: /передать Аня\nwait 10s")
        await until(lambda: "close" in messenger.menu_of(anna, group))
        await until(lambda: "close" not in messenger.menu_of(master, group))


async def test_replies_that_queue_come_as_one_message_whose_buttons_all_work(table, messenger, monkeypatch):
    monkeypatch.setattr(service, "Pacer", lambda _: Pacer(Limits(group=(Rate(1, 1.5),))))
    async with table.downtime():
        table.act("Аня: /бросок к6\nАня: /цена 2 гоблинов\nБорис: /цена крысы\nБорис: /армия")
    _, merged = (each.post for each in await table.settled())
    assert [line for line in merged.text.split("\n") if line in ("Аня:", "Борис:")] == [
        "Аня:",
        "Борис:",
        "Борис:",
    ]

    await table("Аня: [2 гоблин]\nБорис: [крыс]")
    assert table.army == {"goblin": 2, "giant_rat": 1}
    text = merged.text
    table.press("Борис", merged, "Мой ход")
    assert "Маг — Борис" in await table.settled()
    assert merged.text == text


async def test_a_merged_message_is_sent_once_though_the_bot_restarts_and_more_comes(
    table, messenger, monkeypatch
):
    group = table.groups[messenger.name]
    monkeypatch.setattr(service, "Pacer", lambda _: Pacer(Limits(group=(Rate(1, 0.3),))))
    async with table.downtime():
        table.act("\n".join(f"Мастер: /выдать {gold} золота" for gold in (1, 2, 3)))
    await until(lambda: "+1 🪙" in group.texts[-1])
    calls = messenger.calls.count(messenger.SEND)
    if messenger.name == "vk":
        messenger.lost_answers = 1000
    else:
        fault = messenger.fail(messenger.SEND, "internal", times=1000)
    await until(lambda: messenger.calls.count(messenger.SEND) > calls)
    async with table.downtime():
        table.act("Мастер: /выдать 4 золота")
        if messenger.name == "vk":
            messenger.lost_answers = 0
        else:
            fault.lift()
    await table.settled()
    told = [[gold for gold in range(1, 5) if f"+{gold} 🪙" in text] for text in group.texts[-3:]]
    assert told == [[1], [2, 3], [4]]
