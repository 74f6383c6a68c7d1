"""A hero's plain sentences, in private with no slash and in a group after one."""

import pytest

from tests.bot.chat_games.crawl.saved_crawl import rigged, set_out, tavern
from tests.engine.crawl.driver import BOOK, lay_out

PIT = next(id for id, card in BOOK.cards.items() if card.kind == "obstacle" and card.tools == ("rope",))
CORRIDOR = "E empty_passage empty_passage"


@pytest.fixture(params=["private", "group", "campaign"])
def anna(request):
    """Says a line as Аня, who has called for a crawl."""
    room = request.getfixturevalue("table" if request.param == "campaign" else "chat")

    def say(text):
        return room(f"Аня (dm): {text}" if request.param == "private" else f"Аня: /{text}")

    def descend(plan, **things):
        say("идти")
        with rigged(room) as state:
            state.crawl.cells = lay_out(plan)
            state.party[0].bag.things.update(things)

    say.descend, say.state = descend, lambda: tavern(room)
    say("поход")
    return say


def test_kit_is_borrowed_in_plain_words(anna):
    for text, picks in (
        ("возьму меч и щит", "healing_potion short_sword buckler"),
        ("меняю меч на кирку", "healing_potion buckler pick"),
        ("вместо щита одолжу свиток", "healing_potion pick spark_scroll"),
        ("мне два факела и еду", "torch torch supplies"),
    ):
        anna(text)
        assert anna.state().party[0].picks == tuple(picks.split()), text
    anna("ну всё, погнали")
    assert anna.state().crawl.phase == "exploring"


def test_any_verb_of_motion_takes_a_way(anna):
    anna.descend(CORRIDOR)
    for text, at in (
        ("крадусь дальше", 1),
        ("осторожно идём дальше на восток", 2),
        ("отступаем", 1),
        ("бежим направо", 2),
        ("не крадусь налево", 2),
        ("ползём налево?", 2),
        ("вчера кралась налево", 2),
        ("возвращаемся к выходу", 0),
    ):
        anna(text)
        assert anna.state().crawl.at == at, text
    assert "выбирается на свет" in anna("уходим отсюда")


def test_a_crossing_never_uses_force_unasked(anna):
    anna.descend(f"E {PIT} empty_passage")
    anna("восток")
    for vague in ("прыгаю", "лезем вниз", "лезу через провал"):
        assert any("Напролом" in label for label in anna(vague).buttons)
    anna("лезу по верёвке")
    assert (anna.state().crawl.at, anna.state().party[0].hp) == (1, 10)


def test_a_hero_asks_where_they_are_and_what_they_have(anna):
    anna.descend(CORRIDOR)
    assert "пережито походов" in anna("что у меня в сумке?")
    assert "🎒 Мой герой" in anna("где мы?").buttons
    assert "зажигает факел" in anna("посвечу факелом")


def test_a_scroll_is_the_one_in_hand(anna):
    anna.descend("E old_dragon", frost_scroll=1, sleep_scroll=1)
    anna("восток")
    assert anna("свиток").buttons == ["❄️ Свиток стужи", "😴 Свиток сна"]
    anna("бью дракона свитком стужи")
    assert "⚔️ Аня: 🎲" in anna("рублю его мечом")
    anna("свиток")
    assert not anna.state().party[0].bag.things["sleep_scroll"]
    nothing = anna("читаю свиток")
    assert "Под рукой нет" in nothing
    assert not nothing.buttons


def test_the_only_rope_is_the_rope(chat):
    set_out(chat, f"E {PIT}", "Аня")
    with rigged(chat) as state:
        things = state.party[0].bag.things
        things["spider_rope"] = things.pop("rope")
    chat("Аня: /восток\nАня: /спускаемся по верёвке")
    assert tavern(chat).crawl.at == 1


@pytest.mark.parametrize(("call", "dungeon"), [("идём в поход", "cellars"), ("хочу в склеп", "crypt")])
def test_a_call_gathers_a_party(chat, call, dungeon):
    chat(f"Аня (dm): {call}")
    assert tavern(chat).crawl.dungeon == dungeon


def test_people_join_and_withdraw_in_their_own_words(table):
    table("Аня: /поход\nБорис: /я тоже иду\nВера: /возьмите меня с собой\nГлеб: /иду с Аней")
    table("Даша: /я не иду\nДаша: /я тоже нанимаю крысу\nВера: /давайте без меня")
    assert table("Даша: /можно с вами?").buttons == ["✅ Всё верно"]
    assert [hero.player.name for hero in tavern(table).party] == ["Аня", "Борис", "Глеб"]


def test_a_gathering_takes_none_of_the_campaigns_orders(table):
    table("Аня: /поход\nАня: /возьму тролля\nБорис: /собрать отряд")
    assert len(tavern(table).party) == 1
    assert sum(table.army.values()) == 1


@pytest.mark.parametrize(
    "text", ["пусть Вера ведёт", "веди ты, Вера", "передаю командование Вере", "Вера за главного"]
)
def test_the_lead_is_passed(table, text):
    set_out(table, CORRIDOR, "Аня", "Вера")
    table(f"Аня: /{text}")
    assert tavern(table).crawl.leader == tavern(table).party[1].id


def test_things_change_hands_only_by_their_owners_act(table):
    set_out(table, CORRIDOR, "Аня", "Вера")
    with rigged(table) as state:
        state.party[1].hp = 4
    before = tavern(table).party
    for talk in ("Вера, отдай факел", "Вера, выпей зелье", "Вера пьёт зелье", "вчера выпил зелье", "веди ты"):
        table(f"Аня: /{talk}")
        assert tavern(table).party == before, talk
    table("Аня: /Вера, держи факел\nАня: /передам Вере верёвку\nАня: /лечу Веру")
    vera = tavern(table).party[1]
    assert (vera.bag.things["torch"], vera.bag.things["rope"], vera.hp) == (2, 2, 9)
