# A sample pack. Keep the sections that you need, and send the file to the bot.
weapons:
  ladle:
    name: ladle
    reach: polearm            # melee, polearm or shooting
    damage_type: blunt

creatures:                    # those who can be hired
  ogre:
    name: {one: ogre, many: ogres}
    about: a cook by vocation, and fond of guests
    tier: 2
    hp: 20
    armor: 11
    size: 2
    cost: 8
    prefers: [gold, power, fear, knowledge]
    weapon: ladle
    traits: [regeneration]
  goblin: {armor: 12}         # a bundled species changes only where you say

enemies:                      # for /raid and for missions
  inspector:
    name: {one: inspector, many: inspectors}
    hp: 6
    armor: 12
    cost: 4
    traits: [disarm]

missions:
  ogre_canteen:
    name: The Ogres' Canteen
    about: The ogres' canteen is being shut down. Customers go in, and no complaints come out.
    seat: cleric              # fighter, cleric, mage or thief
    approaches:               # up to three
      - name: Praise the soup
        check: 10             # d20 + the Lord's level
        success:
          text: Nobody has ever finished a bowl before. The ogres are yours.
          reward: {xp: 1, unlocks: ogre}
        failure: The soup praised you back.
      - name: Meet the inspectors
        enemies: {inspector: 4, militia: 2}
        success:
          text: The inspection has become the dish of the day.
          reward: {xp: 2, unlocks: ogre, motivation: {power: 3}}
        failure:
          text: You are fined for keeping rats on the staff.
          reward: {motivation: {gold: -3}, turns: 2}

items:                        # this and the next are for the dungeon crawl
  pot_lid: {kind: gear, name: pot lid, slot: shield, defence: 1}

cards:
  old_soup:
    kind: monster
    name: last year's soup
    about: it has had time to think
    hp: 6
    attack: 3
    loot: {gold: 5, items: pot_lid}
    dungeons: [cellars]
