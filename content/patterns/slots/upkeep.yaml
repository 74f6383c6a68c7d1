# Motivation, recruits and their terms. ../catalogue.yaml describes the fields.

slots:
  term:
    ru: На сколько
    en: For how long
    reach: wide
    shares: true
    options:
      ever: {ru: Навсегда, en: For good, text: '', cue: 'навсегда | насовсем | перманентн* | for good | permanently'}
      turns:
        ru: 'Ходов: _'
        en: 'Turns: _'
        offers: [1, 2, 3]
        text: for $_ turns
        cue: '(на | служит | служат | живет | длится | держится | for) (бесплатно |даром |нам )?<n:> TURN'
        cues: {'1': 'на (этот |следующий )?TURN | до (конца | следующего) (следующего )?TURN | временн*'}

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
    reach: wide
    shares: true
    options:
      free: {ru: Бесплатно, en: Free, text: free}
      paid: {ru: За мотивацию, en: As usual, text: '', cue: 'за (обычную|свою) (цену | MOTIVATION) | не бесплатно | содержать ~ (надо | придется)'}
