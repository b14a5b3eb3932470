format-team-swiss = Team Swiss
format-team-round-robin = Team round robin

## Settings

setting-boards = Boards
option-boards = How many players of a team play in a match
rule-boards = Matches are on { $boards ->
        [one] one board.
       *[other] { $boards } boards.
    }
setting-cycles = Meetings
option-cycles = How often two teams meet: 1, or 2 with colours reversed
rule-cycles = The teams meet twice, with colours reversed.
setting-primary = Teams ranked by
option-primary = Whether match points or game points come first
choice-primary-match-points = match points
choice-primary-game-points = game points
rule-primary-match-points = Teams are ranked by match points: { $match_points }-1-0 for a win, a draw and a loss.
rule-primary-game-points = Teams are ranked by game points. Match points are { $match_points }-1-0.
setting-match-points = Match points
option-match-points = Match points for a win, a draw and a loss
setting-team-tiebreaks = Team tie-breaks
option-team-tiebreaks = The teams' tie-breaks in order, such as "game points, EDE, board count"
setting-team-bye = The odd team's bye
option-team-bye = What the odd team's bye scores: draw, win, or match and game points such as 2-3
choice-team-bye-draw = a drawn match
choice-team-bye-win = a won match
setting-board-order = Board order
option-board-order = Whether a line-up must follow the team's list
choice-board-order-fixed = as in the team's list
choice-board-order-free = the captain's choice
setting-board-colours = Colours by board
option-board-colours = The first-named team's colours from the top board down, such as WB or WBBW
setting-colour-preferences = Colour preferences
option-colour-preferences = FIDE's type of colour preference in a team Swiss
bad-board-colours = Give the first-named team's colours from the top board down, starting with W, as in `board_colours=WBBW`.

## Commands

command-team = Make a team, or change one
example-team = `/team Herons Ada 1900, Ben 1500`
help-team = List the players in board order, reserves last. End a name of several words with a colon: `/team Red Lions: Ada, Ben`. `/team deal` makes balanced teams, and `/set boards 6` changes their size. After a team's name you can write `captain Ben`, `remove Ben`, `forfeit`, `postpone`, `bye` or `withdraw`.
option-team-name = The team's name
option-team-players = Players in board order, separated by commas; new ones become reserves
option-team-captain = Who sets the line-up; otherwise the first player
option-team-remove = A player to take out of the team
option-team-rename = A new name for the team
option-team-action = Deal the players into teams, or decide something about this team
option-team-count = How many teams to deal
option-team-worth = What the team's bye is worth
command-lineup = See or choose who plays for your team
example-lineup = `/lineup`, or `/lineup Ada, Cleo, Dev, Ece`
help-lineup = The captain taps names in and out until the round is paired, or types `/lineup Ece for Dev`. A dash leaves a board empty. An organiser can change a published round: `/lineup Herons Ada, Cleo round=1`.
option-lineup-players = The players in board order, separated by commas
option-lineup-team = Which team, if it is not your own
option-lineup-reset = Go back to the first available players

button-line-up = Line-up, round { $round }
button-line-up-reset = First available players
button-away-in = Away in round { $round }
button-deal = Deal into teams
button-board-prizes = Board prizes
button-forfeit-match = Forfeit their match too
column-team = Team

## Teams

team-hint = Make a team with `/team Herons Ada 1900, Ben 1500`, in board order.
teams-none-yet = No teams yet. An organiser makes them with `/team`.
teams-entered = { $count } teams: { $names }.
teams-teamless = Not in a team: { $names }.
team-is-empty = no players yet
team-reserves = Reserves:
team-captain-mark = { $name } · captain
team-non-playing-captain = Captain, not playing: { $name }
team-you-lead = You are the captain of { $team }, and do not play.
team-withdrawn-mark = { $name } · withdrawn
team-join = Join { $name }
team-default-name = Team { $number }
team-choose = Which team do you play for?
team-wait = An organiser will put you in a team.
team-you-joined = You play for { $team }, as number { $place } in its list.
team-short = Matches are on { $boards } boards, and this team needs { $count } more to fill them.
team-name-guessed = I took “{ $name }” as the team's name. If that is wrong, undo this and end the name with a colon: `/team Red Lions: Ada, Ben`.
team-late = { $league ->
        [yes] The matches that it missed are added to the earlier rounds.
       *[no] It plays from the next round.
    }
which-team = Which team?
unknown-team = There is no team “{ $name }”. The teams are { $known }.
no-teams-yet = There are no teams yet. An organiser makes one with `/team Herons Ada 1900, Ben 1500`.
not-a-team-event = This is not a team event. An organiser can open one with `/new "Club match" team-round-robin boards=4`.
needs-two-teams = A round needs two teams with players, and there { $present ->
        [one] is 1
       *[other] are { $present }
    }. Make one with `/team Herons Ada 1900, Ben 1500`, or share out the players with `/team deal`.
too-many-teams = An event can have at most { $limit } teams.
no-room-for-team = The league's fixtures are already drawn, with no room for another team. Undo the pairings first, or add the players to an existing team.
no-legal-matches = Round { $round } cannot be paired: too many teams have already met or had the bye. `/finish` ends the event here.
no-team-byes = In a league every match is fixed in advance, so there are no byes. Once the round is paired, use `/team NAME postpone` or `/team NAME forfeit`.
too-few-to-deal = { $teams } teams need at least { $teams } players without a team, and there are { $free }. Players join with `/register`, or add them with `/add`.
team-name-taken = There is already a team called { $team }. Choose another name.
already-in-team = { $player } already plays for { $team }. An organiser can take them out with `/team` and `remove=`.
not-in-team = { $player } is not in { $team }. An organiser can add them with `/team`.
has-played-for-team = { $player } has played for { $team }, and so stays in its list. `/withdraw` keeps a player out of the coming rounds.
last-of-team = { $player } is the last player of { $team }. Add another first, or `/withdraw` the team.
listed-twice = { $player } is listed twice. Name each player once.
team-has-no-match = { $team } has no match in round { $round }.

## Line-ups

line-up-title = { $team } · line-up for round { $round }
line-up-empty = empty
line-up-resting = Not playing: { $names }
line-up-away = Away: { $names }
line-up-status = { $chosen ->
        [yes] This line-up is saved.
       *[no] These are the first available players.
    } The other side sees it when the round is paired{ $deadline ->
        [none] .
       *[other] : { $deadline }.
    }
line-up-against = Against { $team }, with { $white ->
        [yes] White
       *[no] Black
    } on the top board.
line-ups-left-out = The line-ups for the coming rounds are secret, so they are not in the file.
line-up-published = This round is published.
line-up-hint = Tap a name to take it out or put it in. If every board is taken, the new name replaces the last one.
line-up-sent = { $saved ->
        [yes] The line-up is saved, but the other side can read what you type here.
       *[no] The other side can read this chat.
    } I have sent you the line-up privately. If nothing arrives, open our chat and send `/lineup`.
line-up-who = I cannot tell who “{ $name }” is. The team has { $names }. Put commas between the names.
line-up-hidden = The line-up of { $team } is hidden until the round is paired.
line-up-closed = Round { $round } is paired, so only an organiser can change its line-ups.
only-the-captain = Only the captain, { $player }, can change the line-up. If you cannot play, use `/bye`.
you-have-no-team = You are not in a team. Join one with `/register`.
too-many-for-boards = That is more players than the { $boards } boards. Leave some out.
not-available = { $player } is not available in round { $round }. Choose another player.
out-of-board-order = The board order is fixed: { $players }. Give them in that order. Only an organiser can allow another.
captain-notice = { $away ->
        [yes] { $name } is away for round { $round }. If they were to play, the next player moves up.
       *[no] { $name } can play in round { $round } after all.
    }
team-player-away = { $name } is away for round { $round }. The next player of the team moves up.

## Matches and tables

match-by-forfeit = { $score } by forfeit
match-total-typed = A match is counted from its boards. Give the points of { $team } from the top board down, as in `/result { $team } { $points }`, or tap each result.
match-whose-side = Are those scores from the side of { $team }, or from White's side on each board?
button-from-team-side = The team's side
button-from-white-side = White's side
fixtures = Fixtures
fixtures-key = The first-named team has White on the top board.
match-postponed = Postponed: { $match }. Its games can be reported at any time.
board-unopposed = { $board }. { $name } has no opponent · won by { $team }
board-without-game = Board { $board } has no game in round { $round }: a team left it empty, and that is already counted. To seat a player there, an organiser uses `/lineup TEAM round={ $round }`.
card-team-place = The team is in place { $rank } of { $count }. Points: { $points }.
card-no-team-game = { $round }. { $seated ->
        [yes] Won without an opponent
       *[no] Did not play
    }
board-empty = { $board }. Empty on both sides
team-bye-line = { $mark ->
        [pairing-bye] Bye
       *[other] Away
    }: { $name } (scores { $points })
team-points-key = { $primary ->
        [GP] Pts: game points
       *[MP] Pts: match points
    }
board-prize-board = Board { $board }
board-prize-reserves = Reserves
board-prize-rule = Each player counts on their board in the team's list. They rank by percentage, then by games played, and need { $count ->
        [one] one game.
       *[other] { $count } games.
    } Forfeits do not count.
sheet-key-matches = Results are given from the left-hand team's side. w is White and b is Black.
sheet-key-teams = { $grid ->
        [yes] A cell has the game points scored against the team on that line.
       *[no] 4w 2½: met the team on line 4, had White on the top board (b is Black) and scored 2½ game points.
    } A forfeit is + or −, and dots mark a match that is still open.
team-rule-left-out = { $rule ->
        [acceleration] The file's acceleration is not used for the rounds to come.
       *[apart] The file keeps some teams apart. From here on they may meet.
    }
team-berger-number = { $team } has number { $number } in the Berger table{ $by_lot ->
        [yes] , drawn by lot
       *[no] {""}
    }. The table fixes every match and its colours.
why-not-in-line-up = { $name } was not in the line-up of { $team } in round { $round }.
why-no-match = { $team } had no match in round { $round }.
why-line-up = { $by ->
        [captain] The line-up was chosen before the round.
        [organiser] An organiser changed the line-up after the pairing.
       *[list] No line-up was chosen, so the first available players played.
    }

## History

did-team-entered = The team { $team } entered.
did-team-renamed = A team is now called { $team }.
did-team-joined = { $player } joined { $team }.
did-team-left = { $player } left { $team }.
did-captain-named = { $player } is the captain of { $team }.
did-team-reordered = The board order of { $team } was changed.
did-team-status-changed = { $withdrawn ->
        [yes] { $team } has withdrawn. Its results stand.
       *[no] { $team } is back.
    }
did-team-seeded = { $team } got a place in the draw.
did-line-up-chosen = { $team } set a line-up for round { $round }.
did-team-bye-changed = { $mark ->
        [none] { $team } plays in round { $round }.
        [full-bye] { $team } sits out round { $round }, which counts as a won match.
        [half-bye] { $team } sits out round { $round }, which counts as a drawn match.
       *[other] { $team } sits out round { $round }, for no points.
    }
did-match-changed = A match of round { $round } was changed.
