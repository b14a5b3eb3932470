## Headings on sheets

column-rating = Rating
column-board = Board
column-white = White
column-black = Black
column-result = Result
column-colour = Colour
column-opponent = Opponent
column-round = Round
column-start = Starts
# As short as can be: it heads a narrow column of a crosstable.
column-round-number = R{ $round }
sheet-pairings = Pairings
sheet-crosstable = Crosstable
sheet-timetable = Timetable
sheet-round = Round { $round }
sheet-by-board = By board
sheet-by-name = By name
sheet-signature = Signature
sheet-no-game = No game this round
sheet-decider = { $kind ->
        [armageddon] { $board }, Armageddon
       *[replay] { $board }, replay
    }
sheet-bracket-bye = Bye

## Crosstable cells, and the notes under a table

# One letter each, as in 12w1. The key below explains them.
sheet-letter-white = w
sheet-letter-black = b
sheet-bye = bye
sheet-bye-points = bye { $points }
sheet-key-rounds = 4w1: played the player on line 4, had White (b is Black) and scored 1. A forfeit is + or −, a game still open is …, and a missed round is a dot.
sheet-key-grid = Each row has that player’s scores against the players numbered at the top. A forfeit is + or −, and a game still open is …
sheet-two-games = Each pair plays two games, and swaps colours for the second.
sheet-tiebreaks = Those level on points are placed by these tie-breaks, in this order.
sheet-tiebreak = { $code } ({ $name }): { $about }
sheet-places-keizer = Points are Keizer points: a win brings the opponent’s value on the ladder, and a draw half of it.
sheet-places-knockout = Places go by how far each player got, not by points.
sheet-time-zone = Times are in the time zone { $zone }.

## Pictures

button-picture = Picture
button-crosstable = Crosstable
button-as-text = As text
option-standings-picture = Show them as a picture
option-standings-crosstable = Show every result, as a picture
# Read aloud to those who cannot see the picture.
sheet-picture = { $kind ->
        [pairings] The pairings of { $title }, picture { $number } of { $count }.
        [crosstable] The crosstable of { $title }, picture { $number } of { $count }.
        [timetable] The timetable of { $title }, picture { $number } of { $count }.
        [bracket] The knockout bracket of { $title }, picture { $number } of { $count }.
       *[standings] The standings of { $title }, picture { $number } of { $count }.
    }
sheet-picture-begins = { $about }. The first rows are: { $rows }.
pictures-stop-at-row = The pictures show the first { $shown } rows of { $rows }. An organiser can get them all as a PDF with `/export`.
pictures-start-at-round = The pictures show the bracket from round { $round } on. An organiser can get all of it as a PDF with `/export`.

## Rating bands

option-under = Only players rated below this, such as 1600
option-over = Only players with this rating or more
band-under = Under { $rating }
band-over = { $rating } and over
band-between = Rated { $lowest }–{ $highest }
band-has-unrated = Players without a rating are included.
band-backwards = No rating is in that band. Put the lower rating first, as in `/standings 1400-1600`.
band-only-for-standings = A rating band works only for the standings, as in `/standings U1600`.
nobody-in-band = Nobody is in the band “{ $band }”. `/standings` shows everyone.

## Refusals

nobody-to-print = Nobody has entered yet, so there is nothing to show. Players enter with `/register`.
no-bracket = Only a knockout has a bracket. `/standings crosstable` shows every result of this tournament.
no-dates-to-print = The rounds have no dates yet. An organiser sets them with `/schedule`.
no-games-for-slips = Round { $round } has no games, so it needs no result slips.
slips-need-paper = Result slips are for printing, so they come only as a PDF. Ask for them with `/export slips`.
