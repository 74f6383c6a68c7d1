"""Views of the mission board, and of each mission's card."""

from bot.chat.message import MOST_BUTTONS, Button, Line, Message, grid, message, one_line, title
from bot.views.context import ViewContext, signed
from bot.views.lords.sheet import describe_task
from bot.views.tasks.rewards import reward_phrase
from bot.views.war.odds import chance_line, known_campaign
from engine.campaign.season_content import Ending, Mission, Reward
from engine.campaign.state import Offer, Task
from engine.campaign.tasks import missions, ventures
from engine.campaign.war import foresight, threat
from engine.motivation import Seat

_MOST_OFFERS = MOST_BUTTONS - 2
"""Each that is described has its button, beside those for a venture and a crawl."""
_TEASER = 60

OWN_WORDS = "some own:"
"""What follows it is a scene, whatever it resembles."""


def known_party(ctx: ViewContext, offer: Offer) -> list[Seat]:
    lords = ctx.campaign.lords
    return [
        seat for seat in ctx.campaign.party("mission", offer.number) if ctx.may_know(seat, lords[seat].task)
    ]


def whose_work(ctx: ViewContext, mission: Mission) -> str:
    return ctx.seat(mission.seat) if mission.seat else ctx.say("anybodys-work")


def _promised(ctx: ViewContext, ending: Ending) -> Reward:
    """With no more sabotage than the final assault can still feel."""
    felt = threat.felt_change(ctx.campaign, ctx.rules, ending.reward.assault)
    return ending.reward.model_copy(update={"assault": felt})


def sabotage_of(ctx: ViewContext, mission: Mission) -> int:
    """The most, in per cent, by which it can weaken the final assault."""
    return max(0, *(-_promised(ctx, way.success).assault for way in mission.approaches))


def _offer_button(ctx: ViewContext, offer: Offer) -> Button:
    name = ctx.text(ctx.rules.missions[offer.mission].name)
    return ctx.labelled(f"{offer.number}. {name}", f"mission some {offer.number}")


def own_words_button(ctx: ViewContext, seat: Seat | None, text: str) -> Button:
    return ctx.button("as-own-mission", f"mission {f'{seat}: ' if seat else ''}{OWN_WORDS} {text}")


def which_mission(ctx: ViewContext, offers: list[Offer], own: Button | None = None) -> Message:
    buttons = [
        *(_offer_button(ctx, offer) for offer in offers),
        own or ctx.button("own-mission", "mission some own"),
    ]
    return message(ctx.say("which-mission"), rows=grid(buttons), menu_of=ctx.reader_id)


def which_approach(ctx: ViewContext, offer: Offer, own: Button) -> Message:
    card = mission_card(ctx, offer)
    *ways, back = card.rows
    return message(
        ctx.say("which-approach"), "", *card.lines, rows=[*ways, [own, *back]], menu_of=ctx.reader_id
    )


def _instead_of_a_scene(ctx: ViewContext, line: str, other: Button, own: Button) -> Message:
    return message(line, ctx.say("scene-not-opened"), rows=grid([other, own], 1), menu_of=ctx.reader_id)


def not_on_the_board(ctx: ViewContext, said: str, own: Button) -> Message:
    """The reply to a mission that the board does not have.

    It echoes the player's words, since a title may be one that the season has yet to reveal.
    """
    line = ctx.say("not-on-the-board", text=one_line(said, _TEASER))
    return _instead_of_a_scene(ctx, line, ctx.button("mission", "mission"), own)


def going_elsewhere(ctx: ViewContext, companion: Seat, own: Button) -> Message:
    task = describe_task(ctx, companion, ctx.campaign.lords[companion].task)
    line = ctx.say("companion-task", seat=ctx.seat(companion), task=task)
    return _instead_of_a_scene(ctx, line, ctx.button("go-along", f"mission with {companion}"), own)


def going_nowhere(ctx: ViewContext, companion: Seat, own: Button) -> Message:
    line = ctx.say("refusal-nobody-to-go-with", seat=ctx.seat(companion))
    return _instead_of_a_scene(ctx, line, ctx.button("mission", "mission"), own)


def _offer_lines(ctx: ViewContext, offer: Offer) -> list[str | Line | None]:
    mission, party = ctx.rules.missions[offer.mission], known_party(ctx, offer)
    return [
        "",
        title(f"{offer.number}. {ctx.text(mission.name)} · {whose_work(ctx, mission)}"),
        ctx.text(mission.about),
        ctx.say("board-sabotage", most=most) if (most := sabotage_of(ctx, mission)) else None,
        ctx.say("already-going", lords=ctx.lords(ctx.campaign.names(party))) if party else None,
    ]


def board_view(ctx: ViewContext, *, everything: bool) -> Message:
    """The board of missions: at first one's own class's work, and whatever others have set out on."""
    campaign, rules, say = ctx.campaign, ctx.rules, ctx.say
    owners = {offer.number: rules.missions[offer.mission].seat for offer in campaign.board}
    own = [
        offer
        for offer in campaign.board
        if owners[offer.number] in (None, *ctx.seats) or known_party(ctx, offer)
    ]
    others = [
        offer
        for offer in campaign.board
        if offer not in own and missions.is_unclaimed(campaign, owners[offer.number])
    ]
    everything = bool(others) and (everything or not own)
    shown = (others if everything else own)[:_MOST_OFFERS]
    joinable = [
        each
        for each in campaign.ventures
        if not each.private and not set(ventures.members(campaign, each.number)) & set(ctx.seats)
    ]
    buttons = [_offer_button(ctx, offer) for offer in shown]
    # On a full board the last of these find no room.
    rest = [
        ctx.button("regents-work", "mission some") if others and not everything else None,
        ctx.button("own-mission", "mission some own"),
        ctx.button("mission-crawl", "mission crawl"),
        *(
            ctx.button("join-venture", f"mission scene {each.number}", number=each.number)
            for each in joinable
        ),
        ctx.button("back", "mission" if everything and own else "turn"),
    ]
    return message(
        title(say("board-title")),
        *(line for offer in shown for line in _offer_lines(ctx, offer)),
        *(say("venture-line", number=each.number, text=one_line(each.text, _TEASER)) for each in joinable),
        "",
        say("board-outsiders" if everything else "board-how" if shown else "board-empty"),
        rows=grid([*buttons, *rest]),
        menu_of=ctx.reader_id,
    )


def own_words_prompt(ctx: ViewContext) -> Message:
    question = ctx.question("mission {}", prose=True)
    return message(
        ctx.say("own-mission"),
        rows=[[ctx.button("back", "mission")]],
        question=question,
        menu_of=ctx.reader_id,
    )


def trial_line(ctx: ViewContext, offer: Offer, way: int, party: list[Seat]) -> str:
    mission = ctx.rules.missions[offer.mission]
    if enemy := offer.enemies[way]:
        return ctx.say("approach-battle", enemy=ctx.bands(enemy.bands))
    if needed := mission.approaches[way].check:
        bonus = missions.check_bonus(ctx.campaign, ctx.rules, mission, party)
        percent = round(100 * missions.chance(ctx.rules, needed, bonus))
        key = "approach-chance" if ctx.brief else "approach-check"
        return ctx.say(key, percent=percent, bonus=signed(bonus), needed=needed)
    return ctx.say("approach-sure")


def approach_lines(ctx: ViewContext, offer: Offer, way: int, party: list[Seat]) -> list[str]:
    approach = ctx.rules.missions[offer.mission].approaches[way]
    gain = reward_phrase(ctx, _promised(ctx, approach.success)) or ctx.say("spoil-nothing")
    loss = reward_phrase(ctx, _promised(ctx, approach.failure)) if approach.failure else ""
    return [
        trial_line(ctx, offer, way, party),
        ctx.say("approach-success" if approach.failure else "approach-result", spoils=gain),
        *([ctx.say("approach-failure", spoils=loss)] if loss else []),
    ]


def _ways(ctx: ViewContext, offer: Offer) -> list[Button]:
    approaches = enumerate(ctx.rules.missions[offer.mission].approaches)
    return [
        ctx.labelled(ctx.text(each.name), f"mission {offer.number} {way + 1}") for way, each in approaches
    ]


def _battle_chance(ctx: ViewContext, offer: Offer, way: int, party: list[Seat]) -> Line | None:
    if not offer.enemies[way] or ctx.campaign.closing or all(map(ctx.campaign.is_down, party)):
        return None
    task, known = Task(kind="mission", number=offer.number), known_campaign(ctx)
    taken = foresight.with_task(foresight.with_approach(known, offer.number, way), party, task)
    return chance_line(ctx, taken, task, warns=False)


def mission_card(ctx: ViewContext, offer: Offer) -> Message:
    mission, going = ctx.rules.missions[offer.mission], known_party(ctx, offer)
    party = list(dict.fromkeys([*going, next((it for it in ctx.seats if it == mission.seat), ctx.seats[0])]))
    led = mission.seat in set(going) - set(ctx.seats)
    lines: list[str | Line | None] = []
    for way in [offer.approach] if led else range(len(mission.approaches)):
        trial, *outcomes = approach_lines(ctx, offer, way, party)
        name = title(ctx.text(mission.approaches[way].name))
        lines += ["", name, trial, _battle_chance(ctx, offer, way, party), *outcomes]
    along = ctx.button("go-along", f"mission {offer.number}")
    return message(
        title(f"🗺 {ctx.text(mission.name)}"),
        ctx.text(mission.about),
        ctx.say("already-going", lords=ctx.lords(ctx.campaign.names(going))) if going else None,
        *lines,
        rows=[*grid([along] if led else _ways(ctx, offer), 1), [ctx.button("back", "mission")]],
        menu_of=ctx.reader_id,
    )
