# Words for answering proposals and using projects.

groups:
  armor: [доспехи, доспех, броня, броню, латы, armor, armour]

phrases:
  answer:
    filler: [на, с, условия, заявку, мастера, свою, мою, terms, proposal]
  use:
    all: [все, всех, all, every]
    prisoners: [пленные, пленных, пленного, пленников, пленника, prisoner, prisoners, captives]
    plain: [plain]
    filler: [в, на, за, ради, для, по, против, жертву, в жертву, алтарь, обряд, ритуал, заклинание, for, to, at, as, with, rite]
  abilities:
    setting on: [всегда, always]
    setting off: [выкл, выключить, никогда, never]
    setting default: [как обычно, по умолчанию, по ситуации, as usual]
  equip:
    auto: [авто, автоматически, сброс, auto, automatic, reset]
    nobody: [никому, никого, на склад, nobody, none]
    me: [мне, меня, себя, me, myself]
    filler: [для, потом, затем, to, with, for, then]
