## Gathering

crawl-card-title = 🕯 A crawl: { $dungeon }
crawl-danger = Danger: { $skulls }.
crawl-guardian = In the depths waits the { $monster }.
crawl-graves = It also holds { $count } { $count ->
        [one] place
       *[other] places
    } of death, with all that was left there.
crawl-card-party = The party, { $count } of { $most }:
crawl-pace-live = ⏱ Pace: live. A silent hero is given { $round } in a fight, and a silent leader { $leader }.
crawl-pace-slow = 🐢 Pace: slow. A silent hero is given { $round } in a fight, and a silent leader { $leader }.
crawl-card-next = To come along, press “Count me in”. When all are here, { $name } presses “Set out”. Going alone is allowed.
crawl-card-alone = Your kit is packed, though you may change it.
crawl-card-gone = Gone below: { $names }.
crawl-kit-and-own = { $kit }; own: { $own }
crawl-kit-menu = You may borrow { $count } { $count ->
        [one] thing
       *[other] things
    }, alike or not. A new pick pushes out the oldest, which is now the { $item }.
crawl-shop-title = 🪙 The shop. { $name } has { $gold }
crawl-shop-menu = What you buy comes on top of the kit, and is yours for life. However long that is.
crawl-bought = Bought: { $item } for { $price } 🪙.
crawl-dungeon-menu = Newcomers should start with the first. The others call for its loot.
crawl-dungeon-chosen = The party is bound for: { $dungeon }.
crawl-joined = { $name } joins the party.
crawl-withdrew = { $name } remembers an urgent errand.
crawl-disbanded = The party breaks up. All survive, which is rare.
crawl-lapsed = The party never left the tavern. The crawl is off.
crawl-set-out = The party sets out.
crawl-descended = 🚪 The door closes behind you. The cards ahead lie face down, and a step turns one. The loot is yours only if you make it back here.

## The way

crawl-nothing = nothing
crawl-the = the { $name }
crawl-or = or
crawl-way-north = north
crawl-way-south = south
crawl-way-west = west
crawl-way-east = east
crawl-unknown = darkness
crawl-clear = clear
crawl-unaware = { $monster } (unaware)
crawl-empty-lair = empty lair
crawl-prompt-explore = Where next? { $ways }.
crawl-prompt-explored = Nothing is left to find: time to go. { $ways }.
crawl-prompt-door = You are at the entrance. { $ways }. Leave the dungeon?
crawl-steering = { $name } leads. The rest vote.
crawl-vote = ✋ { $names }: { $wish }
crawl-wish-way = { $way }
crawl-wish-card = to card { $cell }
crawl-wish-exit = to the exit
crawl-wish-cross = force it
crawl-wish-engage = fight
crawl-wish-leave = leave the dungeon
crawl-deciding = { $name } decides{ $needed ->
        [0] { "" }
       *[other] , or { $needed } votes for one thing
    }. With no word by { $moment }, anyone may lead.
crawl-votes-carried = ✋ The majority has it: { $names }.
crawl-votes-heeded = ✋ { $name } takes advice from { $names }.
crawl-votes-overruled = 🧭 { $name } hears everyone out, and does otherwise.
crawl-lead-taken = 🧭 { $name } leads now.
crawl-halted = ✋ The party halts: there is danger on the way ahead. Give the order again to go through it.
crawl-prompt-obstacle = In the way: { $card }.
crawl-tool-at-hand = What helps: { $tools }.
crawl-tool-lacking = Not to hand: { $tools }.
crawl-force-or-turn = You can force it, or turn aside.
crawl-force-only = You can force it: there is no way round.
crawl-force-kills = ⚠️ Forcing a way would kill: { $names }.
crawl-trap-kills = ⚠️ The trap next to you could kill: { $names }.
crawl-crossed-cleared = ⛏ Out comes the { $tool }, and the { $card } is gone for good.
crawl-crossed-used = 🧰 Thanks to the { $tool }, the { $card } is behind you.
crawl-crossed-held = 🧰 Everyone is across. 🎲{ $roll }: the { $tool } holds.
crawl-crossed-broke = 🧰 Everyone is across, but 🎲{ $roll }: the { $tool } will not serve again.
crawl-forced = 🤕 The party forces its way past the { $card }: −{ $damage } ❤️ each.
crawl-saves = A save needs { $needed }+. { $rolls }
crawl-saves-repeating = 🔁 { $trap }: it fires on every pass. A save needs { $needed }+. { $rolls }
crawl-grave-found = Here lie: { $names }. They will not be needing their things.
crawl-gold-each = 🪙 { $count } each.
crawl-rested = Up to +{ $count } ❤️ each.
crawl-lit = 🔥 { $name } lights a torch and turns { $count } { $count ->
        [one] card
       *[other] cards
    }.
crawl-noticed = 🎲{ $roll }: the { $monster } comes to the light.
crawl-unnoticed = 🎲{ $roll }: the { $monster } notices nothing, and can be passed.
crawl-sneaked = 🤫 { $monster } is none the wiser. Everyone tiptoes.
crawl-gave = 🤝 { $name } → { $to }: { $item }.

## Fights

crawl-opposed = 🎲{ $own } against { $other }
crawl-struck = ⚔️ { $name }: { $dice }, { $result }
crawl-smashed = 🪓 { $name } smashes: { $dice }, { $result }
crawl-distracted = 🎭 { $name } pulls faces to distract the monster.
crawl-covered = 🛡 { $name }: “{ $ward }, get behind me!”
crawl-stepped-in = 🛡 { $name } steps in front of { $ward }.
crawl-punished = 👹 { $monster } punishes the wild swing: { $result }
crawl-parried = { $name } is ready, and parries
crawl-opening = 🎭 The monster is distracted: now is the time to strike.
crawl-guarding = 🛡 { $name } will face the next blow at { $ward }.
crawl-odds-attack = ⚔️ Attack: { $chance }, { $harm } · risk { $risk }
crawl-odds-smash = 🪓 Smash: { $chance }, { $harm } · risk { $risk }
crawl-odds-distract = 🎭 Distract: next blow { $chance } · risk { $risk }
crawl-odds-dodge = 🎭 Distract: only keeps you safer · risk { $risk }
crawl-odds-cover = 🛡 Cover the weakest · risk { $risk }, twice
crawl-odds-kills = kills it
crawl-odds-answer = The risk is of −{ $loss } ❤️ in answer.
crawl-damage = { $count } damage
crawl-miss = a miss
crawl-mauled = 👹 { $monster }: { $dice }, { $result }
crawl-dodged = { $name } dodges
crawl-blows-skipped = …blows are traded…
crawl-reeled = 🧊 { $name } loses a turn.
crawl-mended = { $monster } heals before your eyes: +{ $count } ❤️.
crawl-slain = ☠️ { $monster } is slain.
crawl-guardian-met = 👑 Here is the dungeon's guardian.
crawl-guardian-slain = 👑 { $monster } is slain. That was the hard part, unless you count the way back.
crawl-drank = 🧪 { $name } drinks the { $item }: { $result }.
crawl-cast = 📜 { $name } reads the { $item }: { $result }.
crawl-prompt-fight = Round { $round }. { $moves ->
        [strike] Strike.
        [strike-drink] Strike or drink.
        [strike-run] Strike or run.
       *[other] Strike, drink or run.
    }
crawl-next-foes = Next in line: { $monsters }.
crawl-peril = ⚠️ The next blow could kill: { $names }.
crawl-auto-stopped = 🤖 Too hurt to fight unasked: { $names }.
crawl-awaited = Waiting for: { $names }.
crawl-awaited-until = Waiting for: { $names }, until { $moment }.
crawl-auto-set = 🤖 { $name } { $floor ->
        [off] fights by hand again.
        [0] fights automatically, to the death.
       *[other] fights automatically while above { $floor } ❤️ and more than a blow from death.
    }
crawl-auto-menu = Down to how many ❤️ should you strike unasked? It also stops a blow short of death. The leader's ends with each fight.
crawl-dozed = 💤 No word from: { $names }. The referee plays for them until they make a move or say “/I am here”.{ $pace ->
        [live] { " " }To wait longer: /tempo
       *[slow] { "" }
    }
crawl-abandoned = 💤 The party has been silent too long, and trudges to the exit by itself.
crawl-monster-sweeps = answers everyone at once, as the round ends
crawl-monster-pierces = ignores defence
crawl-monster-drains = heals { $count } with each hit
crawl-monster-regenerates = heals { $count } a round
crawl-monster-stunned = turns to lose: { $count }
crawl-flight-urged = 🏃 { $name }: “Run!”
crawl-flight-refused = 🛑 { $name }: “Stand!” Nobody runs this round.
crawl-prompt-vote = Everyone runs or nobody does. Silence consents.
crawl-fled = 🏃 Flight: { $dice }. You get away!
crawl-caught = 🏃 Flight: { $dice }. No luck.
crawl-prompt-chase = { $monster } is at your heels, and catches up if you stop or turn into the dark. It gives up at the exit or an obstacle.
crawl-pursuer-trapped = 🪤 { $monster } runs into the { $trap }: 🎲{ $roll }, { $harm }.
crawl-pursuer-saved = 🪤 { $monster } gets past the { $trap }: 🎲{ $roll }.
crawl-caught-up = 👹 { $monster } catches up!
crawl-shaken-off-exit = 😮‍💨 { $monster } dislikes daylight, and gives up.
crawl-shaken-off-obstacle = 😮‍💨 { $monster } is left on the far side.
crawl-challenged = 🧤 { $name } throws down a glove. { $rival }, do you accept? It is a real fight, to the death.
crawl-declined = 🕊 { $name } would rather live. There is no duel.
crawl-duel-began = 🧤 A duel! { $rolls }. { $name } starts.
crawl-prompt-duel = A duel: { $name } and { $rival }. It is { $name }'s turn.
crawl-backed-out = 🕊 { $name } backs out of the duel: { $dice }.
crawl-duel-called-off = 🕊 Both duellists have dozed off. Honour is deemed satisfied.
crawl-duel-menu = Whom do you call out? There is no duel unless they accept.
crawl-lead-menu = Who should lead?

## Death and the end

crawl-died = 💀 { $name } dies.
crawl-prompt-sharing = Grief is grief, but there are things to share: { $things }. Claim what you want; the die settles disputes.
crawl-claimed = ☝️ { $name } claims: { $things }.
crawl-disputed = ⚖️ { $item }: { $rolls }.
crawl-inherited = The estate is settled.
crawl-over = The crawl is over.
crawl-end-triumph = 👑 { $dungeon }: victory!
crawl-end-escaped = 🌤 { $dungeon }: back in daylight
crawl-end-wiped = 🪦 { $dungeon }: nobody came back
crawl-end-tally = Cards turned: { $turned } of { $cards }. Monsters slain: { $slain }.
crawl-after-escaped = The survivors keep their loot for the next crawl. The borrowed kit has gone back.
crawl-after-empty = No loot, but somebody lives to tell of it. The borrowed kit has gone back.
crawl-after-losses = What the dead owned stays with their heirs.
crawl-after-wiped = Everything stays below as a “place of death” card, for the next party to find.

## A hero's things

crawl-no-hero = You have no hero here yet. Your first crawl brings one.
crawl-sheet-tally = 🪙 { $gold } · crawls survived: { $count }
crawl-sheet-dead = The living have your things. The next crawl brings a new hero.
crawl-spare = spare
crawl-record = Crawl { $number }, { $dungeon }: { $returned } of { $went } came back.
crawl-no-such-thing = Nothing at hand is called “{ $text }”.
crawl-which-item = Which one?
crawl-hand-what = What do you hand over?
crawl-hand-whom = Who gets the { $item }?
crawl-all-alone = Nobody else here is alive. Nobody friendly, at any rate.
crawl-effect-none = merely handsome
crawl-effect-gear-attack = +{ $count } ⚔️
crawl-effect-gear-defence = +{ $count } 🛡
crawl-effect-gear-hp = +{ $count } to full ❤️
crawl-effect-luck = +{ $count } on the die to { $roll }
crawl-effect-rerolls = rerolls a 1 to { $rolls }
crawl-roll-strike = strike
crawl-roll-dodge = dodge
crawl-roll-save = save
crawl-roll-flee = flee
crawl-effect-potion-heals = heals { $count } ❤️
crawl-effect-potion-attack = +{ $count } ⚔️ for one fight
crawl-effect-potion-defence = +{ $count } 🛡 for one fight
crawl-effect-scroll-damage = { $count } damage with no roll
crawl-effect-scroll-stuns = the foe loses { $count } { $count ->
        [one] turn
       *[other] turns
    }
crawl-effect-scroll-lulls = puts a monster to sleep
crawl-effect-scroll-heals = heals everyone { $count } ❤️
crawl-effect-torch-reach = turns the cards within { $count } { $count ->
        [one] step
       *[other] steps
    }, but may draw monsters
crawl-effect-tool-clears = clears rubble and walls for good
crawl-effect-tool-breaks = for pits and walls, breaks on { $faces }
crawl-effect-tool-spent = for one obstacle that asks for it
crawl-effect-tool-kept = for obstacles that ask for it

## The rules in brief

crawl-rules-title = 🕯 How to crawl
crawl-rules-goal = Up to { $most } heroes walk over face-down cards. Gather loot and get back to the entrance; the dungeon's guardian has the best.
crawl-rules-walk = 👣 A step turns a card: a monster, a trap, a treasure, an obstacle or an empty corridor. One leads and the rest vote: a majority moves the party too.
crawl-rules-fight = ⚔️ In a fight each hero acts once a round, and the monster answers each. A blow lands unless the striker's die is lower. Damage is ⚔️ less 🛡, and at least 1.
crawl-rules-tricks = 🪓 In place of an attack you may smash, distract the monster or cover a companion. The odds are under the map; for more, /rules tricks
crawl-rules-flight = 🏃 Everyone runs or nobody does. The monster follows as far as the exit or an obstacle.
crawl-rules-death = 💀 The living share the things of the dead. Survivors take their loot into the next crawl.
crawl-rules-waiting = 💤 A silent hero is waited for { $round } in a fight, and a silent leader { $leader }. A party silent for { $abandoned } heads out by itself.

## A card, when asked about

crawl-lore-entrance = A crawl starts here, and it is the only way out with the loot.
crawl-lore-grave = All that a lost party carried. It goes to whoever finds it.
crawl-lore-corridor = An empty card of a crawl: nothing happens here.
crawl-lore-monster = A crawl's monster. Against { $count ->
        [1] a lone hero
       *[other] { $count } heroes
    }:
crawl-lore-trap = A crawl's trap. Everyone rolls: { $needed }+ saves, and otherwise { $harm }. Defence is no help.
crawl-lore-weakens = The weakness lasts until the next fight ends.
crawl-lore-repeats = 🔁 It fires on every entry.
crawl-lore-once = It fires once.
crawl-lore-obstacle = A crawl's obstacle. Forcing it costs everyone { $damage } ❤️, on the way back too.
crawl-lore-treasure = A crawl's treasure: step on it, and it is yours.
crawl-lore-loot = 🎁 Loot: { $loot }.
crawl-lore-gold = { $count } 🪙 a hero
crawl-lore-by-luck = as luck has it, { $things }
crawl-called = 🔔 { $names }, the party in the crawl awaits your word until { $moment }.
