# Words for ordering, naming, answering and using projects. What a project does is read by ../phrasings/.

groups:
  translated: [заявку, заявка, идею, проект, задумку, номер]
  # Around any of these orders. An entry may be a phrase of up to three words.
  project_reasons: [потому что, потому как, а то, ибо, так как, тк, из-за, ведь, раз уж, зря что ли, за хороший, за отличный,
    за красивый, за отыгрыш, за пост, because, since, cause, due to]
  project_provisos: [но, только, лишь, если, когда, пока, кроме, против, после, через, при, зато, однако, ночью, днём, завтра,
    следующем, следующий, следующего, but, only, if, when, while, except, unless, against, vs, after, until, next]

  # Before a name. A naming verb is never a part of it, and the others are not if they are typed as small words.
  project_naming: [назовём, назову, назови, назовите, назвать, называю, называем, называется, называться, зовётся, зваться,
    нарекаю, наречём, именуется, переименовать в, переименуй в, переименуем в, переименовываю в, переименовать, переименуй,
    под названием, с названием, название, call it, name it, called, named, rename to, rename it to]
  project_intending: [будет, давай, давайте, let it be, make it]
  project_lead_ins: [пусть, пускай, лучше, я думаю, думаю, может, может быть, наверное, пожалуй, просто, предлагаю, короче, ладно,
    теперь, отныне, отныне мы, теперь мы, ну, тогда, так, вот, а, его, её, это, он, она, наш, наша, мой, моя, имя, новое имя,
    культ, будет такой, будет такая, ещё, также, туда, вводим, ввожу, хочу, lets, is, now, our, will be, to, also]

  project_thanks: [пожалуйста, плиз, пжл, спасибо, please, thanks]
  # With these, a rewriting that has no rule in it tells what to change, and is not the new text.
  project_corrections: [вместо, замени, заменить, поменяй, поменять, убери, убрать, исправь, instead, replace, remove]
  pointing: [так, вот, на, такой, такое, такую, это, этот, следующим, следующее, образом, текст, новый, пусть, будет, like, this, as, follows]
  adjust_by: [на, by]
  # Before a side, these make it the target of a bonus and not its holder.
  adjust_aims: [по, против, against, vs]

  # Choosing a stock project. A root is how a verb begins.
  choosing_verb_roots: [беру, берё, возьм, взять, взял, выбир, выбер, выбра, ввод, ввож, введ, ввест, ввёл, ввел, приним, приня, приму,
    объявл, объяви, провозгла, учрежд, учреди, внедр, меняю, меняе, менять, учу, обуча, смени, поменя, замени, переход, перехож, перейд, изуча, изучи, изучу,
    исследу, осваива, делаю, делае, делать, сдела, мастерю, мастерит, мастерим, смастер, собира, собер, строю, строит, строим, постро,
    созда, разраб, изобрет, изобрес, зачаров, зачару, накладыва, занима, займ, заня, запуска, запус, начина, начн, готовл, готови,
    придум, варю, варит, клепа, добавл, добави, предлага, устраива, устро, провод, провож, провед, ставлю, ставим, ставит,
    take, taking, pick, choos, adopt, introduc, switch, chang, research, build, make, making, invent, start, craft, stud]
  choosing_filler: [будет, пускай, это, этот, эту, этом, в, к, у, нас, для, ход, ходу, готовую, готовый, готовое, лучше, попробуем, попробую, новый, новая, новое, другую, какие, какой, есть, список, варианты, своё, свою,
    свой, своей, нашей, нашего, культа, культу, армии, армию, войске, войска, подземелья, подземелье, всех, всем, над, работаю, работает, снова, опять,
    обратно, конечно, го, отныне, с, за, из, списка, be, it, go, with, this, turn, use, in]
  project_instead: [вместо, взамен, instead]
  project_swapped_for: [на, to, for]

  # Pointing at a proposal or an effect.
  proposal_nouns: [заявка, заявку, заявке, заявки, заявкой, заявок, предложение, номер, proposal, proposals]
  latest: [последняя, последнюю, последней, последний, последнее, свежую, last, latest]
  reference_filler: [в, к, на, с, со, по, про, о, об, от, у, из, для, нас, меня, свою, свой, своё, своей, моей, моё, моего, эту, это, этот, ту,
    условия, условиями, твои, ваши, все, всё, мастера, согласен, согласна, согласны, да, идёт, годится, договорились, назад, обратно, нафиг,
    передумал, передумала, отозванную, отклонённую, текущую, текущий, нынешнюю, старую, что, там, как, какие, какой, какая, дела, статус,
    список, сколько, осталось, есть, даёт, дают, делает, работает, действует, действуют, действующие, активные, глянуть, посмотреть, открой,
    подробнее, расскажи, складе, эффект, эффекта, эффекты, проект, проекта, проекту, проекте, проекты, идею, затею,
    terms, the, your, for, "on", about, of, to, it, that, this, back, all, what, does, do, is, how, many, current, active, effect, project]
  project_about: [про, о, об, about]
  use_nouns: [обряд, ритуал, заклинание, умение, способность, rite, ritual, spell, ability]
  pick_on: [на, для, for, onto]
  project_joints: [на, так, вот, ещё, пусть, теперь, чтобы, как, to, as, with]

  # A plain forge step in a sentence.
  armor: [доспехи, доспех, доспехов, доспехам, доспеха, броня, броню, брони, броне, латы, лат, кольчуги, кольчугу, кирасы, панцири, шлемы,
    защита, защиту, защите, защиты, кд, armor, armour, ac, defence, defense]
  forge_hit: [попадание, попаданию, попадания, попаданиям, точность, точности, меткость, меткости, точнее, поточнее, hit, accuracy]
  forge_damage: [урон, урона, урону, уроном, дамаг, дамага, дамагу, дмг, повреждениям, сильнее, больнее, damage, dmg]
  forge_signs: [плюс, минус, plus, minus]
  forge_verb_roots: [кую, куё, куй, ковк, кова, выков, выку, скова, скую, скуё, переков, переку, подков, закал, точу, точи, заточ, затач, наточ,
    подточ, улучш, усил, укреп, прокач, кача, апгрейд, апаю, апну, дораб, утяжел, балансир, отбалансир, правлю, правит, чиню, чинит, дела, сдела,
    увелич, повыш, повыс, подним, подня, добав, прибав, оков, клепа, forg, sharpen, temper, hon, improv, upgrad, reinforc, harden, mak]
  forge_filler: [на, в, до, этом, ходу, сегодня, бьют, к, ко, у, для, всем, все, всех, всей, всему, всю, армии, армию, войску, войска, бойцам, бойцов, миньонам, миньонов, нашим, наших,
    нашей, свои, своим, своих, новые, будет, будут, дают, даёт, получают, получат, получает, бонус, это, итого, шаг, раз, поострее, острее, получше, лучше, покрепче,
    крепче, зато, но, for, to, by, "on", with, all, everyone, army, get, gets, but]
  forge_purposes: [чтобы, чтоб, дабы, so that]
  any_weapon: [оружие, оружия, оружию, weapon, weapons]
  forge_by: [на, by]
  # With these it is for the smith alone, or does more than a plain step can. The second group holds beginnings of words.
  forge_own: [себе, себя, мне, мой, мою, моё, моего, свой, myself]
  forge_side_effect_roots: [яд, отрав, оглуш, подж, горящ, заморажива, вампир, крит, пробива, отбрас, кровотеч, лечи, лечащ, метател,
    poison, stun, crit, pierc, bleed, heal]
  forge_enemy_roots: [враг, враж, противник, enem]
  forge_aims: [по, для, от, for]
  forge_materials: [из, крови, кровью, кости, костей, костями, шкуры, шкур, шкурой, from, blood]
  # In a sentence after the step, these show that it says more about what is forged.
  forge_afterthoughts: [они, их, ими, им, них, ними, она, её, ней, это, этим, такие, такими, такой, ещё, также, плюс, вдобавок, теперь, можно, могут,
    может, не, нельзя, they, them, it, this, also, can, now, not]
  instrumental_endings: [ом, ем, ой]
  adjective_endings: [ые, ие, ую, ый, ий, ая, ое, ым, им, ых, их]

  # The verb in "Вера осквернила алтарь", which is no part of what was desecrated.
  desecration_roots: [оскверн, desecrat, defil]
  passive_endings: [ён, ена, ено, ены]
  desecration_filler: [что, был, была, было, были, ими, нами, ещё, was, is, has, been, the, of]

  note_moment_filler: [каждого, каждым, каждой, каждом, любого, любым, нашего, своего, a, the]

phrases:
  note_moments:
    deployed: [перед боем, перед битвой, перед сражением, перед набегом, до боя, в начале боя, в начале битвы, каждый бой, каждый раунд,
      before battle, before each battle, before every battle, before fight, at start of battle, every battle, each battle, every round, each round]
    battle_over: [после боя, после битвы, после сражения, после набега, после победы, после поражения, в конце боя, в конце битвы,
      after battle, after each battle, after every battle, after fight, after victory, after defeat, at end of battle]
    each_turn: [каждый ход, раз в ход, каждый день, раз в день, ежедневно, every turn, each turn, once turn, every day, each day]
    turn_start: [в начале хода, каждое утро, по утрам, на рассвете, start of turn, start of each turn, start of every turn, every morning]
    turn_end: [в конце хода, каждую ночь, каждый вечер, по ночам, по вечерам, end of turn, end of each turn, end of every turn, every night]
    used: [по приказу, по моему приказу, по команде, по моей команде, по требованию, когда захочу, когда скажу, on command, on demand, at will]
  crafts:
    craft forge: [ковка, поковка, forging]
    craft doctrine: [доктрина, doctrine]
    craft ritual: [ритуал, обряд, ritual]
    craft enchant: [зачарование, заклинание, чары, enchantment, spell]
    craft invent: [изобретение, invention]
    craft trait: [свойство, trait]
  answer:
    filler: [на, с, условия, заявку, мастера, свою, мою, terms, proposal]
  use:
    all: [все, всех, обоих, обеих, оба, all, every]
    prisoners: [пленные, пленных, пленники, пленников, узников, prisoners, captives]
    prisoners one: [пленный, пленного, пленную, пленник, пленника, пленницу, узника, prisoner, captive]
    plain: [plain]
    filler: [в, на, за, ради, для, по, против, жертву, в жертву, алтарь, алтаре, обряд, ритуал, заклинание, умение, способность, во имя, во славу,
      чтобы, чтоб, получить, получаем, получаю, взамен, в обмен, дай, дайте, берём, беру, нужен, нужна, нужны, кладу, кладём, скормить, скармливаю, режем, режу, зарезать,
      под нож, отдаю, отдаём, пускаю, идут, пойдут, приношу, приносим, принести, из темницы, тьме, тёмным богам, богам, своих, своего, свою, наших, моих,
      этих, этого, в бою, сразу, в начале боя, в первом раунде, первым действием, первым делом, на врагов, по врагам,
      for, to, at, as, with, rite, get, gain]
  abilities:
    setting on: [всегда, always]
    setting off: [выкл, выключить, никогда, never]
    setting default: [как обычно, по умолчанию, по ситуации, as usual]
  equip:
    auto: [авто, автоматически, сброс, кому угодно, кому попало, как обычно, на усмотрение, auto, automatic, reset, anyone]
    all: [всем, всех, всю армию, армию, all, everyone]
    nobody: [никому, никого, на склад, на складе, приберечь, придержать, nobody, none]
    me: [мне, меня, себя, себе, me, myself]
    filler: [для, потом, затем, сначала, сперва, в первую очередь, остальное, остальные, остаток, что останется, раздать, раздай, раздаю, дать, дай, даю, выдать, выдай, выдаю,
      отдать, отдай, отдаю, несут, несёт, носят, таскают, понесут, возьмут, берут, получают, кидают, метают, оставить, оставь, лежат, каждому, каждого,
      только, нашим, наших, своим, своих, моим, в бой, в руки, to, with, for, then, first, give, carry]
  adjust_sentence:
    sign -1: [штраф, минус, меньше, хуже, ниже, теряют, снизить, снижаю, penalty, minus, less]
    sign 1: [бонус, больше, лучше, выше, повысить, повышаю, bonus, more]
    lift: [снять все, убрать все, отменить все, снять, снимаю, сними, убрать, убери, убираю, отменить, отмена, отменяю, сброс, сбросить, clear, reset, remove]
    filler: [у, для, получают, получает, получат, имеют, даю, дать, дай, в этом бою, на этот бой, в бою, на бой, в этом ходу, на этот ход, сегодня,
      броскам, поправки, get, gets, for, this battle, this turn]
