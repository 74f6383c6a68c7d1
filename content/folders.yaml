# The folders in the menu of a slot that has many options (patterns/slots/). An option that none lists goes into "Others".
# A menu has nine buttons: keep to seven folders a slot. A folder of more than nine options is paged.
# Options are shown in the order in which they are listed here. `slots` sorts the list of a recipe's slots in the same way.

slots:
  sides:
    name: {ru: 'Кто и по кому', en: 'Who, and on whom'}
    options: [who, whom, against, prey, partner, alike, spread, heads, kin, hated, bane, row]
  moment:
    name: {ru: 'Когда, условия, бросок', en: 'When, conditions, rolls'}
    options: [when, only, rounds, roll, die, aim, wait, fuse, failure]
  force:
    name: {ru: 'Сила и срок', en: 'How much, how long'}
    options: [stat, by, amount, second, third, sides, element, currency, per, batch, cap, total, stored, top, left, mesh, temper,
      spawn_hp, lasts, term, stay, stacks, ends, until]
  cost:
    name: {ru: 'Цена, частота, запас', en: 'Price, how often, stock'}
    options: [price, often, made, times, pay, need, prefers, parents, pace, built, ammo, crew, hands]
  block:
    name: {ru: 'Хиты, броня, оружие', en: 'HP, armour, weapon'}
    options: [model, tier, hp, armor, size, arms, bite, deals, traits, frail, draws, blows]

price:
  own:
    name: {ru: 'Кубики, хиты, жизнь', en: 'Dice, HP, a life'}
    options: [none, dice, hp, life, crew, souls]
  pool:
    name: {ru: 'Мотивация', en: 'Motivation'}
    options: [fear, power, knowledge, gold]
  victims:
    name: {ru: 'Жертвы', en: 'Victims'}
    options: [victim, lowly, victims, kin, kin2, kin3, kins, slain, slain_kin]
  prisoners:
    name: {ru: 'Пленники', en: 'Prisoners'}
    options: [prisoner, prisoners, captive, questioned]

per:
  living:
    name: {ru: 'Выжившие и войско', en: 'Survivors and the army'}
    options: [outliving, survivor, veteran, elite, species, kin, army, kin_mate, mate]
  fallen:
    name: {ru: 'Павшие и жертвы', en: 'The fallen and victims'}
    options: [lost, fallen, runaway, grief, victims, tiers]
  enemies:
    name: {ru: 'Враги и пленники', en: 'Enemies and prisoners'}
    options: [tally, spoils, slain_kind, slain, fled, kills, taken, prisoner, foes]
  figures:
    name: {ru: 'Уровень, золото, раунд', en: 'Level, gold, round'}
    options: [none, gold, idle, wounds, round, level]
  lords:
    name: {ru: 'Уровень Лорда', en: "A Lord's level"}
    options: [fighter, mage, cleric, thief]

when:
  attack:
    name: {ru: 'Атакуя', en: 'Attacking'}
    options: [hit, kill, miss, third_hit, instead, action, own_turn]
  struck:
    name: {ru: 'Под ударом, при гибели', en: 'Struck, or at a death'}
    options: [struck, melee, dodged, dying, death, ally_dies, lord_dies, healed, foe_hits, third_blow]
  battle:
    name: {ru: 'По ходу боя', en: 'As a battle goes'}
    options: [before, round, round_end, foe_enters, foe_attacks, foe_steps, foe_moves, foe_tries, foe_flees, foe_dies, flees]
  after:
    name: {ru: 'После боя или задания', en: 'After a battle or mission'}
    options: [after, victory, defeat, flawless, unscathed, errand, survived]
  camp:
    name: {ru: 'По ходам, по приказу', en: 'By turn, or on order'}
    options: [use, turn, turn_end, every, peace, once, hired, sacrificed]

only:
  health:
    name: {ru: 'Раны и опыт', en: 'Wounds and experience'}
    options: [half, low, wounded, whole, veteran, novice, blooded, seasoned, served, fresh]
  rank:
    name: {ru: 'Эшелон и соседи', en: 'Rank and neighbours'}
    options: [front, second, rank, rear, lone, kinsmen, company, band, crowd, mate_hurt, senior_mate, mentor, mighty_mate, big_mate, screened]
  odds:
    name: {ru: 'Перевес и потери', en: 'Odds and losses'}
    options: [swamped, outnumbered, outnumber, few, losses, mourning, routed, intact, alone, overwhelm, began_outnumbered, began_swamped, foe_kind, no_foe_kind]
  place:
    name: {ru: 'Место боя, Лорды', en: 'The place, the Lords'}
    options: [any, home, away, lords_rank, by_lord, without_me, my_lord, lordless, lord, lord_leads]
  kind:
    name: {ru: 'Вид, оружие, УС', en: 'Kind, weapon, tier'}
    options: [either, kin, not_kin, not_armed, tier, mounted, ridden, with_kin, horde, throng, scarce]
  camp:
    name: {ru: 'Войско, плен, казна, ход', en: 'Army, prisoners, pool, turn'}
    options: [raid, jailers, jailed, noble_victim, host, nth, after_nth, present, corpse, nth_hire, broke, spare_fear, spare_power, spare_knowledge, spare_gold]
  deeds:
    name: {ru: 'Что с ним было в бою', en: 'Its battle so far'}
    options: [first_attack, first_blow, still, moved, hitless, no_dice, heavy_blow, bearer, bloodless, healthy, unburnt, raging, together, extra_attack, rookie, running]

against:
  armour:
    name: {ru: 'По броне, оружию, свойству', en: 'By armour, weapon, trait'}
    options: [soft, thin, thick, armoured, bare, metal, armed, not_armed, gifted, fiery]
  health:
    name: {ru: 'По ранам и состоянию', en: 'By wounds and state'}
    options: [wounded, half, spent, low, whole, beset, bled, held, webbed, bearer, no_dice]
  kind:
    name: {ru: 'По виду и роли', en: 'By kind and role'}
    options: [kind, except, named, shooters, melee, healers, flying, walking, riding]
  might:
    name: {ru: 'По силе и размеру', en: 'By tier and size'}
    options: [big, small, mightier, lesser, strong, weak, lowlier]
  place:
    name: {ru: 'По месту, особые', en: 'By place, and others'}
    options: [any, either, front, second, rank, rear, killer, killer_of, marked, fleeing, mobbed]

whom:
  foe:
    name: {ru: 'Один враг', en: 'One enemy'}
    options: [foe, picked, random, nearest, strongest, weakest, farthest, first, shooter, doomed]
  ranks:
    name: {ru: 'Эшелон врага, рядом с целью', en: 'An enemy rank, by the target'}
    options: [front, second, back, row, some_row, some_front, beside, behind, around]
  foes:
    name: {ru: 'Много врагов, обе стороны', en: 'Many enemies, both sides'}
    options: [enemies, some, shooters, named, everyone, both_fronts, all_shooters, last_rank, each_rank]
  ally:
    name: {ru: 'Один свой', en: 'One of ours'}
    options: [self, ally, anyone, hurt, hurt_mate, mate, minion_mate, best, weakest_ally, one_of]
  allies:
    name: {ru: 'Много своих', en: 'Many of ours'}
    options: [allies, rank, our_front, our_shooters, our_some, kind, kindred, our_picked, feeders, rank_kind]
  lords:
    name: {ru: 'Лорды', en: 'The Lords'}
    options: [lords, my_lord, the_fighter, the_mage, the_cleric, the_thief]

who:
  kin:
    name: {ru: 'Свои по виду', en: 'Ours, by kind'}
    options: [kin]
  arms:
    name: {ru: 'По оружию', en: 'By weapon'}
    options: [weapon]
  role:
    name: {ru: 'Лорды, стрелки, по УС', en: 'Lords, shooters, by tier'}
    options: [own, lord, lords, shooters, melee, small, champion, pair, hale, sized]
  named:
    name: {ru: 'Один из Лордов', en: 'One of the Lords'}
    options: [the_fighter, the_mage, the_cleric, the_thief]
  except:
    name: {ru: 'Все, кроме', en: 'All but'}
    options: [except]
  trait:
    name: {ru: 'По свойству', en: 'By trait'}
    options: [gifted, ungifted]
  foes:
    name: {ru: 'Враги', en: 'Enemies'}
    options: [enemies, their_shooters, their_kind, their_tier]
