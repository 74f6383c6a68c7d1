# The patterns that ideas are made of. All the files of this folder are read as one: `shelves/` has the patterns with
# their signs, `slots/` the slots that they share, and words.yaml the notation of cues. Signs and cues are only
# evidence: weights.json, which `make weights` writes, says what each is worth beside plain words.
#
# A pattern:
#   `like`     the pattern whose fields it has, but for those that it gives itself
#   `signs`    the words that mark its deed;  `absorbs`  signs that only fill its stat block
#   `themes`, `crafts`, `needs`   words and crafts that speak for it;  `follows`  the patterns that it comes after
#   `slots`    in the order of their buttons;  `presets`  what they hold if nothing is said
#   `then`     its step in the keyword form, with `when`, `if`, `to` and further `lines`. $slot is that slot's text,
#              $it whoever it is done to, $status the status that it declares, and $earlier that of the part before it
#              $who tests that a fighter is one of those in the slot `who`, whose role `who_is` gives if they are not the doers
#   `camp`     it acts outside battle or at its end;  `friendly`  it is done to our side;  `block`  it is a stat block
#   `epithet`  names a project for a weapon or a kind: "Poisoned" bows
# Patterns with the same steps are one family, and have the same slots. A guess picks a family, and then the name that suits.
#
# A slot:     `reach`  where its cue stands: anywhere in the text, `bound` inside the sign, or in a stat `block`
#             `late`   is looked for after the signs;  `shares`  takes no words from others;  `many`  holds several options
#             `yields`  whose words a late or sharing slot cannot use;  `in_name`  an idea's name may fill it
#             `joins`  may hold several options, all of which must hold
#             `weighty`  a pattern that lacks it fits an idea that has it badly
#             `qualifies`  the slot, or slot:option, without which it means nothing
#             `first`  what its menu opens with;  `within`  the only words in which its cues count, in their order
# An option:  `ru`, `en`  its button, where _ is its blank;  `offers`, `of`, `blank`  what the blank may be
#             `cue`, `cues`  the words for it, the latter by what they put in the blank
#             `hint`  words that say less;  `crafts`  the only ones in which its words count in full
#             the rest are the pieces of keyword form that it adds to a rule. `test` is about $x, whoever that is.
# The first option is the default, unless the pattern has its own.

shelves:
  bonus: {ru: 📈 Бонусы и выучка, en: 📈 Bonuses and drill}
  blow: {ru: 🗡 При ударе, en: 🗡 On a hit}
  guard: {ru: 🛡 Защита и ответ, en: 🛡 Guard and riposte}
  spell: {ru: ✨ Чары и лечение, en: ✨ Spells and healing}
  device: {ru: 💣 Ловушки и припасы, en: 💣 Traps and supplies}
  rite: {ru: 🕯 Мотивация, en: 🕯 Motivation}
  field: {ru: 🗺 Строй и набеги, en: 🗺 Field and raids}
  brood: {ru: 🧬 Твари и найм, en: 🧬 Creatures}

# In this order signs and slots are looked for, and one that shares an earlier one's words counts for less. Those not
# listed come last.
order:
  signs: [patience, siphon, chain, fork, unlearn,
    reload, thrifty, reroll, mercy, escape, second_roll, floor, priority, engine, fixture, conjure, creature, variant, spawn, own_harm,
    recoil, exposed, doubly, antiheal, silence, numb, fearless, hatred, cleanse, web, splash, prisoners, sure_hit, cut_off,
    overkill, legacy, volley, backfire, mirror, resist, halve, immune, pierce, ghost, die, flat_wage, half_wage, dearer, cheaper,
    lapse, tie, strike, double, drain, raise, survive, revive, growth, heal, steal, more_dice, fewer_dice, xp,
    extra_harm, boon, malus, loss, gain, harm, hidden, stun, root, breakage, breakdown, disarm, steadfast, first, swap,
    pull, drag, unseat, reserve, narrow, confuse, enlist, sway, share, delay, lure, scout, jailbreak, perish, fall_back,
    push, retreat, rout, capture, execute, dodge, shield, taunt, focus, summon, desert, reach, trait, element, poison]
  slots: [made, price, often, rounds, aim, die, roll, per, total, cap, when, only, against, stacks, ends, term, lasts,
    whom, who, element]

# Signs that are looked for ahead of the slots, since they are made of the same words.
early: [patience, priority, level, reload, floor, second_roll, reroll, thrifty, mercy, escape]

# Words that often mean nothing, but may be all that marks a deed. They take none from other signs or from cues.
faint_signs:
  harm: <dice:amount>
  boon: <plus:by> | на <n:by> (больше | выше | лучше)
  malus: (?<!лечат )(?<!лечит )(?<!исцеляют )(?<!исцеляет )<minus:by> | на <n> (меньше | ниже | хуже)
  trait: <gift:traits>
  heal: <amount:amount> HP | <heals>
  gain: <currency:currency>
  more_dice: DICE
  focus: <prey:prey>
  stun: пропус* | не (дерется | дерутся | воюет) | skips?
  enlist: <captive>
  drag: (вытащ* | вытаскива* | вытян* | притян* | выдерн*)
  unseat: из седла | с (коня | лошади)
  disarm: оружи[ея]
  escape: свободн* атак*

# What goes without saying when a slot is set by a tap. Where all of `if` hold, the slots of `then` that nobody has set are set so.
implied:
  - {if: {when: [action], craft: [enchant, ritual], made: [none]}, then: {who: lord}}
  - {if: {when: [own_turn], made: [daily, slow]}, then: {often: 'battle:1'}}
  - {if: {when: [foe_attacks, foe_enters], made: [daily, slow]}, then: {often: 'side:1'}}
