"""The command that adds and changes species from stat blocks, and the draft that is shown first."""

from pydantic import Field

from engine.campaign.command import Command, CommandContext, Event, Role
from engine.campaign.master.packs import adopt
from engine.data import Value
from engine.effects.effect import Effect
from engine.naming import Names
from engine.refusal import Refusal
from engine.rulebook import Pack


class Finding(Value):
    """Something about a stat block that its author should know. It is worded by `blocks-<code>`."""

    code: str
    facts: dict[str, str | int] = Field(default_factory=dict)
    asks: str = ""
    """The field that must be given, or given again, before the block can be taken."""
    near: tuple[str, ...] = ()
    """Ids that may be the answer, or the part of it that is known."""


class DraftedSpecies(Value):
    """One creature of a draft."""

    title: str
    """As its block is headed."""
    id: str
    name: Names
    is_enemy: bool
    numbers: dict[str, int]
    """Its tier, HP and armour, as far as they are known."""
    findings: tuple[Finding, ...] = ()

    @property
    def problems(self) -> list[Finding]:
        return [each for each in self.findings if each.asks]


class SpeciesDraft(Value):
    """What stat blocks would add to a campaign's content. An entry with problems is not in the pack."""

    entries: tuple[DraftedSpecies, ...]
    pack: Pack
    unworded: tuple[str, ...]
    """The traits that are, in whole or in part, only notes."""
    guesses: dict[str, Effect] = Field(default_factory=dict)
    """What some of those may mean. None is taken unless the master picks it."""
    findings: tuple[Finding, ...] = ()


class LeftAsNote(Event):
    trait: str


class AddSpecies(Command):
    """Adds the species, weapons and traits of stat blocks, or changes those that the campaign has."""

    role = Role.MASTER
    pack: Pack
    unworded: tuple[str, ...] = ()

    def apply(self, ctx: CommandContext) -> None:
        campaign, old = ctx.campaign, ctx.rules.content
        new = old.with_pack(self.pack)
        changed = [id for id, trait in self.pack.traits.items() if trait != old.traits.get(id)]
        adopt(ctx, old, new, "")
        campaign.unworded = [id for id in campaign.unworded if id not in changed]
        campaign.unworded += [id for id in changed if id in self.unworded]
        campaign.projects.briefed = [id for id in campaign.projects.briefed if id not in changed]


class LeaveAsNote(Command):
    """Takes a trait out of the master's queue. Its note still comes before each battle."""

    role = Role.MASTER
    trait: str

    def apply(self, ctx: CommandContext) -> None:
        if self.trait not in ctx.campaign.unworded:
            raise Refusal("trait-is-settled")
        ctx.campaign.unworded.remove(self.trait)
        ctx.tell(LeftAsNote(trait=self.trait))
