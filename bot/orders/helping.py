"""What can be said: just now, about one order, or in all."""

from bot.orders import crawl
from bot.orders.lexicon import Lexicon
from bot.orders.order import Impact, Order, Reading, Request, order
from bot.orders.text import words
from bot.views.guidance import next_step
from bot.views.message import Button, Message, folded, grid, message, title
from bot.views.projects.wording import crafts_of
from bot.views.scene import Scene
from engine.campaign.table import Role


@order(
    "help",
    "помощь",
    "справка, помоги, команды, хелп, как играть, commands",
    impact=Impact.LOOKS,
    needs_campaign=False,
)
def help_(request: Request) -> Reading:
    scene, said = request.scene, request.words()
    if said and set(said) <= words("all"):
        return _all_orders(scene, list(request.catalogue))
    spellings = {each.name: each.spellings for each in request.catalogue}
    by_name = {each.name: each for each in request.catalogue}
    about = Lexicon(spellings).match(said).only
    if about == "crawl" or (not said and request.archive.crawl_scene().in_party):
        return crawl.rules(request, request.archive.crawl_scene())
    if about:
        example = scene.say("for-example", usage=scene.say(f"usage-{about}"))
        return message(by_name[about].help_line(scene.say), example)
    hint, buttons = next_step(scene)
    secret = Button(label=scene.say("button-private"), order="start", private=True)
    return message(
        title(scene.say("help-title")),
        scene.say("help-pitch"),
        "",
        *(f"{scene.say(f'usage-{name}')} — {scene.say(f'help-{name}')}" for name in _of_the_moment(scene)),
        "",
        hint,
        rows=grid(
            [
                *buttons,
                scene.button("all-orders", "help all"),
                scene.button("rules", "rules"),
                secret if scene.seats and not scene.private else None,
            ]
        ),
        menu_of=scene.reader_id,
    )


def _of_the_moment(scene: Scene) -> list[str]:
    campaign = scene.campaign
    if campaign.master is None or not campaign.live:
        return ["new", "crawl", "bestiary", "roll"]
    if campaign.state == "setup":
        mine = ["hire", "bestiary"] if scene.seats else ["join", "bestiary"]
        return mine + (["deadline", "zone", "begin"] if scene.is_master else [])
    if campaign.battle:
        return ["act", "tactics", "status"] + (["close", "extend"] if scene.is_master else [])
    mine = (
        ["turn", "hire", "train", *crafts_of(scene.seats), "mission", "ready"]
        if scene.seats
        else ["status", "summary", "join"]
    )
    mine += ["use", "effects"] if scene.seats and campaign.projects.in_force else []
    mine += ["approve", "reject"] if scene.is_master and campaign.projects.pending() else []
    mine += ["fight", "odds", "formation", "tactics"] if scene.seats and campaign.raid else []
    halt = "resume" if campaign.state == "paused" else "pause"
    return mine + (["queue", "reward", "raid", "close", "extend", halt, "undo"] if scene.is_master else [])


def _all_orders(scene: Scene, catalogue: list[Order]) -> Message:
    lines = []
    for role in (Role.LORD, Role.ANYONE, Role.MASTER):
        lines.append(title(scene.say(f"help-for-{role.name.lower()}")))
        lines += [
            folded(each.help_line(scene.say))
            for each in catalogue
            if each.role is role and each.game == "campaign"
        ]
    lines.append(title(scene.say("help-for-crawl")))
    lines += [folded(each.help_line(scene.say)) for each in catalogue if each.game == "crawl"]
    return message(
        *lines, scene.say("help-more"), rows=[[scene.button("back", "help")]], menu_of=scene.reader_id
    )
