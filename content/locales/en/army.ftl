## The army and the pool

army-title = 🛡 The army: { $count }
army-line = { $band } · { $figures } · holding { $held }
figure-hit = { $values } to hit
figure-damage = { $values } damage
figure-die = damage d{ $values }
figure-attacks = attacks: { $values }
army-empty = Nobody. Only an echo and a draught.
creatures-counted = { $count } creatures
army-brief = Army: { $army }
pool-title = ⚖️ Motivation
pool-line = { $sign } { $currency }: { $free } free of { $capacity }
pool-how = Each level of a Lord gives { $each } motivation. It neither piles up nor runs out: a monster holds some while it serves, and gives it back when it dies or leaves.
deficit = ⚠️ Short of { $amounts }. At the close the monsters are offered another motivation; if there is none, the newest desert.
hired = Hired: { $creatures } for { $cost }.
hired-dear = You can take the hire back.
dismissed = Dismissed: { $creatures }. { $refund } came back.
consent-silence = Silence until the close means yes.
granted = 🎁 The master changes the pool for good: { $changes }.
grant-menu = Which motivation will you grant or take?
grant-how-much = { $currency }: how much? You may reply with your own number.

## Menus and cards

stats = ❤️ { $hp } · 🛡 { $armor } · { $weapon }
hire-menu = 👹 Whom will you hire?
hire-all = The free motivation can hire { $creatures }. That is { $cost }: each gets its favourite, with no overpaying and no feud.
hire-all-none = Nobody else can be hired without overpaying or a feud.
not-a-prisoner = Those are your minions, not prisoners. Dismiss them?
dismiss-menu = Whom will you dismiss? Serving: { $army }.
take-back-menu = This turn's hires can be let go, and all their motivation comes back.
how-many-to-hire = How many?
how-many-to-dismiss = The army has { $creatures }. How many will go?
price = { $creatures } would now cost { $cost }.
price-partly = The pool cannot cover { $creatures }. It can cover { $possible }, for { $cost }.
price-none = The pool cannot cover { $creatures } just now.
price-dear = ⚠️ Their favourite motivation does not cover them all, and the rest goes at up to { $rate } to 1: that makes { $paid } instead of { $plain }.
price-each = { $name }: { $need }. Enough for { $most }.
price-no-room = There is no room for them all: the Dungeon holds { $largest } creatures at most.
need = needs { $cost } motivation, and prefers { $prefers }
rates-how = The first motivation pays at 1 to 1. When it runs out, the second pays at 2 to 1, the third at 3 to 1, the fourth at 4 to 1. I do the sums.
bestiary-title = 📚 Bestiary
unmet = 🤫 I tell of enemies only once they have been met.
unmet-for-master = 🤫 Enemies that the Lords have yet to meet are listed in our private chat.
species-body = Tier { $tier } · size { $size } · { $stats }
reach-melee = Strikes only at close quarters, from the front rank.
reach-polearm = Reaches over one rank.
reach-shooting = Shoots at any rank.

## Needs and consent

hired-discount = ✨ Discount: { $effects }.
hired-freed = It frees { $freed } from earlier hires.
repriced = ⚖️ The army's needs have changed. Free motivation: { $changes }.
repriced-by = ⚖️ The army's needs have changed ({ $effects }). Free motivation: { $changes }.
feud = ⚠️ { $effect }: the { $hater } cannot stand the { $hated }, and will kill one every night.
consent-asked-dismiss = { $owner }, your word is needed. { $asker } wants to dismiss your monsters: { $creatures }.
consent-refused-dismiss = { $name } objects. Still serving: { $creatures }.
consent-given-dismiss = { $name } agrees. Dismissed: { $creatures }. { $refund } came back.
consent-asked-enlist = { $owner }, the master's word is needed. { $asker } wants to enlist prisoners: { $creatures }.
consent-refused-enlist = { $name } objects. Still in the cells: { $creatures }.
consent-given-enlist = { $name } agrees. The prisoners join the side of evil.
temperament-never = Spends no dice. Conditions held in an order: { $discipline }.
temperament-burn = Burns its dice at once. Conditions held in an order: { $discipline }.
temperament-steady = Spends a die a round. Conditions held in an order: { $discipline }.
temperament-thrifty = Is thrifty with its dice. Conditions held in an order: { $discipline }.

## Prisoners

prisoners-title = ⛓ Prisoners: { $count }
prisoners-none = The cells are empty. Prisoners are those caught as they flee.
prisoners-how = Prisoners cost nothing. They can be released or, with the master's word, hired.
prisoners-enlist = Whom do you enlist? In the cells: { $creatures }.
prisoners-release = Whom do you release? In the cells: { $creatures }.
how-many-prisoners = The cells hold { $creatures }. How many?
released = 🕊 Released: { $creatures }. Let them tell the others.

## Replies

which-creature = Which do you mean by “{ $text }”?
unknown-creature = I know no creature called “{ $text }”. Nothing has changed.
passed-over = The words “{ $text }” do not affect the order.
corrected = As corrected, that makes: { $creatures }. Right?
everyone = every species
share = { $name } ({ $divisor ->
        [1] all
        [2] half
        [3] a third
       *[other] a quarter
    })
share-loose = I am not sure whom you mean. I make it: { $creatures }. If not, name the species and the numbers.
whom-to-spare = Who stays?
swap-needs-consent = You did not hire these monsters, so consent is needed from: { $owners }.
swap-offer = Dismiss { $going } and hire { $coming }?
swap-after-consent = Dismiss { $going } and hire { $coming }. Both wait for consent.
swap-in-place = In their place: { $coming }.
swap-agreed = { $name } agrees to the swap.
swap-done = 🔄 The swap is made. Going: { $going }. Coming: { $coming }.
swap-lapsed = The swap ({ $going } → { $coming }) is off: the army has changed since, or the motivation is gone. All stays as it was.
swap-not-in-hand = The weapon in hand is another: { $weapons }. Change it anyway?
swap-for-whom = Whom shall I hire in place of { $going }?

## Buttons

button-dismiss = 🚪 Dismiss
button-pool = ⚖️ Motivation
button-take-back = ↩️ Take it back
button-hire-these = Hire { $creatures }
button-hire-all = 💰 All we can afford
button-hire-for = Hire for { $cost }
button-dismiss-these = Dismiss { $creatures }
button-only-these = Only { $creatures }
button-the-rest = Only the rest
button-agree = 👍 Agree
button-object = ✋ Object
button-prisoners = ⛓ Prisoners
button-enlist = 🤝 Enlist
button-release = 🕊 Release
button-everyone = All of them
button-swap = Yes, swap
button-ask-consent = Ask for consent
button-replace-fallen = 🩹 Replace the fallen

## Refusals

refusal-cannot-afford = There is not enough motivation for { $wanted }, so nobody was hired.
refusal-army-full = The Dungeon holds { $largest } creatures at most, so nobody was hired.
refusal-hired-at-level-one = Everyone is hired at level 1. /drill raises it.
refusal-dismissed-lowest-first = No need to name a level: the lowest go first. Give only the species and the number.
refusal-too-few-to-dismiss = The army does not have { $wanted }, so nobody was dismissed.
refusal-creatures-gone = Those creatures are no longer in the army.
refusal-army-empty = There is nobody in the army.
refusal-petition-settled = Nobody is waiting for an answer: that is settled.
refusal-not-your-petition = That is for the { $seat } or the master to decide.
refusal-which-petition = There are several questions ({ $numbers }). Press the button under the right one, or add its number.
refusal-grant-too-large = You can grant or take { $largest } at most at a time.
refusal-two-numbers = Two numbers in a row: { $first } and { $second }. Please keep one.
refusal-number-without-name = { $number } of what? Please name the creature.
refusal-list-too-long = The list is too long. Please split it into several orders.
refusal-too-few-prisoners = The cells do not hold { $wanted }. They hold: { $held }.
refusal-roll-first = I need an exact number. Roll first: /roll { $text }
refusal-nobody-to-dismiss = The army has nobody else, so nobody is dismissed.
refusal-species-locked = “{ $species }” has not heard of the Dungeon yet, so nobody is hired. The Cleric can find its lair: /mission
refusal-correction-unclear = I cannot tell what you are correcting. Nothing has changed: give the whole list again.
refusal-level-not-chosen = They are not chosen by level here. Name only the species and the number.
refusal-none-in-cells = The cells hold nobody of the species “{ $species }”.
refusal-nobody-else-in-cells = The cells hold nobody but them.
refusal-nobody-fell = There is nobody to replace: none who can be hired fell last turn.

## Help

help-hire = take monsters into service
usage-hire = /hire 3 goblins and a rat
help-price = see the price without hiring
usage-price = /price 2 skeletons
help-dismiss = let monsters go and get the motivation back
usage-dismiss = /dismiss 2 goblins
help-swap = dismiss some monsters and hire others, or change a weapon or a trait
usage-swap = /swap rat for goblin
help-agree = let another Lord dismiss your monsters
usage-agree = /agree
help-object = keep your monsters
usage-object = /object
help-army = who serves the Dungeon
usage-army = /army
help-pool = how much motivation is free
usage-pool = /pool
help-bestiary = every creature and its traits
usage-bestiary = /bestiary troll
help-prisoners = release or enlist prisoners
usage-prisoners = /prisoners release 2 archers
help-release = let prisoners go
usage-release = /release 2 archers
