# Motivation and upkeep. ../catalogue.yaml describes the fields.

terms:
  each: (((за | с | со | на | из | от | for) EACH | за | per)( <n>)? | ((за | с) )?EACH <n>(th)?( из)? | EACH(?= <slain>))
  slain: (убит* | павш* | побежденн* | поверженн* | сраженн* | уничтоженн* | заваленн* | погибш* | умерш* | мертв* | дохл* | slain | killed)
  remains: (труп* | тел[оа]? | череп* | голов(|ы) | скальп* | фраг* | убийств* | corpses? | kills)
  ours: (ALLY | ALLIES | наш* | сво[еюи]* | миньон* | существ* | бойц* | боец | твар* | прихожан* | адепт* | верующ* | последовател* | рекрут* | монстр* | подданн* | культист* | minions? | creatures?)
  captive: (плен(н|ик|иц)* | узник* | заключенн* | заложник* | prisoners? | captives?)
  offers_up: >-
    (жертву* | пожертвовать | реж(ем|у|ет|ут) | (за|при)?резать | (за|при)реж* | казн(им|ю|ит|ить|ят) | сжига* | сжечь | жж[еу]м | скармлива* | скорм(им|ить|лю) | отда(ем|ю|ть|ет|м) | закалыва* | заколоть
    | съеда* | едим | сжира* | топ(им|лю|ить) | веша(ем|ю|ть) | пуска(ем|ю|ть) | сака* | забива(ем|ю|ть) | убива(ем|ю) | потрош* | вскрыва* | замуровыва* | (с|у)?кидыва* | сбрасыва(ем|ю) | sacrific* | execute)
  lapses: (сгора* | сгорит | сгорят | сбрасыва* | сброс* | обнуля* | обнули* | пропада* | пропад[еу]т | слета* | теря[ею]тся | исчеза* | аннулир* | улетуч* | конфиск* | изыма* | resets? | is lost)
  hoard: (накоп* | набежав* | набранн* | заработанн* | напечатанн* | нажит* | бонус* | прибавк* | надбавк* | стрик* | сери[яи] | счетчик* | стак(и|ов)? | эффект* | все | bonus)
  is_lost: (?<!не )(дав[ия]т | раздав* | прихлоп* | сбива[ю]т | сбили | лов[ия]т | пойма* | потерян[аоы]? | теряется | не возвраща* | съеда[ю]т | пропада* | <dies> | уничтож* | взрыва* | разбива*)
  otherwise: (иначе | в (противном | остальных) случа* | на остальн* | при (провале | неудаче) | (если )?не (выпало | повезло | вышло) | если нет | а нет)
  if_it_dies: <if> (\w+ ){0,3}?(<dies> | (его | ее) (прибьют | убьют | убивают | завалят | грохнут))
  of_choice: (?<=\d )(к )?люб(ой|ую) MOTIVATION( на (мой )?выбор)? | (?<=\d )MOTIVATION (люб* (вида | типа) | (\( )?(на | по) (мой |моему )?выбор*)
  wage: (потребност* | содержани* | запрос* | цен[аыуе] | стоимост* | требовани* | найм* | наем | жалован* | зарплат* | апкип* | need | upkeep)
  asks: (треб(у[ею]т|уется|овать) | хватает | платим | прос[ия]т | сто[ия]т | обход[ия]тся | хо[чт][ея]т | жр[еу]т | ед[ия]т | ест | занима[ею]т | нанима[ею]тся | служ[аи]т | нужно | надо | needs? | costs?)

# Before those of ../words.yaml, on the words as they were typed.
synonyms:
  - ['(?<=\d )(денег | деньг[аиу] | денежк* | деньжат | бабла | бабок | монеток)', золота]

signs:
  nth_free: NTH_FREE <n:amount>
  flat_wage: (<asks> | <wage>) (теперь |всего |только |по )?<n:amount> (MOTIVATION )?вместо <n>
  half_wage: >-
    (вдвое | в 2 раза) (дешевле | меньше MOTIVATION) | за (полцены | половину цены) | <wage> ~ (вдвое | вполовину | пополам | в 2 раза)( меньше| ниже)? | <asks> ~ (половину | 0.5) (MOTIVATION | цены)
  dearer: >-
    <wage> (\S+ ){0,4}?((растет | растут | выше | больше | повыша* | увелич* | подним* | дороже) на |\+)<n:amount>(?! <stat>| <currency>) | (дороже | дорожа*) на <n:amount>
    | на <n:amount> (MOTIVATION )?(дороже | больше MOTIVATION) | <asks> (\w+ )?на <n:amount> (<currency> )?больше | \+<n:amount> (к )?<wage> | <asks> \+<n:amount> MOTIVATION
  cheaper: >-
    <wage> (\S+ ){0,4}?(-|by |(\w+ (снижен* | снижа* | меньше | падает) )?на )<n:amount>(?! (<stat> | TURN | ROUND | C_<id> навсегда)) | (дешевле | дешевеют) на <n:amount>( <currency>)? | на <n:amount> (<currency> )?(дешевле | меньше MOTIVATION)
    | <asks> (\w+ ){0,2}?на <n:amount> (<currency> )?меньше( <currency>)? | <asks> (\w+ )?меньше (<currency> )?на <n:amount> | <asks> (на )?-<n:amount> <currency>
    | скидк* (\S+ ){0,4}?-?<n:amount>( <currency>)? | -<n:amount> (к )?<wage> | -<n:amount> <currency> (за | на | при | к) <wage>
  lapse: >-
    <hoard> (\S+ ){0,3}?<lapses> | <lapses> (\S+ ){0,2}?<hoard> | (теря* | потеря* | лиша*) (все |весь )?(накоп* | бонус* | нажит*) | теря[ею][мт] все(?= [,.]|$) | обнуля* | сбрасыва[ею]тся | (все | бонус | счетчик) в 0
    | BATTLE (все |его |ее )?(сбрасыва[ею]т | обнуля[ею]т | сжигает)( <hoard>)? | (случись | 1th же | любой) BATTLE (, |- )?(и )?все \w+ | (начина* | копим | считаем) (заново | сначала | с 0) | (?<=BATTLE )(сгора[ею]т | пропада[ею]т)
  breakdown: >-
    (?<!не )(лома[ею]тся | слома* | накрыва* | закрыва[ею]тся | прикрыва* ~ лавочк* | лавочк* ~ (закры* | прикры*) | разоря* | прогора* | перестает работать | больше не работает | breaks
    | выход[ия]т из строя | (станок | аппарат | машинку | его | ее) (отбира* | забира[ю]т | конфиск* | изыма*))
  tie: '(содержани* | обслуживани* | аренд*) (: |- |стоит |обходится в )?<amount:amount> <currency:currency> | (занима* | замораж* | связыва*) <amount:amount> <currency:currency>'
  loss: >-
    (теря* | потеря* | отнима* | пропада* | сгора* | отказыва* | лиша* | уходит | списыва* | вычита* | штраф | недосчит* | проигрыва* | верну* | возвраща(ем|ю|ть) | отда(ем|ю|ть|вать) | выплачива* | забира[ею]т | loses? | repay)
    ~ <amount:amount> <currency:currency> | -<amount:amount> (\w+ )??<currency:currency>(?: и <currency:currency>)?
  gain: \+?<amount:amount> ((к | ко | в) )?((всей | всем | всех | EACH | любой | видам | пул* | запас* | лимит* | максимум* | временн* | постоянн* | <extra>) ){0,2}<currency:currency>

patterns:
  income:
    shelf: rite
    name: {ru: Доход, en: Income}
    signs: [gain]
    camp: true
    slots: [amount, currency, when, term, price, roll, per, batch, cap, total, wait, often, die, who, against, only]
    presets: {when: turn}
    then: $currency +$amount $term$total
  loot:
    like: income
    name: {ru: Трофеи, en: Spoils}
    themes: трофе* | мародер* | обыск* | обира* | loot*
    presets: {when: victory}
  offering:
    like: income
    name: {ru: Жертва за мотивацию, en: Sacrifice for motivation}
    title: {ru: Подношение, en: Offering}
    signs: []
    presets: {when: use, price: 'victim:1', currency: fear, amount: 'n:2'}
  exchange:
    like: offering
    name: {ru: Обмен мотивации, en: Exchange of motivation}
    title: {ru: Обмен, en: Exchange}
    presets: {when: use, price: 'gold:2', currency: power}
  gamble:
    like: income
    name: {ru: Бросок на удачу, en: Gamble}
    signs: []
    presets: {when: turn, roll: 'faces:6', amount: 'n:2'}
  toll:
    like: income
    name: {ru: Потеря мотивации, en: Loss of motivation}
    title: {ru: Расплата, en: Toll}
    signs: [loss]
    slots: [amount, currency, when, term, wait, price, roll, per, batch, cap, often, die, who, against, only]
    then: $currency −$amount $term
  boon_of_choice:
    like: income
    name: {ru: Мотивация на выбор, en: Motivation of one's choice}
    title: {ru: Дар, en: Gift}
    needs: <of_choice>
    slots: [amount, when, term, price, roll, per, batch, cap, often, die, only]
    presets: {when: use}
    then: >-
      if option is #fear then (fear +$amount $term), if option is #power then (power +$amount $term),
      if option is #knowledge then (knowledge +$amount $term), if option is #gold then (gold +$amount $term)
    lines: |
      word: #fear ru «страх» en «fear»

      word: #power ru «власть» en «power»

      word: #knowledge ru «знания» en «knowledge»

      word: #gold ru «золото» en «gold»
  pickpocket:
    shelf: rite
    name: {ru: Добыча с удара, en: Loot from a blow}
    title: {ru: Карманники, en: Pickpockets}
    signs: [gain]
    needs: <hits> | попадани* | удар* | укус*
    slots: [amount, currency, who, when, roll, often, against, term, die, only]
    presets: {when: hit}
    then: $currency +$amount $term
  stake:
    shelf: rite
    name: {ru: Расплата за гибель избранника, en: A toll if the chosen one dies}
    title: {ru: Избранник, en: Champion}
    signs: [loss]
    follows: [feast, frenzy, luck, blessing, gifted, ward]
    needs: <if_it_dies>
    camp: true
    friendly: true
    slots: [amount, currency, term, when, whom, who, often, price]
    presets: {when: before, whom: ally}
    status: {ru: избранник, en: champion}
    then: apply $status to $it
    lines: |
      status: $declared, lasts until the day ends
      when: death; then: $currency −$amount $term
  rent:
    like: toll
    name: {ru: Занятая мотивация, en: Motivation tied up}
    title: {ru: Содержание, en: Running costs}
    signs: [tie]
    slots: [amount, currency]
    when: turn start
    then: $currency −$amount for 1 turn
  forfeit:
    shelf: rite
    name: {ru: Накопленное сгорает, en: The gains are lost}
    signs: [lapse]
    follows: [income, boon_of_choice, loot]
    camp: true
    slots: [when, roll, only, die]
    presets: {when: after}
    then: forfeit the gains
  wind_up:
    shelf: rite
    name: {ru: Проект закрывается, en: The project ends}
    signs: [breakdown, breakage]
    follows: [income, boon_of_choice, loot, recruit, scout, delay]
    camp: true
    slots: [when, roll, only, die]
    presets: {when: turn}
    then: end the project
  season:
    shelf: rite
    name: {ru: Проект на срок, en: A project for a term}
    signs: []
    camp: true
    slots: [amount]
    presets: {amount: 'n:3'}
    when: at once
    then: end the project in $amount turns
  thrift:
    shelf: rite
    name: {ru: Дешёвое содержание, en: Cheaper upkeep}
    epithet: {ru: Неприхотливые, en: Frugal}
    signs: [cheaper]
    camp: true
    slots: [who, amount, only, per, batch, cap]
    when: upkeep
    then: need −$amount
  greed:
    like: thrift
    name: {ru: Дорогое содержание, en: Dearer upkeep}
    epithet: {ru: Прожорливые, en: Greedy}
    signs: [dearer]
    then: need +$amount
  half_pay:
    like: thrift
    name: {ru: Содержание вполовину, en: Half upkeep}
    signs: [half_wage]
    slots: [who, only]
    then: need ×1/2 rounded up
  flat_pay:
    like: thrift
    name: {ru: Твёрдое содержание, en: Fixed upkeep}
    signs: [flat_wage]
    slots: [who, amount, only]
    then: need = $amount
  bulk:
    like: thrift
    name: {ru: Каждый N-й за бесценок, en: Every Nth hire needs only 1}
    title: {ru: Оптом, en: In bulk}
    epithet: null
    signs: [nth_free]
    slots: [amount, who]
    presets: {amount: 'n:3'}
    if: 'counter #gratis = 1'
    then: need = 1
    lines: |
      counter: #hires ru «нанятые» en «hires», per campaign

      counter: #gratis ru «за бесценок» en «bargain», per campaign, for each creature

      ${whose}when: hired; then: counter #hires +1, if counter #hires multiple of $amount then (counter #gratis = 1)
  streak:
    shelf: rite
    name: {ru: Бонус копится к бою, en: A bonus saved up for battle}
    title: {ru: Запал, en: Zeal}
    signs: [boon, malus]
    camp: true
    slots: [stat, by, when, stored, until, who, price, roll, die, only]
    presets: {when: victory}
    absorbs: [lapse]
    then: counter $status $by
    lines: |
      counter: $status ru «запал» en «zeal», per campaign$stored

      ${whose}when: stance; then: $stat + counter $status

      when: $until; then: counter $status = 0
