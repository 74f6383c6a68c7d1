"""One small bestiary, as a text and as the rows of a spreadsheet."""

import csv
import io

from openpyxl import Workbook

TEXT = """\
🦎 Пещерный ящер (1 УС)
Хиты: 6, броня: 11
Мотивация 4 — 🪙💀👑🗞️
Оружие: клыки
Свойства: Паутина

Каменный лев
2 УС | 15 хитов | защита 13 | размер 2
Требует 8 мотивации: страх, власть, знания, золото
Мечет булыжники (метательное, дробящее)
Неприязнь (пещерные ящеры). Неуклюжий: -1 к попаданию.
"""

ROWS = [
    ["Название", "УС", "ХП", "Защита", "Размер", "Цена", "Предпочтения", "Оружие", "Особые свойства"],
    ["Пещерный ящер", 1, 6, 11, 1, 4, "золото, страх, власть, знания", "клыки", "Паутина"],
    [
        *("Каменный лев", 2, 15, 13, 2, 8, "страх > власть > знания > золото"),
        "булыжник (стрелковое, дробящее)",
        "Неприязнь (пещерные ящеры), Неуклюжий: -1 к попаданию",
    ],
]


def as_csv(rows=ROWS, delimiter=";"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_xlsx(**sheets):
    book, data = Workbook(), io.BytesIO()
    for title, rows in (sheets or {"Лист1": ROWS}).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()
