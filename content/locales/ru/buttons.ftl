button-turn = 📜 Мой ход
button-hire = 👹 Нанять
button-train = 💪 Тренировка
button-ready = ✅ Готов
button-army = 🛡 Армия
button-orders = 📋 Приказы
button-status = 🏰 Статус
button-bestiary = 📚 Бестиарий
button-help = ❓ Помощь
button-all-orders = Все команды
button-private = 🤫 Тайный приказ
button-back = ‹ Назад
button-more = Ещё ({ $page } из { $pages }) ›
button-solo = 🏰 Играть в одиночку
button-other-language = 🌐 English

## The master's

button-new = 🏰 Новая кампания
button-be-master = 🎩 Я мастер
button-begin = ▶️ Начать
button-master = 🎩 Мастеру
button-raid = 🔥 Набег
button-extend = ⏳ Продлить на { $length }
button-resume = ▶️ Продолжить
button-grant = 🎁 Выдать мотивацию
button-pace-24h = 24 часа
button-pace-48h = 48 часов
button-pace-72h = 3 дня
button-pace-2100 = Каждый день в 21:00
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
button-tactics = 🎯 Тактика
button-traits = ✨ Свойства Лорда
button-picks-more = ✨ Выбрать ещё
button-stand = 🗡 Оружие и место
button-rank = { $rank ->
        [4] В тыл
       *[other] В { $rank }-й эшелон
    }
button-ride = Верхом: { $mount }
button-cancel-strategy = Приказ: { $order }
button-cancel-task = Дело: { $order }
button-rolls = 🎲 Все броски
button-raid-own = Собрать свой
button-hurry = ⏩ Доиграть бой
button-tactics-targets = 🎯 Цели
button-tactics-dice = 🎲 Кубики
button-tactics-retreat = 🏃 Отход
button-tactics-abilities = ✨ Умения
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
button-tactics-retreat-hp = Отходить при хитах меньше…
button-tactics-retreat-my-hp = Мой Лорд: при хитах меньше…
button-tactics-foes = ⛓ Враги и пленные
button-tactics-heals = 💚 Кого лечить
button-tactics-dice-misses = 🔁 Промахи: всегда
button-tactics-dice-no-misses = 🔁 Промахи: никогда
button-tactics-dice-damage = 🔁 Низкий урон: всегда
button-tactics-dice-no-damage = 🔁 Урон: никогда
button-lords_die-on = Лорды: смертны
button-lords_die-off = Лорды: не гибнут
button-mode-auto = Бой: без пауз
button-mode-checkpoints = Бой: с передышками
button-mode-live = Бой: вживую
button-all-at-once = Да, все

## Missions and the desk

button-mission = 🗺 Задание
button-troops = 👥 Отряд
button-troops-all = Вся армия
button-troops-half = Половина
button-troops-none = Никого
button-troops-these = Взять: { $creatures }
button-abandon = Бросить сцену
button-queue = 📥 Очередь{ $count ->
        [0] {""}
       *[other] : { $count }
    }
button-edit = ✏️ Правка
button-replace = Заменить игрока
button-comaster = Соведущие
button-handover = Передать ведение
button-settings-rules = 📏 Правила
button-settings-battle = ⚔️ Режим боя
button-settings-season = 📜 Длина сезона
button-settings-people = 👥 Люди
button-raids_by_threat-on = Набеги: по угрозе
button-raids_by_threat-off = Набеги: только от мастера
button-scouts = 🔭 Разведка
button-assault = 🔭 Шансы на штурм
