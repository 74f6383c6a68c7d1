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
    "Аня: /дайс 2д6+3": "roll 2д6+3",
    "Мастер: /заморозить игру, я в отпуск": "pause",
    "Мастер (dm): закрывай ход, кто не отписался тот опоздал": "close",
    "Мастер: /принято, заявка 1 одобрена": "approve 1",
    "Мастер (dm): рейда в этот раз не будет": "raid отмена",
    "Мастер (dm): отправь на них ещё набег: 3 рыцаря": "raid + 3 рыцаря",
    "Мастер (dm): за сцену со звонарём 2 экспы и 3 золота": "reward Аня 2 опыта, 3 золота",
    "Мастер: /бой в сцене Гаррука: на шум прибегают три ополченца": "encounter Аня 3 ополченца",
    "Мастер (dm): пусть один ход длится двое суток": "deadline двое суток",
    "Мастер (dm): в бою туман, у всех врагов -1 к попаданию": "adjust врагам -1 к попаданию",
    "Мастер (dm): поправь Ане уровень, должен быть 4": "edit Аня уровень 4",
    "Мастер (dm): часы у нас екатеринбургские, переставь": "zone екатеринбургские",
    "Аня (dm): приказ войскам: бить жрецов, перебросы беречь": "tactics бить жрецов, перебросы беречь",
    "Аня (dm): беру себе полёт, а второе свойство меняю на +2 хита": "traits полёт, +2 хита",
    "Аня (dm): что там на доске висит": "mission",
    "Борис (dm): в моём предложении замените текст: яд на 1к6": "rewrite 1 яд на 1к6",
}
TRAPS = {
    "Аня (dm): хочу поднять уровень гоблинам": "train",
    "Мастер (dm): лордам +2 к урону в этом бою": "adjust",
    "Мастер (dm): всем +1 к попаданию по лучникам": "adjust",
    "Мастер: /набег убери 9 лучников": "raid 9",
    "Аня (dm): жрецов оставьте напоследок, сначала лучники": "tactics",
    "Аня (dm): Установка: пока живы жрецы, бить только их": "tactics живы",
}
LOOKS = {
    "Аня (dm): сколько у нас мотивашки осталось?": "Мотивация",
    "Борис: /баффы какие сейчас действуют": "Что действует",
    "Борис: /какие ритуалы и чары сейчас действуют": "Что действует",
    "Мастер (dm): что там у меня висит на проверке?": "Ждут мастера",
}


def state(table):
    return table.campaign.model_dump(exclude={"lords": {"__all__": {"seen_turn"}}})


def test_a_wayward_order_is_offered_and_a_look_is_answered(table):
    table(DAY)
    before = state(table)
    for line, order in OFFERS.items():
        assert table(line).orders == [order], line
    for line, order in TRAPS.items():
        assert not any(each.startswith(order) for each in table(line).orders), line
    for line, title in LOOKS.items():
        assert title in table(line), line
    assert state(table) == before


def test_a_characters_name_gives_a_button_for_each_lord(table):
    answer = table("Мастер (dm): поставь Морвенне четвёртый уровень")
    assert answer.buttons[:2] == ["1. Поправить: Аня уровень 4", "2. Поправить: Борис уровень 4"]
    assert "Не знаю, кто это: «Морвенне»" in answer
    assert "Не знаю, кто это: «Оля»" in table("Мастер: !вместо Бориса магом теперь играет Оля")


def test_a_guess_is_read_back_in_words_with_what_it_leaves_out(table):
    answer = table("Аня: /нанять 3 крыс\nАня (dm): выгони двух крыс, толку от них")
    assert answer.text.split("\n")[1:] == ["👉 Уволить: 2 гигантские крысы", "Сюда не вошло: «толку от них»."]
    table("Аня (dm): [Всё верно]")
    assert table.army == {"giant_rat": 1}


def test_hiring_all_of_a_kind_asks_how_many(table):
    for line in ("беру всех крыс", "нанять всех крыс", "нанять крыс на все"):
        assert "hire 1 giant_rat" in table(f"Аня: /{line}").orders, line
    assert table.army == {}


def test_a_proposal_is_rewritten_and_not_replaced(table):
    table(DAY + "\nБорис (dm): перепиши мою заявку 1 так: мечи +1 к попаданию")
    [plan] = table.campaign.projects.pending()
    assert (plan.number, plan.draft.effect.name["ru"].one, plan.revision) == (1, "Серебро", 2)


@pytest.mark.parametrize("line", ["Мастер: /не надо морозить игру", "Мастер: /заморозить игру, хотя нет"])
def test_what_is_denied_is_not_offered(table, line):
    assert "pause" not in table(line).orders


def test_talk_in_the_group_is_not_searched(table):
    assert not table("Аня: сколько у нас мотивашки осталось?\nМастер: заморозить игру, я в отпуск")


def test_a_hero_plays_the_tables_crawl_in_private_too(table):
    table(CRAWL)
    assert "Куда дальше?" in table("Борис (dm): карта")
    assert table("Аня (dm): отдаю щит Зелгиусу").orders == ["hand щит Борис"]
    assert "Аня → Борис: щит" in table("Аня (dm): да")
    assert table("Аня: /пусть дальше ведёт Борис").orders == ["lead Борис"]
    assert table("Борис: /вызываю Аню на дуэль").orders == ["duel Аня"]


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
