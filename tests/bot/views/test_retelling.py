"""A rule's bookkeeping is explained by what it achieves, and only where that says all that it does."""

import pytest

from bot.parsing.recipes.writing import written
from bot.views.effects import explain
from content.language.recipes import read_recipe
from content.texts import voice
from tests.bot.parsing.keyword_form.test_explaining import UNTIDY, told
from tests.bot.parsing.recipes.test_writing import RULES, blank


@pytest.mark.parametrize(
    ("recipe", "plain"),
    [
        ("chain", "враг получает 1к6 урона. Затем случайный враг из ещё не задетых получает 1 урона."),
        ("arc", "в том же эшелоне получает вдвое меньше урона"),
        ("cascade", "слабея на 1 с каждым скачком"),
        ("siphon", "получает 1к6 урона и боец восстанавливает столько же хитов"),
        ("shuffle", "переносится в эшелон, где стоял тот."),
        ("time_bomb fuse=rounds:2", "В начале 2-го по счёту раунда боец в этом состоянии получает 1к6"),
        ("rise_again", "Когда боец гибнет, он возвращается к жизни с 1 хитом в конце раунда."),
        ("parting", "После боя боец уходит из войска в конце хода"),
        ("sluggish", "через раз, начиная с первого,"),
        ("barrier", "имеет 2 запасных хита"),
        ("numb", "Когда состояние «невезение» спадёт"),
        ("bond", "Когда бойцу вот-вот нанесут урон и при этом у него есть состояние «узы», случайный"),
        ("burden", "копится +1 к потребности"),
        ("streak stored=up:3", "После победы копится +1 к урону. В бою боец получает всё, что накоплено"),
        ("bulk", "При каждом 3-м найме"),
        ("maturing", "(не больше 3 раз на одного)"),
        ("bonus only=first_attack", "если для бойца это первая атака в бою"),
        ("sting when=third_hit:3", "После каждого 3-го попадания"),
        ("hidden", "держится до первой атаки бойца"),
        ("overkill", "получает весь лишний урон"),
        (
            "loot per=survivor cap=n:3",
            "за каждого выжившего в бою союзника (кроме Лордов), но не больше 3 за раз",
        ),
        ("taunt", "случайный наш боец"),
    ],
)
def test_a_pattern_is_told_without_its_helpers(recipe, plain):
    effect = written(read_recipe(recipe.split()).parts, blank(), RULES)
    russian, english = (" ".join(explain(voice(it), RULES, effect)) for it in ("ru", "en"))
    assert plain in russian
    assert not any(it in russian.lower() for it in ("счётчик", "числом «", "назовём", "«разряд»"))
    assert not UNTIDY.search(f"{russian} {english}")


def test_a_helper_that_has_another_use_is_told_as_it_is():
    tally = (
        "counter: swings, per battle, for each creature\n\nwhen: attack begins; then: counter swings +1\n\n"
    )
    first = "when: hit; if: counter swings at most 1; then: damage +1"
    assert "swings" not in told(tally + first)
    assert told(f"{tally}{first}\n\nwhen: kill; then: heal self by counter swings").count("«swings»") == 4
    mark = "status: seen\n\nwhen: kill; then: apply seen to self, heal 1, remove seen"
    assert "seen" not in told(mark)
    assert "«seen»" in told(f"{mark}\n\nwhen: healed; if: self bears seen; then: heal 1")


def test_a_clause_that_is_all_bookkeeping_is_still_told():
    assert "«seen»" in told("status: seen\n\nwhen: kill; then: apply seen to self, remove seen")
