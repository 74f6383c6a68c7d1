campaign:
  motivation_per_level: 15
  rates: [1, 2, 3, 4]         # motivation spent per point of need, by preference
  dear_rate: 3                # a hire paid at this rate or above gets a warning
  top_level: 10
  training_xp: 1
  victory_xp: 1               # for a Lord who fought in a won battle
  task_xp: 1                  # for a venture, unless the master says otherwise
  crawl_least_share: 0.25     # a crawl that slew nothing must step in the dark on this share of the cards
  crawl_guardian_xp: 1        # on top of the task's, for slaying the guardian
  crawl_guardian_fear: 2
  crawl_gold_per_motivation: 10
  crawl_most_motivation: 5
  drill_die: 6                # how many minions of the second preference learn
  drill_third: 1              # ...and how many of the third
  absences_to_offer_seat: 3
  lord_picks: 3
  pick_hp: 2
  pick_armor: 1
  largest_army: 490           # with four Lords it still fits one side of a battle
  largest_grant: 10000
  most_prisoners: 100         # the cells hold no more; the rest are let go
  most_waves: 5
  most_trophies: 30           # beyond these, the oldest are left to the chronicle
  most_news: 20               # rewards and edits in one summary
  most_guests: 8
  most_deputies: 3
  longest_story: 1500         # characters in a scene, a narration or a reason
  longest_season: 1000
  raiders_withdraw_at: 0.6    # the share of losses at which raiders run
  trophy_fright: 0.03         # ...and how much less it takes at home for each trophy,
  frightening_trophies: 6     # up to so many
  lord_species: lord
  lord_portraits: {fighter: 🦹‍♂️, cleric: 🧛, mage: 🧙‍♂️, thief: 🥷}

  # Lengths of time are ISO 8601 durations.
  zone: Europe/Moscow
  turn_length: PT48H
  shortest_turn: PT5S
  longest_turn: P366D
  extension: PT24H            # what the Extend button adds
  link_life: PT1H             # how long a code from /link works
  reminder_share: 0.25        # the reminder comes when this share of the turn is left
  shortest_reminder: PT1M     # ...unless that leaves less time than this
  downtime_notice: PT5S       # a close later than this says that it was late
  shortest_outage: PT10S      # a shorter gap in the listening is never given back
  sure_outage: PT2M           # a longer one always is
  outage_share: 0.1           # one between the two is, if it took this share of the time left
  silent_turns: 3             # after so many, the campaign pauses itself
  checkpoint_pauses: 3
  checkpoint_wait: PT4H
  live_wait: PT90S

  sample_raids:               # offered to the master as buttons, weakest first
    - {militia: 4}
    - {militia: 6, archer: 3}
    - {militia: 12, archer: 6}
