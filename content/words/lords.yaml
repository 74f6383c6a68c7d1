# Words for a Lord's own orders.

phrases:
  picks:
    pick hp: [хиты, хит, хп, здоровье, hp, health, hit points]
    pick armor: [броня, защита, доспех, armor, armour]
    reset: [сброс, сбросить, заново, очистить, reset, clear]
    drop: [убрать, убери, убираю, снять, удалить, отменить, без, минус, вместо, remove, drop, without, instead of]
    filler: [к, ко, за, беру, взять, выбираю, to, as, of, take, pick]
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
