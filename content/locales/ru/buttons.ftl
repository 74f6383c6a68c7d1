button-turn = 📜 Мой ход
button-hire = 👹 Нанять
button-dismiss = 🚪 Уволить
button-train = 💪 Тренировка
button-drill = 🎓 Обучить миньонов
button-ready = ✅ Готов
button-unready = ↩️ Ещё подумаю
button-cancel = ✖️ Отменить приказ
button-army = 🛡 Армия
button-pool = ⚖️ Мотивация
button-orders = 📋 Приказы
button-status = 🏰 Статус
button-summary = 📖 Итоги
button-bestiary = 📚 Бестиарий
button-help = ❓ Помощь
button-all-orders = Все команды
button-private = 🤫 Тайный приказ
button-back = ‹ Назад
button-more = Ещё ({ $page } из { $pages }) ›
button-earlier = ‹ Ход { $turn }
button-later = Ход { $turn } ›
button-take-back = ↩️ Отменить найм
button-hire-these = Нанять: { $creatures }
button-hire-all = 💰 На всю мотивацию
button-hire-for = Нанять за { $cost }
button-dismiss-these = Уволить: { $creatures }
button-only-these = Только: { $creatures }
button-the-rest = Только остальных
button-agree = 👍 Разрешить
button-object = ✋ Возразить
button-solo = 🏰 Играть в одиночку
button-other-language = 🌐 English

## The master's

button-new = 🏰 Новая кампания
button-be-master = 🎩 Я мастер
button-begin = ▶️ Начать
button-master = 🎩 Мастеру
button-raid = 🔥 Набег
button-close = 🔔 Закрыть ход
button-extend = ⏳ Продлить на { $length }
button-pause = ⏸ Пауза
button-resume = ▶️ Продолжить
button-grant = 🎁 Выдать мотивацию
button-settings = ⚙️ Настройки
button-end = Завершить кампанию
button-end-for-good = Да, завершить
button-pace = ⏰ Темп
button-pace-24h = 24 часа
button-pace-48h = 48 часов
button-pace-72h = 3 дня
button-pace-2100 = Каждый день в 21:00
button-daily = Каждый день в { $clock }
button-zone = 🌍 Пояс
button-zone-kaliningrad = Калининград
button-zone-moscow = Москва
button-zone-samara = Самара
button-zone-yekaterinburg = Екатеринбург
button-zone-novosibirsk = Новосибирск
button-zone-irkutsk = Иркутск
button-zone-vladivostok = Владивосток
button-zone-berlin = Берлин
button-regents_motivate-on = Регенты: с мотивацией
button-regents_motivate-off = Регенты: без мотивации
button-idle_lords_train-on = Без приказа: тренировка
button-idle_lords_train-off = Без приказа: отдых

## Toasts

button-unknown-toast = Эта кнопка не работает. Свежие — по команде /ход.
button-foreign-toast = Это кнопка другого игрока. Ваши — по команде /ход.
button-old-toast = Эта кнопка осталась с прошлого хода. Свежие — по команде /ход.
button-spent-toast = Уже сделано: эта кнопка срабатывает один раз.

## Battles

button-fight = ⚔️ Сражаться
button-odds = 🔮 Шансы
button-formation = 📐 Строй
button-formation-auto = 🔄 Автоматически
button-tactics = 🎯 Тактика
button-traits = ✨ Свойства Лорда
button-picks-more = ✨ Выбрать ещё
button-picks-reset = 🔄 Выбрать заново
button-stand = 🗡 Оружие и место
button-rank = { $rank ->
        [4] В тыл
       *[other] В { $rank }-й эшелон
    }
button-ride = Верхом: { $mount }
button-afoot = Пешком
button-cancel-strategy = Приказ: { $order }
button-cancel-task = Дело: { $order }
button-prisoners = ⛓ Пленные
button-enlist = 🤝 Завербовать
button-release = 🕊 Отпустить
button-everyone = Всех
button-rolls = 🎲 Все броски
button-raid-own = Собрать свой
button-raid-more = Добавить врагов
button-raid-off = Отменить набег
button-hurry = ⏩ Доиграть бой
button-carry-on = ▶️ Дальше по плану
button-act = 🗡 Моё действие
button-act-strike = 🗡 { $name }
button-act-forward = Шаг вперёд
button-act-back = Шаг назад
button-act-leave = 🏃 Бежать
button-act-dice = 🗡 { $attacks } · 🔁 { $rerolls }
button-act-usual-dice = Как обычно
button-tactics-targets = 🎯 Цели
button-tactics-dice = 🎲 Кубики
button-tactics-retreat = 🏃 Отход
button-tactics-abilities = ✨ Умения
button-tactics-reset = 🔄 Сбросить
button-tactics-targets-weakest = Добивать слабых
button-tactics-targets-strongest = Самых крепких
button-tactics-targets-shooters = Стрелков
button-tactics-targets-healers = Лекарей
button-tactics-targets-anyone = Кого попало
button-tactics-dice-burn = Жечь сразу
button-tactics-dice-steady = По одному в раунд
button-tactics-dice-thrifty = Беречь
button-tactics-dice-never = Не тратить
button-tactics-retreat-hold = Стоять насмерть
button-tactics-retreat-hurt = Тяжелораненые отходят назад
button-tactics-retreat-losses = Отступить, потеряв половину
button-tactics-retreat-me = Мой Лорд отходит, если тяжело ранен
button-lords_die-on = Лорды: смертны
button-lords_die-off = Лорды: не гибнут
button-mode-auto = Бой: без пауз
button-mode-checkpoints = Бой: с передышками
button-mode-live = Бой: вживую
button-swap = Да, поменять
button-all-at-once = Да, все

## Missions and the desk

button-mission = 🗺 Задание
button-own-mission = ✍️ Своё задание
button-as-own-mission = 🎭 Открыть свою сцену
button-regents-work = Работа регентов
button-join-venture = 🤝 В сцену { $number }
button-go-along = 🤝 Пойти вместе
button-other-way = 🔀 Другой способ
button-troops = 👥 Отряд
button-troops-all = Вся армия
button-troops-half = Половина
button-troops-none = Никого
button-troops-these = Взять: { $creatures }
button-roll-d20 = 🎲 к20
button-abandon = Бросить сцену
button-catchup = 📚 Что было без меня
button-reward = 🏆 Награда: сцена { $number }
button-reward-any = 🏆 Награда
button-reward-give = ✅ Выдать
button-reward-xp = { $xp } опыта
button-reward-anyway = Всё равно выдать { $xp }
button-reward-less = Выдать { $xp }, без потерь
button-encounter = ⚔️ Стычка: сцена { $number }
button-encounter-off = Отменить стычку
button-queue = 📥 Очередь{ $count ->
        [0] {""}
       *[other] : { $count }
    }
button-close-anyway = 🔔 Закрыть ход так
button-edit = ✏️ Правка
button-edit-lord = Лорд
button-undo = ⏪ Откат
button-undo-yes = Да, откатить
button-replace = Заменить игрока
button-replace-seat = Заменить: { $name }
button-to-regent = Отдать регенту
button-comaster = Соведущие
button-deputy-off = Снять: { $name }
button-handover = Передать ведение
button-to-sandbox = 🧪 Песочница
button-to-season = 📜 Сезон
button-settings-rules = 📏 Правила
button-settings-battle = ⚔️ Режим боя
button-settings-season = 📜 Длина сезона
button-settings-people = 👥 Люди
button-season-turns = { $turns } { $turns ->
        [one] ход
        [few] хода
       *[other] ходов
    }
button-season-endless = Без конца
button-raids_by_threat-on = Набеги: по угрозе
button-raids_by_threat-off = Набеги: только от мастера
button-replace-fallen = 🩹 Восполнить потери
button-assault = 🔭 Шансы на штурм
