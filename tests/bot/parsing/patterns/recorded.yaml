# By a few words of an idea in content/briefs/cases.yaml: its name | its recipe | what is quoted as left out.
'Выдаём зомби': Улучшенные зомби | bonus stat=armor who=kin:zombie bonus by=n:-1 stat=hit who=kin:zombie | но из-за этой дуры ничего не видно … Гоблинам не дам
'Копья с крюком': Копья с крюком | pull roll=faces:19-20 die=hit who=weapon:spear
'Стая:': Стая | bonus stat=hit against=beset
'Пупыря': За Пупыря! | vengeance lasts=rounds:1 whom=kindred
'Чёрная месса': Чёрная месса | income amount=n:2 currency=power when=peace forfeit
'Урожая': Праздник Урожая Черепов | income currency=fear per=slain batch=n:3 when=after cap=n:2
'Десятина': Десятина | income amount=n:3 currency=power price=gold:2 when=turn_end
'Исповедь': Исповедь | income amount=n:2 currency=knowledge roll=faces:4+ price=prisoner:1 often=turn when=use
'Анафема': Анафема | slick whom=named
'Грызь': Живучие гигантские крысы | survive who=kin:giant_rat often=side:1 | на большее святого не хватает
'причастие': Кровавое причастие | bloodletting whom=our_front luck whom=our_front when=before | У кого и так один хит
'Трупоткач': Трупоткач | creature hp=n:8 traits=trait:web,trait:undead tier=n:2 need=n:6 prefers=knowledge,fear,power,gold
'бомбер': Грибной бомбер | creature hp=n:2 armor=n:9 need=n:2 prefers=knowledge burst amount=n:1 whom=front
'Планёрка': Планёрка | stun whom=some_front:1d6 who=lord often=battle:1 price=knowledge:1 when=action
'зеркало': Зеркальные скелеты | backfire roll=faces:1-3 who=kin:skeleton
'решётка': Падающая решётка | cut_off whom=shooters made=daily:1
'кошелёк': Ловушка | trap amount=n:2d6 against=kind:militia whom=random only=home
'ДРОВОСЕК': Заводной дровосек | engine amount=n:1d6 rounds=first:4 armor=n:14 | в ближнем машет два раза за раунд по d6.
'станок': Печатный станок для фальшивых монет | income amount=n:2 wind_up roll=faces:1 when=turn_end
'Пискун': Пискун | bomb whom=some_front:2 who=kin:giant_rat price=life
'Перископ': Перископ | volley
'липучая': Липучая бомба | glue lasts=rounds:3 aim=roll made=daily:2 whom=foe
