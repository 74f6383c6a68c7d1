"""Packs as files in the chat."""

import pytest

from bot.adapters.console.room import CONSOLE, GROUP
from bot.chat.incoming import Attachment
from content.rulebook import bundled_rulebook
from content.user_files.pack_file import sample

SAMPLE = sample("ru")
CARDS = "cards:\n  лужа: {kind: trap, damage: 1, dungeons: cellars}"
OGRE = "creatures:\n  огр: {hp: 9, armor: 10, cost: 5}"
SEASON = "Мастер: /новая\nАня: /играть клирик\n"


def send(table, content, by="Мастер", *, name="pack.yaml", caption="", private=False):
    """`content` is the text, or why there is none."""
    data = content if content in ("too-large", "unavailable") else content.encode()
    return table.watch(table.room.speak, by, caption, private=private, attachment=Attachment(name, data))


def rules(table):
    return table.restarted().load()[1]


def group_cards(table):
    with table.database.transaction() as transaction:
        tavern = transaction.directory.chat((CONSOLE, GROUP), private=False).tavern_id
        return transaction.games.content(transaction.games.get(tavern).content_hash) if tavern else ""


def test_the_sample_that_the_bot_sends_is_taken_back_with_a_receipt_and_played(table, tmp_path):
    (tmp_path / "pack.yaml").write_text(table("Аня: /пак")[0].message.file.text, encoding="utf-8")
    receipt = table(f"Мастер (file): {tmp_path / 'pack.yaml'}")
    for line in (
        "➕ Существа: огр\n",
        "♻️ Существа, замена: гоблин",
        "➕ Карты пути: прошлогодний суп",
    ):
        assert line in receipt
    assert "В песочнице нет доски" in receipt
    assert "2 огра" in table("Аня: /нанять двух огров")
    table("Аня: /сражаться половником\nМастер: /набег 3 инспектора")
    assert "3 инспектора" in table("Мастер: /закрыть")
    assert "Оружие: половник" in table("Аня: /пак")


def test_a_pack_changes_only_its_own_campaign(table):
    send(table, OGRE)
    table("Мастер: /завершить\nМастер: [Да, завершить]\nМастер: /новая")
    assert rules(table) == bundled_rulebook()


def test_a_pack_sent_in_private_is_announced_and_its_cards_go_to_the_table(table):
    heard = send(table, SAMPLE, private=True)
    for told in (heard.to("Мастер"), heard.to("group")):
        assert ("огр, инспектор" if told[0].to == "Мастер" else "огр\n") in told
        assert "прошлогодний суп" in told
    assert "прошлогодний суп" in group_cards(table)


def test_a_master_of_two_campaigns_is_asked_which(table):
    table("Мастер (dm): новая")
    assert "пришлите файл ещё раз" in send(table, OGRE, private=True)
    table("Мастер: [Подземелье]")
    send(table, OGRE, private=True)
    assert "огр" in rules(table).creatures


def test_a_players_file_is_ignored_in_the_group_and_refused_when_addressed_to_the_bot(table):
    assert send(table, SAMPLE, "Аня") == []
    assert "мастер" in send(table, CARDS, "Аня", caption="/пак").text.lower()
    assert "мастер" in send(table, SAMPLE, "Аня", private=True).text.lower()
    assert "лужа" in send(table, CARDS, "Аня", private=True).to("Аня")
    assert (rules(table), group_cards(table)) == (bundled_rulebook(), "")


def test_the_masters_notes_are_talk_but_a_pack_saved_as_text_is_a_pack(table):
    assert send(table, "Глава первая: дракон", name="notes.txt") == []
    assert "➕ Существа: огр" in send(table, OGRE, name="Новый документ.TXT")


def test_orders_in_the_caption_are_carried_out_after_the_pack(table):
    send(table, OGRE, caption="/пак\n/набег 2 огра")
    assert [(band.species, band.count) for band in table.campaign.raid[0].bands] == [("огр", 2)]


def test_with_no_campaign_the_first_to_gather_a_party_keeps_the_deck_and_other_files_are_talk(chat):
    assert send(chat, "services:\n  web: {}", "Аня", name="compose.yaml") == []
    assert "нужна кампания" in send(chat, OGRE, "Аня")
    assert "первым соберёт" in send(chat, CARDS, "Аня")
    chat("Аня: /поход")
    assert "первый отряд: Аня" in send(chat, CARDS, "Борис")
    assert "здесь нет кампании" in send(chat, SAMPLE, "Аня")
    assert "первый отряд: Аня" in chat("Борис: /колода да")
    assert "прошлогодний суп" in chat("Аня: /колода")
    chat("Аня: [Убрать эти карты]")
    assert "прошлогодний суп" not in group_cards(chat)


def test_undo_takes_back_a_change_of_cards_and_no_other_act(table):
    table("Мастер: /выдать 5 страха")
    send(table, CARDS)
    table("Мастер: /колода да\nМастер: /откат\nБорис: /поход\nБорис: /идти")
    assert "отряд сейчас внизу" in table("Мастер: /откат")
    assert "лужа" in group_cards(table)
    assert "«pack.yaml»" in table("Борис: /наружу\nМастер: /откат")
    assert ("лужа" in group_cards(table), table.free[0]) == (False, 20)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (SAMPLE.replace("[cellars]", "[чердак]"), "pack.yaml, строка 61: неизвестное подземелье «чердак»"),
        (SAMPLE.replace("hp: 20", "hp: много"), "pack.yaml, строка 12: здесь нужно целое число"),
        ("too-large", "файл больше 256 КБ"),
        ("unavailable", "не отдал мне этот файл"),
    ],
    ids=["card", "species", "too large", "unavailable"],
)
def test_a_faulty_file_is_told_of_and_no_part_of_it_is_taken(table, content, told):
    assert told in send(table, content)
    assert (rules(table), group_cards(table)) == (bundled_rulebook(), "")


def test_the_same_pack_twice_is_one_act(table):
    send(table, SAMPLE)
    assert "нет ничего нового" in send(table, SAMPLE)
    assert "«pack.yaml»" in table("Мастер: /откат")
    assert rules(table) == bundled_rulebook()
    assert "прошлогодний суп" not in group_cards(table)


def test_undoing_a_pack_drops_the_orders_that_named_it_and_keeps_the_rest(table):
    send(table, SAMPLE.replace("\nenemies:", "\n#"))  # the inspector is for hire, and so no secret
    table("""
        Аня: /нанять огра
        Аня: /нанять крысу
        Аня: /сражаться половником
        Аня: /строй огры в первый
        Аня: /тактика огры добивать раненых
        Борис: /тактика бить инспекторов
        Борис: /свойства неприязнь инспектор
    """)
    undone = table("Мастер: /откат")
    assert undone.text.count("«") == 1 + 6
    assert table.army == {"giant_rat": 1}
    table("Мастер: /набег 1 ополченец\nАня: /тактика\nАня: /ход\nМастер: /закрыть")
    assert table.campaign.turn == 2


def test_a_pack_waits_for_a_paused_battle_and_for_a_party_underground(table):
    table("Борис: /поход\nБорис: /идти")
    assert "Отряд сейчас в походе" in send(table, SAMPLE)
    table("Мастер: /настройки вживую\nАня: /нанять 5 гоблинов\nАня: /сражаться луком во втором")
    table("Мастер: /набег 6 ополченцев насмерть\nМастер: /закрыть")
    assert "Идёт бой" in send(table, OGRE)
    assert rules(table) == bundled_rulebook()


def test_a_new_cost_is_announced_with_its_deficit(table):
    table("Аня: /нанять 5 гоблинов")
    assert "🪙 −5" in send(table, "creatures:\n  goblin: {cost: 7}")


def test_a_new_species_is_recruited_at_its_lair_and_the_summary_outlives_the_missions_rewriting(chat):
    chat(SEASON)
    assert "Ждут вербовщика в логове: огр" in send(
        chat, SAMPLE.replace("{инспектор: 4, ополченец: 2}", "{giant_rat: 1}")
    )
    chat("Мастер: /начать\nАня: /нанять 5 гоблинов, огра")
    assert chat.army == {}
    chat("Аня: /нанять 5 гоблинов\nАня: /задание\nАня: [3. Столовая огров]\nАня: [Встретить проверку]")
    chat("Мастер: /закрыть\nАня: /нанять огра")
    assert chat.army["огр"] == 1
    send(chat, "missions:\n  столовая: {about: Закрыто, seat: вор, approaches: {name: Уйти, success: Всё}}")
    assert "Проверка стала блюдом дня" in chat("Аня: /итоги 1")


def test_a_master_takes_the_newer_bots_rules_and_keeps_the_packs(chat, monkeypatch):
    newer = bundled_rulebook()
    older = newer.model_copy(
        update={"creatures": {id: it for id, it in newer.creatures.items() if id != "hound"}}
    )
    with monkeypatch.context() as old_bot:
        old_bot.setattr("bot.runtime.games.campaigns.bundled_rulebook", lambda: older)
        chat(SEASON)
    send(chat, SAMPLE)
    assert "➕ Существа: гончая" in chat("Мастер (dm): /пак\nМастер: [Обновить правила]")
    assert (rules(chat).creatures["goblin"].armor, rules(chat).creatures["огр"].cost) == (12, 8)
    assert "самым свежим" in chat("Мастер: /обновить")
    chat("Мастер: /откат")
    assert "hound" not in rules(chat).creatures
