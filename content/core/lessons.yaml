# What the Order learns in a season. A raid answers all that the scouts see (drill, bonuses, mass_harm),
# and the first of the others that fits its last raid. docs/season.md explains the signs.
lessons:
  veterans:
    sign: drill
    above: 0.3
    veterans: 0.55
    name: {ru: ветераны, en: veterans}
    news:
      ru: Лазутчики видели вашу муштру, и ветеранов отзывают с грядок.
      en: The scouts have watched you drill, and the veterans are called back from their allotments.
    advice:
      ru: Чем опытнее ваши миньоны, тем больше врагов приходит уровнем выше. Но учитесь вы быстрее.
      en: The higher your minions' levels, the more raiders come a level up. You still learn faster.

  blueprints:
    sign: bonuses
    above: 2.5
    veterans: 0.1
    raiders_bear: copied_mail
    most_stacks: 3
    name: {ru: ваши чертежи, en: your blueprints}
    news:
      ru: Ваши улучшения так хороши, что Прокоп продал чертежи гномам. Дважды.
      en: Your upgrades are so good that Hob has sold the plans to the dwarves. Twice.
    advice:
      ru: Каждая общая прибавка сверх двух даёт врагам +1 к броне (до +3) и ещё ветеранов. Ловушки, яды и хитрости им не скопировать.
      en: Each army-wide bonus beyond two gives raiders +1 armour (up to +3) and more veterans. Traps, poisons and tricks cannot be copied.

  wards:
    sign: mass_harm
    raiders_bear: ward
    name: {ru: обереги, en: wards}
    news:
      ru: Про вашу отраву узнали. Каждому выдали оберег и прищепку на нос.
      en: Word of your poisons has got out. Every man is issued a charm and a peg for his nose.
    advice:
      ru: У вас есть средство против всех разом, и урон от заклинаний, ядов и бомб теперь вдвое меньше. От простого железа оберег не спасает.
      en: You can hurt them all at once, so spells, poisons and bombs now deal half. A charm is no use against plain steel.

  bounty:
    sign: lords
    above: 0.3
    hunts_lords: true
    mix: {archer: 1}
    name: {ru: ваши портреты, en: your portraits}
    news:
      ru: Уцелевшие запомнили ваши лица. Портреты розданы лучникам, сходство оскорбительное.
      en: The survivors remember your faces. The archers have been given portraits, and the likeness is an insult.
    advice:
      ru: Стрелков больше, и все целят в Лордов. Бейте стрелков первыми или велите Лордам отступать при ранах.
      en: There are more archers, and all aim at the Lords. Strike the shooters first, or have wounded Lords fall back.

  pavises:
    sign: shooters
    above: 0.4
    raiders_bear: pavise
    name: {ru: ростовые щиты, en: tower shields}
    news:
      ru: Из уцелевших вынули стрелы и сделали вывод. В округе сняты все двери.
      en: The arrows have been pulled out of the survivors, and a conclusion drawn. Not a door is left in the county.
    advice:
      ru: Против выстрелов у врагов +4 к броне. Нужны мечи, копья и зубы.
      en: The raiders have +4 armour against shots. Bring swords, spears and teeth.

  exorcists:
    sign: species
    of: [undead, demon]
    species_bears: studied
    mix: {hound: 4, paladin: 1}
    name: &hunt {ru: "охота на {species}", en: "a hunt for {species}"}
    news:
      ru: Во всём винят ваших {species}. Гончих неделю не кормят, паладинов — две.
      en: They blame your {species}. The hounds are not fed for a week, and the paladins for two.
    advice:
      ru: У {species} −2 к броне, идут гончие и паладины. Поставьте вперёд живых, а паладинов бейте первыми.
      en: Your {species} have −2 armour, and hounds and paladins are coming. Put the living in front, and strike paladins first.

  collectors:
    sign: species
    of: [greenskin]
    species_bears: studied
    mix: {dwarf: 1}
    name: *hunt
    news:
      ru: Во всём винят ваших {species}. Гномы согласились прийти бесплатно, такого ещё не бывало.
      en: They blame your {species}. The dwarves have agreed to come for free, which has never happened before.
    advice:
      ru: У {species} −2 к броне, а гномы ненавидят зеленокожих. Поставьте вперёд кого-нибудь другого цвета.
      en: Your {species} have −2 armour, and dwarves hate greenskins. Put somebody of another colour in front.

  torches:
    sign: species
    of: [regeneration]
    species_bears: studied
    mix: {inquisitor: 1, alchemist: 1}
    name: *hunt
    news:
      ru: Орден заметил, что у ваших {species} всё отрастает обратно, и закупил факелы.
      en: The Order has noticed that your {species} grow back, and has ordered torches.
    advice:
      ru: У {species} −2 к броне, а огонь и кислота не дают им заживать. Бейте инквизиторов и алхимиков первыми.
      en: Your {species} have −2 armour, and fire and acid stop them healing. Strike inquisitors and alchemists first.

  anatomy:
    sign: species
    species_bears: studied
    name: *hunt
    news:
      ru: В лагере читают лекции про ваших {species}. С плакатами, куда тыкать.
      en: The camp is holding lectures on your {species}, with diagrams of where to poke.
    advice:
      ru: У {species} −2 к броне. Уберите их из первого эшелона или наймите других.
      en: Your {species} have −2 armour. Take them out of rank 1, or hire others.

  hangover:
    sign: victory
    strength: 0.7
    name: {ru: похмелье, en: a hangover}
    news:
      ru: Орден празднует победу третий день и уже делит вашу мебель.
      en: The Order has been celebrating for three days, and is already sharing out your furniture.
    advice:
      ru: Следующий набег заметно слабее. Самое время отстроиться. К финальному штурму они протрезвеют.
      en: The next raid is much weaker, so now is the time to rebuild. They will be sober for the final assault.

# The statuses that lessons lay, in the rule language.
answers:
  name: {ru: {one: выучка Ордена}, en: {one: the Order's lessons}}
  statuses:
    copied_mail:
      name: {ru: {one: гномья кольчуга, accusative: гномью кольчугу}, en: {one: dwarven mail}}
      stacks: true
      clauses: [{when: always, do: [{modify: armor, add: 1}]}]
    ward:
      name: {ru: {one: оберег}, en: {one: ward}}
      tags: [warded]
    pavise:
      name: {ru: {one: ростовой щит}, en: {one: tower shield}}
      clauses: [{when: attacked, if: [{wields: shooting, who: attacker}], do: [{modify: armor, add: 4}]}]
    studied:
      name: {ru: {one: известные слабости}, en: {one: known weaknesses}}
      clauses: [{when: always, do: [{modify: armor, add: -2}]}]
