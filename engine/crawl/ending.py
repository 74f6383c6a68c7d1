"""Rules for the end of a crawl, whether or not the party gets out."""

from engine.crawl.command import Command, CrawlContext, Who
from engine.crawl.events import CrawlEnded, Fate
from engine.crawl.party.death import share
from engine.crawl.state import EXIT, Grave, Hero, Outcome, Record, Vote
from engine.refusal import Refusal


class Leave(Command):
    """Takes the party out of the dungeon."""

    who = Who.LEADER
    phases = ("exploring",)

    def as_vote(self) -> Vote:
        return Vote(kind="leave")

    def check(self, ctx: CrawlContext) -> None:
        if ctx.crawl.at != EXIT:
            raise Refusal("not-at-the-exit")

    def apply(self, ctx: CrawlContext) -> None:
        finish(ctx)


def finish(ctx: CrawlContext) -> None:
    tavern, crawl = ctx.tavern, ctx.crawl
    party, survivors = tavern.party, tavern.living
    outcome: Outcome = "escaped" if survivors else "wiped"
    if not survivors:
        _bury(ctx)
    elif crawl.spoils:
        share(ctx)
    ctx.tell(
        CrawlEnded(
            number=crawl.number,
            dungeon=crawl.dungeon,
            outcome=outcome,
            party=tuple(map(_fate, party)),
            depth=max(cell.depth for cell in crawl.cells if cell.visited),
            full_depth=max(cell.depth for cell in crawl.cells),
            turned=sum(cell.face_up for cell in crawl.cells[1:]),
            dared=sum(cell.face_up and not cell.lit for cell in crawl.cells[1:]),
            risked=crawl.risked,
            gold=sum(hero.bag.gold - hero.brought.gold for hero in party),
            cards=len(crawl.cells) - 1,
            slain=tuple(crawl.slain),
            guardian_slain=ctx.book.dungeons[crawl.dungeon].guardian in crawl.slain,
        )
    )
    for hero in party:
        del tavern.heroes[hero.id]
    for hero in survivors:
        hero.bag.things -= hero.lent
        tavern.heroes[hero.id] = Hero(
            player=hero.player, picks=hero.picks, bag=hero.bag, escapes=hero.escapes + 1
        )
    tavern.heroes = dict(list(tavern.heroes.items())[-ctx.numbers.most_heroes :])
    record = Record(
        number=crawl.number, dungeon=crawl.dungeon, outcome=outcome, went=len(party), returned=len(survivors)
    )
    tavern.records = [*tavern.records, record][-ctx.numbers.most_records :]
    ctx.next_turn()
    tavern.crawl = None


def _fate(hero: Hero) -> Fate:
    return Fate(
        hero=hero.player,
        survived=bool(hero.hp),
        things=hero.bag.things - hero.lent - hero.brought.things,
        gold=max(0, hero.bag.gold - hero.brought.gold),
    )


def _bury(ctx: CrawlContext) -> None:
    """A dungeon holds only so many graves. The oldest is swept into the next, so that nothing is lost."""
    tavern, crawl = ctx.tavern, ctx.crawl
    names = tuple(hero.player.name for hero in tavern.party)
    tavern.graves.append(
        Grave(id=crawl.number, dungeon=crawl.dungeon, names=names, bag=crawl.spoils, lent=crawl.lent)
    )
    here = [grave for grave in tavern.graves if grave.dungeon == crawl.dungeon]
    if len(here) > ctx.numbers.most_graves:
        here[0].bag.pour_into(here[1].bag)
        here[1].lent += here[0].lent
        tavern.graves.remove(here[0])
