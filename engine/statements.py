"""What the engine has to say, as data. The application words it in the reader's language.

A statement is a dataclass. Its class name in kebab case is its key in the message catalogue,
and its fields are the message's arguments. In a tournament, fields called `player`, `opponent`
and `other` hold a player's number, `players` a tuple of them and `games` a tuple of games; the
reader gets names.
"""


class Statement:
    """A fact that a user may be told: a reason for a pairing, a warning."""


class Refusal(Statement, Exception):
    """The request cannot be carried out, and nothing has changed."""

    def __reduce__(self) -> tuple[type["Refusal"], tuple[object, ...]]:
        # Exceptions pickle by their positional arguments, which would lose keyword fields on the
        # way back from a worker process.
        return type(self), tuple(vars(self)[name] for name in getattr(self, "__match_args__", ()))
