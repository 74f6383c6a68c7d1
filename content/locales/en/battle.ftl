## Naming

battle-side = { $side ->
    [dungeon] Dungeon
   *[enemy] Enemy
}
battle-of-side = { $side ->
    [dungeon] our
   *[enemy] their
} { $name }
battle-and-others = { $listed } and { $count } more
battle-undeclined = { $name }
battle-of-level = { $who } lvl { $level }

## The report

battle-title = { $winner ->
    [dungeon] 🏆 Victory
    [enemy] ☠️ Defeat
   *[draw] 🤝 A draw
} { $rounds ->
    [0] without a fight
    [one] in { $rounds } round
   *[other] in { $rounds } rounds
}
battle-blood-at = { $round ->
    [0] Blood flows before the battle does
   *[other] No blood until round { $round }
}
battle-in-round = { $round ->
    [0] before the battle
   *[other] in round { $round }
}
battle-named-fall = { battle-in-round }, { $stroke }.

battle-stroke-wounded = { $by } wounds { $victim } for { $damage } HP
battle-stroke-dead = { $by } brings down { $victim }
battle-stroke-own = { $by } { $result ->
    [wounded] takes a self-inflicted wound
   *[dead] goes down unaided
}
battle-stroke-captured = { $by } captures { $victim }
battle-stroke-friendly = { $stroke }, of the same side

battle-party = { $side ->
    [dungeon] the Dungeon
   *[enemy] the enemy
}
battle-turn-losses = That round { $loser ->
    [enemy] they lose
   *[dungeon] we lose
} { $theirs } { $theirs ->
    [one] fighter
   *[other] fighters
}, and { $loser ->
    [enemy] we lose
   *[dungeon] they lose
} { $own ->
    [0] none
   *[other] { $own }
}.

battle-deed-kills = { $count } felled
battle-deed-damage = { $count } damage
battle-deed-healed = { $count } HP healed
battle-best = 🏅 A mention for { $name }: { $deeds }.
battle-lord = 😈 { $name }: { $deeds }.
battle-lord-unhurt = Not a scratch.
battle-lord-hurt = ❤ { $hp }/{ $most }.
battle-lord-risen = Falls, but gets up: ❤ { $hp }/{ $most }.
battle-lord-fell = { $fate ->
    [captured] Is taken
   *[dead] Goes down
} { battle-in-round }{ $blamed ->
    [0] { "." }
   *[1] ; the culprit: { $by }.
}

battle-credit = ✨ “{ $effect }”, { $side ->
    [dungeon] ours
   *[enemy] theirs
}: { $feats }.
battle-feat-kills = kills { $count }
battle-feat-raised = raises the fallen { $count ->
    [one] once
   *[other] { $count } times
}
battle-feat-damage = adds { $count } damage
battle-feat-prevented = stops { $count } damage
battle-feat-healed = restores { $count } HP
battle-feat-hits = lands { $count } more { $count ->
    [one] hit
   *[other] hits
}
battle-feat-misses = turns { $count } { $count ->
    [one] blow
   *[other] blows
} aside
battle-feat-stalled = wastes { $count } { $count ->
    [one] action
   *[other] actions
}
battle-feat-dice = lends { $count } { $count ->
    [one] die
   *[other] dice
}
battle-feat-status = applies “{ $status }” { $count ->
    [one] once
   *[other] { $count } times
}

battle-disorder = 🤷 The order goes over their heads: { $who }.{ $confused ->
    [0] { "" }
    [one] { " " }One is so lost as to pick targets at random.
   *[other] { " " }{ $confused } are so lost as to pick targets at random.
}
battle-chain-stopped = ⛓ Effects kept setting each other off, and the chain was cut: { $effects }. The master should take a look.

battle-toll = { $side ->
    [dungeon] ⚰️ Our losses
   *[enemy] 🪦 Their losses
}: { $toll }.
battle-toll-none = none
battle-toll-dead = { $who }
battle-toll-freed = caught, and freed again: { $who }
battle-toll-captured = captured: { $who }
battle-toll-fled = fled: { $who }
battle-toll-turned = ours now: { $who }
battle-toll-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
} left in the grave
battle-toll-rose = back from the dead along the way: { $who }

## A pause

battle-pause-round = ⏸ A breather after round { $last }
battle-pause-opening = ⏸ The battle is about to begin
battle-pause-rounds = ⏸ A breather after rounds { $first }–{ $last }
battle-alarm-lord_wounded = ❗ { $name } is bleeding, with under half HP left.
battle-alarm-lord_in_peril = ❗ { $name } is hard pressed, and may not last the next round.
battle-alarm-front_broken = ❗ Our front rank is broken.
battle-alarm-half_lost = ❗ Half the army is gone.
battle-still-standing = Still standing:
battle-lord-now = 😈 { $name }: ❤ { $hp }/{ $most }, 🎲 { $dice }, rank { $rank }
battle-lord-gone = 😈 { $name }: { $fate ->
    [captured] captured
    [fled] far away by now
   *[dead] out cold
}

## A formation

battle-rank = { $rank ->
    [4] Rank 4, the rear
   *[other] Rank { $rank } (size { $size })
}: { $who }
battle-carrying = { $mount } ({ $count ->
    [1] carrying
   *[other] each carrying
} { $riders })
battle-no-ranks = The ranks are empty.

## Every roll

roll-legend = d20=5↻14 is a reroll: a 5, then a 14. ❤ is the HP left. [🎲] is a die spent.
roll-dice = d{ $sides }={ $shown }
roll-modifier = { $operation ->
    [set] exactly { $value }:
    [floor] at least { $value }:
    [cap] at most { $value }:
    [multiply] ×{ $value }
    [down] ÷{ $value }
    [up] ÷{ $value } rounded up
    [nearest] ÷{ $value } to the nearest
   *[add] { $value }
} { $effect }
roll-bonus-capped = +{ $cap } at most in all
roll-abridged = ✂️ From here on not everything is written down: the scribe ran out of parchment. Only falls, flights and the Lords' rolls remain, as far as the margins went. The result and the story lose nothing.
roll-round = Round { $round }
roll-ended = { $winner ->
    [dungeon] The dungeon wins
    [enemy] The enemy wins
   *[draw] A draw
}{ $out_of_time ->
    [1] : time is up
   *[0] { "" }
}
roll-hit_roll = { $occasion ->
    [extra] again,{ " " }
    [free] parting blow,{ " " }
    [compelled] compelled,{ " " }
   *[action] { "" }
}{ $roll } { $hit ->
    [1] ≥ { $armor } ✓
   *[0] < { $armor } ✗
}
roll-damage_roll = damage { $roll }
roll-harmed = { $amount ->
    [0] unharmed
   *[other] −{ $amount }
}, ❤ { $hp }
roll-healed = +{ $amount }, ❤ { $hp }
roll-fell = { $captured ->
    [1] is captured ⛓
   *[0] falls ☠
}
roll-rose = { $revived ->
    [1] comes back to life, ❤ { $hp }
   *[0] rises, ❤ { $hp } (corpse: { $corpse })
}
roll-moved = { $how ->
    [swap] changes places: from rank { $from_rank } to rank { $to_rank }
    [drag] is dragged from rank { $from_rank } to rank { $to_rank }
    [reserve] goes from rank { $from_rank } into reserve
    [return] comes out of reserve into rank { $to_rank }
   *[step] moves from rank { $from_rank } to rank { $to_rank }
}
roll-closed_up = The ranks close up: rank { $from_rank } becomes rank { $to_rank }
roll-fled = { $turned ->
    [1] deserts its side for ours
   *[0] flees the field from rank { $rank }
}
roll-waited = does nothing
roll-die_spent = 🎲 for { $on ->
    [curse] a curse
    [attack] an attack
    [reroll] a reroll
    [resistance] resisting
   *[ability] an ability
}, { $left } left
roll-die-lent = 🎲 for { $on ->
    [attack] an attack
    [reroll] a reroll
    [resistance] resisting
   *[ability] an ability
}: { $effect }
roll-rolled = rolls { $roll }
roll-resisted = resists
roll-status_gained = gains “{ $status }”{ $stacks ->
    [1] { "" }
   *[other] { " " }×{ $stacks }
}
roll-status_lost = loses “{ $status }”
roll-snare_struck = tears at the snare on { $captive }, { $roll }, { $damage } damage, { $hp } to go
roll-discipline = { $reason ->
    [changed] a new order
   *[too_complex] a complex order
}, { $roll } +{ $bonus }: { $result ->
    [obeys] obeys
    [confused] is confused and picks targets at random
   *[carries_on] carries on as before
}
roll-chain_stopped = a chain of effects is cut for being too { $budget ->
    [depth] deep
   *[steps] long
}

## The odds

odds-title = 🔮 Chance to win: { $chance }
odds-verdict = { $verdict ->
    [sure] You may order the feast now.
    [good] More likely them than us.
    [even] A coin would have done as well as the oracle.
    [poor] More likely us than them. A good time to hire.
   *[doomed] The oracle asks to be paid in advance.
}
odds-defeat = Defeat: { $chance }
odds-draw = Draw: { $chance }
odds-losses = { $side ->
    [dungeon] Our
   *[enemy] Their
} losses on average: { $lost } of { $of }
odds-species = • { $name }: { $lost } of { $of }
odds-lord = 😈 { $name } goes down with a chance of { $chance }
odds-runs = From { $runs } trial { $runs ->
    [one] battle
   *[other] battles
}; rounds on average: { $rounds }.
odds-confidence = The margin is at 95% confidence.
odds-decimal = { $whole }.{ $tenths }
odds-progress = Trial battles

## Pictures

picture-formations = The field
picture-outcome = { $winner ->
    [dungeon] Victory
    [enemy] Defeat
   *[draw] A draw
} { $rounds ->
    [0] without a fight
    [one] in { $rounds } round
   *[other] in { $rounds } rounds
}
picture-strength = { $count } { $count ->
    [one] fighter
   *[other] fighters
}
picture-left = { $left } of { $count } standing
picture-others = others
picture-dead = fallen
picture-captured = captured
picture-fled = fled

## What projects do in a battle

battle-feat-summoned = brings in { $count } { $count ->
        [one] fighter
       *[other] fighters
    }
battle-feat-cursed = takes away { $count } { $count ->
        [one] die
       *[other] dice
    }
battle-feat-moved = moves fighters { $count } { $count ->
        [one] time
       *[other] times
    }
battle-feat-unseated = unseats { $count } { $count ->
        [one] rider
       *[other] riders
    }
battle-feat-urged = prompts { $count } { $count ->
        [one] more attack
       *[other] more attacks
    }
battle-feat-first = steals a march { $count } { $count ->
        [one] time
       *[other] times
    }
battle-feat-slowed = holds a fighter up { $count } { $count ->
        [one] time
       *[other] times
    }
battle-feat-shared = shifts { $count } damage
roll-hindered = { $why ->
    [rooted] stays put: it cannot move
    [steadfast] stays put: it may not retreat
    [at_the_edge] stays put: there is no rank that way
    [outgrows] stays put: a rank would outgrow the one ahead of it
    [no_room] stays put: that rank is full
    [same_rank] stays put: that is the same rank
    [other_side] stays put: nobody changes places with an enemy
    [on_foot] is on foot already
    [nobody_in_reach] does not attack: nobody is in reach
    [past_reviving] stays down: there is nothing left to revive
   *[unswayed] is not to be won over
}
roll-dismounted = is unseated
roll-narrowed = “{ $effect }”: a rank holds a total size of at most { $width }
roll-outpaced = “{ $effect }”: { $count ->
    [one] { $count } fighter acts
   *[other] { $count } fighters act
} { $earlier ->
    [1] before
   *[0] after
} the rest
roll-crewed = joins the crew, and will lose the next round
roll-urged = rushes to attack
roll-shared = shifts { $amount } damage to { $target }
roll-dice_passed = hands { $amount } 🎲 to { $target }
roll-dice_stored = keeps { $amount } 🎲 for tomorrow
roll-temper_changed = now { $policy ->
    [never] spends no dice
    [burn] burns its dice at once
    [steady] spends a die a round
   *[thrifty] is thrifty with its dice
}
roll-altered = after the battle will gain { $what ->
    [hp] { $amount } HP
    [armor] { $amount } armour
   *[trait] the trait “{ $trait }”
} for good
roll-raid_moved = { $turns ->
    [0] lures a new raid
   *[other] holds up the next raid
}
roll-scouted = sends out scouts
roll-forfeited = loses all that the project has gathered
roll-wound_up = winds the project up
roll-parried = brings the blow to nothing
roll-dice_given = { $amount } 🎲, now { $left }
roll-summoned = appears in rank { $rank }, ❤ { $hp }
roll-gained = { $amount } { $currencies } { $turns ->
        [0] for good
        [one] for { $turns } turn
       *[other] for { $turns } turns
    }
roll-paid = pays { $amount } { $currency } for good
roll-recruited = { $was ->
    [0] recruits will come after the battle: { $species } ×{ $number }
   *[other] will stay in the army after the battle, if it lives
}
roll-sacrificed = goes to the altar
roll-taught = gains { $xp } XP
roll-scheduled = sets a term of { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
roll-noted = leaves the master a note
odds-risky = ⚠️ This detachment will most likely die. Take more fighters, or another approach.
