import pytest

from tests.bot.chat_driver import OPENING, ChatDriver
from tests.fakes.many_chats import ManyChats
from tests.fakes.sql import dump, sql

PLAYED = """
    Аня (dm): /нанять 2 гоблина
    Борис: [Тренировка]
    Мастер: /связать
    Мастер: /набег 2 ополченца
    Мастер: /закрыть
"""


def test_a_confirmed_erasure_leaves_only_people_and_chats(table, location):
    table(PLAYED)
    assert "Стереть кампанию «" in table("Мастер: /стереть")
    assert "стёрта" in table("Мастер: [Да, стереть навсегда]")
    left = {name: rows for name, rows in dump(location).items() if rows}
    assert left.keys() == {"account", "alembic_version", "chat", "inbox", "mark", "outbox", "person"}
    assert len(left["outbox"]) == 2  # the farewell and its toast
    assert "гоблин" not in str(left)
    assert "ещё нет кампании" in table("Аня: /ход")
    table(OPENING)
    assert (table.campaign.turn, table.army) == (1, {})


def test_it_can_be_confirmed_in_english_by_a_reply(database, location):
    table = ChatDriver(database, language="en")
    assert "Erase the campaign" in table("Max: /new\nMax: /delete campaign")
    assert "is erased" in table("Max (reply): yes")
    assert sql(location, "SELECT id FROM game") == []


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        ("Аня: /стереть", "Мастер"),
        ("Аня (dm): /стереть", "Стирать нечего"),
        ("Мастер: /стереть да", "Стереть кампанию"),
        ("Мастер: /стереть\nМастер: [Оставить]", "Ничего не стёрто"),
        ("Мастер: /стереть\nМастер (reply): нет", "ничего не делаю"),
        ("Мастер: /стереть\nМастер (reply): да, но потом", "Стереть кампанию"),
        ("Мастер: /стереть\nАня: [Да, стереть навсегда]", "другого игрока"),
        ("Аня: /стереть {id} да", "Мастер"),
        ("Аня (dm): /стереть {id} да", "Стирать нечего"),
    ],
)
def test_nothing_short_of_the_masters_yes_erases(table, location, lines, answer):
    ((game_id,),) = sql(location, "SELECT id FROM game")
    assert answer in table(lines.format(id=game_id))
    assert table.campaign.turn == 1


def test_an_earlier_campaign_is_erased_in_private_and_the_present_one_goes_on(table, location):
    table(f"Мастер: /завершить да\nwait 3d\n{OPENING.strip()}")
    assert len(table("Мастер (dm): /стереть").buttons) == 2
    table("Мастер: [04.01.2027]\nМастер: [Да, стереть навсегда]")
    assert sql(location, "SELECT count(*) FROM game") == [(1,)]
    assert "Наняты" in table("Аня: /нанять крысу")


def test_a_master_kicked_during_a_later_campaign_cannot_erase_their_own_until_they_return(table, location):
    table("Мастер: /завершить да\nАня: /новая\nМастер (dm): /стереть\nМастер (leaves)")
    assert "Вас нет в чате" in table("Мастер (dm): [Да, стереть навсегда]")
    assert "Вас нет в чате" in table("Мастер (dm): /стереть")
    assert sql(location, "SELECT count(*) FROM game") == [(2,)]
    assert "стёрта" in table("Мастер (returns)\nМастер (dm): /стереть\nМастер (dm): [Да, стереть навсегда]")


def test_orders_on_either_side_of_it_in_one_batch_leave_nothing_and_other_games_untouched(database, location):
    crowd = ManyChats(database)
    crowd.begin("doomed", "Аня")
    crowd.begin("spared", "Борис")
    spared = crowd.texts("spared")
    game_id = crowd.game_id("doomed")
    with database.transaction() as transaction:
        transaction.inbox.add("crowd", {"broken": "секрет"}, crowd.now)
        transaction.inbox.mark_failed(3, transaction.directory.find_chat(("crowd", "doomed")).id)
    crowd.say(
        "doomed", "Аня", "/нанять крысу", f"/нанять крысу\n/закрыть\n/стереть {game_id} да\n/статус", "/ход"
    )
    crowd.say("spared", "Борис", "/нанять гоблина")
    crowd.settle()
    assert [
        word
        for word in (game_id, "крыс", "секрет")
        if word in str(dump(location)["outbox"] + dump(location)["inbox"])
    ] == []
    assert ["стёрта" in text for text in crowd.texts("doomed")] == [True, False]
    assert crowd.texts("spared")[:-1] == spared
    assert len(crowd.campaign("spared").army) == 1
