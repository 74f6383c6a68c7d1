## The army and the pool

army-title = 🛡 The army: { $count }
army-line = { $band } · ❤️ { $hp } · 🛡 { $armor } · holding { $held }
army-empty = Nobody. Only an echo and a draught.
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
species-body = Tier { $tier } · size { $size } · { $stats }
reach-melee = Strikes only at close quarters, from the front rank.
reach-polearm = Reaches over one rank.
reach-shooting = Shoots at any rank.

## Needs and consent

hired-discount = ✨ A discount applies: { $effects }.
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
