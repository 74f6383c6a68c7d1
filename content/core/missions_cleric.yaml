# The Cleric's recruiting. A mission that unlocks a species is its lair.
missions:
  orc_camp:
    name: {ru: Стоянка орков, en: The Orc Camp}
    about:
      ru: Орки ищут бога, который не возражает против шума. Прежний попросил говорить потише и был съеден.
      en: The orcs seek a god who does not mind the noise. The last one asked them to keep it down, and was eaten.
    seat: cleric
    approaches:
      - name: {ru: Перекричать вождя, en: Outshout the chief}
        check: 9
        success:
          text:
            ru: Орки оглохли и уверовали. Догматы им объяснят жестами.
            en: The orcs are deafened and converted. The doctrine will be explained in gestures.
          reward: {xp: 1, motivation: {power: 3}, unlocks: [orc_berserker]}
        failure:
          text:
            ru: Проповедь приняли за колыбельную. Зато как спят.
            en: The sermon was taken for a lullaby. They do look peaceful.
      - name: {ru: Выставить пир, en: Throw a feast}
        success:
          text:
            ru: Орки идут за тем, кто кормит. Счёт за посуду принесут отдельно.
            en: Orcs follow whoever feeds them. The bill for the crockery will come separately.
          reward: {xp: 1, motivation: {gold: -5}, turns: 3, unlocks: [orc_berserker]}

  old_graveyard:
    name: {ru: Старое кладбище, en: The Old Graveyard}
    about:
      ru: Здесь лежат лучники, которым Орден обещал вечный покой. Теперь через кладбище ведут дорогу для свадебного кортежа.
      en: Here lie archers to whom the Order promised eternal rest. It is now laying a road through them for the wedding procession.
    seat: cleric
    approaches:
      - name: {ru: Обещать карьерный рост, en: Promise them a career}
        check: 9
        success:
          text:
            ru: «Ниже вам уже не пасть» — и кладбище встаёт, как один человек. Потом разбирается, где чьё.
            en: '"The only way is up," you say, and the graveyard rises as one man. Then it sorts out whose is whose.'
          reward: {xp: 1, motivation: {power: 3}, unlocks: [skeleton]}
        failure:
          text:
            ru: Вас выслушали в гробовом молчании.
            en: You were heard in deathly silence.
      - name: {ru: Прогнать дорожников, en: Drive off the road gang}
        enemies: {militia: 3, spearman: 1}
        strength: 0.65
        success:
          text:
            ru: "Дорожники легли на освободившиеся места. Скелеты тронуты: за них впервые заступились."
            en: "The road gang has filled the vacancies. The skeletons are touched: nobody has stood up for them before."
          reward:
            xp: 1
            motivation: {power: 4, fear: 2}
            unlocks: [skeleton]
            assault: -2
            item: {ru: Табличка «Объезд», en: A “Diversion” sign}
        failure:
          text:
            ru: Вас закатали в план работ.
            en: You have been rolled into the schedule of works.

  troll_grove:
    name: {ru: Роща троллей, en: The Trolls' Grove}
    about:
      ru: Тролли готовы служить Злу, если оно сортирует отходы. У них список вопросов, и они очень медленно читают.
      en: The trolls will serve Evil provided that it recycles. They have a list of questions, and they read very slowly.
    seat: cleric
    from_turn: 2
    approaches:
      - name: {ru: Показать им зомби, en: Show them a zombie}
        check: 10
        success:
          text:
            ru: Человек, использованный повторно! Тролли плачут смолой и собирают вещи.
            en: A fully reused person! The trolls weep resin and start packing.
          reward: {xp: 1, motivation: {power: 4}, unlocks: [forest_troll]}
        failure:
          text:
            ru: Вы сели на пень. Это был их дедушка.
            en: You sat on a stump. It was their grandfather.
      - name: {ru: Прогнать лесорубов, en: Drive off the loggers}
        enemies: {militia: 3, dwarf: 1}
        strength: 0.7
        success:
          text:
            ru: Лесорубы пошли на компост. Тролли говорят, что так и выглядит устойчивое развитие.
            en: The loggers are compost. The trolls say that this is what sustainability looks like.
          reward:
            xp: 2
            motivation: {power: 5}
            unlocks: [forest_troll]
            assault: -2
            item: {ru: "Бригадир лесорубов, в горшке", en: "The loggers' foreman, potted"}
        failure:
          text:
            ru: Лес рубят — гоблины летят.
            en: You cannot see the wood for the axes.
      - name: {ru: Отказаться от факелов, en: Give up torches}
        success:
          text:
            ru: Тролли согласны. Библиотека временно работает на ощупь.
            en: The trolls agree. For now, the library is run by touch.
          reward: {xp: 1, motivation: {knowledge: -5}, turns: 3, unlocks: [forest_troll]}

  quiet_hamlet:
    name: {ru: Тихий хутор, en: The Quiet Hamlet}
    about:
      ru: На хуторе нет серебра, нет овец и все двери исцарапаны изнутри. Жители уверяют, что это всё кот.
      en: The hamlet has no silver and no sheep, and every door is scratched on the inside. The residents blame the cat.
    seat: cleric
    from_turn: 3
    approaches:
      - name: {ru: Проповедь «Примите себя», en: Preach self-acceptance}
        check: 11
        success:
          text:
            ru: Первым завыл мельник. К утру хутор принял себя и доел кота.
            en: The miller howled first. By morning the hamlet had accepted itself and eaten the cat.
          reward: {xp: 1, motivation: {power: 4}, unlocks: [werewolf]}
        failure:
          text:
            ru: Вы пришли в новолуние. Милейшие люди, напоили чаем.
            en: You came at the new moon. Lovely people. There was tea.
      - name: {ru: Оспорить место вожака, en: Challenge the pack}
        enemies: {werewolf: 1}
        strength: 0.55
        success:
          text:
            ru: Стая ложится на спину. Теперь каждому надо почесать живот, таков обряд.
            en: "The pack rolls over. Now every belly must be scratched: such is the rite."
          reward:
            xp: 2
            motivation: {power: 6}
            unlocks: [werewolf]
            item: {ru: Ошейник прежнего вожака, en: The old pack leader's collar}
        failure:
          text:
            ru: Вас не съели. Вас изваляли, обнюхали и пометили.
            en: You were not eaten. You were rolled, sniffed and marked.

  giants_barrow:
    name: {ru: Курган великанов, en: The Giants' Barrow}
    about:
      ru: Скелеты рассказали о родне покрупнее. Великаны и рады бы встать, но Орден выдаёт их кости за мощи святого Пафнутия.
      en: The skeletons mention some larger relatives. The giants would gladly rise, but the Order is passing their bones off as St Osbert's.
    seat: cleric
    from_turn: 4
    after: old_graveyard
    approaches:
      - name: {ru: Разоблачить мощи, en: Debunk the relics}
        check: 12
        success:
          text:
            ru: Паломники наконец замечают, что берцовая кость святого длиннее часовни. Кость уходит с вами.
            en: The pilgrims finally notice that the saint's shin is longer than the chapel. The shin leaves with you.
          reward:
            xp: 1
            motivation: {power: 4}
            unlocks: [giant_skeleton]
            desecration: {ru: Часовня на кургане, en: The chapel on the barrow}
        failure:
          text:
            ru: «Большой был святой», — говорят паломники и целуют коленную чашечку.
            en: '"He was a great man," say the pilgrims, and kiss the kneecap.'
      - name: {ru: Выкупить по косточке, en: Buy them bone by bone}
        success:
          text:
            ru: Староста Прокоп достаёт всех. Остались лишние детали, но великаны не жалуются.
            en: Elder Hob can get you the full set. There are parts left over, but the giants do not complain.
          reward: {xp: 1, motivation: {gold: -7}, turns: 3, unlocks: [giant_skeleton]}

  finishing_school:
    name: {ru: Пансион благородных девиц, en: The Finishing School}
    about:
      ru: Здесь воспитывали принцессу Аглаю. Наставниц уволили за строгость, от которой поседел приглашённый палач.
      en: Princess Maud was educated here. The mistresses have been sacked for a strictness that turned the visiting hangman grey.
    seat: cleric
    from_turn: 5
    approaches:
      - name: {ru: Пройти собеседование, en: Sit the interview}
        check: 13
        success:
          text:
            ru: Осанка дурная, цели похвальные. Тёмные госпожи согласны вами заняться.
            en: Posture poor, aims commendable. The dark mistresses agree to take you in hand.
          reward: {xp: 2, motivation: {power: 6}, unlocks: [dark_mistress]}
        failure:
          text:
            ru: Вы сто раз пишете на доске «Я не буду повелевать миром сутулясь».
            en: You write "I will not slouch while ruling the world" a hundred times.
      - name: {ru: Отбить их у инквизиции, en: Fight off the Inquisition}
        enemies: {inquisitor: 2, spearman: 2}
        strength: 0.75
        success:
          text:
            ru: Инквизиция приезжала перенимать опыт. Опыт передан полностью.
            en: The Inquisition had come to learn from them. It has now been taught a lesson.
          reward:
            xp: 2
            motivation: {power: 8}
            unlocks: [dark_mistress]
            prisoners: {inquisitor: 1}
            assault: -5
            item: {ru: Указка с зарубками, en: A pointer with notches in it}
        failure:
          text:
            ru: Госпожи наблюдали за боем из окна и поставили вам «неуд».
            en: The mistresses watched from a window, and marked you "see me".
      - name: {ru: Отдать им казарму, en: Give them the barracks}
        success:
          text:
            ru: Госпожи въезжают. Вас теперь боятся во вторую очередь.
            en: The mistresses move in. You are now the second most frightening thing here.
          reward: {xp: 1, motivation: {fear: -4}, unlocks: [dark_mistress]}

  warlocks_club:
    name: {ru: Клуб покойных колдунов, en: The Dead Warlocks' Club}
    about:
      ru: Триста лет тени колдунов спорят, кто из них почти захватил мир. Живых принимают только в качестве слушателей.
      en: For three centuries the warlocks' shades have argued over who came closest to ruling the world. The living are admitted only to listen.
    seat: cleric
    from_turn: 6
    approaches:
      - name: {ru: Польстить каждому, en: Flatter each in turn}
        check: 14
        success:
          text:
            ru: Каждая тень по секрету назначена главной. Главное — не ставить их в один эшелон.
            en: Each shade has been told in confidence that it is in charge. Just never let them compare notes.
          reward: {xp: 2, motivation: {power: 5, knowledge: 4}, unlocks: [warlock_shade]}
        failure:
          text:
            ru: Вы спутали Ужасного с Ужаснейшим. Вечер испорчен.
            en: You confused the Dread with the Most Dread. The evening is ruined.
      - name: {ru: Сорвать изгнание духов, en: Break up the exorcism}
        enemies: {priest: 2, spearman: 2, knight: 1}
        strength: 0.75
        success:
          text:
            ru: "Экзорцисты приняты в клуб на общих основаниях. Тени идут с вами: тут стало людно."
            en: The exorcists have qualified for membership. The shades leave with you, as the place has got crowded.
          reward:
            xp: 2
            motivation: {power: 8}
            unlocks: [warlock_shade]
            assault: -5
            item: {ru: "Кадило, слегка надкусанное", en: "A censer, slightly bitten"}
        failure:
          text:
            ru: Изгнали вас. Обидно, что подействовало.
            en: It was you who got exorcised. The galling part is that it worked.
      - name: {ru: Издать их мемуары, en: Publish their memoirs}
        success:
          text:
            ru: Сорок томов, и в каждом все остальные — бездари. Тираж занял казну целиком.
            en: Forty volumes, each calling the other thirty-nine frauds. The unsold copies fill the treasury.
          reward: {xp: 1, motivation: {gold: -5}, unlocks: [warlock_shade]}

  doubting_chaplain:
    name: {ru: Сомнения капеллана, en: The Doubting Chaplain}
    about:
      ru: Брат Фома, капеллан Ордена, прочёл смету похода и утратил веру. По ночам он ходит у ваших ворот и вздыхает.
      en: Brother Thomas, the Order's chaplain, has read the crusade's accounts and lost his faith. At night he paces outside your gate, sighing.
    seat: cleric
    from_turn: 7
    approaches:
      - name: {ru: Выслушать и посочувствовать, en: Lend him an ear}
        check: 13
        success:
          text:
            ru: Его впервые дослушали. Фома остаётся в Ордене, но проповедует теперь по вашим конспектам.
            en: Nobody has ever let him finish. Thomas stays with the Order, but now preaches from your notes.
          reward: {xp: 2, motivation: {power: 9}, assault: -1}
        failure:
          text:
            ru: Фома засомневался и в вас. Он последователен.
            en: Thomas now doubts you as well. He is nothing if not consistent.
      - name: {ru: Показать ему вашу смету, en: Show him your own books}
        success:
          text:
            ru: Зло, у которого сходится баланс! Фома ваш. Правда, цифры он помнит и во сне разговаривает.
            en: An Evil whose books balance! Thomas is yours. Sadly he has a head for figures, and talks in his sleep.
          reward: {xp: 2, motivation: {power: 15}, threat: 1}

  black_matins:
    name: {ru: Чёрная заутреня, en: Black Matins}
    about:
      ru: Фома уступает вам кафедру в походном храме. Всё войско Ордена придёт спросонья и повторит что угодно.
      en: Thomas is lending you the pulpit of the field chapel. The Order's whole host will come half asleep and repeat anything.
    seat: cleric
    from_turn: 9
    after: doubting_chaplain
    approaches:
      - name: {ru: Отслужить задом наперёд, en: Say the service backwards}
        check: 15
        success:
          text:
            ru: На слове «ньима» два полка понимают, кому присягнули, и расходятся по домам.
            en: At the word "nema", two regiments realise whom they have just sworn to, and go home.
          reward:
            xp: 2
            motivation: {power: 4}
            desecration: {ru: Походный алтарь Ордена, en: The Order's field altar}
            assault: -3
        failure:
          text:
            ru: Никто не заметил разницы.
            en: Nobody noticed the difference.
      - name: {ru: Прийти со своим хором, en: Bring your own choir}
        enemies: {priest: 1, knight: 1, spearman: 3}
        strength: 0.75
        success:
          text:
            ru: Ваш хор перепел, перебил и частично съел местный. Прихожане записываются в очередь.
            en: Your choir has outsung, outfought and partly eaten theirs. The congregation is queueing to join.
          reward:
            xp: 2
            motivation: {power: 14}
            desecration: {ru: Походный алтарь Ордена, en: The Order's field altar}
            assault: -7
            item: {ru: Камертон и рука регента, en: "A tuning fork, with the choirmaster's hand"}
        failure:
          text:
            ru: Хор взял не ту ноту и не тот шатёр.
            en: The choir hit the wrong note and the wrong tent.

  market_sermon:
    name: {ru: Проповедь на ярмарке, en: A Sermon at the Fair}
    about:
      ru: В базарный день здесь полно писарей, младших сыновей и помощников старосты. Каждый знает, что достоин большего.
      en: On market day the square is full of clerks, younger sons and deputy elders. Each one knows that he deserves better.
    seat: cleric
    repeats: true
    approaches:
      - name: {ru: Обещать каждому по городу, en: Promise each a city}
        check: 10
        success:
          text:
            ru: Городов обещано больше, чем есть в королевстве. Пока никто не сверял.
            en: You have promised more cities than the kingdom has. So far nobody has counted.
          reward: {xp: 1, motivation: {power: 2}}
        failure:
          text:
            ru: Рядом выступал медведь. У него программа сильнее.
            en: There was a dancing bear next to you. It had the stronger manifesto.
      - name: {ru: Выиграть диспут силой, en: Win the debate by force}
        enemies: {spearman: 2, militia: 2, priest: 1}
        strength: 0.6
        success:
          text:
            ru: Оппонент не нашёл, что возразить, и не нашёл челюсть.
            en: Your opponent cannot find an answer, or his jaw.
          reward: {xp: 1, motivation: {power: 3}, prisoners: {militia: 1}, assault: -2}
        failure:
          text:
            ru: У оппонента доводы оказались длиннее и с наконечниками.
            en: His arguments were longer, and had points.

  new_titles:
    name: {ru: Раздача должностей, en: The Honours List}
    about:
      ru: "Паства ропщет: обещанной власти всё нет. Бес Шнырь уже нарезал ленточек и придумал слово «старший»."
      en: The flock is muttering that the promised power has not come. Snitch the imp has cut some ribbons and invented the word "senior".
    seat: cleric
    repeats: true
    approaches:
      - name: {ru: Повысить всех, en: Promote everyone}
        check: 9
        success:
          text:
            ru: Теперь каждый чей-то начальник, по кругу. Пока круг не заметили, все счастливы.
            en: Everyone now reports to someone else, in a circle. Until they notice, all are happy.
          reward: {xp: 1, motivation: {power: 7}, turns: 3}
        failure:
          text:
            ru: Двое Верховных Хранителей Ведра встретились у ведра.
            en: Two Supreme Keepers of the Bucket met at the bucket.
      - name: {ru: Приложить к титулам оклад, en: Attach a salary}
        success:
          text:
            ru: С окладом в должность верят даже те, кто умеет читать.
            en: With a salary, even those who can read believe in the title.
          reward: {xp: 1, motivation: {power: 3, gold: -4}, turns: 2}
