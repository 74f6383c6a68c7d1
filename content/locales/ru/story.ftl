## Help

help-story = рассказ, шёпот, сцены и свои задания
usage-story = /рассказ
help-announce = рассказать группе и хронике
usage-announce = /объявить Над болотом встаёт вторая луна
help-whisper = шепнуть одному Лорду
usage-whisper = /шепнуть Аня: казначей тебе врёт
help-opening = заранее написать начало хода
usage-opening = /вступление 3: Третью ночь воют колокола
help-herald = дать набегу свои слова
usage-herald = /глашатай Деревня идёт за своими курами
help-scene = предложить сцену Лорду или нескольким
usage-scene = /сцена Аня, Борис: В ворота стучит гонец
help-scenes = идущие и предложенные сцены
usage-scenes = /сцены
help-partake = принять сцену от мастера или отказаться
usage-partake = /участвую да
help-check = попросить у Лорда бросок против числа
usage-check = /проверка Аня 15: взломать замок
help-attempt = сделать бросок, о котором просит мастер
usage-attempt = /попытка
help-addmission = повесить своё задание на доску
usage-addmission = /надоску Мельница: мельник прячет золото
help-enemyorders = дать врагам боевые приказы
usage-enemyorders = /врагам бить лордов; если ранены, отступать

## The menu

story-title = 📖 Рассказ
story-how = Объявления, сцены и броски попадают в хронику. Шёпот — никогда.
story-in-private = Шёпот, вступления и приказы врагам пишите мне в личку.
button-story = 📖 Рассказ
button-announce = 📣 Объявить
button-whisper = 🤫 Шепнуть
button-offer-scene = 🎭 Предложить сцену
button-check = 🎲 Проверка
button-opening = 🌅 Начало хода
button-add-mission = 📌 Задание на доску
button-herald = 📯 Слова набега
button-enemy-orders = 🧠 Приказы врагам
button-to-private = 🤫 В личку
button-all-lords = Всем Лордам
in-private-only = Здесь это прочтут все. Напишите мне в личку: { $order }
seen-by-all = ⚠️ Но ваше сообщение в группе видят все: удалите его, а тайное пишите мне в личку.
secret-in-group = Передал лично.
edit-of-secret = Правки сообщений я не выполняю. Пришлите новый текст мне в личку.
words-kept = Ваши слова я запомнил, осталось выбрать.
unreached = ⏳ { $name }: личка со мной пока не открыта. Сообщение подождёт: попросите написать мне /start.
whom-whisper = Кому шепнуть?
whom-scene = Кому предложить сцену?
whom-check = Кто бросает?
refusal-gone-hears-nothing = { $name } больше не в чате кампании и ничего не услышит. Ничего не отправлено.
refusal-regent-hears-nothing = { $seat } — регент: за ним нет игрока, и слушать некому.

## Narration

announce-prompt = Что рассказать? Ответьте текстом: я объявлю его группе и впишу в хронику.
herald-prompt = С какими словами идёт набег? Ответьте текстом: я объявлю его сейчас и впишу в хронику перед боем.
whisper-prompt = { $lords } слушает. Ответьте текстом: больше его никто не увидит.
whisper-sent = 🤫 Шёпот отправлен: { $lords }.
whisper-in-group = Шёпот ушёл в личку, в хронику он не попадёт.
whispered = 🤫 { $name } шепчет вам:
opening-prompt = С чего начнётся ход { $turn }? Ответьте текстом: до тех пор его никто не увидит.
opening-rewrite = Начало хода { $turn } уже написано. Ответьте новым текстом, чтобы заменить его.
opening-line = 🌅 Ход { $turn }: { $text }
opening-saved = 🌅 Записал. Прочту группе, когда начнётся ход { $turn }.
opening-replaced = 🌅 Заменил прежний текст. Прочту группе, когда начнётся ход { $turn }.
opening-struck = Начало хода { $turn } вычеркнуто.
opening-in-group = Начало хода записано.
button-opening-of = Ход { $turn }
button-opening-off = ✖️ Вычеркнуть
refusal-opening-too-late = Ход { $turn } уже начался. Рассказать сейчас: /объявить
refusal-opening-too-far = Так далеко не загадать: последний ход — { $last }.
refusal-no-opening = У хода { $turn } вступления нет.
refusal-too-many-openings = Вперёд можно написать не больше { $most } вступлений.

## Scenes

scene-prompt = Сцена для: { $lords }. Ответьте завязкой, её увидит вся группа.
scene-prompt-secret = Тайная сцена для: { $lords }. Ответьте завязкой, я передам её лично.
button-scene-secret = 🤫 Сделать тайной
button-scene-public = 📣 Сделать открытой
scene-offer = 🎭 Мастер предлагает сцену
scene-offer-secret = 🤫 Мастер предлагает тайную сцену
scene-offer-call = { $names }, берётесь? Сцена станет вашим заданием на этот ход.
scene-offer-sent = 🤫 Тайная сцена предложена: { $lords }.
button-part-toast = Это ответ только на часть текста. Нажмите кнопку под последним.
scenes-title = 🎭 Сцены
scenes-none = Сейчас не идёт ни одной сцены.
button-partake = ✅ Принять
button-partake-no = ✖️ Отказаться
button-withdraw-offer = ✖️ Отозвать предложение
button-scene-off = ✖️ Отменить сцену { $number }
button-scene-menu = 🎩 Вести сцену
button-fight-now = ⚔️ Бой сейчас
which-offer = Предложений несколько. Которое?
matter-offer = 🎭 Предложена сцена, ждём: { $lords }. { $text }
scene-declined = { $lords } отказывается от сцены.
scene-withdrawn = Мастер отзывает предложенную сцену.
scene-called-off = { $names }, сцена { $number } отменена и в хронику не попадёт. Можно взять другое задание.
which-to-call-off = Что отменить?
nothing-to-call-off = Отменять нечего: сцен сейчас нет.
skirmish-over = { $names }, бой окончен, а сцена { $number } продолжается. Раны заживут только ночью.
refusal-no-scene-offer = Такого предложения для вас нет: на него уже ответили, его отозвали или оно не вам.
refusal-too-many-scene-offers = Ответа ждут уже { $most } сцен. Отзовите лишние: /сцена отмена
refusal-no-scene-enemy = В сцене { $number } не с кем драться. Сначала назовите врагов: /стычка
refusal-nobody-to-fight = В сцене { $number } некому драться: её Лорды повержены.

## Checks

check-prompt = Сколько нужно выбросить на к20? Можно ответить и подробнее: «14 +2 взломать замок».
check-call = 🎲 { $names }, бросок! { $dice }, нужно { $needed } или больше.
check-sent = 🤫 Просьба о броске ушла в личку: { $lords }.
check-passed = 🎲 { $name }, { $dice }: { $result } против { $needed }. ✅ Успех!
check-failed = 🎲 { $name }, { $dice }: { $result } против { $needed }. ❌ Провал.
button-attempt = 🎲 Бросить { $dice }
refusal-no-check = Этот бросок уже сделан, или мастер о нём не просил. Бросить просто так: /бросок
refusal-one-check = В проверке один бросок, одна прибавка и одно число. Остальное пишите после двоеточия: { $usage }
refusal-check-range = Число должно быть от 1 до { $most }, кубиков — до { $dice }, граней — от 2 до { $sides }.

## The enemy's orders

enemy-orders-title = 🧠 Приказы врагам · { $battle }
enemy-orders-none = Приказов нет: дерутся как умеют.
enemy-orders-how = Игроки их не видят. Можно ответить словами: «лучники бьют гоблинов; если ранены, отступать».
enemy-orders-in-group = Враги получили приказ.
all-enemies = Все
which-enemy = Каким врагам?
button-enemy-lords = Бить Лордов
button-enemy-weakest = Бить слабых
button-enemy-shooters = Бить стрелков
button-enemy-healers = Бить лекарей
button-enemy-retreat = Раненым отступать
button-enemy-forget = Забыть приказы
refusal-no-enemy = Приказывать некому: нет ни набега, ни стычки в сцене.
refusal-lord-is-no-enemy = Лорды врагу не подчиняются. Чтобы враги целились в них: /врагам бить лордов
refusal-not-among-enemies = Среди этих врагов нет таких: { $species }.
refusal-not-for-enemies = Пленных и согласия решает только Подземелье. Врагам можно сказать, кого бить и когда отступать.

## The master's missions

add-mission-prompt = Ответьте названием и описанием: «Мельница: мельник прячет золото». Остальное выберете кнопками.
add-mission-how = Так задание повиснет на доске. Каждая кнопка перебирает варианты.
add-mission-parts = Всё можно дописать отдельными строками:
    для: вор
    проверка: 12 (или бой: 3 ополченца)
    награда: 1 опыт, +3 золота
    штраф: -2 золота
    успех: ваш текст
    провал: ваш текст
draft-success = При успехе: { $text }
draft-failure = При провале: { $text }
anybodys-work = для любого Лорда
own-mission-way = Взяться за дело
own-mission-check = 🎲 Проверка: к20 + уровень, нужно { $needed }.
own-mission-success = Дело сделано.
own-mission-failure = Не вышло.
mission-posted = 📌 На доске новое задание, номер { $number }.
mission-taken-down = Задание «{ $name }» снято с доски.
task-freed = Можно взять другое.
button-mission-for = 👤 Для кого
button-mission-check = 🎲 Сложность
button-mission-battle = ⚔️ Бой
button-mission-reward = 🏆 Награда
button-take-posted = 🗺 Взяться
button-take-down = ✖️ Снять: { $name }
refusal-board-is-full = На доске уже { $most } ваших заданий. Снимите лишнее: /надоску
refusal-too-many-own-missions = В одной кампании из чата можно повесить не больше { $most } заданий.
refusal-not-your-mission = Вашего задания с номером { $number } на доске нет.
refusal-invented-on-the-board = На доску не годится вид, созданный проектом: { $species }.
refusal-mission-untitled = Заданию нужно название. Например: { $usage }
refusal-mission-part-twice = Строка «{ $text }» встречается дважды. Оставьте одну.
refusal-check-or-battle = У задания либо проверка, либо бой. Оставьте что-то одно.
refusal-plain-enemies-only = В задании с доски у врагов нет уровней, засад и повадок. Для такого боя предложите сцену: /сцена
refusal-mission-check-range = Проверка — это число от { $least } до { $most } или «нет».

## A creature as a reward

spoil-creatures = в армию даром: { $creatures }
reward-which-creature = Кто придёт служить даром? Любого другого можно назвать в награде словами: «существо рыцарь».
button-reward-creature = 🐾 Существо
refusal-no-room-for-gift = В армии не хватит места: свободно только { $room }.
