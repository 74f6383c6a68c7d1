## Looking a rule up

button-rules = 📖 Rules
rules-title = 📖 The rules
rules-how = Pick a section, or just ask: /rules ranks, /rules web, /rules goblin.
rules-near = The rules have no “{ $text }”. Is it one of these?
rules-not-found = The rules have no “{ $text }”. Try the sections.
rules-crawl-item = 🎒 In a crawl: { $line }.
rules-weapon = Damage 1d{ $die }, { $type ->
        [slashing] slashing
        [blunt] blunt
        [piercing] piercing
        [fire] fire
        [acid] acid
        [cold] cold
        [lightning] lightning
        [poison] poison
        [holy_water] holy water
       *[other] special
    }.

## The campaign

topic-campaign = The campaign
rule-campaign = Four Lords rule one Dungeon: they hire a common army, pursue projects and beat off heroes.
topic-turn = A turn
rule-turn =
    Each turn a Lord has one order (a project, drilling minions or training) and one task (a mission or a battle). A new order replaces the old, and /cancel withdraws it.
    Hiring, dismissing, formation, tactics and rites are free, and act at once.
    The turn closes at its deadline, on the master's word, or when all are ready. Orders come first, then tasks and battles, then the night's effects and deficits. By morning everyone is healed.
topic-motivation = Motivation
rule-motivation =
    Each of a Lord's levels gives the Dungeon { $motivation_per_level } motivation: 💀 fear from the Fighter, 👑 power from the Cleric, 🗞 knowledge from the Mage, 🪙 gold from the Thief.
    It is room, not income: nothing piles up. A creature holds its share while it serves, and frees it when it dies or leaves.
topic-hiring = Hiring and prices
rule-hiring =
    A creature has a need and four preferences. Its favourite motivation is used first, then the others, ever dearer: { $rates } for a point of need. If all four fall short, nothing is spent.
    Exactly what it held comes back. Another Lord's hires are dismissed with that Lord's consent, and silence until the close consents.
topic-deficit = Deficits
rule-deficit =
    When more is held than there is, that is a deficit. You get a turn to mend it: dismiss somebody, or win more motivation.
    At the next close creatures move to their other preferences, and those left unpaid desert, the newest first. Nobody leaves in mid-battle.
topic-experience = Experience and levels
rule-experience =
    A new level takes as much XP as the present level. Any excess is lost. The last level is { $top_level }.
    Training gives { $training_xp }, a won battle { $victory_xp }, and a mission usually { $task_xp }; for flair the master may give up to 3.
topic-drill = Drilling minions
rule-drill =
    One order gives a level to all who put the Lord's motivation first, to 1d{ $drill_die } of those who put it second, and to { $drill_third } of those who put it third. The greenest learn first.
    A pupil stays below the teacher, so drilling takes a Lord of level 3.
topic-lords = The Lords
rule-lords =
    A Lord is a tier { $lord_tier } creature with { $lord_hp } HP, armour { $lord_armor } and any weapon. They have { $lord_picks } picks: each is a trait, one of their own devising, +{ $pick_hp } HP or +{ $pick_armor } armour. The picks are fixed by the first battle.
    A Lord fights only after /fight. At 0 HP they sit out the next turn's tasks and battles, or die if the master has so chosen. A regent holds an empty seat.
topic-missions = Missions
rule-missions =
    A mission from the board is settled by a roll or a battle at the close, and brings XP, motivation, new species or loot. Lords may go together, and take troops.
    A mission in your own words is a scene that the master runs. It lasts until the master gives a reward.
topic-threat = Threat and the Heart
rule-threat =
    In a season the threat grows every turn, and faster when a Lord trains: the enemy trains too. The higher it is, the worse the raid, which is announced a turn ahead. The enemy also grows with the Lords' experience, and an empty or abandoned seat does not change it.
    The whole army meets a raid. Each failed defence costs the Dungeon's Heart a life. A season ends in an assault. A sandbox has none of this.
topic-lessons = The Order and the assault
rule-lessons =
    The Order learns. Its scouts see drill, army-wide bonuses and ways to hurt everyone at once, and its survivors remember who hit hardest. Its answer is told a turn before the raid, in time to change formation, tactics or hires. An Order that has won celebrates, and its next raid is weaker.
    Missions weaken the final assault, and those with a battle most of all. What is known now: /scouts
topic-trophies = Trophies
rule-trophies =
    Missions, crawls and the master's rewards bring trophies. They hang on the gate and spoil the visitors' mood: raiders usually run once they have lost { $raiders_withdraw_at }, and each trophy takes { $trophy_fright } off that. The first { $frightening_trophies } count.
    Nobody sees them on a sortie, and those who fight to the death do not care.
topic-prisoners = Prisoners
rule-prisoners =
    An enemy who is struck down while running is captured. Prisoners cost nothing, and the cells hold { $most_prisoners }.
    They can be released, sacrificed or, with the master's word, hired.
topic-absence = Missing a turn
rule-absence =
    With no order a Lord idles, or trains if the campaign is so set. A saved order counts even without “Ready”.
    After two silent turns no turn or battle waits for a player, and their consent is not asked. Any word brings them back.
    After { $absences_to_offer_seat } turns of total silence another player may take the seat.
topic-secrets = Secret orders
rule-secrets =
    The group learns of an order given in private only from the summary. A secret proposal is seen by its author and the master, and by the rest once it is in force.
    The army and the pool are common, and cannot be hidden.

## Battle

topic-battle = Battle
rule-battle = The Lords set the formation and the tactics, and the creatures fight by themselves. You can ask for the odds first: /odds.
topic-round = A round
rule-round =
    Each round the fighters of both sides act in one random order. An activation is an attack, or a step to the next rank.
    Damage lands at once, and the dead do not answer.
topic-attack = Attacks and damage
rule-attack =
    1d{ $hit_die } of at least the target's armour hits. Damage is 1d{ $damage_die }. There are no criticals.
    Bonuses and penalties to a roll add up, to no more than +{ $bonus_cap }; penalties have no floor. Doubling comes on top. Damage is never below 0, and does not spill over.
topic-dice = Extra dice
rule-dice =
    A fighter has tier × level dice a day. One buys a reroll or one more attack, up to its tier in attacks a round.
    Creatures spend them by temperament: all at once, one a round, thriftily or never. Tactics and doctrines override that.
topic-ranks = Ranks
rule-ranks =
    There are four ranks: three that fight, and the rear. No rank may be larger in total size than the one ahead: two ogres screen four. Once the battle has begun, the rear takes any number.
    A step that breaks this rule is not allowed. Empty ranks close up at the round's end. The rear screens nobody and cannot attack, but can be shot.
topic-reach = Reach
rule-reach =
    The distance is 1, plus the occupied ranks ahead of the attacker and ahead of the target. Melee reaches 1, polearms { $polearm }, and shooters anywhere.
    A fighter with no target steps forward if it may.
topic-targets = Targets
rule-targets =
    Left alone, a fighter strikes a random enemy in reach, preferring those it hates and those it can hurt.
    Enemies hunt Lords only when the master says so.
topic-orders = Tactics and discipline
rule-orders =
    Tactics cover targets, dice, abilities and falling back. A creature holds 0 to 2 conditions in its head, which is its discipline.
    A harder order, or a new one in mid-battle, takes a roll: 1d{ $discipline_die } + discipline of at least { $discipline_target }. Otherwise it carries on as before, and on a 1 strikes at random.
topic-leaving = Leaving the field
rule-leaving =
    Leaving is an action. From the rear it is safe; from elsewhere each enemy in reach gets a free attack, and whoever falls is captured.
    Ours run only when told to. Raiders withdraw once they have lost { $raiders_withdraw_at }.
topic-pauses = A Lord in battle
rule-pauses =
    With a Lord in it, a battle may pause: usually up to { $checkpoint_pauses } times, when things go badly, for { $checkpoint_wait }; or live, after every round, for { $live_wait }.
    In a pause a Lord changes tactics and picks their own action. Silence carries on.
topic-ending = The end of a battle
rule-ending =
    A side with nobody able to fight in its fighting ranks loses, and its rear escapes. Engines and ice do not hold the field.
    It is a draw if both fall at once, or after round { $last_round }.
topic-wounds = HP and wounds
rule-wounds =
    Creatures have a tier from 1 to 3. Each level after the first adds its tier in HP, and costs nothing more.
    At 0 HP a minion dies. Wounds and spent dice carry into the day's next battle, and are gone by morning.

## Projects

topic-projects = Projects
rule-projects = The Lords invent rules, the master approves them, and I run them. A project takes the turn's order.
topic-proposals = Proposals
rule-proposals =
    Stock projects and plain forge steps need no approval. All else is a proposal, which the master approves, edits, returns, rejects, or asks more turns or a price for.
    It never approves itself, and changes nothing meanwhile. Approved after the close, it starts at once; rejected then, it earns a spare project. Another order in the same turn withdraws it.
topic-forge = The forge
rule-forge =
    One step a turn, gaining at most +{ $forge_step } in all, so “+2 damage, −1 to hit” is legal. A side effect counts as a step. Each of a weapon's numbers can reach +{ $forge_total } at most.
    An upgrade serves all who fight with that weapon, now and later.
topic-doctrines = Doctrines
rule-doctrines =
    One doctrine is current. All who fight beside the Fighter take it up, and { $converts_a_turn } more each turn, the oldest first. The rest keep their old one.
    To move the pool, a doctrine needs at least { $pool_quorum } of those in the battle.
topic-rituals = The cult and its rituals
rule-rituals =
    There is one cult, with any number of rituals, all in force. A rite is performed with /use: for free, once a turn.
    Another Lord's creatures go to the altar with that Lord's consent. The master marks desecrations, once for each shrine.
topic-enchanting = Enchantments
rule-enchanting =
    The Mage gives weapons magic, devises spells and breeds new species.
    A personal spell works only with the Mage in the battle: /use makes it the first action, or in a pause the next.
topic-inventions = Inventions and the store
rule-inventions =
    Traps, bombs and machines are made at the end of each turn, while the store has room. Before a battle they are handed out, one to a fighter; /equip says to whom.
    Engines stand in the ranks, and can be broken. Away from home a heavy one needs haulers.
topic-notes = Notes to the master
rule-notes =
    What I cannot read becomes a note: at the right moment I remind the master, who rules by hand. Any idea at all can be played so.
    Notes about a battle come ahead of it, with buttons for a one-off modifier.
topic-durations = Durations
rule-durations =
    “N rounds” are N of the victim's own activations. With no term given, an effect lasts the battle. Laid again it is refreshed, and stacks only if it says so.
    One hit carries one “instead of damage” effect.

## The crawl

topic-crawl = The crawl
rule-crawl = A game of its own, with no master: a party of heroes walks a dungeon of cards. Start with /crawl.
topic-heroes = Heroes
rule-heroes =
    A party has up to { $party } heroes. Each has { $crawl_hp } HP, attack { $crawl_attack }, defence { $crawl_defence } and a few things on loan.
    Whoever walks out keeps the loot for this chat's next crawl.
topic-map = The map
rule-map =
    The cards lie face down, and a step turns one up. A leader steers; if the leader is silent, anyone may.
    Any other hero's step is a vote, shown under the map. Once over half of the party wants one thing, it is done without the leader, who never has to wait for votes.
    The party walks back over safe cards in one order. The only way out is the entrance.
topic-traps = Traps in a crawl
rule-traps =
    A trap catches the whole party. Each saves on { $crawl_save } or more on a d{ $crawl_die }, unless the card says otherwise. Defence is no help.
    Some traps fire on every entry.
topic-tools = Torch and rope
rule-tools =
    A torch turns up the cards ahead and sets nothing off, though a monster may come to the light.
    A rope gets the party across even if it breaks, and a pick clears rubble for good. Any obstacle can be forced, at a cost in HP.
topic-monsters = Fighting in a crawl
rule-monsters =
    Each hero acts once a round, and the monster answers that hero. A larger party meets more hit points. Both roll a d{ $crawl_die }, and a tie goes to the striker. Damage is attack less defence, and at least { $crawl_least_damage }.
    Scrolls work once. Auto-attack strikes for you until your HP fall to a chosen number.
topic-tricks = Tricks in a crawl
rule-tricks =
    A trick takes the place of an attack, and only against a monster. The odds of each are under the map.
    🪓 /trick smash: { $crawl_smash_damage } more damage, but the answer cannot miss. Good for finishing off, and against thick armour.
    🎭 /trick distract: you do not strike, but the next blow at the monster, anybody's, gets +{ $crawl_distraction_bonus } on the die. Good for the wounded, and before a smash.
    🛡 /trick cover: you do not strike, and face the next blow meant for a companion as well as your own. It covers whoever has the fewest HP, or one by name: /trick cover Vera.
    Whoever distracts or covers is wary, with +{ $crawl_wary_bonus } on the die to dodge. A silent hero and auto-attack simply attack.
topic-flight = Fleeing in a crawl
rule-flight =
    All flee or nobody does, and silence consents. There is one try a round.
    The monster follows with its wounds, and walks into traps. It catches up if the party stops or turns, and gives up at an obstacle or the exit.
topic-duels = Duels
rule-duels = A duel takes both heroes' consent. The higher die starts, and they strike in turn as in any fight.
topic-graves = A hero's death
rule-graves =
    The dead watch until the crawl ends, and the living share their things; a die settles disputes.
    If the whole party falls, everything stays at the place of death, a card that later crawls may turn up.

## Lists

topic-traits = Traits
rule-traits = Creatures have traits by nature, and Lords pick their own.
topic-stock = Stock projects
rule-stock = Take one with no approval, or change it to suit you.
topic-language = The rule language
rule-language = Nobody has to learn it: what I cannot read, the master will. But the keyword form can say anything, and it will run by itself.
