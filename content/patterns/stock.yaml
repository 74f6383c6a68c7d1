# Fingerprints of the stock projects: themes that a retelling has, under any name. It must have the first, and all
# but `spare` of the others.
stock:
  tactics:
    spare: 1
    themes:
      - 'приказ* | orders'
      - 'услови* | conditions'
      - 'умн* | сложн* | предосторож* | коварств* | smarter'
      - 'больш* | more'
  individuality:
    spare: 1
    themes:
      - 'дружеств* огн* | по ALLIES | friendly fire'
      - 'XP'
      - 'генерал* | солдат* | потер* | general'
  merriment:
    spare: 1
    themes:
      - 'отношени* | делен* | делит* | ratio | divided'
      - 'побед* | victor*'
      - 'побежденн* | defeated'
      - 'победител* | victors'
      - 'поражени* | MOTIVATION'
  sacrifice:
    spare: 1
    themes:
      - 'C_fear или C_power | C_power или C_fear | C_fear or C_power'
      - 'жертв* | sacrific*'
      - 'числ* | за EACH | столько | number | EACH'
      - 'до (следующего|конца) TURN | независимо | until'
  debauchery:
    spare: 1
    themes:
      - 'без BATTLE | мирн* TURN | without ~ BATTLE'
      - 'требовани* | потребност* | запрос* | need'
      - 'штраф* | -\w+ DMG | DMG ~ пада*'
      - 'праздн* | бездел* | числ* TURN | idle'
      - 'сбрасыва* | возвраща* | reset*'
  unholy_chants:
    spare: 0
    themes:
      - 'оскверн* | desecrat*'
      - 'C_knowledge'
      - '1 | \+1'
  cursed_arrows:
    spare: 1
    themes:
      - 'DICE'
      - 'вместо DMG | instead of DMG'
      - 'отрицательн* | negative | ниже нуля'
      - 'W_bow | боеприпас*'
      - 'столько | сколько | as many'
      - 'перебрас* | перебросить | reroll*'
  frost_sorrow:
    spare: 1
    themes:
      - 'глыб* | ледышк* | block of ice'
      - 'W_sword'
      - 'дробящ* | blunt'
      - 'ARM 9'
      - 'вместо DMG | равн* DMG | instead of DMG'
  poisoned_air:
    spare: 0
    themes:
      - '1d6'
      - '(все|всем|всех|all) FOES'
      - 'C_knowledge'
      - 'перманентн* | навсегда | насовсем | for good | permanent*'
      - '(?<![+d])-?1'
  spike_trap:
    spare: 1
    themes:
      - 'уничтож* | (сразу|немедленно|мгновенно) (гибн* | погиба* | умира*) | destroyed'
      - 'клетк* | мест[оае] | cell | square'
      - 'покида* | уход* | отход* | отступ* | leaves'
      - 'занима* | наступ* | вста[ею]т | заход* | takes'
      - 'ловушк* | кол(ья|ьями) | trap'
  acid_bomb:
    spare: 1
    themes:
      - '10 (и|или) (мен* | ниже) | до 10 | 10 or less'
      - 'ARM'
      - 'мета* | швыр* | кида* | броса* | throw*'
      - '1 HP'
      - '1d6'
  supermagnet:
    spare: 2
    themes:
      - 'SHOOTERS | W_bow'
      - 'только в (него|нее) | притягива* | only at it'
      - 'желез* | iron'
      - 'магнит* | magnet*'
      - '12 HP'
      - 'не нанос* | не вред* | no harm'
