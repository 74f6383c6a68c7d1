"""The `keeper` command. Each subcommand imports only what it needs, so that all start quickly."""

import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.failure import Failure
from storage.errors import StorageError

app = typer.Typer(
    help="A chat referee for the play-by-post game Dungeon Keeper. To try it, run `keeper play`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


class Language(StrEnum):
    ru = "ru"
    en = "en"


Db = Annotated[
    str | None,
    typer.Option("--db", metavar="DB", help="A SQLite file or a database URL. By default KEEPER_DB."),
]
CampaignId = Annotated[str, typer.Argument(help="As `keeper status` shows it.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Lang = Annotated[Language, typer.Option(help="The language of what players read.")]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", file_okay=False, help="Where to save pictures and files.")
]


@app.command()
def play(
    db: Db = None,
    seed: Seed = None,
    lang: Annotated[
        Language | None, typer.Option(help="By default, the saved game's language or Russian.")
    ] = None,
    as_json: Json = False,
    out: Out = None,
) -> None:
    """Play in the terminal, with no token. Piped lines are a script: `Anna: /hire 3 goblins`."""
    from bot.adapters.console import interactive
    from bot.adapters.console import scripted as script
    from bot.adapters.console.screen import Screen
    from bot.runtime.translator.model import open_model
    from bot.settings import read_settings

    settings, language = read_settings(), lang.value if lang else None
    location = db or (settings.db if "db" in settings.model_fields_set else None)
    model = open_model(settings)
    if sys.stdin.isatty() and not as_json:
        interactive.play(location, seed, language, out, model)
        return
    with script.open_room(location, seed, language, model) as room:
        (script.as_json if as_json else script.as_text)(room, sys.stdin, Screen(out))


@app.command()
def demo(lang: Lang = Language.ru, out: Out = None) -> None:
    """Watch a bundled script of orders go through the real game."""
    from bot.adapters.console.scripted import demo

    demo(lang.value, out)


@app.command()
def setup(
    lang: Annotated[Language, typer.Option(help="The language of its questions.")] = Language.ru,
) -> None:
    """Ask for a token, check that the bot can hear, and save the settings."""
    from bot.cli.setup import wizard

    wizard.run(lang.value)


@app.command()
def run() -> None:
    """Serve the messengers whose tokens are set."""
    import asyncio

    from bot.cli.service import serve
    from bot.settings import read_settings

    asyncio.run(serve(read_settings()))


@app.command()
def status(db: Db = None, as_json: Json = False) -> None:
    """List the games in a database. Safe while the bot runs."""
    from bot.cli import status
    from bot.settings import read_settings

    status.run(db or read_settings().db, as_json)


@app.command()
def health(db: Db = None) -> None:
    """Exit with 0 if a bot is serving the database and nothing in it is stuck."""
    from contextlib import closing

    from bot.runtime.process.health import troubles
    from bot.settings import read_settings
    from storage.database import Database

    with closing(Database(db or read_settings().db, read_only=True)) as database:
        if found := troubles(database):
            raise Failure(" ".join(found))
    print("Healthy.")


@app.command()
def doctor() -> None:
    """Check the settings, the database, and that the bot can hear. Safe while the bot runs."""
    from bot.cli import doctor
    from bot.settings import read_settings

    doctor.run(read_settings())


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")], db: Db = None) -> None:
    """Copy the database into one file. Safe while the bot runs."""
    from bot.settings import read_settings
    from storage.backup import back_up

    print(f"Games saved to {file}: {back_up(db or read_settings().db, file)}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Db = None) -> None:
    """Fill a new database, of either kind, from a backup."""
    from bot.settings import read_settings
    from storage.backup import restore

    print(f"Games restored from {file}: {restore(file, db or read_settings().db)}.")


@app.command()
def export(id: CampaignId, db: Db = None) -> None:
    """Print a whole campaign as JSON, secrets included. Safe while the bot runs."""
    from bot.cli.transfer import exporting
    from bot.settings import read_settings

    exporting.run(id, db or read_settings().db)


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="From `keeper export`, or - for standard input.")],
    db: Db = None,
) -> None:
    """Add an exported campaign to a database. Safe while the bot runs."""
    from bot.cli.transfer import importing
    from bot.settings import read_settings

    importing.run(file, db or read_settings().db)


@app.command()
def end(id: CampaignId, db: Db = None) -> None:
    """End a campaign for good, and keep its chronicle. Safe while the bot runs."""
    from bot.cli import ending
    from bot.settings import read_settings

    ending.end(id, db or read_settings().db)


@app.command()
def erase(
    id: CampaignId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
    db: Db = None,
) -> None:
    """Delete a campaign and all its history. Safe while the bot runs."""
    from bot.cli import ending
    from bot.settings import read_settings

    ending.erase(id, db or read_settings().db, sure=yes)


@app.command()
def battle(
    file: Annotated[Path, typer.Argument(help="A battle file.")],
    seed: Seed = None,
    runs: Annotated[
        int | None, typer.Option(metavar="N", help="Fight it so many times, for the odds.")
    ] = None,
    as_json: Json = False,
    lang: Lang = Language.ru,
) -> None:
    """Fight one battle from a file, or reckon its odds."""
    from bot.cli import battle

    battle.run(file, seed, runs, as_json, lang.value)


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Packs, in the order of loading.")],
    lang: Lang = Language.ru,
) -> None:
    """Check a master's pack of species, missions and cards, and list what it adds."""
    from bot.cli import check

    check.run(files, lang.value)


def main() -> None:
    # Whatever the locale says, the game is in UTF-8, and a stray byte must not end it.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        app(prog_name="keeper")
    except (Failure, StorageError) as reason:
        sys.exit(str(reason))
