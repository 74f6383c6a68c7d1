"""Writes the conditions under which a part's step is taken."""

from bot.parsing.recipes.faces import on_faces
from bot.parsing.recipes.resolved_part import DEFERRED, ResolvedPart
from bot.parsing.recipes.targets import as_holder_sees
from bot.parsing.recipes.templates import fill


def conditions_of(part: ResolvedPart) -> list[str]:
    is_theirs = part.is_own_deed and part.is_held
    idle = [*(DEFERRED if part.is_deferred else ()), *(() if is_theirs else ["who"])]
    idle += ["roll"] * part.rolls_for_each
    ifs = part.ifs(slot for slot in part.pattern.slots if slot not in idle)
    found = [as_holder_sees(part, it) for it in ifs]
    role: str = "target" if part.key("when") == "foe_attacks" else part.pattern.who_is
    if role in ("target", "attacker"):
        found.append(part.who_test().replace("$x", role))
    if part.pattern.if_ and ("$element" not in part.pattern.if_ or part.option("element").text):
        found.insert(0, fill(part, part.pattern.if_))
    if is_theirs and (part.base.kind == "doctrine" or not part.is_fitted) and not part.who.if_:
        found.append(part.who.test.replace("$x", "self"))
    if (role := part.against_role) == "enemies" and not part.counts_enemies():
        found.append((test := part.against("chosen")) and f"number of enemies who fought ({test}) at least 1")
    elif role not in ("", "chosen", "enemies"):
        found.append(part.against(role))
    if part.key("die") in ("damage", "hit"):
        found.append(on_faces(part.option("die").text, part.faces(own=False)))
    return [part.about_who(each) for each in found if each]
