# The Mage's research.
missions:
  overdue_grimoire:
    name: {ru: Просроченный гримуар, en: The Overdue Grimoire}
    about:
      ru: «Конец света для начинающих» взяли в библиотеке сто лет назад. Читатель лежит в склепе и всё ещё на третьей главе.
      en: '"The End of the World for Beginners" was borrowed a century ago. The reader lies in his crypt, still on chapter three.'
    seat: mage
    approaches:
      - name: {ru: "Рассказать, чем кончится", en: Spoil the ending}
        check: 8
        success:
          text:
            ru: Покойник швыряет в вас книгой и отворачивается к стене.
            en: The deceased throws the book at you and turns to the wall.
          reward:
            xp: 1
            motivation: {knowledge: 5}
            item: {ru: Конец света для начинающих, en: The End of the World for Beginners}
        failure:
          text:
            ru: "Он заткнул уши. Ему проще: они лежат отдельно."
            en: "He stopped his ears. It is easy for him: he keeps them in a jar."
      - name: {ru: Разогнать читальный зал, en: Clear the reading room}
        enemies: {zombie: 2, giant_rat: 1}
        strength: 0.6
        success:
          text:
            ru: Книга ваша, а с ней пометки ста лет на полях. В основном «не сработало».
            en: The book is yours, with a century of notes in the margins. Most say "did not work".
          reward:
            xp: 1
            motivation: {knowledge: 8}
            item: {ru: Конец света для начинающих, en: The End of the World for Beginners}
        failure:
          text:
            ru: На вас зашикали. Некоторых насмерть.
            en: You were shushed, in some cases fatally.
      - name: {ru: Оплатить его штраф, en: Pay his library fine}
        success:
          text:
            ru: Книгу переписали на вас. Библиотекарша впервые за сто лет улыбнулась, и в округе скисло молоко.
            en: The book is now in your name. The librarian smiled for the first time in a century, and the milk turned.
          reward:
            xp: 1
            motivation: {knowledge: 5, gold: -3}
            item: {ru: Конец света для начинающих, en: The End of the World for Beginners}

  holy_spring:
    name: {ru: Святой источник, en: The Holy Spring}
    about:
      ru: Отсюда Орден берёт святую воду, а староста Прокоп — воду для кваса. Науке интересно, что будет, если туда что-нибудь уронить.
      en: The Order draws its holy water here, and Elder Hob the water for his beer. Science wonders what would happen if something fell in.
    seat: mage
    approaches:
      - name: {ru: Уронить туда беса, en: Drop an imp in}
        check: 9
        success:
          text:
            ru: Шнырь отмылся и оказался зелёным. Источник теперь шипит и исполняет мелкие проклятия.
            en: Snitch came out clean, and turns out to be green. The spring now fizzes and grants small curses.
          reward:
            xp: 1
            motivation: {knowledge: 5}
            desecration: {ru: Святой источник, en: The holy spring}
            assault: -1
        failure:
          text:
            ru: Шнырь вылез просветлённым и до вечера всех прощал.
            en: Snitch climbed out enlightened, and went about forgiving people until supper.
      - name: {ru: Устроить войску баню, en: Give the army a bath}
        enemies: {militia: 3, priest: 1}
        strength: 0.65
        success:
          text:
            ru: После третьего гоблина вода перестала быть святой, после пятого — водой.
            en: After the third goblin it stopped being holy. After the fifth it stopped being water.
          reward:
            xp: 1
            motivation: {knowledge: 6, fear: 2}
            desecration: {ru: Святой источник, en: The holy spring}
            assault: -2
            item: {ru: Святая мочалка, en: The holy loofah}
        failure:
          text:
            ru: Войско узнало, что его ведут мыться, и сдалось.
            en: The army found out about the bath, and surrendered.

  knocking_below:
    name: {ru: Стук снизу, en: The Knocking Below}
    about:
      ru: Вы всегда считали, что ниже вас никого нет. Но стоит в пыточной зашуметь, снизу стучат шваброй.
      en: You always thought that nobody was lower than you. Yet whenever the torture chamber gets loud, a broom bangs from underneath.
    seat: mage
    from_turn: 3
    approaches:
      - name: {ru: Расшифровать стук, en: Decipher the knocking}
        check: 11
        success:
          text:
            ru: "Это язык старше гор. Сказано: «Люди спят!» Внизу живёт Бабушка всех чудовищ."
            en: It is a tongue older than the hills, and it says "Some of us are trying to sleep." Below lives the Granny of all monsters.
          reward: {xp: 1, motivation: {knowledge: 7}}
        failure:
          text:
            ru: Вы постучали в ответ. Судя по тишине, что-то очень грубое.
            en: You knocked back. To judge by the silence, it was something very rude.
      - name: {ru: Спуститься с отрядом, en: Go down in force}
        enemies: {giant_spider: 2, giant_bat: 1}
        strength: 0.6
        success:
          text:
            ru: За паутиной дверь, за дверью глаз размером с пруд. Это Бабушка всех чудовищ, и вы в обуви.
            en: Behind the webs is a door, and behind that an eye as wide as a pond. It is the Granny of all monsters, and you have your shoes on.
          reward:
            xp: 2
            motivation: {knowledge: 9}
            item: {ru: Швабра Бабушки, en: Granny's broom}
        failure:
          text:
            ru: До двери вы не дошли. Это были только её комнатные паучки.
            en: You never reached the door. Those were only her house spiders.

  three_skulls:
    name: {ru: Три черепа святого, en: The Saint's Three Skulls}
    about:
      ru: "Орден хранит три подлинных черепа святого Пафнутия: в детстве, в зрелости и парадный. Хотелось бы опросить все три."
      en: "The Order keeps three genuine skulls of St Osbert: as a boy, as a man, and one for best. You would like a word with all three."
    seat: mage
    from_turn: 4
    approaches:
      - name: {ru: Устроить им очную ставку, en: Question them together}
        check: 12
        success:
          text:
            ru: Черепа переругались и выболтали всё. Ни один не Пафнутий, а парадный вообще коза.
            en: The skulls fall out and tell you everything. None is Osbert, and the one for best is a goat.
          reward:
            xp: 1
            motivation: {knowledge: 7}
            desecration: {ru: Мощи святого Пафнутия, en: The relics of St Osbert}
            assault: -1
        failure:
          text:
            ru: Черепа держатся одной версии. Чувствуется опыт.
            en: The skulls stick to their story. They have done this before.
      - name: {ru: Изъять для науки, en: Seize them for science}
        enemies: {priest: 1, spearman: 2, militia: 2}
        strength: 0.7
        success:
          text:
            ru: Все три ваши. В суматохе черепов стало заметно больше.
            en: All three are yours. In the confusion, the collection grew considerably.
          reward:
            xp: 2
            motivation: {knowledge: 9}
            item: {ru: Парадный череп Пафнутия, en: St Osbert's best skull}
            desecration: {ru: Мощи святого Пафнутия, en: The relics of St Osbert}
            assault: -4
        failure:
          text:
            ru: У святого Пафнутия теперь есть и четвёртый череп. Гоблинский.
            en: St Osbert now has a fourth skull. It is a goblin's.
      - name: {ru: Заказать четвёртый у Прокопа, en: Order a fourth from Hob}
        success:
          text:
            ru: Тоже подлинный, с грамотой. Знает немного, зато охотно врёт.
            en: It is just as genuine, with a certificate. It knows little, but lies willingly.
          reward: {xp: 1, motivation: {knowledge: 6, gold: -4}}

  prophecy:
    name: {ru: Опечатка в пророчестве, en: A Misprint in the Prophecy}
    about:
      ru: "В гримуаре нашлось пророчество, на которое ссылается Орден: «Тьма падёт пред Светозаром». Чернила в одном месте свежее."
      en: 'The grimoire has the prophecy that the Order keeps quoting: "The Dark shall fall before Lucian." In one place the ink looks fresh.'
    seat: mage
    from_turn: 5
    after: overdue_grimoire
    approaches:
      - name: {ru: Восстановить подлинник, en: Restore the original}
        check: 13
        success:
          text:
            ru: "Было: «Тьма падёт на Светозара». Вы рассылаете поправку, и добровольцы вспоминают про сенокос."
            en: It used to read "shall fall upon Lucian". You circulate an erratum, and the volunteers remember their haymaking.
          reward: {xp: 1, motivation: {knowledge: 3}, assault: -3}
        failure:
          text:
            ru: Под свежими чернилами рецепт окрошки. Тоже зловещий, но не о том.
            en: Under the fresh ink is a recipe for eel jelly. Sinister, but beside the point.
      - name: {ru: Вписать туда себя, en: Write yourself in}
        success:
          text:
            ru: Теперь про вас есть пророчество, и ученики идут толпой. Герои, к сожалению, тоже умеют читать.
            en: Now you are foretold, and disciples come in droves. Unfortunately some heroes can read too.
          reward: {xp: 2, motivation: {knowledge: 14}, threat: 1}

  thesis_defence:
    name: {ru: Защита диссертации, en: Defending a Thesis}
    about:
      ru: Академия сорок лет не принимает ваш труд «О пользе мора». Учёный совет собрался снова. Все оппоненты — маги огня.
      en: For forty years the Academy has rejected your "On the Benefits of Plague". The board is sitting again. All the examiners are fire mages.
    seat: mage
    from_turn: 6
    approaches:
      - name: {ru: Ответить на вопросы, en: Answer their questions}
        check: 14
        success:
          text:
            ru: На вопрос о практической значимости вы открываете пробирку. Принято единогласно, бегом.
            en: Asked about practical impact, you uncork a test tube. Passed unanimously, at a run.
          reward:
            xp: 2
            motivation: {knowledge: 9}
            item: {ru: Обгоревший диплом, en: A scorched diploma}
        failure:
          text:
            ru: Список литературы оформлен не по правилам. Рукописи, оказывается, горят.
            en: Your bibliography is in the wrong format. Then it is on fire.
      - name: {ru: Защищаться всерьёз, en: Defend it literally}
        enemies: {fire_mage: 1, alchemist: 2, militia: 3}
        strength: 0.8
        success:
          text:
            ru: Замечаний нет. Совета тоже. Аспиранты переходят к вам и впервые видят еду.
            en: There are no further questions, or examiners. The research students come over to you, and see their first hot meal.
          reward:
            xp: 2
            motivation: {knowledge: 12}
            prisoners: {alchemist: 2}
            assault: -6
            item: {ru: "Мантия оппонента, ещё тёплая", en: "An examiner's gown, still warm"}
        failure:
          text:
            ru: Отзыв оппонента был разгромным, радиусом в сорок шагов.
            en: The examiner's report was scathing, to a radius of forty paces.

  tea_with_granny:
    name: {ru: Чай у Бабушки, en: Tea with Granny}
    about:
      ru: Бабушка зовёт на чай. Она помнит, как создавали мир, и считает, что раньше было лучше. Отказаться от добавки нельзя.
      en: Granny has asked you to tea. She remembers the making of the world, and preferred things before. Second helpings are not optional.
    seat: mage
    from_turn: 7
    after: knocking_below
    approaches:
      - name: {ru: Досмотреть семейный альбом, en: Sit through the album}
        check: 13
        success:
          text:
            ru: Левиафан на горшке, Чума в первом классе. Рассудок трещит, но вы узнали о мире всё стыдное.
            en: Leviathan on the potty, Pestilence's first day at school. Your mind creaks, but you know all the world's embarrassments.
          reward: {xp: 2, motivation: {knowledge: 10}}
        failure:
          text:
            ru: На второй эпохе вы зевнули. Вас отправили домой в шапке.
            en: You yawned during the second aeon, and were sent home in a scarf.
      - name: {ru: Прислать внуков помочь, en: Send minions to help out}
        success:
          text:
            ru: Бабушка довольна и даёт с собой банку первозданного хаоса. Помощники вернулись закормленными и дерзят.
            en: Granny is pleased, and gives you a jar of primal chaos. The helpers come back overfed and cheeky.
          reward:
            xp: 1
            motivation: {knowledge: 9, fear: -5}
            item: {ru: Банка хаоса (банку вернуть), en: A jar of chaos (she wants the jar back)}

  dawn_bell:
    name: {ru: Колокол Рассвета, en: The Dawn Bell}
    about:
      ru: "Орден привёз колокол, от звона которого нечисть обращается в бегство. Остальные тоже: звонят в четыре утра."
      en: "The Order has brought a bell whose peal puts evil things to flight. Other things too: they ring it at four in the morning."
    seat: mage
    from_turn: 8
    approaches:
      - name: {ru: Перенастроить, en: Retune it}
        check: 14
        success:
          text:
            ru: Теперь он издаёт звук, за который выгоняют из-за стола. Идти под него на подвиг невозможно.
            en: It now makes the sort of noise that gets children sent from the table. Nobody can march to glory to that.
          reward:
            xp: 1
            motivation: {knowledge: 3}
            desecration: {ru: Колокол Рассвета, en: The Dawn Bell}
            assault: -3
        failure:
          text:
            ru: Вы были внутри, когда пробило четыре. Что? ЧТО?
            en: You were inside it when four o'clock struck. What? WHAT?
      - name: {ru: Утащить на котёл, en: Take it for a cauldron}
        enemies: {knight: 1, priest: 1, spearman: 2, archer: 1}
        strength: 0.75
        success:
          text:
            ru: В нём выходят отличные зелья. Половина лагеря тайно шлёт вам благодарности.
            en: It brews splendid potions. Half the enemy camp sends secret notes of thanks.
          reward:
            xp: 2
            motivation: {knowledge: 12}
            item: {ru: Котёл с языком, en: A cauldron with a clapper}
            desecration: {ru: Колокол Рассвета, en: The Dawn Bell}
            assault: -6
        failure:
          text:
            ru: Красть колокол тихо не умеет никто.
            en: There is no quiet way to steal a bell.

  waking_granny:
    name: {ru: Разбудить Бабушку, en: Waking Granny}
    about:
      ru: Бабушка прилегла на пару тысяч лет и просила не беспокоить. Но наверху обижают её внуков, и кто-то должен наябедничать.
      en: Granny has lain down for a few thousand years and is not to be disturbed. But her grandchildren are being picked on, and someone must tell.
    seat: mage
    from_turn: 10
    after: tea_with_granny
    approaches:
      - name: {ru: "Шепнуть: «Нас не кормят»", en: Whisper "We're so hungry"}
        check: 16
        success:
          text:
            ru: Из холма поднимается щупальце в варежке, находит левый фланг Ордена и ставит его в угол. Навсегда.
            en: A tentacle in an oven glove rises from the hill, finds the Order's left wing and sends it to its room. For ever.
          reward: {xp: 2, assault: -6}
        failure:
          text:
            ru: Бабушка повернулась на другой бок. У вас больше нет западного крыла.
            en: Granny turned over. You no longer have a west wing.
          reward: {motivation: {knowledge: -6}, turns: 2}
      - name: {ru: "Взять, что плохо лежит", en: Borrow from her shelves}
        success:
          text:
            ru: Вы уносите тетрадь с рецептами концов света. Войско боится теперь не вас, а что она заметит.
            en: You tiptoe out with her recipe book of apocalypses. The army now fears you less than her noticing.
          reward: {xp: 1, motivation: {knowledge: 12, fear: -6}}

  experiments:
    name: {ru: Опыты, en: Experiments}
    about:
      ru: У науки остались вопросы. Например, сколько ног можно пришить к одной крысе, прежде чем она станет руководителем.
      en: Science still has questions. For instance, how many heads can be sewn on to one rat before it becomes a committee.
    seat: mage
    repeats: true
    approaches:
      - name: {ru: Резать и записывать, en: "Cut, and take notes"}
        check: 10
        success:
          text:
            ru: Результат отрицательный, но бегает. Это можно публиковать.
            en: The result is negative, but it can run. That is publishable.
          reward: {xp: 1, motivation: {knowledge: 2}}
        failure:
          text:
            ru: Результат съел записи.
            en: The result ate the notes.
      - name: {ru: Набрать добровольцев, en: Recruit volunteers}
        enemies: {militia: 2, alchemist: 1, hound: 1}
        strength: 0.6
        success:
          text:
            ru: Выборка мала и кусается, зато репрезентативна.
            en: The sample is small and bites, but it is representative.
          reward: {xp: 1, motivation: {knowledge: 3}, prisoners: {militia: 1}, assault: -2}
        failure:
          text:
            ru: Контрольная группа вышла из-под контроля.
            en: The control group got out of control.

  public_lecture:
    name: {ru: Открытая лекция, en: A Public Lecture}
    about:
      ru: Войску обещали тайны вселенной, и оно начинает спрашивать, когда. Бес Шнырь уже расставил стулья и запер двери.
      en: The army was promised the secrets of the universe, and has begun to ask when. Snitch the imp has set out the chairs and locked the doors.
    seat: mage
    repeats: true
    approaches:
      - name: {ru: Убедительно соврать, en: Lie convincingly}
        check: 9
        success:
          text:
            ru: Никто ничего не понял, и все чувствуют себя посвящёнными.
            en: Nobody understood a word, and everyone feels initiated.
          reward: {xp: 1, motivation: {knowledge: 7}, turns: 3}
        failure:
          text:
            ru: Зомби с заднего ряда нашёл ошибку в третьей формуле.
            en: A zombie at the back spotted the error in the third equation.
      - name: {ru: Сказать правду, en: Tell the truth}
        success:
          text:
            ru: Узнав, как устроен мир, слушатели на время теряют интерес к карьере.
            en: Having learnt how the world works, the audience loses interest in promotion for a while.
          reward: {xp: 1, motivation: {knowledge: 3, power: -4}, turns: 2}
