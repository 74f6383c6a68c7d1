"""A master's reward: putting it together, and announcing it."""

from bot.views.menus import spelled
from bot.views.message import Message, calling, folded, grid, message, title
from bot.views.pool import pool_lines
from bot.views.scene import Scene, capital
from bot.views.spoils import reward_phrase, spoils_lines
from bot.views.telling import Reach, tells
from engine.campaign import pool, ventures
from engine.campaign.saga import MOST_XP
from engine.campaign.ventures import GiveReward, RewardGiven
from engine.motivation import Currency

_STEP = 1


def _spelled(command: GiveReward, *, sure: bool = False, **changes: object) -> str:
    """In the form that buttons use."""
    reward = command.reward.model_copy(update=changes)
    parts = [
        f"{' '.join(command.seats)} {reward.xp} xp",
        *(f"{amount:+d} {currency}" for currency, amount in reward.motivation.items()),
        reward.turns and f"{reward.turns} turns",
        reward.threat and f"{reward.threat:+d} threat",
        reward.unlocks and f"unlock {', '.join(reward.unlocks)}",
        reward.prisoners and f"prisoners {spelled(reward.prisoners)}",
        *(
            f"{kind} «{next(iter(text.values()))}»"
            for kind in ("item", "desecration")
            if (text := getattr(reward, kind))
        ),
        reward.gear and f"item «{reward.gear}»",
        sure and "sure",
    ]
    return ", ".join(str(part) for part in parts if part) + (
        f": {command.narration}" if command.narration else ""
    )


def whom_to_reward(scene: Scene, rest: str) -> Message:
    names = scene.campaign.names(scene.campaign.seated())
    lead = "reward" if rest else "reward some"
    buttons = [
        scene.labelled(scene.lords({seat: name}), f"{lead} {seat} {rest}".strip())
        for seat, name in names.items()
    ]
    return message(
        scene.say("reward-whom"),
        rows=grid([*buttons, scene.button("back", "queue")]),
        question=scene.question(f"{lead} {{}} {rest}".strip()),
        menu_of=scene.reader_id,
    )


def _wasted(scene: Scene, command: GiveReward) -> dict[str, int]:
    """Experience beyond what each Lord's next level takes."""
    lords = {
        seat: scene.campaign.lords[seat] for seat in ventures.rewarded_with(scene.campaign, command.seats)
    }
    return {
        scene.seat(seat): lost
        for seat, lord in lords.items()
        if (lost := lord.xp + command.reward.xp - lord.level) > 0
    }


def _waste_lines(scene: Scene, command: GiveReward) -> list[str]:
    return [scene.say("xp-wasted", seat=seat, lost=lost) for seat, lost in _wasted(scene, command).items()]


def waste_warning(scene: Scene, command: GiveReward) -> Message | None:
    if not (wasted := _wasted(scene, command)):
        return None
    enough = command.reward.xp - max(wasted.values())
    return message(
        *_waste_lines(scene, command),
        scene.say("xp-wasted-ask"),
        rows=[
            [scene.button("reward-anyway", f"reward {_spelled(command, sure=True)}", xp=command.reward.xp)],
            [scene.button("reward-less", f"reward {_spelled(command, xp=enough)}", xp=enough)],
        ],
        menu_of=scene.reader_id,
    )


def reward_menu(scene: Scene, command: GiveReward) -> Message:
    reward, campaign = command.reward, scene.campaign
    experience = [
        scene.button("reward-xp", f"reward some {_spelled(command, xp=xp)}", xp=xp)
        for xp in range(MOST_XP + 1)
        if xp != reward.xp
    ]
    richer = {each: pool.nonzero(pool.total([reward.motivation, {each: _STEP}])) for each in Currency}
    motivation = [
        scene.labelled(
            f"+{_STEP} {scene.currency(each)}",
            f"reward some {_spelled(command, motivation=richer[each])}",
        )
        for each in Currency
    ]
    final = f"reward {_spelled(command, sure=True)}"
    return message(
        title(
            scene.say(
                "reward-title",
                lords=scene.lords(campaign.names(ventures.rewarded_with(campaign, command.seats))),
            )
        ),
        f"{capital(reward_phrase(scene, reward) or scene.say('spoil-nothing'))}.",
        *_waste_lines(scene, command),
        "",
        scene.say("reward-how"),
        folded(scene.say("reward-typed")),
        rows=[
            [scene.button("reward-give", final)],
            experience,
            *grid(motivation),
            [scene.button("back", "queue")],
        ],
        question=scene.question(f"{final}: {{}}"),
        menu_of=scene.reader_id,
    )


@tells(RewardGiven, Reach.PUBLIC)
def reward_given(scene: Scene, event: RewardGiven) -> Message:
    given, seated = event.given, scene.campaign.seated()
    key = "reward-ends" if given.venture else "reward-given"
    heading = scene.say(key, number=given.venture or 0, lords=scene.lords(given.players))
    return message(
        calling(heading, dict.fromkeys(seated[seat] for seat in given.players if seat in seated)),
        given.narration or None,
        *spoils_lines(scene, given.spoils),
        *pool_lines(scene, event.pool),
    )
