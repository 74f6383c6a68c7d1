# The lines that battles are told in. `engine/battle/reports/wording.py` counts them, and says when each pool fits.
# A line must be true of every battle that its pool fits. Stories store its number, so a new one goes last.

## A killing of any kind, a capture, and killings by the type of damage.

line-slain = { $variant ->
    [0] { $by } finishes off { $victim }
    [1] { $by } sends { $victim } to the next world
    [2] { $by } writes off { $victim }
    [3] { $by } lays { $victim } out for good
    [4] { $by } relieves { $victim } of all cares
   *[5] { $by } strikes { $victim } off the rolls
}
line-caught = { $variant ->
    [0] { $by } catches and ties up { $victim }
    [1] { $by } takes { $victim } alive
    [2] { $by } puts { $victim } in a sack
   *[3] { $by } trusses up { $victim }
}
line-slashing = { $variant ->
    [0] { $by } carves up { $victim }
    [1] { $by } shreds { $victim }
    [2] { $by } cuts { $victim } down to size
   *[3] { $by } divides { $victim } by two
}
line-blunt = { $variant ->
    [0] { $by } hammers { $victim } into the floor
    [1] { $by } flattens { $victim }
    [2] { $by } tenderises { $victim }
   *[3] { $by } folds { $victim } like an accordion
}
line-piercing = { $variant ->
    [0] { $by } skewers { $victim }
    [1] { $by } runs { $victim } through
    [2] { $by } ventilates { $victim }
   *[3] { $by } makes a sieve of { $victim }
}
line-fire = { $variant ->
    [0] { $by } roasts { $victim }
   *[1] { $by } turns { $victim } to charcoal
}
line-acid = { $variant ->
    [0] { $by } dissolves { $victim }
   *[1] { $by } leaves a puddle of { $victim }
}
line-cold = { $variant ->
    [0] { $by } cools { $victim } down for good
   *[1] { $by } freezes { $victim } for later
}
line-holy_water = { $variant ->
    [0] { $by } washes { $victim } to death
   *[1] { $by } blesses { $victim } to nothing
}

## What leads up to the first blood, if it is in round 1, and to the stroke that ends the battle.

line-first = { $variant ->
    [0] First blood
    [1] By way of greeting
    [2] Introductions go badly
    [3] For starters
    [4] With no preamble
    [5] Talks are over
    [6] As an appetiser
   *[7] Item one
}
line-last = { $variant ->
    [0] The last word
    [1] As the curtain falls
    [2] And finally
    [3] For dessert
    [4] One for the road
    [5] In conclusion
    [6] The finishing touch
   *[7] By way of farewell
}

## The turning point. $winner and $loser are singular. In round 1, between equals and against the odds:

line-head-start = { $variant ->
    [0] The sides are matched, but { $winner } takes the very first round.
    [1] Even on paper, but { $winner } pulls ahead at once.
    [2] The balance of power does not survive round 1.
   *[3] The odds are even until { $loser } misses the start.
}
line-upset = { $variant ->
    [0] { $loser } looks the stronger. Round 1 corrects that.
    [1] { $loser } comes in as the favourite, and lasts under a round as one.
    [2] All the bets are lost in the very first round.
   *[3] { $winner } is the weaker, has not been told, and leads at once.
}

## In a later round: the sides were even just before it, or the winner had been well behind.

line-tipped = { $variant ->
    [0] It is an even fight until round { $round }.
    [1] The scales waver, and round { $round } drops a weight on them.
    [2] It smells like a draw, but { $winner } takes round { $round }.
    [3] In round { $round } { $loser } stops keeping up.
   *[4] Round { $round } settles an argument between equals.
}
line-comeback = { $variant ->
    [0] { $loser } is already sharing out the loot when round { $round } turns it all over.
    [1] { $winner } is drawing up a will, but thinks better of it in round { $round }.
    [2] { $loser } celebrates too soon: there is still round { $round }.
    [3] { $winner } trails, but wins it all back in round { $round }.
   *[4] { $loser } leads, and in round { $round } is paid back.
}

## In any round: the winner was ahead all along, and gained most in this one.

line-foregone = { $variant ->
    [0] { $winner } leads from the start, and round { $round } proves it.
    [1] There is no suspense, as even { $loser } sees in round { $round }.
    [2] { $winner } presses throughout, and hardest in round { $round }.
    [3] { $loser } hopes for a miracle, and gets round { $round }.
    [4] It is no fair fight, and round { $round } does not pretend so.
   *[5] { $winner } keeps to the programme, with round { $round } as the main act.
}

## After the best fighter, and in a Lord's line.

line-best-enemy = { $variant ->
    [0] Not one of ours, alas.
    [1] Worth poaching.
    [2] We have a description.
   *[3] No bonus from us.
}
line-best-dead = { $variant ->
    [0] The medal is posthumous, which comes cheaper.
    [1] The medal will be pinned to what is left.
    [2] That is one bonus saved.
   *[3] The citation will be read at the pit.
}
line-best-captured = { $variant ->
    [0] The medal will be posted to the cell.
   *[1] The enemy was impressed enough to keep them.
}
line-best-fled = { $variant ->
    [0] To be decorated if caught.
   *[1] First in running, too.
}
line-lord-idle = { $variant ->
    [0] moral support only
    [1] general oversight
    [2] a menacing look
    [3] valuable advice
   *[4] a personal appearance
}
line-lord-fled = { $variant ->
    [0] Leaves the field on urgent business.
    [1] Leaves without a goodbye.
    [2] Moves headquarters further off.
   *[3] Remembers a cauldron left on the fire.
}

## Closing lines. Any victory:

line-won = { $variant ->
    [0] Evil triumphs, with no day off as usual.
    [1] The bards will get it wrong, but we know.
    [2] Good has overreached again.
    [3] The moral: they should not have.
    [4] The chronicler asks for that again, slower.
    [5] The crows thank us for our custom.
    [6] Complaints are taken in writing.
   *[7] Our name is mud. At last.
}

## A victory in which no minion fell or ran; with several nameless dead; with most of the army lost; of Lords alone.

line-flawless = { $variant ->
    [0] No losses. The undertaker wants compensation.
    [1] Everyone lives. Everyone will want feeding.
    [2] A clean job, if you do not look at the floor.
    [3] The roll call adds up. We counted twice.
    [4] No vacancies have opened.
   *[5] We dug our own pit for nothing.
}
line-victory = { $variant ->
    [0] Floors can be mopped, and vacancies filled.
    [1] The survivors share out the boots without asking whose.
    [2] We shall honour the fallen once we recall their names.
    [3] Losses are within budget.
    [4] The queue for gruel is shorter now.
   *[5] The fallen get leave. Indefinite leave.
}
line-pyrrhic = { $variant ->
    [0] The day is ours. Hardly anyone is left to notice.
    [1] The barracks are pleasantly roomy now.
    [2] Triple helpings all round at the victory feast.
    [3] We cannot afford another victory like it.
   *[4] The cheer is thin, and echoes.
}
line-lone-won = { $variant ->
    [0] If you want a thing done wickedly, do it yourself.
    [1] Management coped with no staff.
    [2] No army to share the glory with.
   *[3] Why do we hire anyone at all?
}

## A victory at home, away, and with another wave to come.

line-home = { $variant ->
    [0] Visiting hours are over.
    [1] The Keep Out sign was there for a reason.
    [2] The Heart slept through it.
   *[3] The doormat needs washing again.
}
line-away = { $variant ->
    [0] Visiting is nice, more so with the hosts gone.
    [1] A lovely day out.
    [2] We shall not be asked back.
   *[3] On leaving, put out the lights and all else.
}
line-wave = { $variant ->
    [0] Nobody leave: there is a queue outside.
    [1] Next!
    [2] Too soon to mop: somebody is knocking.
   *[3] That was only the starter.
}

## A victory in one round; in many; over an enemy who mostly ran; with many caught; over twice our number.

line-swift = { $variant ->
    [0] Forming up took longer.
    [1] The tea is still warm.
    [2] Whoever blinked has missed it.
   *[3] Not enough for the bard's first verse.
}
line-long = { $variant ->
    [0] Overtime is unpaid.
    [1] By the end nobody recalled what it was about.
    [2] We wore them out, and the audience too.
   *[3] We missed lunch. That we shall not forgive.
}
line-rout = { $variant ->
    [0] They run better than they fight.
    [1] At home they will say that we were thousands.
    [2] Nobody knew that Good could move so fast.
   *[3] We shall remember them from behind.
}
line-prisoners = { $variant ->
    [0] The rope has paid for itself.
    [1] A good catch, though it swears.
    [2] The captives ask about meals. How sweet.
   *[3] We can tie the knots blindfold by now.
}
line-outnumbered = { $variant ->
    [0] There were more of them. Were.
    [1] The thicker the hay, the easier mown.
   *[2] Quantity never did turn into quality.
}

## Any defeat; one with dead minions; of Lords alone; in which most ran; in one round; that ruined the enemy too.

line-lost = { $variant ->
    [0] It is forbidden to remember this day.
    [1] The ballad is going to sting.
    [2] Culprits will be appointed by nightfall.
    [3] Evil never sleeps. Today it seems to have napped.
    [4] Let us call it reconnaissance.
   *[5] Revenge is on the to-do list.
}
line-defeat = { $variant ->
    [0] The chronicle will call it a planned reduction in staff.
    [1] Good triumphs, and does not even wipe its feet.
    [2] The plan was flawless. The staff let it down.
    [3] At least the payroll is lighter.
   *[4] For once the undertaker is pleased with us.
}
line-lone-lost = { $variant ->
    [0] This is what minions are for.
    [1] And no staff to blame.
    [2] Leading by example has been instructive.
   *[3] Grandeur is a poor stand-in for an army.
}
line-ran = { $variant ->
    [0] Still, nobody outruns us.
    [1] Not a rout: a change of scenery.
    [2] The retreat was ahead of schedule.
   *[3] The field is lost, and the legs are saved.
}
line-crushed = { $variant ->
    [0] At least it was quick.
    [1] The war cry was never finished.
   *[2] Can we go again? We were not ready.
}
line-costly = { $variant ->
    [0] The enemy did not enjoy winning, either.
    [1] The victors will need fewer carts home.
   *[2] We lost, but we sent them the bill.
}

## About a character, who may be a man or a woman. $name is nominative, and $whom accusative.

line-champion-fell = { $variant ->
    [0] { $name } passes into legend, feet first.
    [1] They need not keep supper for { $whom }.
    [2] { $name } has no further objections.
    [3] { $whom } will be remembered by the stain.
   *[4] { $name } earns a place in our collection.
}
line-champion-caught = { $variant ->
    [0] We have tied a ribbon round { $whom }. Tightly.
    [1] { $name } demands a lawyer. We ate ours last year.
   *[2] { $name } promises to complain. A gag is being fetched.
}
line-champion-won = { $variant ->
    [0] { $name } is already posing for the statue.
    [1] We shall remember { $whom }. In writing.
   *[2] { $name } will dine out on this for years.
}
line-mourned = { $variant ->
    [0] We shall miss { $whom }. The bowl is already taken.
    [1] { $name } is employee of the month, framed in black.
    [2] That is what comes of naming them. Farewell, { $name }.
   *[3] Nobody can replace { $whom }. The advert is up.
}
line-lord-down = { $variant ->
    [0] { $name } surveys the field lying down.
    [1] { $whom } is carried off. We are to call it a litter of state.
    [2] { $name } learns how the minions feel.
   *[3] { $name } will have to be told how it ended.
}

## A draw on time, and one that leaves nobody on the field. With no round fought: no enemy, no defenders, or the enemy killed ahead of it.

line-stalemate = { $variant ->
    [0] Everyone is tired, and agrees to go on hating from a distance.
    [1] Fatigue wins.
   *[2] The quarrel will be finished by post.
}
line-mutual = { $variant ->
    [0] The rats hold the field.
    [1] Nobody is left to claim the victory.
   *[2] It is very quiet now. About time.
}
line-unopposed = { $variant ->
    [0] There is nobody to fight. The army pretends to be disappointed.
    [1] A win by default: Good did not turn up.
   *[2] All that sharpening for nothing.
}
line-undefended = { $variant ->
    [0] Nobody comes to meet the enemy, who is a little hurt.
    [1] The enemy knocks, waits, and walks in.
    [2] Only the draught puts up any resistance.
   *[3] A mop stood guard. It was outflanked.
}
line-forestalled = { $variant ->
    [0] The enemy ran out before the battle began.
    [1] All done in advance. Only the sweeping is left.
   *[2] It never came to blows, and the enemy never came to us.
}
