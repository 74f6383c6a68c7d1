## Names and measures

noun-form = { $count ->
        [one] one
       *[other] many
    }
nobody = nobody
quoted = “{ $text }”
all-at-level = { $creatures }, all level { $level }
at-level = { $creatures } (level { $level })
seat-fighter = Fighter
seat-cleric = Cleric
seat-mage = Mage
seat-thief = Thief
seat-free = vacant
regent = regent
enemy = enemy
currency-fear = fear
currency-power = power
currency-knowledge = knowledge
currency-gold = gold
free-motivation = Free: { $amounts }
die-letter = d
other-language = language ru

## Time

length-days = { $count } { $count ->
        [one] day
       *[other] days
    }
length-hours = { $count } h
length-minutes = { $count } min
length-seconds = { $count } s
date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
zone-moscow = MSK
pace-daily = every day until { $clock }
deadline = ⏰ Deadline: { $moment }
deadline-battle = ⏰ The battle goes on by itself: { $moment }
deadline-left = (in { $left })
clock-setup = The game has not begun, and the clock is not running.
clock-running = The turn is closing.
clock-paused = ⏸ The game is paused. Orders are still taken.
clock-won = The campaign is won.
clock-lost = The campaign is over: the Dungeon has fallen.
clock-ended = The campaign has ended.

## Groups of creatures

kind-undead = the undead
kind-human = humans
kind-beast = beasts
kind-greenskin = greenskins
kind-demon = demons
kind-knightly = the knightly
kind-incorporeal = the incorporeal
kind-carrier = mounts
kind-healer = healers
