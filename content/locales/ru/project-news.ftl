## What effects have done

news-worked = ✨ «{ $name }»: { $deeds }.
news-started = { $craft ->
        [forge] { $seat } выносит из кузницы «{ $name }».
        [doctrine] { $seat } провозглашает доктрину «{ $name }».
        [ritual] { $seat } вводит ритуал «{ $name }».
        [enchant] { $seat } завершает опыт «{ $name }».
        [invent] { $seat } представляет изобретение «{ $name }».
       *[other] { $seat } обретает свойство «{ $name }».
    }
news-price = Уплачено навсегда: { $price }.
news-converted = 🚩 «{ $name }» — новообращённые: { $creatures }.
news-converted-in-battle = 🚩 «{ $name }» — уверовали в бою: { $creatures }.
news-expired = ⌛ «{ $name }», срок вышел: { $what }.
news-faded = 🚩 У доктрины «{ $name }» не осталось последователей, и она забыта.
news-wound-up = ⌛ Проект «{ $name }» своё отслужил и больше не действует.
news-rite-failed = 🕯 «{ $name }»: обряд сорвался, жертв не хватило.
project-secret = тайный проект
news-awaits-master = { $seat }: заявка №{ $number }, { $name }, ждёт мастера.
news-awaits-author = { $seat }: заявка №{ $number }, { $name }, ждёт ответа автора.
news-awaits-work = { $seat }: { $name } в работе, ещё { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }.
deed-rolls = 🎲 { $rolls }
deed-dead = потеряны: { $creatures }
deed-fled = ушли: { $creatures }
deed-sacrificed = на алтаре { $creatures }
deed-refund = вернулось { $amounts }
deed-came = пополнение: { $creatures } за { $cost }
deed-came-free = пополнение даром: { $creatures }
deed-yield-until = { $changes } до конца хода { $turn }
deed-taught = опыт получили: { $creatures }
deed-levelled = новый уровень: { $creatures }
deed-lord-taught = { $seat } получает опыт (уровень { $level })
deed-dice = { $dice } к кубикам на день у { $count } { $count ->
        [one] бойца
        [few] бойцов
       *[other] бойцов
    }
deed-status = «{ $status }» у { $count } { $count ->
        [one] бойца
        [few] бойцов
       *[other] бойцов
    }
deed-made = сделано { $count }
deed-scheduled = «{ $cue }» — в конце хода { $turn }
deed-revived = снова в строю: { $creatures } за { $cost }
deed-revived-free = снова в строю: { $creatures }
deed-altered = { $who } — навсегда { $what ->
        [hp] { $amount } к хитам
        [armor] { $amount } к броне
       *[trait] свойство «{ $trait }»
    }
deed-stored-dice = отложено на завтра: { $count } 🎲
deed-raid-delayed = набег отложен до хода { $turn }
deed-raid-will-delay = следующий набег задержится
deed-raid-firm = этот набег уже не отложить
deed-raid-lured = в ход { $turn } придёт набег: { $enemies }
deed-raid-no-lure = на приманку никто не клюнул
deed-raid-scouted = разведка доносит, что в ход { $turn } придут: { $enemies }
deed-raid-expected = разведка ждёт набега в ход { $turn }
deed-raid-quiet = разведка никого не видит
curb-most_lasting_hp = ⛔ хиты одного бойца не меняются больше чем на { $limit }
curb-most_lasting_armor = ⛔ броня одного бойца не меняется больше чем на { $limit }
curb-most_lasting_traits = ⛔ дарованных свойств у бойца не бывает больше { $limit }
curb-longest_delay = ⛔ самая долгая отсрочка, в ходах: { $limit }
counter-stock = на складе
curb-most_yield = ⛔ больше { $limit } мотивации один эффект не даёт
curb-most_unpaid = ⛔ даром служат не больше { $limit }
curb-most_timers = ⛔ отложенных событий не бывает больше { $limit }
curb-largest_army = ⛔ в армии нет места: предел — { $limit }
curb-pool_quorum = последователей слишком мало, и мотивация не изменилась
curb-chain = ⛔ цепочка срабатываний слишком длинна и оборвана
rite-quiet = 🕯 «{ $name }»: обряд совершён.
cue-desecration = осквернение
marked = 🩸 Мастер отмечает: { $what }.
marked-object = 🩸 Мастер отмечает: { $what } — { $object }.
marked-in-vain = Ни один действующий эффект на это не отозвался.

## Notes to the master

note-title = 📝 Заметка: решать вам
note-asked = { $seat } применяет это сейчас.
note-invoked = 📝 { $seat } применяет «{ $name }». Это заметка, сама она не работает: я спросил мастера, что из этого выйдет.
rite-noted = 📝 «{ $name }»: обряд совершён. Это заметка: я спросил мастера, что из этого выйдет.
button-ruled = ✔️ Учтено
notes-ruled = 📝 Учтено мастером: { $names }.
notes-ruled-unnamed = 📝 Учтено.
news-is-a-note = 📝 Это заметка: решать будет мастер.
news-unruled = 📝 { $count ->
        [1] По заметке { $names } решения мастера не было, и сама она ничего не сделала.
       *[other] По заметкам { $names } решения мастера не было, и сами они ничего не сделали.
    }
note-line = «{ $name }»: { $words }
battle-notes-title = 📝 Перед боем: решать вам
adjust-how = Поправка действует только в боях этого хода. Можно и словами: /поправка врагам -2 к броне
button-adjust-by = { $side ->
        [army] Нашим
       *[other] Врагу
    } { $amount } { $stat ->
        [hit] попадание
        [damage] урон
       *[other] броня
    }
button-adjust-against = 🔄 В пользу врага
button-adjust-for = 🔄 В пользу наших
button-adjust-off = ✖️ Снять поправки
adjust-army = армия Подземелья
adjust-enemies = враги
adjust-everyone = обе стороны
adjusted = 🎩 Слово мастера на бои этого хода. { $whom }: { $amount } { $stat ->
        [hit] к попаданию
        [damage] к урону
        [armor] к броне
        [hp] к хитам
       *[other] к кубикам
    }.
