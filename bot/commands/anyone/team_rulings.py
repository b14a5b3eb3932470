"""What an organiser decides about a whole team, by /team or by /withdraw, /return and /bye."""

from bot.chat import command_line
from bot.chat.replies import Reply
from bot.commands.common import answers
from bot.commands.common.call import Call
from bot.model.club import Role
from bot.model.tournament import Tournament
from bot.views import buttons, history
from bot.views import teams as views
from engine.crosstable import Mark
from engine.decisions import rounds, teams
from engine.formats.team_matches import games_of

GRANTS = {"full": Mark.FULL_BYE, "half": Mark.HALF_BYE, "zero": Mark.ZERO_BYE}


def rule(
    call: Call,
    tournament: Tournament,
    team: int,
    action: str,
    round_number: int | None = None,
    worth: str | None = None,
) -> Reply:
    """`action` is one of those of /team, or `here`, which cancels a bye."""
    call.caller.require(Role.ORGANISER)
    state, words = tournament.state, call.words
    if action in ("forfeit", "postpone"):
        round_ = rounds.round_at(state, round_number)
        decide = teams.forfeit_match if action == "forfeit" else teams.postpone_match
        after = call.record(tournament, decide(state, team, round_))
        round_ = after.state.rounds[round_.number - 1]
        changed = teams.match_of(round_, team)
        if action == "forfeit":
            text = views.match_line(words, after, round_, changed)
        else:
            text = words("match-postponed", match=views.match_names(after, changed))
        return answers.done(call, after, text, buttons=[buttons.next_step(words, after)])
    if action in ("bye", "here"):
        mark = GRANTS[worth or "half"] if action == "bye" else None
        events = teams.grant_bye(state, team, round_number or state.round_number + 1, mark)
    else:
        events = teams.change_status(state, team, withdrawn=action == "withdraw")
    after = call.record(tournament, events)
    told = history.summary(words, after, after.log.actions[-1])
    match = state.rounds[-1].match_of(team) if state.rounds and action == "withdraw" else None
    if not match or team in match.defaulted:
        return answers.done(call, after, told)
    if any(game.result for game in games_of(state.rounds[-1], match)):
        return answers.done(call, after, told)
    forfeit = buttons.maker(words, after)(
        "forfeit-match",
        "team",
        name=command_line.ref(team),
        action="forfeit",
        round=len(state.rounds),
    )
    return answers.done(call, after, told, buttons=[[forfeit]])
