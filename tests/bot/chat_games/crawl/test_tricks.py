"""A fight's tricks in the chat: their odds, their buttons and their words."""

from bot.chat.message import MOST_BUTTONS
from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out, tavern
from tests.engine.crawl.driver import BOOK


def test_the_map_gives_each_moves_odds_and_a_full_bag_leaves_room_for_every_move(chat):
    set_out(chat, "E fat_rat", "Аня", "Борис")
    with rigged(chat) as state:
        state.party[0].bag.things.update(id for id, item in BOOK.items.items() if item.kind == "scroll")
        state.party[0].bag.things["short_sword"] = 1
        state.party[1].hp = 2
    (board,) = chat("Аня: [Восток]")
    assert "Атака: 58%, урон 3–4 · риск 58%\n🪓 Сплеча: 58%, урон 5–6 · риск 100%" in board.message.text
    orders = [button.order for button in board.message.buttons]
    assert (len(orders), orders[4:6]) == (MOST_BUTTONS, ["flee", "use healing_potion"])
    with rigged(chat) as state:
        state.crawl.beast.hp = 5
    assert "Сплеча: 58%, добьёт · риск 42%" in chat("Борис: /приём")
    answer = chat("Аня: [Прикрыть]")
    assert "Борис под прикрытием: удар встретит Аня" in answer
    assert "Следующий удар может убить" not in answer


def test_tricks_are_typed_in_plain_words_beside_a_campaign(table):
    set_out(table, "E living_mould", "Аня", "Борис", "Вера")
    table("Аня: [Восток]")
    anna, boris, vera = tavern(table).crawl.party
    exposed, wary = {anna: "exposed"}, {anna: "wary"}
    for text, stances, guards in (
        ("сплеча", exposed, {}),
        ("бью плесень со всего размаху", exposed, {}),
        ("атака сплеча", exposed, {}),
        ("trick smash", exposed, {}),
        ("отвлекаю его", wary, {}),
        ("приём отвлечь", wary, {}),
        ("прикрыть", wary, {boris: anna}),
        ("прикрою Веру", wary, {vera: anna}),
        ("приём прикрыть Веру", wary, {vera: anna}),
        ("trick cover Вера", wary, {vera: anna}),
        ("не бью сплеча", {}, {}),
        ("Борис, прикрой Веру", {}, {}),
        ("прикройте меня", {}, {}),
        ("прикрыть гоблинов скелетами", {}, {}),
        ("приём сплеча Веру", {}, {}),
    ):
        table(f"Аня: /{text}")
        with rigged(table) as state:
            fight = state.crawl.fight
            assert (fight.stances, fight.guards) == (stances, guards), text
            assert bool(fight.acted) == bool(stances), text
            state.crawl.fight, state.party[0].hp, state.crawl.beast.hp = type(fight)(), 10, 15
    assert "ответ не промахнётся" in table("Аня: /правила сплеча")
