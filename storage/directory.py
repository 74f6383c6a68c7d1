"""Queries on people, their accounts, and chats."""

from collections.abc import Collection, Iterable, Sequence

from sqlmodel import Session, col, select

from storage.tables import Account, Chat, Game, Person

Address = tuple[str, str]
"""A platform, and its own id for a user or a chat."""


class Directory:
    """Repository of people and chats. It caches what it reads, so that a batch asks for each once."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._people: dict[Address, Person | None] = {}
        self._loaded_accounts: dict[Address, Account] = {}
        self._chats: dict[Address, Chat | None] = {}
        self._linked: dict[str, list[Chat]] = {}

    def load_people(self, addresses: Collection[Address]) -> list[Person]:
        if wanted := {address for address in addresses if address not in self._people}:
            self._people.update(dict.fromkeys(wanted))
            query = (
                select(Account, Person)
                .join(Person)
                .where(
                    col(Account.platform).in_({platform for platform, _ in wanted}),
                    col(Account.external_id).in_({user for _, user in wanted}),
                )
            )
            for account, person in self._session.exec(query):
                self._people[account.platform, account.external_id] = person
                self._loaded_accounts[account.platform, account.external_id] = account
        return [known for address in addresses if (known := self._people[address])]

    def load_chats(self, addresses: Collection[Address]) -> list[Chat]:
        if wanted := {address for address in addresses if address not in self._chats}:
            self._chats.update(dict.fromkeys(wanted))
            query = select(Chat).where(
                col(Chat.platform).in_({platform for platform, _ in wanted}),
                col(Chat.external_id).in_({chat for _, chat in wanted}),
            )
            for chat in self._session.exec(query):
                self._chats[chat.platform, chat.external_id] = chat
        return [known for address in addresses if (known := self._chats[address])]

    def person(self, address: Address, name: str, *, rename: bool = True) -> Person:
        """The account's owner under their present name, registered on first sight."""
        self.load_people([address])
        person = self._people[address]
        if person is None:
            person = self._people[address] = Person(name=name)
            self._session.add(person)
            self._session.flush()
            account = Account(platform=address[0], external_id=address[1], person_id=person.id)
            self._loaded_accounts[address] = account
            self._session.add(account)
        elif rename and person.name != name and not self._loaded_accounts[address].linked:
            person.name = name
        return person

    def set_username(self, address: Address, username: str) -> None:
        """Gives a registered account its username, or none, and takes it from whoever had it before."""
        self.load_people([address])
        account, lowered = self._loaded_accounts[address], username.lower() or None
        if account.username != lowered:
            if lowered and (former := self._account_named(account.platform, lowered)):
                former.username = None
            account.username = lowered

    def owner_of(self, address: Address) -> int | None:
        """The id of the person who has this account."""
        return next((person.id for person in self.load_people([address])), None)

    def owner_of_username(self, platform: str, username: str) -> int | None:
        account = self._account_named(platform, username.lower())
        return account.person_id if account else None

    def _account_named(self, platform: str, username: str) -> Account | None:
        query = select(Account).where(Account.platform == platform, Account.username == username)
        return self._session.exec(query).first()

    def platforms_of(self, person_id: int) -> set[str]:
        return {account.platform for account in self._accounts(person_id)}

    def merge(self, person: Person, *, into: Person) -> None:
        for account in self._accounts(person.id):
            account.person_id, account.linked = into.id, True
        self._forget_people()

    def split(self, person: Person) -> dict[str, Person]:
        """Leaves the person their first account. Returns the new owner of each other one, by its platform."""
        parted = {}
        for account in self._accounts(person.id):
            if account.linked:
                owner = parted[account.platform] = Person(name=person.name)
                self._session.add(owner)
                self._session.flush()
                account.person_id, account.linked = owner.id, False
        self._forget_people()
        return parted

    def _accounts(self, person_id: int) -> Sequence[Account]:
        return self._session.exec(select(Account).where(Account.person_id == person_id)).all()

    def _forget_people(self) -> None:
        self._people.clear()
        self._loaded_accounts.clear()

    def find_chat(self, address: Address) -> Chat | None:
        self.load_chats([address])
        return self._chats[address]

    def chat(self, address: Address, *, private: bool) -> Chat:
        """The chat, registered on first sight."""
        chat = self.find_chat(address)
        if chat is None:
            chat = self._chats[address] = Chat(platform=address[0], external_id=address[1], private=private)
            self._session.add(chat)
            self._session.flush()
        return chat

    def person_by_id(self, person_id: int) -> Person:
        return self._session.get_one(Person, person_id)

    def chat_by_id(self, chat_id: int) -> Chat:
        return self._session.get_one(Chat, chat_id)

    def load_tables(self, campaign_ids: Iterable[str]) -> None:
        if wanted := {each for each in campaign_ids if each not in self._linked}:
            chats = self._session.exec(
                select(Chat).where(col(Chat.campaign_id).in_(wanted)).order_by(col(Chat.id))
            )
            self._linked |= {campaign_id: [] for campaign_id in wanted}
            for chat in chats:
                self._linked[str(chat.campaign_id)].append(chat)

    def chats_of(self, campaign_id: str) -> Sequence[Chat]:
        self.load_tables([campaign_id])
        return self._linked[campaign_id]

    def private_chats(self, person_id: int) -> list[Chat]:
        """On every platform, a private chat has its person's own id."""
        return [
            self.chat((each.platform, each.external_id), private=True) for each in self._accounts(person_id)
        ]

    def chat_of_tavern(self, tavern_id: str) -> Chat:
        return self._session.exec(select(Chat).where(Chat.tavern_id == tavern_id)).one()

    def live_tables(self, platform: str) -> Sequence[Chat]:
        """The platform's chats in which a campaign is going on."""
        query = select(Chat).join(Game, col(Chat.campaign_id) == Game.id)
        return self._session.exec(query.where(Chat.platform == platform, col(Game.live))).all()

    def link(self, chat: Chat, campaign_id: str | None, thread: str | None) -> None:
        chat.campaign_id, chat.thread = campaign_id, thread
        self._linked.clear()

    def accounts_of(self, platform: str, person_ids: Iterable[int]) -> dict[int, str]:
        """The platform's own ids for those of the people who have an account there."""
        query = select(Account).where(Account.platform == platform, col(Account.person_id).in_(person_ids))
        return {account.person_id: account.external_id for account in self._session.exec(query)}
