"""A member's personal details as the options of a command."""

from dataclasses import replace
from typing import Annotated

from bot.chat.command_line import Loose, RepeatedOption, Word
from bot.commands.common.call import Call
from bot.commands.common.declaration import Arguments, Hint
from bot.model.members import DETAILS, PRIVATE_DETAILS, Member
from bot.text.details import BadDetail, read_detail
from bot.views import members as member_views

DETAIL_PHRASES = ("given_name", "family_name", "born", "club", "school")
_OTHER_LABELS = {"fide": "fide_id", "uscf": "us_id", "elo": "rating", "rename": "name"}


class DetailArguments(Arguments, frozen=True):
    fide_id: str | None = None
    us_id: str | None = None
    federation: str | None = None
    born: str | None = None
    sex: str | None = None
    title: str | None = None
    club: str | None = None
    school: Annotated[str | None, Hint.TYPED_ONLY] = None
    given_name: Annotated[str | None, Hint.TYPED_ONLY] = None
    family_name: Annotated[str | None, Hint.TYPED_ONLY] = None

    @classmethod
    def name_and_options(cls, loose: Loose, option: str) -> dict[str, str]:
        """Reads `Ada King club Leeds born 2015`. The name goes to `option`."""
        words = (Word(_OTHER_LABELS.get(word.text, word.text), word.quoted) for word in loose.words)
        found, name = cls.labelled_options(Loose(tuple(words), loose.raw))
        if not (name and found):
            return {option: loose.text}
        return {**found, option: " ".join(word.text for word in name)}

    def details(self) -> dict[str, str | None]:
        """Returns the details that were given, by field of `Details`. None removes one."""
        typed = self.model_dump(include=set(DETAILS), exclude_none=True)
        if self.school and typed.setdefault("club", self.school) != self.school:
            raise RepeatedOption("club")
        return {
            key: None if text.lower() == "none" else read_detail(key, text)
            for key, text in typed.items()
        }


def with_details(call: Call, member: Member, changes: dict[str, str | None]) -> Member:
    details = replace(member.details, **changes)
    if "born" in changes and (details.born or "") > call.now.date().isoformat():
        raise BadDetail("born")
    return replace(member, details=details)


def detail_lines(call: Call, member: Member) -> str:
    """Shows the details to an organiser, or to the member. The reply must be a private one."""
    trusted = call.caller.is_organiser or not member.unconfirmed
    in_full = call.update.chat.whispers and trusted
    lines = [*member_views.details(call.words, member, in_full=in_full)]
    if not in_full and member.details.given().keys() & set(PRIVATE_DETAILS):
        lines.append(call.words("details-in-private" if trusted else "details-unconfirmed"))
    return "\n".join(lines)
