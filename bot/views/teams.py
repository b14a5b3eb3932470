"""Teams and their matches as lines and buttons."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.chat import command_line
from bot.chat.paging import in_rows, shorten
from bot.chat.replies import BUTTON_LABEL_CHARACTERS, Button
from bot.model.tournament import Tournament
from bot.text.joining import dotted
from bot.text.names import with_rating
from bot.text.wording import Words
from bot.views import buttons, games
from bot.views.statements import few
from engine.crosstable import WINS, Colour, Mark
from engine.decisions.rounds import rounds_left
from engine.decisions.teams import team_format, without_team
from engine.formats import team_matches
from engine.teams.scores import MatchScore
from engine.tournament.games import Game, Round
from engine.tournament.teams import Match, Team

# The entry post has room for this many teams, as lines and as buttons.
_MOST_SHOWN = 12


def rated_name(tournament: Tournament, player: int) -> str:
    return with_rating(tournament.name(player), tournament.state.players[player].rating)


def team_list(words: Words, tournament: Tournament, team: Team) -> str:
    """Returns the team's name and its players, a line each."""
    boards = tournament.state.settings.boards
    lines = [_heading(words, tournament, team)]
    for place, player in enumerate(team_matches.playing_list(tournament.state, team), 1):
        name = rated_name(tournament, player)
        if place == boards + 1:
            lines.append(words("team-reserves"))
        captain = words("team-captain-mark", name=name) if player == team.captain else name
        lines.append(f"{place}. {captain}")
    if leader := team_matches.non_playing_captain(tournament.state, team):
        lines.append(words("team-non-playing-captain", name=tournament.name(leader)))
    return "\n".join(lines)


def membership(words: Words, tournament: Tournament, team: Team, player: int) -> str:
    name = tournament.team_name(team.number)
    if player == team_matches.non_playing_captain(tournament.state, team):
        return words("team-you-lead", team=name)
    return words("team-you-joined", team=name, place=team.players.index(player) + 1)


def team_lists(words: Words, tournament: Tournament, teams: Sequence[int]) -> list[str]:
    """Returns each team's list or, if there are many, only their names."""
    if len(teams) > _MOST_SHOWN:
        return [_counted(words, tournament, teams)]
    return [team_list(words, tournament, tournament.state.teams[team]) for team in teams]


def _counted(words: Words, tournament: Tournament, teams: Sequence[int]) -> str:
    names = few(words, [*map(tournament.team_name, teams)], 30)
    return words("teams-entered", count=len(teams), names=names)


def _heading(words: Words, tournament: Tournament, team: Team) -> str:
    average = team_matches.strength(tournament.state, team)
    name = with_rating(tournament.team_name(team.number), average)
    return words("team-withdrawn-mark", name=name) if team.withdrawn else name


def entry_lines(words: Words, tournament: Tournament) -> list[str]:
    teams = [team for team in tournament.state.teams.values() if not team.withdrawn]
    if not teams:
        return [words("teams-none-yet")]
    if len(teams) > _MOST_SHOWN:
        return [_counted(words, tournament, [team.number for team in teams])]
    lines = (
        f"{tournament.team_name(team.number)}: "
        + (few(words, [*map(tournament.name, team.players)], 6) or words("team-is-empty"))
        for team in teams
    )
    return ["\n".join(lines), teamless_line(words, tournament)]


def teamless_line(words: Words, tournament: Tournament) -> str:
    names = [*map(tournament.name, without_team(tournament.state))]
    return words("teams-teamless", names=few(words, names)) if names else ""


def join_rows(words: Words, tournament: Tournament) -> list[list[Button]]:
    """Returns a button for each team, or none if they are too many."""
    teams = [team.number for team in tournament.state.teams.values() if not team.withdrawn]
    made = [
        command_line.button(
            shorten(words("team-join", name=tournament.team_name(team)), BUTTON_LABEL_CHARACTERS),
            "register",
            team=command_line.ref(team),
            tournament=command_line.ref(tournament.id),
        )
        for team in (teams if len(teams) <= _MOST_SHOWN else ())
    ]
    return [list(row) for row in in_rows(made, max(2, -(-len(made) // 3)))]


def next_round_row(words: Words, tournament: Tournament) -> list[Button]:
    """Returns Line-up and Away, while a team event has a round to come."""
    state, button = tournament.state, buttons.maker(words, tournament)
    if not tournament.rules.by_teams or state.final or rounds_left(state) <= 0:
        return []
    number = state.round_number + 1
    return [
        button("line-up", "lineup", round=number),
        button("away-in", "bye", round=number),
    ]


def score_text(words: Words, match: Match, scores: Mapping[int, MatchScore], first: int) -> str:
    """`2½-1½` from the side of the team `first`. Dots follow until the last board is in."""
    own, other = scores[first], scores[match.opponent_of(first)]
    text = f"{words.points(own.game_points)}-{words.points(other.game_points)}"
    if own.mark is Mark.PENDING:
        return f"{text}…" if own.game_points or other.game_points else ""
    return text


def match_names(tournament: Tournament, match: Match) -> str:
    return " – ".join(map(tournament.team_name, match.teams))


def fixture_lines(tournament: Tournament, number: int) -> list[str]:
    """Returns the matches of a league's round that is still to be paired."""
    pairs = team_format(tournament.state).fixtures(tournament.state, number)
    return [" – ".join(map(tournament.team_name, pair)) for pair in pairs]


def match_result(words: Words, match: Match, scores: Mapping[int, MatchScore]) -> str:
    text = score_text(words, match, scores, match.teams[0])
    forfeited = any(scores[team].mark is Mark.FORFEIT_LOSS for team in match.teams)
    return words("match-by-forfeit", score=text) if forfeited else text


def match_line(words: Words, tournament: Tournament, round_: Round, match: Match) -> str:
    """`Herons – Owls · 2½-1½`"""
    scores = team_matches.scores(tournament.state, replace(round_, matches=(match,)))
    return dotted(match_names(tournament, match), match_result(words, match, scores))


def matches_of(words: Words, tournament: Tournament, game_ids: Iterable[int]) -> Iterator[str]:
    """Yields the score of each match that one of these games belongs to."""
    state = tournament.state
    found = {
        (game.round, match)
        for game in filter(None, map(state.game, game_ids if state.teams else ()))
        for match in state.rounds[game.round - 1].matches
        if game.board in match.boards
    }
    for number, match in sorted(found, key=lambda each: (each[0], each[1].first_board)):
        yield match_line(words, tournament, state.rounds[number - 1], match)


def round_lines(
    words: Words,
    tournament: Tournament,
    round_: Round,
    name: Callable[[int], str],
    time_of: Callable[[Game], str],
) -> Iterator[tuple[str, str]]:
    """Yields each match and then its boards, in the form of `games.board_lines`."""
    scores = team_matches.scores(tournament.state, round_)
    lines = games.board_lines(words, tournament, round_, name, time_of)
    played = {game.board: (game, line) for game, line in zip(round_.games, lines, strict=True)}
    for match in round_.matches:
        gap = "\n" if match.first_board > 1 else ""
        yield gap + match_names(tournament, match), match_result(words, match, scores)
        if not all(map(any, match.line_ups)):
            continue
        for board, first, second in zip(match.boards, *match.line_ups, strict=True):
            if board in played:
                game, (names, result) = played[board]
                yield names, result + _winning_team(tournament, match, game)
            elif alone := first or second:
                team = tournament.team_name(match.team_of(alone))
                yield (
                    words("board-unopposed", board=board, name=tournament.name(alone), team=team),
                    "",
                )
            else:
                yield words("board-empty", board=board), ""


def _winning_team(tournament: Tournament, match: Match, game: Game) -> str:
    """A board names White first, so its score alone does not say which team has the point."""
    for player, colour in zip(game.players, Colour, strict=True):
        if game.counted and game.counted.mark(colour) in WINS:
            return f" ({shorten(tournament.team_name(match.team_of(player)), 14)})"
    return ""


def bye_lines(words: Words, tournament: Tournament, round_: Round) -> Iterator[str]:
    state = tournament.state
    for bye in round_.team_byes:
        rules = team_matches.team_rules(state)
        points = rules.scoring(rules.primary).points(bye.mark)
        name = tournament.team_name(bye.team)
        yield words("team-bye-line", name=name, mark=bye.mark, points=points)
    if round_.matches and round_.number == state.round_number:
        yield from filter(None, [teamless_line(words, tournament)])
    if tournament.rules.round_robin and state.start:
        busy = {team for match in round_.matches for team in match.teams}
        busy |= {bye.team for bye in round_.team_byes}
        resting = [tournament.team_name(team) for team in state.start.teams if team not in busy]
        if resting and round_.matches:
            yield words("bye-line", kind="no-game", names=few(words, resting), worth="")
