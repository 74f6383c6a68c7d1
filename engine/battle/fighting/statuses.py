"""Applying, counting down and removing statuses."""

from engine.battle.log import StatusGained, StatusLost
from engine.battle.setup.muster import MOST_STACKS
from engine.battle.state.fighter import ActiveStatus, Fighter


def apply(bearer: Fighter, id: str, source: Fighter, activations: int | None = None) -> None:
    if bearer.fate != "standing" or (activations is not None and activations < 1):
        return
    effect, status, _ = bearer.field.compiled.status(id)
    if effect in bearer.sheet.immune_to:
        return
    stacks = 1
    if status.stacks and id in bearer.statuses:
        stacks = min(bearer.statuses[id].stacks + 1, status.most_stacks or MOST_STACKS)
    lay_on(bearer, id, ActiveStatus(source, stacks, status.hp, activations or status.activations))
    if (log := bearer.field.log) is not None:
        log.append(StatusGained(who=bearer.id, by=source.id, status=id, stacks=stacks, effect=effect))


def lay_on(bearer: Fighter, id: str, active: ActiveStatus) -> None:
    """Puts it in place unannounced, as when it comes from an earlier battle or a snapshot."""
    bearer.statuses[id] = active
    if bearer.field.compiled.status(id).status.lasts == "while_source_stands":
        active.source.bearers += (bearer,)
    bearer.refresh()


def remove(bearer: Fighter, id: str) -> None:
    if bearer.statuses.pop(id, None) is None:
        return
    bearer.refresh()
    if (log := bearer.field.log) is not None and bearer.fate == "standing":
        log.append(StatusLost(who=bearer.id, status=id, effect=bearer.field.compiled.status(id).effect))


def cleanse(bearer: Fighter) -> None:
    for id, active in list(bearer.statuses.items()):
        if active.source.host is not bearer.host:
            remove(bearer, id)


def release_bearers(source: Fighter) -> None:
    """Ends what lasted only while this fighter stood."""
    # By id, since a resumed battle does not remember who came first.
    for bearer in sorted(source.bearers, key=lambda bearer: bearer.id):
        release(bearer, source)
    source.bearers = ()


def release(bearer: Fighter, source: Fighter) -> None:
    compiled = source.field.compiled
    for id, active in list(bearer.statuses.items()):
        if active.source is source and compiled.status(id).status.lasts == "while_source_stands":
            remove(bearer, id)


def count_down(bearer: Fighter, at_start: dict[str, ActiveStatus]) -> None:
    """An activation is over. It counts only for statuses held all through it."""
    for id, active in at_start.items():
        if active.activations is not None and bearer.statuses.get(id) is active:
            active.activations -= 1
            if active.activations <= 0:
                remove(bearer, id)


def snare_on(fighter: Fighter) -> str | None:
    return next((id for id, active in fighter.statuses.items() if active.hp), None)
