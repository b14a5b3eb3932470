"""A command on its way: who asks, of which club, and how to find what they mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot import lines, markup, names
from bot.club import CONSOLE, Account, Person, Phase, Role
from bot.competition import Competition
from bot.paging import in_rows
from bot.platform import Address, Update
from bot.replies import AnyButton, Button, File, Message, Reply, Style, Table
from bot.wording import Words
from bot.work import Work
from engine.statements import Refusal

# Stands for any anonymous administrator in the history.
ANONYMOUS = 0
MOST_CHOICES = 10

Rows = Sequence[Sequence[AnyButton]]


@dataclass
class Question(Refusal):
    """A refusal that is already worded, and whose buttons are the ways on."""

    text: str
    buttons: Rows = ()


@dataclass
class NotAllowed(Refusal):
    role: str


@dataclass
class NoClub(Refusal):
    pass


@dataclass
class NoTournament(Refusal):
    organiser: bool


@dataclass
class UnknownTournament(Refusal):
    name: str


@dataclass
class UnknownPlayer(Refusal):
    name: str


@dataclass
class NotEntered(Refusal):
    title: str
    may_mean_another: bool


@dataclass
class AnonymousSender(Refusal):
    pass


@dataclass
class Call(Work):
    update: Update
    command: str
    # The arguments as they were given.
    values: Mapping[str, object]
    person: Person
    account: Account
    role: Role
    # The caller's language; for a public command in a group, the club's.
    words: Words
    # The tournament that the command turned out to be about.
    subject: Competition | None = field(init=False, default=None)

    @property
    def actor(self) -> int:
        return ANONYMOUS if self.update.sender.anonymous else self.person.id

    @property
    def is_organiser(self) -> bool:
        return self.role >= Role.ORGANISER

    @property
    def at_terminal(self) -> bool:
        return self.update.chat.platform == CONSOLE

    @property
    def venue(self) -> Address:
        """Where a tournament opened by this command is at home."""
        chat, home = self.update.chat, self.club.home
        if chat.private and home:
            return Address(home.platform, home.id, home.place)
        return Address(chat.platform, chat.id, chat.place)

    def require(self, role: Role) -> None:
        if self.role < role:
            raise NotAllowed(role.name.lower())

    def require_identity(self) -> None:
        if self.update.sender.anonymous:
            raise AnonymousSender

    def save_caller(self, person: Person | None = None, account: Account | None = None) -> None:
        """Stores the caller, if anything about them is new."""
        self.person, self.account = person or self.person, account or self.account
        club, key = self.club, (self.account.platform, self.account.user)
        if self.update.sender.anonymous or not club.id:
            return
        if club.people.get(self.person.id) != self.person:
            self.save_person(self.person)
        if club.accounts.get(key) != self.account:
            self.save_account(self.account)

    async def competition(self, reference: str | None) -> Competition:
        """The one named; else that of the caller's only open game; else the only running one;
        else, with none running, the latest finished."""
        found = await (self._named(reference) if reference else self._likely())
        if len(found) > 1:
            choices = {each.title: lines.ref(each.id) for each in found[-MOST_CHOICES:]}
            if len(choices) < len(found[-MOST_CHOICES:]):
                choices = {f"{c.title} #{c.id}": lines.ref(c.id) for c in found[-MOST_CHOICES:]}
            raise self.which(self.words("which-tournament"), "tournament", choices)
        self.subject = found[0]
        return found[0]

    async def _named(self, reference: str) -> list[Competition]:
        known = self.club.in_phase(Phase.RUNNING, Phase.FINISHED)
        if (number := lines.number_in(reference)) in known and reference.startswith("#"):
            return [await self.load(number)]
        everything = {each: await self.load(each) for each in known}
        titles = {key: each.title for key, each in everything.items()}
        found = [everything[key] for key in _referred_to(reference, titles)]
        if not found:
            raise UnknownTournament(reference[:60])
        return [each for each in found if each.phase is Phase.RUNNING] or found

    async def _likely(self) -> list[Competition]:
        running = await self.competitions(Phase.RUNNING)
        if len(running) > 1:
            playing = [
                each
                for each in running
                if (player := self.entry_in(each)) and each.state.open_games(player)
            ]
            return playing if len(playing) == 1 else running
        finished = self.club.in_phase(Phase.FINISHED)
        if not running and not finished:
            raise NoTournament(self.is_organiser)
        return running or [await self.load(finished[-1])]

    def entry_in(self, competition: Competition) -> int | None:
        """The caller's own player number."""
        own = competition.player_of(self.person.id)
        if own is None and self.update.sender.known_by_name:
            return next(iter(competition.called(self.update.sender.name)), None)
        return own

    def own_entry(self, competition: Competition) -> int:
        self.require_identity()
        player = self.entry_in(competition)
        if player is None:
            raise NotEntered(competition.title, self.is_organiser and not self.update.pressed)
        return player

    def player(self, competition: Competition, typed: str, option: str = "player") -> int:
        """The player whom `typed` names. If it is in doubt, buttons fill in `option`."""
        found = _referred_to(typed, competition.names)
        if len(found) == 1:
            return found[0]
        candidates = found or names.nearest(typed, competition.names)
        if not candidates:
            raise UnknownPlayer(typed[:60])
        choices = {}
        for player in candidates[:MOST_CHOICES]:
            rating = competition.state.players[player].rating
            choices[names.with_rating(competition.name(player), rating)] = lines.ref(player)
        question = self.words("which-player" if found else "nearest-player", name=typed[:60])
        raise self.which(question, option, choices)

    def self_or_player(self, competition: Competition, typed: str | None) -> int:
        """Anyone may act for themselves, and an organiser for anyone."""
        if typed is None:
            return self.own_entry(competition)
        player = self.player(competition, typed)
        if player != self.entry_in(competition):
            self.require(Role.ORGANISER)
        return player

    def which(self, text: str, option: str, choices: Mapping[str, object]) -> Question:
        buttons = [self.again(label, **{option: value}) for label, value in choices.items()]
        return Question(text, in_rows(buttons, 2))

    def again(self, label: str, style: Style = Style.NORMAL, /, **changes: object) -> Button:
        """A button that repeats this command with other arguments."""
        pinned = {"tournament": lines.ref(self.subject.id)} if self.subject else {}
        if not pinned and self.update.chat.private and self.club.id:
            pinned = {"club": str(self.club.id)}
        return lines.button(label, self.command, style, **{**self.values, **pinned, **changes})

    def reply(
        self,
        *blocks: str | Table,
        title: str = "",
        buttons: Rows = (),
        files: Sequence[File] = (),
    ) -> Reply:
        rows = tuple(tuple(row) for row in buttons if row)
        return Reply((Message(tuple(filter(None, blocks)), title, rows, tuple(files)),))

    def done(
        self, competition: Competition, *blocks: str, buttons: Rows = (), announced: bool = False
    ) -> Reply:
        """Says what the latest action did, with a way to take it back.

        `announced` if a post in every chat of the club says the same.
        """
        action = competition.log.actions[-1]
        redoes = action.reversal is not None and not action.reversal.restores
        undo = lines.button(
            self.words("button-redo" if redoes else "button-undo"),
            "undo",
            action=action.number,
            tournament=lines.ref(competition.id),
        )
        reply = self.reply(*blocks, buttons=[*buttons, [lines.answering(undo)]])
        # A toast has no buttons, so an answer that offers more than Undo is not made one.
        toast = (
            "" if any(buttons) and not announced else markup.plain(" ".join(filter(None, blocks)))
        )
        return replace(reply, toast=toast, announced=announced and not self.update.chat.private)


def _referred_to(typed: str, known: Mapping[int, str]) -> list[int]:
    """`#2` and `Ada #2` go by the number, unless that is a name, as "Blitz #2" may be."""
    number = lines.number_in(typed) or 0
    if number in known and typed.startswith("#"):
        return [number]
    return names.matches(typed, known) or ([number] if number in known else [])
