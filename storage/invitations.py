"""One-use codes that link a chat to a campaign, or an account to a person."""

from datetime import datetime

from sqlalchemy import delete
from sqlmodel import Session, col, or_

from storage.tables import Invitation


class Invitations:
    """Queries on link codes."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, invitation: Invitation) -> None:
        """Adds a code in place of its author's earlier one of that kind, which may have gone astray."""
        earlier = (col(Invitation.person_id) == invitation.person_id) & (
            col(Invitation.kind) == invitation.kind
        )
        self._session.exec(delete(Invitation).where(earlier, col(Invitation.game_id) == invitation.game_id))
        self._session.add(invitation)

    def find(self, code: str, at: datetime) -> Invitation | None:
        invitation = self._session.get(Invitation, code)
        return invitation if invitation and at < invitation.expires_at else None

    def spend(self, code: str) -> None:
        self._session.exec(delete(Invitation).where(col(Invitation.code) == code))

    def withdraw_all(self, person_id: int) -> None:
        """Deletes the codes that a person gave, and those about them."""
        theirs = or_(col(Invitation.person_id) == person_id, col(Invitation.guest_id) == person_id)
        self._session.exec(delete(Invitation).where(theirs))
