# Raids, before they arrive. ../catalogue.yaml describes the fields.

terms:
  raid: (набег* | рейд* | нападени* | штурм* | волн[ауы] | вторжени* | raids?)
  line_up: (построени* | сколько FOES | сколько (\w+ ){0,2}?(идет | прет(ся)? | придет | нападет | гостей) | кто к нам | кто именно | кто (у них |у FOES? )?в каком RANK | рас+тановк* | численност* | (число | количество | виды | типы) FOES? | (вражеск* )(строй | арми* | отряд) | (строй | арми* | отряд) FOES?)

signs:
  delay: >-
    (отклад* | (?<!у )задерж* | отлож* | отсроч* | оттяг* | оттян* | перен[ое]с* | сдвига* | отодви* | delay*) ~ <raid>( (еще )?на (<n:amount> )?TURN)?
    | <raid> (\S+ ){0,4}?(отклад* | задерж* | отлож* | перенос* | сдвига* | отодви* | опазд* | опозда*)( (еще )?на (<n:amount> )?TURN)?
    | (<raid> | FOES) (\S+ ){0,4}?(на (<n:amount> )?TURN (позже | позднее) | (позже | позднее) на (<n:amount> )?TURN) | FOES ~ (опазд* | опозда* | задержива*) на (<n:amount> )?TURN
  lure: (примани* | замани* | провоцир* | спровоцир* | навлека* | вызыва* | накликива*) ~ <raid> | <raid> (?!узна | предупре | зна)~ (раньше | досрочно) | (внеочередн* | <extra> | внепланов*) <raid> | lure* ~ raid
  scout: >-
    развед* | (зна(ем|ю|ть|ют) | узна* | показыва* | видим | вижу | вид[ия]т | раскрыва* | сообща* | говорит | называет | рассказыва* | выда[ею]т | слива* | доклад* | предупрежда* | открыва* | высматрива* | подсматрива* | донос[ия]т | выясня* | смотрим | сказать | скажет | сообщить | показать | назвать | увидеть)
    (\S+ ){0,4}?(состав* | <line_up> | <raid> | кто (\w+ ){0,3}?(идет | придет | нападет | припрется) | сколько FOES)( (следующ* |будущ* |ближайш* )?<raid>)? | о <raid> (узна* | предупрежда* | зна[ею]м?) | состав* (\S+ ){0,4}?(заранее | известен) | scout*

patterns:
  scout:
    shelf: field
    name: {ru: Разведка, en: Scouting}
    signs: [scout]
    camp: true
    slots: [when, price, roll, only, who, die, often]
    presets: {when: turn}
    then: scout the raid
  delay:
    like: scout
    name: {ru: Отложить набег, en: Delaying a raid}
    title: {ru: Отсрочка, en: Delay}
    signs: [delay]
    slots: [amount, when, price, roll, only, die, often]
    presets: {when: use}
    then: delay the raid by $amount turns
  lure:
    like: scout
    name: {ru: Накликать набег, en: Luring a raid}
    title: {ru: Приманка, en: Lure}
    signs: [lure]
    presets: {when: use}
    then: lure a raid
