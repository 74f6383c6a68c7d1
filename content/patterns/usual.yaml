# What goes without saying. Where all of `if` hold, the slots of `then` that were not spoken of are set so.
# `any` stands for a slot that was spoken of, and `unsaid` for one that was not.
usual:
  - {if: {pattern: [frenzy, luck], when: [unsaid]}, then: {when: before}}
  - {if: {craft: [ritual], when: [unsaid], price: [any]}, then: {when: use}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, disarm, capture, execute, confuse], craft: [invent], when: [unsaid], who: [unsaid]}, then: {when: before, whom: first}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, disarm, capture, execute, confuse, sway, drag], craft: [enchant], when: [unsaid], who: [unsaid, lord], made: [unsaid]}, then: {when: action}}
  - {if: {pattern: [stun, root, push, rout, curse, poison, jinx, sting], craft: [ritual], when: [unsaid], who: [unsaid]}, then: {when: before, whom: enemies}}
  - {if: {pattern: [leech], craft: [enchant], when: [unsaid], who: [unsaid, lord], whom: [any]}, then: {when: action}}
  - {if: {pattern: [revive], craft: [ritual], when: [unsaid]}, then: {when: use}}
  - {if: {when: [action], craft: [enchant, ritual], made: [unsaid]}, then: {who: lord}}
  - {if: {when: [action], craft: [invent]}, then: {made: 'daily:1'}}
  - {if: {when: [action], made: [daily, slow], price: [unsaid]}, then: {often: 'battle:1'}}
  - {if: {when: [ally_dies], pattern: [frenzy, luck, leech, regrowth, blessing]}, then: {whom: allies}}
  - {if: {when: [turn, turn_end, every], pattern: [frenzy, blessing, vengeance, curse]}, then: {lasts: day}}
  - {if: {when: [kill], pattern: [riposte]}, then: {whom: nearest}}
  - {if: {when: [kill], pattern: [sting, curse, stun, rout, push]}, then: {whom: random}}
