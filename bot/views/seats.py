"""The table: its set-up card, who sits where, and its settings."""

from bot.views.guidance import join_buttons, turn_buttons
from bot.views.lords import describe_task
from bot.views.message import Message, grid, message, title
from bot.views.scene import Scene
from bot.views.season import dawn_lines
from bot.views.settings import clock_and_language, master_line
from bot.views.strategy import describe_strategy
from bot.views.telling import Reach, tells
from engine.campaign.seats import Begun, Ended, Joined, Left, MasterSeated
from engine.campaign.threat import season_of
from engine.motivation import CURRENCY_OF


def setup_card(scene: Scene) -> Message:
    campaign, say, button = scene.campaign, scene.say, scene.button
    master = campaign.master
    step = "master" if master is None else "begin" if campaign.seated() else "seats"
    seats = [
        f"{scene.seat(seat)}: {lord.player.name if lord.player else say('seat-free')}"
        for seat, lord in campaign.lords.items()
    ]
    other_kind = button("to-sandbox", "new sandbox") if campaign.saga else button("to-season", "new")
    return message(
        title(say("card-title")),
        say("card-pitch"),
        "",
        master_line(scene),
        *seats,
        say("card-clock", pace=scene.pace(), zone=scene.zone()),
        _kind_of_game(scene) if master else None,
        "",
        say(f"card-next-{step}"),
        say("card-crawl"),
        rows=[
            [None if master else button("be-master", "new")],
            *grid(join_buttons(scene)),
            clock_and_language(scene),
            [button("begin", "begin") if step == "begin" else None, other_kind if master else None],
            [button("crawl-alone", "crawl"), button("link", "link") if master else None],
        ],
        card=True,
    )


def _kind_of_game(scene: Scene) -> str:
    saga = scene.campaign.saga
    if saga is None:
        return scene.say("card-sandbox")
    return scene.say("card-season", name=scene.text(season_of(scene.rules).name), turns=saga.turns or 0)


@tells(MasterSeated, Reach.BULLETIN)
def master_seated(scene: Scene, _: MasterSeated) -> Message:
    return setup_card(scene)


@tells(Joined, Reach.PUBLIC)
def joined(scene: Scene, event: Joined) -> Message:
    say = scene.say
    currency = scene.currency(CURRENCY_OF[event.seat])
    return message(
        say("joined", name=event.player.name, seat=scene.seat(event.seat), currency=currency),
        say("joined-instead", name=event.replaced.name) if event.replaced else None,
        say("joined-inherits", order=describe_strategy(scene, event.seat, event.inherited))
        if event.inherited
        else None,
        say("joined-inherits", order=describe_task(scene, event.seat, event.task)) if event.task else None,
    )


@tells(Left, Reach.PUBLIC)
def left(scene: Scene, event: Left) -> Message:
    return message(
        scene.say("left", name=event.player.name, seat=scene.seat(event.seat)),
        rows=[[scene.labelled(scene.seat(event.seat), f"join {event.seat}")]],
    )


@tells(Begun, Reach.BULLETIN)
def begun(scene: Scene, _: Begun) -> Message:
    saga = scene.campaign.saga
    return message(
        title(scene.say("begun")),
        scene.text(season_of(scene.rules).prologue) if saga else None,
        "" if saga else None,
        *dawn_lines(scene),
        scene.free(),
        "",
        scene.say("begun-how-season" if saga else "begun-how"),
        rows=turn_buttons(scene),
    )


@tells(Ended, Reach.BULLETIN)
def ended(scene: Scene, _: Ended) -> Message:
    return message(
        scene.say("ended"), rows=[[scene.button("chronicle", "chronicle"), scene.button("new", "new")]]
    )
