# The Fighter's campaigns.
missions:
  toll_bridge:
    name: {ru: Мост с пошлиной, en: The Toll Bridge}
    about:
      ru: Орден поставил на мосту заставу и берёт по монете с ноги. Пауки разорены. Сороконожка пишет жалобу.
      en: The Order has put a toll on the bridge, a coin a leg. The spiders are ruined. The centipede is writing to the king.
    seat: fighter
    approaches:
      - name: {ru: Взять штурмом, en: Storm it}
        enemies: {militia: 2, archer: 1}
        strength: 0.65
        success:
          text:
            ru: Мост ваш. Пошлину теперь берут с головы, и не всегда монетой.
            en: The bridge is yours. The toll is now charged by the head, and not always in coin.
          reward:
            xp: 1
            motivation: {fear: 5, gold: 3}
            assault: -2
            item: {ru: Шлагбаум со сборщиком, en: "The barrier, with the collector on it"}
        failure:
          text:
            ru: За отступление по мосту тоже пришлось заплатить.
            en: Retreating over the bridge was charged for too.
      - name: {ru: Запугать сборщика, en: Scare the collector}
        check: 8
        success:
          text:
            ru: Сборщик уходит в монастырь, оставив шлагбаум поднятым.
            en: The collector joins a monastery and leaves the barrier up.
          reward: {xp: 1, motivation: {fear: 5}}
        failure:
          text:
            ru: Сборщик двадцать лет досматривал драконов. Он зевает и выписывает штраф.
            en: The collector spent twenty years searching dragons at customs. He yawns and writes you a fine.
          reward: {motivation: {gold: -2}, turns: 2}

  village_tribute:
    name: {ru: Дань с Малых Грязей, en: Tribute from Little Muck}
    about:
      ru: Староста Прокоп задолжал вам дань за три года. Он уверяет, что всё отдал Ордену. Ордену он говорит, что всё отдал вам.
      en: Elder Hob of Little Muck owes you three years' tribute. He swears that the Order took it all. He tells the Order that you did.
    seat: fighter
    approaches:
      - name: {ru: Молча постоять у ворот, en: Loom at the gate}
        check: 9
        success:
          text:
            ru: К полудню находится дань, к вечеру — дань соседней деревни.
            en: By noon the tribute turns up. By dusk, so does the next village's.
          reward: {xp: 1, motivation: {fear: 5}}
        failure:
          text:
            ru: К полудню вас обносят забором, и Прокоп продаёт билеты.
            en: By noon there is a fence around you, and Hob is selling tickets.
      - name: {ru: Обыскать погреба, en: Search the cellars}
        enemies: {militia: 3, hound: 1}
        strength: 0.65
        success:
          text:
            ru: В погребах дань, ваша пропавшая коза и двое уклонистов от похода на вас.
            en: The cellars hold the tribute, your missing goat and two men dodging the crusade against you.
          reward:
            xp: 1
            motivation: {fear: 4, gold: 4}
            prisoners: {militia: 2}
            item: {ru: Кадка тех самых солений, en: A tub of those very pickles}
        failure:
          text:
            ru: За Свет деревня сражалась бы вполсилы. Но вы тронули соленья.
            en: For the Light, the village would have fought half-heartedly. But you touched the pickles.
      - name: {ru: Взять пирожками, en: Take it in pies}
        success:
          text:
            ru: Войско сыто, но не понимает, кого тут боятся. О пропавших кошках никто не спрашивает.
            en: The troops are fed, but unsure who fears whom. Nobody asks where the village cats went.
          reward: {xp: 1, motivation: {gold: 5, fear: -3}}

  kennels:
    name: {ru: Баронская псарня, en: The Baron's Kennels}
    about:
      ru: Барон натаскивает гончих на нежить. Вчера одна принесла ему вашего часового. В четыре приёма.
      en: The baron is training his hounds on the undead. Yesterday one fetched him your sentry. In four trips.
    seat: fighter
    from_turn: 3
    approaches:
      - name: {ru: Разорить псарню, en: Sack the kennels}
        enemies: {hound: 3, archer: 1}
        strength: 0.7
        success:
          text:
            ru: Псарни больше нет. Часового откопали почти всего, и он просит отпуск.
            en: The kennels are gone. Most of the sentry has been dug up, and he is asking for leave.
          reward:
            xp: 2
            motivation: {fear: 7}
            prisoners: {hound: 2}
            assault: -3
            item: {ru: Чучело барона в стойке, en: "The baron, stuffed, pointing"}
        failure:
          text:
            ru: Войско вернулось не всё. Остальное зарыто в саду, про запас.
            en: Not all of the army came back. The rest is buried in the garden, for later.
      - name: {ru: Рявкнуть «Сидеть!», en: Bellow “Sit!”}
        check: 11
        success:
          text:
            ru: Садятся гончие, псари и барон. Барон даёт лапу.
            en: The hounds sit. So do the huntsmen and the baron. The baron offers a paw.
          reward: {xp: 1, motivation: {fear: 6}}
        failure:
          text:
            ru: Садится ваше войско. Гончие остаются стоять.
            en: Your army sits. The hounds do not.

  baggage_train:
    name: {ru: Обоз Ордена, en: The Order's Baggage}
    about:
      ru: "К вашему мосту ползёт обоз магистра Светозара: две телеги стрел и девять телег свадебного торта."
      en: "Grand Master Lucian's baggage is crawling towards your bridge: two carts of arrows and nine of wedding cake."
    seat: fighter
    from_turn: 3
    after: toll_bridge
    approaches:
      - name: {ru: Устроить засаду, en: Lay an ambush}
        enemies: {spearman: 2, militia: 2, war_horse: 1}
        strength: 0.75
        success:
          text:
            ru: Стрелы сожжены, торт съеден. Сахарному жениху откусили голову при всём строе.
            en: The arrows are burnt and the cake is eaten. The sugar groom was beheaded in front of the whole army.
          reward:
            xp: 2
            motivation: {fear: 5, gold: 5}
            item: {ru: Сахарный магистр без головы, en: A headless sugar Grand Master}
            assault: -6
        failure:
          text:
            ru: Засада унюхала крем и выбежала на полчаса раньше.
            en: The ambush smelt the icing and charged half an hour early.
      - name: {ru: Подпилить мост, en: Saw through the bridge}
        check: 12
        success:
          text:
            ru: Обоз уплывает к морю. Рыбаки ещё год будут рассказывать про сладкую реку.
            en: The baggage sails for the sea. Fishermen will speak of the sweet river for years.
          reward: {xp: 1, assault: -3}
        failure:
          text:
            ru: Мост выдержал обоз. Он не выдержал тех, кто пошёл посмотреть, почему.
            en: The bridge bore the carts. It did not bear those who went to find out why.
      - name: {ru: Пропустить за тройную цену, en: Let it pass at triple toll}
        success:
          text:
            ru: Орден платит и получает свои стрелы. Скоро он вам их вернёт, по одной.
            en: The Order pays and gets its arrows. It will be sending them back to you, one at a time.
          reward: {xp: 1, motivation: {gold: 14}, threat: 1}

  trade_union:
    name: {ru: Профсоюз, en: The Union}
    about:
      ru: Гоблины основали профсоюз. Требуют выходной, каски и чтобы в приказах их не называли «расходом».
      en: The goblins have formed a union. They demand a day off, helmets, and not to be listed in orders under "consumables".
    seat: fighter
    from_turn: 4
    approaches:
      - name: {ru: Выслушать. Не мигая, en: Listen without blinking}
        check: 12
        success:
          text:
            ru: На третьем часу делегация сама просит удлинить рабочий день.
            en: In the third hour the delegation asks for a longer working day.
          reward: {xp: 1, motivation: {fear: 7}}
        failure:
          text:
            ru: Вы моргнули. Теперь у них есть стенгазета.
            en: You blinked. Now they have a newsletter.
          reward: {motivation: {fear: -3}, turns: 2}
      - name: {ru: Провести переговоры, en: "Negotiate, with weapons"}
        enemies: {goblin: 4, bugbear: 1}
        strength: 0.65
        success:
          text:
            ru: Стороны пришли к согласию. Уцелевшая сторона.
            en: The parties have reached an agreement. The surviving party has.
          reward:
            xp: 2
            motivation: {fear: 9}
            item: {ru: "Каска председателя, с содержимым", en: "The chairman's helmet, with contents"}
        failure:
          text:
            ru: Оказывается, ради выходного они умеют воевать.
            en: It turns out that for a day off they can fight.
      - name: {ru: Купить каски, en: Buy the helmets}
        success:
          text:
            ru: Каски дороги, зато в них варят суп. Председатель получил каску с пером и предал движение.
            en: Helmets are dear, but good for soup. The chairman got one with a plume and betrayed the movement.
          reward: {xp: 1, motivation: {power: 7, gold: -4}}

  tourney:
    name: {ru: Турнир в честь невесты, en: The Bride's Tourney}
    about:
      ru: Магистр Светозар даёт турнир и уже заказал кубок со своим именем. В правилах забыли запретить участие сил Зла.
      en: Grand Master Lucian is holding a tourney, and has had the cup engraved with his name. The rules forget to bar the forces of Evil.
    seat: fighter
    from_turn: 5
    approaches:
      - name: {ru: Выступить инкогнито, en: Enter incognito}
        check: 13
        success:
          text:
            ru: Некто в шипах выбивает магистра из седла. Принцесса Аглая просит повторить.
            en: A stranger in spikes unhorses the Grand Master. Princess Maud asks to see it again.
          reward:
            xp: 2
            motivation: {fear: 7}
            item: {ru: Кубок с чужим именем, en: A cup with the wrong name on it}
            assault: -1
        failure:
          text:
            ru: В графе «род занятий» не стоило писать «тьма».
            en: '"Darkness" was the wrong thing to put under "occupation".'
      - name: {ru: Заявить всю армию, en: Enter the whole army}
        enemies: {knight: 2, war_horse: 1, spearman: 1}
        strength: 0.8
        success:
          text:
            ru: Победа в общей схватке, в конном бою и, по неявке уцелевших, в конкурсе баллад.
            en: You win the melee, the joust and, for want of survivors, the ballad contest.
          reward:
            xp: 2
            motivation: {fear: 8, power: 4}
            prisoners: {knight: 1}
            assault: -5
            item: {ru: Одиннадцать левых сапог, en: Eleven left boots}
        failure:
          text:
            ru: Вам вручают утешительный приз. Его вынимали втроём.
            en: You are given a consolation prize. It took three to pull it out.

  countermine:
    name: {ru: Встречный подкоп, en: The Countermine}
    about:
      ru: Гномий банк роет к вам тоннель, чтобы оценить залог. Из стены в столовой уже торчит рулетка.
      en: The Dwarven Bank is tunnelling in to value its collateral. A tape measure is already poking through the canteen wall.
    seat: fighter
    from_turn: 7
    approaches:
      - name: {ru: Встретить в забое, en: Meet them at the face}
        enemies: {dwarf: 3, bailiff: 1}
        strength: 0.75
        success:
          text:
            ru: Оценка не состоялась. У вас новый коридор, причём с отделкой.
            en: The valuation is off. You have a new corridor, and it is tiled.
          reward:
            xp: 2
            motivation: {fear: 7, gold: 5}
            assault: -6
            item: {ru: Борода оценщика, en: The surveyor's beard}
        failure:
          text:
            ru: Вас оценили. Недорого.
            en: You have been valued. Not highly.
      - name: {ru: Отвести туда сточную трубу, en: Reroute the sewer}
        check: 14
        success:
          text:
            ru: Оценщик пишет в отчёте одно слово. Банк урезает Ордену кредит.
            en: The surveyor's report is one word long. The Bank cuts the Order's credit.
          reward: {xp: 1, motivation: {fear: 3}, assault: -3}
        failure:
          text:
            ru: Чертёж держали вверх ногами. Столовая закрыта.
            en: The plan was upside down. The canteen is closed.
          reward: {motivation: {fear: -4}, turns: 2}

  siege_tower:
    name: {ru: Осадная башня, en: The Siege Tower}
    about:
      ru: Орден строит осадную башню. Для штурма подземелья. Кто-то уже догадался, что её можно вкопать.
      en: The Order is building a siege tower. To storm a dungeon. Someone has just realised that it could be sunk into the ground.
    seat: fighter
    from_turn: 8
    after: baggage_train
    approaches:
      - name: {ru: Сжечь стройку, en: Burn the site}
        enemies: {spearman: 3, archer: 2, knight: 1}
        strength: 0.8
        success:
          text:
            ru: Горело так, что магистр объявил это досрочным рассветом.
            en: It burnt so brightly that the Grand Master declared it an early dawn.
          reward:
            xp: 2
            motivation: {fear: 6}
            assault: -7
            item: {ru: Обугленный акт приёмки, en: A charred certificate of completion}
        failure:
          text:
            ru: Башня устояла. Ваши потери пошли на противовес.
            en: The tower stands. Your casualties are now its counterweight.
      - name: {ru: Принять работу за прораба, en: Pose as the foreman}
        check: 14
        success:
          text:
            ru: "Вы велите всё переделать. Плотники привычно ломают башню и уходят к вам: у вас меньше орут."
            en: You order it all redone. The carpenters pull it down and come to work for you, for the gentler management.
          reward: {xp: 1, motivation: {fear: 9}, prisoners: {militia: 3}, assault: -1}
        failure:
          text:
            ru: Вы пришли вовремя и без перегара. Вас раскусили сразу.
            en: You came on time and sober. They saw through you at once.

  night_visit:
    name: {ru: Ночь в лагере Ордена, en: A Night in the Camp}
    about:
      ru: После турнира магистр не выходит к войскам, не посмотревшись в походное зеркало. Зеркало охраняют лучше, чем казну.
      en: Since the tourney, the Grand Master will not face his troops without consulting his field mirror. It is better guarded than the treasury.
    seat: fighter
    from_turn: 10
    after: tourney
    approaches:
      - name: {ru: Прорваться к шатру, en: Cut through to his tent}
        enemies: {knight: 2, spearman: 2, priest: 1}
        strength: 0.75
        success:
          text:
            ru: Зеркало разбито. Семь лет несчастий начинаются немедленно, с караула.
            en: The mirror is smashed. The seven years' bad luck begin at once, with the sentries.
          reward:
            xp: 2
            motivation: {fear: 14}
            item: {ru: Осколок с профилем магистра, en: A shard with his profile still in it}
            assault: -7
        failure:
          text:
            ru: Зеркало удвоило охрану, и ваши не разобрали, какую половину бить.
            en: The mirror doubled the guard, and your troops attacked the wrong half.
      - name: {ru: Встать за зеркалом, en: Stand behind the frame}
        check: 15
        success:
          text:
            ru: Утром отражение улыбается первым. Магистр седеет и полдня не выходит из шатра.
            en: In the morning his reflection smiles first. The Grand Master goes grey and cancels the muster.
          reward: {xp: 2, motivation: {fear: 4}, assault: -3}
        failure:
          text:
            ru: Магистр находит, что сегодня выглядит особенно властно, и воодушевляет войска.
            en: The Grand Master finds that he looks unusually commanding today, and inspires the troops.
          reward: {motivation: {fear: -4}, turns: 2}

  patrol:
    name: {ru: Обход владений, en: Beating the Bounds}
    about:
      ru: "На опушке опять герои: жгут костры, поют под лютню и вырезают имена на ваших виселицах."
      en: There are heroes at the forest's edge again, lighting fires, playing the lute and carving their names on your gallows.
    seat: fighter
    repeats: true
    approaches:
      - name: {ru: Разогнать, en: Clear them off}
        enemies: {militia: 2, archer: 1, spearman: 1}
        strength: 0.6
        success:
          text:
            ru: На опушке тихо. Лютню добивали отдельно.
            en: The forest is quiet. The lute had to be finished off separately.
          reward: {xp: 1, motivation: {fear: 3}, prisoners: {militia: 1}, assault: -2}
        failure:
          text:
            ru: Про вас сложили песню. С припевом.
            en: They have made a song about you. It has a chorus.
      - name: {ru: Выйти к костру из темноты, en: Step into the firelight}
        check: 10
        success:
          text:
            ru: Вы появляетесь точно к концу страшной истории. Палатки остаются вам.
            en: You arrive just as the ghost story ends. They leave you the tents.
          reward: {xp: 1, motivation: {fear: 2}}
        failure:
          text:
            ru: Вам подвигают бревно и дают миску. Неловко.
            en: They budge up and hand you a bowl. Awkward.

  parade:
    name: {ru: Строевой смотр, en: Parade}
    about:
      ru: "Войско забыло, где лево. Часть войска забыла, где перед. Бес Шнырь предлагает начать с простого: где верх."
      en: The army has forgotten which way is left. Some have forgotten which way is forward. Snitch the imp suggests starting with "up".
    seat: fighter
    repeats: true
    approaches:
      - name: {ru: Гонять до заката, en: Drill them until dusk}
        check: 9
        success:
          text:
            ru: К закату все боятся вас больше, чем врага. Так и задумано.
            en: By dusk they all fear you more than the enemy. That is the idea.
          reward: {xp: 1, motivation: {fear: 7}, turns: 3}
        failure:
          text:
            ru: По команде «разойдись» зомби разошлись по швам.
            en: At "fall out", the zombies took it literally.
      - name: {ru: Выдать премию за равнение, en: Pay them to stand straight}
        success:
          text:
            ru: Строй ровный, как ряд монет, которых у вас больше нет.
            en: The line is as neat as the row of coins that you no longer have.
          reward: {xp: 1, motivation: {fear: 3, gold: -4}, turns: 2}
