## Choosing a project

project = { $craft ->
        [forge] forge work
        [doctrine] doctrine
        [ritual] ritual
        [enchant] enchantment
        [invent] invention
        [trait] trait
       *[other] ruling
    } “{ $name }”
craft-menu = { $craft ->
        [forge] Forge
        [doctrine] Doctrine
        [ritual] Ritual
        [enchant] Enchantment
        [invent] Invention
       *[other] Trait
    }
craft-about-forge = The forge improves weapons and armour, and builds siege engines.
craft-about-doctrine = A doctrine changes the army's ways. There is one at a time, and recruits come round to it gradually.
craft-about-ritual = The cult's rituals are all in force at once, and mostly bring motivation.
craft-about-enchant = The Mage enchants weapons, devises spells and breeds new creatures.
craft-about-invent = The Thief builds traps, bombs and machines, and the store fills by itself.
which-craft = What will it be? A project takes this turn's order.
craft-how = Stock projects need no approval. You can describe your own in a reply to this message.
not-your-craft = { $craft } is the craft of another Lord: { $seat }.
other-craft = That project belongs to another craft, so no order is saved.
sample-or-own = Is “{ $text }” the ready-made project as it stands? No order is saved yet.
describe-it = Tell me what “{ $name }” does, in a reply to this message. No order is saved yet.
examples-title = 💡 Ideas to start from
examples-how = Take any of them whole, or change it. The master decides.
sample-stock = A stock project: it needs no approval.
sample-example = An example: it needs the master's approval.
sample-owner = It is work for { $seat }.
forge-armor = armour
forge-limits = One turn is one step, of +{ $step } in all. Nothing can be forged above +{ $total }.
forge-line = { $name }: { $count } { $count ->
        [one] fighter
       *[other] fighters
    }
forge-so-far = already { $bonuses }
forge-how = What shall we forge? It can be typed too: /forge swords +1 damage
forge-story = I kept the other words as a description: they add no rules.
forge-which-step = Which step? It needs no approval.
forge-no-step = The numbers here are at their limit. You can still think up a special property.
bonus = { $amount } { $stat ->
        [hit] to hit
        [damage] damage
       *[other] armour
    }
unnamed-project = { $craft ->
        [forge] Forging
        [doctrine] Doctrine
        [ritual] Ritual
        [enchant] Experiment
        [invent] Blueprint
       *[other] Quirk
    } no. { $number }
based-on = Based on “{ $name }”.
strategy-extra = It goes beside this turn's order, in place of the rejected one.
turn-spare-order = You may file one more project beside your order.
project-starts = { $turns ->
        [1] It comes into force as this turn closes, ahead of its battles.
       *[other] Turns of work left: { $turns }. The order will repeat by itself.
    }
project-needs-orders = Turns of work left: { $turns }. This turn the Lord is busy with something else.
nothing-changed = Nothing has changed.
button-project = 🛠 Project
button-own-idea = ✍️ My own idea
button-own-trait = ✍️ My own trait
button-my-own-idea = ✍️ No, it is my own idea
button-as-own-trait = ✍️ Propose it as my own trait
button-examples = 💡 Examples
button-cult = 🏷 Name the cult
button-take-stock = ✅ Take it
button-take-example = 📨 Propose it as it is
button-change-sample = ✏️ Start from it
button-mended = Change to “{ $guess }”
button-as-written = 📨 Leave it to the master as is
button-language = 📖 Cheat sheet
button-details = 📖 Details

## A proposal's receipt and card

proposal = proposal { $number } “{ $name }”
proposal-secret = secret proposal { $number }
proposal-in-private = Proposal { $number } is secret. Its author and the master can see it in private: /proposal { $number }
proposal-filed = 📨 { $proposal } awaits the master ({ $master }), and changes nothing until then.
proposal-refiled = 📨 { $proposal } is back with the master ({ $master }).
proposal-edited = 📨 { $proposal } is updated, and awaits the master ({ $master }).
card-proposal = 📥 Proposal { $number } · { $author }
reading = I read it as:
unread = ❓ I could not read: “{ $text }”
unread-all = ❓ I could not read any rule in these words.
guess = ❔ The rule seems to be this:
guess-rest = 📝 Not in the guess, and would stay a note to the master: “{ $text }”
guess-how = If so, press “That's right”: without that the guess is no part of the proposal. If not, mend it with the buttons.
guess-taken = ✅ The rule is now in the proposal.
guess-taken-by-master = ✅ { $proposal }: the master has confirmed the guess, and has yet to decide.
guess-settled = ✏️ The author has confirmed the rule, and it is yours to decide.
approved-as-note = 📝 It is a note: it does nothing by itself, and the master rules on what comes of it.
guess-none = 💡 If a button below comes close, start from it: figures and conditions can be mended.
guess-unconfirmed = Nobody has confirmed this guess yet (“That's right”). Approved without that, the idea becomes a note to the master, and does nothing by itself.
guess-unconfirmed-rest = Nobody has confirmed this guess yet (“That's right”). If it is approved without that, only this will run:
guess-unconfirmed-note = 📝 This becomes a note to the master: “{ $text }”
guess-all-read = ❔ The rest seems to be no rule: “{ $text }”. Approved now, it becomes a note to the master, but not after “That's right”.
refusal-guess-gone = That guess no longer stands: it was accepted, or its proposal was changed or decided. See /proposal
unread-note = That becomes a note to the master, word for word. I shall bring it up { $when }.
note-at-deployed = before each battle
note-at-battle_over = after each battle
note-at-turn_start = as each turn opens
note-at-turn_end = as each turn closes
note-at-used = whenever it is used
note-at-started = once, when it starts
touches = 👥 { $craft ->
        [doctrine] Once all have come round, it touches
       *[other] It touches
    }: { $whom }.
touches-nobody = 👥 It touches nobody in the present army.
breach-forge_step = ⛔ The forge's limit: one step gains at most +{ $most }, and this gains +{ $value } (a side effect counts as +1).
breach-forge_total = ⛔ The forge's limit: at most +{ $most } { $stat ->
        [hit] to hit
        [damage] damage
       *[other] armour
    } in all, and this makes +{ $value }.
breach-attacks = ⛔ The limit on attacks: { $most } a round without spending dice, and this gives { $value }.
caution-bonus_cap = ⚠️ The bonus { $stat ->
        [hit] to hit
       *[other] to damage
    } will meet the cap of +{ $limit }, and go no higher.
caution-unbounded_pool = ⚠️ The pool will grow without bound. Only the limit of +{ $limit } for one effect will stop it.
caution-unbounded_army = ⚠️ The unpaid army will grow without bound. Only the limit of { $limit } for one effect will stop it.
caution-routs = 🚨 This rule wins any battle by itself: every enemy is out, with no roll.
caution-invulnerable = 🚨 This rule wins any battle by itself: the army cannot be killed.
caution-void = ⚠️ This rule changes nothing: all its amounts come to zero.
trial-enemy = 🔮 A trial{ $turns ->
        [0] {""}
        [one] {" "}after { $turns } turn
       *[other] {" "}after { $turns } turns
    }{ $even ->
        [yes] , against an even enemy
       *[no] {""}
    } ({ $enemy }):
trial-no-army = There is no army yet, so { $creatures } stand in.
trial-odds = victory { $before } → { $after }, losses { $lost_before } → { $lost_after }.
trial-same-odds = victory about { $before } with it or without: the trial could not tell them apart.
trial-might = With it the army is a match for { $more }% more enemies.
trial-outright = 🚨 It seems to win any battle: the army held against { $times } times as many too.
trial-idle = ⚠️ The rule changed nothing in any trial battle. Either it needs a special case, or it does not work.
stack = 📚 { $count ->
        [one] { $count } bonus is
       *[other] { $count } bonuses are
    } already in force: { $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }. With this one, up to { $totals }.
stack-total = { $amount } { $stat ->
        [hit] to hit
        [damage] damage
        [armor] armour
        [hp] HP
       *[attacks] to attacks
    }
stack-capped = { $total } (capped at +{ $cap })
stack-finale = 🏁 The final assault, were it today: { $none } with no bonuses, { $now } with those in force, { $then } with this one.
stack-might = 🏁 The army's strength from its bonuses: { $now }%, or { $then }% with this one.
stack-copied = 🕵️ That is more than two army-wide bonuses: the Order will copy this one, and be tougher than these figures allow.
stack-hopeless = Even so, the final assault is still beyond it.
worth-fair = 💰 “{ $name }” fights like a creature of about { $fair }, so { $asked } is a fair price.
worth-cheap = ⚠️ “{ $name }” fights like a creature of about { $fair }, and costs only { $asked }.
worth-dear = 💰 “{ $name }” fights like a creature of about { $fair }, so { $asked } is rather dear.
worth-unbeaten = 🚨 “{ $name }”: nothing in the trial could beat them. They are worth at least { $fair }, and cost { $asked }.
outlook-came = 👥 Joining the army over { $turns } { $turns ->
        [one] turn
       *[other] turns
    }: { $creatures }.
outlook-promoted = 👥 Creatures that gain a level over { $turns } { $turns ->
        [one] turn
       *[other] turns
    }: { $count }.
outlook-use-came = 👥 One rite{ $option } brings { $creatures }.
outlook-lasting = 🧬 { $count ->
        [0] Its changes stay with a fighter for good.
       *[other] Fighters that the trial changed for good: { $count }.
    } The most for each: +{ $hp } HP, +{ $armor } armour, { $traits } new traits.
outlook-raid-delay = 🗓 A delayed raid is not lost: it comes as the first wave, even together with the next one. The final assault cannot be put off.
outlook-raid-lure = 🗓 A lured raid is one more battle, with its losses and its XP. The odds leave it out.
outlook-raid-scout = 🗓 Scouting changes no odds by itself, but shows the players the enemies that you have hidden.
outlook-now = ⚖️ The pool at once: { $changes }.
outlook-peace = ⚖️ The pool over { $turns } { $turns ->
        [one] turn
       *[other] turns
    } of peace: { $changes }.
outlook-battle = ⚖️ The pool after a trial battle: { $changes }.
outlook-then-battle = ⚖️ And after one more, with a battle: { $changes }.
outlook-use = ⚖️ One rite{ $option }: { $changes } of free motivation.
outlook-as-before = as without the project
outlook-deficit = ⚠️ That leaves a deficit of { $amounts }.
outlook-nothing = 🔮 A trial showed no change in the odds or the pool.
outlook-hangover = ⚠️ After a battle the army's needs go back up. If all survive, you will be { $amounts } short.
status-pending = ⌛ It awaits the master's decision.
status-returned = ↩️ It is back with its author.
status-offered = 🤝 The master agrees on these terms: { $terms }.
status-approved = ✅ Approved. Turns of work left: { $turns }.
not-yet = “{ $name }” is not in force yet, so the order is not carried out.
not-yet-species = “{ $name }” has not been bred yet, so the order is not carried out.
not-yet-close = The project comes into force at the end of this turn, and takes orders from the next.
not-yet-approved = The project is approved. Turns of work left: { $turns }.
not-yet-pending = The proposal still awaits the master.
not-yet-returned = The proposal awaits its author's answer.
past-approved = ✅ Approved, and it came into force.
past-rejected = ❌ Rejected.
past-withdrawn = 🗑 Withdrawn.
plan-state = { $status ->
        [pending] awaits the master
        [returned] awaits its author
       *[other] approved
    }
masters-comment = 🎩 “{ $text }”
terms-turns = { $turns } { $turns ->
        [one] turn
       *[other] turns
    } of work
terms-price = a price of { $price } for good
terms-menu =
    On what terms? { $proposal } will go back to its author to accept them.
    They can be typed too: /approve { $number } 2 turns, 3 gold: a comment
return-prompt = { $proposal } will go back to its author. What should change? Reply to this message.
override-sure = Proposal { $number } breaks the game's limits, so it is not approved yet.
proviso-unread = Terms can only be turns of work and a price, and “{ $text }” is something else. Proposal { $number } is not approved yet.
several-approve = Approve these proposals?
several-reject = Reject these proposals?
several-return = Return these proposals to their authors?
terms-await = 🤝 { $proposal } awaits your answer. The master's terms: { $terms }.
petition-awaits = ✋ Your monsters await your word too: { $creatures }.
proposals-waiting = ⏰ Proposals await your decision
moved-edited = ✏️ { $proposal } is changed.
moved-approved = ✅ { $proposal } is approved.
moved-offered = 🤝 { $proposal }: the master sets terms.
moved-accepted = 🤝 { $proposal }: the terms are accepted.
moved-returned = ↩️ { $proposal } is returned for more work.
moved-rejected = ❌ { $proposal } is rejected.
moved-withdrawn = 🗑 { $proposal } is withdrawn.
moved-to-stock = A stock project needs no approval, so proposal { $number } is closed.
moved-restored = ♻️ { $proposal } is restored.
withdrawn-how = Until the turn ends it can be restored, and the master's word will stand.
restored-as = It is as it was: { $state }.
unanswered = ⚠️ { $proposal } awaits your answer to the master, and cannot start without it.
reminder-unanswered = ↩️ { $proposal } awaits its author's answer: { $author }.
note-gone = 📝 There is no note to the master any more.
note-stays = 📝 The note to the master stays too: “{ $text }”
for-your-attention = Its author: { $name }.
own-decision = The master has ruled on their own proposal.
offered-terms = The terms: { $terms }. It will not start unless its author accepts.
returned-how = The order is not lost: once changed, the proposal goes back to the master.
rejected-in-time = This turn's order is free again.
rejected-late = The turn is not lost: one more project may be filed beside the order.
edited-by-master = ✏️ The master has edited your proposal.
button-approve = ✅ Approve
button-override = ⚠️ Approve despite the limits
button-reject = ❌ Reject
button-return = ↩️ Return
button-return-as-is = ↩️ Return with no comment
button-terms = 🤝 Terms
button-accept = 🤝 Accept the terms
button-go-on = 🛠 Go on with it
button-revise = ✏️ Edit
button-withdraw = 🗑 Withdraw
button-decide = 🎩 Decide (master)
button-in-private = 🤫 Open a private chat
button-next-proposal = 📥 Next proposal
button-proposals = 📥 Proposals
button-look-again = 📥 See the proposal
button-returned = ↩️ Answer: proposal { $number }
button-restore = ♻️ Restore proposal { $number }
button-refile = 📨 File it again
button-whole-proposal = 📥 The whole proposal
button-drop-note = ✔️ Remove the note
button-accept-numbered = 🤝 Accept the terms of { $number }
button-return-with-it = ↩️ Return it with this remark
button-approve-with-it = ✅ Approve: it is only a comment
button-revise-yourself = ✏️ Change it myself

## The workbench

bench-proposal = What shall we change?
bench-from = What shall we change? The first change makes it your proposal, which you can go on editing.
bench-new = Where shall we start?
bench-force = What shall we change? I shall show the result before it becomes a new version.
bench-sure = { bench-force }
rewrite-unread = ❓ I found no rules in “{ $text }”, so I am changing nothing. Numbers and rules can be changed by buttons.
button-only-a-note = 📝 Replace it all with a note
button-bench-breed = 🧬 A new creature
button-bench-build = 🧩 A rule by buttons
button-bench-write = ✍️ Add in words
button-bench-numbers = 🔢 Numbers
button-bench-drop = ➖ Remove a rule
button-bench-text = 📄 Text to edit
button-bench-note = 📝 The note
button-bench-name = 🏷 Name
button-note-done = ✔️ It is in the rules: remove
bench-which-drop = Which rule should go?
bench-which-numbers = Which number should change?
number-prompt = Pick the new number, or type it in a reply.
name-prompt = It is now “{ $name }”. Reply to this message with a new name.
note-menu =
    📝 “{ $text }”
    I now remind the master of this { $when }. When would be better?
write-new = ✍️ Describe your idea in a reply to this message: a name, a colon, and what it does. What I cannot read, the master will.
write-more = ✍️ What shall I add? Reply to this message.
write-keywords = The form that I read best is this: “when: hit; if: target is undead; then: damage +1”.
idea-forge = “Unblessed Blades: swords +1 damage against humans”
idea-doctrine = “Gloating: +1 to hit against the wounded”
idea-ritual = “The Tithe: after a victory +1 gold”
idea-enchant = “Leeches: on a hit spears heal 1 HP”
idea-invent = “Crooked Mirrors: enemies get −1 to hit”
idea-trait = “Second Wind: after a kill heals 2 HP”
idea-addition = “+1 damage against the undead”
text-order = /{ $craft ->
        [forge] forge
        [doctrine] doctrine
        [ritual] ritual
        [enchant] enchant
        [invent] invent
       *[other] traits
    } { $name }:
text-rewrite = /rewrite { $subject }
amend-sure = Version { $version } would read:
button-amend-yes = ✅ Put it in force
button-amend-override = ⚠️ In force despite the limits

## Patterns

guess-stock = ❔ This seems to be the stock project “{ $name }”:
guess-stock-differs = ⚠️ The proposal has other figures: “{ $text }”. “That's right” will not keep them. To put in your own, start your own project from this one.
recipe-how = Will that do? Any part can be mended with its button.
recipe-name = What shall it be called? Reply to this message.
which-pattern = What is it like? Numbers and conditions come next.
which-slot = What needs mending?
which-part = Which part is to be replaced or dropped?
slot-now = { $slot }? It now says “{ $value }”. Pick another, or reply with your own.
slot-unread = ❓ That does not fit here, so it stays as it was.
slot-fixed = With the rest as it is, nothing else fits here.
weapon-synonym = ℹ️ In this game “{ $said }” is “{ $name }”: the rules do not tell them apart.
slot-lord = Lord
slot-folder = 📂 { $name }…
slot-blank = { $of ->
    [weapon] weapon
    [any_weapon] weapon
    [trait] trait
    [number] N
   *[other] kind
    }
slot-others = Others
slot-scope = { $count ->
    [1] This changes only { $parts }.
   *[other] This changes at once: { $parts }.
    }
made-up-name = { $of ->
    [income-gold] Gold mine
    [income-fear] Harvest of fear
    [income-power] Tighter grip
    [income-knowledge] Well of knowledge
    [loot-fear] Ill fame
    [loot-power] Victors' glory
    [loot-knowledge] Lessons of battle
    [bonus-damage] Heavy hand
    [bonus-hit] Keen eye
    [bonus-armor] Close guard
    [bonus-hp] Hardening
    [bonus-loss] Hindrance
   *[other] { "" }
    }
recipe-parts = 🧩 Parts: { $parts }
mend-drop = ➖ Remove { $number } { $part }
mend-add = ➕ Add: { $part }
mend-swap = 🔄 Instead: { $part }
mend-swap-part = 🔄 Instead of { $number }: { $part }
for-one-part = ✂️ Only in { $number } { $part }
button-for-all-parts = 🔗 In { $parts } at once
recipe-replaces = ♻️ “That's right” puts this in place of the project's present rules.
button-bench-mend = 🔧 Mend or replace
button-bench-build-more = ➕ Another rule by buttons
slot-die = d
refusal-patterns-clash = These parts make no rule together. Go back a step and pick another.
refusal-too-many-patterns = A rule has at most { $most } parts. Accept these, and add the rest afterwards.
button-mend-guess = 🔧 Mend the guess
button-only-understood = ✂️ Only what was understood
button-all-patterns = 📂 All patterns
button-other-pattern = 🔄 Another pattern
button-add-pattern = ➕ Add another
button-all-slots = ⚙️ The rest…
button-stock-as-own = ✏️ Start my own from it
button-take-noted = 📝 Accept, and keep the note
button-take-bare = ✔️ Accept without the note
button-swap-part = 🔄 Replace { $number }
button-only-part = 💡 Only: { $part }
button-nameless = Let it be “{ $name }”

## The effects in force

effects-title = ✨ In force
effects-none = Nothing yet. Doctrines, rituals and other schemes begin with /project.
effects-cult = The faith: { $name }.
state-followers = { $count } of { $army } follow it
state-old-doctrine = an old doctrine, still held by { $count }
state-note = 📝 a note, for the master to rule on
state-with-note = 📝 with a note to the master
state-performed = performed this turn
state-performable = ready to be performed
state-through = in force through turn { $turn }
state-gained = has brought { $changes } so far
effect-origin = { $owner } · since turn { $turn }{ $version ->
        [1] {""}
       *[other] {" "}· version { $version }
    }
effect-found = Loot
effect-masters = 🎩 The master
effect-words = In its author's words: “{ $text }”
effect-amended = ✏️ The master amends “{ $name }”: version { $version } is now in force.
effect-retired = 🗑 The master retires “{ $name }”. What it gave for good stays.
effect-gone = Gone: { $creatures }. { $refund } came back.
renamed = It used to be called “{ $old }”.
version = Version { $version }:
retire-sure = Retire “{ $name }”? You can give the reason in a reply to this message.
which-effect = Which one?
adjustments-lifted = 🎩 The modifiers for this turn's battles are lifted.
cult-prompt = The cult is now called “{ $name }”. Reply to this message with a new name.
cult-named = 🕯 The cult is henceforth “{ $name }”. Dissenters are expected at the altar.
mark-menu = What has happened? Effects that wait for it will fire at once.
mark-object = What did it happen to? Reply with, say, the Altar of Dawn. The same thing does not count twice.
spoil-gear = into the store: “{ $name }”
button-effects = ✨ Effects
button-versions = 🕰 Versions
button-amend = ✏️ Amend
button-retire = 🗑 Retire
button-retire-yes = Yes, retire it
button-mark-as-is = Mark it unnamed
button-adjust = 🎚 A modifier
button-adjust-more = 🎚 Another modifier

## Rites, abilities and gear

use-menu = What will you use? It does not take the turn's order.
use-nothing = There is nothing to use yet: rites and abilities come from projects and traits.
ability-own = It is done in person: as the first action of your next battle, or in a pause as the next one.
ability-armys = When should the troops use it?
pick-whom = On whom?
pick-nobody = There is nobody to pick just now.
pick-last = 🎯 Picked: { $who }.
pick-default = With no pick it goes to the mightiest, healing to the worst hurt, and harm to our own to the weakest.
button-pick-anyone = ✨ No pick
picked = 🎯 “{ $name }”, picked: { $who }.
refusal-picks-nobody = “{ $effect }” decides for itself whom it acts on.
refusal-unfit-pick = That pick will not do for “{ $effect }”.
rite-which = Which rite will it be?
rite-option = The rite: { $option }.
rite-sure = The rite can be performed once a turn.
altar-fit = Fit for the altar: { $creatures }.
altar-nobody = Nobody is fit for the altar now.
altar-chosen = 🔪 Chosen: { $creatures }.
opening-set = { $seat } will open the next battle with “{ $name }”{ $how }.
carriers = In battle it goes to: { $whom }.
carriers-ahead = It is handed out as soon as it is made.
carriers-none = Nobody would carry it into battle now.
carriers-no-stock = The store is empty for now.
equip-menu = Who is to have “{ $name }”? You can list several in a reply, the best first.
equipped = 🎒 “{ $name }” is for: { $whom }.
equipped-auto = 🎒 The quartermaster hands out “{ $name }” as seems best.
equipped-nobody = 🎒 “{ $name }” stays in the store.
consent-asked-sacrifice = { $owner }, your word is needed. { $asker } wants your creatures for the altar (“{ $rite }”): { $creatures }.
consent-refused-sacrifice = { $name } objects. Spared the altar: { $creatures }.
consent-given-sacrifice = { $name } agrees. For the altar: { $creatures }.
button-use = ▶️ Use
button-use-now = ✨ Use it
button-fight-and-use = ⚔️ Join the battle and use it
button-rite = 🕯 Rite
button-perform = 🕯 Perform
button-choose-victims = 🔪 Choose victims
button-equip = 🎒 Who carries it
button-equip-auto = 🔄 Automatic
button-equip-nobody = Nobody
button-cancel-extra = Second project: { $order }

## Refusals

refusal-which-proposal = I could not tell which proposal you mean. For example: { $usage }
refusal-no-such-effect = I found no “{ $text }” among what is in force.
refusal-several-effects = “{ $text }” fits several effects. Pick one by its button.
refusal-cannot-join = That cannot be joined to what the project already has. Rewrite it whole, or file another.
refusal-adjust-needs-sign = A modifier adds or takes away, and sets no value. Give it a sign: “+1 armour”.
refusal-mark-denied = There is a “not” here, so I marked nothing.
refusal-no-rite-for-victims = There is no rite to sacrifice them in yet: the Cleric must first bring one in.
refusal-no-such-prisoners-for-rite = There are too few such prisoners. In the cells: { $text }.
refusal-no-gear = There is no gear to hand out yet.
refusal-store-is-full = “{ $effect }”: the store is full at { $most }. No reward is given.
refusal-too-few-prisoners-for-rite = There are not so many prisoners: the cells hold { $count }.
refusal-adjust-unclear = I need one side, one number and what it changes. For example: { $usage }
refusal-adjust-one-enemy = A modifier goes to all the enemies at once, not to one species.

## Help

help-project = work on your class's project
usage-project = /project
help-forge = improve weapons or armour (the Fighter)
usage-forge = /forge swords +1 damage
help-doctrine = proclaim a doctrine, stock or your own (the Fighter)
usage-doctrine = /doctrine Gloating: +1 to hit against the wounded
help-ritual = add a ritual to the cult (the Cleric)
usage-ritual = /ritual sacrifices
help-enchant = an enchantment, a spell or a new creature (the Mage)
usage-enchant = /enchant frost sorrow
help-invent = a trap, a bomb or a machine (the Thief)
usage-invent = /invent acid bomb
help-equip = who carries the gear in store
usage-equip = /equip goblins with bombs
help-effects = what is in force, and what is in store
usage-effects = /effects
help-cult = name the cult (the Cleric)
usage-cult = /cult Witnesses of the End
help-proposal = a proposal's card
usage-proposal = /proposal 1
help-add = add a rule to a proposal
usage-add = /add 1 +1 damage against the undead
help-rewrite = rewrite a proposal, or as the master an effect in force
usage-rewrite = /rewrite 1 +1 to hit against the wounded
help-revise = change a proposal by buttons
usage-revise = /revise 1
help-accept = accept the master's terms
usage-accept = /accept 1
help-withdraw = withdraw your proposal
usage-withdraw = /withdraw 1
help-restore = bring back a withdrawn proposal
usage-restore = /restore 1
help-approve = approve a proposal, on terms if you like
usage-approve = /approve 1
help-reject = reject a proposal
usage-reject = /reject 1 too strong
help-return = return a proposal for more work
usage-return = /return 1 give it a price
help-retire = retire an effect in force
usage-retire = /retire Merriment: enough fun
help-mark = mark a desecration or another event
usage-mark = /mark desecration the Altar of Dawn
help-adjust = a modifier for this turn's battles
usage-adjust = /adjust enemies -1 to hit
help-ruled = say that a note has been dealt with
usage-ruled = /ruled Fog: the heroes lost their way
help-rules = any rule, trait or effect
usage-rules = /rules ranks
