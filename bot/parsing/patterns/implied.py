"""What an idea's words imply beyond its signs, and what its parts answer for beyond their slots."""

from collections.abc import Iterator, Mapping, Sequence

from bot.parsing.patterns.camp import AFTER_BATTLE, IN_BULK, OF_A_BATTLE, blank_in, key_in, span_of
from bot.parsing.patterns.clues import Clue, Clues
from content.language.patterns import compiled
from content.language.recipes import EITHER, MOST_PARTS, Part, option_of


def implied_parts(clues: Clues, parts: Sequence[Part]) -> Iterator[Part]:
    """Those that a term alone says: "until the next battle", or a standing rule "for 3 turns"."""
    ids, term = {it.id for it in parts}, span_of(clues)
    is_standing = any(it.pattern.when == "upkeep" or it.key("stat") == "hp" for it in parts)
    if len(parts) >= MOST_PARTS:
        return
    if ids & {"income", "loot"} and "forfeit" not in ids and (found := compiled("<till>").search(clues.text)):
        yield Part("forfeit", {"when": "defeat"} if compiled("<a_run>").search(found[0]) else {})
    elif term and is_standing and clues.craft == "ritual" and all(it.value("term") != term for it in parts):
        yield Part("season", {"amount": term.replace("turns", "n")})


def covered(clues: Clues, parts: Sequence[Part]) -> Iterator[Clue]:
    """The words that these parts answer for by their nature, or in another slot than the cue's."""
    for part in parts:
        takes_a_life = part.key("price") and "victim" in option_of("price", part.value("price"))[0].cost
        is_rolled = part.pattern.camp and part.key("roll") == "faces"
        die = part.value("die").replace("own:", "1d") if is_rolled else ""
        limit = "<in_exchange>" if part.key("currency") and part.key("often") == "daily" else ""
        tally = "<running>" if part.key("per") == "tally" else ""
        for cue in filter(
            None, [part.pattern.covers, die, limit, tally, "<in_vain>" if takes_a_life else ""]
        ):
            yield from (Clue("", *it.span()) for it in compiled(cue).finditer(clues.text))
        if any(it.endswith(f",{EITHER}") for it in part.values.values()):
            yield from (Clue("", *it.span()) for it in compiled("или | либо | or").finditer(clues.text))
        if part.pattern.camp:
            held = {slot: part.value(slot) for slot in part.pattern.slots}
            yield from (it for it in clues.cues if _is_recast(it, held))


def _is_recast(cue: Clue, held: Mapping[str, str]) -> bool:
    when, per, blank = key_in(held, "when"), key_in(held, "per"), cue.value.partition(":")[2]
    match cue.name, cue.key:
        case "often", "battle":
            return blank_in(held, "cap") == blank
        case "term", "next":
            return "term" in held
        case "roll", "chance":
            return key_in(held, "roll") == "faces" and bool(per or key_in(held, "heads"))
        case "term", _:
            return [*held] == ["amount"] and blank_in(held, "amount") == blank
        case "cap" | "total", _:
            return (
                any(blank_in(held, it) == blank for it in ("total", "stored", "cap"))
                or key_in(held, "often") == "side"
            )
        case "price", key:
            return key_in(held, "price") in (IN_BULK.get(key), *(["prisoner"] if key == "victim" else []))
        case "per", _:
            return (
                per in ("victims", "prisoner", "taken", "grief", "spoils", "tally")
                or when in ("kill", "hired", "sacrificed")
                or "until" in held
            )
        case "only", "home":  # the Dungeon is where the pool is
            return when not in (*AFTER_BATTLE, "kill", "")
        case "when", "kill" | "ally_dies" | "death":
            return per in OF_A_BATTLE or "left" in held
        case "when", "turn" | "turn_end" | "every":
            return when in ("peace", "every", "use", "turn", "turn_end")
        case "when", "after" | "victory" | "defeat":
            return "until" in held or (cue.key != "defeat" and when in AFTER_BATTLE)
    return cue.name == "when" and per == "victims"
