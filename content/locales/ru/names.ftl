## Receipts

name-dungeon = 🏰 Подземелье
named-lord = { $who } — отныне { $name }. Трепещите.
named-minion = 🏷 { $who } — отныне { $name }. По счёту таких увольняют и приносят в жертву последними.
named-prisoner = ⛓ { $who } в темнице — отныне { $name }.
named-enemy = ⚔️ У врага есть герой: { $who } { $name }.
named-dungeon = { $who } — отныне «{ $name }».
name-changed = { $who }: уже не { $before }, а { $name }.
name-taken-away = { $who } снова без имени. Имя «{ $before }» забыто.

## Refusals

refusal-name-too-long = В имени { $length } зн., а на надгробии помещается { $most }. Сократите.
refusal-name-has-signs = «{ $name }» не подойдёт: в имени не бывает знаков , ; : @ и косой черты в начале.
refusal-name-has-no-letters = «{ $name }» не подойдёт: в имени нужны хотя бы две буквы.
refusal-name-taken = Имя «{ $name }» уже занято. Выберите другое, иначе я перепутаю приказы.
refusal-name-unchanged = Имя и так «{ $name }».
refusal-nameless = Имени и так нет.
refusal-too-many-names = Больше { $most } имён у существ я не запомню. Снимите какое-нибудь: /имя
refusal-name-is-for-one = «{ $name }» — имя для одного. Напишите его отдельно от отряда.
refusal-name-is-masters = Имена врагам даёт мастер.
refusal-name-is-hirers = Это чужой наём ({ $species }). Имя ему даёт { $hirer } или мастер.
refusal-all-named = У всех из вида «{ $species }» уже есть имена. Чтобы сменить, напишите сначала старое, потом новое.
refusal-nobody-to-name = Такого ({ $species }) здесь нет: называть некого.
