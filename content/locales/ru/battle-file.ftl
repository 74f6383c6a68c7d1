## Any file that a person writes

file-mistake = { $file }: { $cause }
file-mistake-at-line = { $file }, строка { $line }: { $cause }
file-more-mistakes = Дальше есть ещё ошибки: назову их, когда будут исправлены эти.
file-guess = Может быть, «{ $guess }»?
file-options = Есть такие: { $options }.

file-not-found = такого файла нет.
file-directory = это папка, а нужен файл.
file-unreadable = файл не читается ({ $detail }).
file-empty = файл пуст.
file-too-large = файл больше { $limit } КБ.
file-too-deep = вложенность глубже { $limit } уровней.
file-too-many-values = в файле больше { $limit } значений, считая повторы по ссылкам (*имя).
file-encoding = не разобрать кодировку. Сохраните файл как обычный текст в UTF-8: документ Word, таблица или архив не подойдут.
file-not-text = здесь управляющий символ. Нужен простой текст, а не документ Word, таблица или архив.
file-tabs = отступ сделан табуляцией, а в других строках — пробелами. Замените табуляцию пробелами.
file-syntax = { $cause ->
    [flow] в скобках пропущена запятая или они не закрыты
    [quoted] кавычка не закрыта или внутри лишняя «\»
    [simple_key] после ключа нужны двоеточие и пробел
   *[other] не читается как YAML. Проверьте отступы и двоеточия здесь и строкой выше
} ({ $detail }).
file-second-document = после «---» начинается второй документ, а нужен один.
file-unknown-alias = ссылка «*{ $found }» ни на что не указывает. Если это просто текст, возьмите его в кавычки.
file-tag = «{ $found }» — тег YAML, они не поддерживаются. Если это просто текст, возьмите его в кавычки.
file-duplicate-key = ключ «{ $found }» уже был в строке { $first }.
file-colon-needs-space = в «{ $found }» после двоеточия нужен пробел.
file-unknown-key = неизвестный ключ «{ $found }».
file-missing-key = не хватает ключа «{ $key }».
file-wrong-type = здесь { $wanted ->
    [integer] нужно целое число
    [list] нужен список (каждый пункт с «- » в начале строки)
    [mapping] нужны пары «ключ: значение»
   *[text] нужно слово или название
}, а { $kind ->
    [text] написано «{ $found }»
    [list] не список
    [mapping] не пары «ключ: значение»
   *[nothing] ничего не написано
}.
file-too-small = { $found } — слишком мало, нужно не меньше { $least }.
file-too-big = { $found } — слишком много, можно не больше { $most }.

## A battle file

file-unknown-species = неизвестное существо «{ $found }».
file-unknown-weapon = неизвестное оружие «{ $found }».
file-unknown-trait = неизвестное свойство «{ $found }».
file-unknown-kind = нет ни существа, ни группы «{ $found }».
file-unknown-dice = неизвестная манера тратить кубики «{ $found }».
file-unknown-project = неизвестный проект «{ $found }».
file-trait-takes-no-subject = свойство «{ $trait }» ни на кого не направлено: уберите двоеточие и всё после него.
file-too-many-species = своих существ может быть не больше { $limit }.
file-side-too-large = на стороне { $side } набирается бойцов: { $count }, а можно не больше { $limit }.
file-rank_too_wide = так не построиться: эшелон { $rank } (общий размер { $size }) шире того, что перед ним ({ $size_ahead }). Добавьте бойцов вперёд или уберите rank.
file-not_a_mount = { $rider } не может ехать на { $mount }: у того нет свойства mount.
file-mount_cannot_ride = { $rider } — сам верховое существо и верхом не ездит.
file-mount_overloaded = для { $rider } нет места: { $mount } везёт всадников общим размером до { $size }, а выходит { $load }. Добавьте скакунов.
file-rider_apart = всадник { $rider } стоит в эшелоне { $rider_rank }, а { $mount } под ним — в эшелоне { $mount_rank }.

file-no-runs = В --runs нужно число боёв, не меньше 1.
file-seed = Повторить эти броски: --seed { $seed }
file-second-doctrine = это уже вторая доктрина, а войско следует только одной.
