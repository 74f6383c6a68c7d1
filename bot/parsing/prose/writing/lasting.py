"""Translates statements with no trigger, or whose trigger only says which blow a bonus is for."""

from bot.parsing.prose.sense.parts import Deed, Proviso, Statement, Unclear, Who, mentions
from bot.parsing.prose.writing import auras, standing
from bot.parsing.prose.writing.cast import OWN, Cast, Setting, description, negation
from bot.parsing.prose.writing.sketch import Sketch, usual_holder

_WEIGHED_AT = {
    "attack_begins": {"hit", "damage", "their_armor"},
    "hit_landed": {"damage"},
    "attacked": {"armor", "their_hit", "their_damage"},
    "hit_taken": {"their_damage"},
    "struck": {"their_damage"},
}
_BANES = ("hit", "damage", "armor")
"""Under smoke or a curse, "everyone" or "riders" who have less of these may be the enemy."""


def hold(statement: Statement, sketch: Sketch, antecedent: Who) -> Who:
    """Returns whom it was about."""
    about = next((it.about for it in statement.provisos if it.about and not it.about.is_opponent), None)
    if any(it.about and it.about.is_opponent and it.test == auras.PRESENT for it in statement.provisos):
        raise Unclear  # of one who is being struck, "alive" may mean not undead
    who = antecedent
    for deed in statement.deeds:
        who = deed.recipient or about or antecedent
        if deed.stacks or deed.cured or deed.free or deed.row:
            raise Unclear
        if _may_mean_victims(deed, who, sketch.setting) or _may_mean_others(
            deed, who, statement, sketch.setting
        ):
            raise Unclear("whom")
        if who == about and _is_only_a_condition(who, statement, sketch.setting):
            raise Unclear("whom")
        if deed.to and deed.who and deed.who.ref not in ("thing", "we", "me", "lord"):
            raise Unclear
        if who == OWN and sketch.setting.is_for_all and deed.stats == {"armor"} and not deed.gifts:
            who = Who(ref="we")
        # The forge keeps its totals by weapon, so each gets a clause of its own.
        for weapons in [[weapon] for weapon in who.weapons] or [[]]:
            _hold(deed, who.model_copy(update={"weapons": weapons}), statement.provisos, sketch)
    return who


def _is_only_a_condition(who: Who, statement: Statement, setting: Setting) -> bool:
    """In "while the Lord lives, +1 damage" the bonus is likelier the army's than the Lord's."""
    is_present = any(it.about == who and it.test == auras.PRESENT for it in statement.provisos)
    return is_present or (setting.kind in ("doctrine", "ritual") and who.ref == "lord")


def _may_mean_victims(deed: Deed, who: Who, setting: Setting) -> bool:
    """Under the name "Silver swords", "the undead have -1 armour" is not about our own undead."""
    is_doubtful = (deed.hostile and not deed.to) or setting.is_weapon
    return is_doubtful and setting.side(who) != "ours" and not who.weapons and bool(who.kinds or who.side)


def _may_mean_others(deed: Deed, who: Who, statement: Statement, setting: Setting) -> bool:
    """A doctrine's "allies" may be its followers, and "pikemen" who get a bonus are not the Order's."""
    is_bonus = any("add" in it and not standing.is_negative(it["add"]) for it in deed.changes)
    helps_enemy = is_bonus and not (deed.hostile or who.side) and setting.side(who) == "theirs"
    is_nameless = (who.each or who.where) and not (who.ref or who.side or who.kinds or who.weapons)
    is_doubtful = is_nameless or (setting.is_of_either_side(who) and not statement.deeds[1:])
    if is_doubtful and deed.changes and not is_bonus and setting.kind in ("invent", "enchant", "ritual"):
        return any(standing.is_negative(it.get("add", 0)) and it["modify"] in _BANES for it in deed.changes)
    return helps_enemy or (setting.kind == "doctrine" and who.ref == "ally")


def _hold(deed: Deed, who: Who, provisos: list[Proviso], sketch: Sketch) -> None:
    setting = sketch.setting
    if setting.is_used_up:
        raise Unclear("when")
    if deed.otherwise:
        conditions = Cast(setting, who, "army", opponent="OPPONENT").conditions(deed.branch)
        provisos = [*provisos, Proviso(given=[negation(conditions)])]
    else:
        provisos = provisos + deed.branch
    if setting.kind == "trait" and not setting.is_lord(who):
        auras.radiate_deed(deed, who, provisos, sketch)
        return
    holder, own = setting.holder(who)
    sketch.note_holder(holder, who)
    cast = Cast(setting, who, holder, mirrored=holder == "enemies")
    own = own + standing.spared(deed, cast)
    if deed.gifts:
        if own or provisos or holder != usual_holder(sketch.whole, setting.kind):
            raise Unclear
        sketch.add(**deed.gifts)
    if clauses := standing.clauses(deed, cast, provisos, own):
        sketch.add(clauses=[clause | {"holder": holder} for clause in clauses])


def weigh_in_blow(statement: Statement, at: str, actor: Who, sketch: Sketch) -> Statement:
    """Takes "on a hit, +1 damage" as a bonus to that blow, and no status. Returns what is left to fire."""
    left = []
    for deed in (_turned_round(each, at, actor) for each in statement.deeds):
        of_this_blow = deed.stats and deed.stats <= _WEIGHED_AT.get(at, set())
        if not of_this_blow or deed.recipient not in (None, actor) or deed.lasts or deed.stacks or deed.gifts:
            left.append(deed)
        elif any(it.changes and it.lasts for it in left):
            raise Unclear  # the term before it may be its own too
        elif statement.is_ability or statement.roll or _needs_dice(statement, deed):
            left.append(_as_extra_harm(deed, at))
        else:
            provisos = [Proviso(given=statement.gate), *statement.provisos]
            if statement.other:
                provisos.append(Proviso(about=Who(ref="target"), test=description(statement.other)))
            _hold(deed, actor, provisos, sketch)
    if at == "attacked" and left:
        raise Unclear
    return statement.model_copy(update={"deeds": left})


def _turned_round(deed: Deed, at: str, actor: Who) -> Deed:
    """Takes "the target takes double damage" as the attacker's bonus."""
    who = deed.recipient
    if at != "hit_landed" or deed.stats != {"their_damage"} or deed.lasts or deed.source:
        return deed
    if who is None or not who.is_opponent:
        return deed
    changes = [change | {"modify": "damage"} for change in deed.changes]
    return deed.model_copy(update={"changes": changes, "who": actor, "to": None, "against": who})


def _needs_dice(statement: Statement, deed: Deed) -> bool:
    return mentions([statement.gate, statement.provisos, deed.branch, deed.changes], "hit_die", "roll")


def _as_extra_harm(deed: Deed, at: str) -> Deed:
    """A bonus is weighed without dice or costs, so one that needs them is dealt straight after the blow."""
    change, *others = deed.changes
    extra = {"blow": "damage"} if change.get("multiply") == 2 else change.get("add", -1)
    if at != "hit_landed" or others or standing.is_negative(extra):
        raise Unclear
    victim = Who(ref="target", where=description(deed.against or Who()))
    harm = {"harm": extra, "who": "IT"}
    return deed.model_copy(update={"changes": [], "do": [harm], "to": victim, "against": None})
