"""Translates a trait that affects others into a status that lasts while its Lord stands."""

from bot.parsing.prose.sense.parts import Data, Deed, Proviso, Unclear, Who
from bot.parsing.prose.writing import standing
from bot.parsing.prose.writing.cast import OWN, Cast
from bot.parsing.prose.writing.sketch import Sketch

_SAME_RANK = {"value": {"stat": "rank"}, "equals": {"stat": "rank", "of": "source"}}
PRESENT = [{"is": "standing", "who": "IT"}]


def bearers(who: Who, sketch: Sketch) -> tuple[Cast, list[Data]]:
    """The cast of the status's clauses, and what a bearer must be just then for them to work."""
    theirs = sketch.setting.side(who) == "theirs"
    if who.is_picked or who.among or (who.beside and theirs):
        raise Unclear
    if who.is_bare and who.is_single:
        raise Unclear("whom")  # "the creature" may be the one that has the trait
    cast = Cast(sketch.setting, who, "aura", mirrored=theirs)
    return cast, [_SAME_RANK] * who.beside + who.where


def radiate(status: Data, who: Who, sketch: Sketch) -> None:
    anywhere = who.model_copy(update={"beside": False, "where": []})
    among, where = Cast(sketch.setting, OWN, "bearers").group(anywhere)
    step = {"apply": sketch.add_status(status | {"lasts": "while_source_stands"}), "who": "chosen"}
    sketch.add(clauses=[{"when": "deployed", "to": {"among": among, "where": where}, "do": [step]}])


def radiate_deed(deed: Deed, who: Who, provisos: list[Proviso], sketch: Sketch) -> None:
    cast, own = bearers(who, sketch)
    own += standing.spared(deed, cast)
    provisos = [it for it in provisos if not (it.test == PRESENT and cast.role(it.about) == "source")]
    if who.is_single or (deed.gifts and (own or provisos)):
        raise Unclear
    radiate(deed.gifts | {"clauses": standing.clauses(deed, cast, provisos, own)}, who, sketch)
