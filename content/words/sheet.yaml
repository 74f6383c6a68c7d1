# Words of the master's campaign sheet. Headings are matched as written: by their stems, "Маг" would be "магия".

phrases:
  sheet_headings:
    name: [подземелье, имя подземелья, название подземелья, dungeon, dungeon name]
    turn: [ход, текущий ход, номер хода, сейчас ход, день, turn, current turn, day]
    threat: [угроза, уровень угрозы, threat]
    heart: [сердце, жизни сердца, сердце подземелья, heart]
    sabotage: [штурм ослаблен, штурм ослаблен на, финальный штурм ослаблен, финальный штурм ослаблен на, ослабление штурма,
      assault weakened, assault weakened by, final assault weakened, final assault weakened by]
    motivation: [мотивация сверх уровней, доп мотивация, дополнительная мотивация, бонусная мотивация, бонус мотивации,
      бонусы мотивации, бонусы к мотивации, сверх уровней, extra motivation, bonus motivation, motivation beyond levels]
    pool: [мотивация, казна, пул, motivation, pool]
    lords: [лорды, тёмные лорды, игроки, партия, lords, party]
    army: [армия, войско, войска, миньоны, существа, монстры, гарнизон, army, minions, troops, creatures]
    prisoners: [пленные, пленный, пленник, пленники, в плену, темница, тюрьма, prisoners, captives, cells]
    forge: [ковка, кузница, кузня, улучшения, выковано, forge, forging, upgrades]
    doctrine: [доктрина, доктрины, doctrine]
    cult: [имя культа, название культа, cult name, name of the cult]
    ritual: [ритуалы, ритуал, ритуалы культа, обряды, культ, ritual, rituals, rites, cult]
    enchant: [зачарования, зачарование, enchantment, чары, заклинания, магия, вивисекция, enchantments, spells]
    invent: [изобретения, изобретение, invention, устройства, inventions, devices]
    stock: [склад, на складе, запасы, припасы, инвентарь, предметы, stock, store, supplies, inventory, items]
    trophies: [трофеи, трофей, добыча, артефакты, trophies, loot]

groups:
  sheet_level: [уровень, уровня, уровне, уровнем, ур, лвл, левел, level, lvl, lv]
  sheet_xp: [опыт, опыта, оп, экспа, экспы, xp, exp, experience]
  sheet_picks: [свойства, свойство, черты, способности, traits, trait, picks]
  sheet_none: [нет, никого, ничего, пусто, пуст, пуста, без имени, пока нет, "0", none, nobody, nothing, empty, "no", unnamed]
  sheet_stamp: [печать, seal]
  sheet_asking: [кампании, игры, весь, покажи, дай, пришли, в, лист, sheet, campaign, show, as, a, the]
  sheet_as_file: [файл, файлом, файле, file]
