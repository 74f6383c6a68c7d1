import pytest

from bot.parsing.similar_projects import nearest
from tests.bot.parsing.prose.test_reading import RULES, read

PROJECTS = RULES.stock | RULES.examples


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("tactics", "Муштруем войско, чтобы оно понимало сложные команды"),
        ("individuality", "Veterans should get better with every fight"),
        ("merriment", "Выиграли бой — всем радость, проиграли — уныние"),
        ("sacrifice", "Режем узников на алтаре, чтобы нас боялись"),
        ("debauchery", "In peacetime the troops feast and get cheaper"),
        ("unholy_chants", "Пачкаем чужие храмы и узнаём от этого тайны"),
        ("cursed_arrows", "Лучники наводят порчу и крадут удачу"),
        ("frost_sorrow", "A blade that turns people to ice"),
        ("poisoned_air", "Маг напускает ядовитое облако"),
        ("spike_trap", "Роем яму, враг проваливается и погибает"),
        ("acid_bomb", "Throw flasks that rust their armour"),
        ("supermagnet", "Железная глыба притягивает чужие болты"),
        ("talking_door", "Шпион в городе узнаёт планы героев"),
        ("saw_edges", "при попадании мечом цель горит"),
        ("saw_edges", "стрелы отравляют врага"),
        ("goblin_flinger", "Катапульта кидается камнями"),
    ],
)
def test_a_project_told_in_other_words_is_the_nearest(id, text):
    assert nearest(text, PROJECTS[id].kind, RULES)[0] == id


def test_what_was_read_counts_when_the_words_are_no_help():
    effect = read("Когда по Лорду попали, он может потратить кубик и увернуться", "trait").effect
    assert nearest("", "trait", RULES, count=1, effect=effect) == ["delegation"]


def test_with_nothing_to_go_by_projects_of_the_same_craft_are_offered():
    assert [PROJECTS[id].kind for id in nearest("Ы!", "ritual", RULES)] == ["ritual"] * 3
