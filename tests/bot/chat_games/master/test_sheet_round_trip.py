"""A printed sheet reads back as the campaign that it was printed from."""

import random
from contextlib import suppress

import pytest

from bot.orders.catalogue import BY_NAME, ORDERS
from bot.orders.master.sheet.reader import read_sheet
from bot.orders.order import Request
from bot.parsing.text import clean
from bot.views.context import ViewContext
from bot.views.master.sheet.text import sheet_view
from content.texts import LANGUAGES, voice
from engine.campaign.army import pool
from engine.campaign.lords.names import NameAnything
from engine.campaign.lords.sheet import Pick
from engine.campaign.master.edits import Edit
from engine.campaign.master.sheet.applying import ApplySheet
from engine.campaign.master.sheet.model import sheet_of
from engine.campaign.projects.deciding import Approve
from engine.campaign.projects.proposing import Propose
from engine.campaign.projects.state import SEAT_OF, Draft
from engine.campaign.projects.using import NameCult
from engine.campaign.season_content import Reward
from engine.campaign.tasks.ventures import GiveReward
from engine.motivation import Seat
from engine.naming import Noun
from engine.refusal import Refusal
from tests.engine.campaign.driver import MASTER, PLAYERS, CampaignDriver
from tests.engine.campaign.projects.test_random_projects import check_books, random_project_command
from tests.engine.campaign.test_properties import random_command
from tests.engine.campaign.turn.test_random_season import random_season_command

NAMES = [
    "Гримбольд",
    "Old Tom",
    "нет",
    "уровень 3",
    "Армия",
    "3 кольца",
    "«Ы» (ы",
    "свойства. Полёт",
    "д'Арк №2",
    "Ход",
]
TEXTS = [
    *NAMES,
    "Веселье",
    "а, б; в: г",
    "<b>{}</b> *_x_*",
    "- 1) /закрыть",
    "# печать 00000000",
    "…",
    "2 × 2",
    "0",
]


def own_words(chance, game):
    """Commands that put people's words, as awkward as they may be, into all that a sheet prints."""
    pick, campaign, seat = chance.choice, game.campaign, chance.choice(list(Seat))
    species = pick([it for it, each in game.rules.creatures.items() if each.role in ("minion", "enemy")])
    effect = pick([*game.content.stock.values(), *game.content.examples.values()])
    effect = effect.model_copy(update={"name": {pick(LANGUAGES): Noun(one=pick(TEXTS))}})
    somebody = pick([*campaign.army, *campaign.prisoners, None])
    of = "minion" if somebody in campaign.army else "prisoner"
    picks = ["hp", "hp", "armor", "enmity:goblin,undead", *game.rules.traits]
    return [
        (NameAnything(of=pick(["lord", "dungeon"]), seat=seat, name=pick(NAMES)), seat),
        (NameAnything(of=of, species=somebody and somebody.species, name=pick(NAMES)), seat),
        (NameCult(name=pick(TEXTS)), "cleric"),
        (Pick(seat=seat, picks=tuple(chance.sample(picks, 3))), seat),
        (
            Edit(what=pick(["army", "prisoners"]), species=species, value=chance.randint(1, 5), reason="-"),
            seat,
        ),
        (GiveReward(seats=(seat,), reward=Reward(item={"ru": pick(TEXTS)})), seat),
        (
            Propose(draft=Draft(effect=effect, words=pick(["", "и\nтак", *TEXTS]))),
            SEAT_OF.get(effect.kind, seat),
        ),
        (Approve(number=campaign.projects.last_proposal + 1, override=True), seat),
    ]


def play(chance, game, steps):
    for _ in range(steps):
        seat, kind = chance.choice(list(Seat)), chance.random()
        if game.campaign.saga:
            game.campaign.saga.heart, game.campaign.saga.turns = 3, 40
        if kind < 0.25:
            commands = own_words(chance, game)
        elif kind < 0.6:
            commands = [random_project_command(chance, game)]
        else:
            commands = [(chance.choice([random_command, random_season_command])(chance, game, seat), seat)]
        for command, seat in commands:
            with suppress(Refusal):
                game.run(command, MASTER if command.role.name == "MASTER" else PLAYERS[seat])
    while game.campaign.closing:
        game.close()


def ctx_of(game, language):
    return ViewContext(voice(language), game.rules, game.campaign, game.now, MASTER, private=True)


def printed(game, language):
    shown = sheet_view(ctx_of(game, language), "/sheet")
    return clean(shown.file.text if shown.file else shown.text)


def sent(game, language, text):
    return read_sheet(Request(BY_NAME["sheet"], text, ctx_of(game, language), None, ORDERS), text)


@pytest.mark.parametrize("seed", range(4))
def test_a_sheet_printed_and_sent_back_changes_nothing(seed):
    chance, game = random.Random(seed), CampaignDriver(seed, sandbox=seed % 2 == 0)
    stamps = set()
    for _ in range(4):
        play(chance, game, 20)
        before = game.campaign.model_dump_json()
        for language in LANGUAGES:
            text = printed(game, language)
            for reader in LANGUAGES:
                assert sent(game, reader, text).text == voice(reader)("sheet-same"), text
        assert game.master(ApplySheet(sheet=sheet_of(game.campaign))) == []
        assert game.campaign.model_dump_json() == before
        stamps.add(sheet_of(game.campaign).stamp)
    assert len(stamps) == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sheet_sets_another_campaign_to_the_same_lords_and_troops(language):
    """Nothing here is known by its label, so every entry is really read."""
    chance, source, target = random.Random(7), CampaignDriver(1), CampaignDriver(2)
    for species, each in source.rules.creatures.items():
        if each.role in ("minion", "enemy"):
            source.master(Edit(what="army", species=species, value=chance.choice([1, 2, 5]), reason="-"))
    for creature, name in zip(chance.sample(source.campaign.army, 5), NAMES, strict=False):
        creature.name, creature.level = name, chance.randint(1, 10)
    for seat, picks in zip(Seat, [("hp", "hp", "armor"), ("enmity:goblin,undead", "flight")], strict=False):
        source.lord(Pick(seat=seat, picks=picks), seat)
    source.master(pool.Grant(amounts={"gold": 1200, "fear": -3}))
    play(chance, target, 10)

    (button,) = sent(target, language, printed(source, language)).buttons
    target.master(sent(target, language, button.order.removeprefix("/sheet ")))

    theirs, ours = sheet_of(source.campaign), sheet_of(target.campaign)
    assert (set(ours.army), ours.lords, ours.motivation) == (
        set(theirs.army),
        theirs.lords,
        theirs.motivation,
    )
    check_books(target)
