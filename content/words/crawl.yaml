# The crawl's words.

groups:
  crawl_filler: [в, во, на, к, для, до, у, из, со, с, карта, карту, карте, сторону, to, "on", for, at, into, with, from,
    until, card, пора, лезу, лезем, лезть, иди, идите, двигаем, свернуть, сворачиваем]
  crawl_north: [север, вверх, наверх, north, up, n]
  crawl_south: [юг, вниз, south, down, s]
  crawl_west: [запад, влево, налево, west, left, w]
  crawl_east: [восток, вправо, направо, east, right, e]
  crawl_back: [назад, обратно, back]
  crawl_onward: [путь, вперёд, дальше, поход, подземелье, onward, forward, ahead, in]
  crawl_ahead: [вперёд, дальше, onward, forward, ahead]
  crawl_exit: [выход, выходу, вход, входу, наружу, домой, похода, отряда, подземелья, exit, entrance, out, home]
  crawl_through: [напролом, через, through, across]
  crawl_blows: [бей, бейте, бьём, бьёмся, ударь, ударю, пну, пинаю, рублю, руби, колю, режу, мочи, мочу, добить,
    добиваю, напасть, нападаю, нападаем, kick, stab, kill]
  crawl_taking: [беру, возьму, взять, забираю, заберу, take]
  crawl_live: [вживую, быстрый, быстрее, живой, live, fast]
  crawl_slow: [неспешно, неспешный, медленно, медленный, медленнее, дольше, долго, slow, slower]
  crawl_hp: [хп, hp, хитов, здоровья]
  crawl_done: [готово, хватит, ничего, done, nothing]
  crawl_menu: [меню, menu]
  crawl_rules: [правила, помощь, rules, help]

phrases:
  # In these the key is the crawl's order that a whole line stands for.
  crawl:
    use healing_potion: [пей, пейте, пью, пить, выпить, выпью, лечусь, лечиться, drink]
    flee: [беги, бегите, валим, драпаем]
    auto off: [тут, здесь, на месте, вернулся, вернулась, проснулся, проснулась, не сплю, вручную, here, im back, awake]
    tempo slow: [играть не спеша, не спеша, take our time]
  crawl_fight:
    attack: [дерёмся, дерусь, драться, бьёмся, в бой, fight]
  crawl_vote:
    flee: [да, ага, угу, ок, за, согласен, согласна, не против, бежим, бегу, бежать, убегаем, валим, "yes", ok, run, flee]
    stand: [нет, неа, против, не согласен, не согласна, не бежим, не бегу, не бежать, не убегаем, стоим, стоять, стой,
      остаёмся, остаюсь, дерёмся, дерусь, драться, бьёмся, бью, бей, в бой, атака, атакую, "no", dont run, dont flee,
      stand, stay, fight, attack]
  crawl_challenge:
    duel: [да, ага, принимаю, согласен, согласна, "yes", accept]
    stand: [нет, неа, не принимаю, не согласен, не согласна, не буду, не хочу, "no"]
  crawl_door:
    exit: [да, ага, выходим, "yes"]
    map: [нет, неа, "no"]
