"""The orders that send a raid and forecast its outcome."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.chat.message import Message, capital, message
from bot.orders.arguments import asides, common, creatures, named
from bot.orders.order import Asking, Impact, Request, order
from bot.orders.readings import Reading
from bot.orders.war import champions
from bot.parsing import names, numbers
from bot.parsing.reinforcements import Change, changes, phrase, reinforced, thinned
from bot.parsing.text import fold, gist, tokens, words, words_in
from bot.views.army.bestiary import unmet_line
from bot.views.menus import how_many, paged
from bot.views.projects.forecast import with_hangover
from bot.views.tasks.receipts import enemy_of
from bot.views.turn.season import sabotage_line
from bot.views.war.odds import known_campaign, odds_view
from bot.views.war.raids import raid_menu
from bot.views.war.readiness import readiness_line
from engine.campaign.command import Role
from engine.campaign.state import Band, Force
from engine.campaign.war import foresight, threat
from engine.campaign.war.raids import CallOffRaid, Raid, require_raid
from engine.refusal import Refusal

CALLING_OFF = asides.Wording(("calling_off",))

_WORDS_BEGIN = re.compile(r"[:\n]")
_LONGEST_LIST_LINE = 3
"""In words."""
_COUNTS = [1, 2, 3, 5, 10]
_CLAUSE_END = re.compile(r"[,;!:(\n]|\.(?!\d)|\s[-–—]\s")
_VERB = re.compile(r"\w{2}(?:тесь|[йьи]те|тся|[аи]сь|[аяие]ть|ют)$")
"""Endings that no creature's name is likely to have."""
_LONGEST_BANTER = 4
"""In clauses."""


def _phrase(kind: str) -> re.Pattern[str]:
    return phrase("raid", kind)


def calls_off(request: Request, text: str) -> bool:
    """Whether the words say only that the battle will not be, and maybe why."""
    parts = asides.split(request.ctx, text, CALLING_OFF)
    kinds = {mark.kind for mark in asides.outline(request.ctx, parts.order, CALLING_OFF)} - {"break"}
    if kinds != {"off"} or not parts.is_set_off:
        return False
    # "Нет, лучше рыцари" corrects the raid, and does not call it off.
    if words("negation") & set(tokens(parts.order)[:1]) and parts.aside:
        return False
    asides.pass_over(request, parts, CALLING_OFF)
    return True


def without_banter(request: Request, text: str) -> str:
    """Passes over a closing remark such as "держитесь!". What could be a creature's name is left in."""
    for end in list(_CLAUSE_END.finditer(text))[-_LONGEST_BANTER:]:
        parts = asides.Split(text[: end.start()], text[end.end() :].strip(), is_set_off=True)
        said = words_in(parts.aside)
        is_remark = set(said[:1]) & words("banter", "because") or any(map(_VERB.search, said))
        if not is_remark or _is_about_raiders(parts.aside) or not words_in(parts.order):
            continue
        if asides.may_pass_over(request, parts, asides.Wording(())):
            asides.pass_over(request, parts, asides.Wording(()))
            return parts.order
    return text


def _is_about_raiders(text: str) -> bool:
    has_habit = any(_phrase(kind).search(fold(text)) for kind in ("wave", "hidden", "hunt", "death"))
    return has_habit or bool(set(tokens(text)) & words("level", "removing"))


def read_force(request: Request, text: str, within: str = "{}") -> Force:
    """A list of creatures, of which those after "тайно" are hidden. `within` is as for `creatures.listed`."""
    whole = fold(text)
    text, hunts = _phrase("hunt").subn(" ", whole)
    text, fearless = _phrase("death").subn(" ", text)
    # In "2 тайных рыцаря" the count is hidden too.
    text = re.sub(rf"(^|,)\s*(\d+)\s+({_phrase('hidden').pattern})", r"\1 \3 \2", text)
    seen, *hidden = _phrase("hidden").split(text)
    if hidden and not re.search(r"\w", "".join(hidden)):
        # "2 рыцаря в засаде": with nothing after it, the word is about the last of the list.
        seen, _, last = seen.strip(" ,").rpartition(",")
        hidden = [last]
    bands = [
        band
        for part, secret in ((seen, False), (",".join(hidden), True))
        if re.search(r"\w", part) or not (secret or hidden)
        for band in _bands(request, part, secret, _around(part, whole, within))
    ]
    return Force(bands=tuple(bands), hunts_lords=bool(hunts), to_the_death=bool(fearless))


def _around(part: str, whole: str, within: str) -> str:
    """Narrows the `{}` that stands for the whole to a part of it."""
    part = part.strip(" ,")
    return within.replace("{}", whole.replace(part, "{}", 1), 1) if part and part in whole else within


def _bands(request: Request, text: str, hidden: bool, within: str) -> list[Band]:
    leaders, text, spelled = champions.stand_ins(request.ctx, text, hidden=hidden)
    if leaders and not set(gist(text)) - words("and"):
        return leaders
    within = within.replace("{}", "{}" + spelled, 1)
    found, bands = creatures.listed(request, text, within=within), []
    for item in found.items:
        if not isinstance(item.quantity, int):
            if len(found.items) > 1 or hidden or request.order.name == "encounter":
                raise Refusal("how-many", species=item.species)
            ctx = request.ctx
            template = creatures.asking_for(request, found, item, within)
            line = ctx.say("raid-how-many", name=capital(ctx.species(item.species)))
            raise Asking(how_many(ctx, [line], template, _COUNTS, "raid"))
        bands.append(Band(species=item.species, count=item.quantity, level=item.level or 1, hidden=hidden))
    creatures.own_up(request, found)
    return bands + leaders


def _enemies(request: Request, page: int) -> Message:
    ctx = request.ctx
    # The raid's own menu names those of the sample raids to everyone.
    samples = (key for raid in ctx.rules.campaign.sample_raids for key in raid)
    shown = dict.fromkeys([*samples, *names.bestiary(ctx.shown_rules())])
    keys = sorted(shown, key=lambda key: ctx.rules.creatures[key].role != "enemy")
    _, rows = paged(
        ctx,
        keys,
        page,
        "raid",
        lambda key: ctx.labelled(capital(ctx.species(key)), f"raid more some {key}"),
        "raid",
    )
    question = ctx.question("raid more {}")
    return message(ctx.say("raid-whom"), unmet_line(ctx), rows=rows, question=question, menu_of=ctx.reader_id)


@order("raid", "набег", "рейд, налёт, вторжение, наслать, нашествие, invasion", role=Role.MASTER, prose=True)
def raid(request: Request) -> Reading:
    """The master's own words may follow the raiders, after a colon or on a new line."""
    head, *rest = _WORDS_BEGIN.split(request.arguments, maxsplit=1)
    if rest and (told := rest[0].strip()) and not _lists_raiders(request, told):
        notes: list[str] = []
        with suppress(Asking, Refusal):
            if isinstance(
                command := champions.with_champions(replace(request, arguments=head, notes=notes), _raid),
                Raid,
            ):
                request.notes.extend(notes)
                return command.model_copy(update={"words": told})
    return champions.with_champions(request, _raid)


def _lists_raiders(request: Request, text: str) -> bool:
    """Whether a line may be more of the order. A hidden band must never be told as a part of the story."""
    creatures = names.creatures(request.ctx.rules)
    for line in text.split("\n"):
        said = words_in(line)
        named = [at for at in range(len(said)) if creatures.exactly(said[at : at + 1])]
        is_counted = any(at and said[at - 1].isdigit() for at in named)
        is_brief = len(said) <= _LONGEST_LIST_LINE and (named or _is_about_raiders(line))
        if is_counted or is_brief or (named and _phrase("hidden").search(fold(line))):
            return True
    return False


def _raid(request: Request) -> Reading:
    said, coming = request.words(), request.ctx.campaign.raid
    if not said:
        return raid_menu(request.ctx)
    if page := common.page_of(request):
        return _enemies(request, page)
    if calls_off(request, request.arguments):
        return CallOffRaid()
    text = _as_thinning(request, without_banter(request, request.arguments))
    if words("negation", "or") & set(tokens(_phrase("death").sub(" ", fold(text)))):
        raise Refusal("raid-doubtful")
    if not (wanted := changes(text, names.creatures(request.ctx.rules), is_announced=bool(coming))):
        return raid_menu(request.ctx)
    waves, thinnest = list(coming), 0
    for change in wanted:
        if change.verb == "remove":
            before, waves = waves, _without(request, waves, change)
            thinnest = max(at for at, wave in enumerate(waves) if wave != before[at])
        else:
            waves = _with(request, waves, change, thinnest if change.verb == "substitute" else len(waves) - 1)
    waves = [wave for wave in waves if wave.bands]
    return Raid(waves=tuple(waves)) if waves else CallOffRaid()


def _as_thinning(request: Request, text: str) -> str:
    """Rewrites "жрецов не будет", "рыцарей только 2" and "рыцарей 2 вместо 4" as a removal."""
    said = numbers.in_digits(words_in(text))
    meant, length = names.creatures(request.ctx.rules).take(said)
    bands = (band for wave in request.ctx.known_raid() for band in wave.bands)
    if not (present := sum(band.count for band in bands if band.species == meant.only)):
        return text
    absent, just, instead = (phrase("raid_changes", kind).pattern for kind in ("absent", "just", "instead"))
    name, rest = " ".join(said[:length]), " ".join(said[length:])
    if re.fullmatch(absent, rest):
        return f"remove {present} {name}"
    found = re.fullmatch(rf"{just} (\d{{1,4}})|(\d{{1,4}}) {instead} {present}", rest)
    if not found or not (change := int(found[1] or found[2]) - present):
        return text
    return f"{'more' if change > 0 else 'remove'} {abs(change)} {name}"


def _without(request: Request, waves: list[Force], change: Change) -> list[Force]:
    if not waves:
        raise Refusal("no-raid")
    called, rest = named.take(request.ctx, tokens(change.text), ["enemy"])
    gone = {each.name for each in called}
    if missing := gone - {band.name for wave in waves for band in wave.bands}:
        raise Refusal("too-few-raiders", species=named.called(request.ctx, min(missing)).species, present=0)
    waves = [
        wave.joined(band for band in wave.bands if band.name not in gone) if gone else wave for wave in waves
    ]
    if gone and not set(gist(" ".join(rest))) - words("and"):
        return waves
    found = creatures.listed(request, " ".join(rest) if gone else change.text, within=change.within)
    creatures.own_up(request, found)
    for item in found.items:
        waves = thinned(waves, item, hidden_too=request.ctx.private)
    return waves


def _with(request: Request, waves: list[Force], change: Change, joined: int) -> list[Force]:
    """`joined` is the wave that newcomers join, unless they are said to come in one of their own."""
    parts = _phrase("wave").split(change.text)
    new = [
        read_force(request, part, _around(part, change.text, change.within))
        for part in parts
        if re.search(r"\w", part)
    ]
    if not new:
        raise request.misused("no-creatures")
    if change.verb == "send" or not waves:
        return new
    if not re.search(r"\w", parts[0]):
        return [*waves, *new]
    return [*waves[:joined], reinforced(waves[joined], new[0]), *waves[joined + 1 :], *new[1:]]


@order("odds", "шансы", "шанс, прогноз, вероятность, chances, forecast", impact=Impact.LOOKS, slow=True)
def odds(request: Request) -> Reading:
    # A name changes no odds, so each champion is only its species here.
    plain = champions.unnamed(request.ctx, request.arguments)
    request = replace(request, arguments=_phrase("odds").sub(" ", fold(plain)))
    if not request.words(*words("inquiring", "asking", "inquiry_filler", "remark")):
        request = replace(request, arguments="")
    ctx, said = request.ctx, request.words("в", "на", "for", "in")
    if len(said) == 1 and said[0].startswith(("mission", "задани", "сцен", "scene")):
        return _odds_away(request)
    if any(word.startswith(("штурм", "финал", "assault", "final")) for word in said):
        if not threat.is_last_turn(ctx.campaign):
            return _odds_of_assault(request)
        request = replace(request, arguments="")
    known = known_campaign(ctx)
    if request.words():
        known = foresight.with_raid(known, _trial_waves(request))
    elif not (known.raid or known.battle):
        return _odds_away(request)
    return with_hangover(ctx, odds_view(ctx, known))


def _trial_waves(request: Request) -> list[Force]:
    ctx, text = request.ctx, request.arguments
    parts = [part for part in _phrase("wave").split(text) if re.search(r"\w", part)] or [text]
    waves = [read_force(request, part, _around(part, text, "{}")) for part in parts]
    require_raid(ctx.rules, waves)
    return waves


def _odds_away(request: Request) -> Reading:
    ctx, known = request.ctx, known_campaign(request.ctx)
    if known.battle:
        return odds_view(ctx, known)
    for seat in ctx.seats:
        task = known.lords[seat].task
        if enemy_of(known.outing(task)) and not known.is_down(seat):
            return odds_view(ctx, known, away=task)
    if request.words():
        raise Refusal("no-odds")
    return _odds_of_assault(request)


def _odds_of_assault(request: Request) -> Reading:
    ctx = request.ctx
    assault = threat.final_assault(ctx.campaign, ctx.rules)
    if assault is None or threat.is_last_turn(ctx.campaign):
        raise Refusal("no-odds")
    odds = odds_view(ctx, foresight.with_raid(known_campaign(ctx), [assault], today=False))
    opening = message(ctx.say("assault-today"), rows=[[ctx.button("scouts", "scouts")]])
    return opening.followed_by(odds).with_lines("", sabotage_line(ctx), readiness_line(ctx, assault))
