"""The mission board, ventures' cards, and what a Lord's task comes to."""

from bot.views.delving import crawl_receipt
from bot.views.lords import armament, describe_task, fight_receipt
from bot.views.message import Button, Line, Message, Question, calling, folded, grid, message, shorten, title
from bot.views.scene import Scene, signed
from bot.views.spoils import reward_phrase
from bot.views.telling import Reach, tells, whispers
from engine.campaign import board, mustering, ventures
from engine.campaign.lords import TaskSet
from engine.campaign.state import Campaign, Force, Offer, Outing, Venture, tally
from engine.campaign.ventures import EnemySet, Remarked, VentureOpened
from engine.motivation import Seat
from engine.people import Player

_SHOWN_OFFERS = 6
_TEASER = 60


def _party(scene: Scene, offer: Offer) -> list[Seat]:
    lords = scene.campaign.lords
    return [
        seat
        for seat in scene.campaign.party("mission", offer.number)
        if scene.may_know(seat, lords[seat].task)
    ]


def board_view(scene: Scene, *, everything: bool) -> Message:
    """At first one's own class's work, and whatever others have set out on."""
    campaign, rules, say = scene.campaign, scene.rules, scene.say
    owners = {offer.number: rules.missions[offer.mission].seat for offer in campaign.board}
    own = [offer for offer in campaign.board if owners[offer.number] in scene.seats or _party(scene, offer)]
    others = [
        offer
        for offer in campaign.board
        if offer not in own and owners[offer.number] not in campaign.seated()
    ]
    everything = bool(others) and (everything or not own)
    shown = others[:_SHOWN_OFFERS] if everything else own[:8]
    joinable = [
        each
        for each in campaign.ventures
        if not each.private and not set(ventures.members(campaign, each.number)) & set(scene.seats)
    ]
    lines: list[str | Line] = []
    for offer in shown:
        mission, party = rules.missions[offer.mission], _party(scene, offer)
        lines += [
            "",
            title(f"{offer.number}. {scene.text(mission.name)} · {scene.seat(mission.seat)}"),
            scene.text(mission.about),
        ]
        lines += [say("already-going", lords=scene.lords(campaign.names(party)))] if party else []
    buttons = [
        scene.labelled(
            f"{each.number}. {scene.text(rules.missions[each.mission].name)}", f"mission some {each.number}"
        )
        for each in shown
    ]
    buttons += [
        scene.button("join-venture", f"mission scene {each.number}", number=each.number) for each in joinable
    ]
    tail = [
        scene.button("own-mission", "mission some own"),
        scene.button("mission-crawl", "mission crawl"),
        scene.button("back", "mission" if everything and own else "turn"),
    ]
    if others and not everything:
        tail.insert(0, scene.button("regents-work", "mission some"))
    return message(
        title(say("board-title")),
        *lines,
        *(say("venture-line", number=each.number, text=shorten(each.text, _TEASER)) for each in joinable),
        "",
        say("board-outsiders" if everything else "board-how" if shown else "board-empty"),
        rows=grid([*buttons[: 10 - len(tail)], *tail]),
        menu_of=scene.reader_id,
    )


def own_words_prompt(scene: Scene) -> Message:
    assert scene.reader
    question = Question(person=scene.reader.id, order="mission {}", prose=True)
    return message(
        scene.say("own-mission"),
        rows=[[scene.button("back", "mission")]],
        question=question,
        menu_of=scene.reader.id,
    )


def _test(scene: Scene, offer: Offer, way: int, party: list[Seat]) -> str:
    mission = scene.rules.missions[offer.mission]
    if enemy := offer.enemies[way]:
        return scene.say("approach-battle", enemy=scene.bands(enemy.bands))
    if needed := mission.approaches[way].check:
        bonus = board.check_bonus(scene.campaign, scene.rules, mission, party)
        percent = round(100 * board.chance(scene.rules, needed, bonus))
        return scene.say("approach-check", percent=percent, bonus=signed(bonus), needed=needed)
    return scene.say("approach-sure")


def _approach_lines(scene: Scene, offer: Offer, way: int, party: list[Seat]) -> list[str]:
    approach = scene.rules.missions[offer.mission].approaches[way]
    gain = reward_phrase(scene, approach.success.reward) or scene.say("spoil-nothing")
    loss = reward_phrase(scene, approach.failure.reward) if approach.failure else ""
    return [
        _test(scene, offer, way, party),
        scene.say("approach-success" if approach.failure else "approach-result", spoils=gain),
        *([scene.say("approach-failure", spoils=loss)] if loss else []),
    ]


def _ways(scene: Scene, offer: Offer, lead: str = "", but: int | None = None) -> list[Button]:
    approaches = enumerate(scene.rules.missions[offer.mission].approaches)
    return [
        scene.labelled(scene.text(each.name), f"mission {lead}{offer.number} {way + 1}")
        for way, each in approaches
        if way != but
    ]


def mission_card(scene: Scene, offer: Offer) -> Message:
    mission, going = scene.rules.missions[offer.mission], _party(scene, offer)
    party = list(dict.fromkeys([*going, mission.seat if mission.seat in scene.seats else scene.seats[0]]))
    led = mission.seat in set(going) - set(scene.seats)
    lines: list[str | Line] = []
    for way in [offer.approach] if led else range(len(mission.approaches)):
        lines += [
            "",
            title(scene.text(mission.approaches[way].name)),
            *_approach_lines(scene, offer, way, party),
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


def enemy_of(outing: Outing | None) -> Force | None:
    if isinstance(outing, Offer):
        return outing.enemies[outing.approach]
    return outing.enemy if isinstance(outing, Venture) else None


def _troops_line(scene: Scene, outing: Outing) -> str:
    going = tally(mustering.detachment(scene.campaign, outing.troops))
    return scene.say("troops-all" if outing.troops is None else "troops", creatures=scene.creatures(going))


def _battle_buttons(scene: Scene) -> list[Button]:
    return [
        scene.button("troops", "troops"),
        scene.button("odds", "odds mission"),
        scene.button("stand", "weapon"),
    ]


def troops_menu(scene: Scene, seat: Seat) -> Message:
    outing = scene.campaign.outing(scene.campaign.lords[seat].task)
    assert outing
    assert scene.reader
    buttons = [scene.button(f"troops-{size}", f"troops {size} {seat}") for size in ("all", "half", "none")]
    return message(
        _troops_line(scene, outing),
        scene.say("troops-menu"),
        rows=[buttons, [scene.button("back", "turn")]],
        question=Question(person=scene.reader.id, order=f"troops {{}} {seat}"),
        menu_of=scene.reader.id,
    )


@tells(TaskSet)
def task_set(scene: Scene, event: TaskSet) -> Message:
    say, seat, task = scene.say, event.seat, event.task
    outing, old = scene.campaign.outing(task), event.displaced
    if outing:
        details = _outing_receipt(scene, seat, outing)
    else:
        details = fight_receipt(scene, seat) if task.kind == "fight" else crawl_receipt(scene)
    replaced = old and (old.kind, old.number) != (task.kind, task.number)
    return message(
        say("task-set", seat=scene.seat(seat), task=describe_task(scene, seat, task)),
        *details.lines,
        say("task-displaced", task=describe_task(scene, seat, old)) if replaced else None,
        say("strategy-kept-secret") if task.private else None,
        rows=details.rows,
    )


def _outing_receipt(scene: Scene, seat: Seat, outing: Offer | Venture) -> Message:
    lines: list[str | None] = []
    buttons: list[Button] = []
    if isinstance(outing, Offer):
        party = _party(scene, outing)
        name = scene.text(scene.rules.missions[outing.mission].approaches[outing.approach].name)
        lines += [
            scene.say("approach-chosen", name=name),
            *_approach_lines(scene, outing, outing.approach, party),
        ]
        lines += [
            scene.say("already-going", lords=scene.lords(scene.campaign.names(party))) if party[1:] else None
        ]
        buttons += [scene.button("other-way", f"mission some {outing.number}")] if outing.enemies[1:] else []
    if enemy_of(outing):
        lines += [
            armament(scene, seat),
            _troops_line(scene, outing),
            scene.say("troops-tire") if scene.campaign.raid and outing.troops != {} else None,
        ]
        buttons = [*_battle_buttons(scene), *buttons]
    return message(*lines, rows=grid(buttons))


def venture_card(scene: Scene, venture: Venture) -> Message:
    campaign, number = scene.campaign, venture.number
    lords = scene.lords(campaign.names(ventures.members(campaign, number)))
    master = campaign.master if not venture.private and not scene.is_master else None
    return message(
        title(scene.say("venture-title", number=number, lords=lords)),
        venture.text,
        "",
        calling(scene.say("venture-call", master=master.name), [master]) if master else None,
        folded(scene.say("venture-secret" if venture.private else "venture-how")),
        rows=grid(
            [
                None
                if venture.private
                else scene.button("join-venture", f"mission scene {number}", number=number),
                scene.button("roll-d20", "roll d20"),
                *masters_buttons(scene, number),
            ]
            if scene.is_master or not venture.private
            else []
        ),
        venture=number,
    )


def masters_buttons(scene: Scene, number: int) -> list[Button]:
    return [
        scene.button("reward", f"reward some #{number}", number=number),
        scene.button("encounter", f"encounter #{number}", number=number),
    ]


@tells(VentureOpened, lambda event: Reach.RECEIPT if event.venture.private else Reach.BULLETIN)
def venture_opened(scene: Scene, event: VentureOpened) -> Message:
    card = venture_card(scene, event.venture)
    if event.displaced is None:
        return card
    note = message(scene.say("task-displaced", task=describe_task(scene, event.seat, event.displaced)))
    return card.model_copy(update={"lines": card.lines + note.lines})


@whispers(VentureOpened, to=lambda campaign, event: campaign.masters if event.venture.private else [])
def secret_venture(scene: Scene, event: VentureOpened) -> Message:
    return venture_card(scene, event.venture)


def _those_in(campaign: Campaign, venture: Venture) -> list[Player]:
    seated = campaign.seated()
    return list(
        dict.fromkeys(seated[seat] for seat in ventures.members(campaign, venture.number) if seat in seated)
    )


def _enemy_notice(scene: Scene, venture: Venture) -> Message:
    if venture.enemy is None:
        return message(scene.say("encounter-off", number=venture.number))
    players = _those_in(scene.campaign, venture)
    enemy = scene.bands(venture.enemy.seen().bands) or scene.say("raid-unseen")
    text = scene.say(
        "encounter-set", number=venture.number, names=", ".join(each.name for each in players), enemy=enemy
    )
    return message(
        calling(text, players),
        _troops_line(scene, venture),
        rows=grid(_battle_buttons(scene)),
        venture=venture.number,
    )


@tells(EnemySet, lambda event: Reach.RECEIPT if event.venture.private else Reach.PUBLIC)
def enemy_set(scene: Scene, event: EnemySet) -> Message:
    if event.venture.private and not scene.private:
        return message(scene.say("encounter-told", number=event.venture.number))
    return _enemy_notice(scene, event.venture)


@whispers(
    EnemySet, to=lambda campaign, event: _those_in(campaign, event.venture) if event.venture.private else []
)
def secret_enemy(scene: Scene, event: EnemySet) -> Message:
    return _enemy_notice(scene, event.venture)


@whispers(Remarked, to=lambda campaign, event: _confidants(campaign, event))
def secret_remark(scene: Scene, event: Remarked) -> Message:
    return message(
        scene.say("venture-remark", number=event.venture, name=event.by.name),
        event.text,
        venture=event.venture,
    )


def _confidants(campaign: Campaign, event: Remarked) -> list[Player]:
    """A secret venture is played out through the bot, between its Lords and the masters."""
    venture = ventures.find(campaign, event.venture)
    everyone = dict.fromkeys([*campaign.masters, *_those_in(campaign, venture)])
    return [each for each in everyone if each.id != event.by.id] if venture.private else []
