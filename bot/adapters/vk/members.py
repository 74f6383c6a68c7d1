"""Asks VK who is in a conversation, and who is its admin. Only a bot that is an admin is told."""

from collections.abc import Collection

from pydantic import BaseModel, ValidationError

from bot.adapters.vk.client import Client
from bot.chat.incoming import Standing
from bot.chat.platform import Rejected

PAGE = 200


class _Member(BaseModel):
    member_id: int
    is_admin: bool = False
    is_owner: bool = False


class _Page(BaseModel):
    count: int
    items: list[_Member]


async def standings(client: Client, peer: int, users: Collection[str]) -> dict[str, Standing]:
    listed: dict[str, Standing] = {}
    offset = 0
    while True:
        answer = await client.call("messages.getConversationMembers", peer_id=peer, offset=offset, count=PAGE)
        try:
            page = _Page.model_validate(answer)
        except ValidationError:
            raise Rejected("The answer to messages.getConversationMembers lists no members.") from None
        for each in page.items:
            listed[str(each.member_id)] = "admin" if each.is_admin or each.is_owner else "member"
        offset += len(page.items)
        # Only a whole list shows that somebody is not in it.
        if listed and len(listed) >= page.count:
            return {user: listed.get(user, "gone") for user in users}
        if not page.items or offset >= page.count or listed.keys() >= set(users):
            return {user: listed[user] for user in users if user in listed}
