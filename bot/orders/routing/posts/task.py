"""Reading a post's tactical move. One that is no known mission is a scene."""

from bot.chat.message import shorten
from bot.orders.arguments.missions import clues, same_root
from bot.orders.routing.posts import mentions
from bot.orders.routing.posts.cues import FIGHTS, is_about_another, kind_of
from bot.orders.routing.posts.step import Step, works
from bot.orders.routing.situation import Situation
from bot.parsing import names, numbers
from bot.parsing.clauses import clauses, forms_of, signs
from bot.parsing.morphology import doer, part_of_speech
from bot.parsing.scanner import scan
from bot.parsing.text import words, words_in
from bot.views.context import ViewContext
from bot.views.tasks.missions import OWN_WORDS
from engine.campaign.army.mounts import is_mount
from engine.campaign.state import Offer

_LONGEST_FILLER = 4
"""In letters."""
_LONGEST_HINT = 5
_LONGEST_RETELLING = 12
"""In words."""


def task_step(text: str, situation: Situation, *, stated: bool, label: str = "", story: str = "") -> Step:
    """Reads a post's tactical move.

    `label` is its heading, if that is a word such as "бой". The `story` may name the Lord's weapon.
    """
    ctx = situation.ctx
    cued = [kind for each in clauses(text) if not each.is_doubtful and (kind := kind_of(each, ctx))]
    # A battle that an errand's story goes on to mention is not the raid.
    kinds: set[str | None] = (
        {"going"} if cued[:1] == ["going"] and stated and "board" not in cued else {*cued}
    )
    scene = f"mission {OWN_WORDS} {shorten(text, ctx.rules.campaign.longest_story)}"
    as_scene = ctx.button("as-own-mission", scene)
    acts = any(kind_of(each, ctx) and each.doers & {"speaker", "someone"} for each in clauses(text))
    is_an_order = (
        any(map(doer, words_in(text))) or len(words_in(text)) > 2 or mentions.species_in(words_in(text), ctx)
    )
    if stated and is_an_order and not acts and works(f"tactics {text}", situation):
        return Step("tactics", text, f"tactics {text}", stated)
    if task := next((task for _, task in mentions.outings_joined(words_in(text), ctx)), None):
        joined = f"mission {'scene ' * (task.kind == 'venture')}{task.number}"
        return Step("task", text, joined, stated, alternatives=(as_scene,))
    offer = _offer_meant(f"{label} {text}", ctx, kinds, headed=stated)
    if isinstance(offer, int):
        return Step("task", text, f"mission {offer} 1", stated, alternatives=(as_scene,))  # to be refused
    if offer:
        way, is_sure = _approach(text, offer, ctx)
        other_way = ctx.button("mission-card", f"mission some {offer.number}")
        order, risky = f"mission {offer.number} {way + 1}", offer.enemies[way] is not None and not is_sure
        return Step("task", text, order, stated, guessed=risky, alternatives=(other_way, as_scene))
    if kinds & FIGHTS or any(_only_names_the_battle(each, ctx) for each in (text, label)):
        arming = (each.text for each in clauses(story) if each.forms & words("post_arming"))
        return Step("task", text, f"fight {_stand('. '.join([text, *arming]), ctx)}".strip(), stated)
    if "crawl" in kinds:
        return Step("task", text, "mission crawl", stated, alternatives=(as_scene,))
    if stated and _sounds_like_standing_orders(text, ctx):
        return Step("tactics", text, f"tactics {text}", stated, alternatives=(as_scene,))
    akin = mentions.offer_in(text, ctx)
    titles = [(ctx.text(ctx.rules.missions[akin.mission].name), akin.number)] if akin else []
    others = tuple(ctx.labelled(f"🗺 {title}", f"mission some {number}") for title, number in titles)
    return Step("task", text, scene, stated, guessed=not stated, alternatives=others)


def _only_names_the_battle(text: str, ctx: ViewContext) -> bool:
    """As "Тактика: бой" and "в строю, с луком" do."""
    said = [word for word in words_in(text) if len(word) > 2 and not numbers.is_number(word)]
    weapons = names.lexicon_of(names.arms(ctx.rules))
    rest = [forms_of([word]) for word in said if not (weapons.exactly([word]) or word in numbers.ordinals())]
    is_denied = not words("negation").isdisjoint(words_in(text))
    return bool(rest) and not is_denied and all(each & words("post_battle") for each in rest)


def _offer_meant(text: str, ctx: ViewContext, kinds: set[str | None], *, headed: bool) -> Offer | int | None:
    """A bare number is not on the board. One word of a title names a mission only in a text of few words."""
    kept = (it for it in clauses(text) if not it.is_doubtful or words("post_corrections") & set(it.said[:1]))
    told = ". ".join(each.text for each in kept)
    if number := _number_meant(text, told, ctx, headed=headed and not kinds & FIGHTS):
        return next((each for each in ctx.campaign.board if each.number == number), number)
    is_short = len(words_in(text)) <= _LONGEST_HINT and not kinds & FIGHTS
    offer = mentions.offer_in(told, ctx, surely=not is_short)
    return offer if offer and (is_short or not _has_own_plan(told, offer, ctx)) else None


def _number_meant(text: str, told: str, ctx: ViewContext, *, headed: bool) -> int | None:
    """`told` is the text's clauses without the doubtful ones. A correction counts though it denies."""
    parts = told.split(". ")
    is_corrected = not words("post_corrections").isdisjoint(words_in(text))
    choices = [text] * is_corrected + parts[:1] * headed
    found = (
        *(
            mentions.number_in(it, headed=True)
            for it in choices
            if not mentions.species_in(words_in(it), ctx)
        ),
        *(mentions.number_in(it) for it in (told, *(it for it in parts if " " in it))),
    )
    return next(filter(None, found), None)


def _has_own_plan(text: str, offer: Offer, ctx: ViewContext) -> bool:
    """Whether the Lord goes to a mission's place for something that the mission does not offer."""
    mission, said = ctx.rules.missions[offer.mission], words_in(text)
    is_called = forms_of(said) & words("post_board") or any(name in text for name in mission.name.values())
    is_offered = mission.lair_of & set(mentions.species_in(said, ctx)) or _approach(text, offer, ctx)[1]
    has_a_plan = len(said) > _LONGEST_RETELLING or any(part_of_speech(word) == "INFN" for word in said)
    return not is_called and has_a_plan and not (is_offered and len(said) <= _LONGEST_RETELLING)


def _approach(text: str, offer: Offer, ctx: ViewContext) -> tuple[int, bool]:
    """The one that the text retells, and whether it does. Failing that, one with no battle in it."""
    said, ways = words_in(text), ctx.rules.missions[offer.mission].approaches
    titles = clues(words_in(" ".join(ctx.rules.missions[offer.mission].name.values())))
    by_force = bool(forms_of(said) & words("post_force")) and words("negation", "without").isdisjoint(said)

    def retold(way: int) -> int:
        known = set(clues(words_in(" ".join(ways[way].name.values())))) - set(titles)
        return sum(
            any(same_root(word, other) for other in clues(said))
            for word in known
            if len(word) > _LONGEST_FILLER
        )

    way = max(range(len(ways)), key=lambda way: (retold(way), (offer.enemies[way] is not None) == by_force))
    return way, retold(way) > 0 and words("negation", "without").isdisjoint(said)


def _stand(text: str, ctx: ViewContext) -> str:
    """The weapon, rank and mount that the text gives the Lord, in the words of `/fight`."""
    own = (
        each
        for each in clauses(text)
        if not (each.is_doubtful or each.spoken or "others" in each.doers or is_about_another(each, ctx))
    )
    said = [word for clause in own for word in clause.said]
    weapons = [key for key, _, _ in mentions.named_in(said, names.lexicon_of(names.arms(ctx.rules)))]
    mounts = [key for key in mentions.species_in(said, ctx) if is_mount(ctx.rules, key) and "верхом" in said]
    ranks = [
        str(numbers.ordinals().get(word, word))
        for place, rank in enumerate(said)
        if rank in words("rank") or forms_of([rank]) & words("rank")
        for word in said[max(0, place - 2) : place + 2]
        if word in numbers.ordinals() or word.isdigit()
    ] or [rank for rank, _ in signs("post_places", forms_of(said))]
    return " ".join([*weapons[:1], *(f"rank {rank}" for rank in ranks[:1]), *mounts[:1]])


def _sounds_like_standing_orders(text: str, ctx: ViewContext) -> bool:
    """With a slip in them they are asked about, and open no scene."""
    found = [it.kind for it in scan(text, ("conduct", "tactics"), {"species": names.creatures(ctx.rules)})]
    return bool({"strike", "fall"} & set(found)) and found.count("unread") * 3 <= len(found)
