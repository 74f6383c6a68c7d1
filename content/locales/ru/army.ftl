## The army and the pool

army-title = 🛡 Армия: { $count }
army-line = { $band } · ❤️ { $hp } · 🛡 { $armor } · занято { $held }
army-empty = Никого. Только эхо и сквозняк.
army-brief = Армия: { $army }
pool-title = ⚖️ Мотивация
pool-line = { $sign } { $currency }: свободно { $free } из { $capacity }
pool-how = Каждый уровень Лорда даёт { $each } мотивации. Она не копится и не сгорает: чудище занимает её, пока служит, а погибнув или уйдя, возвращает.
deficit = ⚠️ Не хватает { $amounts }. В конце хода чудищам предложат другую мотивацию, а если её нет — новички дезертируют.
hired = Наняты: { $creatures } за { $cost }.
hired-dear = Найм можно отменить.
dismissed = Уволены: { $creatures }. Вернулось { $refund }.
consent-silence = Молчание до конца хода — знак согласия.
granted = 🎁 Мастер навсегда меняет запас мотивации: { $changes }.
grant-menu = Какую мотивацию выдать или отнять?
grant-how-much = { $currency }: сколько? Можно ответить своим числом.

## Menus and cards

stats = ❤️ { $hp } · 🛡 { $armor } · { $weapon }
hire-menu = 👹 Кого нанять?
hire-all = На свободную мотивацию можно нанять: { $creatures }. Это { $cost }: каждому его любимая, без переплаты и вражды.
hire-all-none = Без переплаты и вражды нанять больше некого.
not-a-prisoner = Это не пленные, а ваши миньоны. Уволить их?
dismiss-menu = Кого уволить? Служат: { $army }.
take-back-menu = Нанятых в этот ход можно отпустить: мотивация вернётся целиком.
how-many-to-hire = Сколько нанять?
how-many-to-dismiss = В армии { $creatures }. Сколько уволить?
price = { $creatures } — сейчас это { $cost }.
price-partly = На всех ({ $creatures }) мотивации не хватит. По карману { $possible } за { $cost }.
price-none = { $creatures } — сейчас не по карману.
price-dear = ⚠️ Любимой мотивации на всех нет, остальное идёт по курсу до 1 к { $rate }: выходит { $paid } вместо { $plain }.
price-each = { $name }: { $need }. Хватит на { $most }.
price-no-room = Для всех нет места: в Подземелье помещается не больше { $largest } существ.
need = нужно { $cost } мотивации, вкусы: { $prefers }
rates-how = Первая мотивация идёт по курсу 1 к 1. Если она кончилась, вторая — 1 к 2, третья — 1 к 3, четвёртая — 1 к 4. Я считаю сам.
bestiary-title = 📚 Бестиарий
species-body = Уровень силы (УС) { $tier } · размер { $size } · { $stats }
reach-melee = Бьёт только в упор, из первого эшелона.
reach-polearm = Достаёт через один эшелон.
reach-shooting = Стреляет по любому эшелону.

## Needs and consent

hired-discount = ✨ Действует скидка: { $effects }.
hired-freed = У прежних бойцов освободилось { $freed }.
repriced = ⚖️ Запросы армии изменились. Свободная мотивация: { $changes }.
repriced-by = ⚖️ Запросы армии изменились ({ $effects }). Свободная мотивация: { $changes }.
feud = ⚠️ { $effect }: { $hater } не выносит вид «{ $hated }» и каждую ночь будет убивать по одному.
consent-asked-dismiss = { $owner }, нужно ваше слово. { $asker } хочет уволить ваших чудищ: { $creatures }.
consent-refused-dismiss = { $name } против. На службе остаются: { $creatures }.
consent-given-dismiss = { $name } разрешает. Уволены: { $creatures }. Вернулось { $refund }.
consent-asked-enlist = { $owner }, нужно слово мастера. { $asker } хочет завербовать пленных: { $creatures }.
consent-refused-enlist = { $name } против. В темнице остаются: { $creatures }.
consent-given-enlist = { $name } разрешает. Пленные переходят на сторону зла.
temperament-never = Кубики не тратит. Условий в приказе держит: { $discipline }.
temperament-burn = Кубики жжёт сразу. Условий в приказе держит: { $discipline }.
temperament-steady = Тратит по кубику в раунд. Условий в приказе держит: { $discipline }.
temperament-thrifty = Кубики бережёт. Условий в приказе держит: { $discipline }.

## Prisoners

prisoners-title = ⛓ Пленные: { $count }
prisoners-none = Темница пуста. В плен попадают те, кого догнали при бегстве.
prisoners-how = Пленные ничего не стоят. Их можно отпустить или, с разрешения мастера, нанять.
prisoners-enlist = Кого завербовать? В темнице: { $creatures }.
prisoners-release = Кого отпустить? В темнице: { $creatures }.
how-many-prisoners = В темнице { $creatures }. Сколько?
released = 🕊 Отпущены: { $creatures }. Пусть расскажут остальным.
