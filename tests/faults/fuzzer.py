"""A seeded fuzzer, whose texts are close enough to real orders to get deep into their parsers."""

import random

from bot.orders.catalogue import ORDERS
from content.rulebook import bundled_rulebook
from content.texts import LANGUAGES, voice
from content.vocabulary import vocabulary

NUMBERS = (
    *(
        "0",
        "1",
        "2",
        "3",
        "7",
        "-1",
        "+5",
        "00",
        "1.5",
        "2,5",
        "1/0",
        "1e9",
        "100%",
        "1 000",
        "2-3",
        "#1",
        "№0",
    ),
    *("491", "100001", "2147483648", str(2**63), "9" * 30, "²", "½", "٣", "１２", "Ⅷ", "①", "x3", "3x"),
)
TIMES = (
    *("24:00", "25:61", "0:00", "31.02", "29.02.2028", "00.00.0000", "31.12.9999 23:59", "0001-01-01", "0с"),
    *("999999999д", "1.5ч", "UTC+25", "GMT-0:99", "Europe/", "../zone", "Asia/Tokyo", "завтра", "в пятницу"),
)
SIGNS = (
    *"?!,;:.+-−*/\\\"'«»()[]{}<>&%@=_#\n\t💀👑🎲ßİǅﬁ",
    *("\0", "\u200d", "\u202e", "\u0301", "\ufe0f", "\u2028", "\xa0", "{}", "{ $name }", "%s", "&quot;"),
)
DICE = ("d", "к", "д", "k", "D", "+", "-", "−", " ", "%", "0", "1", "2", "6", "20", "100", "1001", "*", "за")
THROWS = ("+2к6", " - d20", "+1", "−3д8", " + 100d1000", "+d%", "-10000")


class Fuzzer:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        rules = bundled_rulebook()
        things = (*rules.creatures.values(), *rules.traits.values(), *rules.weapons.values())
        self._examples = [voice(each)(f"usage-{order.name}") for order in ORDERS for each in LANGUAGES]
        self._heaps = (
            NUMBERS,
            NUMBERS[:5],
            TIMES,
            SIGNS,
            [noun.one for thing in things for noun in thing.name.values()],
            [word for group in vocabulary().groups.values() for word in group],
            [word for example in self._examples for word in example.split()[1:]],
            [word for order in ORDERS for word in (order.name, order.russian, *order.also)],
        )

    def order(self):
        """An order's own example, damaged. Now and then it is repeated up to the longest message."""
        verb, *rest = self.chance.choice(self._examples).split(" ")
        for _ in range(self.chance.randint(0, 4)):
            place = self.chance.randint(0, len(rest))
            new = [self._word() for _ in range(self.chance.randint(0, 2))]
            rest[place : place + self.chance.randint(0, 2)] = new
        text = f"{verb} {self.chance.choice([' ', ' ', ' ', '']).join(rest)}"
        if self.chance.random() < 0.03:
            text += (
                self.chance.choice([f" и {text[1:]}", f" {text}", self._word(), f" {self._word()}"]) * 4096
            )
        return text[:4096]

    def dice(self):
        heaps = (DICE, THROWS, THROWS, THROWS) * 2 + (NUMBERS, SIGNS)
        return "".join(
            self.chance.choice(self.chance.choice(heaps)) for _ in range(self.chance.randint(1, 7))
        )

    def _word(self):
        return self.chance.choice(self.chance.choice(self._heaps))
