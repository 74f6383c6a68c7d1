"""The odds against the enemies that the asker has seen."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.message import Job, Line, Message, grid, message
from bot.views import battle
from bot.views.battle.forecast import percent
from bot.views.context import ViewContext
from bot.views.war.reports import battle_context
from content.texts import voice
from engine.battle.forecast import Forecast, forecast
from engine.battle.muster import Muster
from engine.campaign.state import Force, Task
from engine.campaign.war import mustering
from engine.data import Value
from engine.dice import Dice
from engine.motivation import Seat
from engine.rulebook import Rulebook

RUNS = 2000
BUDGET = 400_000
"""Fighter-rounds for one answer. Large battles get fewer runs and a wider margin, not a longer wait."""
GLANCE = 40_000

_RISKY = 0.5


class BattleForecast(Value):
    """All that a forecast needs, so that it can be made away from the campaign."""

    language: str
    rules: str
    lords: dict[str, str]
    muster: Muster
    with_asker: Muster | None
    seed: int
    budget: int


def battle_document(rules: Rulebook) -> str:
    """Without the stories and samples, which are most of its bulk and which no forecast reads."""
    return rules.model_dump_json(exclude={"season", "missions", "stock", "examples"}, exclude_defaults=True)


@lru_cache(maxsize=8)
def rulebook_from(document: str) -> Rulebook:
    return Rulebook.model_validate_json(document)


def _trial(
    ctx: ViewContext, wave: Force, seed: int, budget: int, away: Task | None, joining: Sequence[Seat] = ()
) -> str:
    campaign, rules = ctx.campaign, ctx.rules
    seats, troops = ctx.known_defenders(), None
    if away and (outing := campaign.outing(away)):
        party = campaign.party(away.kind, away.number)
        seats = [seat for seat in party if ctx.may_know(seat, campaign.lords[seat].task)]
        troops = mustering.detachment(campaign, outing.troops)
    return BattleForecast(
        language=ctx.say.language,
        rules=battle_document(rules),
        lords=dict(battle_context(ctx).lords),
        muster=mustering.muster(campaign, rules, wave, seats, troops, at_home=away is None),
        with_asker=mustering.muster(campaign, rules, wave, [*seats, *joining]) if joining else None,
        seed=seed,
        budget=budget,
    ).model_dump_json(exclude_defaults=True)


def chance_line(ctx: ViewContext, enemy: Force, away: Task) -> Line:
    """A quick look for a receipt, so that nobody sets out on a hopeless sortie unawares."""
    return Line(text=ctx.say("odds-failed"), job=Job(kind="chance", data=_trial(ctx, enemy, 0, GLANCE, away)))


def odds_view(ctx: ViewContext, waves: Sequence[Force], seed: int, away: Task | None = None) -> Message:
    campaign, say, defenders = ctx.campaign, ctx.say, ctx.known_defenders()
    idle = [seat for seat in ctx.seats if not (away or seat in defenders or campaign.is_down(seat))]
    budget = BUDGET // (len(waves) * (2 if idle else 1))
    lines: list[str | Line] = []
    for number, wave in enumerate(waves, start=1):
        against = say(
            "odds-wave" if len(waves) > 1 else "odds-against", number=number, enemy=ctx.bands(wave.bands)
        )
        job = Job(kind="odds", data=_trial(ctx, wave, seed, budget, away, idle))
        lines += ["", against, Line(text=say("odds-failed"), job=job)]
    buttons = [
        ctx.button("fight", "fight") if idle and campaign.raid and campaign.turn else None,
        ctx.button("troops", "troops") if away else None,
        ctx.button("hire", "hire"),
        ctx.button("formation", "formation"),
        ctx.button("tactics", "tactics"),
    ]
    return message(*lines[1:], say("odds-fresh-army") if len(waves) > 1 else None, rows=grid(buttons))


def tell_odds(data: str) -> Message:
    trial = BattleForecast.model_validate_json(data)
    battle_ctx = battle.BattleContext(voice(trial.language), rulebook_from(trial.rules), trial.lords)

    def tried(muster: Muster) -> Forecast:
        return forecast(battle_ctx.rules, muster, RUNS, Dice(trial.seed), budget=trial.budget)

    with_asker = tried(trial.with_asker).chance("dungeon") if trial.with_asker else None
    return message(*battle.odds(battle_ctx, tried(trial.muster), trial.muster, with_asker))


def tell_chance(data: str) -> Message:
    trial = BattleForecast.model_validate_json(data)
    tried = forecast(
        rulebook_from(trial.rules), trial.muster, RUNS // 10, Dice(trial.seed), budget=trial.budget
    )
    chance, say = tried.chance("dungeon"), voice(trial.language)
    return message(
        say("odds-title", chance=percent(chance)), say("odds-risky") if chance.share < _RISKY else None
    )
