# Descriptions of commands and options go into the platforms' menus: at most 100 characters.
# The names of commands, options and choices stay as they are in every language.

help-intro = To play you need only the buttons: Join, then I won, Draw or I lost. These do the same, and more:
help-more = `/help result` explains one command.
help-unknown = There is no command /{ $name }. Perhaps one of these:

option-tournament = Which tournament, if the club runs several
option-player = Whom it is about, if not you
option-round = Which round
option-board = The board's number
option-team = A name for the bughouse team
option-time = The time control, such as G/30 d5 or 15+10
option-format = The kind of tournament
option-rounds = How many rounds; left out, the planner decides
option-tiebreaks = fide, us-chess, classic, or your own order, such as "buchholz, wins"
option-system = How a Swiss is paired; round-robin is for bughouse pairs
option-first-round = Whether round 1 follows the ratings or a draw
option-games = Games a pairing: 1, or 2 with colours reversed
option-points = Points for a win, a draw and a loss, such as 3-1-0
option-bye-points = Points for the odd player's bye; usually those of a win
option-byes = How many half-point byes a player may take
option-late-entry = Whether players may join after round 1
option-catch-up = What a latecomer gets for each missed round
option-check-in = Pair round 1 only for those who have checked in
option-strict = Never depart from FIDE's pairing, as rated events require
option-acceleration = Baku acceleration, for a large field with few rounds
option-third-place = Knockout: play a game for third place
option-decider = Knockout: what follows a drawn match
option-partners = Bughouse: fixed pairs, or a new partner each round
option-top-value = Keizer: the value of first place
option-shares = Keizer: shares for a bye, club duty, excused and unexcused absence
option-rematch-after = Keizer: rounds before two players may meet again

command-help = List the commands, or explain one
example-help = `/help result`
option-help-command = The command to explain

command-register = Join the tournament
example-register = `/register Ada Lovelace 1850`
option-register-name = The name to play under
option-register-rating = Your rating, if you have one
option-register-partner = Bughouse: whom to ask to be your partner

command-partner = Choose your bughouse partner
example-partner = `/partner Ben team=Knights`
option-partner-player = Whom to ask, or whose invitation to accept

command-add = Enter players who have no account here
example-add = `/add Ada Lovelace 1850, Ben Ali 1700`
option-add-names = Names with ratings, separated by commas or on lines of their own
option-add-rating = The rating, where a name has none

command-result = Report a result
example-result = `/result win`, or for board 3 `/result 1-0 3`
help-result = A report counts at once, and your opponent may confirm or dispute it. An organiser can enter several (`/result 1-0 1, 0-1 2`), correct any round (`/result 0-1 3 2` is board 3 of round 2) or `clear` one. Forfeits are `+-`, `-+` and `--`. Two games go as `1.5-0.5`.
option-result-outcome = win, draw or loss; from White's side 1-0, 0-1, 1/2-1/2, +-, -+; or a Lichess game's link
option-result-game = Which game of the pairing, if it has several
option-result-player = Organisers: whose game, instead of a board

command-me = Your games, points and preferences
example-me = `/me messages=yes`
option-me-messages = Whether to get your pairings and results privately
option-me-language = The language of my answers to you

command-status = What the tournament is waiting for
example-status = `/status`

command-why = Why this opponent, colour, bye and place
example-why = `/why Ada`

command-pairings = Who plays whom
example-pairings = `/pairings 2`

command-standings = The standings
example-standings = `/standings 3`
option-standings-round = As they were after this round

command-bye = Miss a round, for half a point if you have one left
example-bye = `/bye 3`
option-bye-cancel = Take the bye back and play
option-bye-worth = Organisers: what it is worth, whatever the allowance

command-here = Check in, or say that you are coming
example-here = `/here`

command-withdraw = Leave the tournament
example-withdraw = `/withdraw`, or as an organiser `/withdraw Ada`

command-pause = Sit out until you return
example-pause = `/pause`

command-return = Come back after a pause or a withdrawal
example-return = `/return`

command-rounds = How many rounds a field needs, and whether they fit
example-rounds = `/rounds 24 G/30 d5 weekend`
help-rounds = Ask in your own words: `/rounds 40 kids, 25+5, Saturday 10-6, an hour for lunch`.
option-rounds-players = How many players
option-rounds-shape = evening, day, weekend, long-weekend or weekly
option-rounds-rounds = A number of rounds to check
option-rounds-gap = Minutes between rounds; usually 5 to 15
option-rounds-hours = Each day's hours, such as sat 10:00-18:00, sun 9:30-16:00
option-rounds-meals = Meal breaks, such as 13:00-14:00
option-rounds-clear-winner = Add a round, to make a shared first place rarer
option-rounds-draw-rate = The per cent of games that you expect to be drawn

command-undo = Take back your latest action
example-undo = `/undo`, or for action 7 `/undo 7`
option-undo-action = Its number in the history

command-history = Who did what, and when
example-history = `/history`

command-new = Open a tournament
example-new = `/new Club championship`, or `/new "Spring Open" swiss 5 G/30 d5`
option-new-name = The tournament's name

command-settings = Show or change the tournament's rules
example-settings = `/settings rounds=7 tiebreaks=us-chess`
option-settings-name = A new name for the tournament

command-playoff = Start a knockout of a finished tournament's best
example-playoff = `/playoff 4`
option-playoff-top = How many qualify; left out, those level with the winner

command-pair = Pair the next round and publish it
example-pair = `/pair`, or to see it first `/pair preview`
option-pair-preview = Show a draft, with a button to publish it
option-pair-rematches = Allow repeat games if nothing else is left

command-finish = End the tournament and announce the winner
example-finish = `/finish`

command-board = Change the current round's boards by hand
example-board = `/board swap Ada, Ben` or `/board colours 3`
help-board = `swap` exchanges two players. `colours` reverses a board's colours. `pair` seats two players who have no game, White first. `remove` takes a board away, and `bye` gives the bye to a player without a game.
option-board-action = What to do
option-board-player = The first player
option-board-other = The second player

command-postpone = Ask to play your game later. An organiser can postpone any board
example-postpone = `/postpone 3`

command-player = Correct a player's entry
example-player = `/player Ada rating=1900`
option-player-player = Whose entry
option-player-name = A new name
option-player-rating = A new rating, or 0 for none
option-player-apart = A player never to pair them with
option-player-together = A player whom they may meet after all
option-player-board = A board that they always play on, or 0 for none
option-player-merge = A second entry of the same person, to fold into this one
option-player-account = The member whose entry this is, or none
option-player-partner = Bughouse: their partner

command-link = Give your Lichess name, or use another chat account as the same player
example-link = `/link lichess=AdaPlays`
help-link = `/link lichess=NAME` says who you are on Lichess. `/link` alone gives you a code. Send it from your other account, on Discord or Telegram.
option-link-code = The code that your other account was given

command-club = The club's language, time zone, chats and organisers
example-club = `/club timezone=Europe/Budapest`
help-club = To share tournaments between a Discord server and a Telegram group, send `/club invite` in the first and the command that it gives you in the second.
option-club-name = The club's name
option-club-language = The language of posts in the club's chats
option-club-timezone = The club's time zone, such as Europe/Budapest
option-club-invite = Get a code that joins another chat to this club
option-club-join = Join this chat to the club that gave this code
option-club-here = Post in this channel or topic from now on
option-club-leave = Take this chat out of the club
option-club-organiser = A member to make an organiser
option-club-dismiss = An organiser to make an ordinary member
