"""Asks Telegram who is in a group, and who is its admin."""

import asyncio
from collections.abc import Collection

from aiogram.methods import GetChatMember
from pydantic import ValidationError

from bot.adapters.telegram.client import Client
from bot.adapters.telegram.records import Identity, Member
from bot.chat.incoming import Standing
from bot.chat.platform import Rejected


async def member(client: Client, chat: str, user: int) -> Member:
    answer = await client.call(GetChatMember(chat_id=int(chat), user_id=user))
    try:
        return Member.model_validate(answer)
    except ValidationError:
        raise Rejected("The answer to getChatMember does not describe a member.") from None


async def standings(client: Client, me: Identity, chat: str, users: Collection[str]) -> dict[str, Standing]:
    async def standing(user: str) -> Standing | None:
        try:
            found = await member(client, chat, int(user))
        except Rejected:
            return None
        if found.present:
            return "admin" if found.admin else "member"
        # Only an admin is promised a true answer, and "left" is also what is said of a member unseen.
        return "gone" if found.status != "left" or (await member(client, chat, me.id)).admin else None

    answers = await asyncio.gather(*map(standing, users))
    return {user: answer for user, answer in zip(users, answers, strict=True) if answer}
