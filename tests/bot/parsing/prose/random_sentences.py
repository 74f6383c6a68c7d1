"""Sentences made at random of the phrasebook's own phrases: grammatical now and then, and mostly nonsense."""

from random import Random

from bot.parsing.prose.matching.patterns import starts

NUMBERS = (13, 17, 23, 29, 37, 43, 53, 59, 67, 73, 79, 83, 89, 97)
"""Far enough apart, and from any that the reader supplies, to be looked for in what it makes."""

SHAPES = (
    "who deed",
    "who deed remark",
    "who deed proviso",
    "when , deed",
    "when , who deed remark",
    "proviso , who deed link deed",
    "limit , when , who may cost link deed",
    "who cost , who deed . remark",
    "when roll : row deed , row deed",
    "fact , fact , fact . when , deed",
    "who deed link who deed . proviso",
)
_WORDS = {
    "breed": ("гоблин", "крысы", "зомби", "knight", "skeletons"),
    "weapon": ("меч", "луки", "clubs"),
    "trait": ("паутина", "flight"),
    "word": ("паучата",),
    "namesake": ("выдумка",),
    "namesake_in_any_case": ("выдумку",),
    "nth": ("первом", "second"),
    "span": ("1-2", "5-6"),
}
_NUMERALS = {"n": "{}", "signed": "+{}", "dice": "1d{}", "signed_dice": "+1d{}"}


def babble(seed):
    chance = Random(seed)
    numbers = iter(chance.sample(NUMBERS, len(NUMBERS)) * 10)

    def say(kind):
        if kind in _NUMERALS:
            return [_NUMERALS[kind].format(next(numbers))]
        if kind not in starts():
            return [chance.choice(_WORDS.get(kind, (kind,)))]
        point, said = starts()[kind], []
        while True:
            ways = [(word, onward) for word, points in point.words.items() for onward in points]
            if point.endings and (chance.random() < 0.8 or not (ways or point.slots)):
                return said
            if ways and (not point.slots or chance.random() < 0.5):
                word, point = chance.choice(ways)
                said.append(word.rstrip("*"))
            else:
                slot = chance.choice(point.slots)
                said, point = said + say(slot.phrase), slot.then

    return "Выдумка: " + " ".join(word for kind in chance.choice(SHAPES).split() for word in say(kind))
