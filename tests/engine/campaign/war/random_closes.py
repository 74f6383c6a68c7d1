"""Random turns that are about to close or are paused in a battle, and how their real closes end."""

from contextlib import suppress
from random import Random

from engine.battle.forecast import Chance
from engine.campaign.command import CommandContext
from engine.campaign.execute import execute
from engine.campaign.lords.sheet import TakeTroops
from engine.campaign.projects.deciding import Approve
from engine.campaign.state import Band, Campaign, Force
from engine.campaign.state.summary import Fought
from engine.campaign.tasks.ventures import OpenVenture, SetEnemy
from engine.campaign.turn.closing import Close, TurnClosed
from engine.campaign.turn.strategy import Drill, Train
from engine.campaign.war.forecast import forecast_close
from engine.dice import Dice
from engine.refusal import Refusal
from tests.engine.campaign.driver import MASTER
from tests.engine.campaign.projects.driver import ProjectDriver, forged, only

MINIONS = ["goblin", "giant_rat", "zombie", "skeleton", "giant_spider"]
PROJECTS = [
    forged("army", damage=2, hit=-1),
    forged("army", armor=2),
    "cursed_arrows",
    "poisoned_air",
    "spike_trap",
]


def militia(count, **band):
    return Force(bands=(Band(species="militia", count=count, **band),))


def random_turn(seed):
    """Its raid is grown until the outcome is in doubt, since any forecast gets a rout right."""
    random = Random(seed)
    game = ProjectDriver(seed, **{each: random.randint(1, 2) for each in random.sample(MINIONS, 2)})
    pauses = seed % 3 == 0
    if random.random() < 0.6:
        game.propose(random.choice(PROJECTS))
        if (number := game.campaign.projects.plans[-1].number) and random.random() < 0.8:
            game.master(Approve(number=number, override=True))
    if pauses or random.random() < 0.5:
        game.fight("fighter")
        if not game.campaign.lords["fighter"].strategy:
            game.lord(Train(seat="fighter"))
    if random.random() < 0.3:
        game.campaign.lords["cleric"].level = 3
        with suppress(Refusal):
            game.lord(Drill(seat="cleric"), "cleric")
    if random.random() < 0.5:
        game.lord(OpenVenture(seat="mage", text="a sortie"), "mage")
        game.lord(
            TakeTroops(seat="mage", troops=random.choice([None, {game.campaign.army[0].species: 1}])), "mage"
        )
        game.master(SetEnemy(number=1, enemy=militia(random.randint(2, 4))))
    waves = random.randint(1, 3)
    for size in range(1, 30):
        game.campaign.raid = (militia(size),) * waves
        if forecast_close(game.campaign, game.content, 12, seed="sizing").holds.share < 0.7:
            break
    if pauses:
        before, game.campaign.settings.battle_mode = game.campaign.model_dump_json(), "live"
        game.master(Close())
        if not game.campaign.battle:
            game.campaign = Campaign.model_validate_json(before)
    return game


def really_holds(game, closes):
    """How often the Dungeon holds when the master closes the turn, each time with another secret seed."""
    document, held = game.campaign.model_dump_json(), 0
    for secret in range(closes):
        ctx = CommandContext(
            Campaign.model_validate_json(document), game.content, Dice(secret), game.now, MASTER
        )
        execute(ctx, Close())
        if ctx.campaign.closing:
            execute(ctx, Close())
        happenings = only(ctx.events, TurnClosed).summary.happenings
        held += not any(isinstance(it, Fought) and not it.away and it.winner == "enemy" for it in happenings)
    return Chance.of(held, closes)
