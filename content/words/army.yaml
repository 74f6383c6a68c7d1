# Words for hiring, dismissing and prisoners.

groups:
  remark: [для, чтобы, чтоб, потому, ради, в, на, за, пусть, пускай, имени, for, because, to, into, named]
  in_exchange: [на, for, with, by]
  instead: [вместо, взамен, instead]
  without: [без, without]
  half: [половина, половину, half]
  captives: [пленных, пленного, пленную, пленников, пленника, prisoner, prisoners, captive, captives]
  recruiting: [завербовать, вербовать, вербую, завербуй, recruit, enlist]
  purse: [на, деньги, мотивацию, остаток, остатки, сдачу, свободное, for, with, money, motivation]
  unescorted: [никого, без, один, одна, отряда, войска, nobody, none, alone, without, troops]
  except: [кроме, исключая, except, but]
  some: [несколько, немного, много, побольше, some, several, few, many]

phrases:
  prisoners:
    release: [отпустить, отпускаю, отпусти, освободить, выпустить, release, free, let go]
    enlist: [нанять, нанимаю, найми, завербовать, вербую, hire, enlist, recruit]
