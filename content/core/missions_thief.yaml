# The Thief's public relations.
missions:
  thieves_guild:
    name: {ru: Гильдия воров, en: The Thieves' Guild}
    about:
      ru: "Гильдия готова дружить, но сомневается в вашей репутации: всё-таки Зло, а у них приличные клиенты."
      en: The Guild is open to friendship, but has doubts about your reputation. You are Evil, after all, and they have respectable clients.
    seat: thief
    approaches:
      - name: {ru: Украсть их печать, en: Steal their seal}
        check: 8
        success:
          text:
            ru: Вы приносите договор, уже заверенный с обеих сторон. Гильдия аплодирует и проверяет карманы.
            en: You bring a treaty already sealed by both sides. The Guild applauds, and checks its pockets.
          reward: {xp: 1, motivation: {power: 3, gold: 3}}
        failure:
          text:
            ru: Печать вы украли. Домой вернулись без печати, кошелька и сапог.
            en: You stole the seal. You came home without it, your purse or your boots.
      - name: {ru: Уплатить взнос, en: Pay the membership fee}
        success:
          text:
            ru: Вам выдают членский билет. На выходе его крадут, но в списках вы есть.
            en: You are issued a membership card. It is stolen on the way out, but you are on the list.
          reward: {xp: 1, motivation: {power: 6, gold: -4}}

  princess_diary:
    name: {ru: Дневник принцессы, en: The Princess's Diary}
    about:
      ru: Принцесса Аглая каждый вечер оставляет дневник на подоконнике. Окно открыто, к стене приставлена лестница.
      en: Every evening Princess Maud leaves her diary on the windowsill. The window is open, and there is a ladder against the wall.
    seat: thief
    approaches:
      - name: {ru: Залезть по лестнице, en: Climb the ladder}
        check: 9
        success:
          text:
            ru: На каждой странице график смены караула и «НУ СКОЛЬКО МОЖНО НАМЕКАТЬ». Главы о женихе раскупают в списках.
            en: Every page has the guards' rota and "HOW MANY HINTS DOES IT TAKE". The chapters on her fiancé sell very well.
          reward:
            xp: 1
            motivation: {gold: 5}
            item: {ru: Дневник принцессы, en: The princess's diary}
            assault: -1
        failure:
          text:
            ru: Слишком похоже на ловушку. Вы до утра сидите в кустах, а из окна тяжело вздыхают.
            en: It looks too much like a trap. You sit in a bush until dawn, while someone upstairs sighs heavily.
      - name: {ru: Войти через парадное, en: Use the front door}
        enemies: {spearman: 2, hound: 1}
        strength: 0.65
        success:
          text:
            ru: Дневник вам сбрасывают сверху, вместе с ложками. Закладка на главе «Как меня похитить».
            en: The diary is thrown down to you, along with the spoons. The bookmark is at "How to Kidnap Me".
          reward:
            xp: 1
            motivation: {gold: 8}
            item: {ru: Дневник принцессы, en: The princess's diary}
            assault: -2
        failure:
          text:
            ru: "Из окна кричат: «Лестница! Для кого я ставила лестницу?»"
            en: A voice from the window shouts, "The ladder! Why do I bother with the ladder?"

  fighting_pit:
    name: {ru: Подпольные бои, en: The Fighting Pit}
    about:
      ru: Гильдия ищет место для подпольных боёв. Более подпольного места, чем ваше, в королевстве нет.
      en: The Guild wants a venue for underground fights. No venue in the kingdom is more underground than yours.
    seat: thief
    from_turn: 3
    after: thieves_guild
    approaches:
      - name: {ru: Подстроить финал, en: Fix the final}
        check: 11
        success:
          text:
            ru: Фаворит ложится в третьем раунде. Он зомби, ему не привыкать.
            en: The favourite goes down in the third. He is a zombie, and has had the practice.
          reward: {xp: 1, motivation: {gold: 7}}
        failure:
          text:
            ru: Зомби лёг, как договорились, а потом по привычке встал.
            en: The zombie went down as agreed, and then rose again from habit.
          reward: {motivation: {gold: -3}, turns: 2}
      - name: {ru: Вызвать весь зал, en: Take on all comers}
        enemies: {militia: 2, spearman: 1, dwarf: 1}
        strength: 0.7
        success:
          text:
            ru: Аншлаг. Зрители в восторге, особенно те, кто не участвовал.
            en: A full house. The audience loved it, especially those who did not take part.
          reward:
            xp: 2
            motivation: {fear: 5, gold: 5}
            item: {ru: Пояс чемпиона с чемпионом, en: "The champion's belt, with the champion"}
        failure:
          text:
            ru: Зал победил и требует деньги за билеты.
            en: The audience won, and wants its money back.

  bailiffs_papers:
    name: {ru: Бумаги пристава, en: The Bailiff's Papers}
    about:
      ru: "Пристава Крючкова уже дважды съели, но он приходит снова: без вашей подписи ему не закрывают командировку."
      en: Bailiff Snagg has been eaten twice, but he keeps coming back. Without your signature he cannot claim his expenses.
    seat: thief
    from_turn: 3
    approaches:
      - name: {ru: Подменить адрес в деле, en: Change the address on file}
        check: 12
        success:
          text:
            ru: Один полк Ордена уходит выселять однофамильца за тридевять земель.
            en: One of the Order's regiments marches off to evict a Mr Dungeon, three kingdoms away.
          reward: {xp: 1, assault: -3}
        failure:
          text:
            ru: Исправление не заверено. Крючков ждёт, пока вы заверите, и штрафует за подлог.
            en: The alteration is not witnessed. Snagg witnesses it for you, then fines you for forgery.
      - name: {ru: Ограбить склад изъятого, en: Rob the impound}
        enemies: {bailiff: 2, spearman: 1}
        strength: 0.7
        success:
          text:
            ru: Вы вынесли всё, что он изъял за тридцать лет. Крючков из-под шкафа просит расписаться.
            en: You carry off thirty years of seized goods. From under a wardrobe, Snagg asks you to sign for them.
          reward:
            xp: 2
            motivation: {gold: 9}
            prisoners: {bailiff: 1}
            assault: -3
            item: {ru: Печать «Изъято», en: A stamp that says “Seized”}
        failure:
          text:
            ru: Склад пополнился вашим оружием. Опись прилагается.
            en: The impound now has your weapons as well. An inventory is enclosed.
      - name: {ru: Расписаться, en: Sign}
        success:
          text:
            ru: Крючков плачет и делится командировочными. Делу дан ход.
            en: Snagg weeps, and splits his expenses with you. The case can now proceed.
          reward: {xp: 1, motivation: {gold: 14}, threat: 1}

  kidnapping:
    name: {ru: Похищение принцессы, en: Kidnapping the Princess}
    about:
      ru: "Аглая прислала план своего похищения, смету и список вещей. Вещей сорок сундуков. В конце приписка: «Не опаздывать»."
      en: Maud has sent a plan for her kidnapping, a budget and a packing list. It runs to forty trunks. The postscript says "Do not be late."
    seat: thief
    from_turn: 5
    after: princess_diary
    approaches:
      - name: {ru: Строго по её плану, en: Follow her plan exactly}
        check: 12
        success:
          text:
            ru: Она сама связала стражу и правила каретой. К ужину у вас наведён порядок в казне.
            en: She tied up the guards herself, and drove. By supper she has put your treasury in order.
          reward:
            xp: 2
            motivation: {gold: 8}
            item: {ru: Принцесса (считает себя главной), en: One princess (believes she is in charge)}
            assault: -1
        failure:
          text:
            ru: Вы опоздали на четыре минуты. Похищение перенесено, вам объявлен выговор.
            en: You were four minutes late. The kidnapping is postponed, and you have a written warning.
      - name: {ru: С размахом и сундуками, en: "In style, with the trunks"}
        enemies: {knight: 1, spearman: 3, archer: 1}
        strength: 0.75
        success:
          text:
            ru: Взяты все сорок сундуков. Аглая кричала «помогите» и показывала, кому именно и что нести.
            en: All forty trunks are taken. Maud cried "Help!", and pointed out who should help with which.
          reward:
            xp: 2
            motivation: {gold: 12}
            item: {ru: Принцесса (считает себя главной), en: One princess (believes she is in charge)}
            assault: -5
        failure:
          text:
            ru: Принцессу спасли. Такого взгляда спасители не забудут.
            en: The princess has been saved. Her rescuers will never forget the look she gave them.

  ballad:
    name: {ru: Заказная баллада, en: A Ballad to Order}
    about:
      ru: Во всех трактирах поют «Светозар, наш ясный свет». Автору не заплатили, и он знает много рифм к слову «магистр».
      en: Every tavern is singing "Lucian, Light of Our Lives". The author has not been paid, and knows what else rhymes with "Grand Master".
    seat: thief
    from_turn: 6
    approaches:
      - name: {ru: Подсказать новый припев, en: Suggest a new chorus}
        check: 13
        success:
          text:
            ru: Припев прилипчив, как чума. Его напевает даже конь магистра, а вам идут отчисления.
            en: The chorus is as catchy as plague. Even the Grand Master's horse hums it, and you get the royalties.
          reward: {xp: 2, motivation: {gold: 5, power: 4}, assault: -1}
        failure:
          text:
            ru: Сатира вышла такой тонкой, что Орден взял её гимном.
            en: The satire was so subtle that the Order has adopted it as an anthem.
      - name: {ru: Оплатить гастроли, en: Pay for a tour}
        success:
          text:
            ru: Записываться в Орден теперь неприлично. Барды пьют за ваш счёт и не думают останавливаться.
            en: Enlisting in the Order is now embarrassing. The bards are drinking on your account, and show no sign of stopping.
          reward: {xp: 1, motivation: {gold: -12}, assault: -4}

  dwarven_bank:
    name: {ru: Гномий банк, en: The Dwarven Bank}
    about:
      ru: Банк дал Ордену денег на поход под залог вашего Подземелья. Выходит, там лежит кое-что ваше. Гильдия одолжила чертежи.
      en: The Bank funded the crusade with your Dungeon as security. So in a sense some of that money is yours. The Guild has lent you the plans.
    seat: thief
    from_turn: 7
    after: thieves_guild
    approaches:
      - name: {ru: Явиться с ревизией, en: Turn up as auditors}
        check: 14
        success:
          text:
            ru: Гномы сами грузят золото и благодарят, что обошлось без штрафа.
            en: The dwarves load the gold themselves, and thank you for waiving the fine.
          reward: {xp: 2, motivation: {gold: 10}, assault: -1}
        failure:
          text:
            ru: Вы отказались от взятки. Гномы сразу вызвали стражу.
            en: You declined a bribe. The dwarves called the guard at once.
      - name: {ru: Снять всё наличными, en: Make a large withdrawal}
        enemies: {dwarf: 3, hound: 1, archer: 1}
        strength: 0.8
        success:
          text:
            ru: Хранилище пусто. Гоблины унесли даже ручку на цепочке, вместе со стойкой.
            en: The vault is bare. The goblins even took the pen on the chain, and the counter with it.
          reward:
            xp: 2
            motivation: {gold: 13}
            item: {ru: Ручка на цепочке, en: A pen on a chain}
            assault: -6
        failure:
          text:
            ru: В операции отказано. Комиссию удержали топором.
            en: Transaction declined. The fee was deducted with an axe.

  ransom:
    name: {ru: Выкуп, en: The Ransom}
    about:
      ru: Аглая сама написала отцу письмо о выкупе и оскорбилась вашей суммой. Возвращаться она в любом случае не собирается.
      en: Maud has written the ransom note herself, having been insulted by your figure. She has no intention of going back either way.
    seat: thief
    from_turn: 8
    after: kidnapping
    approaches:
      - name: {ru: "Пригрозить, что вернёте", en: Threaten to return her}
        check: 14
        success:
          text:
            ru: Король платит в тот же день и спрашивает, нет ли годового абонемента.
            en: The king pays the same day, and asks whether there is an annual rate.
          reward: {xp: 2, motivation: {gold: 11}}
        failure:
          text:
            ru: Король ответил, что адресат выбыл. Почерк дрожал от счастья.
            en: The letter came back marked "not known at this palace". The hand was shaking with joy.
      - name: {ru: Выдать Шныря в фате, en: Hand over Snitch in a veil}
        success:
          text:
            ru: Выкуп получен. Магистр заметил подмену лишь на второй день и очень зол. Шнырь вернулся задумчивым.
            en: The ransom is paid. The Grand Master took two days to notice, and is furious. Snitch has come back thoughtful.
          reward: {xp: 2, motivation: {gold: 16}, threat: 1}

  buying_the_debt:
    name: {ru: Долг магистра, en: The Grand Master's Debt}
    about:
      ru: После вашего визита банк распродаёт долги. Вексель Светозара идёт по цене растопки, а в залоге у него даже доспехи.
      en: Since your visit the Bank has been selling off its loans. Lucian's is going for the price of kindling, and even the armour is pledged.
    seat: thief
    from_turn: 10
    after: dwarven_bank
    approaches:
      - name: {ru: Натравить на него Крючкова, en: Set Snagg on him}
        check: 15
        success:
          text:
            ru: Крючков является в лагерь и описывает латы, коней и полевую кухню. Ему всё равно, кого. Он счастлив.
            en: Snagg walks into the camp and impounds the plate, the horses and the field kitchen. He does not mind whose. He is happy.
          reward: {xp: 2, motivation: {gold: 4}, assault: -3}
        failure:
          text:
            ru: Магистр переписал всё на коня.
            en: The Grand Master has put everything in his horse's name.
      - name: {ru: Взыскать лично, en: Collect in person}
        enemies: {knight: 2, dwarf: 1, spearman: 2}
        strength: 0.75
        success:
          text:
            ru: Рыцарей вытряхивают из залогового имущества. Некоторых приходится ложкой.
            en: The knights are shaken out of the collateral. Some need a spoon.
          reward:
            xp: 2
            motivation: {gold: 14}
            item: {ru: Вексель магистра, en: The Grand Master's IOU}
            assault: -7
        failure:
          text:
            ru: Должник предложил реструктуризацию и начал с вашего авангарда.
            en: The debtor proposed a restructuring, and began with your vanguard.

  treasure_maps:
    name: {ru: Карты сокровищ, en: Treasure Maps}
    about:
      ru: Герои охотно покупают карты вашего Подземелья. Крестик на всех стоит в разных местах, но яма с кольями одна и та же.
      en: Heroes pay well for maps of your Dungeon. The cross is in a different place on each, but the spiked pit is always the same one.
    seat: thief
    repeats: true
    approaches:
      - name: {ru: Допечатать тираж, en: Print another run}
        check: 10
        success:
          text:
            ru: Тираж разошёлся. Жалоб от покупателей не поступало ни разу.
            en: Sold out. No customer has ever come back to complain.
          reward: {xp: 1, motivation: {gold: 2}}
        failure:
          text:
            ru: Староста Прокоп продаёт такие же, но с пирожком.
            en: Elder Hob sells the same map, with a free pie.
      - name: {ru: Ждать у крестика, en: Wait at the cross}
        enemies: {militia: 2, archer: 1, dwarf: 1}
        strength: 0.6
        success:
          text:
            ru: Покупатели пришли со своими мешками. В них и уехали.
            en: The customers brought their own sacks, and left in them.
          reward: {xp: 1, motivation: {gold: 3}, prisoners: {militia: 1}, assault: -2}
        failure:
          text:
            ru: Под крестиком и правда был клад. Теперь он у них.
            en: There really was treasure under the cross. Now they have it.

  guided_tours:
    name: {ru: Экскурсии, en: Guided Tours}
    about:
      ru: Горожане хотят увидеть Зло, пока его не снесли. Бес Шнырь раздобыл флажок и выучил слова «не отставайте».
      en: The townsfolk want to see Evil before it is pulled down. Snitch the imp has found a little flag and learnt to say "do keep up".
    seat: thief
    repeats: true
    approaches:
      - name: {ru: Брать плату за выход, en: Charge for the exit}
        check: 9
        success:
          text:
            ru: Вход свободный, выручка рекордная.
            en: Admission is free, and takings are at a record high.
          reward: {xp: 1, motivation: {gold: 7}, turns: 3}
        failure:
          text:
            ru: Группа пенсионерок прошла все ловушки и потребовала книгу жалоб.
            en: A party of pensioners got through every trap and asked for the complaints book.
      - name: {ru: Разрешить гладить чудовищ, en: Let them pet the monsters}
        success:
          text:
            ru: Касса полна. Чудовища ходят в бантиках и временно никого не боятся.
            en: The till is full. The monsters are wearing ribbons, and for now fear nobody.
          reward: {xp: 1, motivation: {gold: 3, fear: -4}, turns: 2}
