# The words of a roll. Any other word in one is its comment.

groups:
  roll_plus: [плюс, плюсом, прибавь, прибавить, добавь, добавить, plus, add]
  roll_minus: [минус, минусом, вычти, вычесть, отними, отнять, minus, subtract]
  # These give a sign only to a number that has none: «штраф 2» and «штраф -2» are the same.
  roll_bonus: [бонус, бонусом, модификатор, модификатором, мод, прибавка, прибавкой, bonus, modifier, mod]
  roll_penalty: [штраф, штрафом, penalty]
  roll_advantage: [преимущество, преимуществом, преим, преимущ, преимуха, преимухой, адв, advantage, adv]
  roll_disadvantage: [помеха, помехой, дис, дизадв, disadvantage, disadv, dis]
  roll_secretly: [скрыто, скрытно, тайно, втайне, тайком, секретно, втихую, втихаря, втёмную, закрытую, приватно, ширмой,
    secretly, privately]
  # Inside a comment these describe something else: «ищу скрытый проход».
  roll_hidden: [скрытый, скрытым, скрытые, скрытых, скрытный, тайный, тайным, тайные, секретный, закрытый, приватный,
    hidden, secret, private]
  roll_cubes: [кубик, кубика, кубиков, кубики, куб, куба, кубов, кубы, кость, кости, костей, дайс, дайса, дайсов, die, dice]
  roll_d20: [двадцатку, двадцатка, двадцатигранник]
  roll_times: [раз, раза, броска, бросков, times]
  roll_twice: [дважды, twice]
  roll_joint: [и, а, потом, затем, and, then]
  roll_with: [с, со, в, за, with, at]
  roll_without: [без, without]
  # A number after one of these is a part of the comment.
  roll_label: [против, сл, сложность, сложности, сложностью, кд, кб, броня, брони, броне, порог, ход, раунд, сцена, попытка,
    vs, against, dc, ac, turn, round]
  # Arithmetic and dice pools that the bot does not do.
  roll_unsupported: [x, х, умножить, умножь, умноженное, помножить, разделить, раздели, делить, поделить, подели, пополам,
    вдвое, втрое, удвоить, удвой, трижды, лучший, лучшие, лучших, лучшего, худший, худшие, худших, худшего, наибольший,
    наименьший, наименьшего, меньшего, перебросом, взрывной, взрывные, взрывом,
    multiplied, divided, halved, doubled, best, worst, highest, lowest, reroll, exploding, explode]
  roll_filler: [пожалуйста, пж, плиз, плз, мне, ка, ещё, бросок, брось, бросаю, кинь, кидаю, please, pls, a, roll]
