"""Helpers that read projects from a test game's database."""

from bot.cli.status import read_games
from engine.campaign.war.battles import BattleFought

CLOSE = "Мастер: /закрыть"


def status(table):
    with table.database.transaction() as transaction:
        return read_games(transaction)[0]["campaigns"][0]


def in_force(table):
    return [each["name"] for each in status(table)["effects"]]


def proposals(table):
    return [each["status"] for each in status(table)["proposals"]]


def capacity(table):
    """Fear, power, knowledge, gold."""
    return tuple(each["capacity"] for each in status(table)["pool"].values())


def last_battle(table):
    with table.database.transaction() as transaction:
        documents = transaction.journal.of_kind(transaction.games.all()[0].id, BattleFought.__name__)
    return BattleFought.model_validate_json(documents[-1])


def entries(table, kind, who=""):
    """From the last battle's log. Minions' ids begin with `c`, and enemies' with `e`."""
    return [each for each in last_battle(table).log if each.kind == kind and each.who.startswith(who)]


def raid(table, enemy):
    return table(f"Мастер: /набег {enemy}\n{CLOSE}")


def draft(table):
    return table.campaign.projects.plans[-1].draft


def taps(name, labels):
    return "\n".join(f"{name}: [{label}]" for label in labels.split(" > "))


def open_slot(table, name, slot):
    """From a recipe's card, by way of the list of all its slots, whose order depends on the guess."""
    shown = table(f"{name}: [Остальное]")
    for folder in [it for it in shown.buttons if it.startswith("📂")]:
        if any(label.startswith(slot) for label in shown.buttons):
            break
        shown = table(f"{name}: [{folder}]")
        if not any(label.startswith(slot) for label in shown.buttons):
            table(f"{name}: [Назад]")
    return table(f"{name}: [{slot}]")
