## Gathering

crawl-card-title = 🕯 Поход: { $dungeon }
crawl-danger = Опасность: { $skulls }.
crawl-guardian = В глубине ждёт { $monster }.
crawl-graves = Там же { $count } { $count ->
        [one] место
        [few] места
       *[other] мест
    } смерти с чужим добром.
crawl-card-party = Отряд, { $count } из { $most }:
crawl-pace-live = ⏱ Темп: вживую. В бою молчащего ждут { $round }, ведущего — { $leader }.
crawl-pace-slow = 🐢 Темп: не спеша. В бою молчащего ждут { $round }, ведущего — { $leader }.
crawl-card-next = Кто с нами — жмите «Я с вами». Когда все соберутся, { $name } жмёт «В путь». Можно и в одиночку.
crawl-card-alone = Снаряжение уже собрано, но его можно сменить.
crawl-card-gone = Вниз уходят: { $names }.
crawl-kit-and-own = { $kit }; своё: { $own }
crawl-kit-menu = Напрокат дают { $count } { $count ->
        [one] вещь
        [few] вещи
       *[other] вещей
    }, можно одинаковые. Новая вытеснит самую давнюю — сейчас это { $item }.
crawl-shop-title = 🪙 Лавка. { $name }, в кошельке { $gold }
crawl-shop-menu = Купленное идёт сверх прокатного и остаётся у вас. Пока вы живы.
crawl-bought = Куплено: { $item } за { $price } 🪙.
crawl-dungeon-menu = Новичкам лучше начать с первого: в остальные ходят с добычей из него.
crawl-dungeon-chosen = Цель похода: { $dungeon }.
crawl-joined = { $name } — в отряде.
crawl-withdrew = { $name } вспоминает о неотложных делах.
crawl-disbanded = Отряд расходится. Все живы — редкий исход.
crawl-lapsed = Отряд так и не вышел из трактира. Поход отменён.
crawl-set-out = Отряд отправляется в путь.
crawl-descended = 🚪 Дверь за спиной закрывается. Впереди карты рубашкой вверх: шаг переворачивает одну. Добыча ваша, только если вернётесь ко входу.

## The way

crawl-nothing = ничего
crawl-the = { $name }
crawl-or = или
crawl-way-north = север
crawl-way-south = юг
crawl-way-west = запад
crawl-way-east = восток
crawl-unknown = темнота
crawl-clear = чисто
crawl-unaware = { $monster } (не видит вас)
crawl-empty-lair = пустое логово
crawl-prompt-explore = Куда дальше? { $ways }.
crawl-prompt-explored = Больше искать нечего, пора к выходу. { $ways }.
crawl-prompt-door = Вы у входа. { $ways }. Выйти наружу?
crawl-steering = Ведёт { $name }. Остальные голосуют.
crawl-vote = ✋ { $names }: { $wish }
crawl-wish-way = на { $way }
crawl-wish-card = к карте { $cell }
crawl-wish-exit = к выходу
crawl-wish-cross = напролом
crawl-wish-engage = в бой
crawl-wish-leave = выйти наружу
crawl-deciding = Решает { $name }{ $needed ->
        [0] { "" }
       *[other] { " " }или { $needed } голоса за одно
    }. Промолчит до { $moment } — повести сможет любой.
crawl-votes-carried = ✋ Решает большинство: { $names }.
crawl-votes-heeded = ✋ { $names } — за, и { $name } не спорит.
crawl-votes-overruled = 🧭 { $name } внимательно всех выслушивает и делает по-своему.
crawl-lead-taken = 🧭 Теперь ведёт { $name }.
crawl-halted = ✋ Отряд останавливается: дальше по пути опасность. Повторите приказ, чтобы идти через неё.
crawl-prompt-obstacle = На пути { $card }.
crawl-tool-at-hand = Выручит: { $tools }.
crawl-tool-lacking = Нужного под рукой нет: { $tools }.
crawl-force-or-turn = Можно напролом, а можно свернуть.
crawl-force-only = Можно напролом: в обход пути нет.
crawl-force-kills = ⚠️ Напролом не переживёт: { $names }.
crawl-trap-kills = ⚠️ Ловушка рядом может убить: { $names }.
crawl-crossed-cleared = ⛏ В дело идёт { $tool }: { $card } больше не помеха.
crawl-crossed-used = 🧰 Выручает запасливость: { $tool }. Препятствие позади.
crawl-crossed-held = 🧰 Все на той стороне. 🎲{ $roll } — { $tool } выдерживает.
crawl-crossed-broke = 🧰 Все на той стороне, но 🎲{ $roll } — { $tool } больше не послужит.
crawl-forced = 🤕 Препятствие взято напролом: каждому −{ $damage } ❤️.
crawl-saves = Чтобы увернуться, нужно { $needed }+. { $rolls }
crawl-saves-repeating = 🔁 { $trap } — ловушка многоразовая. Чтобы увернуться, нужно { $needed }+. { $rolls }
crawl-grave-found = Здесь лежат: { $names }. Вещи им уже ни к чему.
crawl-gold-each = 🪙 Каждому по { $count }.
crawl-rested = Каждому до +{ $count } ❤️.
crawl-lit = 🔥 { $name } зажигает факел и открывает { $count } { $count ->
        [one] карту
        [few] карты
       *[other] карт
    }.
crawl-noticed = 🎲{ $roll } — { $monster } идёт на свет.
crawl-unnoticed = 🎲{ $roll } — { $monster } ничего не замечает: можно прокрасться мимо.
crawl-sneaked = 🤫 { $monster } вас не замечает. Все идут на цыпочках.
crawl-gave = 🤝 { $name } → { $to }: { $item }.

## Fights

crawl-opposed = 🎲{ $own } против { $other }
crawl-struck = ⚔️ { $name }: { $dice } — { $result }
crawl-smashed = 🪓 { $name }, сплеча: { $dice } — { $result }
crawl-distracted = 🎭 { $name } корчит рожи и отвлекает чудище.
crawl-covered = 🛡 { $name }: «{ $ward }, за спину!»
crawl-stepped-in = 🛡 { $ward } в укрытии: удар встречает { $name }.
crawl-punished = 👹 { $monster } ловит на замахе: { $result }
crawl-parried = { $name } начеку и отбивает удар
crawl-opening = 🎭 Чудище отвлеклось: самое время бить.
crawl-guarding = 🛡 { $ward } под прикрытием: удар встретит { $name }.
crawl-odds-attack = ⚔️ Атака: { $chance }, { $harm } · риск { $risk }
crawl-odds-smash = 🪓 Сплеча: { $chance }, { $harm } · риск { $risk }
crawl-odds-distract = 🎭 Отвлечь: следующий удар { $chance } · риск { $risk }
crawl-odds-dodge = 🎭 Отвлечь: только уберечься · риск { $risk }
crawl-odds-cover = 🛡 Прикрыть слабейшего · риск { $risk } дважды
crawl-odds-kills = добьёт
crawl-odds-answer = Риск — получить в ответ −{ $loss } ❤️.
crawl-damage = урон { $count }
crawl-miss = мимо
crawl-mauled = 👹 { $monster }: { $dice } — { $result }
crawl-dodged = { $name } уворачивается
crawl-blows-skipped = …обмен ударами…
crawl-reeled = 🧊 { $name } пропускает ход.
crawl-mended = { $monster } на глазах залечивает раны: +{ $count } ❤️.
crawl-slain = ☠️ { $monster } больше не встанет.
crawl-guardian-met = 👑 А вот и хозяин подземелья.
crawl-guardian-slain = 👑 { $monster } больше не встанет. Главное сделано — осталось вынести добычу.
crawl-drank = 🧪 { $name } пьёт { $item }: { $result }.
crawl-cast = 📜 { $name } читает { $item }: { $result }.
crawl-prompt-fight = Раунд { $round }. { $moves ->
        [strike] Бейте.
        [strike-drink] Бейте или пейте.
        [strike-run] Бейте или бегите.
       *[other] Бейте, пейте или бегите.
    }
crawl-next-foes = Следом полезет: { $monsters }.
crawl-peril = ⚠️ Следующий удар может убить: { $names }.
crawl-auto-stopped = 🤖 Автобой встал, мало ❤️: { $names }.
crawl-awaited = Ждём: { $names }.
crawl-awaited-until = Ждём: { $names } — до { $moment }.
crawl-auto-set = 🤖 { $name } { $floor ->
        [off] снова бьётся вручную.
        [0] бьётся автоматически, до смерти.
       *[other] бьётся автоматически, пока ❤️ больше { $floor } и удар не грозит смертью.
    }
crawl-auto-menu = До скольких ❤️ бить без спроса? За удар до смерти автобой остановится сам. У того, кто ведёт, он кончается вместе с боем.
crawl-dozed = 💤 Не дождались: { $names }. Пока за них действует судья; вернуться — любой ход или «/я тут».{ $pace ->
        [live] { " " }Ждать дольше: /ожидание
       *[slow] { "" }
    }
crawl-abandoned = 💤 Отряд слишком долго молчит и сам бредёт к выходу.
crawl-monster-sweeps = отвечает всем разом, в конце раунда
crawl-monster-pierces = защита не спасает
crawl-monster-drains = попав, лечится на { $count }
crawl-monster-regenerates = лечится на { $count } за раунд
crawl-monster-stunned = пропустит ходов: { $count }
crawl-flight-urged = 🏃 { $name }: «Бежим!»
crawl-flight-refused = 🛑 { $name }: «Стоять!» В этом раунде никто не бежит.
crawl-prompt-vote = Бегут все или никто. Молчание — согласие.
crawl-fled = 🏃 Побег: { $dice } — удалось!
crawl-caught = 🏃 Побег: { $dice } — не вышло.
crawl-prompt-chase = { $monster } гонится следом и настигнет, если остановиться или свернуть в темноту. У выхода или препятствия отстанет.
crawl-pursuer-trapped = 🪤 { $monster } с разбегу попадает в ловушку: 🎲{ $roll }, { $harm }.
crawl-pursuer-saved = 🪤 { $monster } минует ловушку: 🎲{ $roll }.
crawl-caught-up = 👹 { $monster } настигает отряд!
crawl-shaken-off-exit = 😮‍💨 { $monster } не любит дневного света и отстаёт.
crawl-shaken-off-obstacle = 😮‍💨 { $monster } остаётся по ту сторону препятствия.
crawl-challenged = 🧤 { $name } бросает перчатку. { $rival }, принимаете? Бой настоящий, до смерти.
crawl-declined = 🕊 { $name } предпочитает жить. Дуэли не будет.
crawl-duel-began = 🧤 Дуэль! { $rolls }. Начинает { $name }.
crawl-prompt-duel = Дуэль: { $name } и { $rival }. Ходит { $name }.
crawl-backed-out = 🕊 { $name } выходит из дуэли: { $dice }.
crawl-duel-called-off = 🕊 Дуэлянты уснули. Честь считается восстановленной.
crawl-duel-menu = Кого вызвать? Дуэль начнётся, только если вызов примут.
crawl-lead-menu = Кому передать отряд?

## Death and the end

crawl-died = 💀 { $name } погибает.
crawl-prompt-sharing = Скорбь скорбью, а вещи надо делить: { $things }. Отметьте нужное; споры решит кубик.
crawl-claimed = ☝️ { $name }, заявка: { $things }.
crawl-disputed = ⚖️ { $item }: { $rolls }.
crawl-inherited = Наследство поделено.
crawl-over = Поход окончен.
crawl-end-triumph = 👑 { $dungeon }: победа!
crawl-end-escaped = 🌤 { $dungeon }: отряд выбирается на свет
crawl-end-wiped = 🪦 { $dungeon }: никто не вернулся
crawl-end-tally = Открыто карт: { $turned } из { $cards }. Убито чудищ: { $slain }.
crawl-after-escaped = Добыча останется у выживших до следующего похода. Прокатное снаряжение сдано.
crawl-after-empty = Добычи нет, зато есть кому об этом рассказать. Прокатное снаряжение сдано.
crawl-after-losses = Своё добро погибшие оставили наследникам.
crawl-after-wiped = Всё добро осталось внизу картой «Место смерти». Следующий отряд может её найти.

## A hero's things

crawl-no-hero = У вас здесь пока нет героя. Он появится в первом же походе.
crawl-sheet-tally = 🪙 { $gold } · пережито походов: { $count }
crawl-sheet-dead = Вещи достались живым. В следующем походе будет новый герой.
crawl-spare = в запасе
crawl-record = Поход { $number }, { $dungeon }: вернулось { $returned } из { $went }.
crawl-no-such-thing = Под рукой нет ничего, что зовётся «{ $text }».
crawl-which-item = Что именно?
crawl-hand-what = Что передать?
crawl-hand-whom = Кому передать { $item }?
crawl-all-alone = Кроме вас, живых здесь нет. Во всяком случае, дружелюбных.
crawl-effect-none = просто красивая вещь
crawl-effect-gear-attack = +{ $count } ⚔️
crawl-effect-gear-defence = +{ $count } 🛡
crawl-effect-gear-hp = +{ $count } к пределу ❤️
crawl-effect-luck = +{ $count } к кубику { $roll }
crawl-effect-rerolls = переброс единицы { $rolls }
crawl-roll-strike = при ударе
crawl-roll-dodge = в защите
crawl-roll-save = в ловушке
crawl-roll-flee = при побеге
crawl-effect-potion-heals = лечит { $count } ❤️
crawl-effect-potion-attack = +{ $count } ⚔️ на один бой
crawl-effect-potion-defence = +{ $count } 🛡 на один бой
crawl-effect-scroll-damage = урон { $count } без броска
crawl-effect-scroll-stuns = враг пропускает { $count } { $count ->
        [one] ход
        [few] хода
       *[other] ходов
    }
crawl-effect-scroll-lulls = усыпляет чудище
crawl-effect-scroll-heals = лечит каждому { $count } ❤️
crawl-effect-torch-reach = открывает карты на { $count } { $count ->
        [one] шаг
        [few] шага
       *[other] шагов
    }, но может приманить чудищ
crawl-effect-tool-clears = убирает завалы и стены навсегда
crawl-effect-tool-breaks = для провалов и стен, рвётся на { $faces }
crawl-effect-tool-spent = на одно препятствие, где это нужно
crawl-effect-tool-kept = для препятствий, где это нужно

## The rules in brief

crawl-rules-title = 🕯 Как ходить в поход
crawl-rules-goal = Отряд до { $most } героев идёт по картам, лежащим рубашкой вверх. Цель — набрать добычи и вернуться ко входу; хозяин подземелья стережёт лучшую.
crawl-rules-walk = 👣 Шаг открывает карту: чудище, ловушку, клад, препятствие или пустой коридор. Ведёт один, остальные голосуют: большинство сдвинет отряд и без него.
crawl-rules-fight = ⚔️ В бою каждый действует раз за раунд, и каждому чудище отвечает. Удар проходит, если кубик бьющего не меньше. Урон — ⚔️ минус 🛡, хотя бы 1.
crawl-rules-tricks = 🪓 Вместо атаки можно ударить сплеча, отвлечь чудище или прикрыть товарища. Шансы — под картой, подробности: /правила приёмы
crawl-rules-flight = 🏃 Бегут все или никто. Чудище гонится до выхода или препятствия.
crawl-rules-death = 💀 Вещи погибших делят живые. Выжившие берут добычу в следующий поход.
crawl-rules-waiting = 💤 В бою молчащего ждут { $round }, ведущего — { $leader }. Отряд, молчащий { $abandoned }, сам идёт к выходу.

## A card, when asked about

crawl-lore-entrance = Поход начинается здесь, и только отсюда можно выйти с добычей.
crawl-lore-grave = Всё, что нёс погибший отряд. Достанется тем, кто найдёт.
crawl-lore-corridor = Пустая карта похода: здесь ничего не случается.
crawl-lore-monster = Чудище из похода. Против { $count ->
        [1] одного героя
       *[other] { $count } героев
    }:
crawl-lore-trap = Ловушка в походе. Каждый бросает кубик: чтобы увернуться, нужно { $needed }+, иначе { $harm }. Защита не помогает.
crawl-lore-weakens = Слабость держится до конца ближайшего боя.
crawl-lore-repeats = 🔁 Срабатывает при каждом входе.
crawl-lore-once = Срабатывает один раз.
crawl-lore-obstacle = Препятствие в походе. Напролом — каждому −{ $damage } ❤️, и на обратном пути тоже.
crawl-lore-treasure = Клад в походе: чтобы взять, достаточно войти.
crawl-lore-loot = 🎁 Добыча: { $loot }.
crawl-lore-gold = по { $count } 🪙 на героя
crawl-lore-by-luck = как повезёт — { $things }
crawl-called = 🔔 { $names }, отряд в походе ждёт вашего слова до { $moment }.
