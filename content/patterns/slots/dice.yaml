# Rolls and chances. ../catalogue.yaml describes the fields.

slots:
  die:
    ru: Какой кубик
    en: Which die
    qualifies: 'roll:faces'
    options:
      own:
        ru: Отдельный к_
        en: A d_ of its own
        offers: [6, 20]
        text: 1d$_
        cue: >-
          (кида* | броса* | кин* | брос* | катаю | roll*) (\w+ ){0,3}?(?<!вместо )1d<n:>(?! (DMG|<element>|HP|по|всем|вместо))
          | (?<=[\d+] )(на | из | on) 1d<n:> | на 1d(?P<_>20)(?! DMG)
          | (на )?1d<n:>(?= (: |, |- )?(на |если |при |выпа* )?<faces> (?!ROUND|TURN|раз|штук|FOE|случайн)) | (на | по) 1d<n:>(?= (надо | нужно))
          | 1d(?P<_>20)(?= [,:.-]) | 1d<n:>(?= (: |, |- )?(на |если |при )?(<span>|\d\d?\+) )
        cues: {'6': '(кида* | броса*) DICE'}
      damage: {ru: Кубик урона, en: The damage die, text: damage die, cue: '(на )?(DICE | броске) DMG(?! ~ 1d) | (?<=[\d+] )на DMG | на DMG(?= (выпа*|<faces>)) | DMG DICE | DMG die'}
      hit:
        ru: Кубик попадания
        en: The die to hit
        text: hit die
        cue: >-
          (DICE | броске) (на )?<aim> | (?<=[\d+] )на <aim> | на <aim>(?= выпа*) | hit die | натуральн* | (?<=1d20 )на <aim> | <aim>(?= выпа)
          | броске атаки
        shares: true
      each:
        ru: Каждому свой к_
        en: A d_ for each
        offers: [6]
        text: 1d$_
        shares: true
        cue: >-
          EACH (FOE | E_<id>)(?= ([^\s.,]+ ){0,4}?(кида*|броса*) 1d6)
          | все FOES(?= ([^\s.,]+ ){0,4}?(кида*|броса*) (по )?1d6)

  roll:
    ru: На каком броске
    en: On what roll
    options:
      any: {ru: Без броска, en: No roll}
      faces:
        ru: На _
        en: On _
        offers: [6, 5-6, 4-6, 1, 20]
        blank: faces
        cue: >-
          (надо | нужно | выпа* | выкин* | выкидыва* | выброси* | натуральн* | чист* | on a | rolls?) (на \S+ (DMG )?)?(натуральн* |чист* )?<faces:>(?! (<unit>)(?<!DICE)(?<!ROUND)(?<!TURN))
          | (на | при | on) (?P<_><span> | \d\d?\+ | 6 | 20)(?! <unit>) | (на | при) <faces:>(?= (на|из) (DICE|DMG|1d|<aim>|брос))
          | ((?<=[,.:;(-] ) | (?<= [аи] ) | (?<= но ))(на | при | если) <faces:>(?! (<unit> | <being> | и больше (SHOOTERS|K_|ALL)))
          | (?<=[:,;.] )<faces:>(?= (- |: |это |[+-]\d|ничего|<gets> |приход|прибега)) | (?<=[:,;.] )<span:> | <faces:>(?= на (DICE|1d))
          | (?<=натуральная )<faces:> | выкин* (по \S+ )<faces:> | (?<=на 1d20 )<faces:>(?! <unit>)
          | (на | при) (?P<_>1\d-20 | 20 | <span>(?= DMG (x2|удв|двой|\+)))(?! (HP|ROUND)) | (выброш*) (чист* |натуральн* )?<faces:>
          | ((?<=на DICE DMG )|(?<=если на DMG )|(?<=DICE попадания )|(?<=DICE атаки )|(?<=если на попадание ))<faces:>(?! <unit>)
          | (?<=: )на <faces:>(?= DMG )
        cues: {'20': 'крит(е|ом|ах|ы|ическ*)? | crits?'}
      chance:
        ru: Шанс _%
        en: _% chance
        offers: [25, 50]
        if: chance $_%
        cue: (?<!меньше )(?<!ниже )(?<!менее )<n:>%(?! (HP | от\b | DMG | нанесенн))
        cues:
          '50': 50 на 50 | через раз | в (0.5 | половине) случаев | 1 из 2 | (кида* | броса*) C_gold | монетк*
          '17': 1 из 6 | 1 к 6
          '33': 1 из 3 | 1 к 3 | в трети случаев
          '25': 1 из 4 | 1 к 4
          '20': 1 из 5 | 1 к 5
          '10': 1 из 10 | 1 к 10
  aim:
    ru: Бросок на попадание
    en: Roll to hit
    shares: true
    options:
      sure:
        ru: Без промаха
        en: Never misses
        cue: >-
          без (броск* (на )?(<aim>)?|промаха) | автоматическ* | автопопадани* | не промахива* | no (attack )?roll
          | брос* (на )?<aim> не (нужен | требуется | надо) | попада* (всегда | автоматом)
      roll:
        ru: Нужно попасть
        en: Must hit
        wrap: throw at chosen and on success ($steps)
        cue: >-
          (при | после) (успешн* )?попадани* | <if> попа(л|ла|дет|ду|ли) | (надо | нужно) попасть | (брос* | кида*) (на |как )?<aim>
          | обычн* (брос* | атак*) | как (обычн* )?атак* | (дела* | соверша*) (1 )?атаку | попа(л|ла) - | on a hit
