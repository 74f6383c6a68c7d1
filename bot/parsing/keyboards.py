"""Text typed in the wrong keyboard layout, or in Russian with Latin letters."""

import re

_LATIN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`?"
_RUSSIAN_KEYS = "йцукенгшщзхъфывапролджэячсмитьбюё,"
_TO_RUSSIAN = str.maketrans(_LATIN_KEYS, _RUSSIAN_KEYS)
_TO_LATIN = str.maketrans(_RUSSIAN_KEYS[:-1], _LATIN_KEYS[:-1])
_LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz'", "абцдефгхийклмнопкрстуввхызь", strict=True))
_CLUSTERS = (
    "shch щ sch щ zh ж ch ч sh ш kh х tsya ться ts ц ya я ja я yu ю ju ю yo ё jo ё "
    "iy ий yy ый oy ой ey ей ay ай uy уй uyu ую ayu аю aya ая"
)
_SOUNDS = _LETTERS | dict(re.findall(r"(\w+) (\w+)", _CLUSTERS))
_SOUND = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))


def respellings(text: str) -> list[str]:
    """What the text may have been meant to say, the likeliest first."""
    text = text.lower()
    if not text.isascii():
        return [text.translate(_TO_LATIN)]
    sounded = _SOUND.sub(lambda sound: _SOUNDS[sound[0]], text)
    # Latin letters have no soft sign to end an infinitive with.
    return [text.translate(_TO_RUSSIAN), re.sub(r"^(\w+т)\b", r"\1ь", sounded), sounded]
