"""The close's battles, and the pauses in which the Lords present take a hand."""

from engine.battle.battle import Battle
from engine.battle.digest import Pause
from engine.battle.log import Entry
from engine.battle.orders import Choice
from engine.battle.outcome import Outcome, Post
from engine.battle.story import pause
from engine.campaign import aftermath, clock, mustering, threat
from engine.campaign.saga import RaidPlan
from engine.campaign.state import Closing, Engagement, Offer, Task
from engine.campaign.table import Command, Event, Role, Table
from engine.dice import Dice
from engine.motivation import Seat
from engine.people import Player
from engine.refusal import Refusal

MUTE = "mute"
"""The tag of a Lord who can give no orders."""


class BattleFought(Event):
    turn: int
    number: int
    outcome: Outcome
    log: list[Entry]
    players: dict[Seat, str]
    task: Task
    mission: str | None
    """The board's mission that it was fought for."""
    raid: RaidPlan | None
    """The season's raid that it met."""


class BattlePaused(Event):
    news: Pause
    """Since the last pause."""
    posts: tuple[Post, ...]
    awaited: dict[Seat, Player]


class Acted(Event):
    seats: tuple[Seat, ...]
    choice: Choice | None
    target: str | None
    """The species of the choice's target."""
    waiting_for: tuple[Player, ...]


def fight_all(table: Table, closing: Closing) -> None:
    """Stops early if a battle pauses. That one is then saved in the close."""
    while closing.encounters and _fight(table, closing):
        closing.encounters.pop(0)
        if closing.defence == "enemy":
            closing.encounters.clear()  # raids come last, and the later waves find nobody to fight


def _dice(table: Table, closing: Closing) -> Dice:
    return table.roll_for("battle", closing.fought)


def _fight(table: Table, closing: Closing) -> bool:
    campaign, rules, saved = table.campaign, table.rules, closing.battle
    if saved:
        battle, earlier, pauses = resumed(table), saved.log, saved.pauses
    else:
        encounter = closing.encounters[0]
        party = campaign.party(encounter.task.kind, encounter.task.number)
        troops, at_home = mustering.detachment(campaign, encounter.troops), encounter.task.kind == "fight"
        sides = mustering.muster(campaign, rules, encounter.enemy, party, troops, at_home)
        battle, earlier, pauses = Battle.start(rules, sides, _dice(table, closing)), [], 0
    while not battle.over:
        battle.fight_round()
        if _should_pause(table, closing, battle, pauses):
            _pause(table, closing, battle, [*earlier, *battle.log], pauses + 1)
            return False
    closing.battle = None
    closing.fought += 1
    outcome = battle.outcome()
    log, task = [*earlier, *battle.log], closing.encounters[0].task
    offer = campaign.outing(task)
    table.tell(
        BattleFought(
            turn=campaign.turn,
            number=closing.fought,
            outcome=outcome,
            log=log,
            players=campaign.names(Seat),
            task=task,
            mission=offer.mission if isinstance(offer, Offer) else None,
            raid=threat.coming_plan(campaign, rules) if task.kind == "fight" else None,
        )
    )
    aftermath.settle(table, closing, outcome, log)
    return True


def _should_pause(table: Table, closing: Closing, battle: Battle, pauses: int) -> bool:
    if battle.over or closing.hurried or not battle.lords_present:
        return False
    match table.campaign.settings.battle_mode:
        case "live":
            return True
        case "checkpoints":
            return bool(battle.alarms) and pauses < table.numbers.checkpoint_pauses
    return False


def _pause(table: Table, closing: Closing, battle: Battle, log: list[Entry], pauses: int) -> None:
    campaign, numbers = table.campaign, table.numbers
    news = log[closing.battle.told if closing.battle else 0 :]
    present = [Seat(lord) for lord in battle.lords_present]
    closing.battle = Engagement(
        snapshot=battle.snapshot(), log=log, told=len(log), pauses=pauses, awaited=present
    )
    wait = numbers.live_wait if campaign.settings.battle_mode == "live" else numbers.checkpoint_wait
    clock.set_deadline(table, table.now + wait)
    awaited = {seat: campaign.seated()[seat] for seat in present}
    told = pause(table.rules, closing.battle.snapshot, news)
    table.tell(BattlePaused(news=told, posts=battle.posts(), awaited=awaited))


def resumed(table: Table) -> Battle:
    closing = table.campaign.closing
    assert closing
    assert closing.battle
    return Battle.resume(table.rules, closing.battle.snapshot, _dice(table, closing))


def _keep(saved: Engagement, battle: Battle) -> None:
    saved.snapshot, saved.log = battle.snapshot(), [*saved.log, *battle.log]


def present(saved: Engagement) -> list[Seat]:
    standing = {fighter.id for fighter in saved.snapshot.fighters if fighter.fate == "standing"}
    return [seat for seat in Seat if seat in standing]


def require_present(table: Table) -> Engagement:
    saved = table.campaign.battle
    if saved is None:
        raise Refusal("no-battle")
    if not set(table.seats) & set(present(saved)):
        raise Refusal("not-in-battle")
    return saved


def require_voice(table: Table) -> None:
    saved, fighters = require_present(table), resumed(table).field.fighters
    if all(MUTE in fighters[seat].sheet.tags for seat in table.seats if seat in present(saved)):
        raise Refusal("lord-is-mute")


def pass_on_orders(table: Table) -> None:
    """Gives the paused battle the standing orders as they now are."""
    campaign, saved, battle = table.campaign, require_present(table), resumed(table)
    personal = {str(seat): campaign.lords[seat].orders for seat in present(saved)}
    battle.change_orders("dungeon", campaign.tactics.orders, campaign.tactics.species_orders, personal)
    _keep(saved, battle)


class Act(Command):
    """A Lord's answer in a pause. With no choice, the player's Lords keep to their standing orders."""

    role = Role.LORD
    while_closing = True
    seat: Seat | None = None
    choice: Choice | None = None
    round: int | None = None
    """The pause that a button was made for, so that a second press does not answer the next one."""

    def apply(self, table: Table) -> None:
        saved = require_present(table)
        if self.round not in (None, saved.snapshot.round):
            raise Refusal("pause-over")
        seats = [self.seat] if self.seat else [seat for seat in table.seats if seat in present(saved)]
        if self.seat:
            table.own_lord(self.seat)
        if self.seat and self.choice:
            battle = resumed(table)
            battle.choose(self.seat, self.choice)
            _keep(saved, battle)
        saved.awaited = [seat for seat in saved.awaited if seat not in seats]
        species = {fighter.id: fighter.species for fighter in saved.snapshot.fighters}
        table.tell(
            Acted(
                seats=tuple(seats),
                choice=self.choice,
                target=species.get(self.choice.target or "") if self.choice else None,
                waiting_for=tuple(dict.fromkeys(table.campaign.seated()[seat] for seat in saved.awaited)),
            )
        )
