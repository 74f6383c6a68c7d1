"""Characters' names are declined where that can be told, and left alone where it cannot."""

import pytest

from content.language.proper_names import declined, undeclined


@pytest.mark.parametrize(
    ("name", "struck", "beside"),
    [
        ("Гримбольд Рыжий", "Гримбольда Рыжего", "Гримбольдом Рыжим"),
        ("Мать Морвенна", "Мать Морвенну", "Матерью Морвенной"),
        ("Кривой Зуб", "Кривого Зуба", "Кривым Зубом"),
        ("Гроза Эльфов", "Грозу Эльфов", "Грозой Эльфов"),
        ("Шнырь", "Шныря", "Шнырем"),
        ("Моргана", "Моргану", "Морганой"),
        ("сэр Годфри из Дубровки", "сэра Годфри из Дубровки", "сэром Годфри из Дубровки"),
        ("леди Элеонор", "леди Элеонор", "леди Элеонор"),
        ("Sir Kay", "Sir Kay", "Sir Kay"),
    ],
)
def test_a_name_is_declined(name, struck, beside):
    assert (declined(name, "accs"), declined(name, "ablt")) == (struck, beside)


def test_a_name_is_found_from_its_form():
    assert undeclined("сэром Роландом", "ablt") == "сэр Роланд"
    assert undeclined("Ланселота", "accs") == "Ланселот"
