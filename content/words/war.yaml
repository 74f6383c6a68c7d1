# Words for battles: raids, ranks, standing orders and actions.

phrases:
  kinds:
    kind undead: [нежить, нежити, нежитью, мертвецы, undead]
    kind human: [люди, человек, людей, людям, людьми, герои, human, people, heroes]
    kind beast: [звери, животные, beast, animal]
    kind greenskin: [зеленокожие, greenskin]
    kind demon: [демоны, demon]
    kind knightly: [рыцарство, латники, knightly]
    kind incorporeal: [бестелесные, призраки, incorporeal]
    kind carrier: [скакуны, carrier]
    kind healer: [лекари, целители, healer]
  ranks:
    rank: [эшелон, ряд, линия, шеренга, rank, row, line, echelon]
    place 1: [вперёд, впереди, спереди, фронт, авангард, ближний бой, front]
    place 2: [назад, сзади, позади, за спины, издалека, behind, back]
    place 4: [тыл, резерв, беглецы, обоз, rear, reserve]
    into: [в, во, из, in, into, to, from]
    ride: [верхом, верхом на, на, оседлать, седлают, ride, riding, mounted on, "on"]
  formation:
    auto: [авто, автоматически, сброс, сбросить, по умолчанию, auto, automatic, reset]
    place 3: [стрелки, shooters]
    rest: [все, всех, остальные, остальных, прочие, all, everyone, rest, others]
    me: [меня, я, себя, лорда, me, myself]
    filler: [поставить, поставь, ставлю, ставим, ставь, встают, встать, стоят, идут, убрать, отвести, put, place,
      move, stand, go]
  fight:
    afoot: [пешком, спешиться, afoot, on foot]
    filler: [с, со, за, против, сам, сама, лично, бой, битву, набег, защиту, героями, врагами, вместе, армией, иду,
      пойду, беру, оружие, стою, встану, with, against, as, myself, battle, raid, using, weapon]
  raid:
    wave: [потом, затем, следом, волна, вторая волна, третья волна, then, wave]
    hidden: [тайно, тайком, скрытно, засада, в засаде, hidden, secretly, ambush, in ambush]
    hunt: [по лордам, бить лордов, бьют лордов, охота на лордов, цель лорды, hunt lords, hunting lords, at lords]
    odds: [против, какие, каковы, сколько, есть, ли, у нас, на победу, победу, победить, выиграть, отбиться, выжить, набег, набега,
      набеге, against, vs, what, are, of winning, to win, win, the raid]
    death: [насмерть, до конца, не отступают, до последнего, to the death]
  conduct:
    strike: [бить, бьют, бьём, бью, бей, бейте, ударить, удар, атаковать, атака, атакуют, атакую, цель, целиться,
      стрелять, стреляют, убивать, фокус, фокусить, валить, мочить, атакуем, нападать, приоритет,
      attack, strike, hit, target, shoot, focus, aim, kill]
    aim weakest: [слабых, слабейших, раненых, добивать, добить, weakest, weak, wounded, finish off]
    aim strongest: [сильных, сильнейших, крепких, здоровых, strongest, strong]
    aim nearest: [ближних, ближайших, nearest, closest]
    aim farthest: [дальних, задних, farthest, furthest]
    aim shooters: [стрелков, стрелки, shooters]
    aim healers: [лекарей, целителей, healers]
    aim any: [любых, кого попало, случайных, anyone, at random, random]
    rank: [эшелон, ряд, линия, шеренга, rank, row]
    setting on: [всегда, вкл, включить, always, "on"]
    setting off: [выкл, выключить, не, без, никогда, нельзя, "off", "no", not, dont, without]
    setting default: [как обычно, по умолчанию, по ситуации, default, as usual]
    setting double: [двойной урон, удвоение, удваивать, double, double damage]
    setting extra_attack: [лишняя атака, доп атака, дополнительная атака, extra attack]
    setting keep: [себе, оставлять себе, keep]
    setting freeze: [замри, замереть, freeze]
    setting come: [ко мне, подойди, come]
    setting betray: [предай, предать, предательство, betray]
    setting forward: [вперёд, шаг вперёд, forward, step forward]
    setting back: [назад, back]
    filler: [по, в, во, на, с, со, у, к, за, и, а, то, самых, сначала, сперва, первыми, потом, затем, врагов, врага,
      противника, использовать, использует, используют, применять, применить, применяет, кидать, плести, должны,
      пусть, очередь, первую очередь, the, a, at, for, as, with, and, first, then, enemy, use]
  tactics:
    dice never: [не тратить, не тратят, без кубиков, без перебросов, never, no dice, dont spend]
    dice burn: [жечь, жгут, сжигать, тратить сразу, тратить все, не жалеть, кубики на атаки, burn]
    dice steady: [по одному, понемногу, размеренно, steady, steadily, one a round]
    dice thrifty: [беречь, берегут, экономить, экономят, экономно, thrifty, save, spare]
    fall hold: [стоять, стоят, стоять насмерть, насмерть, не отступать, не бежать, не убегать, держать строй, держаться,
      ни шагу назад, до последнего, до конца, hold,
      hold the line, stand fast, dont retreat, never retreat]
    fall step_back: [шаг назад, отходить, отойти, отходят, отходить назад, пятиться, step back, fall back]
    fall retreat: [отступать, отступить, отступают, отступаем, отступаю, отступление, retreat, withdraw]
    fall leave: [бежать, убегать, бегут, сбежать, спасаться, flee, run, run away, leave]
    snares own: [рвать паутину, рвать свою паутину, tear webs, tear own web]
    snares any: [рвать любую паутину, освобождать своих, free allies]
    snares ignore: [не рвать паутину, ignore webs]
    prisoners yes: [брать пленных, брать в плен, take prisoners]
    prisoners no: [пленных не брать, не брать в плен, без пленных, no prisoners, take no prisoners]
    consent yes: [согласен, согласна, разрешаю, consent, agree]
    consent no: [не согласен, не согласна, запрещаю, refuse, forbid]
    forget: [сброс, сбросить, забыть, очистить, reset, clear, forget]
    army: [все, всем, армия, всей армии, everyone, all, army]
    me: [я, мне, меня, лорд, me, i, myself]
    if: [если, когда, при, if, when]
    hurt: [ранен, ранена, ранены, hurt, injured]
    hurt 0.5: [тяжело ранен, тяжело ранены, сильно ранен, badly hurt, badly wounded]
    hp: [хитов, хиты, хп, здоровье, здоровья, hp, health]
    losses: [потери, потерь, потеряно, потеряна, потеряли, погибла, погибло, пала, losses, lost]
    round: [раунд, раунда, round]
    after: [после, after]
    present: [есть, видны, остались, there are, there is, has, present]
    share 0.5: [половина, половины, половину, half]
    share 0.34: [треть, трети, a third]
    share 0.25: [четверть, четверти, quarter]
    percent: [процент, процентов, percent]
    filler: [кубики, кубиков, кубы, кубов, дайсы, перебросы, тратить, меньше, ниже, больше, достигли, начиная, осталось,
      dice, spend, below, under, reach, over, from, is, are, of]
  act:
    do leave: [бежать, бегу, сбежать, уйти, ухожу, покинуть поле, flee, run, leave]
    do wait: [ждать, жду, пропустить, wait, pass]
    setting back: [шаг назад, отойти, отхожу, отойду, отходить, отступить, отступаю, пячусь, step back, fall back, retreat]
    setting forward: [наступаю, подхожу, выхожу вперёд, advance]
    carry_on: [дальше, продолжать, продолжаем, по плану, carry on, continue]
    attacks: [на атаки, доп атаки, атак, attacks]
    rerolls: [перебросы, переброс, rerolls]
    no_dice: [без кубиков, no dice]
    filler: [кубика, кубиков, кубик, иду, делаю, dice, step]
