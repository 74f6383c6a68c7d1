## The translator: the host's language model, or its brief as a file

help-translate = перевести слова заявки в правило с помощью нейросети
usage-translate = /перевести 1
button-bench-translate = 🔤 Перевести
button-translator-on = Переводчик: включить
button-translator-off = Переводчик: выключить
switch-translator-on = Непонятые слова уходят переводчику-нейросети, если хозяин бота его подключил.
switch-translator-off = Переводчик выключен: ваши слова нейросети не уходят.
refusal-translate-approved = Заявка №{ $number } уже одобрена, переводить поздно.
refusal-translate-no-words = В заявке №{ $number } нет своих слов, так что и переводить нечего.

translator-announced =
    🔤 В Подземелье завёлся переводчик: нейросеть { $model }. Если я не разберу заявку, пост или приказ, даже тайный, этот текст уйдёт ей, а она может жить на чужом сервере. Прочая болтовня не уходит.
    Сама она ничего не решает: её перевод ждёт кнопки «Всё верно». Мастер может её выключить.
translator-asked = 🔤 Спрашиваю переводчика, ответ пришлю следом.
translator-in-private = 🔤 Отвечаю в личке.
translator-rule = 🔤 { $name }, { $proposal } переведена.
translator-own-guess = { $name }, { $proposal } осталась без перевода, так что угадываю сам.
translator-orders = 🔤 { $name }, вот перевод для «{ $text }»:
translator-orders-how = Пока ничего из этого не сделано. Если переводчик наврал, просто не нажимайте.
translator-orders-apart = У пунктов с ❔ из моего первого ответа своя кнопка.
translator-chatter = Слова вокруг правила я пропустил.

translator-silent = 🔤 Переводчик не отвечает.
translator-babbled = 🔤 Переводчик несёт околесицу.
translator-declined = 🔤 Переводчику добавить нечего.
translator-late = 🔤 Перевод пришёл посреди боя. Попросите его ещё раз: /перевести
translator-no-change = Всё осталось как было.

translator-absent = 🔤 Своего переводчика у меня нет, но сойдёт любая нейросеть.
translator-off = 🔤 Переводчика выключил мастер.
translator-spent = 🔤 Переводчик на сегодня выдохся.
translator-file = { $proposal }: задание для нейросети в файле.
translator-file-how = Отдайте файл любому чат-ассистенту, а его ответ пришлите ответом на это сообщение или после «/переписать { $number }».
translator-file-lost = Файл не дошёл. Попросите его ещё раз: /перевести
