"""The campaign that a forecast starts from: what its asker may know, and what they ask to suppose.

Each function returns a changed copy, which shares its unchanged parts with the original.
"""

from collections.abc import Callable, Collection, Sequence

from engine.battle.campaign_entries import Altered, Forfeited, Gained, Paid, Recruited, Taught
from engine.campaign.state import Campaign, Closing, Force, Lord, Offer, Strategy, Task
from engine.motivation import Seat


def as_known(campaign: Campaign, confidants: Collection[Seat], *, sees_hidden: bool) -> Campaign:
    """The campaign without hidden enemies, or the private orders and proposals of all but `confidants`."""
    fighters = campaign.battle.snapshot.fighters if campaign.battle else ()
    revealed = {*confidants, *(each.id for each in fighters)}

    def public(order: Strategy | Task | None) -> Strategy | Task | None:
        return None if order and order.private else order

    def lord_as_known(seat: Seat, lord: Lord) -> Lord:
        secrets = [] if seat in confidants else ["strategy", "extra"]
        secrets += [] if seat in revealed else ["task"]
        return lord.model_copy(update={name: public(getattr(lord, name)) for name in secrets})

    def seen(force: Force | None) -> Force | None:
        known = force if sees_hidden or force is None else force.seen()
        return known if known and known.bands else None

    delayed = campaign.delayed_raid
    plans = [plan for plan in campaign.projects.plans if not plan.private or plan.seat in confidants]
    known = campaign.model_copy(
        update={
            "lords": {seat: lord_as_known(seat, lord) for seat, lord in campaign.lords.items()},
            "projects": campaign.projects.model_copy(update={"plans": plans, "shelved": []}),
            "raid": tuple(filter(None, map(seen, campaign.raid))),
            "delayed_raid": delayed
            and delayed.model_copy(update={"waves": tuple(filter(None, map(seen, delayed.waves)))}),
            "ventures": [each.model_copy(update={"enemy": seen(each.enemy)}) for each in campaign.ventures],
            "news": [],
        }
    )
    known.closing = campaign.closing and _closing_as_known(known, campaign.closing, seen)
    return known


def _closing_as_known(known: Campaign, closing: Closing, seen: Callable[[Force], Force | None]) -> Closing:
    """Those who have taken the field are hidden no longer."""
    to_come = [
        each.model_copy(update={"enemy": enemy})
        for each in closing.encounters[1:]
        if (enemy := seen(each.enemy))
        and (each.task.kind == "fight" or known.party(each.task.kind, each.task.number))
    ]
    assert closing.battle, "only a battle holds up a close"
    # A log may run to megabytes, of which the later battles can feel only these.
    felt = [
        each
        for each in closing.battle.log
        if isinstance(each, Altered | Forfeited | Gained | Paid | Recruited | Taught)
    ]
    battle = closing.battle.model_copy(update={"log": felt})
    return closing.model_copy(update={"encounters": [closing.encounters[0], *to_come], "battle": battle})


def with_raid(campaign: Campaign, waves: Sequence[Force], *, today: bool = True) -> Campaign:
    """A copy with these waves for its raid.

    One that does not come `today` follows none of this turn's sorties.
    """
    changed = campaign.model_copy(update={"raid": tuple(waves), "closing": None})
    if campaign.closing:  # it has carried out the strategic orders, and they must not count twice
        changed.settings = campaign.settings.model_copy(update={"idle_lords_train": False})
        changed = _with_lords(changed, list(Seat), strategy=None, extra=None)
    if campaign.closing or not today:
        changed = _with_lords(changed, set(Seat) - set(campaign.assigned("fight")), task=None)
    return changed


def with_task(campaign: Campaign, seats: Collection[Seat], task: Task) -> Campaign:
    return _with_lords(campaign, seats, task=task)


def with_approach(campaign: Campaign, number: int, approach: int) -> Campaign:
    """A copy in which the board's mission of that number is taken another way."""

    def changed(board: list[Offer]) -> list[Offer]:
        return [it.model_copy(update={"approach": approach}) if it.number == number else it for it in board]

    saga = campaign.saga and campaign.saga.model_copy(update={"board": changed(campaign.saga.board)})
    return campaign.model_copy(update={"saga": saga, "posted": changed(campaign.posted)})


def free_to_join(campaign: Campaign, seats: Sequence[Seat]) -> list[Seat]:
    """Those of `seats` who could still join the defence."""
    bound = ("fight", "venture", "underground", "crawled")
    tasks = {seat: campaign.lords[seat].task for seat in seats if not campaign.is_down(seat)}
    return [] if campaign.closing else [seat for seat, it in tasks.items() if not (it and it.kind in bound)]


def _with_lords(campaign: Campaign, seats: Collection[Seat], **changes: object) -> Campaign:
    lords = {seat: campaign.lords[seat].model_copy(update=changes) for seat in seats}
    return campaign.model_copy(update={"lords": campaign.lords | lords})
