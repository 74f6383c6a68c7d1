## Names

names-title = 🏷 Names
names-none = Nobody has a name yet. The chronicler despairs.
names-how = Or type it: /name Grimbold · /name goblin Snitch · /name dungeon Rotten Tooth
name-dungeon = 🏰 The Dungeon
name-of-minion = 👹 { $who }
name-of-prisoner = ⛓ { $who }
name-of-enemy = ⚔️ { $who }
name-whom = Who gets a name?
name-ask = { $who }. What shall the name be? Reply with it.
named = { $who } is { $name } from now on.
named-last = Those with names are the last to be dismissed or sacrificed.
name-changed = { $who }: no longer { $before }, but { $name }.
name-taken-away = { $who } has no name again. “{ $before }” is forgotten.
button-names = 🏷 Names
button-name-own = 😈 My Lord
button-name-lords = 😈 A Lord
button-name-minions = 👹 A minion
button-name-enemies = ⚔️ An enemy
button-name-dungeon = 🏰 The Dungeon
button-name-off = Remove the name
help-name = name a Lord, a minion or the Dungeon
usage-name = /name goblin Snitch

## In a summary

fate-dead = 🪦 { $who } { $count ->
        [1] dies, and will be missed.
       *[other] die, and will be missed.
    }
fate-captured = ⛓ { $who } { $count ->
        [1] is taken by the enemy.
       *[other] are taken by the enemy.
    }
fate-rose = 🧟 { $who } { $count ->
        [1] rises from the dead.
       *[other] rise from the dead.
    }
fate-deserted = 🏃 { $who } { $count ->
        [1] deserts without a goodbye.
       *[other] desert without a goodbye.
    }
fate-dismissed = 🚪 { $who } { $count ->
        [1] is paid off.
       *[other] are paid off.
    }
fate-sacrificed = 🔪 { $who } { $count ->
        [1] goes to the altar.
       *[other] go to the altar.
    }
fate-left = 👋 { $who } { $count ->
        [1] leaves the Dungeon.
       *[other] leave the Dungeon.
    }
fate-slain = ☠️ { $who } { $count ->
        [1] is slain.
       *[other] are slain.
    }
fate-taken = ⛓ { $who } { $count ->
        [1] is in our cells now.
       *[other] are in our cells now.
    }
fate-joined = 🤝 { $who } { $count ->
        [1] comes over to us.
       *[other] come over to us.
    }
fate-escaped = 💨 { $who } { $count ->
        [1] gets away.
       *[other] get away.
    }

## Refusals

refusal-name-too-long = The name has { $length } characters, and a tombstone has room for { $most }. Shorten it.
refusal-name-has-signs = “{ $name }” will not do: a name has none of , ; : @ and no word that begins with a slash.
refusal-name-has-no-letters = “{ $name }” will not do: a name needs at least two letters.
refusal-name-taken = The name “{ $name }” is taken. Choose another, or I will mix the orders up.
refusal-name-unchanged = The name is “{ $name }” already.
refusal-nameless = There is no name to take away.
refusal-too-many-names = I cannot remember more than { $most } creatures' names. Take one away: /name
refusal-name-is-for-one = “{ $name }” is a name for one. Write it apart from the band.
refusal-name-is-masters = It is the master who names enemies.
refusal-name-is-hirers = That is another Lord's hire ({ $species }). { $hirer } or the master names it.
refusal-all-named = Every { $species } has a name already. To change one, write the old name and then the new.
refusal-nobody-to-name = There is no such { $species } here to name.
refusal-name-is-a-term = “{ $name }” is a word of the game, and would muddle orders. Add something to it.
refusal-name-is-a-players = “{ $name }” is a player's name, and would muddle orders. Choose another.
refusal-champion-of-what = What is { $name }? Give the species too, as in: knight { $name }
refusal-not-one-of-ours = { $name } does not serve the Dungeon.
refusal-not-in-the-cells = { $name } is not in the cells.
refusal-name-of-whom = I do not know who “{ $text }” is. If it is a part of your Lord's name, put the whole name in quotes.
