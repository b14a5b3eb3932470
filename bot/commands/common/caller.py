"""Who sent a command, and what they may do."""

from dataclasses import dataclass

from bot.model.club import Account, Person, Role
from engine.statements import Refusal


@dataclass
class NotAllowed(Refusal):
    role: str


@dataclass
class AnonymousSender(Refusal):
    pass


@dataclass
class Caller:
    person: Person
    account: Account
    role: Role
    # True for the stand-in that a group's anonymous administrators share.
    anonymous: bool

    @property
    def is_organiser(self) -> bool:
        return self.role >= Role.ORGANISER

    def require(self, role: Role) -> None:
        if self.role < role:
            raise NotAllowed(role.name.lower())

    def require_identity(self) -> None:
        if self.anonymous:
            raise AnonymousSender
