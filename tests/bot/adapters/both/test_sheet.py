"""A group's own world comes in through a messenger, and a long sheet travels as a file."""

from engine.campaign.master.sheet.model import sheet_of

BLOCKS = """Пиявочник (1 УС)
Хиты: 5, броня: 10
Мотивация 3 — 🗞💀👑🪙
Оружие: копьё"""
TABLE = """Наши звери

Название;УС;ХП;Защита;Размер;Цена;Предпочтения;Оружие;Особые свойства
Камнеед;2;16;13;2;8;🪙👑💀🗞;дубина;Регенерация"""
CAMPAIGN = """Ход 5
Файтер: Брунгильда, уровень 4, опыт 2. Свойства: полёт, +4 хита
Маг - уровень 3
Мотивация сверх уровней: +7 🪙
Армия: 4 гоблина 3 уровня, 2 пиявочника, камнеед Пень
Пленные: 3 лучника
Ковка: копья +1 к урону
Культ Сырого Угла: Жертвоприношения; Десятина (каждый ход +2 золота)
Склад: 3 ловушки с кольями"""


async def test_a_world_comes_in_and_its_long_sheet_goes_out_and_back_as_a_file(chat, messenger):
    async def send(text=None, **file):
        ((name, content),) = file.items() or [(None, None)]
        if name:
            messenger.send_file(master, master.chat, name.replace("_", "."), content)
        else:
            messenger.say(master, master.chat, text)
        return await chat.settled()

    chat.act("Мастер: /новая\nАня: /играть файтер\nМастер: /начать")
    await chat.settled()
    _, master = chat.user("Мастер")
    await send(f"/существо {BLOCKS}")
    await chat("Мастер: [Всё верно]")
    await send(beasts_csv=TABLE.encode())
    await chat("Мастер: [Всё верно]")
    assert "2 пиявочника; ➕ камнеед «Пень»" in await send(f"/лист\n{CAMPAIGN}")
    assert "Идёт ход 5" in (await chat("Мастер: [Всё верно]")).to("group")
    sheet = sheet_of(chat.campaign)
    assert (sheet.turn, sheet.lords["fighter"].name, sheet.stock) == (5, "Брунгильда", {"spike_trap": 3})
    assert [troop.count for troop in sheet.army] == [4, 2, 1]

    trophies = "\n".join(f"- Череп номер {it}, {'очень ' * 20}старый" for it in range(30))
    await send(trophies_txt=f"Трофеи:\n{trophies.replace(',', '')}".encode("cp1251"))
    await chat("Мастер: [Всё верно]\nМастер: /лист")
    name, content = [post.upload for post in master.chat.posts if post.upload][-1]
    assert name.endswith("5.txt")
    assert "менять нечего" in await send(same_txt=content)
    edited = content.decode("utf-8-sig").replace("3 лучника", "1 лучник").replace("\n", "\r\n")
    assert "3 лучника → 1 лучник" in await send(edited_txt=edited.encode())
    await chat("Мастер: [Всё верно]")
    assert (len(chat.campaign.prisoners), len(chat.campaign.trophies)) == (1, 30)
    assert "+2 🪙" in await chat("Мастер: /закрыть")
