from engine.campaign.projects.proposing import Propose
from tests.benchmarks.council import plan_turn, typed
from tests.bot.chat_driver import ChatDriver

NAMES = {"fighter": "Аня", "thief": "Борис"}


def gist(command):
    """The chat gives a forge step its own name, and keeps the player's words."""
    return command.draft.effect.clauses if isinstance(command, Propose) else command


def test_the_scripted_partys_orders_can_be_typed_in_the_chat(database):
    table = ChatDriver(database)
    table("Мастер: /новая\nАня: /играть файтер\nБорис: /играть вор\nМастер: /начать")
    kinds = set()
    while table.campaign.live:
        campaign, rules = table.load()
        for seat, command in plan_turn(campaign, rules):
            table(f"{NAMES[seat]}: {typed(command)}")
            with database.transaction() as transaction:
                given = transaction.journal.excerpts(
                    transaction.games.all()[0].id, [type(command).__name__], campaign.turn
                )
            assert gist(type(command).model_validate_json(given[-1].document)) == gist(command), typed(
                command
            )
            kinds.add(type(command).__name__)
        while table.campaign.live and table.campaign.turn == campaign.turn:
            table("Мастер: /закрыть")
    assert kinds >= {"Hire", "Train", "Drill", "Pick", "TakeMission", "Fight", "Propose"}
