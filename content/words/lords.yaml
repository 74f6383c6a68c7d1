# Words for a Lord's own orders.

phrases:
  picks:
    pick hp: [хиты, хит, хп, здоровье, жизни, живучесть, hp, health, hit points]
    pick armor: [броня, защита, доспех, кд, armor, armour]
    reset: [сброс, сбросить, сбрось, заново, очистить, убери всё, убрать всё, удали всё, оставь только, оставить только, reset, clear]
    drop: [убрать, убери, убираю, снять, удалить, отменить, удали, сними, выкинь, без, минус, remove, drop, without]
    drop instead: [вместо, instead of]
    replace: [заменить, замени, меняю, поменять, поменяй, сменить, replace, swap, change]
    onto: [на, for, with]
    take: [беру, взять, возьму, выбираю, добавить, добавь, добавляю, дай, дайте, поставь, take, pick, add]
    fill: [все, остальное, остальные, остаток, all, rest]
    times: [раз, раза, x, х, times]
    times 2: [дважды, twice]
    times 3: [трижды, thrice]
    filler: [к, ко, за, в, во, быть, стать, уметь, умею, будет, будут, побольше, больше, своему, моему, лорду, свойство,
      свойства, способность, to, as, of, into, be]
  cancel:
    what strategy: [тренировку, обучение, стратегию, проект, заявку, доктрину, ритуал, ковку, зачарование, изобретение,
      strategy, training, drill, project, proposal, doctrine, ritual, forge, enchantment, invention]
    what extra: [второй проект, extra, second project]
    what task: [сцену, сцена, scene, бой, боя, участие, сражение, сражаться, задание, задачу, task,
      fight, battle, mission]
    what ready: [готовность, готов, ready]
    what hire: [найм, наём, найма, покупку, hire, hiring]
    all: [все, оба, all, both, everything]
    filler: [приказ, за, в, свой, последний, order, last, as]
