# Words for lengths of time, dates and zones.

zones:
  Europe/Kaliningrad: [Калининград, Kaliningrad]
  Europe/Moscow: [Москва, МСК, московский, Питер, Петербург, Санкт-Петербург, СПб, Казань, Moscow, MSK]
  Europe/Samara: [Самара, Ижевск, Samara]
  Asia/Yekaterinburg: [Екатеринбург, Екб, Пермь, Уфа, Челябинск, Тюмень, Yekaterinburg]
  Asia/Omsk: [Омск, Omsk]
  Asia/Novosibirsk: [Новосибирск, Нск, Novosibirsk]
  Asia/Krasnoyarsk: [Красноярск, Krasnoyarsk]
  Asia/Irkutsk: [Иркутск, Irkutsk]
  Asia/Yakutsk: [Якутск, Yakutsk]
  Asia/Vladivostok: [Владивосток, Хабаровск, Vladivostok]
  Asia/Magadan: [Магадан, Magadan]
  Asia/Kamchatka: [Камчатка, Kamchatka]
  Europe/Minsk: [Минск]
  Europe/Kyiv: [Киев, Kiev]
  Europe/Berlin: [Берлин]
  Europe/Belgrade: [Белград]
  Europe/London: [Лондон]
  Asia/Almaty: [Алматы, Астана]
  Asia/Tbilisi: [Тбилиси]
  Asia/Yerevan: [Ереван]
  Asia/Tashkent: [Ташкент]
  America/New_York: [Нью-Йорк]

seconds:
  1: [с, сек, секунда, секунду, секунды, секунд, s, sec, secs, second, seconds]
  60: [м, мин, минута, минуту, минуты, минут, минутку, m, min, mins, minute, minutes]
  1800: [полчаса, полчасика]
  3600: [ч, час, часа, часов, часик, h, hr, hrs, hour, hours]
  43200: [полдня, полсуток]
  86400: [д, дн, день, дня, дней, денёк, сут, сутки, суток, d, day, days]
  604800: [н, нед, неделя, неделю, недели, недель, w, week, weeks]

days_ahead:
  0: [сегодня, today, tonight]
  1: [завтра, tomorrow]
  2: [послезавтра]

weekdays:
  0: [понедельник, понедельника, пн, monday, mon]
  1: [вторник, вторника, вт, tuesday, tue]
  2: [среда, среду, среды, ср, wednesday, wed]
  3: [четверг, четверга, чт, thursday, thu]
  4: [пятница, пятницу, пятницы, пт, friday, fri]
  5: [суббота, субботу, субботы, сб, saturday, sat]
  6: [воскресенье, воскресенья, вс, sunday, sun]

months:
  1: [января, янв, january, jan]
  2: [февраля, фев, february, feb]
  3: [марта, мар, march, mar]
  4: [апреля, апр, april, apr]
  5: [мая, may]
  6: [июня, июн, june, jun]
  7: [июля, июл, july, jul]
  8: [августа, авг, august, aug]
  9: [сентября, сен, september, sep]
  10: [октября, окт, october, oct]
  11: [ноября, ноя, november, nov]
  12: [декабря, дек, december, dec]

groups:
  time_glue: [в, во, до, на, к, по, и, ход, хода, ровно, года, г, перенести, перенеси, переношу, сдвинуть, поставить,
    поставь, установить, at, "on", to, until, till, by, for, a, an, the, and, turn, per, oclock, move, set]
  time_later: [позже, попозже, позднее, дольше, ещё, плюс, добавить, добавь, отложить, отложи, вперёд, later, longer, more,
    plus, add, extra, postpone]
  time_earlier: [раньше, пораньше, назад, минус, сократить, сократи, earlier, sooner, minus, shorten]
  # With a length these put a deadline off, and with a moment they set it.
  time_moving: [перенести, перенеси, переношу, сдвинуть, сдвинь, move]
