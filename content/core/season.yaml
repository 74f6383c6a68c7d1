# The game has no season: this one and its numbers are ours. docs/season.md says how they were balanced.
season:
  name: {ru: Двенадцать дней до Рассвета, en: Twelve Days to Dawn}
  prologue:
    ru: >-
      Светозар, магистр Ордена Рассвета, женится на принцессе и обещал ей к свадьбе Сердце вашего Подземелья.
      Деньги на поход он занял у гномов, под залог вашего же Подземелья. Невесту не спросили. Вас тоже.
    en: >-
      Lucian, Grand Master of the Order of Dawn, is marrying the princess, and has promised her your Dungeon's
      Heart as a wedding present. He borrowed for the crusade from the dwarves, with your Dungeon as security.
      Nobody asked the bride. Nobody asked you.
  turns: 12
  heart: 3
  open_tier: 1                # higher tiers wait in their lairs
  threat_per_turn: 1
  threat_per_training: 1
  raid_every: 2
  base_strength: 48           # strength is counted in the raiders' cost
  strength_per_turn: 14
  strength_per_threat: 7
  strength_per_level: 0.23
  fortunes: [0.8, 0.9, 1, 1.1, 1.25, 1.4]
  party_factors: [1, 1.8, 2.75, 3.95]
  final_party_factors: [1, 1.95, 3.1, 4.3]
  unnoticed: 3                # a Lord of level 3
  class_factors: {fighter: 1.05, cleric: 0.97, mage: 0.97, thief: 1.02}
  most_per_motivation: 2.4
  final_factor: 1.38
  most_sabotage: 50           # per cent
  specialists: 0.25
  offers_per_seat: 2
  offer_turns: 3
  check_die: 20
  companion_bonus: 2
  outsider_penalty: 2

  omens:                      # by turn
    1:
      ru: К воротам прибито уведомление о выселении. Пристав Крючков просит расписаться. Бес Шнырь докладывает, что пристава уже съели, но осадок остался.
      en: An eviction notice is nailed to the gate, and Bailiff Snagg would like a signature. Snitch the imp reports that the bailiff has been eaten, but is repeating on people.
    2:
      ru: Староста Прокоп из Малых Грязей заверяет вас в вечной верности и заодно спрашивает, в котором часу у вас спит караул.
      en: Elder Hob of Little Muck assures you of his undying loyalty, and asks in passing what time your sentries go to sleep.
    3:
      ru: Крючков пришёл снова, слегка пожёванный, с повторным уведомлением. А снизу, где ничего нет, кто-то стучит шваброй.
      en: Snagg is back, slightly chewed, with a second notice. And from below, where there is nothing, someone is banging with a broom.
    4:
      ru: Принцесса Аглая в третий раз за неделю гуляет у ваших ворот одна, с чемоданом. Её в третий раз спасают.
      en: For the third time this week Princess Maud strolls past your gate, alone, with a suitcase. For the third time she is rescued.
    5:
      ru: Магистр Светозар позирует для картины «Победа над Тьмой». Художник прислал спросить, не полежите ли вы часок у него под сапогом.
      en: Grand Master Lucian is sitting for "The Triumph over Darkness". The painter has sent to ask whether you could spare an hour to lie under his boot.
    6:
      ru: Гномий банк выставил Подземелье на торги как «уютный погреб с историей». Про вас в объявлении сказано «требует уборки».
      en: The Dwarven Bank has listed the Dungeon as "a cosy cellar, full of character". You appear in the particulars as "needs some clearing".
    7:
      ru: Сердце стало биться чаще. Шнырь носит ему валерьянку и читает вслух списки вражеских потерь. Засыпает оно только под них.
      en: The Heart has begun to race. Snitch brings it warm milk and reads it the enemy's casualty lists. Nothing else will get it to sleep.
    8:
      ru: Орден встал лагерем под холмом. Прокоп торгует местами с видом на штурм и принимает ставки. На вас дают один к сорока.
      en: The Order has pitched camp below the hill. Hob is selling seats for the assault and taking bets. You are forty to one.
    9:
      ru: Пришло приглашение на свадьбу. В плане рассадки вы значитесь над камином.
      en: Your wedding invitation has come. The seating plan has you over the fireplace.
    10:
      ru: Крючков принёс последнее предупреждение и тихо добавил, что Орден ему тоже не платит. Его впервые не стали есть.
      en: Snagg brings the final notice, and adds quietly that the Order has not paid him either. For once, nobody eats him.
    11:
      ru: В лагере всю ночь точат мечи и гладят скатерти. Прокоп тайком поставил на вас. Шнырь спрашивает, можно ли ему ваш трон, если что.
      en: All night the camp sharpens swords and irons tablecloths. Hob has quietly put a bet on you. Snitch asks if he can have the throne, should anything happen.
    12:
      ru: Небо на востоке сереет. Дела подождут. Наймите всех, на кого хватит, и встаньте у Сердца сами — второй попытки не будет.
      en: The east is turning grey. Errands can wait. Hire all that you can and stand by the Heart yourselves, for there will be no second try.

  raids:
    - name: {ru: Сельский сход, en: The Village Meeting}
      herald:
        ru: Малые Грязи проголосовали за поход. Воздержавшихся несут с собой. Староста Прокоп руководит из дома.
        en: Little Muck has voted for war. Those who abstained are being carried along. Elder Hob is leading from home.
      most_strength: 14       # any starting army beats it
      mix: {militia: 3, archer: 1}

    - name: {ru: Баронская охота, en: The Baron's Hunt}
      herald:
        ru: Барон извёл в округе всех лис и слышал, что у вас тоже кто-то живёт в норе.
        en: The baron has run out of foxes, and hears that you also live in a hole.
      from_threat: 3
      mix: {hound: 4, archer: 2, war_horse: 1}

    - name: {ru: Принудительное выселение, en: The Eviction}
      herald:
        ru: Крючков ведёт коллег и понятых. Оружие будут изымать прямо из рук, так что зубы и когти предпочтительнее.
        en: Snagg is bringing colleagues and witnesses. Weapons will be seized on the spot, so teeth and claws are advised.
      from_threat: 3
      champions: {bailiff: {ru: Крючков, en: Snagg}}
      mix: {bailiff: 3, spearman: 1, militia: 1}

    - name: {ru: Осмотр залога, en: The Bank Calls}
      herald:
        ru: Гномий банк хочет убедиться, что залог освобождён от жильцов. У оценщиков топоры и старые счёты с зеленокожими.
        en: The Dwarven Bank wishes to confirm vacant possession. Its surveyors have axes, and old accounts to settle with greenskins.
      from_threat: 6
      level: 2
      mix: {dwarf: 3, bailiff: 1, alchemist: 1}

    - name: {ru: Мальчишник, en: The Stag Party}
      herald:
        ru: Друзья жениха пьют третий день и поспорили, кто первым въедет к вам верхом. Трезвы только кони.
        en: The groom's friends have been drinking for three days, and have a bet on who rides in first. Only the horses are sober.
      from_threat: 7
      level: 2
      mix: {knight: 2, war_horse: 2, spearman: 1}

    - name: {ru: Крестный ход, en: The Pilgrimage}
      herald:
        ru: Паломникам обещали отпущение грехов за каждого гоблина. Судя по толпе, грешили в этом году с запасом.
        en: The pilgrims are promised one sin forgiven for each goblin. To judge by the crowd, they have been saving up.
      from_threat: 9
      level: 2
      mix: {militia: 6, priest: 2, spearman: 1}

    - name: {ru: Выездная инквизиция, en: The Inquisition on Tour}
      herald:
        ru: Приговор уже вынесен, дрова свои. Заживать после их факелов ничего не будет.
        en: The verdict is in, and they have brought their own firewood. Nothing grows back after their torches.
      from_threat: 11
      level: 3
      mix: {inquisitor: 3, hound: 2, priest: 1}

    - name: {ru: Летняя практика, en: The Field Trip}
      herald:
        ru: Академия вывезла студентов на природу. Зачёт ставят за воронку. Стреляют издалека, а вблизи хрупкие.
        en: The Academy is taking its students outdoors. A crater counts as a pass. They are deadly from afar and brittle up close.
      from_threat: 13
      level: 3
      leaders: {fire_mage: 1}
      mix: {spearman: 4, alchemist: 3, fire_mage: 1}

    - name: {ru: Репетиция Рассвета, en: The Dress Rehearsal}
      herald:
        ru: Магистр прислал шафера пройти штурм по шагам и отметить мелом, где вы будете лежать.
        en: The Grand Master has sent his best man to walk through the assault, and to chalk where you will be lying.
      from_threat: 15
      level: 3
      leaders: {paladin: 1}
      champions: {paladin: {ru: Шафер Любомир, en: Percy the Best Man}}
      mix: {knight: 2, spearman: 3, archer: 2}

  final:
    name: {ru: Рассвет, en: Dawn}
    herald:
      ru: Светозар ведёт весь Орден, кредиторов и оркестр. Отступать ему некуда — банкет оплачен.
      en: Lucian leads the whole Order, his creditors and a band. He cannot retreat, for the banquet is paid for.
    leaders: {paladin: 1}
    level: 3
    champions: {paladin: {ru: Светозар, en: Lucian}}
    mix: {knight: 6, spearman: 5, archer: 3, dwarf: 2, inquisitor: 2, priest: 1, fire_mage: 1}

  epilogues:
    flawless:
      ru: >-
        Рассвет отменён. На Сердце ни царапины, на магистре — ни одного целого места. Аглая правит королевством
        и шлёт вам открытки с советами. Прокоп рассказывает, что всегда в вас верил. Крючков приносит новую
        бумагу: Орден пошёл с молотка, и его замок теперь ваш. Вы наконец расписываетесь.
      en: >-
        Dawn is cancelled. There is not a scratch on the Heart, and not much else on the Grand Master. Maud rules
        the kingdom and sends you postcards with advice. Hob tells everyone that he always believed in you.
        Snagg brings one more paper: the Order is bankrupt, and its castle is yours. At last you are glad to sign.
    won:
      ru: >-
        Сердце в шрамах и бьётся с присвистом, но бьётся. Светозар отрабатывает долг в гномьей шахте, фонарём.
        Свадьбу отменили, банкет доели ваши. Шнырь выметает из коридоров героев и ворчит, что раньше их делали
        аккуратнее. Снизу стучат шваброй: потише там, победители.
      en: >-
        The Heart is scarred and it wheezes, but it beats. Lucian is working off his debt in a dwarven mine, as a
        lamp. The wedding is off, and your army has finished the banquet. Snitch sweeps up heroes, grumbling that
        they used to be better made. A broom bangs from below: keep it down, victors.
    fell_at_last:
      ru: >-
        Не хватило одного утра. Светозар подносит Сердце невесте, и Аглая впервые смотрит на подарок с интересом.
        Через месяц она вдова. Через год под дворцом начинают рыть, а Шнырь разносит по могилам записки:
        «Требуются Тёмные Лорды с опытом. Не опаздывать».
      en: >-
        You were one morning short. Lucian presents the Heart to his bride, and for the first time Maud looks at
        a gift with interest. In a month she is a widow. In a year there is digging under the palace, and Snitch
        is leaving notes on certain graves: "Dark Lords wanted, experience essential. Do not be late."
    fell:
      ru: >-
        Сердце остановилось, не дождавшись магистра, и тот очень обижен: речь была уже написана. Крючков
        опечатывает ворота и долго стоит без шляпы. Прокоп хранит в тронном зале репу. По ночам репа
        тихонько стучит — раз, другой. Зло терпеливо.
      en: >-
        The Heart stopped before the Grand Master could get there, and he is hurt, for the speech was written.
        Snagg seals the gate and stands a long while with his hat off. Hob keeps turnips in the throne room.
        At night one of the turnips beats, once, then twice. Evil can wait.
