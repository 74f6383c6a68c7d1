## Receipts

name-dungeon = 🏰 The Dungeon
named-lord = { $who } is { $name } from now on. Tremble.
named-minion = 🏷 { $who } is { $name } from now on, and the last to be dismissed or sacrificed by a count.
named-prisoner = ⛓ { $who } in the cells is { $name } from now on.
named-enemy = ⚔️ The enemy has a champion: { $who } { $name }.
named-dungeon = { $who } is “{ $name }” from now on.
name-changed = { $who }: no longer { $before }, but { $name }.
name-taken-away = { $who } has no name again. “{ $before }” is forgotten.

## Refusals

refusal-name-too-long = The name has { $length } characters, and a tombstone has room for { $most }. Shorten it.
refusal-name-has-signs = “{ $name }” will not do: a name has none of , ; : @ and does not begin with a slash.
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
