"""Members as chat messages."""

from collections.abc import Iterator, Sequence

from bot.chat import command_line
from bot.chat.replies import Button, Message
from bot.model.club import Account, Club
from bot.model.members import PRIVATE_DETAILS, Member
from bot.text import names
from bot.text.wording import Words
from bot.views.mentions import mentions


def platforms(club: Club, member: int) -> str:
    return ", ".join(account.platform.title() for account in club.accounts_of(member))


def line(club: Club, member: Member) -> str:
    name = " ".join(filter(None, (member.details.title, member.name)))
    return " · ".join(
        filter(None, (names.with_rating(name, member.rating), platforms(club, member.id)))
    )


def details(words: Words, member: Member, *, in_full: bool) -> Iterator[str]:
    """Gives a line for each detail. Unless `in_full`, it only says that the private ones exist."""
    for key, value in member.details.given().items():
        if key in PRIVATE_DETAILS and not in_full:
            shown = words("detail-hidden")
        else:
            shown = words("detail-sex", sex=value) if key == "sex" else value
        yield words("detail-line", key=key, value=shown)


def take_over_button(label: str, record: int, person: int) -> Button:
    return command_line.button(
        label, "members", member=command_line.ref(record), account=command_line.ref(person)
    )


def take_over_request(
    words: Words, account: Account, account_name: str, records: Sequence[Member]
) -> Message:
    """Asks the organisers. The mention lets them see whose account it is, whatever its name."""
    text = words("take-over-request", account=mentions({account: account_name}))
    rows = tuple(
        (take_over_button(words("button-take-over", name=each.name), each.id, account.person),)
        for each in records
    )
    return Message((text,), buttons=rows)
