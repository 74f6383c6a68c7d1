"""Taking back a close or a master's act, and telling the Lords which orders went with it."""

from bot.views.guidance import turn_buttons
from bot.views.message import Message, calling, folded, message, shorten, title
from bot.views.scene import Scene
from bot.views.telling import Reach, tells, whispers
from engine.campaign.undo import Undone
from engine.people import Player

_MOST_DROPPED = 12
_LONGEST_ACT, _LONGEST_ORDER = 120, 60


def reversed_act(scene: Scene, closed_turn: int | None, act: str | None) -> str:
    if closed_turn is not None:
        return scene.say("undo-close", turn=closed_turn)
    return scene.say("undo-act", text=shorten(act, _LONGEST_ACT)) if act else scene.say("undo-secret-act")


def undo_menu(scene: Scene, closed_turn: int | None, act: str | None) -> Message:
    return message(
        scene.say("undo-sure", what=reversed_act(scene, closed_turn, act)),
        rows=[[scene.button("undo-yes", "undo"), scene.button("back", "master")]],
        menu_of=scene.reader_id,
    )


@tells(Undone, Reach.BULLETIN)
def undone(scene: Scene, event: Undone) -> Message:
    say, closed = scene.say, event.closed_turn is not None
    orders: dict[Player, list[str]] = {}
    for each in event.dropped:
        orders.setdefault(each.by, []).append(
            say("undo-secret-order") if each.private else scene.quoted(shorten(each.text, _LONGEST_ORDER))
        )
    return message(
        title(say("undone", what=reversed_act(scene, event.closed_turn, event.act))),
        say("undone-close" if closed else "undone-act"),
        *(
            calling(say("undone-orders", name=by.name, orders=", ".join(texts[:_MOST_DROPPED])), [by])
            for by, texts in orders.items()
        ),
        # A long order is a project's text, which its author would not want to write again.
        *(
            folded(each.text)
            for each in event.dropped[:_MOST_DROPPED]
            if not each.private and len(each.text) > _LONGEST_ORDER
        ),
        scene.free(),
        scene.deadline(),
        rows=turn_buttons(scene) if closed else [],
    )


@whispers(Undone, to=lambda _, event: dict.fromkeys(each.by for each in event.dropped if each.private))
def secret_orders_undone(scene: Scene, event: Undone) -> Message:
    texts = [
        scene.quoted(each.text) for each in event.dropped if each.private and each.by.id == scene.reader_id
    ]
    return message(scene.say("undone-secret", orders=", ".join(texts)), rows=[[scene.button("turn", "turn")]])
