battle:
  hit_die: 20
  damage_die: 6
  bonus_cap: 2                # the most that is added to a roll, after penalties are taken off
  reach: {melee: 1, polearm: 2, shooting: 99}
  bare_hands: fists           # what a disarmed fighter is left with
  last_round: 50              # a battle still going after it is a draw
  largest_side: 500
  discipline_die: 6
  discipline_target: 4        # the die plus the species' discipline must reach this
  low_roll_share: 0.34        # a roll up to this share of its die is worth rerolling: 1-2 on a d6
  alarm_hp_share: 0.5         # a checkpoint: a Lord has less than this share of HP
  peril_deviations: 3         # a Lord is in peril if a round this far above the mean would fell them
  alarm_loss_share: 0.5       # a checkpoint: this share of the army is lost
  chain_depth: 8              # how deep effects may set each other off
  chain_steps: 5000           # how many steps one such chain may take
  battle_work: 200000         # what one effect may do in one battle: a look at a fighter is 1, a deed 30
  work_per_fighter: 5000      # ...and this much more for each who comes
  most_attacks: 10            # free ones in a round, whatever effects say
  most_summons: 100           # in one battle
  most_revivals: 3            # of one fighter in one battle
  most_dice: 99               # extra dice that effects can leave a fighter with, or owing
  largest_size: 20
  damage_types: [slashing, blunt, piercing, fire, acid, cold, lightning, poison, holy_water]
