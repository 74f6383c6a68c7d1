# Motivation, recruits and their terms. ../catalogue.yaml describes the fields.

slots:
  term:
    ru: Надолго ли
    en: For how long
    shares: true
    options:
      ever: {ru: Навсегда, en: For good, text: '', cue: 'навсегда | насовсем | навечно | перманент* | безвозвратно | постоянн(ый|ая|ую|ой|ого) | for good | permanently'}
      next: {cue: '(до конца | на этот и( на)?) след* TURN'}
      turns:
        ru: 'Ходов: _'
        en: 'Turns: _'
        offers: [1, 2, 3]
        text: for $_ turns
        cue: >-
          (на | служ[иа]т | прослуж* | жив[еу]т | длится | держится | действует | в течение | срок(ом)?( на| -| :)? | (оба | все это | эффект) (на | -) | следующие | ближайшие | for) (бесплатно |даром |нам |еще |следующ* )?<n:> TURN
          | через <n:> TURN (\w+ ){0,2}?(уход[ия]т | уйд[еу]т | рассыпа* | развалива* | исчеза* | выветрива*) | (?<=[.,:] )<n:> TURN(?= ([,.] | у | все[хм]? | подряд | <wage>)( |$)|$)
        cues:
          '1': >-
            (на | в) (этот | тот | весь | текущий | следующий) (же )?TURN | на TURN | на 1 BATTLE | до (конца | следу* | начала) (этого |следующего )?TURN | временн* | до (утра | вечера | завтра)
            | не (копится | накаплива* | суммир* | складыва* | стака*) | пересчитыва* | потом (все )?(как было | возвращается | выветрива* | проходит) | until the (next )?TURN
      battle: {ru: На один бой, en: For one battle, text: until its first battle}

  total:
    ru: Копится до
    en: In all, up to
    options:
      none: {ru: Без предела, en: No end, text: ''}
      n:
        ru: Всего до _
        en: _ in all
        offers: [3, 5, 10]
        text: ' up to $_ in all'
        cue: >-
          (копится | копятся | копить | накаплива* | стака* | суммир* | складыва* | растет) (, )?(но )?(максимум )?(до | не (больше|выше)) \+?<n:>
          | (больше | выше) \+?<n:> не (набира* | коп* | буд* | раст*) | (всего | в сумме | суммарно | в общей сложности | за (всю )?(игру | кампанию) | за все время) (- |: )?(не (больше|более) | максимум | до) \+?<n:>( <currency>)?
          | (не (больше|более) | максимум | до) \+?<n:> (<currency> )?(всего | в сумме | суммарно | за (всю )?(игру | кампанию) | за все время | in all)

  stored:
    ru: Копится до
    en: In all, up to
    reach: bound
    options:
      none: {ru: Без предела, en: No end, text: ''}
      up: {ru: До +_, en: Up to +_, offers: [1, 2, 3], text: ', up to $_'}
      down: {ru: До −_, en: Down to −_, offers: [1, 2, 3], text: ', from −$_'}

  until:
    ru: Сгорает
    en: It is lost
    reach: bound
    options:
      battle: {ru: После боя, en: After a battle, text: after battle}
      defeat: {ru: После поражения, en: After a defeat, text: defeat, cue: 'поражени* | проигр* | defeat'}

  batch:
    ru: Считать по
    en: Counted by
    qualifies: per
    shares: true
    options:
      one: {ru: По одному, en: Ones, text: ''}
      n: {ru: За каждые _, en: Every _, offers: [2, 3, 5, 10], text: $_, cue: '((за | с | на | из | от | for) EACH | per) (полны[ех] )?<n:>(th)?(?! (TURN|ROUND|C_\w+( [,.]|$))) | за (?P<_>[2-9]|\d\d)(?= (<slain>|<remains>)) | EACH <n:>(th)?(?= (из )?(<slain>|<captive>|<ours>|<kin>|<remains>))'}

  wait:
    ru: Отсрочка
    en: Delay
    shares: true
    options:
      now: {ru: Сразу, en: At once, text: ''}
      turns:
        ru: 'Через ходов: _'
        en: 'In turns: _'
        offers: [1, 2, 3]
        text: $_
        cue: '(через | спустя | in) <n:> TURN(?! (\w+ ){0,2}?(уход[ия]т | уйд[еу]т | рассыпа* | развалива* | исчеза* | выветрива*)) | <n:> TURN спустя'
        cues: {'1': '(на | в) следующ(ий|ем) TURN(?! \w+ BATTLE) | (на )?завтра | наутро | на утро | через TURN'}

  heads:
    ru: Скольких
    en: How many
    shares: true
    options:
      one: {ru: Одного наугад, en: One at random, text: random, cue: '(1 )?(случайн* | рандомн*)'}
      picked: {ru: Одного на выбор, en: A picked one, text: picked, cue: 'на (мой )?выбор | выбранн* | выбира[юе]м? | выбирает'}
      part: {ru: Одного из _, en: One in _, offers: [2, 3], text: 'up to (number of allies who fought (dead and $who) / $_) random', cue: 'ONE_IN <n:>'}
      some: {ru: 'Наугад: _', en: _ at random, offers: [2, 3, 1d3], blank: amount, text: up to $_ random, cue: '(?<!EACH )(?<!на )(?P<_>[2-9]|(?<!кидаем )(?<!кидаю )<dice>) (случайн* )?(<slain> | <captive> | <ours> | <kin>)'}
      all: {ru: Каждого, en: Each, text: all, cue: '(EACH | все[хм]?) (ALLY |ALLIES |наш* )?(<slain> | <captive> | взят* | захваченн*) | (за | на) EACH(?! (TURN|BATTLE))'}

  failure:
    ru: Если не выпало
    en: On any other face
    qualifies: roll
    shares: true
    options:
      stays: {ru: Остаётся в плену, en: Stays a prisoner, text: ''}
      dies: {ru: Гибнет, en: Dies, text: ' else (kill chosen)', cue: '<otherwise> (\S+ ){0,3}?(<dies> | тонет | казн* | в расход | съеда* | на алтарь | не выдержива*)'}
      flees: {ru: Сбегает, en: Escapes, text: ' else (banish chosen)', cue: '<otherwise> (\S+ ){0,3}?(сбега* | убега* | уходит | удира*)'}

  currency:
    ru: Чего
    en: Of what
    reach: bound
    options:
      gold: {ru: Золото, en: Gold, text: gold, cue: 'C_gold'}
      fear: {ru: Страх, en: Fear, text: fear, cue: 'C_fear'}
      power: {ru: Власть, en: Power, text: power, cue: 'C_power'}
      knowledge: {ru: Знания, en: Knowledge, text: knowledge, cue: 'C_knowledge'}
      all: {ru: Вся мотивация, en: All motivation, text: motivation, cue: 'MOTIVATION'}

  kin:
    ru: Кого
    en: What creature
    reach: bound
    options:
      kin: {ru: _, en: _, of: species, text: '#$_', cue: 'K_<id:>'}

  pay:
    ru: Содержание
    en: Upkeep
    shares: true
    options:
      free: {ru: Бесплатно, en: Free, text: free, cue: '(?<!не )бесплатн* | (за)?даром | халявн* | без (MOTIVATION | содержания) | MOTIVATION (\w+ ){0,2}?не (треб* | занима* | прос* | ест | ед[ия]т | жр[еу]т | тратит* | нужн*) | не (треб* | занима* | прос*) (никакой )?MOTIVATION | (MOTIVATION | платить) ([^\s.,]+ ){0,3}?не (надо | нужно | придется)'}
      paid:
        ru: За мотивацию
        en: As usual
        text: ''
        cue: >-
          (за | по) (обычн* | сво[юе]й? | полн* | стандартн*) (цен* | MOTIVATION | стоимост*) | не бесплатно | халявы нет | содержать ~ (надо | придется) | на общих основаниях
          | (MOTIVATION | содержани* | плат* | найм) (\S+ ){0,4}?(как обычн* | как (все|всем|всегда) | обычн(ая|ое|ую|ый)) | если (хватает | хватит | есть) (свободн* )?MOTIVATION
          | (?<!не )(треб(у[ею]т) | занима[ею]т | прос[ия]т) (обычную )?MOTIVATION | MOTIVATION (за \w+ | на \w+ | ему | им) (плат* | трат*)(?! не) | MOTIVATION (треб(у[ею]т) | занима[ею]т | прос[ия]т)(?! не)

  top:
    ru: До какого уровня
    en: Up to what level
    options:
      none: {ru: Без предела, en: No cap, text: ''}
      below: {ru: Ниже _-го, en: Below level _, offers: [3, 4], text: ' while level below $_'}

  times:
    ru: Сколько раз на одного
    en: Times for each
    options:
      n: {ru: Не больше _, en: At most _, offers: [3, 1, 2], text: $_}
