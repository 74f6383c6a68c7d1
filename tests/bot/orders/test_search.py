"""The search for what a line may mean when its first reading fails."""

import pytest

from bot.orders.routing.search import meanings
from bot.orders.routing.search.line import _kinds
from bot.orders.routing.search.themes import themes

DAY = """Аня: /нанять 2 гоблина
Мастер: /набег 3 лучника, 2 жреца
Аня: /задание подкупить звонаря
Борис: /зачаровать Серебро: мечи +1 к урону"""
CRAWL = "Аня: /поход\nАня: /прокат щит\nБорис: /поход\nАня: [В путь]"

OFFERS = {
    "Аня: /дайс 2д6+3": ["/бросок 2д6+3"],
    "Мастер: /заморозить игру, я в отпуск": ["/пауза"],
    "Мастер (dm): закрывай ход, кто не отписался тот опоздал": ["/закрыть"],
    "Мастер: /принято, заявка 1 одобрена": ["/одобрить 1"],
    "Мастер (dm): рейда в этот раз не будет": ["/набег отмена"],
    "Мастер (dm): за сцену со звонарём 2 экспы и 3 золота": ["/награда Аня 2 опыта, 3 золота"],
    "Мастер: /бой в сцене Гаррука: на шум прибегают три ополченца": ["/стычка Аня 3 ополченца"],
    "Аня (dm): приказ войскам на все бои: выносить жрецов": ["/тактика выносить жрецов"],
    "Аня (dm): возьму на дело двух гоблинов": ["/отряд 2 гоблинов", "/нанять на дело двух гоблинов"],
}
LOOKS = {
    "Аня (dm): сколько у нас мотивашки осталось?": "Мотивация",
    "Борис: /баффы какие сейчас действуют": "Что действует",
    "Мастер (dm): что там у меня висит на проверке?": "Ждут мастера",
}


def state(table):
    return table.campaign.model_dump(exclude={"lords": {"__all__": {"seen_turn"}}})


def test_a_wayward_order_is_offered_and_a_look_is_answered(table):
    table(DAY)
    before = state(table)
    for line, buttons in OFFERS.items():
        assert table(line).buttons == buttons, line
    for line, title in LOOKS.items():
        assert title in table(line), line
    assert state(table) == before


def test_a_characters_name_gives_a_button_for_each_lord(table):
    buttons = table("Мастер (dm): поставь Морвенне четвёртый уровень").buttons
    assert buttons[:2] == ["/правка Аня уровень 4", "/правка Борис уровень 4"]


@pytest.mark.parametrize("line", ["Мастер: /не надо морозить игру", "Мастер: /заморозить игру, хотя нет"])
def test_what_is_denied_is_not_offered(table, line):
    assert "/пауза" not in table(line).buttons


def test_talk_in_the_group_is_not_searched(table):
    assert not table("Аня: сколько у нас мотивашки осталось?\nМастер: заморозить игру, я в отпуск")


def test_a_hero_plays_the_tables_crawl_in_private_too(table):
    table(CRAWL)
    assert "Куда дальше?" in table("Борис (dm): карта")
    assert table("Аня (dm): отдаю щит Зелгиусу").buttons == ["/отдать щит Борис"]
    assert "Аня → Борис: щит" in table("Аня (dm): да")


def test_the_search_is_bounded(table, monkeypatch):
    trials = []
    monkeypatch.setattr(meanings, "try_button", lambda *given: trials.append(given))
    table("Мастер: /дайс д6 рейд 2 жреца, Ане 3 золота, экспа, уровень, пауза на сутки, заявка")
    assert 0 < len(trials) <= meanings.MOST_TRIALS
    trials.clear()
    table("Мастер: /" + "дайс д6 рейд 2 жреца " * 30)
    assert not trials


def test_every_cue_that_a_theme_names_has_words():
    named = {kind for theme in themes() for sign in theme.signs for part in sign for kind in part.kinds}
    assert set(filter(str.isupper, named)) <= set(_kinds())
