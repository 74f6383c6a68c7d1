## What effects have done

news-worked = ✨ “{ $name }”: { $deeds }.
news-started = { $craft ->
        [forge] { $seat } brings “{ $name }” out of the forge.
        [doctrine] { $seat } proclaims the doctrine “{ $name }”.
        [ritual] { $seat } founds the ritual “{ $name }”.
        [enchant] { $seat } completes the experiment “{ $name }”.
        [invent] { $seat } unveils the invention “{ $name }”.
       *[other] { $seat } gains the trait “{ $name }”.
    }
news-price = Paid for good: { $price }.
news-converted = 🚩 “{ $name }” wins over { $creatures }.
news-converted-in-battle = 🚩 “{ $name }” wins over in battle: { $creatures }.
news-expired = ⌛ “{ $name }”, time is up: { $what }.
news-faded = 🚩 The doctrine “{ $name }” has no followers left, and is forgotten.
news-wound-up = ⌛ The project “{ $name }” has run its course, and is no longer in force.
news-rite-failed = 🕯 “{ $name }”: the rite fell through for want of victims.
project-secret = a secret project
news-awaits-master = { $seat }: proposal { $number }, { $name }, awaits the master.
news-awaits-author = { $seat }: proposal { $number }, { $name }, awaits its author.
news-awaits-work = { $seat }: { $name } is in the works, { $turns } more { $turns ->
        [one] turn
       *[other] turns
    }.
deed-rolls = 🎲 { $rolls }
deed-dead = lost: { $creatures }
deed-fled = gone: { $creatures }
deed-sacrificed = on the altar: { $creatures }
deed-refund = { $amounts } came back
deed-came = joined: { $creatures } for { $cost }
deed-came-free = joined for free: { $creatures }
deed-yield-until = { $changes } until turn { $turn } ends
deed-taught = experience for { $creatures }
deed-levelled = a new level for { $creatures }
deed-lord-taught = { $seat } gains experience (level { $level })
deed-dice = { $dice } extra dice for the day to { $count } { $count ->
        [one] fighter
       *[other] fighters
    }
deed-status = “{ $status }” on { $count } { $count ->
        [one] fighter
       *[other] fighters
    }
deed-made = { $count } made
deed-scheduled = “{ $cue }” comes as turn { $turn } ends
deed-revived = back in the ranks: { $creatures } for { $cost }
deed-revived-free = back in the ranks: { $creatures }
deed-altered = { $who }: { $what ->
        [hp] { $amount } HP
        [armor] { $amount } armour
       *[trait] the trait “{ $trait }”
    } for good
deed-stored-dice = kept for tomorrow: { $count } 🎲
deed-raid-delayed = the raid is put off until turn { $turn }
deed-raid-will-delay = the next raid will be late
deed-raid-firm = this raid can be put off no longer
deed-raid-lured = a raid comes in turn { $turn }: { $enemies }
deed-raid-no-lure = nobody takes the bait
deed-raid-scouted = the scouts report for turn { $turn }: { $enemies }
deed-raid-expected = the scouts expect a raid in turn { $turn }
deed-raid-quiet = the scouts see nobody
curb-most_lasting_hp = ⛔ one fighter's HP changes by { $limit } at most
curb-most_lasting_armor = ⛔ one fighter's armour changes by { $limit } at most
curb-most_lasting_traits = ⛔ a fighter is given { $limit } traits at most
curb-longest_delay = ⛔ the longest delay, in turns, is { $limit }
counter-stock = in store
curb-most_yield = ⛔ one effect gives no more than { $limit } of a motivation
curb-most_unpaid = ⛔ no more than { $limit } serve for free
curb-most_timers = ⛔ no more than { $limit } events can be put off
curb-largest_army = ⛔ the army is full at { $limit }
curb-pool_quorum = too few follow it, so the pool is unmoved
curb-chain = ⛔ the chain of effects ran too long and was cut
rite-quiet = 🕯 “{ $name }”: the rite is performed.
cue-desecration = desecration
marked = 🩸 The master marks: { $what }.
marked-object = 🩸 The master marks: { $what }, { $object }.
marked-in-vain = No effect in force answered it.

## Notes to the master

note-title = 📝 A note: it is yours to rule on
note-asked = { $seat } is using it now.
note-invoked = 📝 { $seat } uses “{ $name }”. It is a note, and does nothing by itself: I have asked the master what comes of it.
rite-noted = 📝 “{ $name }”: the rite is performed. It is a note, so I have asked the master what comes of it.
button-ruled = ✔️ Dealt with
notes-ruled = 📝 The master has dealt with { $names }.
notes-ruled-unnamed = 📝 Dealt with.
news-is-a-note = 📝 It is a note: the master will rule on it.
news-unruled = 📝 { $count ->
        [1] The master made no ruling on the note { $names }, and it did nothing by itself.
       *[other] The master made no ruling on the notes { $names }, and they did nothing by themselves.
    }
note-line = “{ $name }”: { $words }
battle-notes-title = 📝 Before the battle: yours to rule on
adjust-how = A modifier holds only in this turn's battles. It can be typed too: /adjust enemies -2 armour
button-adjust-by = { $side ->
        [army] Ours
       *[other] Enemy
    } { $amount } { $stat ->
        [hit] to hit
        [damage] damage
       *[other] armour
    }
button-adjust-against = 🔄 For the enemy
button-adjust-for = 🔄 For the Dungeon
button-adjust-off = ✖️ Lift the modifiers
adjust-army = the Dungeon's army
adjust-enemies = the enemies
adjust-everyone = both sides
adjusted = 🎩 The master's word for this turn's battles. { $whom }: { $amount } { $stat ->
        [hit] to hit
        [damage] damage
        [armor] armour
        [hp] HP
       *[other] extra dice
    }.
