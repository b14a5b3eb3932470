command-ratings = The club's rating list
example-ratings = `/ratings`, or `/ratings blitz`
help-ratings = Every game that is played moves both players' club ratings. An organiser can set one: `/ratings Ada 1650`.
option-ratings-speed = Which list
option-ratings-member = Whom to find, or whose rating to set
option-ratings-rating = Organisers: the member's club rating from now on
option-view = As text, a picture, a PDF or a spreadsheet
option-paper = The paper size; usually A4
speed-name = { $speed ->
        [blitz] Blitz
        [rapid] Rapid
       *[standard] Standard
    }
typed-standard = standard classical classic slow long regular
typed-rapid = rapid quick
typed-blitz = blitz bullet
ratings-all = Club ratings
ratings-title = Club ratings · { $speed }
ratings-key = ±: the change in the last { $days } days
ratings-empty = { $speed ->
        [none] Nobody has a club rating yet. Everyone gets one with their first game.
       *[other] Nobody is on the { $speed } list yet.
    }
not-on-rating-list = { $name } is not on this list yet.
column-club-rating = Elo
column-games = Games
column-events = Events
column-rating-change = Elo ±
rating-changes = Club rating: { $changes }
rating-set = { $name } now has a club rating of { $rating } ({ $speed }). It applies to rounds that are paired from now on.
rating-set-undone = The club rating is as it was before.
rating-not-set = That rating has already been taken back. `/ratings` shows the list.
nothing-to-print-yet = There is nothing to print until a game has been played.
picture-of = { $title }, picture { $number } of { $count }.
picture-of-graph = A graph of the rating of { $title }, from { $first } to { $last }.

setting-rated = Rated
option-rated = Whether the games count for club ratings
rule-rated = The games do not count for club ratings.
choice-ratings-club = club ratings
rule-ratings-club = Players are seeded by their club ratings at round 1.

rating-question = Do you have a chess rating? Tap the nearest, or send it exactly, as in `/register 1537`.
rating-question-post = New here? If you have a chess rating, tap the nearest. You are in either way.
button-no-rating = I have none
rating-answered = { $rating ->
        [none] { $name } plays without a rating, and gets a club rating with the first game.
       *[other] { $name } plays with a rating of { $rating }.
    }
rating-given-too-late = Your games have begun, so only an organiser can change your rating now.

## Profiles

command-profile = A member's rating, places and games
example-profile = `/profile`, `/profile Ada`, or `/profile Ada vs Ben`
option-profile-member = Whose profile, if not yours
option-profile-vs = Show the games against this member
button-against-me = Games against me
no-profile-yet = You have no profile until you have joined a tournament. For somebody else's, give a name: `/profile Ada`.
same-member-twice = Both names mean { $name }. Give two members, as in `/profile Ada vs Ben`.
profile-empty = { $name } has not played here yet.
profile-rating = { $speed }: { $rating } after { $count } { $count ->
        [one] game
       *[other] games
    }
profile-form = Highest { $peak } · performance { $performance }
profile-titles = 🏆 Titles ({ $count }): { $titles }
profile-white = With White: { $score }
profile-black = With Black: { $score }
profile-best-win = Best win: { $opponent }, { $title }
profile-events = Tournaments ({ $count })
profile-place = { $title }: { $shared ->
        [yes] shared place
       *[no] place
    } { $place } of { $field }
profile-playing = { $title }: under way
profile-recent = Latest games
profile-game = { $outcome ->
        [win] Beat
        [loss] Lost to
       *[draw] Drew with
    } { $opponent } as { $colour ->
        [white] White
       *[black] Black
    } · { $title }, round { $round }
score-record = { $points }/{ $games } (+{ $wins } ={ $draws } −{ $losses })
head-to-head-score = { $name } has scored { $score }.
never-met = { $name } and { $opponent } have not played each other yet.
met-before = Your score against { $opponent } so far: { $score }.

## The list of tournaments

command-tournaments = What is running, and who has won
example-tournaments = `/tournaments`
tournaments-running = Running
tournament-running = { $title } · { $round ->
        [0] taking entries
       *[other] in round { $round }
    } · { $count } { $count ->
        [one] player
       *[other] players
    }
    { $headline }
roll-of-honour = Roll of honour ({ $count })

## Seasons

command-season = The season's table, across tournaments
example-season = `/season`, or `/season start=Autumn scoring=10,8,6,4 best=3`
help-season = A season counts the tournaments that are opened after its start. `/season close` ends it and keeps its table.
option-season-name = An earlier season to show
option-season-start = Organisers: start a season with this name
option-season-scoring = Organisers: games, to add up game points; or points by place, such as 10,8,6,4
option-season-best = Organisers: count only this many of each player's best tournaments; 0 counts all
option-season-close = Organisers: end the season and keep its table
option-season-reopen = Organisers: take back the closing
option-season-delete = Organisers: remove the season, but not its tournaments
no-season = The club has no season yet. { $organiser ->
        [yes] Start one with `/season start=NAME`.
       *[no] An organiser can start one.
    }
unknown-season = There is no season “{ $name }”. The club has { $seasons }.
season-needs-name = Give the season a name, as in `/season start=Autumn`.
which-season = Which season?
season-is-closed = { $name } is closed. `/season reopen` opens it again, and `/season start=NAME` begins the next.
season-is-open = { $name } is already open. `/season` shows its table.
later-season-exists = { $name } cannot be reopened, as { $later } came after it. `/season delete` removes that one.
bad-season-scoring = I cannot read “{ $typed }” as a season's scoring. Give `scoring=games`, or the points from first place down, as in `scoring=10,8,6,4`.
season-started = The season { $name } has begun. Every tournament that is opened from now on counts.
season-leaves-out = Opened earlier, so not counted: { $titles }.
season-closed = The season { $name } is closed, and its table is kept.
season-cut-short = Not finished, so later results and final places will not count: { $titles }.
season-reopened = The season { $name } is open again.
season-delete-ask = Delete the season { $name } and its table? Its tournaments stay. This cannot be undone.
button-delete-season = Delete the season
season-deleted = The season { $name } is deleted.
season-by-games = Game points are added up.
season-by-place = Points by final place: { $scale }.
season-best = { $best ->
        [one] Each player's best tournament counts.
       *[other] Each player's best { $best } tournaments count.
    }
season-so-far = Since { $start } · { $count } { $count ->
        [one] tournament
       *[other] tournaments
    }
season-over = Final table · { $start } to { $end } · { $count } { $count ->
        [one] tournament
       *[other] tournaments
    }
season-empty = { $closed ->
        [yes] No games were played in this season.
       *[no] No games have been played in this season yet.
    }
season-most-improved = Most improved: { $names } (+{ $gain })
season-most-games = Most games: { $names } ({ $count })
former-member = Former member

## The command line

no-ratings-called = “{ $name }” is not a speed (blitz, rapid or standard), a club or a tournament in this database. Leave it out to get the newest tournament's club.
no-season-to-export = { $name ->
        [none] There is no season yet. Start one in the chat with `/season start=NAME`.
       *[other] There is no season “{ $name }”. Leave the name out to get the newest.
    }

## Ranking by percentage

setting-ranking = Ranking
option-ranking = Rank by points, or by percentage in the games played, for clubs where people miss evenings
choice-ranking-points = by points
choice-ranking-percentage = by percentage
setting-min-games = Games needed
option-min-games = With ranking=percentage, the games needed for a place; usually half of the rounds
rule-ranking = Places go by the percentage scored in games played. Those with { $min_games ->
        [1] no game
        [auto] games in fewer than half of the rounds
       *[other] fewer than { $min_games } games
    } come last.
tiebreak-name-pct = Percentage
tiebreak-about-pct = The share of the possible points in the games that were played, without byes and forfeits.
tiebreak-name-minimum = { $name }, from { $count } { $count ->
        [one] game
       *[other] games
    }
tiebreak-about-minimum = With fewer games than { $count } there is no value.
why-percentage = { $share ->
        [none] They have too few games for a percentage, so they come after those who have enough.
       *[other] Places go by percentage, and theirs is { $share }%. Points decide between equal percentages.
    }
tournaments-takes-no-name = This lists all tournaments. For one of them, send `/standings tournament=NAME`.
figures-rating-and-score = In brackets: rating, points so far.
figures-score = In brackets: points so far.
podium-percentage = { $percent }%
season-rules-changed = The whole season now has these rules:
button-season-table = Show the table
profile-on-paper = You have no profile yet, but the club has a record for { $name }. If it is yours, an organiser can confirm that.
button-my-record = That is me
