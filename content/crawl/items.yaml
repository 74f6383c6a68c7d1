# The game names the kinds of item. These cards and their numbers are ours.
items:
  # The kit: anything with a price.
  healing_potion:
    kind: potion
    portrait: 🧪
    name:
      ru:
        one: зелье лечения
        aliases: [лечение, лечилка, хилка, зелье]
        about: на вкус как болото, зато дырки затягиваются
      en:
        one: healing potion
        aliases: [potion, heal]
        about: tastes of swamp, but the holes close
    heals: 5
    price: 15

  torch:
    kind: torch
    portrait: 🔥
    name:
      ru:
        one: факел
        about: показывает дорогу вам и вас всем остальным
      en:
        one: torch
        about: shows you the way, and everyone else you
    reach: 3
    noticed_on: 3
    price: 8

  rope:
    kind: tool
    portrait: 🪢
    name:
      ru:
        one: верёвка
        accusative: верёвку
        aliases: [канат]
        about: "почти новая: прежний хозяин висел на ней недолго"
      en:
        one: rope
        about: nearly new; the last owner did not hang on it for long
    breaks_on: 3
    price: 8

  pick:
    kind: tool
    portrait: ⛏️
    name:
      ru:
        one: кирка
        accusative: кирку
        aliases: [кайло]
        about: решает вопросы, на которые нет ответа
      en:
        one: pick
        aliases: [pickaxe]
        about: settles questions that have no answer
    clears: true
    price: 20

  supplies:
    kind: tool
    portrait: 🍖
    name:
      ru:
        one: припасы
        aliases: [еда, провизия, паёк]
        about: сухари, сало и то, что считалось сыром
      en:
        one: supplies
        aliases: [food, rations]
        about: biscuit, bacon and what was sold as cheese
    one_use: true
    price: 5

  spark_scroll:
    kind: scroll
    portrait: ⚡
    name:
      ru:
        one: свиток искры
        aliases: [искра]
        about: читать от себя
      en:
        one: scroll of sparks
        aliases: [spark]
        about: read it facing away from you
    damage: 4
    price: 15

  short_sword:
    kind: gear
    portrait: 🗡️
    name:
      ru:
        one: короткий меч
        aliases: [меч]
        about: чтобы достать врага, придётся с ним сблизиться
      en:
        one: short sword
        aliases: [sword]
        about: brings you and your enemy closer together
    slot: weapon
    attack: 1
    price: 45

  buckler:
    kind: gear
    portrait: 🛡️
    name:
      ru:
        one: щит
        aliases: [баклер]
        about: в мирной жизни крышка от бочки
      en:
        one: buckler
        aliases: [shield]
        about: a barrel lid in civilian life
    slot: shield
    defence: 1
    price: 45

  # Weapons and armour.
  cleaver:
    kind: gear
    portrait: 🔪
    name:
      ru:
        one: мясницкий тесак
        aliases: [тесак]
        about: не видит разницы между кухней и полем боя
      en:
        one: butcher's cleaver
        aliases: [cleaver]
        about: sees no difference between a kitchen and a battlefield
    slot: weapon
    attack: 1

  silver_mace:
    kind: gear
    portrait: 🔨
    name:
      ru:
        one: серебряная булава
        accusative: серебряную булаву
        aliases: [булава]
        about: упокоит и тех, кто уже пробовал
      en:
        one: silver mace
        aliases: [mace]
        about: lays to rest even those who have tried it before
    slot: weapon
    attack: 2

  rune_axe:
    kind: gear
    portrait: 🪓
    name:
      ru:
        one: рунный топор
        aliases: [топор]
        about: "руны гласят: «этим концом во врага»"
      en:
        one: runic axe
        aliases: [axe]
        about: the runes say "this end towards enemy"
    slot: weapon
    attack: 3

  padded_jack:
    kind: gear
    portrait: 🧥
    name:
      ru:
        one: стёганка
        accusative: стёганку
        aliases: [куртка]
        about: вата, конский волос и чужие воспоминания
      en:
        one: padded jack
        aliases: [jacket]
        about: wadding, horsehair and someone else's memories
    slot: armour
    hp: 3

  chainmail:
    kind: gear
    portrait: ⛓️
    name:
      ru:
        one: кольчуга
        accusative: кольчугу
        about: дыра на спине наводит на мысли о прежних товарищах
      en:
        one: chainmail
        aliases: [mail]
        about: the hole in the back says much about the last owner's friends
    slot: armour
    defence: 1
    hp: 2

  scale_coat:
    kind: gear
    portrait: 🐊
    name:
      ru:
        one: драконья чешуя
        accusative: драконью чешую
        aliases: [чешуя]
        about: дракону не помогла, но вы же не дракон
      en:
        one: dragon scale
        aliases: [scales]
        about: it did not save the dragon, but you are no dragon
    slot: armour
    defence: 2
    hp: 4

  coffin_lid:
    kind: gear
    portrait: ⚰️
    name:
      ru:
        one: крышка гроба
        accusative: крышку гроба
        aliases: [крышка]
        about: щит, который в любом случае пригодится
      en:
        one: coffin lid
        aliases: [lid]
        about: a shield that will come in useful either way
    slot: shield
    defence: 1
    hp: 2

  # Unique items, which bend the die.
  rabbit_foot:
    kind: gear
    portrait: 🐇
    name:
      ru:
        one: кроличья лапка
        accusative: кроличью лапку
        aliases: [лапка]
        about: у кролика их было четыре, и вот результат
      en:
        one: rabbit's foot
        aliases: [foot]
        about: the rabbit had four, and look what happened
    luck: {save: 1}

  cowards_boots:
    kind: gear
    portrait: 🥾
    name:
      ru:
        one: сапоги труса
        aliases: [сапоги]
        about: стоптаны только носки
      en:
        one: coward's boots
        aliases: [boots]
        about: worn down at the toes only
    luck: {flee: 2}

  rat_crown:
    kind: gear
    portrait: 👑
    name:
      ru:
        one: крысиная корона
        accusative: крысиную корону
        aliases: [корона]
        about: налезает на палец, а зубы от неё чешутся
      en:
        one: rat crown
        aliases: [crown]
        about: fits a finger, and makes the teeth itch
    luck: {strike: 1}

  loaded_die:
    kind: gear
    portrait: 🎲
    name:
      ru:
        one: шулерская кость
        accusative: шулерскую кость
        aliases: [кость]
        about: единицу с неё сточили вместе с владельцем
      en:
        one: loaded die
        aliases: [die]
        about: the one was filed off, and so was its owner
    rerolls: [strike, dodge, save, flee]

  auditors_monocle:
    kind: gear
    portrait: 🧐
    name:
      ru:
        one: монокль ревизора
        aliases: [монокль]
        about: видит каждый замах за квартал вперёд
      en:
        one: auditor's monocle
        aliases: [monocle]
        about: sees every swing a quarter ahead
    luck: {dodge: 1}

  dragon_heart:
    kind: gear
    portrait: 🫀
    name:
      ru:
        one: сердце дракона
        aliases: [сердце]
        about: ещё тёплое и всё ещё жадное
      en:
        one: dragon's heart
        aliases: [heart]
        about: still warm, and still greedy
    hp: 5
    luck: {strike: 1}

  spider_rope:
    kind: tool
    portrait: 🕸️
    name:
      ru:
        one: паучья верёвка
        accusative: паучью верёвку
        aliases: [паучий шёлк]
        about: липнет к рукам, зато почти не рвётся
      en:
        one: spider-silk rope
        aliases: [silk]
        about: sticks to the hands, but hardly ever breaks
    serves_as: rope
    breaks_on: 1

  # Potions and spells.
  troll_blood:
    kind: potion
    portrait: 🩸
    name:
      ru:
        one: кровь тролля
        aliases: [кровь]
        about: отрастёт всё, и хорошо бы только нужное
      en:
        one: troll's blood
        aliases: [blood]
        about: everything grows back, and with luck nothing more
    heals: 12

  rage_potion:
    kind: potion
    portrait: 😡
    name:
      ru:
        one: зелье ярости
        aliases: [ярость]
        about: три части самогона на одну часть обиды
      en:
        one: potion of rage
        aliases: [rage]
        about: three parts moonshine to one part grudge
    attack: 2

  stone_potion:
    kind: potion
    portrait: ⛰️
    name:
      ru:
        one: зелье каменной кожи
        aliases: [каменная кожа]
        about: не принимать перед купанием
      en:
        one: stoneskin potion
        aliases: [stoneskin]
        about: not to be taken before bathing
    defence: 2

  fireball_scroll:
    kind: scroll
    portrait: ☄️
    name:
      ru:
        one: свиток огненного шара
        aliases: [огненный шар, фаербол]
        about: универсальный ответ на любой вопрос
      en:
        one: scroll of fireball
        aliases: [fireball]
        about: the answer, whatever the question
    damage: 9

  frost_scroll:
    kind: scroll
    portrait: ❄️
    name:
      ru:
        one: свиток стужи
        aliases: [стужа]
        about: собеседник берёт паузу
      en:
        one: scroll of frost
        aliases: [frost]
        about: the other party takes a moment to reflect
    damage: 2
    stuns: 2

  sleep_scroll:
    kind: scroll
    portrait: 😴
    name:
      ru:
        one: свиток сна
        aliases: [сон]
        about: на самом деле это годовой отчёт
      en:
        one: scroll of sleep
        aliases: [sleep]
        about: in fact an annual report
    lulls: true

  mending_scroll:
    kind: scroll
    portrait: 💞
    name:
      ru:
        one: свиток исцеления
        aliases: [исцеление]
        about: почерк лекаря, но работает
      en:
        one: scroll of mending
        aliases: [mending]
        about: in a doctor's hand, and yet it works
    heals: 4
