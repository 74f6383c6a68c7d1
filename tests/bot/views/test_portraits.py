"""The bundled portraits, and how any emoji is drawn."""

import pytest
from PIL import ImageFont

from bot.views.pictures import openmoji
from bot.views.pictures.canvas import Canvas
from bot.views.pictures.lettering import font, wrap
from bot.views.portraits import Portrait, portrait_of
from content.crawlbook import bundled_crawlbook
from content.emoji import first_emoji
from content.rulebook import bundled_rulebook
from engine.naming import Noun
from engine.portraits import Pictured

RULES, BOOK = bundled_rulebook(), bundled_crawlbook()
INVENTED = [it for effect in (RULES.stock | RULES.examples).values() for it in effect.species.values()]
CAST = [it.portrait for it in (*RULES.creatures.values(), *INVENTED)] + [
    *RULES.campaign.lord_portraits.values()
]
DECK = [it.portrait for it in (*BOOK.cards.values(), *BOOK.items.values())]


def drawn(emoji="", initials=""):
    canvas = Canvas(48, 48, "white")
    canvas.portrait((24, 24), 40, Portrait(emoji=emoji, initials=initials))
    return canvas.image.tobytes()


@pytest.mark.parametrize("portraits", [CAST, DECK], ids=["campaign", "crawl"])
def test_everything_bundled_has_a_portrait_of_its_own_that_the_font_draws(portraits):
    assert [it for it in portraits if not (it == first_emoji(it) and openmoji.is_in_font(it))] == []
    assert [it for it in portraits if portraits.count(it) > 1] == []
    assert len({drawn(), *map(drawn, portraits)}) == len(portraits) + 1


def test_a_sequence_is_one_picture_with_no_help_from_the_system():
    assert openmoji._font()[0].layout_engine == ImageFont.Layout.BASIC
    kin = ["🧙", "🧙🏿", "🧙‍♀️", "🧙🏿‍♀️", "🏴", "🏴‍☠️", "🇷🇺", "🇷🇸", "7️⃣", "8️⃣", "🐦", "🐦‍🔥"]
    assert all(map(openmoji.is_in_font, kin))
    assert len(set(map(drawn, kin))) == len(kin)
    assert drawn("🕷") == drawn("🕷️")


def test_what_the_font_lacks_is_drawn_as_its_nearest_or_as_initials():
    assert drawn("🐸🏿") == drawn("🐸\u200d🔥") == drawn("🐸")
    assert drawn("\U0001faff", "Жа") == drawn("🇿🇿", "Жа") == drawn("", "Жа") != drawn("", "Жу")


def test_no_two_creatures_without_emoji_share_their_initials():
    names = ["болотник", "богомол", "бо", "ледяной тролль", "лесная тварь", "-"]
    things = {name: Pictured(name={"ru": Noun(one=name)}) for name in names}
    assert [portrait_of(id, things, str).initials for id in things] == ["Бо", "Бг", "Б2", "ЛТ", "Ле", "?"]


def test_a_caption_keeps_a_level_on_one_line():
    face = font(24)
    assert wrap("маг огня (ур. 4)", face, face.getlength("маг огня (ур. "), 3) == ["маг огня", "(ур. 4)"]
