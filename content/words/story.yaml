# Words for the orders with which the master tells a story.

groups:
  secretly: [тайно, тайная, втайне, скрыто, скрытая, секретно, secretly, secret, hidden]
  addressing: [для, к, у, to, for]
  anybody: [любой, любого, любому, anyone, anybody, any]
  striking: [отмена, отменить, отмени, убрать, убери, удалить, снять, сними, стереть, cancel, remove, delete, "off"]
  further: [ещё, дописать, more]
  of_turn: [ход, хода, ходу, для, к, на, turn, for, to]
  of_raid: [набег, набега, набегу, raid]
  partaking: [да, принять, принимаю, иду, согласен, согласна, "yes", accept]
  declining: [нет, отказаться, отказываюсь, пас, "no", none, decline, pass]
  checking: [против, сл, сложность, сложности, нужно, бросок, against, vs, dc, roll]
  at_once: [сейчас, сразу, немедленно, now, immediately]
  fighting: [бой, прямо, же, fight, right]

phrases:
  # The labels of a mission's lines. Each key is also the one that buttons use.
  own_mission:
    for: [для, кому, класс, for, class]
    check: [проверка, сложность, check]
    battle: [бой, враги, battle, enemies]
    reward: [награда, reward]
    penalty: [штраф, penalty]
    success: [успех, success]
    failure: [провал, неудача, failure]
