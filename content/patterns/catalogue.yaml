# The patterns that ideas are made of. All the files of this folder are read as one: `shelves/` has the patterns with
# their signs, `slots/` the slots that they share, and words.yaml the notation of cues.
#
# A pattern:
#   `like`     the pattern whose fields it has, but for those that it gives itself
#   `signs`    by which it is found. Of the patterns with one sign, the best fitting is taken: by its
#              `weight`, its `themes` anywhere in the idea, its `crafts`, and how well its slots and presets match what was said
#   `slots`    in the order of their buttons;  `presets`  what they hold if nothing is said
#   `reads`    options that mean something else here, or nothing
#   `then`     its step in the keyword form, with `when`, `if`, `to` and further `lines`. $slot is that slot's text,
#              $it whoever it is done to, $status the status that it declares, and $earlier that of the part before it
#              $who tests that a fighter is one of those in the slot `who`, whose role `who_is` gives if they are not the doers
#   `camp`     it acts outside battle or at its end, so bot/parsing/patterns/bargain.py completes its slots
#   `follows`  the patterns of which one must come before it;  `needs`  words that the idea must have
#   `covers`   words that say what it does anyway;  `outlasts`  the terms that it cannot keep to
#   `epithet`  names a project for a weapon or a kind: "Poisoned" bows
#
# A slot:     `reach`  how far from a pattern's sign its cue may stand: `bound` (inside the sign), `near` (in its part of
#                      the sentence, or in a sentence with no rule of its own), `leading` (also ahead of several signs)
#                      or `wide` (anywhere in the sentence)
#             `late`   is looked for after the signs;  `shares`  takes no words from others;  `many`  holds several options
#             `yields`  whose words a late or sharing slot cannot use;  `in_name`  an idea's name may fill it
#             `joins`  a guess may put several options in it, all of which must hold
#             `weighty`  a pattern that lacks it fits an idea that has it badly
#             `first`  what its menu opens with;  `within`  the only words in which its cues count, in their order
# An option:  `ru`, `en`  its button, where _ is its blank;  `offers`, `of`, `blank`  what the blank may be
#             `cue`, `cues`  the words for it, the latter by what they put in the blank
#             `hint`  words that count only if no cue does;  `crafts`  the only ones in which its words count
#             `like`  the option whose `reads` it shares;  `beats`  those that give way to it when both are said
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

# In this order signs and slots are looked for, and a later one cannot use an earlier one's words. Those that are not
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

# Signs that are as often a figure of speech. Beside a plainer one, they need a roll or a term of their own.
figurative: [poison, rout, retreat, root, focus, element, shield, sway, scout, revive, desert, swap, drag, reserve, confuse, hidden, fall_back]

# For an idea with none of the above: a bare number still says something.
faint_signs:
  harm: <dice:amount>
  boon: <plus:by>(?! (к | ко | to) )
  malus: (?<!лечат )(?<!лечит )(?<!исцеляют )(?<!исцеляет )<minus:by>(?! (к | ко | to) )
  trait: <gift:traits>
