"""A playing hall that knows only what the chats show, and keeps its own score."""

import re
from collections import Counter

from tests.club import bare

SAMPLE_NAMES = (
    "Ada Ben Cleo Dev Ece Feri Gus Hana Ivo Jo Kai Lale Mert Nia Otto Pia Quin Rosa Sami Tess Uma "
    "Vera Wim"
)
NAMES = SAMPLE_NAMES.split()
_BOARD = re.compile(r"^(\d+)\. (.+?) – (.+?)(?: · (.+))?$", re.M)
# As Discord and as Telegram have it.
_TIME = re.compile(r"<t:\d+:F>|\w{3} \d+ \w{3} \d{4}, \d\d:\d\d")
_ROW = re.compile(r"^ *\d+ \*?(\D+?) +([\d.½]+)(?: +[\d.–]+)*$", re.M)


def latest(notes, text):
    found = [note for note in notes if text in note.text]
    assert found, f"no {text!r} in {[note.text for note in notes[-3:]]}"
    return found[-1]


def boards_in(text):
    return {int(board): (white, black) for board, white, black, _ in _BOARD.findall(bare(text))}


def points_in(text):
    return {name: float(points.replace("½", ".5")) for name, points in _ROW.findall(text)}


def board_of(boards, name):
    return next(board for board, pair in boards.items() if name in pair)


def opponent(boards, name):
    return next(other for other in boards[board_of(boards, name)] if other != name)


def week(number):
    return f"Round {number} of"


class Hall:
    def __init__(self, club):
        self.club = club
        self.members = {}
        self.points = Counter()
        self.met = Counter()

    def __getitem__(self, name):
        return self.members[name]

    def arrive(self, name):
        """On Discord and on Telegram by turns."""
        platform = self.club.on_telegram if len(self.members) % 2 else self.club.on_discord
        self.members[name] = platform(name)
        return self.members[name]

    async def register(self, names):
        for place, name in enumerate(names):
            await self.arrive(name).say(f"/register {2200 - 25 * place}")

    def post(self, heading):
        """The round's text, which must be the same in both chats."""
        discord, telegram = (
            [_TIME.sub("TIME", n.text) for n in notes if re.match(f"(?!Draft).*{heading}", n.text)]
            for notes in (self.club.discord_posts(), self.club.telegram_posts())
        )
        assert discord and discord == telegram
        return "\n".join(discord)

    def boards(self, heading):
        return boards_in(self.post(heading))

    def score(self, *names, points=1):
        self.points.update(dict.fromkeys(names, points))

    async def play(self, heading, *, but=()):
        """The name that is first in the alphabet wins. One player taps, or Olga enters it."""
        rulings = []
        for board, players in self.boards(heading).items():
            if set(players) & set(but):
                continue
            winner, loser = sorted(players)
            self.score(winner)
            self.score(loser, points=0)
            self.met[winner, loser] += 1
            if winner in self.members and (board % 2 or loser not in self.members):
                await self.tap(winner, "I won", heading)
            elif loser in self.members:
                await self.tap(loser, "I lost", heading)
            else:
                rulings.append(f"{board}: {'1-0' if winner == players[0] else '0-1'}")
        if rulings:
            await self.club.olga.say(f"/result {', '.join(rulings)}")

    async def tap(self, name, label, heading):
        """A press on the round's post, which must add nothing to either group."""
        groups = self.club.discord_posts, self.club.telegram_posts
        before = [len(posts()) for posts in groups]
        post = latest([note for note in self[name].sees() if label in note.buttons], heading)
        answer = await self[name].press(label, post)
        assert [len(posts()) for posts in groups] == before, answer.text
        return answer

    def score_byes(self, heading):
        for name in re.findall(r"^Bye: (.+) \(1 point\)", self.post(heading), re.M):
            self.score(name)

    async def standings(self):
        """Points by name, which must be the same in both chats."""
        discord = await self.club.olga.say("/standings")
        telegram = await self.club.omar.say("/standings")
        assert discord.text == telegram.text
        return points_in(discord.text)
