"""The context of the battle views: language, rules, and fighters' names."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.chat.message import one_line
from bot.views.context import in_language
from content.language.proper_names import declined
from content.texts import Voice
from engine.battle.reports.story_data import Crowd, Figure
from engine.battle.setup.muster import KEEPER, Side
from engine.naming import Names, Noun
from engine.rulebook import Rulebook

BANNERS: dict[Side, str] = {"dungeon": "🔴", "enemy": "🔵"}
"""The sides have the same colours in pictures."""

LONGEST_NAME = 40


@dataclass(frozen=True)
class BattleContext:
    """What a battle view needs to name fighters and effects, with no campaign at hand."""

    say: Voice
    rules: Rulebook
    lords: Mapping[str, str] = field(default_factory=dict)
    """Players' names, by their Lords' combatant ids."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Fighters' own names, likewise."""

    def is_lord(self, species: str) -> bool:
        return species in self.rules.creatures and self.rules.creatures[species].role == "lord"

    def species(self, id: str) -> str:
        return _tidy(self._creature(id).one)

    def effect(self, id: str) -> str:
        """A stored story may outlive an effect that it credits. The id then stands for the name."""
        effect = self.rules.describing(id)
        return _tidy(self._noun(effect.name).one) if effect else id

    def status(self, id: str) -> str:
        """In the accusative: a status is always gained, lost or laid."""
        effect_id, _, name = id.partition(".")
        effect = self.rules.describing(effect_id)
        status = effect.statuses.get(name) if effect else None
        noun = self._noun(status.name) if status else Noun(one=name)
        return _tidy(noun.accusative or noun.one)

    def counted(self, species: str, count: int) -> str:
        """Someone who stands alone needs no number, and a name with no plural is left as it was given."""
        noun = self._creature(species)
        if count == 1:
            return _tidy(noun.one)
        if not noun.many:
            return f"{_tidy(noun.one)} ×{count}"
        return f"{count} {_tidy(getattr(noun, self.say('noun-form', count=count)) or noun.many)}"

    def crowd(self, crowd: Crowd) -> str:
        named = [*map(self.name, crowd.lords), *(self.counted(*each) for each in crowd.species.items())]
        named += [f"{self.species(each.species)} {self.name(each)}" for each in crowd.named]
        listed = ", ".join(named) or self.say("nobody")
        return self.say("battle-and-others", listed=listed, count=crowd.others) if crowd.others else listed

    def own_name(self, id: str) -> str | None:
        """A Lord with no name goes by the player's."""
        return _tidy(name) if (name := self.names.get(id) or self.lords.get(id)) else None

    def name(self, who: Figure) -> str:
        return self.own_name(who.id) or self._with_side(self.species(who.species), who)

    def numbered(self, who: Figure) -> str:
        """Unlike `name`, never the same for two fighters of a kind."""
        if who.id in self.names:
            return self.name(who)
        player = self.own_name(who.id)
        if player and list(self.lords.values()).count(self.lords[who.id]) == 1:
            return player
        name = player or self.species(who.species)
        return f"{name} {who.number}" if who.number else name

    def accusative(self, who: Figure) -> str:
        if own := self.own_name(who.id):
            return declined(own, "accs") if self.say.language == "ru" else own
        noun = self._creature(who.species)
        name = _tidy(noun.accusative) or self.say("battle-undeclined", name=_tidy(noun.one))
        return self._with_side(name, who)

    def _with_side(self, name: str, who: Figure) -> str:
        return self.say("battle-of-side", name=name, side=who.side) if who.has_double else name

    def _creature(self, species: str) -> Noun:
        """The Dungeon acts in a battle too, and a stored story may outlive an invented species."""
        if species in self.rules.creatures:
            return self._noun(self.rules.creatures[species].name)
        name = self.say("battle-side", side="dungeon") if species == KEEPER else species.rpartition(".")[2]
        return Noun(one=name)

    def _noun(self, names: Names) -> Noun:
        return in_language(self.say, names)


def _tidy(name: str) -> str:
    return one_line(name, LONGEST_NAME)
