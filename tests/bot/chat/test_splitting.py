from hypothesis import given
from hypothesis import strategies as st

from bot.chat.message import Line, Mention, folded, title, utf16_length
from bot.chat.splitting import clip, paginate

LINES = st.builds(
    Line, text=st.text("аб \n💀", max_size=50), style=st.sampled_from(["plain", "title", "folded"])
)


def texts(pages):
    return ["\n".join(line.text for line in page) for page in pages]


@given(st.lists(LINES, max_size=12))
def test_pages_fit_and_lose_only_white_space(lines):
    pages = texts(paginate(lines, longest=20, most_marks=3))
    assert all(page.strip() and utf16_length(page) <= 20 for page in pages)
    assert "".join("".join(pages).split()) == "".join("".join(line.text for line in lines).split())


def test_a_page_ends_between_lines_and_without_blanks():
    lines = [Line(text=text) for text in ("", "раз два", "", "три четыре", "")]
    assert texts(paginate(lines, longest=12, most_marks=9)) == ["раз два", "три четыре"]


def test_a_long_line_breaks_between_words_and_its_mention_follows_the_name():
    anna = Mention(person=1, name="Аня")
    pages = paginate([Line(text="Все ждут вас, Аня", mentions=(anna,))], longest=15, most_marks=9)
    assert pages == [[Line(text="Все ждут вас,")], [Line(text="Аня", mentions=(anna,))]]


def test_a_run_of_folded_lines_is_one_mark():
    lines = [title("а"), folded("б"), folded("в"), title("г")]
    assert texts(paginate(lines, longest=99, most_marks=2)) == ["а\nб\nв", "г"]


def test_clipping_never_halves_a_character():
    assert clip("я💀💀", 4) == "я💀"
