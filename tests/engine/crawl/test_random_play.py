"""Six people press anything at all, at any time."""

from collections import Counter
from datetime import timedelta
from random import Random
from typing import get_args

from content.crawlbook import bundled_crawlbook
from engine.crawl import clock, events
from engine.crawl.combat.duels import Challenge, Decline
from engine.crawl.combat.fighting import Engage, SetAuto, Strike
from engine.crawl.combat.fleeing import Flee, Stand
from engine.crawl.combat.tricks import Cover, Distract, Smash
from engine.crawl.command import CrawlContext
from engine.crawl.ending import Leave
from engine.crawl.execute import allows, execute
from engine.crawl.exploring.walking import Cross, Go
from engine.crawl.party.death import Claim
from engine.crawl.party.gathering import Buy, ChooseDungeon, Descend, Join, Lead, PickKit, Withdraw
from engine.crawl.party.heroes import stats
from engine.crawl.party.using import Give, Use
from engine.crawl.state import Phase, Tavern
from engine.dice import Dice
from engine.refusal import Refusal
from tests.engine.crawl.driver import EGOR, PLAYERS
from tests.engine.crawl.simulated_party import NOW

BOOK = bundled_crawlbook()


def any_command(random, tavern, player):
    hero, crawl = tavern.heroes.get(player.id), tavern.crawl
    item = random.choice(
        [*(hero.bag.things if hero else ()), *(crawl.spoils.things if crawl else ()), "rope"]
    )
    kit, other = random.choice(list(BOOK.kit)), random.choice([EGOR.id, *(crawl.party if crawl else ())])
    near = random.choice(list(crawl.ways(crawl.at).values())) if crawl and crawl.cells else 1
    common = [
        Join(),
        Go(to=near),
        Go(to=random.randrange(-1, 30)),
        Strike(),
        Cross(),
        Cross(tool=item),
        Flee(),
    ]
    rare = [
        *(
            Withdraw(),
            Descend(),
            Leave(),
            Engage(),
            Stand(),
            Decline(),
            Claim(done=True),
            Claim(items=(item,)),
        ),
        *(PickKit(items=(kit,)), Buy(item=kit), ChooseDungeon(dungeon=random.choice(list(BOOK.dungeons)))),
        *(Use(item=item), Use(item=item, on=other), Give(item=item, to=other), Lead(to=other)),
        *(Smash(), Distract(), Cover(), Cover(ward=other)),
        *(Challenge(rival=other), SetAuto(floor=random.choice([None, 0, 4, 20]))),
    ]
    answers = [Challenge(rival=id) for id in (crawl.challenges if crawl else ())]
    return random.choice((common + answers * 2) * 2 + rare)


def everything(tavern):
    bags = [each.bag for each in (*tavern.heroes.values(), *tavern.graves)]
    bags += [tavern.crawl.spoils] if tavern.crawl else []
    return sum((bag.things + Counter(gold=bag.gold) for bag in bags), Counter())


class Ledger:
    """What should exist, going by the events and by the kit that goes back."""

    def __init__(self):
        self.stock = Counter()

    def note(self, told, borrowed):
        """`borrowed` is the kit that has left the game or been used up since the last command."""
        spent = Counter()
        for before, event in zip([None, *told], told, strict=False):
            match event:
                case events.Found() if not isinstance(before, events.GraveFound):
                    for share in event.shares:
                        self.stock.update(share.things, gold=share.gold)
                case events.Bought():
                    self.stock.update({event.item: 1, "gold": -event.price})
                case events.Drank() | events.Cast() | events.Lit():
                    spent[event.item] += 1
                case events.Crossed(lost=True):
                    spent[event.tool] += 1
        if not any(isinstance(event, events.CrawlEnded) for event in told):
            assert borrowed <= spent, "kit has become somebody's own"
        self.stock.subtract(spent | borrowed)

    def lend(self, party):
        for hero in party:
            self.stock.update(hero.picks)


def kit(tavern):
    holders = [*tavern.heroes.values(), *tavern.graves, *filter(None, [tavern.crawl])]
    return sum((each.lent for each in holders), Counter())


def has_a_move(ctx):
    """Whoever is awaited can do something that moves the game on."""
    crawl = ctx.crawl
    steps = [Go(to=cell) for cell in crawl.ways(crawl.at).values()] if crawl.cells else []
    moves = [*steps, Descend(), Strike(), Stand(), Cross(), Claim(done=True)]
    seats = [CrawlContext(ctx.tavern, BOOK, ctx.dice, ctx.now, hero.player) for hero in clock.awaited(ctx)]
    return seats and all(any(allows(seat, move) for move in moves) for seat in seats)


def test_random_presses_always_leave_a_move_and_never_lose_or_duplicate_an_item():
    assert set().union(*map(phases_played, range(8))) == set(get_args(Phase))


def phases_played(seed):
    random, tavern, now, ledger, phases = Random(seed), Tavern(), NOW, Ledger(), set()
    saved = tavern.model_dump_json()
    for _ in range(3000):
        player = random.choice([*PLAYERS, *(hero.player for hero in tavern.living * 3)])
        command = any_command(random, tavern, player)
        now += timedelta(seconds=random.randrange(120))
        if tavern.wake_at and (tavern.wake_at <= now or random.random() < 0.004):
            player, command, now = None, clock.Tick(), max(now, tavern.wake_at)
        ctx, lent = CrawlContext(tavern, BOOK, Dice(seed), now, player), kit(tavern)
        try:
            execute(ctx, command)
        except Refusal:
            assert tavern.model_dump_json() == saved
            continue
        if isinstance(command, Descend):
            ledger.lend(tavern.party)
        ledger.note(ctx.events, lent - kit(tavern))
        assert everything(tavern) == +ledger.stock
        saved = tavern.model_dump_json()
        assert Tavern.model_validate_json(saved) == tavern
        if crawl := tavern.crawl:
            phases.add(crawl.phase)
            assert has_a_move(ctx)
            assert all(0 <= hero.hp <= stats(BOOK, hero).max_hp for hero in tavern.party)
            assert not any(_names_a_hidden_card(event, crawl) for event in ctx.events)
    assert len(tavern.records) > 3
    return phases


def _names_a_hidden_card(event, crawl):
    hidden = {cell.card for cell in crawl.cells} - {cell.card for cell in crawl.cells if cell.face_up}
    return any(f'"{card}"' in event.model_dump_json() for card in hidden)
