import pytest

from engine.campaign.army.hiring import Hire
from engine.campaign.lords.sheet import Fight, Pick
from engine.campaign.master.packs import AddPack, Renew
from engine.campaign.season_content import RaidPlan
from engine.campaign.state import Band, Force, Stand
from engine.campaign.tasks.missions import TakeMission
from engine.campaign.war.raids import Raid
from engine.campaign.war.threat import coming_plan
from engine.refusal import Refusal
from engine.rulebook import Pack
from tests.engine.campaign.driver import CampaignDriver
from tests.engine.campaign.small_season import mission, raid, season, way


def add(game, **sections):
    return game.master(AddPack(file="pack", pack=Pack(**sections)))[0]


def like(game, species, **changes):
    return game.rules.creatures[species].model_copy(update=changes)


@pytest.mark.parametrize(
    ("change", "free", "freed"),
    [
        ({"cost": 2}, (15, 15, 15, 5), {"gold": 5}),
        ({"cost": 4}, (15, 5, 15, 0), {"power": -10}),
        ({"cost": 7}, (0, 1, 3, -5), {"fear": -15, "power": -14, "knowledge": -12, "gold": -5}),
        ({"prefers": ("fear", "power", "knowledge", "gold")}, (0, 15, 15, 15), {"fear": -15, "gold": 15}),
        ({"hp": 9}, (15, 15, 15, 0), {}),
    ],
)
def test_those_already_hired_stay_and_are_paid_their_new_price(change, free, freed):
    game = CampaignDriver()
    game.lord(Hire(creatures={"goblin": 5}))
    assert add(game, creatures={"goblin": like(game, "goblin", **change)}).freed == freed
    assert (len(game.campaign.army), game.free) == (5, free)


def test_a_discount_outlives_a_change_of_price():
    game = CampaignDriver()
    game.lord(Hire(creatures={"forest_troll": 1, "skeleton": 1}))
    add(game, creatures={"skeleton": like(game, "skeleton", cost=10)})
    assert game.campaign.army[1].receipt == {"fear": 9}


def test_a_battle_is_still_fought_after_a_mount_and_a_hated_group_have_ceased_to_be():
    game = CampaignDriver()
    add(game, creatures={"pony": like(game, "werewolf", tags=("cute",))})
    game.lord(Hire(creatures={"pony": 1}))
    game.lord(Pick(seat="fighter", picks=("enmity:cute",)))
    game.lord(Fight(seat="fighter", stand=Stand(weapon="sword", rides="pony")))
    add(game, creatures={"pony": like(game, "pony", tags=(), traits=())})
    game.lord(Fight(seat="mage", stand=Stand(weapon="sword")), "mage")
    game.master(Raid(waves=(Force(bands=(Band(species="militia", count=1),)),)))
    game.close()
    assert (game.campaign.turn, game.campaign.lords["fighter"].stand.rides) == (2, None)


def test_a_new_species_with_a_lair_is_locked_until_it_loses_the_lair_and_an_open_one_stays_open():
    game = season()
    lairs = {"den": mission(way({"unlocks": ["pup"]})), "crypt": mission(way({"unlocks": ["skeleton"]}))}
    changed = add(game, creatures={"pup": like(game, "goblin"), "cub": like(game, "goblin")}, missions=lairs)
    assert (game.campaign.locked, changed.locked, changed.empty_lairs) == (["pup"], ("pup",), ("crypt",))
    add(game, missions={"den": mission()})
    assert game.campaign.locked == []


def test_nothing_is_locked_in_a_sandbox():
    game = CampaignDriver()
    add(game, creatures={"pup": like(game, "goblin")}, missions={"den": mission(way({"unlocks": ["pup"]}))})
    assert game.campaign.locked == []


def test_the_masters_missions_take_the_first_free_place():
    game = season({str(number): mission(from_turn=2) for number in range(20)})
    add(game, missions={"own": mission()})
    game.close()
    assert game.campaign.board[0].mission == "own"


def test_a_rewritten_mission_keeps_its_party_and_cannot_lose_the_approach_that_they_chose():
    game = season({"dare": mission(way(), way())})
    game.lord(TakeMission(seat="fighter", number=1, approach=1))
    with pytest.raises(Refusal, match="mission-under-way"):
        add(game, missions={"dare": mission(way())})
    add(game, missions={"dare": mission(way(), way(enemies={"militia": 2}))})
    assert game.campaign.party("mission", 1) == ["fighter"]
    assert game.campaign.board[0].enemies == (None, Force(bands=(Band(species="militia", count=2),)))


def test_newer_content_goes_under_the_packs_removes_nothing_and_leaves_an_announced_raid_alone():
    game = season({"old": mission()}, raid_every=1, raids=[raid(from_threat=9), raid()])
    creatures = game.rules.creatures | {key: like(game, key, hp=50) for key in ("goblin", "imp")}
    story = game.rules.season.model_copy(update={"raids": (RaidPlan(**raid()),)})
    newer = game.rules.model_copy(update={"creatures": creatures, "missions": {}, "season": story})
    add(game, creatures={"goblin": like(game, "goblin", hp=7)})
    announced = game.campaign.raid
    game.master(Renew(bundled=newer))
    assert [game.rules.creatures[key].hp for key in ("goblin", "imp")] == [7, 50]
    assert (list(game.rules.missions), game.rules.season) == (["old"], story)
    assert (game.campaign.raid, coming_plan(game.campaign, game.rules)) == (announced, None)
