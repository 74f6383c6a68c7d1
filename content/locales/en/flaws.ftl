## Where

refusal-bad-effect = { $place }: { $cause }
flaw-in-text = { $line ->
        [0] “{ $fragment }”
       *[other] line { $line }, “{ $fragment }”
    }
flaw-in-clause = rule { $number }
flaw-in-part = { $key } “{ $name }”
flaw-in-key = { $number ->
        [0] the part “{ $key }”
       *[other] item { $number } of “{ $key }”
    }

## Hints

flaw-guess = Did you mean “{ $guess }”?
flaw-known = There are these: { $known }.
flaw-sample = For example, { $key }: { $sample }
flaw-needs = { $needs ->
        [blow] It needs a blow, as at “when: after a hit” or “when: struck”.
        [hit_roll] It needs a roll to hit, as at “when: hit rolled”.
        [damage_roll] It needs a damage roll, as at “when: after a hit”.
        [damage] It needs damage dealt, as at “when: after a hit” or “when: struck”.
        [deeds] That moment only changes numbers, as in “damage +1”. Deeds and rolls work at moments such as “when: after a hit”.
        [action] It needs the fighter's own turn, as at “when: instead of acting”.
        [aim] It works at “when: aiming”.
        [parry] It works at “when: hit taken”.
        [attack] It works at “when: instead of damage”.
        [share] It works at “when: before damage”.
        [corpse] It works at “when: death”.
        [outcome] The outcome is known only at “when: after battle”.
        [camp] It is done out of battle, as at “when: turn start”.
        [cue] It works at “when: use” and “when: event”.
        [rite] Victims are offered at “when: use”.
        [upkeep] It works at “when: upkeep”.
       *[other] It happens only in battle, as at “when: round start” or “when: action”.
    }

## Reading the text

flaw-nothing-written = there is no rule here. For example, when: hit; if: target is undead; then: damage +1
flaw-open-quote = a quotation mark is never closed.
flaw-open-bracket = a bracket is never closed.
flaw-unknown-key = rules have no part called “{ $found }”. The main parts are “when”, “if” and “then”.
flaw-empty-key = nothing follows the colon.
flaw-unknown-word = I do not know what “{ $found }” is.
flaw-misplaced = I lose the thread at “{ $found }”.
flaw-unfinished = it breaks off unfinished.
flaw-not-whole = { $found } is a fraction, and only whole numbers will do. Only a factor can be one, written as “damage ×1/2” or “damage ×3/2”.
flaw-too-tangled = this is too tangled. Split it into simpler rules.
flaw-declared-twice = that name is already declared above.
flaw-no-moment = it does not say when this happens. Add something like “when: after a hit” or “when: turn start”.

## Form and size

flaw-missing = it lacks { $field ->
        [hp] hit points: add something like “HP 6”
        [armor] armour: add something like “armour 11”
        [name] a name
        [when] a “when”
       *[other] a part that it must have
    }.
flaw-unknown-choice = “{ $found }” does not belong here.
flaw-wrong-type = { $field ->
        [prefers] all four motivations must be listed, once each
       *[other] another kind of value is needed here
    }.
flaw-not-one-word = “{ $found }” will not do for a name: it takes letters and digits, 30 at most.
flaw-one-keyword = there must be exactly one step, condition or number here.
flaw-too-small = the number is too small: the least is { $limit }.
flaw-too-large = the number is too large: the most is { $limit }.
flaw-too-few = there are too few items here: it takes at least { $limit }.
flaw-too-many = there is too much here: the limit is { $limit }. Simplify it, or split it.
flaw-too-many-clauses = there are too many rules: one project holds { $limit } at most.
flaw-too-deep = too many parts stand inside one another: the limit is { $limit }.
flaw-too-long = it is too long: { $limit } characters at most.

## Names

flaw-unknown-weapon = there is no weapon “{ $found }”.
flaw-unknown-arms = there is no weapon or kind of weapon “{ $found }”.
flaw-unknown-species = there is no species “{ $found }”.
flaw-unknown-kind = there is no species or group “{ $found }”.
flaw-unknown-trait = there is no trait “{ $found }”.
flaw-unknown-damage-type = there is no damage of the type “{ $found }”.
flaw-unknown-status = the status “{ $found }” is not declared. Add the line “status: { $found }, lasts 2”, and under it what the status does.
flaw-unknown-counter = the counter “{ $found }” is not declared. Add the line “counter: { $found }”.
flaw-unknown-result = the number “{ $found }” is not yet remembered. First write something like “remember 1d6 as { $found }”.
flaw-unknown-setting = the effect has no order “{ $found }”. List it under “always under”.
flaw-unknown-cue = nothing waits for the event “{ $found }”. Add a rule with “when: event { $found }”.
flaw-unknown-engine = “{ $found }” is no engine of this project. Declare it: “species: { $found }, engine, HP 8, armour 10”.
flaw-armed-engine = an engine has no attack of its own, so its weapon would be idle. Drop the weapon, and write the blow as a rule: “when: action; to: nearest enemy; then: deal chosen 1d6 damage”.
flaw-name-taken = the species “{ $found }” already exists. Think of another name.
flaw-object-in-army = “{ $found }” is an engine, and cannot be recruited. The part “item” builds engines.

## Sense

flaw-wrong-moment = “{ $entry }” does not go with “when: { $trigger }”.
flaw-wrong-stat = “{ $stat }” cannot change at “when: { $trigger }”. These will do: { $known }. To change it for a while, apply a status.
flaw-not-constant = “always” sees only what does not change in a battle. Write “when: stance”, “attack” or “hit”.
flaw-not-in-status = a status cannot change “{ $stat }”. Let it heal, harm or give dice.
flaw-nobody-chosen = it is not clear who is meant. Add something like “to: random enemy”.
flaw-no-source = only a status's rules have a “source”: whoever laid it.
flaw-no-subject = it does not say whom this is aimed against, or this is never aimed at anybody. A project says so with the line “against: human”.
flaw-dungeon-is-no-creature = at that moment the rule fires once for the whole Dungeon, which is no fighter. Add something like “for: army” or “to: all allies”.
flaw-wrong-holder = that holder is impossible here. Only a doctrine has followers and only an item has carriers, while a trait or a status works on its bearer alone.
flaw-does-nothing = the rule does nothing. Add something like “then: damage +1”.
flaw-heals-the-dead = this can do nothing: the dead are not healed. The step “revive” brings them back, and “when: struck; then: survives with 1 HP” stops a killing blow.
flaw-is-dead = this can do nothing: that fighter is dead by then. Pick the living, or add the step “revive” first.
flaw-is-gone = this can do nothing: that fighter has left the field by then.
flaw-is-not-dead = this can do nothing: that fighter is not dead. Write “to: fallen ally” or “to: corpse”, for example.
flaw-with-itself = this can do nothing: it takes a second fighter. Add “to: random ally”, for example.
flaw-swaps-sides = this can do nothing: only fighters of one side change places. For an enemy there is “drag to rank 1”.
flaw-is-ours-already = this can do nothing: they are ours already. Pick enemies or prisoners.
flaw-is-not-ours = this can do nothing: only our own are changed for good. Apply a status to an enemy.
flaw-comes-to-nothing = with { $found } this step can do nothing: it needs at least 1.
flaw-divides-by-zero = not even the Dungeon can divide by zero.
flaw-is-a-range = { $found } reads as a subtraction. A random number is written as a die, such as “1d6”.
flaw-no-such-rank = there is no rank { $found }: they run from 1 to 4.
flaw-outlives-battle = a count for a rank, or about one fighter, lasts only a round or a battle.
flaw-status-not-timed = a term can be given only if the status “{ $found }” lasts a number of actions: add “lasts 1” to it.
flaw-period-not-countable = only rounds and turns can be counted several at a time.
flaw-rows-out-of-order = a table's rows must go upwards.
flaw-never-made = the item would never be made. Add “at once 1” or “made 1”.
flaw-said-twice = the rule has already said this, and cannot say it twice. Start a new rule on a new line, with “when”.

## What kept a player's own words from being read.

snag-quote = “{ $words }”
snag-word = { $count ->
    [1] I do not know the word { $words }.
   *[other] I do not know the words { $words }.
}
snag-phrase = This is where I stumbled: { $words }.
snag-affliction = { $words }: for how much damage, and how long? For example: “the target burns for 2 rounds, taking 1 damage per round”.
snag-sense = I am not sure how to take { $words }, and I will not guess. Try separate sentences: who gets what, and when.
snag-whom = I could not tell who is meant: { $words }. Name them, as in “our goblins” or “all enemies”.
snag-when = I could not tell when this happens: { $words }. Add, for example, “at the start of a battle”, “on a hit” or “once per battle”.
snag-turn = I could not tell if this is in battle or between battles: { $words }. To me a turn is a whole day, and a battle has rounds. If it is in battle, write “each round”, “once per round” or “after a battle”.
snag-name = A new creature or item needs a name. Put it first, before a colon.
snag-stats = A new creature needs HP and armour, for example “8 HP, armour 11”.
snag-beside = I understand { $words }, but set it aside: the unread words next to it may change it.
snag-length = That is too much for one project. Try it shorter.
