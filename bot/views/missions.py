"""The mission board, and each mission's card."""

from bot.views.lords import describe_task
from bot.views.message import MOST_BUTTONS, Button, Line, Message, grid, message, one_line, title
from bot.views.scene import Scene, signed
from bot.views.spoils import reward_phrase
from engine.campaign import board, ventures
from engine.campaign.state import Offer
from engine.motivation import Seat

_MOST_OFFERS = MOST_BUTTONS - 2
"""Each that is described has its button, beside those for a venture and a crawl."""
_TEASER = 60

OWN_WORDS = "some own:"
"""What follows it is a scene, whatever it resembles."""


def known_party(scene: Scene, offer: Offer) -> list[Seat]:
    lords = scene.campaign.lords
    return [
        seat
        for seat in scene.campaign.party("mission", offer.number)
        if scene.may_know(seat, lords[seat].task)
    ]


def _offer_button(scene: Scene, offer: Offer) -> Button:
    name = scene.text(scene.rules.missions[offer.mission].name)
    return scene.labelled(f"{offer.number}. {name}", f"mission some {offer.number}")


def own_words_button(scene: Scene, seat: Seat | None, text: str) -> Button:
    return scene.button("as-own-mission", f"mission {f'{seat}: ' if seat else ''}{OWN_WORDS} {text}")


def which_mission(scene: Scene, offers: list[Offer], own: Button | None = None) -> Message:
    buttons = [
        *(_offer_button(scene, offer) for offer in offers),
        own or scene.button("own-mission", "mission some own"),
    ]
    return message(scene.say("which-mission"), rows=grid(buttons), menu_of=scene.reader_id)


def which_approach(scene: Scene, offer: Offer, own: Button) -> Message:
    card = mission_card(scene, offer)
    *ways, back = card.rows
    return message(
        scene.say("which-approach"), "", *card.lines, rows=[*ways, [own, *back]], menu_of=scene.reader_id
    )


def _instead_of_a_scene(scene: Scene, line: str, other: Button, own: Button) -> Message:
    return message(line, scene.say("scene-not-opened"), rows=grid([other, own], 1), menu_of=scene.reader_id)


def not_on_the_board(scene: Scene, said: str, own: Button) -> Message:
    """It echoes the player's words, since a title may be one that the season has yet to reveal."""
    line = scene.say("not-on-the-board", text=one_line(said, _TEASER))
    return _instead_of_a_scene(scene, line, scene.button("mission", "mission"), own)


def going_elsewhere(scene: Scene, companion: Seat, own: Button) -> Message:
    task = describe_task(scene, companion, scene.campaign.lords[companion].task)
    line = scene.say("companion-task", seat=scene.seat(companion), task=task)
    return _instead_of_a_scene(scene, line, scene.button("go-along", f"mission with {companion}"), own)


def going_nowhere(scene: Scene, companion: Seat, own: Button) -> Message:
    line = scene.say("refusal-nobody-to-go-with", seat=scene.seat(companion))
    return _instead_of_a_scene(scene, line, scene.button("mission", "mission"), own)


def board_view(scene: Scene, *, everything: bool) -> Message:
    """At first one's own class's work, and whatever others have set out on."""
    campaign, rules, say = scene.campaign, scene.rules, scene.say
    owners = {offer.number: rules.missions[offer.mission].seat for offer in campaign.board}
    own = [
        offer for offer in campaign.board if owners[offer.number] in scene.seats or known_party(scene, offer)
    ]
    others = [
        offer
        for offer in campaign.board
        if offer not in own and owners[offer.number] not in campaign.seated()
    ]
    everything = bool(others) and (everything or not own)
    shown = (others if everything else own)[:_MOST_OFFERS]
    joinable = [
        each
        for each in campaign.ventures
        if not each.private and not set(ventures.members(campaign, each.number)) & set(scene.seats)
    ]
    lines: list[str | Line] = []
    for offer in shown:
        mission, party = rules.missions[offer.mission], known_party(scene, offer)
        lines += [
            "",
            title(f"{offer.number}. {scene.text(mission.name)} · {scene.seat(mission.seat)}"),
            scene.text(mission.about),
        ]
        lines += [say("already-going", lords=scene.lords(campaign.names(party)))] if party else []
    buttons = [_offer_button(scene, offer) for offer in shown]
    # On a full board the last of these find no room.
    rest = [
        scene.button("regents-work", "mission some") if others and not everything else None,
        scene.button("own-mission", "mission some own"),
        scene.button("mission-crawl", "mission crawl"),
        *(
            scene.button("join-venture", f"mission scene {each.number}", number=each.number)
            for each in joinable
        ),
        scene.button("back", "mission" if everything and own else "turn"),
    ]
    return message(
        title(say("board-title")),
        *lines,
        *(say("venture-line", number=each.number, text=one_line(each.text, _TEASER)) for each in joinable),
        "",
        say("board-outsiders" if everything else "board-how" if shown else "board-empty"),
        rows=grid([*buttons, *rest]),
        menu_of=scene.reader_id,
    )


def own_words_prompt(scene: Scene) -> Message:
    question = scene.question("mission {}", prose=True)
    return message(
        scene.say("own-mission"),
        rows=[[scene.button("back", "mission")]],
        question=question,
        menu_of=scene.reader_id,
    )


def _trial_line(scene: Scene, offer: Offer, way: int, party: list[Seat]) -> str:
    mission = scene.rules.missions[offer.mission]
    if enemy := offer.enemies[way]:
        return scene.say("approach-battle", enemy=scene.bands(enemy.bands))
    if needed := mission.approaches[way].check:
        bonus = board.check_bonus(scene.campaign, scene.rules, mission, party)
        percent = round(100 * board.chance(scene.rules, needed, bonus))
        return scene.say("approach-check", percent=percent, bonus=signed(bonus), needed=needed)
    return scene.say("approach-sure")


def approach_lines(scene: Scene, offer: Offer, way: int, party: list[Seat]) -> list[str]:
    approach = scene.rules.missions[offer.mission].approaches[way]
    gain = reward_phrase(scene, approach.success.reward) or scene.say("spoil-nothing")
    loss = reward_phrase(scene, approach.failure.reward) if approach.failure else ""
    return [
        _trial_line(scene, offer, way, party),
        scene.say("approach-success" if approach.failure else "approach-result", spoils=gain),
        *([scene.say("approach-failure", spoils=loss)] if loss else []),
    ]


def _ways(scene: Scene, offer: Offer) -> list[Button]:
    approaches = enumerate(scene.rules.missions[offer.mission].approaches)
    return [
        scene.labelled(scene.text(each.name), f"mission {offer.number} {way + 1}") for way, each in approaches
    ]


def mission_card(scene: Scene, offer: Offer) -> Message:
    mission, going = scene.rules.missions[offer.mission], known_party(scene, offer)
    party = list(dict.fromkeys([*going, mission.seat if mission.seat in scene.seats else scene.seats[0]]))
    led = mission.seat in set(going) - set(scene.seats)
    lines: list[str | Line] = []
    for way in [offer.approach] if led else range(len(mission.approaches)):
        lines += [
            "",
            title(scene.text(mission.approaches[way].name)),
            *approach_lines(scene, offer, way, party),
        ]
    along = scene.button("go-along", f"mission {offer.number}")
    return message(
        title(f"🗺 {scene.text(mission.name)}"),
        scene.text(mission.about),
        scene.say("already-going", lords=scene.lords(scene.campaign.names(going))) if going else None,
        *lines,
        rows=[*grid([along] if led else _ways(scene, offer), 1), [scene.button("back", "mission")]],
        menu_of=scene.reader_id,
    )
