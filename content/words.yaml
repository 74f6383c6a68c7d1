# The small words that orders are made of, in every language at once. Case and ё do not matter.
# Names of seats, currencies and zones are matched in any inflection; the rest as written.

seats:
  fighter: [файтер, воин, боец, файт, fighter, warrior, 💀]
  cleric: [клирик, жрец, священник, cleric, priest, 👑]
  mage: [маг, волшебник, чародей, колдун, mage, wizard, 🗞]
  thief: [вор, воровка, плут, разбойник, thief, rogue, 🪙]

currencies:
  fear: [страх, ужас, fear, 💀]
  power: [власть, power, 👑]
  knowledge: [знание, знания, знаний, knowledge, lore, 🗞]
  gold: [золото, золотой, монета, деньги, денег, gold, coin, 🪙, 💰]

languages:
  ru: [ru, rus, русский, рус, по-русски, russian]
  en: [en, eng, английский, англ, english]

zones:
  Europe/Kaliningrad: [Калининград, Kaliningrad]
  Europe/Moscow: [Москва, МСК, московский, Питер, Петербург, Санкт-Петербург, СПб, Казань, Moscow, MSK]
  Europe/Samara: [Самара, Ижевск, Samara]
  Asia/Yekaterinburg: [Екатеринбург, Екб, Пермь, Уфа, Челябинск, Тюмень, Yekaterinburg]
  Asia/Omsk: [Омск, Omsk]
  Asia/Novosibirsk: [Новосибирск, Нск, Novosibirsk]
  Asia/Krasnoyarsk: [Красноярск, Krasnoyarsk]
  Asia/Irkutsk: [Иркутск, Irkutsk]
  Asia/Yakutsk: [Якутск, Yakutsk]
  Asia/Vladivostok: [Владивосток, Хабаровск, Vladivostok]
  Asia/Magadan: [Магадан, Magadan]
  Asia/Kamchatka: [Камчатка, Kamchatka]
  Europe/Minsk: [Минск]
  Europe/Kyiv: [Киев, Kiev]
  Europe/Berlin: [Берлин]
  Europe/Belgrade: [Белград]
  Europe/London: [Лондон]
  Asia/Almaty: [Алматы, Астана]
  Asia/Tbilisi: [Тбилиси]
  Asia/Yerevan: [Ереван]
  Asia/Tashkent: [Ташкент]
  America/New_York: [Нью-Йорк]

numbers:
  0: [ноль, нуль, zero]
  1: [один, одна, одно, одного, одну, одной, одним, одному, one, single]
  2: [два, две, двух, двое, двоих, двум, пара, пару, парочку, парочка, two, couple, pair]
  3: [три, трёх, трое, троих, тройку, троицу, three]
  4: [четыре, четырёх, четверо, четверых, четвёрку, four]
  5: [пять, пяти, пятеро, пятерых, пятёрку, пяток, five]
  6: [шесть, шести, шестеро, шестерых, полдюжины, six]
  7: [семь, семи, семеро, семерых, seven]
  8: [восемь, восьми, восьмеро, восьмерых, eight]
  9: [девять, девяти, девятеро, девятерых, nine]
  10: [десять, десяти, десятеро, десятерых, десяток, десятка, десятку, ten]
  11: [одиннадцать, одиннадцати, eleven]
  12: [двенадцать, двенадцати, дюжина, дюжину, дюжины, twelve, dozen]
  13: [тринадцать, тринадцати, thirteen]
  14: [четырнадцать, четырнадцати, fourteen]
  15: [пятнадцать, пятнадцати, fifteen]
  16: [шестнадцать, шестнадцати, sixteen]
  17: [семнадцать, семнадцати, seventeen]
  18: [восемнадцать, восемнадцати, eighteen]
  19: [девятнадцать, девятнадцати, nineteen]
  20: [двадцать, двадцати, twenty]
  30: [тридцать, тридцати, thirty]
  40: [сорок, сорока, forty]
  50: [пятьдесят, пятидесяти, полсотни, fifty]
  60: [шестьдесят, шестидесяти, sixty]
  70: [семьдесят, семидесяти, seventy]
  80: [восемьдесят, восьмидесяти, eighty]
  90: [девяносто, девяноста, ninety]
  100: [сто, ста, сотня, сотню, сотни, hundred]
  200: [двести, двухсот]
  300: [триста, трёхсот]
  400: [четыреста, четырёхсот]
  500: [пятьсот, пятисот]
  1000: [тысяча, тысячу, тысячи, тысяч, thousand]
  1000000: [миллион, миллиона, миллионов, million]

fractions:
  0.5: [пол, половина, половину, half]
  1.5: [полтора, полторы, полутора]

ordinals:
  1: [первый, первого, первом, первому, первая, первую, первой, first, 1st]
  2: [второй, второго, втором, второму, вторая, вторую, second, 2nd]
  3: [третий, третьего, третьем, третьему, третья, третью, третьей, third, 3rd]
  4: [четвёртый, четвёртого, четвёртом, четвёртому, четвёртая, четвёртую, fourth, 4th]
  5: [пятый, пятого, пятом, fifth, 5th]

seconds:
  1: [с, сек, секунда, секунду, секунды, секунд, s, sec, secs, second, seconds]
  60: [м, мин, минута, минуту, минуты, минут, минутку, m, min, mins, minute, minutes]
  1800: [полчаса, полчасика]
  3600: [ч, час, часа, часов, часик, h, hr, hrs, hour, hours]
  43200: [полдня, полсуток]
  86400: [д, дн, день, дня, дней, денёк, сут, сутки, суток, d, day, days]
  604800: [н, нед, неделя, неделю, недели, недель, w, week, weeks]

days_ahead:
  0: [сегодня, today, tonight]
  1: [завтра, tomorrow]
  2: [послезавтра]

weekdays:
  0: [понедельник, понедельника, пн, monday, mon]
  1: [вторник, вторника, вт, tuesday, tue]
  2: [среда, среду, среды, ср, wednesday, wed]
  3: [четверг, четверга, чт, thursday, thu]
  4: [пятница, пятницу, пятницы, пт, friday, fri]
  5: [суббота, субботу, субботы, сб, saturday, sat]
  6: [воскресенье, воскресенья, вс, sunday, sun]

months:
  1: [января, янв, january, jan]
  2: [февраля, фев, february, feb]
  3: [марта, мар, march, mar]
  4: [апреля, апр, april, apr]
  5: [мая, may]
  6: [июня, июн, june, jun]
  7: [июля, июл, july, jul]
  8: [августа, авг, august, aug]
  9: [сентября, сен, september, sep]
  10: [октября, окт, october, oct]
  11: [ноября, ноя, november, nov]
  12: [декабря, дек, december, dec]

groups:
  courtesy: [привет, приветик, приветствую, здравствуй, здравствуйте, здорово, хай, салют, добрый, доброе,
    доброго, пожалуйста, пожалста, пжл, пжлст, пж, плиз, плз, спасибо, спасибки, спс, пасиб, благодарю, заранее,
    пожалуй, короче, вообще, просто, срочно, быстро, уважаемый, дорогой,
    большое, будь, будьте, добр, добры, бот, ботик, эй, ок, окей, ладно, хорошо, ну, так, итак, ага, же, ка,
    ха, хаха, ахаха, лол, ребята, народ, друзья,
    hi, hello, hey, please, pls, plz, thanks, thank, thx, ty, you, kindly, cheers, bot, ok, okay, well, so, lol]
  greeting_tails: [день, вечер, утро, утра, дня, вечера, morning, evening, afternoon]
  intent: [я, мы, хочу, хотим, хотел, хотела, бы, буду, будем, давай, давайте, надо, нужно, прошу, пусть, а,
    теперь, тогда, сейчас, потом, затем, тоже, также, уже, хочется, желаю, решил, решила, решили, мне, нам, ещё, покажи, показать, мой, мои, моя, мою,
    наш, наша, нашу, наши,
    i, we, im, am, id, ill, want, wanna, would, like, will, lets, let, us, me, now, then, also, too, show, my, our]
  padding: [шт, штук, штуки, штуку, штука, штучки, голов, себе, новых, нового, новую, x, х, по, всего,
    a, an, the, of, more, another, pcs, new]
  and: [и, плюс, and, plus]
  or: [или, либо, or, either]
  negation: [не, нет, ни, нельзя, никогда, not, dont, "no", never, cant, wont, shouldnt]
  asking: [ли, можно, может, могу, можем, сколько, стоит, почему, зачем, как, что, если, вдруг, наверное,
    возможно, разве, наверно, кого, хватит, думаю, подумываю, неужели,
    can, could, should, shall, maybe, perhaps, why, how, what, if, whether]
  # Verbs that tell of the past. Alone they give an order; beside a word of `hearsay` they do not.
  past: [нанял, наняла, наняли, купил, купила, купили, взял, взяла, взяли, уволил, уволила, уволили, выгнал, выгнала,
    тренировался, тренировалась, потренировался, потренировалась, сражался, сражалась, hired, bought, fired, trained]
  hearsay: [уже, бы, б, вчера, же, ведь, вроде, ты, он, она, они, already, yesterday, you, he, she, they]
  later: [завтра, послезавтра, позже, попозже, следующем, следующий, tomorrow, later, next]
  inquiring: [сколько, когда, кто, кого, что, чего, чем, какой, какая, какое, какие, каков, где, хватит, хватает,
    расскажи, напомни, how, what, whats, who, whos, when, which, tell]
  wondering: [как, почему, зачем, отчего, how, why]
  inquiry_filler: [у, нас, меня, на, про, о, об, это, за, такой, такая, такое, такие, мотивации, денег, золота,
    лучше, выгоднее, значит, означает, better, best, mean,
    is, are, do, does, about, for, much]
  # They share a stem with an order's verb, and mean something else.
  false_verbs: [бить, бита, играем, играли]
  remark: [для, чтобы, чтоб, потому, ради, в, на, за, пусть, пускай, имени, for, because, to, into, named]
  all: [все, всех, всё, весь, всю, всем, максимум, макс, обоих, обеих, оба, обе, all, every, everyone, everything,
    max, both]
  in_exchange: [на, for, with, by]
  instead: [вместо, взамен, instead]
  without: [без, without]
  half: [половина, половину, half]
  captives: [пленных, пленного, пленную, пленников, пленника, prisoner, prisoners, captive, captives]
  recruiting: [завербовать, вербовать, вербую, завербуй, recruit, enlist]
  purse: [на, деньги, мотивацию, остаток, остатки, сдачу, свободное, for, with, money, motivation]
  back: [назад, обратно, back]
  armor: [доспехи, доспех, броня, броню, латы, armor, armour]
  unescorted: [никого, без, один, одна, отряда, войска, nobody, none, alone, without, troops]
  except: [кроме, исключая, except, but]
  army: [армия, армию, войско, войска, миньонов, существ, чудищ, отряд, службу, подземелье, army, troops, minions]
  some: [несколько, немного, много, побольше, some, several, few, many]
  level: [уровень, уровня, уровнем, ур, лвл, level, lvl, lv]
  time_glue: [в, во, до, на, к, по, и, ход, хода, ровно, года, г, перенести, перенеси, переношу, сдвинуть, поставить,
    поставь, установить, at, "on", to, until, till, by, for, a, an, the, and, turn, per, oclock, move, set]
  time_later: [позже, попозже, позднее, дольше, ещё, плюс, добавить, добавь, отложить, отложи, вперёд, later, longer, more,
    plus, add, extra, postpone]
  time_earlier: [раньше, пораньше, назад, минус, сократить, сократи, earlier, sooner, minus, shorten]
  # With a length these put a deadline off, and with a moment they set it.
  time_moving: [перенести, перенеси, переношу, сдвинуть, сдвинь, move]
  adding: [добавить, добавь, добавьте, добавляю, добавим, прибавь, плюс, ещё, add, plus, more]
  removing: [убрать, убери, уберите, убираю, уберём, удалить, удали, минус, без, remove, drop, minus, without]
  going: [иду, идём, пойду, пойдём, пошёл, пошла, отправляюсь, отправлюсь, вместе, присоединяюсь, присоединюсь,
    присоединиться, задание, go, going, come, coming, along, together, join]
  accompanying: [с, со, к, ко, with]
  helping: [помогу, помогаю, помочь, help, helping]
  errand: [с, в, во, на, её, его, их, задание, заданием, задании, миссию, миссией, сцену, сцене, вместе,
    with, "on", in, to, the, her, his, their, mission, quest, scene]
  rank: [ряд, ряду, ряда, эшелон, эшелоне, эшелона, линию, rank, row]
  page: [страница, стр, page]
  "yes": [да, ага, угу, давай, верно, точно, именно, конечно, подтверждаю, yep, yeah, sure, вкл, включить, согласен, согласна, разрешаю, "yes", "on"]
  "no": [нет, выкл, выключить, отмена, отменить, отбой, убрать, снять, "no", "off", none, cancel]

  # The crawl.
  crawl_filler: [в, во, на, к, для, до, у, из, со, с, карта, карту, карте, сторону, to, "on", for, at, into, with, from,
    until, card, пора, лезу, лезем, лезть, иди, идите, двигаем, свернуть, сворачиваем]
  crawl_north: [север, вверх, наверх, north, up, n]
  crawl_south: [юг, вниз, south, down, s]
  crawl_west: [запад, влево, налево, west, left, w]
  crawl_east: [восток, вправо, направо, east, right, e]
  crawl_back: [назад, обратно, back]
  crawl_onward: [путь, вперёд, дальше, поход, подземелье, onward, forward, ahead, in]
  crawl_ahead: [вперёд, дальше, onward, forward, ahead]
  crawl_exit: [выход, выходу, вход, входу, наружу, домой, похода, отряда, подземелья, exit, entrance, out, home]
  crawl_through: [напролом, через, through, across]
  crawl_blows: [бей, бейте, бьём, бьёмся, ударь, ударю, пну, пинаю, рублю, руби, колю, режу, мочи, мочу, добить,
    добиваю, напасть, нападаю, нападаем, kick, stab, kill]
  crawl_taking: [беру, возьму, взять, забираю, заберу, take]
  crawl_live: [вживую, быстрый, быстрее, живой, live, fast]
  crawl_slow: [неспешно, неспешный, медленно, медленный, медленнее, дольше, долго, slow, slower]
  crawl_hp: [хп, hp, хитов, здоровья]
  crawl_done: [готово, хватит, ничего, done, nothing]
  crawl_menu: [меню, menu]
  crawl_rules: [правила, помощь, rules, help]

# Whole lines, in any inflection and word order, and the orders that they stand for.
idioms:
  ready: [я всё, у меня всё, на этом всё, это всё, ход окончен, ход закончен, ход сделан, пропускаю ход,
    пропустить ход, ничего не делаю, готов к бою, skip turn, thats all, that is all]
  unready: [не готов, не готова, не готовы, пока не готов, снять готовность, not ready, not ready yet]
  close: [закончить ход, заканчиваем ход, следующий ход, next turn, finish turn]
  resume: [снять паузу, сними паузу, снимаю паузу, снять с паузы, убрать паузу, отменить паузу, конец паузы]
  end: [закрыть игру, закрыть кампанию, close game]
  raid cancel: [отменить набег, отмена набега, отмени набег, убрать набег, cancel raid, call off raid]
  tactics reset: [отменить тактику, отмена тактики, сбросить тактику, сброс тактики, cancel tactics, reset tactics]
  formation reset: [отменить строй, сбросить строй, сброс строя, cancel formation, reset formation]
  traits reset: [отменить свойства, сбросить свойства, сброс свойств, cancel traits, reset traits]
  cancel task: [не сражаться, не сражаюсь, не иду в бой, в бой не пойду, dont fight]
  train: [иду в качалку, в качалку, поднять уровень, повысить уровень, level up]
  fight: [защищать подземелье, защищаю подземелье, оборонять подземелье, отбивать набег, отражать набег]
  leave: [ухожу из игры, уйти из игры]
  turn: [уровень, опыт, персонаж, what do i do]
  catchup: [проспал, проспала, всё проспал, всё проспала, меня не было, overslept]
  status: [сезон, угроза, сердце, season, threat, heart]
  hire fallen: [восполнить потери, восстановить армию, вернуть потери, нанять как было, нанять павших, нанять погибших,
    replace fallen, replace losses]

# What a question is about, and the order that answers it. The first topic whose words are all there wins,
# and `{}` is the rest of the question.
topics:
  price {}: [кого нанять, кого взять, хватит, хватает, стоит, стоят, cost, afford, who hire]
  help: [ты умеешь, ты можешь, как работает, you do]
  bestiary {}: [кто такой, кто такая, умеет, умеют]
  rules {}: [что такое, что за, что значит, что означает, расскажи, tell about, what mean]
  summary: [что было, что случилось, что произошло, прошлом ходу, what happened]
  orders: [кто готов, кто сходил, кто остался, кого ждём, приказал, приказала, who ready]
  army: [кто есть, существ, миньонов, бойцов, who have]
  pool: [золота, денег, страха, власти, знаний, мотивации, ресурсов, gold, fear, power, knowledge, money]
  status: [кто играет, кто мастер, кто идёт, кто нападает, набег, who playing, raid]
  turn: [дедлайн, срок, времени, конец хода, закроется, закончится, какой ход, уровень, опыта, что делать, что могу,
    что можно, deadline, time, level, what can, what should, what to do]

# What `/rules` takes for each topic, besides its title.
rules:
  campaign: [стратегия, сезон, strategy, season]
  turn: [ход, день, срок, закрытие хода, готов, отмена, отменить приказ, отмена приказа, cancel order, day, deadline, closing]
  motivation: [пул, котёл, страх, власть, знания, золото, pool, fear, power, knowledge, gold]
  hiring: [найм, нанять, цена, потребность, вкусы, курс, need, rate, предпочтения, увольнение, возврат, hire, price, preferences, refund, dismissal]
  deficit: [долг, дезертирство, нехватка, desertion, shortfall]
  experience: [уровень, тренировка, xp, level, training]
  drill: [обучение, муштра, teaching]
  lords: [лорд, файтер, клирик, маг, вор, регент, lord, fighter, cleric, mage, thief, regent]
  missions: [задание, сцена, награда, mission, scene, reward]
  threat: [угроза, набег, сердце, raid, heart]
  prisoners: [плен, captives]
  absence: [пропуск, молчание, silence]
  secrets: [тайна, личка, private]
  battle: [боевая система, сражение, combat]
  round: [раунд, инициатива, очерёдность, initiative]
  attack: [атака, попадание, урон, броня, защита, бонус, штраф, hit, damage, armour, armor, bonus]
  dice: [кубики, переброс, лишние атаки, reroll, extra dice]
  ranks: [эшелон, строй, размер, ряд, rank, formation, size]
  reach: [дистанция, дальность, древковое, стрелки, distance, range, polearm]
  targets: [цель, target]
  orders: [приказ, тактика, дисциплина, tactics, discipline]
  leaving: [бегство, отступление, побег, retreat, fleeing]
  pauses: [пауза, передышка, pause, checkpoint]
  ending: [победа, ничья, поражение, victory, draw, defeat]
  wounds: [хиты, раны, смерть, ус, уровень силы, hp, death, tier]
  projects: [проект, project]
  proposals: [заявка, одобрение, proposal, approval]
  forge: [ковать, ковка, кузнечное дело, улучшение, upgrade]
  doctrines: [доктрина, последователи, followers]
  rituals: [ритуал, культ, обряд, жертва, осквернение, cult, rite, victims, desecration]
  enchanting: [зачарование, заклинание, вивисекция, enchant, spell]
  inventions: [изобретение, склад, снаряжение, орудие, invent, gear, store, engine]
  notes: [заметка, поправка, note, modifier]
  durations: [длительность, состояние, status]
  crawl: [поход, dungeon crawl]
  heroes: [герой, прокат, hero, kit]
  map: [карта, вожак, leader]
  traps: [ловушка, спасбросок, save]
  tools: [факел, верёвка, кирка, препятствие, torch, rope, obstacle]
  monsters: [монстр, чудище]
  flight: [погоня, бегство, chase]
  duels: [поединок]
  graves: [место смерти, наследство, гибель, place of death]
  traits: [свойства, способности]
  stock: [готовые, примеры, examples]
  language: [язык, шпаргалка, ключевые слова, синтаксис, keywords, cheat sheet]

# Phrases of the orders that are read word by word. A key is a kind of meaning and, after a space, its
# value. A phrase matches in any inflection and word order. `filler` is understood and changes nothing.
phrases:
  kinds:
    kind undead: [нежить, нежити, нежитью, мертвецы, undead]
    kind human: [люди, человек, людей, людям, людьми, герои, human, people, heroes]
    kind beast: [звери, животные, beast, animal]
    kind greenskin: [зеленокожие, greenskin]
    kind demon: [демоны, demon]
    kind knightly: [рыцарство, латники, knightly]
    kind incorporeal: [бестелесные, призраки, incorporeal]
    kind carrier: [скакуны, carrier]
    kind healer: [лекари, целители, healer]
  ranks:
    rank: [эшелон, ряд, линия, шеренга, rank, row, line, echelon]
    place 1: [вперёд, впереди, спереди, фронт, авангард, ближний бой, front]
    place 2: [назад, сзади, позади, за спины, издалека, behind, back]
    place 4: [тыл, резерв, беглецы, обоз, rear, reserve]
    into: [в, во, из, in, into, to, from]
    ride: [верхом, верхом на, на, оседлать, седлают, ride, riding, mounted on, "on"]
  formation:
    auto: [авто, автоматически, сброс, сбросить, по умолчанию, auto, automatic, reset]
    place 3: [стрелки, shooters]
    rest: [все, всех, остальные, остальных, прочие, all, everyone, rest, others]
    me: [меня, я, себя, лорда, me, myself]
    filler: [поставить, поставь, ставлю, ставим, ставь, встают, встать, стоят, идут, убрать, отвести, put, place,
      move, stand, go]
  fight:
    afoot: [пешком, спешиться, afoot, on foot]
    filler: [с, со, за, против, сам, сама, лично, бой, битву, набег, защиту, героями, врагами, вместе, армией, иду,
      пойду, беру, оружие, стою, встану, with, against, as, myself, battle, raid, using, weapon]
  picks:
    pick hp: [хиты, хит, хп, здоровье, hp, health, hit points]
    pick armor: [броня, защита, доспех, armor, armour]
    reset: [сброс, сбросить, заново, очистить, reset, clear]
    drop: [убрать, убери, убираю, снять, удалить, отменить, без, минус, вместо, remove, drop, without, instead of]
    filler: [к, ко, за, беру, взять, выбираю, to, as, of, take, pick]
  prisoners:
    release: [отпустить, отпускаю, отпусти, освободить, выпустить, release, free, let go]
    enlist: [нанять, нанимаю, найми, завербовать, вербую, hire, enlist, recruit]
  raid:
    wave: [потом, затем, следом, волна, вторая волна, третья волна, then, wave]
    hidden: [тайно, тайком, скрытно, засада, в засаде, hidden, secretly, ambush, in ambush]
    hunt: [по лордам, бить лордов, бьют лордов, охота на лордов, цель лорды, hunt lords, hunting lords, at lords]
    odds: [против, какие, каковы, сколько, есть, ли, у нас, на победу, победу, победить, выиграть, отбиться, выжить, набег, набега,
      набеге, against, vs, what, are, of winning, to win, win, the raid]
    death: [насмерть, до конца, не отступают, до последнего, to the death]
  conduct:
    strike: [бить, бьют, бьём, бью, бей, бейте, ударить, удар, атаковать, атака, атакуют, атакую, цель, целиться,
      стрелять, стреляют, убивать, фокус, фокусить, валить, мочить, атакуем, нападать, приоритет,
      attack, strike, hit, target, shoot, focus, aim, kill]
    aim weakest: [слабых, слабейших, раненых, добивать, добить, weakest, weak, wounded, finish off]
    aim strongest: [сильных, сильнейших, крепких, здоровых, strongest, strong]
    aim nearest: [ближних, ближайших, nearest, closest]
    aim farthest: [дальних, задних, farthest, furthest]
    aim shooters: [стрелков, стрелки, shooters]
    aim healers: [лекарей, целителей, healers]
    aim any: [любых, кого попало, случайных, anyone, at random, random]
    rank: [эшелон, ряд, линия, шеренга, rank, row]
    setting on: [всегда, вкл, включить, always, "on"]
    setting off: [выкл, выключить, не, без, никогда, нельзя, "off", "no", not, dont, without]
    setting default: [как обычно, по умолчанию, по ситуации, default, as usual]
    setting double: [двойной урон, удвоение, удваивать, double, double damage]
    setting extra_attack: [лишняя атака, доп атака, дополнительная атака, extra attack]
    setting keep: [себе, оставлять себе, keep]
    setting freeze: [замри, замереть, freeze]
    setting come: [ко мне, подойди, come]
    setting betray: [предай, предать, предательство, betray]
    setting forward: [вперёд, шаг вперёд, forward, step forward]
    setting back: [назад, back]
    filler: [по, в, во, на, с, со, у, к, за, и, а, то, самых, сначала, сперва, первыми, потом, затем, врагов, врага,
      противника, использовать, использует, используют, применять, применить, применяет, кидать, плести, должны,
      пусть, очередь, первую очередь, the, a, at, for, as, with, and, first, then, enemy, use]
  tactics:
    dice never: [не тратить, не тратят, без кубиков, без перебросов, never, no dice, dont spend]
    dice burn: [жечь, жгут, сжигать, тратить сразу, тратить все, не жалеть, кубики на атаки, burn]
    dice steady: [по одному, понемногу, размеренно, steady, steadily, one a round]
    dice thrifty: [беречь, берегут, экономить, экономят, экономно, thrifty, save, spare]
    fall hold: [стоять, стоят, стоять насмерть, насмерть, не отступать, не бежать, не убегать, держать строй, держаться,
      ни шагу назад, до последнего, до конца, hold,
      hold the line, stand fast, dont retreat, never retreat]
    fall step_back: [шаг назад, отходить, отойти, отходят, отходить назад, пятиться, step back, fall back]
    fall retreat: [отступать, отступить, отступают, отступаем, отступаю, отступление, retreat, withdraw]
    fall leave: [бежать, убегать, бегут, сбежать, спасаться, flee, run, run away, leave]
    snares own: [рвать паутину, рвать свою паутину, tear webs, tear own web]
    snares any: [рвать любую паутину, освобождать своих, free allies]
    snares ignore: [не рвать паутину, ignore webs]
    prisoners yes: [брать пленных, брать в плен, take prisoners]
    prisoners no: [пленных не брать, не брать в плен, без пленных, no prisoners, take no prisoners]
    consent yes: [согласен, согласна, разрешаю, consent, agree]
    consent no: [не согласен, не согласна, запрещаю, refuse, forbid]
    forget: [сброс, сбросить, забыть, очистить, reset, clear, forget]
    army: [все, всем, армия, всей армии, everyone, all, army]
    me: [я, мне, меня, лорд, me, i, myself]
    if: [если, когда, при, if, when]
    hurt: [ранен, ранена, ранены, hurt, injured]
    hurt 0.5: [тяжело ранен, тяжело ранены, сильно ранен, badly hurt, badly wounded]
    hp: [хитов, хиты, хп, здоровье, здоровья, hp, health]
    losses: [потери, потерь, потеряно, потеряна, потеряли, погибла, погибло, пала, losses, lost]
    round: [раунд, раунда, round]
    after: [после, after]
    present: [есть, видны, остались, there are, there is, has, present]
    share 0.5: [половина, половины, половину, half]
    share 0.34: [треть, трети, a third]
    share 0.25: [четверть, четверти, quarter]
    percent: [процент, процентов, percent]
    filler: [кубики, кубиков, кубы, кубов, дайсы, перебросы, тратить, меньше, ниже, больше, достигли, начиная, осталось,
      dice, spend, below, under, reach, over, from, is, are, of]
  act:
    do leave: [бежать, бегу, сбежать, уйти, ухожу, покинуть поле, flee, run, leave]
    do wait: [ждать, жду, пропустить, wait, pass]
    setting back: [шаг назад, отойти, отхожу, отойду, отходить, отступить, отступаю, пячусь, step back, fall back, retreat]
    setting forward: [наступаю, подхожу, выхожу вперёд, advance]
    carry_on: [дальше, продолжать, продолжаем, по плану, carry on, continue]
    attacks: [на атаки, доп атаки, атак, attacks]
    rerolls: [перебросы, переброс, rerolls]
    no_dice: [без кубиков, no dice]
    filler: [кубика, кубиков, кубик, иду, делаю, dice, step]
  reward:
    xp: [опыт, опыта, очко опыта, очка опыта, хр, оп, xp, exp, experience]
    every: [каждой, каждого, всей мотивации, каждой мотивации, each, of each]
    turns: [ход, хода, ходов, день, дня, дней, turn, turns, day, days]
    unlock: [открыть, открыт, открыты, открывает, доступ, разблокировать, unlock, unlocks, unlocked]
    prisoners: [пленные, пленных, пленный, пленного, в плен, плен, пленники, prisoners, prisoner, captives]
    threat: [угроза, угрозы, угрозе, threat]
    sure: [точно, всё равно, sure, anyway]
    filler: [на, к, навсегда, мотивации, вид, получает, получают, for good, permanently, motivation, gets, species]
  terms:
    turns: [ход, хода, ходов, день, дня, дней, turn, turns, day, days]
    override: [вопреки, всё равно, сознательно, override, anyway]
    doubt: [не, нет, но, если, кроме, not, but, if, unless]
    filler: [за, на, с, цена, ценой, срок, работы, навсегда, пределам, правилам, for, in, at, price, cost, limits]
  answer:
    filler: [на, с, условия, заявку, мастера, свою, мою, terms, proposal]
  use:
    all: [все, всех, all, every]
    prisoners: [пленные, пленных, пленного, пленников, пленника, prisoner, prisoners, captives]
    plain: [plain]
    filler: [в, на, за, ради, для, по, против, жертву, в жертву, алтарь, обряд, ритуал, заклинание, for, to, at, as, with, rite]
  abilities:
    setting on: [всегда, always]
    setting off: [выкл, выключить, никогда, never]
    setting default: [как обычно, по умолчанию, по ситуации, as usual]
  equip:
    auto: [авто, автоматически, сброс, auto, automatic, reset]
    nobody: [никому, никого, на склад, nobody, none]
    me: [мне, меня, себя, me, myself]
    filler: [для, потом, затем, to, with, for, then]
  adjust:
    side army: [наши, нашим, армия, армии, своим, подземелью, army, ours]
    side enemies: [враг, врагу, врагам, враги, героям, противнику, enemy, enemies]
    side everyone: [всем, обеим сторонам, everyone, both sides]
    stat hit: [попадание, попаданию, атаке, hit, to hit]
    stat damage: [урон, урону, damage]
    stat armor: [броня, броне, защите, armor, armour]
    stat hp: [хиты, хитам, хп, hp]
    stat dice: [кубик, кубикам, dice, die]
    filler: [к, ко, на, to]
  edit:
    what lord: [лорд, lord]
    what level: [уровень, ур, level]
    what xp: [опыт, xp]
    what down: [отлёживается, ранение, раны, down]
    what picks_fixed: [свойства закреплены, свойства, picks fixed, picks]
    what army: [армия, число, army, count]
    what minion_level: [уровень миньонов, minion level]
    what prisoners: [пленные, пленных, prisoners]
    what unlocked: [доступ, открыт, открыть, вид открыт, unlocked, unlock]
    what threat: [угроза, threat]
    what heart: [сердце, жизни, heart, lives]
    value 1: [да, вкл, "yes", "on"]
    value 0: [нет, выкл, "no", "off"]
    filler: [у, на, до, в, to, of, for]
  cancel:
    what strategy: [тренировку, обучение, стратегию, проект, заявку, доктрину, ритуал, ковку, зачарование, изобретение,
      strategy, training, drill, project, proposal, doctrine, ritual, forge, enchantment, invention]
    what extra: [второй проект, extra, second project]
    what task: [сцену, сцена, scene, бой, боя, участие, сражение, сражаться, задание, задачу, task,
      fight, battle, mission]
    what ready: [готовность, готов, ready]
    what hire: [найм, наём, найма, покупку, hire, hiring]
    all: [все, оба, all, both, everything]
    filler: [приказ, за, в, свой, последний, order, last, as]
  settings:
    mode auto: [авто, автоматически, без пауз, auto]
    mode checkpoints: [паузы, с паузами, контрольные точки, checkpoints]
    mode live: [вживую, живой, каждый раунд, live]
    switch regents_motivate: [регенты, regents, regents motivate]
    switch idle_lords_train: [без приказа тренировка, автотренировка, idle lords train]
    switch lords_die: [смерть, смерть лордов, lords die, death]
    switch raids_by_threat: [набеги, автонабеги, raids, raids by threat]
    length: [сезон, длина, длина сезона, ходов, хода, season, length, season length, turns]
    endless: [бесконечный, бесконечно, без конца, endless]
    value on: [да, вкл, включить, "yes", "on"]
    value off: [нет, выкл, выключить, "no", "off"]
    filler: [бой, режим, battle, mode]
  # In these the key is the crawl's order that a whole line stands for.
  crawl:
    use healing_potion: [пей, пейте, пью, пить, выпить, выпью, лечусь, лечиться, drink]
    flee: [беги, бегите, валим, драпаем]
    auto off: [тут, здесь, на месте, вернулся, вернулась, проснулся, проснулась, не сплю, вручную, here, im back, awake]
    tempo slow: [играть не спеша, не спеша, take our time]
  crawl_fight:
    attack: [дерёмся, дерусь, драться, бьёмся, в бой, fight]
  crawl_vote:
    flee: [да, ага, угу, ок, за, согласен, согласна, не против, бежим, бегу, бежать, убегаем, валим, "yes", ok, run, flee]
    stand: [нет, неа, против, не согласен, не согласна, не бежим, не бегу, не бежать, не убегаем, стоим, стоять, стой,
      остаёмся, остаюсь, дерёмся, дерусь, драться, бьёмся, бью, бей, в бой, атака, атакую, "no", dont run, dont flee,
      stand, stay, fight, attack]
  crawl_challenge:
    duel: [да, ага, принимаю, согласен, согласна, "yes", accept]
    stand: [нет, неа, не принимаю, не согласен, не согласна, не буду, не хочу, "no"]
  crawl_door:
    exit: [да, ага, выходим, "yes"]
    map: [нет, неа, "no"]
