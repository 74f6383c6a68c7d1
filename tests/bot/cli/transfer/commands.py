"""Helpers that run `keeper export` and `keeper import`."""

import io
from contextlib import closing, contextmanager, redirect_stdout

from bot.cli.transfer import exporting, importing
from storage.database import Database
from tests.fakes.sql import sql

STORY = """
    Мастер: /новая
    Аня: /играть файтер
    Борис: /играть маг
    Вера: /статус
    Мастер: /соведущий Борис
    Мастер: /начать
    Аня: /нанять 4 гоблинов
    Борис: /задание Украсть дневник
    Мастер (reply): Окно заперто
    Борис: /зачаровать Проклинающие стрелы
    Аня (dm): доктрина Строй: все держатся вместе
    wait 49h
    Мастер: /правка Аня уровень 4: за заслуги
    Мастер: /откат
    Мастер: /настройки вживую
    Мастер: /набег 5 ополченцев, 2 лучника
    Аня: /сражаться
    Мастер: /закрыть
    Аня (dm): нанять крысу
    Мастер: /заменить вор #4
"""
"""It stops in a battle's pause, with a venture open and two orders held. Вера is person 4."""


@contextmanager
def opened(location):
    with closing(Database(str(location))) as database:
        yield database


def exported(location):
    """The database's only campaign."""
    ((game_id,),) = sql(location, "SELECT id FROM game WHERE kind = 'campaign'")
    with redirect_stdout(io.StringIO()) as out:
        exporting.run(game_id, location)
    return out.getvalue()


def imported(text, location, folder):
    """Returns what the operator is told."""
    file = folder / "campaign.json"
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    with redirect_stdout(io.StringIO()) as out:
        importing.run(file, location)
    return out.getvalue()
