# Words around the names of Lords, minions, champions and the dungeon.

groups:
  # These open a name, and never call its bearer by themselves.
  name_titles: [сэр, сэра, сэру, сэром, сир, сира, сиром, леди, дама, барон, барона, бароном, граф, графа, графом, герцог, герцогом,
    отец, отца, отцом, брат, брата, братом, мать, сестра, сестрой, дон, доном, sir, dame, lady, baron, count, duke, father, brother, mother, sister]
  name_particles: [из, де, фон, ван, дер, ибн, of, the, de, von, van]
  name_dungeon: [подземелье, подземелья, подземелью, данж, данжа, логово, логова, логову, dungeon]
  name_self: [меня, мне, себя, себе, я, лорд, лорда, лорду, me, myself, lord]
  name_own: [мой, моего, моему, мою, мое, моей, наше, нашего, нашему, своего, своему, одного, одному, одну, my, our, the, one, a]
  name_removing: [убрать, убери, снять, сними, удалить, удали, стереть, сотри, сброс, сбросить, забыть, нет, remove, clear, none, "off", reset]
  name_links: [зовут, зовется, называется, теперь, будет, это, в, на, is, as, to, named, called]
  name_captive: [пленный, пленного, пленному, пленник, пленника, пленнику, prisoner, captive]
  name_enemy: [враг, врага, врагу, вражеского, вражескому, вражеский, enemy]

phrases:
  champions:
    called: [по имени, по прозвищу, по кличке, named, called]
    leader: [во главе с, во главе со, во главе, под командой, под командованием, под началом, под предводительством, их ведёт, ведёт,
      предводитель, вожак, главарь, командир, led by, leader]
    among: [один из них, одна из них, среди них, в том числе, one of them, among them]
