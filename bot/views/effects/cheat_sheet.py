"""The keyword form's help pages, one phone screen for each topic."""

from content.texts import Voice

CHEAT_TOPICS = ("basics", "when", "if", "to", "then", "numbers", "limits", "statuses", "rites", "things")


def cheat_sheet(say: Voice, topic: str) -> str:
    return f"{say(f'cheat-{topic}-title')}\n{say(f'cheat-{topic}')}"
