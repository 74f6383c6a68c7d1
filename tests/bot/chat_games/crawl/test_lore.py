"""`/rules` about a crawl's cards."""

import pytest

from content.crawlbook import bundled_crawlbook
from tests.bot.chat_games.crawl.saved_crawl import set_out


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("что такое завал?", "каждому −2 ❤️, и на обратном пути тоже.\nВыручит: кирка."),
        ("правила мясные крюки", "Ловушка в походе. Каждый бросает кубик: чтобы увернуться, нужно 3+"),
        ("правила заначка трактирщика", "по 12 🪙 на героя"),
        ("правила жирная крыса", "Против 2 героев:\n🐁 Жирная крыса  ❤️ 8/8  ⚔️ 3"),
    ],
)
def test_a_card_is_explained_by_its_numbers(chat, question, answer):
    assert answer in chat(f"Аня: /поход\nБорис: /поход\nАня: /{question}")


def test_every_sort_of_card_has_an_explanation(chat):
    book = bundled_crawlbook()
    sorts = {
        (card.kind, *sorted(card.model_fields_set - {"least_party"})): id for id, card in book.cards.items()
    }
    for id in sorts.values():
        opening, *facts = chat(f"Аня: /rules some card {id}").text.split("\n")
        assert book.cards[id].name["ru"].one.lower() in opening.lower()
        assert facts


def test_a_name_means_the_card_on_the_map_but_only_once_it_is_face_up(table):
    before = table("Аня: /правила крыса")
    set_out(table, "E fat_rat", "Аня")
    assert repr(table("Аня: /правила крыса")) == repr(before)
    assert "Жирная крыса!" in table("Аня: [Восток]\nАня: /правила крыса")
    assert "Жирная крыса!" in table("Аня: /кто такая крыса?")
