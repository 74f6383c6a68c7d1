"""Views of a master's stat blocks: how to write one, what was read, and what is missing."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.chat.message import Button, Line, Message, capital, grid, keyboard, message, one_line, title
from bot.views.army.bestiary import need_phrase
from bot.views.audience import event_view
from bot.views.context import ViewContext
from bot.views.effects.keyword_form import keyword_form
from bot.views.portraits import portrayed
from bot.views.projects.wording import sentences
from content.user_files.yaml import Mistake
from engine.campaign.master.species import DraftedSpecies, Finding, LeftAsNote, SpeciesDraft
from engine.campaign.projects.notes import reopened
from engine.campaign.projects.state import Draft
from engine.data import changes
from engine.effects.effect import split_trait
from engine.motivation import Currency
from engine.refusal import Refusal
from engine.rulebook import Pack, Rulebook
from engine.species import Species

View = Callable[[ViewContext], Message]

_CHOICES = {
    "tier": (1, 2, 3),
    "hp": (3, 4, 5, 6, 8, 10, 14, 20),
    "armor": (9, 10, 11, 12, 13, 14),
    "size": (1, 2, 3),
    "cost": (2, 3, 4, 5, 6, 8, 10, 14),
    "discipline": (0, 1, 2),
}
_COMMON_WEAPONS = ("sword", "axe", "club", "spear", "bow", "teeth", "claws", "fists")
_LONGEST_REDRAWN = 3000
"""In characters. A longer reading takes several messages, which a press cannot replace."""
_QUOTED = 60


def answer(field: str, name: str, text: str = "") -> str:
    """An answer about a creature, as it is added to a draft's text."""
    return f"\n⤷ {field}: {name}\n{text}"


def how_to(ctx: ViewContext, *, enemies: bool) -> Message:
    order = "enemy" if enemies else "creature"
    return message(
        title(ctx.say(f"blocks-title-{order}")),
        *ctx.say("blocks-how").split("\n"),
        "",
        *ctx.say(f"blocks-sample-{order}").split("\n"),
        question=ctx.question(f"/{order} some\n{{}}", prose=True),
    )


def in_private(ctx: ViewContext, *, is_sent: bool) -> Message:
    button = Button(label=ctx.say("button-in-private"), order="start", private=True)
    return message(ctx.say("blocks-sent-privately" if is_sent else "blocks-need-private"), rows=[[button]])


def mistaken(ctx: ViewContext, file: str, mistake: Mistake) -> Message:
    return message(
        mistake.told(ctx.say, file),
        ctx.say("nothing-changed"),
        rows=[[ctx.button("sample", "/creature some")]],
    )


def as_act(ctx: ViewContext, draft: SpeciesDraft) -> str:
    """How an undo quotes it."""
    named = [each.name for each in draft.entries] or [each.name for each in draft.pack.traits.values()]
    return one_line(ctx.say("blocks-act", names=", ".join(ctx.noun(each).one for each in named)), 120)


def preview(ctx: ViewContext, draft: SpeciesDraft, order: str, text: str) -> Message:
    """Everything that was read and every problem, and under them one question or the button that takes it."""
    say, old = ctx.say, ctx.rules.content
    # A trait may name a species that still has problems.
    unsound = {it.id: Species(name=it.name, hp=1, armor=0) for it in draft.entries}
    sections = {name: getattr(old, name) | entries for name, entries in draft.pack}
    sections["creatures"] = unsound | sections["creatures"]
    ctx = replace(ctx, rules=old.model_copy(update=sections))
    text = text.replace("{}", "{\u200b}")  # a question's order may have no `{}` but its own
    lines: list[str | Line | None] = [title(say("blocks-read"))]
    told: set[str] = set()
    for entry in draft.entries:
        lines += ["", *_entry_lines(ctx, old, draft, entry, told)]
    for id in [id for id in draft.pack.traits if id not in told and not draft.entries]:
        lines += ["", *_trait_lines(ctx, old, draft, id)]
    lines += ["", ctx.say("blocks-notes-how") if draft.unworded else None]
    lines += [_finding(ctx, each) for each in draft.findings]
    carried = f"/{order} some\n{text}"
    asked = next((each for each in draft.entries if each.problems), None)
    if asked:
        problem = asked.problems[0]
        lines.append(title(say(f"blocks-ask-{problem.asks}", name=_title(ctx, asked), **problem.facts)))
        choices = [
            ctx.labelled(it, carried + answer("", asked.title, said)) for it, said in _choices(ctx, problem)
        ]
        skip = ctx.button("skip-block", carried + answer("", asked.title, "role: skip"))
        rows = keyboard(choices, skip) if problem.asks not in _CHOICES else [*grid(choices, 4), (skip,)]
        template = carried + answer(problem.asks, asked.title, "{}")
    else:
        is_news = bool(changes(old, draft.pack, Pack.model_fields))
        lines.append(say("blocks-confirm" if is_news else "blocks-nothing-new"))
        sure = ctx.button("thats-right", f"/{order} some yes\n{text}") if is_news else None
        rows = [(sure,) if sure else (), *grid(_other_readings(ctx, old, draft, order, text))]
        # It waits for a yes. A correction goes after the empty answer, which says whom it is about.
        only = "" if draft.entries[1:] else "".join(each.title for each in draft.entries)
        template = f"/{order} some yes\n{text}{answer('', only)}"
    shown = message(
        *lines,
        rows=[[each.only_for(ctx.reader_id) for each in row] for row in rows],
        question=ctx.question(template, prose=bool(asked)),
    )
    return (
        shown.model_copy(update={"menu_of": ctx.reader_id}) if len(shown.text) < _LONGEST_REDRAWN else shown
    )


def _title(ctx: ViewContext, entry: DraftedSpecies) -> str:
    return capital(one_line(ctx.noun(entry.name).one, _QUOTED)) or ctx.say("blocks-nameless")


def _entry_lines(
    ctx: ViewContext, old: Rulebook, draft: SpeciesDraft, entry: DraftedSpecies, told: set[str]
) -> Iterator[str | Line]:
    """`told` has the new weapons and traits that an entry above has shown."""
    say, species, was = ctx.say, draft.pack.creatures.get(entry.id), old.creatures.get(entry.id)
    state = "unsound" if entry.problems else "same" if species == was else "changed" if was else "new"
    side = "enemy" if entry.is_enemy else "minion"
    name = portrayed(species, _title(ctx, entry)) if species else _title(ctx, entry)
    yield title(say("blocks-entry", state=state, side=side, name=name))
    if species and not entry.problems:
        shown = _stats(ctx, entry.id, usual=False)
        need, traits = shown.pop("need"), shown.pop("traits")
        yield " · ".join(filter(None, shown.values()))
        yield say("blocks-as-prisoner", need=need) if entry.is_enemy else capital(need)
        if traits:
            yield f"✨ {capital(traits)}"
        if was and state == "changed":
            now, before = (_stats(each, entry.id, usual=True) for each in (ctx, replace(ctx, rules=old)))
            before["traits"], now["traits"] = (
                it["traits"] or say("blocks-no-traits") for it in (before, now)
            )
            if differing := [it for key, it in before.items() if it and it != now[key]]:
                yield say("blocks-was", stats=" · ".join(differing))
        if was and was.role != species.role:
            yield say("blocks-changes-side", side=side)
        if (weapon := draft.pack.weapons.get(species.weapon)) and species.weapon not in told:
            kind = say("rules-weapon", die=ctx.rules.battle.damage_die, type=weapon.damage_type)
            yield f"🗡 {capital(ctx.weapon(species.weapon))}. {say(f'reach-{weapon.reach}')} {kind}"
        own = [id for id, _ in map(split_trait, species.traits) if id in draft.pack.traits and id not in told]
        for id in own:
            yield from _trait_lines(ctx, old, draft, id)
        told.update(own, [species.weapon])
        noun = ctx.noun(species.name)
        if not was or was.name != species.name:
            yield from [f"📖 {capital(noun.about)}."] * bool(noun.about)
            forms = {"few": ctx.counted(species.name, 2), "many": ctx.counted(species.name, 5)}
            yield say("blocks-forms", **forms, accusative=noun.accusative or noun.one)
    elif entry.numbers:
        yield " · ".join(_number(ctx, key, number) for key, number in entry.numbers.items())
    missing = [say(f"blocks-field-{it.asks}") for it in entry.findings if it.code == "missing"]
    if missing:
        yield say("blocks-missing", fields=", ".join(missing))
    yield from (_finding(ctx, it, entry) for it in entry.findings if it.code != "missing")


def _number(ctx: ViewContext, key: str, number: int) -> str:
    return ctx.say(f"blocks-{key}", number=number)


def _stats(ctx: ViewContext, id: str, usual: bool) -> dict[str, str]:
    """The portrait, and a size or a discipline of 1, only if the `usual` things are wanted too."""
    species = ctx.rules.creatures[id]
    numbers = {key: getattr(species, key) for key in ("tier", "hp", "armor", "size", "discipline")}
    return {
        **{
            key: _number(ctx, key, number)
            if usual or key not in ("size", "discipline") or number != 1
            else ""
            for key, number in numbers.items()
        },
        "weapon": ctx.weapon(species.weapon),
        "portrait": species.portrait * usual,
        "need": need_phrase(ctx, id),
        "traits": ", ".join(map(ctx.effect, species.traits)),
    }


def _trait_lines(ctx: ViewContext, old: Rulebook, draft: SpeciesDraft, id: str) -> Iterator[str]:
    apart = reopened(Draft(effect=draft.pack.traits[id])) if id in draft.unworded else None
    name, rules = capital(ctx.effect(id)), sentences(ctx, apart.effect if apart else draft.pack.traits[id])
    if rules:
        yield from (ctx.say("blocks-trait-read", name=name), *rules)
    if apart:
        is_bare = apart.unread.lower() == name.lower()
        yield ctx.say(
            "blocks-trait-bare" if is_bare else "blocks-trait-note",
            name=name,
            text=one_line(apart.unread, 200),
        )
    if guess := draft.guesses.get(id):
        yield from (ctx.say("blocks-guess"), *sentences(ctx, guess))
    if old.traits.get(id) not in (None, draft.pack.traits[id]):
        yield ctx.say("blocks-trait-changes", name=name)


def _finding(ctx: ViewContext, finding: Finding, entry: DraftedSpecies | None = None) -> str:
    facts = {key: one_line(it, _QUOTED) if isinstance(it, str) else it for key, it in finding.facts.items()}
    if "field" in facts:
        facts["field"] = capital(ctx.say(f"blocks-field-{facts['field']}"))
    if finding.code == "weapon-is":
        facts["name"] = ctx.weapon(finding.near[0])
    elif finding.code == "trait-is-standard":
        facts["name"] = capital(ctx.effect(finding.near[0]))
    elif entry:
        facts["name"] = entry.title
    return f"{'❗' if finding.asks else '⚠️'} {ctx.say(f'blocks-{finding.code}', **facts)}"


def _choices(ctx: ViewContext, problem: Finding) -> list[tuple[str, str]]:
    """Labels, each with the words that it answers."""
    say, field = ctx.say, problem.asks
    match field:
        case "prefers":
            left = (each for each in Currency if each not in problem.near)
            return [(ctx.currency(each), f"prefers: {', '.join([*problem.near, each])}") for each in left]
        case "weapon":
            return [(capital(ctx.weapon(id)), f"weapon: {id}") for id in _COMMON_WEAPONS]
        case "reach":
            shown = ctx.shown_rules().known_weapons
            known = [id for id in problem.near if id in shown]
            same = [(say("button-same-weapon", name=ctx.weapon(id)), f"weapon: {id}") for id in known]
            return [*((say(f"button-reach-{it}"), f"reach: {it}") for it in ctx.rules.battle.reach), *same]
        case "damage":
            return [(say("button-damage", type=it), f"damage: {it}") for it in ctx.rules.battle.damage_types]
        case "traits":
            return [(capital(say("blocks-no-traits")), "traits: none")]
    return [(str(number), f"{field}: {number}") for number in _CHOICES.get(field, ())]


def _other_readings(
    ctx: ViewContext, old: Rulebook, draft: SpeciesDraft, order: str, text: str
) -> Iterator[Button]:
    """Buttons for what the blocks may have meant instead."""
    for id, guess in draft.guesses.items():
        said = answer("rule", id, keyword_form(ctx.say, ctx.rules, guess))
        yield ctx.button("take-guess", f"/{order} some\n{text}{said}", name=capital(ctx.effect(id)))
    new = [each for each in draft.entries if each.id not in old.creatures]
    if new and all(each.is_enemy == (order == "enemy") for each in new) and ctx.private:
        other = "creature" if order == "enemy" else "enemy"
        yield ctx.button(f"as-{other}", f"/{other} some\n{text}")
    for entry in [it for it in draft.entries if any(each.code == "known-as" for each in it.findings)][:3]:
        said = answer("", entry.title, "role: new")
        yield ctx.button("new-species", f"/{order} some\n{text}{said}", name=capital(entry.title))


def unworded_matter(ctx: ViewContext, id: str) -> tuple[str, list[Button]]:
    """A line of the master's queue, and its button."""
    order = f"/creature some word {id}"
    if ("traits", id) in ctx.shown_rules().secret:
        return ctx.say("matter-trait-secret"), [ctx.button("word-trait", order)]
    name = capital(ctx.effect(id))
    return ctx.say("matter-trait", name=name), [ctx.labelled(f"✍️ {name}", order)]


def wording_prompt(ctx: ViewContext, id: str) -> Message:
    if id not in ctx.rules.pack.traits:
        raise Refusal("trait-is-settled")
    noun = ctx.noun(ctx.rules.traits[id].name)
    name = noun.one.replace("{}", "{ }").replace(":", " ")
    return message(
        title(capital(noun.one)),
        ctx.quoted(noun.about) if noun.about else None,
        ctx.say("blocks-word-trait"),
        rows=grid(
            [ctx.button("keep-note", f"/creature some keep {id}"), ctx.button("language", "rules language")]
        ),
        question=ctx.question(f"/creature some\ntrait {name}: {{}}", prose=True),
    )


@event_view(LeftAsNote)
def left_as_note(ctx: ViewContext, _: LeftAsNote) -> Message:
    return message(ctx.say("blocks-left-as-note"))
