# What goes without saying. Where all of `if` hold, the slots of `then` that were not spoken of are set so.
# `any` stands for a slot that was spoken of, and `unsaid` for one that was not.
usual:
  - {if: {pattern: [frenzy, luck], when: [unsaid]}, then: {when: before}}
  - {if: {craft: [ritual], when: [unsaid], price: [any]}, then: {when: use}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, web, antiheal, silence, numb, mark, exposed, steal, disarm, capture, execute, confuse, drag, pull], craft: [invent], when: [unsaid], who: [unsaid]}, then: {when: before, whom: first}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, web, antiheal, silence, numb, mark, exposed, steal, disarm, capture, execute, confuse, sway, drag], craft: [enchant], die: [own, each], when: [unsaid], who: [unsaid, lord], made: [unsaid]}, then: {when: action}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, web, antiheal, silence, numb, mark, exposed, steal, sting], craft: [ritual], when: [unsaid], who: [unsaid]}, then: {when: before, whom: enemies}}
  - {if: {pattern: [leech], craft: [enchant], when: [unsaid], who: [unsaid, lord], whom: [any], made: [unsaid], die: [unsaid]}, then: {when: action}}
  - {if: {pattern: [revive], craft: [ritual], when: [unsaid]}, then: {when: use}}
  - {if: {when: [action], craft: [enchant, ritual], made: [unsaid]}, then: {who: lord}}
  - {if: {when: [action], craft: [invent]}, then: {made: 'daily:1'}}
  - {if: {when: [own_turn], made: [daily, slow], price: [unsaid]}, then: {often: 'battle:1'}}
  - {if: {when: [ally_dies], pattern: [frenzy, luck, leech, regrowth, blessing]}, then: {whom: allies}}
  - {if: {when: [turn, turn_end, every], pattern: [frenzy, blessing, vengeance, curse]}, then: {lasts: day}}
  - {if: {when: [kill], pattern: [riposte]}, then: {whom: nearest}}
  - {if: {when: [kill], pattern: [sting, curse, stun, rout, push]}, then: {whom: random}}
  - {if: {craft: [ritual], when: [unsaid], often: [battle, side, rounds]}, then: {when: action, who: lord}}
  - {if: {craft: [ritual], pattern: [feast, gifted], when: [unsaid], rounds: [any], price: [any]}, then: {when: before}}
  - {if: {craft: [invent], when: [unsaid], often: [battle, rounds], made: [unsaid], who: [unsaid, lord], rounds: [unsaid], pattern: [stun, root, curse, drag, pull, disarm, steal, jinx, push, confuse, web, silence, mark]}, then: {when: action, who: lord, made: none}}
  - {if: {craft: [invent], when: [action], often: [rounds], made: [unsaid], who: [unsaid, lord]}, then: {who: lord, made: none}}
  - {if: {craft: [invent], when: [action], who: [lord], made: [unsaid], pattern: [stun, root, curse, drag, pull, disarm, steal, jinx, spell, sting]}, then: {made: none}}
  - {if: {craft: [enchant], pattern: [blessing, gifted, ward, stoneskin, fury, mending, healer, hidden, cleanse, spell, mark], when: [unsaid], who: [kin, weapon, shooters], whom: [unsaid], often: [unsaid]}, then: {when: before, whom: self}}
  - {if: {when: [foe_attacks, foe_enters], made: [daily, slow]}, then: {often: 'side:1'}}
  - {if: {ends: [blow, healed, landed], lasts: [unsaid]}, then: {lasts: battle}}
  - {if: {when: [use, turn, every], pattern: [gifted, feast, ward, stoneskin]}, then: {lasts: day}}
  - {if: {craft: [invent], when: [unsaid], rounds: [any], pattern: [gas, glue, smoke, stun, root, curse]}, then: {when: before}}
  - {if: {craft: [ritual, enchant], when: [unsaid], often: [turn, daily, battle, rounds], who: [unsaid, lord], pattern: [frenzy, vengeance, curse, luck, stun, rout, push, eclipse]}, then: {when: action, who: lord}}
  - {if: {craft: [invent], when: [unsaid], rounds: [only, from], who: [unsaid]}, then: {when: round}}
  - {if: {pattern: [immune], against: [any]}, then: {element: plain}}
  - {if: {craft: [doctrine], pattern: [blessing], whom: [unsaid]}, then: {whom: self}}
  - {if: {pattern: [thorns], when: [dodged]}, then: {against: melee}}

# What cues mean where they meet. Where all of `if` hold, the slots of `then` are set so, or emptied by ''. $slot is that
# slot's blank. `lays: [status]` is any pattern with a status, and `side: [ours]` any that is done to our own side.
rereadings:
  # "Once a turn" is a limit on what has a price.
  - {if: {when: [turn, turn_end, every], often: [any], price: [any]}, then: {when: use}}
  # The same words stand for both.
  - {if: {when: [every], often: [turns]}, then: {often: ''}}
  - {if: {when: [turn], often: [turn]}, then: {often: ''}}
  - {if: {pattern: [bonus], when: [kill], per: [slain]}, then: {per: kills, when: '', stacks: ''}}
  - {if: {pattern: [bonus], when: [kill], cap: [any]}, then: {per: kills, when: '', stacks: ''}}
  - {if: {pattern: [bonus], when: [ally_dies, death], per: [fallen]}, then: {when: '', stacks: ''}}
  - {if: {pattern: [bonus], when: [ally_dies], cap: [any]}, then: {per: fallen, when: '', stacks: ''}}
  - {if: {pattern: [bonus], when: [unsaid], per: [unsaid], cap: [any]}, then: {per: round, stacks: ''}}
  - {if: {when: [kill], per: [slain]}, then: {per: ''}}
  - {if: {when: [ally_dies, death], per: [fallen]}, then: {per: ''}}
  - {if: {per: [any], stacks: [any]}, then: {stacks: ''}}
  # What is counted up comes once a battle anyway.
  - {if: {per: [any], often: [battle, side], when: [unsaid, after, victory, once, turn, turn_end]}, then: {cap: 'n:$often', often: ''}}
  - {if: {craft: [invent], when: [action], rounds: [first], made: [unsaid], who: [unsaid]}, then: {when: before, made: none}}
  - {if: {lays: [status], when: [before, action], rounds: [first], lasts: [unsaid, rounds]}, then: {lasts: 'rounds:$rounds', rounds: ''}}
  - {if: {when: [before], often: [round, rounds]}, then: {when: round}}
  - {if: {when: [before], rounds: [from, after, only, even, odd]}, then: {when: round}}
  # A rite's turn is the campaign's.
  - {if: {lasts: [morrow]}, then: {lasts: day}}
  # A victim in the midst of a battle is struck down on the field.
  - {if: {when: [action, round], price: [kin]}, then: {price: 'slain_kin:$price'}}
  - {if: {when: [action, round], price: [victim]}, then: {price: slain}}
  - {if: {pattern: [web], craft: [invent], when: [hit], who: [unsaid]}, then: {when: action}}
  - {if: {pattern: [bonus], against: [named, marked], lasts: [any]}, then: {lasts: ''}}
  - {if: {pattern: [bonus], against: [killer], when: [ally_dies, death], whom: [unsaid, allies]}, then: {when: ''}}
  - {if: {pattern: [bonus], rounds: [first, only], lasts: [rounds], when: [unsaid]}, then: {lasts: ''}}
  - {if: {lays: [status], total: [any], when: [miss, hit, struck, melee, dodged, kill, ally_dies]}, then: {stacks: 'upto:$total', total: ''}}
  - {if: {pattern: [slick], craft: [invent], whom: [picked]}, then: {whom: random}}
  - {if: {craft: [enchant], price: [dice], aim: [roll], when: [hit, instead], who: [unsaid, lord], made: [unsaid]}, then: {when: action, who: lord}}
  - {if: {side: [ours], when: [victory, after], against: [except], who: [unsaid]}, then: {who: 'except:$against', against: ''}}
  - {if: {pattern: [burst, sting, thorns, riposte, curse, stun, poison, trap, spell], against: [killer]}, then: {against: ''}}
  - {if: {craft: [invent], when: [hit], aim: [roll], made: [daily, slow], often: [battle], who: [unsaid, kin]}, then: {when: action}}
  - {if: {pattern: [bonus], who: [enemies], against: [weak]}, then: {who: 'their_tier:1', against: ''}}
  # What a Lord makes for himself is not handed out.
  - {if: {who: [lord], made: [single]}, then: {made: ''}}
  # A kind avenges its own.
  - {if: {pattern: [vengeance], against: [killer], who: [kin]}, then: {against: 'killer_of:$who'}}
  # A blow has had its roll to hit.
  - {if: {when: [hit, instead, kill, struck, melee, miss, dodged, death, before], aim: [any]}, then: {aim: ''}}
  # Those whom a spell is cast on do not cast it.
  - {if: {when: [action], craft: [enchant, ritual], whom: [kind, one_of], who: [kin, weapon, shooters, small]}, then: {who: lord}}
  - {if: {side: [ours], against: [except], who: [unsaid], pattern: [potion, mending, gifted, brew, feast, healer, regrowth, luck, survive]}, then: {who: 'except:$against', against: ''}}
  - {if: {pattern: [riposte, graft, survive, dodge, fall_back, retreat, swap], against: [except], who: [unsaid]}, then: {who: 'except:$against', against: ''}}
  - {if: {pattern: [riposte], when: [miss], often: [unsaid]}, then: {often: round}}
  - {if: {when: [foe_attacks, foe_enters], whom: [unsaid, first, nearest]}, then: {whom: foe}}
  - {if: {when: [foe_steps], whom: [unsaid, first, nearest, enemies]}, then: {whom: foe}}
  - {if: {pattern: [stun, gas, disarm], ends: [blow]}, then: {ends: ''}}
  - {if: {who: [their_kind], against: [kind]}, then: {against: ''}}
  - {if: {pattern: [sure_hit], often: [battle]}, then: {rounds: 'first:1', often: ''}}
  - {if: {lays: [status], cap: [any], per: [unsaid]}, then: {stacks: 'upto:$cap', cap: ''}}
  - {if: {when: [before], only: [routed, losses, few, alone]}, then: {when: round, often: 'battle:1'}}
