"""What must not be read: anything that could come out stronger than it was meant, or simply different."""

import re
from random import Random

import pytest

from bot.parsing.keyword_form import parse_keywords
from bot.parsing.projects.forge_step import read_forge_step
from bot.parsing.prose.matching.patterns import starts
from bot.views.effects import explain, keyword_form
from content.language.phrasebook import phrasebook
from content.texts import voice
from engine.effects.validation import vet
from tests.bot.parsing.prose.random_sentences import NUMBERS, babble
from tests.bot.parsing.prose.test_reading import READINGS, RULES, read

KINDS = ("trait", "forge", "doctrine", "ritual", "enchant", "invent")

UNCLEAR = {
    "forge": [
        "Двуручные секиры. +2 к урону, -1 к броне владельца.",
        "Катапульта. Размер 3, хитов 10, защита 8.",
        "мечи +1",
        "+1 к урону",
        "мечи - 1 к урону",
        "мечи +1,5 к урону",
        "мечи +10% к урону",
        "мечи +1 к урону?",
        "мечи не получают +1 к урону",
        "мечи +1 к урону, если повезёт",
        "мечи +1 к урону. Стоит 5 золота.",
        "мечи +2 к урону, -1 к попаданию по летающим",
        "мечи наносят 1d8 урона",
        "мечи +1 к урону, если цель ранена и горит",
        "копья отравляют врага и получают 1 урон за раунд",
        "+1 к урону нежити",
        "Мечи для гоблинов: +1 к урону",
        "Шлемы для храбрецов: +1 к броне",
        "Серебряные мечи. Нежить получает -1 к броне.",
        "Мечи: если на кубике урона выпало 3 или 5, цель теряет 1 хит",
    ],
    "doctrine": [
        "Когда погибает союзник, все бойцы из его эшелона получают +2 к урону по убийце до конца боя",
        "+2 к урону по убийце",
        "Оборона: +2 к броне. Работает только по пятницам.",
        "Лунатики. В полнолуние. Бойцы получают +2 к урону.",
        "Натиск. Бойцы получают +2 к урону. Потом устают.",
        "Panzer. Followers get +2 armour. They never hurry.",
        "Гоблины получают +1 к урону. Орки получают +1 к броне. Только в обороне.",
        "Бойцы получают +1 к урону или +1 к броне",
        "Раз в бой боец получает +2 к урону",
        "Каждый раунд бойцы получают +1 к урону",
        "Нежити наносят двойной урон",
        "Когда боец попадает по врагу, он получает -1 к броне",
        "Когда союзник погибает, +1 к урону",
        "Убив врага, боец лечится на 1. +1 к броне.",
        "When attacking goblins get +1 to hit",
        "Паника: враги бегут!",
        "+1 к броне, потом -1 к урону",
        "в обороне +1 к броне, потом -1 к урону",
        "в обороне в первом раунде +1 к броне, потом -1 к урону",
        "в первом раунде +1 к урону по нежити, затем +2 к урону",
        "в первом раунде +1 к урону, потом ещё +1 к урону",
        "в первом раунде +2 к урону, но всегда -1 к броне",
        "В первом раунде +1 к броне. А дальше хуже.",
        "в начале боя бойцы получают +2 к урону, потом -1 к броне",
        "при попадании цель теряет 2 хита, потом цель теряет 1 хит",
        "While unhurt, a follower has +1 armour, then -1 damage",
        "в первом раунде +1 к броне, во втором раунде +1 к урону, иначе -1 к попаданию",
        "В первом раунде +1 к броне; во втором раунде +1 к урону; иначе -1 к попаданию",
        "в обороне +1 к урону по раненым, иначе -1 к урону",
        "в обороне +1 к броне, иначе при попадании цель теряет 1 хит",
        "в обороне +1 к броне, иначе, если боец ранен, +1 к урону",
        "остальные получают +1 к урону",
        "раненые гоблины получают +1 к урону, остальные -1 к урону",
        "рыцари получают -1 к попаданию, остальные +1 к попаданию",
        "Гоблины получают +1 к урону. Орки получают +2 к урону. Остальные получают -1 к урону.",
        "когда умирает гоблин, остальные получают +1 к урону",
        "гоблины в первом эшелоне получают +1 к броне, во втором эшелоне +1 к попаданию",
        "в обороне в первом эшелоне +1 к броне, во втором эшелоне +1 к попаданию",
        "пока в первом эшелоне стоят трое рыцарей, каждый получает +1 к броне",
    ],
    "ritual": [
        "После победы за каждого убитого врага с шансом 25% приходит 1 зомби",
        "После победы за каждого убитого врага бросаем 1д6, на 6 встаёт зомби",
        "Шабаш каждый пятый ход: приходят 2 беса на 2 хода",
        "перед боем жертвуем 1 крысу, все наши в первом раунде +1 к урону",
        "Pact: we get 5 power now, and lose 1 power every turn after that",
        "Каждый гоблин приносит 1 золото каждый ход",
        "Жертвуем крысу, и приходят зомби",
        "получаем +5 власти, потом теряем 2 власти",
        "кидаем д6, на 6 получаем 3 золота, потом теряем 1 золото",
        "три гоблина жертвуют крысу, и мы получаем +1 страха",
        "Бросаем 1d6: на 1 и 3 — теряем 1 золото",
    ],
    "enchant": [
        "Маска ужаса. Носитель получает свойство «Наслать страх».",
        "Кукла вуду. Вместо атаки наношу 2 урона любому врагу",
        "Цепной удар, раз за бой: три врага получают по 1d4 урона.",
        "Цепная молния. Наносит 1d6 урона трём разным врагам, стоит 2 переброса.",
        "Barbed arrows: the target loses 1 HP per round for 3 rounds.",
        "Гончая: 1 УС, 4 хита, броня 12. Найм 3.",
        "Туман. Маг читает древний свиток. Все враги получают -2 к попаданию.",
        "Стена. Вместо атаки, 2 кубика. Враги получают 1d4 урона огнём.",
        "Маг наносит 1d6 урона всем",
        "раз за бой 2д6 урона врагу, потом пропускает ход",
        "Жаба: 8 хитов, броня 11, урон 2д6",
        "Жаба: 8 хитов, броня 11, кусается и плюётся ядом",
        "Жаба: 8 хитов, броня 11, плюётся огнём: 1д6 урона случайному врагу раз за бой",
        "Маг даёт врагу «Страх» на 2 раунда",
        "As an action the Mage gives an ally +2 damage for 3 rounds, then the ally skips a turn",
        "Оса: броня 13, летает. При попадании цель получает 1 урон ядом.",
    ],
    "invent": [
        "Маятник. При обороне подземелья каждый раунд наносит 2 урона случайному врагу.",
        "Волчья яма у входа. Перед боем один случайный враг получает 1d6 урона.",
        "Бомба. Делаем одну в полнолуние. В начале боя враги получают 1d6 урона.",
        "Зелье: одноразовое. Боец получает +2 к урону.",
        "Обвал: в начале боя все получают 1d4 урона",
    ],
    "trait": ["По Лорду -1 к попаданию", "Шкура. Броня +2. Двигается медленно."],
}


def letters(text):
    return re.sub(r"[\W\d_]", "", text)


MISREAD = {
    "a creature's name that is a part of the rule": [
        ("enchant", "Сшить из 3 зомби одного голема: 15 хитов, броня 11, размер 2."),
        ("enchant", "Слепить голема: 20 хитов, броня 9."),
        ("enchant", "Мясной голем из трупов: 20 хитов, броня 9."),
        ("enchant", "Временный голем: 15 хитов, броня 11."),
        ("enchant", "Улучшение зомби: 15 хитов, броня 11."),
        ("enchant", "Скелеты: 8 хитов, броня 12."),
    ],
    "a name that says for or against whom": [
        ("forge", "Щиты от стрел: +2 к броне."),
        ("forge", "Мечи для лучших: +1 к урону."),
        ("forge", "Заточить мечи и ослабить броню: +1 к урону."),
    ],
    "a bonus that may pile up or replace another": [
        ("forge", "Молоты: каждое попадание снижает броню цели на 1 до конца боя."),
        ("doctrine", "В конце раунда боец получает +1 к броне до конца боя."),
        ("doctrine", "+1 к урону, по нежити +2 к урону."),
        ("doctrine", "Раненые получают +1 к броне, тяжело раненые +2 к броне."),
    ],
    "a phrase that may attach to two things": [
        ("enchant", "Погибая, зомби взрывается и наносит 2 урона всем врагам в ближнем бою"),
        ("doctrine", "После убийства боец получает +2 к броне в первом эшелоне."),
        ("doctrine", "Боец получает +1 к урону по цели, если она ранена."),
        ("doctrine", "+2 к урону по людям верхом."),
        ("doctrine", "Гоблины получают +1 к урону, а орки +1 к броне в обороне."),
        ("doctrine", "Гоблины в обороне получают +1 к урону, а орки +1 к броне."),
        ("doctrine", "+1 к броне и +1 к урону по раненым."),
        ("doctrine", "+1 к броне, +1 к урону за каждого соседа."),
        ("doctrine", "Бойцы получают на 1 меньше урона от стрел в первом эшелоне."),
        ("doctrine", "При попадании цель получает -1 к броне на раунд, а боец +1 к урону."),
        ("forge", "Топоры: +2 к урону, -1 к попаданию в первом раунде."),
        ("forge", "Латы: +2 к броне, -1 к попаданию оркам."),
        ("enchant", "Крысы получают +1 к попаданию, если крыс больше трёх в первом эшелоне."),
    ],
    "all together, each apart or just one": [
        ("doctrine", "Когда погибают все гоблины, орки получают +2 к урону."),
        ("doctrine", "Если все бойцы ранены, они получают +2 к урону."),
        ("doctrine", "Убив врага, все получают +1 к попаданию на раунд."),
        ("doctrine", "Каждый боец раз за бой получает +2 к урону."),
        ("invent", "Яма: в начале боя каждый враг с шансом 25% получает 1д6 урона."),
        ("enchant", "Огр: 20 хитов, броня 10, бьёт всех врагов в первом эшелоне."),
        ("forge", "Кольчуги: +1 к броне орку."),
    ],
    "somebody else than was meant": [
        ("invent", "Стена: всадники получают -2 к попаданию в обороне."),
        ("forge", "Кнуты: при попадании по раненому цель пропускает ход."),
        ("enchant", "Лекарь-гриб: 7 хитов, броня 9. В начале раунда все союзники лечатся на 1."),
        ("doctrine", "Попав, лучник отступает на эшелон назад."),
        ("doctrine", "Стрелки и гоблины получают +1 к урону."),
        ("ritual", "Когда погибает враг, с шансом 25% приходит скелет до конца боя."),
        ("forge", "Мечи: при попадании наносят 1 урон огнём соседнему врагу."),
        ("enchant", "Знаменосец: 8 хитов, броня 11, все союзники получают +1 к попаданию."),
    ],
    "a name that says whom it is for": [
        ("forge", "утяжеляю орочьи секиры свинцом: +2 к урону, -1 к попаданию"),
        ("forge", "Павезы первому эшелону: +2 к броне, но только от стрел."),
        ("forge", "Двуручник для Файтера: +2 урона, -1 к попаданию"),
        ("doctrine", "Гроза нежити: +2 к урону"),
        ("ritual", "Клирик черпает силу у мёртвых: его урон +1 за каждую нежить в его эшелоне"),
    ],
    "a name that says where, how long or how many": [
        ("invent", "Хитрая ловушка в подземелье: в начале боя случайный враг получает 2 урона."),
        ("invent", "Одноразовая мина: в начале боя 2d6 урона случайному врагу."),
        ("ritual", "Пост на ход: все существа требуют на 1 мотивации меньше."),
        ("ritual", "Благословляю одного союзника: +2 к броне на один бой."),
    ],
    "a name that is the rule": [("invent", "Планер дает Полет. Делаю один в день.")],
    "a name that types the harm": [("forge", "Отравленные стрелы. При попадании цель теряет 1 хит.")],
    "a sentence for a creature's name": [
        ("enchant", "леплю голема из глины: 12 хитов броня 13 размер 2"),
        ("enchant", "Какое подземелье без дракона, ну правда. Новый вид: 3 УС, 18 хп, защита 14."),
    ],
    "the owner of one thing or of many": [
        ("enchant", "Меч-пиявка: убив врага, владелец восстанавливает 2 хита."),
        ("enchant", "Каждое попадание топором лечит владельцу 1 хит."),
    ],
    "a target that nobody chose": [
        ("enchant", "Перед боем один союзник получает +2 брони на 3 раунда."),
        ("enchant", "Убив врага мечом, существо восстанавливает 2 хита."),
        ("enchant", "маг кидает огненный шар, 2д6 урона трем врагам, раз за бой"),
    ],
    "one target picked twice": [
        ("ritual", "Выбранный боец на день получает +2 к урону, а в конце хода покидает армию"),
        ("ritual", "Выбранный боец на день получает +2 к урону. В конце хода он покидает армию."),
    ],
    "no term outside battle": [
        ("ritual", "Каждый пятый ход волколаки получают +2 к урону."),
        ("ritual", "орки получают регенерацию, платим 2 власти навсегда"),
    ],
    "no moment for a gain": [
        ("ritual", "получаем 4 золота, теряем 2 страха."),
        ("ritual", "если за ход не было боя, получаем +2 знаний до конца следующего хода."),
    ],
    "a price that would wait for an order": [
        ("ritual", "Перед боем тратим 2 власти, и вся нежить получает +1 к броне на этот бой.")
    ],
    "arms for only some, or not for good": [
        ("forge", "Мечи новичкам: +1 к урону"),
        ("forge", "Новичкам мечи, +1 к урону"),
        ("forge", "Мечи ветеранов: +1 к урону"),
        ("forge", "Щиты пехоте: +1 к броне"),
        ("forge", "Шлемы храброму командиру: +1 к броне"),
        ("forge", "Мечи на драконов: +1 к урону"),
        ("forge", "Приклёпываю скелетикам пластины, защита растёт на единицу"),
        ("forge", "Гвозди в дубинки! Троллики будут делать на единичку больнее."),
        ("forge", "Точу половину мечей, +1 к урону"),
        ("forge", "Временная заточка мечей: +1 к урону"),
        ("forge", "Мой меч: +1 к урону"),
        ("forge", "Кую себе меч: +1 к урону"),
        ("forge", "Меч Лорда: +1 к урону"),
        ("forge", "Veteran swords: +1 damage"),
        ("doctrine", "Урок новичкам: +1 к попаданию"),
    ],
    "a turn that may be a fighter's or the campaign's": [
        ("ritual", "Каждый ход все лечатся на 1"),
        ("ritual", "В конце хода все лечатся на 2"),
        ("doctrine", "Каждый ход бойцы получают 1 кубик"),
        ("doctrine", "Раз в ход, убив врага, боец атакует ещё раз"),
        ("enchant", "Маг вместо атаки наносит врагу 1d6 урона, перезарядка 2 хода"),
        ("ritual", "Перед боем все получают +1 к урону на 2 хода"),
        ("trait", "Each turn the Lord heals 1 HP"),
    ],
    "a day for a round": [
        ("ritual", "Каждое утро все лечатся на 2"),
        ("enchant", "Тролли восстанавливают 1 хит в день"),
        ("forge", "Мечи: при попадании цель теряет 1 хит в день 2 раунда"),
    ],
    "a count that may be the most or the only": [
        ("trait", "Одиночка: если в своём ряду стоит один, наносит на два урона больше."),
        ("doctrine", "Если в первом эшелоне стоит один боец, он получает +2 к урону"),
        ("doctrine", "Когда осталось 2 врага, бойцы получают +2 к урону"),
        ("doctrine", "Если в эшелоне трое, +1 к броне"),
    ],
    "a recruit for a summons": [
        ("enchant", "Когда гибнет гоблин, к армии присоединяется зомби"),
        ("trait", "Раз в три дня приходит крыса"),
    ],
    "one creature for all, or all for one": [
        ("trait", "Вампиризм. Существо лечится на половину нанесённого урона"),
        ("ritual", "Избранник Тьмы: если избранник погибнет, теряем 2 власти"),
        ("doctrine", "Вожак: вожак получает +2 к урону"),
        ("doctrine", "Пока Лорд жив, +1 к урону"),
        ("ritual", "Пока тролль жив, +1 к урону"),
        ("ritual", "Пока Клирик в первом эшелоне, +1 к урону"),
    ],
    "those of either side": [
        ("doctrine", "За каждого убитого +1 к урону"),
        ("doctrine", "Если нет лучников, +1 к урону"),
        ("doctrine", "+1 к урону за каждого раненого"),
        ("ritual", "Когда погибает существо, +1 страха"),
        ("ritual", "Лучники получают -1 к попаданию"),
    ],
    "once or again and again": [
        ("ritual", "Тратим 2 золота, через ход получаем 5 золота"),
        ("ritual", "Каждый ход -1 золота, через 5 ходов +10 золота"),
    ],
    "a word with a narrower or wider sense": [
        ("ritual", "у всех наших +1 к защите против магии"),
        ("forge", "Пикинеры во втором эшелоне наносят +2 урона всадникам."),
        ("forge", "копейщикам +1 брони, если впереди есть наш боец"),
        ("doctrine", "у всех союзников +1 к броне"),
        ("doctrine", "Если цель жива, +2 к урону"),
    ],
}


@pytest.mark.parametrize("fault", MISREAD)
def test_nothing_is_dropped_or_chosen_for_the_author(fault):
    for kind, text in MISREAD[fault]:
        reading = read(text, kind)
        assert reading.unread, text
        assert reading.snags, text
        assert kind != "forge" or read_forge_step(text, RULES) is None, text


@pytest.mark.parametrize(
    ("kind", "text", "told"),
    [
        ("forge", "Гоблины получают +2 урона", "gets +2 damage"),
        ("forge", "Скелетам +2 к броне против стрел", "is shot at"),
        ("enchant", "Вместо атаки Маг наносит цели 2 урона", "hand-picked enemy"),
        ("enchant", "Маг вместо атаки дает союзнику +2 к броне на 3 раунда", "hand-picked other ally"),
        ("ritual", "Перед боем кидаем d6, на 4+ все союзники получают +1 к броне на этот бой", "on 4–6"),
        ("invent", "Гасим факелы в подземелье: дома вражеские стрелки получают -2 к попаданию", "at home"),
        ("doctrine", "Когда боец гибнет, остальные в его эшелоне получают +1 к урону", "same rank"),
        ("forge", "Щиты от стрел: +2 к броне от стрел", "whole army"),
        ("doctrine", "В первые два раунда +1 к урону", "one of the first 2 rounds"),
        ("doctrine", "Если нас больше, чем врагов, +1 к урону", "more allies than enemies"),
        ("forge", "Кувалды багбирам: +2 к урону", "every bugbear"),
        ("enchant", "Вместо атаки мой Маг наносит цели 2 урона", "hand-picked enemy"),
        ("forge", "Мечи ярости: +1 к урону", "sword"),
        ("doctrine", "Ни шагу назад: +1 к броне", "+1 armour"),
        ("doctrine", "Если осталось не больше 2 врагов, +1 к урону", "at most 2"),
        ("doctrine", "Раз в день, убив врага, боец атакует ещё раз", "once per turn"),
        ("trait", "Раз в три хода к армии бесплатно присоединяется крыса", "for good"),
        (
            "enchant",
            "Молния: Маг наносит 1d6 урона врагу, молния прыгает на другого врага",
            "lightning",
        ),
    ],
)
def test_what_has_one_sense_is_read_in_it(kind, text, told):
    assert told in " ".join(explain(voice("en"), RULES, read(text, kind).effect))


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind in UNCLEAR for text in UNCLEAR[kind]])
def test_what_could_be_misread_is_handed_back_whole(kind, text):
    reading = read(text, kind)
    assert (reading.effect, reading.read) == (None, ())
    assert letters((reading.name or "") + "".join(reading.unread)) == letters(text)
    assert reading.snags


def test_a_word_that_is_not_known_leaves_its_sentence_unread():
    chance = Random(1)
    for kind, text, _ in READINGS:
        words = text.split(" ")
        words.insert(chance.randrange(1, len(words)), chance.choice(["зимой", "rarely"]))
        reading = read(" ".join(words), kind)
        # A new species may be called anything.
        coined = str(reading.effect.species.keys()) if reading.effect else ""
        assert not re.search("зимой|rarely", " ".join(reading.read)) or re.search("зимой|rarely", coined)


def test_an_unread_restriction_takes_the_rules_before_it_along():
    for kind, text, _ in READINGS[::3]:
        assert read(f"{text.rstrip('.')}. Но только в полнолуние.", kind).effect is None


def test_no_number_is_dropped_from_what_is_read_and_the_result_can_be_shown_and_edited():
    effects = 0
    for seed in range(1200):
        reading = read(babble(seed), KINDS[seed % len(KINDS)])
        if effect := reading.effect:
            effects += 1
            vet(RULES, effect)
            kept = set(map(int, re.findall(r"\d+", effect.model_dump_json(exclude={"name"}))))
            said = set(map(int, re.findall(r"\d+", " ".join(reading.read)))).intersection(NUMBERS)
            # "More than 13" is "at least 14".
            assert [number for number in said if kept.isdisjoint(range(number - 1, number + 2))] == [], seed
            if effects % 4 == 0:
                assert explain(voice("ru"), RULES, effect)
                assert parse_keywords(keyword_form(voice("ru"), RULES, effect), RULES, effect) == effect, seed
    assert effects > 40


def test_odd_input_is_never_an_error_and_no_word_is_lost():
    chance = Random(2)
    scraps = [word for _, text, _ in READINGS for word in text.split()]
    odd = [*"\n\n.,;:!?()«»*—-+%\0\u202e\ud800", "", "9" * 5000, "0d0", "٣", "²", "+0", "**", "то:", "🗞️"]
    for _ in range(600):
        kind, text, _ = chance.choice(READINGS)
        words = text.split(" ")
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(words))
            words[place : place + chance.randint(0, 1)] = [chance.choice(chance.choice([scraps, odd]))]
        text = " ".join(words)
        reading = read(text, chance.choice([kind, *KINDS]))
        assert sorted(letters("".join([reading.name or "", *reading.read, *reading.unread]))) == sorted(
            letters(text)
        )
        assert all(sentence in text for sentence in reading.unread)
        assert bool(reading.effect) == bool(reading.read)
        assert all(word in text for snag in reading.snags for word in snag.words.split())


@pytest.mark.parametrize("text", ["", " \n ", "…", ":", "**", "«»", "(", "1.", "\0", "🗞️", "то:", "Имя: …"])
def test_next_to_nothing_is_read_as_nothing(text):
    assert read(text).effect is None


def test_a_text_too_long_to_be_a_rule_is_handed_back():
    reading = read("Гоблины получают +1 к урону. " * 140)
    assert (reading.effect, len(reading.unread)) == (None, 140)


def test_every_slot_in_the_phrasebook_is_a_phrase_or_a_class_of_words():
    patterns = " ".join(f"{it.ru} {it.en} {it.both}" for each in phrasebook().phrases.values() for it in each)
    classes = "n signed nth span dice signed_dice word breed weapon trait namesake namesake_in_any_case"
    assert set(re.findall(r"<(\w+)", patterns)) - starts().keys() == set(classes.split())


@pytest.mark.parametrize("use", ["вместо атаки", "тратит действие и"])
@pytest.mark.parametrize("limit", ["", " раз за бой"])
def test_supplies_have_no_limit_of_uses_but_the_one_that_was_said(use, limit):
    text = f"Шашка. Делаю 2 штуки в день. Гоблин{limit} {use} наносит 1 урон случайному врагу."
    (clause,) = read(text, "invent").effect.clauses
    assert bool(clause.limit) == bool(limit)


@pytest.mark.parametrize(("kind", "lord"), [("enchant", "mage"), ("ritual", "cleric")])
def test_a_spell_is_its_lords_who_picks_its_one_target(kind, lord):
    effect = read("Кожа. Раз за бой один союзник получает +2 к броне на 3 раунда.", kind).effect
    assert (effect.holder.lord, effect.clauses[0].to.order) == (lord, "picked")
