## Why a team Swiss was paired as it was

team-has-bye = { $team } has the bye, on { $score }. It goes to the lowest team that may have it: by score, then most matches played, then the last in the starting order.
team-passed-over-for-bye =
    { $cause ->
        [barred] { $team } cannot have it, after an earlier bye or a match won without playing.
       *[needed] { $team } cannot have it, because the other teams could then not all be paired.
    }
teams-on-same-score = { $team } and { $other_team } are both on { $score }.
team-moved-up =
    { $team } ({ $score }) moved up to meet { $other_team } ({ $other_score }), because { $cause ->
        [odd] an odd number of teams were left on that score.
        [met] the teams on that score could not all be paired with each other.
       *[rest] the teams below could otherwise not all be paired.
    }
team-has-virtual-points = The score of { $team } includes { $points } for acceleration, which counts only for pairing.
teams-not-paired =
    { $team } does not meet { $other_team }: { $cause ->
        [met] they have already played each other.
        [apart] they are kept apart.
        [out] that team has no match this round.
        [bracket] teams are paired by score from the top down, and these two were needed elsewhere.
        [rest] the other teams in their group could then not all be paired.
        [colours] the group would then fit the colours that teams are due less well.
        [floats] more teams would then face a different score two rounds running.
       *[order] the starting order decides between pairings that are equally good.
    }
team-has-white =
    { $team } has White on board 1: { $rule ->
        [initial-colour] neither team has played, so colours alternate down the starting order.
        [preference] this gives the colour that is due.
        [stronger-preference] both teams were due the same colour, and the stronger claim wins.
        [fewer-whites] its Whites minus its Blacks come to less than those of { $other_team }.
        [last-difference] it had Black when the two teams last had different colours.
        [first-team-preference] both teams were due the same colour, and the higher team gets it.
       *[alternation] colours alternate from the last match, the higher team’s first.
    }

## Team tie-breaks

tiebreak-not-for-teams = The tie-break { $code } needs ratings, which teams do not have. Choose others, such as `game points, direct encounter, board count`.
too-few-rounds-for-sssc = SSSC cannot be worked out with so few rounds for this many boards. Choose another tie-break, such as `BH`.
tiebreak-name-mpts = Match points
tiebreak-about-mpts = The points for matches won and drawn.
tiebreak-name-gpts = Game points
tiebreak-about-gpts = The points from all the boards, added up.
tiebreak-name-mpvgp = Secondary score
tiebreak-about-mpvgp = Game points if match points come first, and match points if game points do.
tiebreak-name-emmsb = Sonneborn-Berger (match × match points)
tiebreak-about-emmsb = Each opponent’s match points times the match points taken from them, added up.
tiebreak-name-emgsb = Sonneborn-Berger (match × game points)
tiebreak-about-emgsb = Each opponent’s match points times the game points taken from them, added up.
tiebreak-name-egmsb = Sonneborn-Berger (game × match points)
tiebreak-about-egmsb = Each opponent’s game points times the match points taken from them, added up.
tiebreak-name-eggsb = Sonneborn-Berger (game × game points)
tiebreak-about-eggsb = Each opponent’s game points times the game points taken from them, added up.
tiebreak-name-sssc = Score and schedule strength
tiebreak-about-sssc = The secondary score, plus a share of Buchholz for the strength of the opponents.
tiebreak-name-bc = Board count
tiebreak-about-bc = Each board’s number times its points, added up. Among teams level on game points, the lowest wins.
tiebreak-name-tbr = Top board results
tiebreak-about-tbr = The points on board 1; if those are level, on board 2, and so on.
tiebreak-name-bbe = Bottom board elimination
tiebreak-about-bbe = The points without the last board; if those are level, without the last two, and so on.
tiebreak-name-ede = Extended direct encounter
tiebreak-about-ede = The tied teams are placed by their matches with each other: by the main score, then by the other.
tiebreak-name-edebt = Direct encounter, board count, top board
tiebreak-about-edebt = Extended direct encounter; then, for two teams, board count and top board results in their own matches.
tiebreak-name-edebb = Direct encounter, board count, bottom board
tiebreak-about-edebb = Extended direct encounter; then, for two teams, board count and bottom board elimination in their own matches.
tiebreak-name-edet = Direct encounter, top board
tiebreak-about-edet = Extended direct encounter; then, for two teams, top board results in their own matches.
tiebreak-name-edeb = Direct encounter, bottom board
tiebreak-about-edeb = Extended direct encounter; then, for two teams, bottom board elimination in their own matches.
tiebreak-name-in-mp = { $name } in match points
tiebreak-about-in-mp = It is counted in match points.
tiebreak-name-in-gp = { $name } in game points
tiebreak-about-in-gp = It is counted in game points.

## A team report file (TRF)

trf-column-match = Match
trf-has-no-teams = This is a team event, but no line starts with `310` or `013` to say who is in which team. Export it again with the teams.
trf-bad-team-record = Line { $line } is not laid out as record { $record } must be. Write it like `{ $example }`, with spaces.
trf-unknown-team = Line { $line } names team { $number }, which has no `310` or `013` line. Correct the number or add the team.
trf-team-repeated = Line { $line }: team number { $number } is already used. Give each team its own number.
trf-player-in-two-teams = Line { $line }: player { $number } is already in a team. List each player once.
trf-player-without-team = Line { $line }: this player has a game in round { $round } but is in no team. Add their number to the team’s line.
trf-match-mismatch =
    Round { $round }, { $name }: { $cause ->
        [opponents] its games are not all against one other team. Check the teams’ players and the opponents’ numbers.
        [bye] it has both a bye and a match. Correct the `240` or `320` line.
        [forfeit] its match is marked as forfeited but has a played game. Correct the `330` line.
        [boards] its match has more boards than the event. Correct the `352` line or the games.
       *[line-up] the line-ups do not agree with the games. Correct the match’s `300` lines.
    }
trf-team-round-robin-off-table = Round { $round } does not follow the Berger table for these team numbers, so the next round cannot be taken from it. Renumber the teams, or keep to the league’s own schedule.
trf-teams-cannot-be-paired = Round { $round } cannot be paired within the rules: too many teams have already met, had the bye or are kept apart. The arbiter must pair it by hand, or end the event.
trf-team-taken-as-absent = Round { $round }: { $name } has no match and no bye, so it scores nothing. If it had the bye, name it in a `320` line.
trf-empty-board-win-assumed = Round { $round }: { $name } is given a win against an empty board, which the file shows only in their points.
trf-early-forfeit-ignored = Round { $round } is not paired yet, so its `330` forfeit does not count yet.
