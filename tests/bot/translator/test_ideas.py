"""An idea that the phrase table cannot read, with a model and with the brief as a file."""

import json

import pytest

from bot.views.effects import keyword_form
from content.texts import voice
from tests.bot.chat_driver import ChatDriver
from tests.fakes.model import KEY, NAME, completion

IDEA = "Аня: /ковать Болотные тесаки. Неделю мокли, так что зомбакам от них худо. И воняют на всю округу"
RULE = "holder: sword\nwhen: hit; if: target is undead; then: damage +2"
ANSWER = f"Вот:\n```\n{RULE}\nleft over: воняют на всю округу\n```\nЕщё что-нибудь?"


def draft(chat):
    return chat.campaign.projects.plans[0].draft


def rules(chat):
    return keyword_form(voice("en"), chat.load()[1], draft(chat).effect)


def test_a_translation_waits_for_a_person_with_the_right_and_outlives_an_undo(game, fake):
    fake.answers = ["holder: sword\nwhen: hit; then: rot target", ANSWER]
    replies = game(IDEA)
    assert f"нейросеть {NAME}" in replies.to("group")
    assert "+2 к урону" in replies[-1].message.text
    assert "“rot”" in fake.requests[1][-1]["content"]
    assert not draft(game).effect.does_anything
    assert "не ваше место" in game("Борис: [Всё верно]")
    game("Мастер: /выдать 5 страха\nАня: [Всё верно]\nМастер: /откат")
    assert (rules(game), draft(game).unread) == (RULE, "воняют на всю округу")
    assert game.campaign.grants["fear"] == 0
    assert (len(fake.requests), game.campaign.translator.used) == (2, 1)
    assert sum("завёлся переводчик" in each.message.text for each in game.heard) == 1


def test_what_the_table_reads_and_what_is_sent_as_written_never_reaches_the_model(game, fake):
    game("Аня: /доктрина Злорадство: +1 к урону по раненым\nАня: всем привет, как дела у зелёных")
    game("Аня: /доктрина verbatim Хор: поём хором\nГость: /свистни зелёных\nАня: /закрыть этот ход")
    assert fake.requests == []


@pytest.mark.parametrize(
    ("answers", "notice"),
    [
        (["бла", "", "/close\nwhen: ???"], "околесицу"),
        (["NONE"], "добавить нечего"),
        ([(200, completion(RULE, "length"))], "околесицу"),
        ([(200, completion(f"{RULE}\n" * 400))], "околесицу"),
        ([(200, completion("я" * 300_000))], "не отвечает"),
        ([(200, b"<html>")], "не отвечает"),
        ([(200, b'{"choices": []}')], "не отвечает"),
        ([(307, b"", ("Location", "/elsewhere"))], "не отвечает"),
        ([(401, json.dumps({"error": {"message": f"Bad key {KEY}"}}).encode())], "не отвечает"),
    ],
)
def test_a_failing_model_costs_one_notice(game, fake, caplog, answers, notice):
    fake.answers = list(answers)
    replies = game("Аня: /доктрина Хор. Перед зеркалом шепчем наоборот")
    assert notice in replies[-1].message.text
    assert (len(fake.requests), game.campaign.turn, draft(game).guess) == (len(answers), 1, None)
    assert KEY not in caplog.text + replies.text


def test_the_bots_own_guess_is_offered_only_after_the_model_has_failed(game, fake):
    fake.answers = [(503, b"")]
    idea = "Ржавые тесаки. Держал их в болоте)) кого зацепили, тот гниёт: по хиту в раунд, два раунда"
    *_, receipt, guess = game(f"Аня: /ковать {idea}").to("group")
    assert ("Похоже" in receipt.message.text, "не отвечает" in guess.message.text) == (False, True)
    game("Аня: [Всё верно]")
    assert "lasts 2" in rules(game)


def test_the_late_card_has_the_button_for_mending_that_it_speaks_of(game, fake):
    fake.answers = [(503, b""), ANSWER]
    game("Аня: /ковать Тесаки. Кого зацепили, тот гниёт: по хиту в раунд, два раунда")
    game("Аня: [Поправить догадку]\nАня: [Сколько: 1]\nАня (reply): 3\nАня: [Всё верно]")
    assert "deal self 3" in rules(game)
    game(IDEA)
    assert "На что это похоже" in game("Аня: [Поправить догадку]")


def test_the_quotas_and_the_masters_switch(table, fake):
    game = ChatDriver(table.database, model=fake.client(model_quota=1))
    fake.answers = ["NONE"] * 3
    game(IDEA)
    assert "выдохся" in game("Аня: /свистни зелёных")
    assert "выдохся" not in game("Аня: /свистни зелёных")
    assert game("Аня (dm): /перевести 1")[0].message.file
    game("wait 24h\nАня: /свистни зелёных")
    game = ChatDriver(table.database, model=fake.client(model_total_quota=1))
    assert "выдохся" in game("Аня: /свистни зелёных")
    game = ChatDriver(table.database, model=fake.client())
    game("Аня: [Переводчик: выключить]")
    assert game.campaign.settings.translator
    assert "Переводчик выключен" in game("Мастер: [Переводчик: выключить]")
    assert "выключил мастер" in game("Аня: /свистни зелёных\nАня (dm): /перевести")
    assert len(fake.requests) == 2
    replies = game("Мастер: /настройки включи переводчика\nМастер: /перевести 1")
    assert ("добавить нечего" in replies.to("Мастер"), len(replies.to("group"))) == (True, 1)


def test_with_no_model_the_brief_is_a_file_whose_answer_is_pasted_back(table):
    table(f"Борис (dm): /зачаровать Тайный замысел. Шепчем наоборот\n{IDEA}")
    assert "не ваше место" in table("Аня (dm): /перевести 1")
    replies = table("Аня: /перевести заявку 2")
    (sent,) = replies.to("Аня")
    assert not any(each.message.file for each in replies.to("group"))
    assert "зомбакам от них худо" in sent.message.file.text
    assert "Тайный замысел" not in sent.message.file.text
    for pasted, left_over in (
        (ANSWER, "воняют на всю округу"),
        (f"Конечно! Вот правило:\n{RULE}\nleft over: nothing\nНадеюсь, помог.", ""),
        (f"Вот правило:\n{RULE}\nНужно что-то ещё?", ""),
    ):
        table("Аня: /переписать 2 holder: axe; then: armour +1")
        assert "вокруг правила" in table.watch(table.room.speak, "Аня", f"/переписать 2 {pasted}")
        mine = table.campaign.projects.plans[1].draft
        assert (keyword_form(voice("en"), table.load()[1], mine.effect), mine.unread) == (RULE, left_over)
    table.watch(table.room.answer, "Аня", "```\nthen: armour +1\n```", sent)
    mine = table.campaign.projects.plans[1].draft
    assert keyword_form(voice("en"), table.load()[1], mine.effect) == "when: always; then: armour +1"


def test_the_same_verb_still_moves_creatures(table):
    table("Аня: /нанять 3 гоблинов и 2 крыс\nАня: /перевести 2 крыс во второй эшелон")
    assert [(pin.species, pin.rank) for pin in table.campaign.tactics.pins] == [("giant_rat", 2)]


@pytest.mark.parametrize(
    ("line", "answer", "meanwhile"),
    [
        (IDEA, RULE, "Аня: /переписать 1 +1 к броне"),
        (IDEA, RULE, "Мастер: /одобрить 1"),
        ("Аня: /свистни зелёных", "/hire 2 goblins", "Мастер: /закрыть"),
        ("Аня: /свистни зелёных", "/hire 2 goblins", "Мастер: /настройки переводчик выкл"),
    ],
)
def test_an_answer_that_events_have_overtaken_is_dropped(table, fake, line, answer, meanwhile):
    model, fake.answers = fake.client(), [answer]
    complete = model.complete

    async def slowly(turns):
        table(meanwhile)
        return await complete(turns)

    model.complete = slowly
    replies = ChatDriver(table.database, model=model)(line)
    assert (len(fake.requests), [it for it in replies if "🔤 Аня" in it.message.text]) == (1, [])
    with table.database.transaction() as transaction:
        assert transaction.outbox.next_translations(["console"]) == {}
