# Ways of giving an order without its verb.

groups:
  # Verbs that tell of the past. Alone they give an order; beside a word of `hearsay` they do not.
  past: [нанял, наняла, наняли, купил, купила, купили, взял, взяла, взяли, уволил, уволила, уволили, выгнал, выгнала,
    тренировался, тренировалась, потренировался, потренировалась, сражался, сражалась, hired, bought, fired, trained]
  hearsay: [уже, бы, б, вчера, же, ведь, вроде, ты, он, она, они, already, yesterday, you, he, she, they]
  later: [завтра, послезавтра, позже, попозже, следующем, следующий, tomorrow, later, next]
  inquiring: [сколько, когда, кто, кого, что, чего, чем, какой, какая, какое, какие, каков, каковы, каково, чьи, скока, где, хватит, хватает,
    расскажи, напомни, how, what, whats, who, whos, when, which, tell]
  wondering: [как, почему, зачем, отчего, how, why]
  requesting: [скинь, пришли, выведи, введи, почитать, посмотреть, глянуть, узнать, статы, характеристики]
  # After «как», these ask how things stand and not how they work.
  how_things_stand: [там, у, с, со]
  turn_count: [хода, ходов, ход, turns, turn]
  turn_relation: [с, со, назад, последние, from, since, ago]
  turn_before_last: [позапрошлый, позапрошлого, позапрошлом, предпоследний, предпоследнего, предпоследнем]
  turn_filler: [ход, хода, ходу, ходов, за, в, во, на, до, по, прошлый, прошлого, прошлом, последний, последнего, последнем,
    предыдущий, предыдущего, первые, всю, вся, целиком, игры, кампании, можно, turn, turns, last, to, up, for]
  inquiry_filler: [у, нас, меня, на, про, о, об, это, за, такой, такая, такое, такие, мотивации, денег, золота,
    лучше, выгоднее, значит, означает, better, best, mean,
    is, are, do, does, about, for, much]
  # They share a stem with an order's verb, and mean something else.
  false_verbs: [меня, бить, бита, играем, играли]
  going: [иду, идём, пойду, пойдём, пошёл, пошла, отправляюсь, отправлюсь, вместе, присоединяюсь, присоединюсь,
    присоединиться, задание, go, going, come, coming, along, together, join]
  accompanying: [с, со, к, ко, with]
  helping: [помогу, помогаю, помочь, help, helping]
  errand: [с, в, во, на, её, его, их, задание, заданием, задании, миссию, миссией, сцену, сцене, вместе,
    with, "on", in, to, the, her, his, their, mission, quest, scene]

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
  help all: [список команд]
  catchup: [проспал, проспала, всё проспал, всё проспала, меня не было, overslept]
  effects: [что сейчас действует]
  status: [сезон, угроза, сердце, season, threat, heart]
  hire fallen: [восполнить потери, восстановить армию, вернуть потери, нанять как было, нанять павших, нанять погибших,
    replace fallen, replace losses]

# What a question is about, and the order that answers it. The first topic whose words are all there wins. A word matches
# in any inflection, or after `=` as written, and `<thing>` is a creature's or a trait's name. `{}` is that name or else the
# rest of the question, and `{turns}` is what it says of turns.
topics:
  price {}: [кого =нанять, кого нанимать, кого взять, хватит, хватает, стоит, стоят, cost, afford, who hire]
  help roll: [как бросить, как бросать, как кинуть, как кидать, how roll]
  help all: [какие команды, список команд, what commands]
  help: [ты умеешь, ты можешь, как ты работаешь, как бот работает, как это работает, как пользоваться, you do]
  catchup {turns}: [пропустил, проспал, меня не было, нас не было, что =нового, новости, курс дела, было =с ход, было =со ход, последние =хода,
    последние =ходов, what new]
  bestiary: [какие монстры, какие бывают существа, какие есть существа, бестиарий, what monsters]
  army: [сколько =нас <thing>, сколько =меня <thing>, осталось <thing>, есть =нас <thing>, есть =меня <thing>, =наняли кого,
    =нанял кого, =наняла кого, кто есть, существ, миньонов, бойцов, армия, войска, who have]
  bestiary {}: [кто такой, кто такая, умеет, умеют, хитов <thing>, хп <thing>, здоровья <thing>, броня <thing>, урон <thing>,
    статы, характеристики, оружие <thing>, =делает <thing>, =делают <thing>, даёт <thing>]
  effects: [какие эффекты, какие наши проекты, какие =нас проекты, что =действует, =построено, =построили, что складе, какие бонусы,
    what effects]
  chronicle {turns}: [летопись, хроника, историю, chronicle]
  rules {}: [что такое, что за, что значит, что означает, расскажи, как работает, как работают, что =даёт, что =дают, tell about,
    what mean]
  summary {turns}: [что было, что случилось, что произошло, прошлом ходу, позапрошлом, итоги, =закончился, как =прошёл, кто победил,
    кто погиб, what happened]
  orders: [кто готов, кто сходил, кто походил, кто остался, кого ждём, кто тормозит, кто задерживает, приказал, приказала, приказы,
    что =делает, что =делают, чем занят, who ready]
  pool: [золота, денег, деньгам, страха, власти, знаний, мотивации, ресурсов, казна, gold, fear, power, knowledge, money]
  status: [кто играет, кто мастер, кто идёт, кто нападает, набег, что происходит, как дела, как там подземелье, обстановка, сезона, сердца,
    угроза, who playing, raid]
  turn: [дедлайн, срок, времени, конец хода, закроется, закончится, какой ход, уровень, опыта, что делать, что могу,
    что можно, deadline, time, level, what can, what should, what to do]
