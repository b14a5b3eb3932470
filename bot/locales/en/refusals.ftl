## Reading a command

unknown-command = { $nearest ->
        [none] There is no command /{ $name }. `/help` lists them; `/standings` is one.
       *[other] There is no command /{ $name }. Did you mean /{ $nearest }? `/help` lists them all.
    }
unknown-option = There is no option “{ $option }” here. This command takes { $options }.
repeated-option = “{ $option }” is given twice.
unclosed-quote = A quotation mark is opened but never closed.
missing-argument = This command needs “{ $option }”.
too-many-words = I cannot make sense of “{ $extra }” here.
bad-argument = { $expected ->
        [choice] “{ $value }” is not a choice for { $option }. Choose from { $allowed }.
        [range] { $option } must be a whole number in the range { $allowed }, not “{ $value }”.
        [number] { $option } must be a whole number, not “{ $value }”.
        [flag] { $option } must be yes or no, not “{ $value }”.
       *[text] “{ $value }” does not fit { $option }.
    }
bad-name = A name needs 1 to { $limit } characters, as in `/register Ada Lovelace 1850`.
bad-rating = { $rating } is not a rating. Give one from { $least } to { $most }, or 0 for none, as in `/register Ada Lovelace 1850`.
bad-numbers = I cannot read “{ $value }” for { $option }. Write it as in `points=3-1-0`, `bye_points=0.5` or `shares=2/3,2/3,1/3,0`.
line-too-long = That message is too long to read. Send a long list as a file with `/import`.
stale-button = That button has expired. Type the command again.
too-fast = That is too many commands at once. Wait a moment, then try again.
too-many-retries = The tournament kept changing while I worked on that, so nothing was saved. Try again.
internal-fault = Something went wrong on my side. Check `/history` before you try again. Whoever runs this bot finds it in the log as { $reference }.

## Who, and which

not-allowed = { $role ->
        [owner] Only the club's owners can do that: the administrators of its first chat.
       *[organiser] Only an organiser can do that. Administrators of the club's first chat are organisers, and can name more with `/club organiser=NAME`.
    }
anonymous-sender = You are writing anonymously, so I cannot tell which player you are. Send it under your own name.
no-club = I do not know your club yet. Use any command in its group first, or add me to one.
which-club = Which club?
which-tournament = Which tournament? Tap it, or add `{ $option }=NAME` to the command.
which-player = More than one fits “{ $name }”. Which do you mean?
nearest-player = No player is called “{ $name }”. Did you mean one of these?
no-tournament = { $organiser ->
        [yes] There is no tournament yet. Open one with `/new Club championship`.
       *[no] There is no tournament yet. An organiser opens one with `/new Club championship`.
    }
unknown-tournament = This club has no tournament “{ $name }”. Leave the name out, as in `/standings`, and I will offer those there are.
unknown-player = No player is called “{ $name }”. `/standings` lists the names, and `/add Ada Lovelace 1850` adds one.
unknown-person = I know nobody here called “{ $name }”. They become known by joining a tournament or sending `/link`.
not-entered = { $may_mean_another ->
        [yes] You are not in { $title }. `/register` joins it. If you mean another player, add the name, as in `/withdraw Ada`.
       *[no] You are not in { $title }. `/register` joins it.
    }

## Settings

already-open = { $title } is already open. Change it with `/settings`, or choose another name.
already-finished = This tournament is finished. An organiser can reopen it by undoing the finish, or start another with `/new Spring Open`.
fixed-at-start = “{ $setting }” cannot change once play has reached this point. To change it, `/undo` the pairing first.
rounds-follow-field = In this format the number of rounds follows from the players. `/finish` ends it early.
fewer-than-paired = Round { $paired } is already paired, so there cannot be fewer rounds than that. `/finish` ends the tournament.
nothing-to-change = That is how it is set already. `/settings` shows everything.
settings-clash = { $clash ->
        [points] A win must score more than a draw, a draw no less than a loss, and a bye no more than a win, as in `points=3-1-0`.
        [acceleration] Baku acceleration needs a win to be worth two draws and a loss nothing. Set `acceleration=none` or `points=1-0.5-0`.
        [system] `system=round-robin` is for bughouse pairs. For single players use `format=round-robin`.
        [games] This format has one game a pairing. Set `games=1`.
        [online] Bughouse cannot be played on Lichess. Set `online=no`.
       *[play-off] A play-off is for single players, not for pairs or teams. Open a match with `/new`.
    }
play-off-too-early = A play-off is seeded from the final standings, so `/finish` the tournament first.
no-tied-leaders = Nobody is level on points with the winner. For a knockout of the top four, use `/playoff 4`.
play-off-size = A play-off takes from 2 to { $most } players, as in `/playoff 2`.

## The roster

already-entered = { $player } is already in { $title }. To see the entry, send `/me`; to leave, `/withdraw`.
already-claimed = { $player } already belongs to another account. If that is wrong, ask an organiser.
has-another-entry = That person already plays as { $player }. Join the two entries with `merge=`.
entries-closed = Entries are closed. An organiser can still add you.
tournament-full = A tournament holds at most { $limit } players. Open another section with `/new`.
already-has-status = { $status ->
        [withdrawn] { $player } has already withdrawn. To come back, use `/return`.
        [paused] { $player } is already paused. To come back, use `/return`.
       *[active] { $player } is already playing.
    }
not-playing = { $status ->
        [withdrawn] { $player } has withdrawn, and would have to `/return` first.
       *[paused] { $player } is paused, and would have to `/return` first.
    }
not-in-this-format = { $wish ->
        [bye] In this format every game is fixed in advance, so there are no byes to ask for. An organiser can `/postpone` a game.
        [apart] In this format the draw decides who meets, so players cannot be kept apart.
        [board] This format has no fixed boards.
        [partner] Only bughouse with fixed pairs has partners.
        [merge] Both entries have a place in the draw, so they cannot be merged. `/withdraw` one of them.
       *[pair] In this format those two cannot be put at a board by hand. `/board colours 3` swaps a board's colours.
    }
round-already-paired = Round { $round } is already paired. `/pairings` shows it.
beyond-last-round = There is no round { $round }: the last is round { $rounds }.
already-away = { $player } already has a bye in round { $round }. `/bye cancel` takes it back.
already-coming = { $player } is already down to play in round { $round }.
same-player = That needs two different players, but names { $player } twice.
already-partnered = { $player } already has a partner.
no-partner-yet = Name a partner first, as in `/partner Ben team=Knights`.
both-played = { $player } and { $other } each had a game in round { $round }, so they cannot be one person. `/withdraw` one of them instead.
offer-gone = That game is no longer on offer. You will be paired in the next round.

## Pairing

not-started = No round has been paired yet. An organiser starts round 1 with `/pair`.
not-next-round = Round { $due } comes before round { $round }. `/pair` pairs it.
no-such-round = There is no round { $round } yet; the latest is round { $rounds }.
too-few-players = A round needs at least { $minimum } players, and there { $present ->
        [one] is 1
       *[other] are { $present }
    }. Players join with `/register`, or add them: `/add Ada 1850, Ben 1700`.
too-few-checked-in = A round needs at least { $minimum } players, and { $present } checked in. They do so with `/here`, or switch it off: `/settings check_in=no`.
results-missing =
    The next round waits for these games:
    { $games }
    Enter a result, as in `/result 1-0 3` for board 3, or `/postpone 3`.
games-still-open =
    The tournament cannot finish while these games are open:
    { $games }
    Enter each result: `/result 1-0 3 2` is board 3 of round 2.
all-rounds-paired = { $extensible ->
        [yes] Round { $rounds } was the last. `/finish` announces the winner, or add rounds, as in `/settings rounds=7`.
       *[no] Round { $rounds } was the last. `/finish` announces the winner.
    }
no-legal-pairing = Round { $round } cannot be paired within the rules: too many have already met, had the bye or are kept apart. `/pair rematches` allows repeat games, and `/finish` ends the tournament here.
would-be-rematch = { $player } and { $opponent } already met in round { $round }. To pair them again, confirm or add `sure=yes`.
would-join-kept-apart = { $player } and { $opponent } are being kept apart. To pair them anyway, confirm or add `sure=yes`.
would-be-second-bye = { $player } already had a full-point bye in round { $round }. To give another, confirm or add `sure=yes`.
neither-seated = Neither { $player } nor { $other } has a game. `/board pair` seats them together.
still-seated = { $player } has a game on board { $board }. Remove that board first, as in `/board remove 3`.

## Results

unreadable-outcome = I cannot read “{ $text }” as a result. Say `/result win`, `draw` or `loss`, or from White's side `1-0`, `0-1` or `1/2-1/2`; forfeits are `+-`, `-+` and `--`. A board comes after it: `/result 1-0 3`.
not-paired = { $player } has no game in round { $round }. `/pairings` shows who does.
no-such-board = Round { $round } has no board { $board }; its boards run to { $boards }. For example: `/result 1-0 1`
no-such-leg = That pairing has no game { $leg }; it has { $legs }.
not-two-games = That score is for two games, and this pairing has one. Give it as `/result 1-0`, `0-1` or `1/2-1/2`.
game-gone = That game is no longer part of the tournament. `/pairings` shows the current ones.
which-game =
    Which game do you mean? Tap it, or add the round, as in `/result win round=2`.
    { $games }
which-leg = Both games on board { $board } have a result. Say which one to change, as in `/result 1-0 3 game=1`, or give the score of both, as in `/result 1.5-0.5 3`.
which-board = Say which board, as in `/result 1-0 3`. Several can go in one message: `/result 1-0 1, 0-1 2`.
whose-win = Whose win? For somebody else's game, give it from White's side, as in `/result 1-0 3`.
board-twice = Board { $board } is in that list twice, so none of it was saved.
not-your-game = You can report only your own game, as in `/result win`, and this is not it. { $game }
already-recorded = That is already recorded. { $game } To change it, give the right result, as in `/result draw`, or `/undo`.
already-disputed = That game is already waiting for an organiser. { $game }
already-postponed = That game is already postponed. { $game }
no-result-yet = That game has no result yet. { $game }
has-result = That game already has a result. { $game } An organiser clears it with `/result clear` and the board.
needs-ruling = Only an organiser can change that now. { $game }
own-game-needs-other = This is your own game, so another organiser has to rule on it.
would-take-back =
    That changes who went through, and would take back:
    { $games }
    To go ahead, confirm or add `sure=yes`.
