"""A whole turn in one message."""

import pytest

from bot.chat.incoming import Said, Where, Who
from bot.orders.routing.posts.detection import LONGEST_POST
from engine.campaign.state import Tactics
from tests.bot.chat_games.chronicle.page import Page

ACCEPT = "✅ Всё верно"
SEATS = {"Аня": "fighter", "Вера": "cleric", "Борис": "mage"}


@pytest.fixture
def party(table):
    table("Вера: /играть клирик\nАня: /нанять 3 гоблинов\nМастер: /набег 2 ополченца, 1 лучник")
    return table


@pytest.fixture
def season(chat):
    chat(
        "Мастер: /новая\nАня: /играть файтер\nВера: /играть клирик\nМастер: /начать\nАня: /нанять 3 гоблинов"
    )
    return chat


def moves(table, name):
    """The strategic move's kind or its project's name, and the task's kind."""
    campaign = table.campaign
    lord = campaign.lords[SEATS[name]]
    project = lord.strategy and lord.strategy.project and campaign.projects.plan(lord.strategy.project.plan)
    strategy = (
        ("proposal" if project.number else project.id) if project else lord.strategy and lord.strategy.kind
    )
    return strategy, lord.task and lord.task.kind


def hired(table):
    return {species: count for species, count in table.army.items() if (species, count) != ("goblin", 3)}


def write(table, text, *, edited=False, id="77"):
    said = Said(Where("console", "group", False), Who("Аня", "Аня"), text, id, table.room.now, edited=edited)
    return table.watch(table.room.receive, said)


@pytest.mark.parametrize(
    ("line", "strategy", "task"),
    [
        (
            "Вера: Стратегический ход: тренируюсь.\\nТактический ход: иду вербовать скелетов.",
            "train",
            "venture",
        ),
        ("Аня: **ТАКТИКА** — бой\\n🛠 Страт. ход: тактикульность", "tactics", "fight"),
        ("Аня: Стратегия\\nтренировка\\n\\nТактика\\nсражаюсь", "train", "fight"),
        ("Аня: Strategic move: I train\\nTactical move: I bribe the bell-ringer", "train", "venture"),
        ("Аня: Стратегическим ходом тренируюсь, тактическим — встречаю набег.", "train", "fight"),
        ("Аня (dm): тренируюсь (стратегия), иду к эльфам (тактика)", "train", "venture"),
        ("Вера: /Морвенна встаёт во главе войска. Я сражаюсь лично!", None, "fight"),
        ("Вера: /иду к эльфам на переговоры", None, "venture"),
        ("Аня: #ход\\n1. Стратегия — тренировка\\n2. Тактика — пропускаю", "train", None),
        ("Борис: Стратегический ход: учу гоблинов петь хором, чтобы враг плакал", "proposal", None),
        ("Аня (dm): Тактический ход: обещаю вождю пятерых гоблинов за проход", None, "venture"),
        ("Аня: [b]Страт.:[/b] тренеровка\\n[b]Такт.:[/b] бой ((пишу с работы))", "train", "fight"),
        ("Аня: ~ Дела стратегические ~\\nОтжимаюсь.\\n~ Дела тактические ~\\nИщу клад.", "train", "venture"),
        ("Аня: Доктрина: веселье\\nВылазка: краду колокол", "merriment", "venture"),
        ("Аня: 1) тренируюсь\\n2) встречаю набег\\n3) профит", "train", "fight"),
        ("Аня (dm): Из дневника. Весь день он тренировался, а рейд встретит лично.", "train", "fight"),
        ("Борис (dm): Всю ночь Зелгиус накладывал на стрелы чары холода.", "proposal", None),
        ("Аня (dm): Гоблин сбежал. Вместо тренировки Гаррук встречает набег.", None, "fight"),
        ("Аня (dm): Сегодня тренироваться не буду. Гоблины тренируются сами. Иду в бой.", None, "fight"),
    ],
)
def test_moves_are_saved_at_once(party, line, strategy, task):
    card = party(line)
    assert moves(party, line.split()[0].strip(":")) == (strategy, task)
    assert ACCEPT not in card.buttons
    assert not hired(party)
    assert party.campaign.tactics == Tactics()


def test_a_post_holds_a_ritual_a_scene_and_a_hire(party):
    card = party(
        "Вера (dm): Стратегия: ввожу ритуал жертвоприношений\\nТактика: торгуюсь с купцом\\nНайм: 2 зомби"
    )
    assert (moves(party, "Вера"), hired(party)) == (("sacrifice", "venture"), {"zombie": 2})
    assert len(card.to("Вера")) == 1
    assert {"✏️ Стратегия", "✏️ Тактика", "✏️ Найм"} <= set(card.buttons)


def test_the_story_negates_nothing_and_the_cult_gets_its_name(party):
    party(
        "Вера (dm): Морвенна обводит взглядом залы. «Так не пойдёт, дети мои».\\n\\n"
        "Стратегический ход: основываю культ Безмолвной Луны и ввожу жертвоприношения.\\n"
        "Тактический ход: лично встречаю набег."
    )
    assert moves(party, "Вера") == ("sacrifice", "fight")
    assert "Культ Безмолвной Луны" in party.heard.to("group")


@pytest.mark.parametrize(
    "line", ["Аня: /ход тренируюсь и нанимаю 2 багбиров", "Аня (dm): беру 2 багбиров, потом тренируюсь"]
)
def test_plain_orders_in_a_row_need_no_tap(party, line):
    party(line)
    assert (moves(party, "Аня"), hired(party)) == (("train", None), {"bugbear": 2})


@pytest.mark.parametrize("accept", ["Вера: [Всё верно]", "Вера (dm): всё верно"])
def test_an_inferred_hire_and_ready_take_one_tap(party, accept):
    party("Вера (dm): Отец поднял глаза. Нанимаю двух бесов и трачу день на тренировку, после чего готов.")
    assert (moves(party, "Вера"), hired(party)) == (("train", None), {})
    assert not party.campaign.lords["cleric"].ready
    party(accept)
    party("Вера (dm): всё верно")
    assert hired(party) == {"imp": 2}
    assert party.campaign.lords["cleric"].ready


@pytest.mark.parametrize(
    ("text", "creatures"),
    [
        ("Морвенна велит привести четверых зомби, а сама медитирует.", {"zombie": 4}),
        ("тренька, +2 зомби", {"zombie": 2}),
        ("Гоблин сбежал. Нанимаю вместо него 2 зомби и тренируюсь.", {"zombie": 2}),
        ("Морвенна тренируется до заката. Мне ещё двух бесов.", {"imp": 2}),
    ],
)
def test_a_hire_is_found_in_the_story(party, text, creatures):
    party(f"Вера (dm): {text}\nВера: [Всё верно]")
    assert (moves(party, "Вера"), hired(party)) == (("train", None), creatures)


def test_only_its_author_accepts_a_card(party):
    party("Вера: #ход Морвенна велит привести четверых зомби.\nАня: [Всё верно]")
    assert not hired(party)


def test_the_weapon_and_the_rank_may_stand_anywhere_in_the_story(party):
    assert "в бой (топор, 2-й эшелон)" in party("Аня (dm): Гаррук берёт топор и встаёт во второй ряд.")


def test_a_second_move_under_the_first_heading_is_not_swallowed(party):
    party("Аня (dm): Стратегия: тактикульность. Сам иду встречать набег.\nАня: [Всё верно]")
    assert moves(party, "Аня") == ("tactics", "fight")


def test_an_inferred_move_displaces_nothing_without_a_tap(party):
    card = party("Аня: /доктрина тактикульность\nАня (dm): Гаррук зевает и весь день тренируется.")
    assert "вместо: доктрина «Тактикульность»" in card
    assert moves(party, "Аня") == ("tactics", None)
    party("Аня: [Всё верно]")
    assert moves(party, "Аня") == ("train", None)


def test_a_second_strategic_move_is_quoted_back(party):
    assert "Не учёл: «и кую мечи на +1 к урону»" in party(
        "Аня: /ход провозглашаю доктрину веселье и кую мечи на +1 к урону"
    )


def test_a_forge_step_needs_no_master(party):
    assert "+1 к урону" in party("Аня: Стратегия — закаляю копья в крови дракона: +1 к урону")
    assert moves(party, "Аня")[0] not in (None, "proposal")


def test_the_fighter_is_asked_which_craft_an_idea_belongs_to(party):
    party("Аня: Стратегический ход: учу гоблинов петь хором, чтобы враг плакал\nАня: [Доктрина]")
    assert moves(party, "Аня") == ("proposal", None)


def test_a_task_that_reads_wholly_as_standing_orders_is_those(party):
    party("Аня (dm): Стратегия: тренировка\\nТактика: бить лучников; если ранены, отступать")
    assert moves(party, "Аня") == ("train", None)
    assert party.campaign.tactics.orders.targets


def test_a_lair_on_the_board_is_taken_for_its_species(chat):
    chat("Вера: /новая\nВера: /играть клирик\nВера: /начать")
    assert "«Старое кладбище»" in chat("Вера: Тактический ход: иду вербовать скелетов на кладбище.")
    assert moves(chat, "Вера") == (None, "mission")


@pytest.mark.parametrize(
    "task", ["второе задание с доски", "квест №2", "беру миссию 2.", "задание 1, ой, нет, 2", "на мост"]
)
def test_a_mission_is_named_by_its_number_or_its_title(chat, task):
    chat("Аня: /новая\nАня: /играть файтер\nАня: /начать")
    assert "✅ Тактика: задание «Мост с пошлиной»" in chat(f"Аня: Тактика: {task}")


def test_a_mission_that_is_not_to_be_had_is_refused_and_opens_no_scene(chat):
    chat("Аня: /новая\nАня: /играть файтер\nВера: /играть клирик\nАня: /начать")
    assert "работа другого Лорда" in chat("Вера: Тактика: задание 1")
    assert "⚠️ Тактика" in chat("Вера: Тактика: задание 99")
    assert moves(chat, "Вера") == (None, None)


def test_an_errand_of_ones_own_at_a_missions_place_is_a_scene(chat):
    chat("Аня: /новая\nАня: /играть файтер\nАня: /начать")
    card = chat("Аня: Тактика: Гаррук идёт на мост вызывать странствующего паладина на поединок")
    assert (moves(chat, "Аня"), card.buttons[0]) == ((None, "venture"), "🗺 Мост с пошлиной")


def test_an_idea_is_known_by_the_name_that_its_author_gave_it(party):
    assert "доктрина «Ни шагу назад»" in party("Аня: Страт: своя доктрина «Ни шагу назад» — бойцы не бегут")
    assert "«Церковь Вздоха»" in party("Вера: #ход Наш культ будет зваться Церковью Вздоха, дитя.")


def test_what_was_not_understood_is_quoted(party):
    card = party("Аня: Стратегия: тренируюсь, 3 раза\\nНайм: 2 феникса")
    assert "Не учёл: «3 раза»" in card
    assert "феникса" in card
    assert (moves(party, "Аня"), hired(party)) == (("train", None), {})


@pytest.mark.parametrize(
    "text",
    [
        "Стратегия у нас хромает, может, наймём троллей?",
        "Мой прошлый тактический ход был лучше",
        "Варианты:\\n1) ждём Веру\\n2) спрашиваем мастера",
        "Кстати: тренировка в зале в 7\\nПотом: кино",
    ],
)
def test_talk_gets_no_reply(party, text):
    assert not party(f"Аня: {text}")


def test_someone_with_no_seat_is_pointed_to_a_free_one(party):
    before = party.campaign.lords
    answer = party("Оля: Стратегия: тренировка\\nТактика: бой")
    assert (len(answer), answer.buttons, party.campaign.lords) == (1, ["🪙 Вор"], before)


def test_prose_reaches_the_summary_and_the_chronicle_unless_it_is_private(party):
    party("Аня: Гаррук ревёт на весь <b>зал</b>.\\nСтратегия: тренировка\\n\\nА потом он долго молчит.")
    told = party("Борис (dm): Зелгиус замышляет измену против всех.\\nСтратегия: тренировка")
    assert "измену" in told.to("Мастер")
    assert "Аня: Гаррук ревёт на весь <b>зал</b>." in party("Мастер: /набег отмена\nМастер: /закрыть")
    Page(party("Аня: /хроника")).tells_in_order("Гаррук ревёт на весь <b>зал</b>.", "он долго молчит")
    for name in ("Аня", "Борис", "Мастер"):
        assert "измену" not in Page(party(f"{name} (dm): /хроника"))
    party("Аня: /итоги 1\nАня: /пропущенное\nАня: /приказы")
    assert "измену" not in party.heard.to("group")


def test_an_edit_is_offered_and_nothing_is_applied_twice(party):
    write(party, "Гаррук точит зубы о скалу.\nСтратегия: тренировка\nНайм: 2 зомби")
    card = write(party, "Гаррук точит когти о скалу.\nСтратегия: тактикульность\nНайм: 3 зомби", edited=True)
    assert "1 зомби" in card
    assert (moves(party, "Аня"), hired(party)) == (("train", None), {"zombie": 2})
    party("Аня: [Всё верно]")
    assert (moves(party, "Аня"), hired(party)) == (("tactics", None), {"zombie": 3})
    assert not write(
        party, "Гаррук точит клыки о скалу.\nСтратегия: тактикульность\nНайм: 3 зомби", edited=True
    )
    assert "клыки" in party("Мастер: /набег отмена\nМастер: /закрыть")
    page = Page(party("Аня: /хроника"))
    assert ("клыки" in page, "зубы" in page) == (True, False)
    assert "уже сыгран" in write(party, "Стратегия: тренировка\nНайм: 9 зомби", edited=True)


def test_an_edit_voids_what_waited_on_the_old_card(party):
    (old,) = write(party, "#ход Гаррук велит привести двух зомби.")
    write(party, "#ход Гаррук велит привести трёх зомби.", edited=True)
    party.watch(party.room.press, "Аня", old, 0)
    party("Аня: [Всё верно]")
    assert hired(party) == {"zombie": 3}


def test_a_post_past_the_limit_is_refused(party):
    assert "12" in write(party, "Стратегия: тренировка\n" + "Гаррук думает. " * (LONGEST_POST // 10))
    assert moves(party, "Аня") == (None, None)


@pytest.mark.parametrize(
    ("post", "troops"),
    [
        ("Тактика: задание 1, беру 2 гоблинов", 2),
        ("#ход Беру всех гоблинов и иду на первое задание", 3),
        ("#ход Иду на первую миссию с тремя гоблинами", 3),
        ("#ход Свищу двум гоблинам и вместе с ними ухожу на первое задание", 2),
        ("#ход Из миссий моя первая, со мной пойдёт гоблин", 1),
    ],
)
def test_those_taken_on_a_mission_are_its_troops_and_no_hire(season, post, troops):
    assert "Отряд: " in season(f"Аня: {post}")
    assert (season.campaign.board[0].troops, season.army) == ({"goblin": troops}, {"goblin": 3})


def test_all_of_a_species_are_never_hired_without_a_tap(party):
    assert "Сколько нанять?" in party("Аня: #ход Тренируюсь. Беру всех крыс")
    assert not hired(party)


@pytest.mark.parametrize(
    ("line", "strategy", "task"),
    [
        ("Аня: #ход Хотела ковать мечи, но передумала, лучше потренируюсь", "train", None),
        ("Аня: стратегия тренируюсь\\nтактика задание 2, хотя нет, давай 1", "train", "mission"),
        ("Вера: #ход Отныне мы приносим жертвы Тьме. Потом иду на 3е", "sacrifice", "mission"),
        (
            "Вера: Стратегия: похоть и разврат\\nТактика: граблю часовню\\nПока не готова",
            "debauchery",
            "venture",
        ),
        ("Аня: Тактика: пропускаю, сижу дома и жду набег", None, None),
        ("Аня: Тактика: выслеживаю дезертира. Судить буду перед строем", None, "venture"),
        ("Аня: Стратегия: тренировка\\n\\nСколько гоблинов? Все трое.", "train", None),
    ],
)
def test_second_thoughts_and_remarks_order_nothing(season, line, strategy, task):
    card = season(line)
    assert moves(season, line.split(":")[0]) == (strategy, task)
    assert not {"⚠️", "❔"} & set(card.text.split())


def test_a_word_like_a_stock_projects_name_saves_no_project(table):
    for story in ("потому что так веселее", "и будет весело", "а веселье в казармах не утихнет до утра"):
        table(f"Аня: /ход сражаюсь с луком, {story}")
        assert table.campaign.lords["fighter"].strategy is None
    assert "✅ Стратегия: доктрина «Веселье»" in table("Аня: /ход ввожу в войске веселье и сражаюсь")


def test_a_story_of_a_whetted_axe_does_not_outweigh_the_authors_own_training(table):
    table("Аня: #ход Гримбольд точит топор и глядит на луну. Тренируюсь.")
    assert moves(table, "Аня") == ("train", None)
