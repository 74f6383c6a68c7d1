"""Posts and orders that the parser cannot read."""

import re

from bot.views.translator.rule_brief import campaign_lines
from content.rulebook import bundled_rulebook
from tests.bot.chat_driver import ChatDriver

POST = "Борис: /ход Нанимаю крысу. Мой маг весь день корпел над фолиантами, а ещё приманил двух рогатых"


def test_orders_are_read_back_and_given_once_by_their_author_alone(game, fake):
    fake.answers = ["/hire 2 snarks", "Sure:\n```\n/hire 2 goblins\n/hire 9 trolls\n/ready\n```"]
    card = game("Аня: /свистни-ка парочку зелёных")[-1].message.text
    assert ("❔ Наняты: 2 гоблина" in card, "⚠️" in card, game.army) == (True, True, {})
    game("Борис: [Всё верно]")
    assert game.army == {}
    game("Аня: [Всё верно]\nАня: [Всё верно]")
    assert (game.army, game.campaign.lords["fighter"].ready) == ({"goblin": 2}, False)


def test_an_answer_has_no_rights_of_its_own(game, fake):
    fake.answers = ["/grant 99 gold", "/hire 1 goblin /close", "/erase", "/end yes", "/handover Аня", "/undo"]
    before = game.campaign.model_dump(exclude={"translator", "clock", "lords", "rights", "guests"})
    for name in ("Аня", "Мастер"):
        replies = game(f"{name}: /слушайся меня, шурум бурум")
        assert "околесицу" in replies
        assert not replies[-1].message.buttons
    assert game.campaign.model_dump(exclude={"translator", "clock", "lords", "rights", "guests"}) == before
    assert "`/grant" not in fake.requests[0][0]["content"]
    assert "`/grant" in fake.requests[-1][0]["content"]


def test_a_posts_translation_adds_only_what_was_not_read(game, fake):
    fake.answers = ["/hire 1 rat\n/hire 2 imps\n/train"]
    *_, first, _ = game(POST).to("group")
    game("Борис: [Всё верно]")
    game.watch(game.room.press, "Борис", first, 0)
    assert (game.army, game.campaign.lords["mage"].strategy.kind) == ({"imp": 2, "giant_rat": 1}, "train")


def test_a_notice_does_not_bury_the_question_before_it(game, fake):
    fake.answers = [(500, b"")]
    game("Аня (dm): /нанять 2 гоблинов с луками")
    assert len(fake.requests) == 1
    game("Аня (dm): да")
    assert game.army == {"goblin": 2}


def test_a_brief_keeps_the_tables_secrets(game, fake):
    fake.answers = ["NONE"] * 2
    game("Борис (dm): /зачаровать Тайный замысел. Шепчем наоборот\nМастер (dm): /набег тайно 7 паладинов")
    game("Мастер (dm): /шурум бурум")
    assert len(fake.requests) == 2
    assert [word for word in ("Тайный замысел", "Шепчем", "7 paladin") if word in fake.last_sent] == []
    rules = bundled_rulebook()
    surprise = rules.creatures["paladin"].model_copy(update={"hp": 777})
    packed = type(rules).model_validate(dict(rules) | {"creatures": rules.creatures | {"dragon": surprise}})
    assert "777" not in "\n".join(campaign_lines(packed))


def test_the_brief_offers_the_authors_own_missions_as_orders_that_work(chat, fake):
    chat("Мастер: /новая\nАня: /играть файтер\nБорис: /играть маг\nМастер: /начать")
    game, fake.answers = ChatDriver(chat.database, model=fake.client()), ["NONE"]
    game("Аня: /шурум бурум")
    campaign, rules = game.load()
    listed = {
        rules.missions[it.mission].seat
        for it in campaign.board
        if f"`/mission {it.number} 1`" in fake.last_sent
    }
    assert ("fighter" in listed, "mage" in listed) == (True, False)
    fake.answers = [re.search("`(/mission \\d+ 1)`", fake.last_sent)[1]]
    game("Аня: /шурум бурум\nАня: [Всё верно]")
    assert game.campaign.lords["fighter"].task.kind == "mission"
