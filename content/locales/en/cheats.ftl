## The keyword form, a screen for each topic. A test reads every line that has a key.

cheat-basics-title = ✍️ Writing rules
cheat-basics =
    One rule is one line. Only “then” is a must.
    when: hit; if: target is undead; then: damage +1
    then: armour +1, to hit −1

    A line of its own may say whom it all applies to (a weapon, a species, a Lord, the army, enemies).
    holder: sword

    What words cannot say, the master will rule on.
    when: before battle; note: the heroes hear whispers in the walls

    The parts may come in any order.
cheat-when-title = ⏱ When
cheat-when =
    Numbers change at always, attack, defence, hit, taking damage, upkeep.
    In battle there are before battle, round start, activation, action, instead of attack, miss, instead of damage, after a hit, struck, kill, death, round end, victory, defeat.
    Out of battle there are turn start, turn end, use, hired, sacrificed, event.

    when: kill; then: heal self by 2
    when: victory; then: fear +1
    when: every 4 turns; then: recruit zombie for 3 turns free
cheat-if-title = ❓ If
cheat-if =
    Conditions join with “and”, “or” and “not”. “Self” has the effect, the “target” is being hit, and the “attacker” hits.

    if: target is undead or demon; then: damage +1
    if: self is wounded and in rank 1; then: to hit +1
    if: target's tier at least 2; then: damage +2
    if: attacker is not a Lord; then: armour +1
    when: taking damage; if: damage type is fire; then: damage −2
    when: after a hit; if: chance 25%; then: attack target
cheat-to-title = 🎯 To whom
cheat-to =
    The groups are allies, enemies, allies in own rank, enemies in reach, corpses, prisoners.
    The orders are random, most wounded, weakest, healthiest, farthest.
    Conditions follow “where”.

    when: action; to: all enemies; then: 1 fire damage
    when: instead of attack; to: most wounded ally; then: heal by 1d6
    when: death; to: 3 random enemies where not undead; then: 1d3 poison damage
cheat-then-title = ⚔️ Then
cheat-then =
    What can change is to hit, damage, armour, HP, dice, size, reach, attacks, need. Commas separate the steps.

    then: damage +1, armour −1
    when: after a hit; then: deal target 1d6 fire damage, heal self by 1
    when: after a hit; then: push target, take 1 die from target
    when: death; then: summon 2 skeletons
    when: hit taken; if: chance 1 in 6; then: cancel the blow
    when: kill; then: if self is wounded then heal self by 2 else give self 1 die
cheat-numbers-title = 🎲 Numbers and counters
cheat-numbers =
    In a number's place go 2d6, level, target's tier, round number, number of enemies, and sums of them.

    when: action; to: enemy; then: 1d6 + level damage
    when: turn start; then: table 1d6 up to 2 (gold −1) up to 6 (gold +1)

    A counter keeps a number for a round, a battle, a turn or the campaign.
    when: kill; then: souls +1
    when: hit; then: damage + souls
    counter: souls, per battle, up to 2
cheat-limits-title = ⚖️ Cost, limit, choice
cheat-limits =
    Costs are paid in dice, HP, motivation or victims, or from the stock or a counter.

    when: instead of attack; to: random enemy; then: 2d6 damage; cost: 2 dice; limit: once per battle
    when: miss; then: attack target; cost: 1 HP; limit: once per 2 rounds

    With the part “optional” a rule obeys orders.
    when: action; to: all enemies; then: 1d6 damage; cost: 1 knowledge; optional: only on order
cheat-statuses-title = 🩸 Statuses
cheat-statuses =
    A status is laid on a fighter, who then lives by the rules written under it. It lasts so many actions, until the battle ends, or until the day ends.

    when: after a hit; then: apply venom to target
    status: venom, lasts 2, stacks
    when: activation; then: 1 poison damage
    when: always; then: to hit −1
cheat-rites-title = 🕯 Rites and motivation
cheat-rites =
    A rite is performed with /use. Motivation with no term is for good.

    when: use; cost: 1 victim; then: power +5 for 3 turns, schedule reckoning in 3 turns
    when: event reckoning; then: power −1
    when: turn start; then: gold +1 for 1 turn
    when: upkeep; if: self is undead; then: need −1
cheat-things-title = ⚙️ Items and new species
cheat-things =
    An item is made at the end of a turn, and handed out by itself.
    item: made 2, store 6
    when: action; to: random enemy; then: 1d6 fire damage; cost: 1 from stock

    A new species needs HP and armour at least. The word “engine” makes it a siege engine.
    species: ratspider, tier 1, HP 6, armour 11, weapon fangs, cost 5, traits web and disease
