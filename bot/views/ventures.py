"""A Lord's own venture, which the master plays out: its card, its battle, and its secret talk."""

from bot.views.lords import describe_task
from bot.views.menus import spelled
from bot.views.message import Button, Message, calling, folded, grid, message, title
from bot.views.scene import Scene, names_of
from bot.views.tasks import battle_buttons, troops_line
from bot.views.telling import Reach, tells, whispers
from engine.campaign import ventures
from engine.campaign.state import Campaign, Venture
from engine.campaign.ventures import EnemySet, Remarked, VentureOpened
from engine.people import Player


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
    text = scene.say("encounter-set", number=venture.number, names=names_of(players), enemy=enemy)
    return message(
        calling(text, players),
        troops_line(scene, venture),
        rows=grid(battle_buttons(scene)),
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


def _confidants(campaign: Campaign, event: Remarked) -> list[Player]:
    """A secret venture is played out through the bot, between its Lords and the masters."""
    venture = ventures.find(campaign, event.venture)
    everyone = dict.fromkeys([*campaign.masters, *_those_in(campaign, venture)])
    return [each for each in everyone if each.id != event.by.id] if venture.private else []


@whispers(Remarked, to=_confidants)
def secret_remark(scene: Scene, event: Remarked) -> Message:
    return message(
        scene.say("venture-remark", number=event.venture, name=event.by.name),
        event.text,
        venture=event.venture,
    )


def which_venture(scene: Scene, rest: str) -> Message:
    buttons = [
        scene.button("encounter", f"encounter #{each.number} {rest}".strip(), number=each.number)
        for each in scene.campaign.ventures
    ]
    return message(scene.say("which-venture"), rows=grid(buttons), menu_of=scene.reader_id)


def encounter_menu(scene: Scene, number: int) -> Message:
    samples = [
        scene.labelled(scene.creatures(each), f"encounter #{number} {spelled(each)}")
        for each in scene.rules.campaign.sample_raids
    ]
    off = (
        scene.button("encounter-off", f"encounter #{number} cancel")
        if ventures.find(scene.campaign, number).enemy
        else None
    )
    return message(
        scene.say("encounter-menu", number=number),
        rows=[*grid(samples, 1), [off, scene.button("back", "queue")]],
        question=scene.question(f"encounter #{number} {{}}"),
        menu_of=scene.reader_id,
    )
