# Fighters are spoken of in the present tense, which has no gender. $name and $by are nominative, $victim accusative.

## Naming

battle-side = { $side ->
    [dungeon] Подземелье
   *[enemy] Враг
}
battle-of-side = { $name } { $side ->
    [dungeon] подземелья
   *[enemy] врага
}
battle-and-others = { $listed } и ещё { $count }
battle-undeclined = «{ $name }»
battle-of-level = { $who } (ур. { $level })

## The report

battle-title = { $winner ->
    [dungeon] 🏆 Победа
    [enemy] ☠️ Поражение
   *[draw] 🤝 Ничья
} { $rounds ->
    [0] без боя
    [one] за { $rounds } раунд
    [few] за { $rounds } раунда
   *[many] за { $rounds } раундов
}
battle-blood-at = { $round ->
    [0] Кровь льётся ещё до боя
   *[other] До крови доходит только в раунде { $round }
}
battle-in-round = { $round ->
    [0] ещё до боя
    [2] во 2-м раунде
   *[other] в { $round }-м раунде
}
battle-named-fall = { battle-in-round } { $stroke }.

battle-stroke-wounded = { $by } ранит { $victim } на { $damage } { $damage ->
    [one] хит
    [few] хита
   *[many] хитов
}
battle-stroke-dead = { $by } валит с ног { $victim }
battle-stroke-own = { $by } { $result ->
    [wounded] ранит себя
   *[dead] падает без посторонней помощи
}
battle-stroke-captured = { $by } берёт в плен { $victim }
battle-stroke-friendly = { $stroke } — свои же

battle-party = { $side ->
    [dungeon] Подземелье
   *[enemy] враг
}
battle-turn-losses = За раунд { $loser ->
    [enemy] враг теряет
   *[dungeon] мы теряем
} { $theirs } { $theirs ->
    [one] бойца
    [few] бойцов
   *[many] бойцов
}, { $loser ->
    [enemy] мы
   *[dungeon] враг
} — { $own ->
    [0] никого
   *[other] { $own }
}.

battle-deed-kills = { $count } { $count ->
    [one] сражённый
   *[other] сражённых
}
battle-deed-damage = { $count } ед. урона
battle-deed-healed = { $count } { $count ->
    [one] вылеченный хит
    [few] вылеченных хита
   *[many] вылеченных хитов
}
battle-best = 🏅 Отличается { $name }: { $deeds }.
battle-lord = 😈 { $name }: { $deeds }.
battle-lord-unhurt = Ни царапины.
battle-lord-hurt = ❤ { $hp }/{ $most }.
battle-lord-risen = Падает, но встаёт: ❤ { $hp }/{ $most }.
battle-lord-fell = { $fate ->
    [captured] Попадает в плен
   *[dead] Падает
} { battle-in-round }{ $blamed ->
    [0] { "." }
   *[1] ; обидчик — { $by }.
}

battle-credit = ✨ «{ $effect }» { $side ->
    [dungeon] у нас
   *[enemy] у врага
}: { $feats }.
battle-feat-kills = убивает { $count } { $count ->
        [one] бойца
        [few] бойцов
       *[other] бойцов
    }
battle-feat-raised = поднимает павших { $count } { $count ->
    [few] раза
   *[other] раз
}
battle-feat-damage = добавляет { $count } ед. урона
battle-feat-prevented = гасит { $count } ед. урона
battle-feat-healed = возвращает { $count } { $count ->
    [one] хит
    [few] хита
   *[many] хитов
}
battle-feat-hits = даёт { $count } { $count ->
    [one] лишнее попадание
    [few] лишних попадания
   *[many] лишних попаданий
}
battle-feat-misses = отводит { $count } { $count ->
    [one] удар
    [few] удара
   *[many] ударов
}
battle-feat-stalled = срывает { $count } { $count ->
    [one] действие
    [few] действия
   *[many] действий
}
battle-feat-dice = дарит { $count } { $count ->
    [one] кубик
    [few] кубика
   *[many] кубиков
}
battle-feat-status = накладывает «{ $status }» { $count } { $count ->
    [few] раза
   *[other] раз
}

battle-disorder = 🤷 Приказ проходит мимо ушей: { $who }.{ $confused ->
    [0] { "" }
    [one] { " " }{ $confused } — в полной растерянности и бьёт кого попало.
   *[other] { " " }{ $confused } — в полной растерянности и бьют кого попало.
}
battle-chain-stopped = ⛓ Эффекты зациклились, и цепочка оборвана: { $effects }. Мастеру стоит взглянуть.

battle-toll = { $side ->
    [dungeon] ⚰️ Наши потери
   *[enemy] 🪦 Потери врага
}: { $toll }.
battle-toll-none = нет
battle-toll-dead = { $who }
battle-toll-freed = отбиты из плена — { $who }
battle-toll-captured = в плену — { $who }
battle-toll-fled = в бегах — { $who }
battle-toll-turned = теперь за нас — { $who }
battle-toll-levels = в могиле { $count ->
    [one] остаётся { $count } уровень
    [few] остаются { $count } уровня
   *[other] остаются { $count } уровней
}
battle-toll-rose = по ходу боя { $count ->
        [one] поднимается
        [few] поднимаются
       *[other] поднимаются
    } из мёртвых { $who }

## A pause

battle-pause-round = ⏸ Передышка: позади раунд { $last }
battle-pause-opening = ⏸ Бой вот-вот начнётся
battle-pause-rounds = ⏸ Передышка: позади раунды { $first }–{ $last }
battle-alarm-lord_wounded = ❗ { $name } истекает кровью: осталось меньше половины хитов.
battle-alarm-lord_in_peril = ❗ { $name } под ударом и может не пережить следующий раунд.
battle-alarm-front_broken = ❗ Наш первый эшелон смят.
battle-alarm-half_lost = ❗ Половины войска уже нет.
battle-still-standing = Ещё в строю:
battle-lord-now = 😈 { $name }: ❤ { $hp }/{ $most }, 🎲 { $dice }, { $rank }-й эшелон
battle-lord-gone = 😈 { $name }: { $fate ->
    [captured] в плену
    [fled] уже далеко
   *[dead] без чувств
}

## A formation

battle-rank = { $rank ->
    [4] 4-й эшелон, тыл
   *[other] { $rank }-й эшелон (размер { $size })
}: { $who }
battle-carrying = { $mount } ({ $count ->
    [1] в седле
   *[other] в каждом седле
}: { $riders })
battle-no-ranks = В строю никого.

## Every roll

roll-legend = к20=5↻14 — переброс: было 5, стало 14. ❤ — сколько хитов осталось. [🎲] — на что потрачен кубик и сколько их осталось.
roll-dice = к{ $sides }={ $shown }
roll-modifier = { $operation ->
    [set] ровно { $value }:
    [floor] не меньше { $value }:
    [cap] не больше { $value }:
    [multiply] ×{ $value }
    [down] ÷{ $value }
    [up] ÷{ $value } вверх
    [nearest] ÷{ $value } до ближайшего
   *[add] { $value }
} { $effect }
roll-bonus-capped = в сумме не выше +{ $cap }
roll-abridged = ✂️ Дальше записано не всё: у писаря кончился пергамент. Остались только потери, бегство и броски Лордов, пока хватало полей. На исход и рассказ это не влияет.
roll-round = Раунд { $round }
roll-ended = { $winner ->
    [dungeon] Победа подземелья
    [enemy] Победа врага
   *[draw] Ничья
}{ $out_of_time ->
    [1] : время вышло
   *[0] { "" }
}
roll-hit_roll = { $occasion ->
    [extra] ещё раз,{ " " }
    [free] вдогонку,{ " " }
    [compelled] не по своей воле,{ " " }
   *[action] { "" }
}{ $roll } { $hit ->
    [1] ≥ { $armor } ✓
   *[0] < { $armor } ✗
}
roll-damage_roll = урон { $roll }
roll-harmed = { $amount ->
    [0] без вреда
   *[other] −{ $amount }
}, ❤ { $hp }
roll-healed = +{ $amount }, ❤ { $hp }
roll-fell = { $captured ->
    [1] попадает в плен ⛓
   *[0] падает ☠
}
roll-rose = { $revived ->
    [1] возвращается к жизни, ❤ { $hp }
   *[0] встаёт, ❤ { $hp } (труп: { $corpse })
}
roll-moved = { $how ->
    [swap] меняется местами: из { $from_rank }-го эшелона в { $to_rank }-й
    [drag] переносится из { $from_rank }-го эшелона в { $to_rank }-й
    [reserve] уходит из { $from_rank }-го эшелона в резерв
    [return] выходит из резерва в { $to_rank }-й эшелон
   *[step] переходит из { $from_rank }-го эшелона в { $to_rank }-й
}
roll-closed_up = Ряды смыкаются: { $from_rank }-й эшелон становится { $to_rank }-м
roll-fled = { $turned ->
    [1] бросает своих и переходит к нам
   *[0] бежит с поля из { $rank }-го эшелона
}
roll-waited = пропускает действие
roll-die_spent = 🎲 на { $on ->
    [curse] порчу
    [attack] атаку
    [reroll] переброс
    [resistance] сопротивление
   *[ability] умение
}, ост. { $left }
roll-die-lent = 🎲 на { $on ->
    [attack] атаку
    [reroll] переброс
    [resistance] сопротивление
   *[ability] умение
}: { $effect }
roll-rolled = бросает { $roll }
roll-resisted = не поддаётся
roll-status_gained = получает «{ $status }»{ $stacks ->
    [1] { "" }
   *[other] { " " }×{ $stacks }
}
roll-status_lost = теряет «{ $status }»
roll-snare_struck = рвёт путы ({ $captive }), { $roll }, урон { $damage }, прочность { $hp }
roll-discipline = { $reason ->
    [changed] новый приказ
   *[too_complex] сложный приказ
}, { $roll } +{ $bonus } — { $result ->
    [obeys] слушается
    [confused] путается и бьёт кого попало
   *[carries_on] действует по-старому
}
roll-chain_stopped = цепочка эффектов оборвана: слишком { $budget ->
    [depth] глубокая
   *[steps] длинная
}

## The odds

odds-title = 🔮 Шанс победы: { $chance }
odds-verdict = { $verdict ->
    [sure] Можно заранее заказывать пир.
    [good] Скорее мы их, чем они нас.
    [even] Монетка справилась бы не хуже оракула.
    [poor] Скорее они нас. Самое время кого-нибудь нанять.
   *[doomed] Оракул просит плату вперёд.
}
odds-defeat = Поражение: { $chance }
odds-draw = Ничья: { $chance }
odds-losses = { $side ->
    [dungeon] Наши потери
   *[enemy] Потери врага
} в среднем: { $lost } из { $of }
odds-species = • { $name }: { $lost } из { $of }
odds-lord = 😈 { $name } падает с вероятностью { $chance }
odds-runs = По итогам { $runs } { $runs ->
    [one] пробного боя
   *[other] пробных боёв
}; раундов в среднем: { $rounds }.
odds-confidence = Погрешность указана с надёжностью 95%.
odds-decimal = { $whole },{ $tenths }
odds-progress = Пробные бои

## Pictures

picture-formations = Расстановка сил
picture-outcome = { $winner ->
    [dungeon] Победа
    [enemy] Поражение
   *[draw] Ничья
} { $rounds ->
    [0] без боя
    [one] за { $rounds } раунд
    [few] за { $rounds } раунда
   *[many] за { $rounds } раундов
}
picture-strength = { $count } { $count ->
    [one] боец
    [few] бойца
   *[many] бойцов
}
picture-left = в строю { $left } из { $count }
picture-others = прочие
picture-dead = пали
picture-captured = в плену
picture-fled = бежали

## What projects do in a battle

battle-feat-summoned = приводит { $count } { $count ->
        [one] бойца
        [few] бойцов
       *[other] бойцов
    }
battle-feat-cursed = отнимает { $count } { $count ->
        [one] кубик
        [few] кубика
       *[other] кубиков
    }
battle-feat-moved = переставляет бойцов { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
battle-feat-unseated = выбивает из седла { $count } { $count ->
        [one] всадника
        [few] всадников
       *[other] всадников
    }
battle-feat-urged = вызывает { $count } { $count ->
        [one] лишнюю атаку
        [few] лишние атаки
       *[other] лишних атак
    }
battle-feat-first = даёт опередить прочих { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
battle-feat-slowed = заставляет промедлить { $count } { $count ->
        [one] раз
        [few] раза
       *[other] раз
    }
battle-feat-shared = перекладывает { $count } ед. урона
roll-hindered = { $why ->
    [rooted] остаётся на месте: не может двигаться
    [steadfast] остаётся на месте: отступать нельзя
    [at_the_edge] остаётся на месте: дальше эшелонов нет
    [outgrows] остаётся на месте: иначе эшелон стал бы больше того, что перед ним
    [no_room] остаётся на месте: в том эшелоне тесно
    [same_rank] остаётся на месте: это тот же эшелон
    [other_side] остаётся на месте: с врагом местами не меняются
    [on_foot] и так на своих двоих
    [nobody_in_reach] не атакует: ни до кого не достаёт
    [past_reviving] не встаёт: воскрешать уже нечего
   *[unswayed] на уговоры не поддаётся
}
roll-dismounted = вылетает из седла
roll-narrowed = «{ $effect }»: эшелон вмещает бойцов общим размером не больше { $width }
roll-outpaced = «{ $effect }»: { $earlier ->
    [1] раньше
   *[0] позже
} прочих { $count ->
    [one] действует { $count } боец
    [few] действуют { $count } бойца
   *[other] действуют { $count } бойцов
}
roll-crewed = встаёт в расчёт и пропустит следующий раунд
roll-urged = бросается в атаку
roll-shared = перекладывает { $amount } урона (достаётся: { $target })
roll-dice_passed = отдаёт { $amount } 🎲 (получает: { $target })
roll-dice_stored = откладывает { $amount } 🎲 на завтра
roll-temper_changed = теперь { $policy ->
    [never] не тратит кубики
    [burn] тратит кубики сразу
    [steady] тратит по кубику в раунд
   *[thrifty] бережёт кубики
}
roll-altered = после боя навсегда получит { $what ->
    [hp] { $amount } к хитам
    [armor] { $amount } к броне
   *[trait] свойство «{ $trait }»
}
roll-raid_moved = { $turns ->
    [0] приманивает новый набег
   *[other] задерживает следующий набег
}
roll-scouted = высылает разведку
roll-forfeited = теряет всё, что накопил проект
roll-wound_up = сворачивает проект
roll-parried = сводит удар на нет
roll-dice_given = { $amount } 🎲, теперь { $left }
roll-summoned = появляется в { $rank }-м эшелоне, ❤ { $hp }
roll-gained = { $amount } { $currencies } { $turns ->
        [0] навсегда
        [one] на { $turns } ход
        [few] на { $turns } хода
       *[other] на { $turns } ходов
    }
roll-paid = платит { $amount } { $currency } навсегда
roll-recruited = { $was ->
    [0] после боя придёт пополнение: { $species } ×{ $number }
   *[other] после боя останется в войске, если уцелеет
}
roll-sacrificed = ложится на алтарь
roll-taught = получает опыт: { $xp }
roll-scheduled = назначает срок: { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
roll-noted = оставляет записку мастеру
odds-risky = ⚠️ Такой отряд скорее погибнет. Возьмите больше бойцов или другой способ.
