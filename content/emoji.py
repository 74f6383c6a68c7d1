"""Finds emoji in people's text, each whole: with its skin tone, and with all that is joined to it."""

import regex

from engine.portraits import P

_PART = r"(?![©®™])\p{Extended_Pictographic}[\ufe0e\ufe0f]?\p{Emoji_Modifier}?[\U000e0020-\U000e007f]*"
EMOJI = regex.compile(rf"\p{{Regional_Indicator}}{{2}}|[\d#*]\ufe0f?\u20e3|{_PART}(?:\u200d{_PART}){{0,7}}")
"""A flag, a keycap, or pictures and their joiners. Unicode has set the range aside for future ones too."""

_NOTATION = frozenset("💀👑🗞🪙💰❤♥🛡")
"""Motivations, HP and armour."""
_BULLET = regex.compile(r"[\u2190-\u21ff\u25a0-\u25ff⤴⤵➡⬅⬆⬇⬛⬜⚪⚫🔴-🔽🟠-🟫🔘✅✔☑➖➕❗❕‼📌]")
_DRAWN_AS_TEXT = regex.compile(r"(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier})")


def bare(emoji: str) -> str:
    """The emoji without its variation selectors, which one phone sends and another does not."""
    return emoji.replace("\ufe0f", "").replace("\ufe0e", "")


def is_a_portrait(emoji: str) -> bool:
    """Whether it may be meant as one where nothing says so: it is neither notation nor a bullet."""
    return bare(emoji) not in _NOTATION and not _BULLET.fullmatch(bare(emoji))


def first_emoji(text: str) -> str:
    """Spelt as every phone draws it in colour. Empty if there is none."""
    found = EMOJI.search(text)
    return _DRAWN_AS_TEXT.sub("\\g<0>\ufe0f", bare(found[0])) if found else ""


def without_emoji(text: str) -> str:
    """A text that is nothing but emoji stays as it is."""
    rest, count = EMOJI.subn(" ", text)
    return (count and " ".join(rest.split())) or text


def with_portrait_from_name(thing: P) -> P:
    """An emoji in its name leaves the name, and becomes its portrait."""
    portrait = first_emoji(" ".join(noun.one for noun in thing.name.values()))
    if not portrait:
        return thing
    forms = ("one", "few", "many", "accusative")
    name = {
        language: noun.model_copy(update={form: without_emoji(getattr(noun, form)) for form in forms})
        for language, noun in thing.name.items()
    }
    return thing.model_copy(update={"name": name, "portrait": thing.portrait or portrait})
