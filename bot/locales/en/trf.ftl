## A report file (TRF) that cannot be used

trf-too-large = This file is too large for a tournament report. Check that it is the TRF of one tournament.
trf-has-no-players = This is not a TRF with players: no line starts with `001`. Export the tournament as a FIDE report (TRF) and use that file.
trf-of-teams = Line { $line } shows that this is a team event. Only individual tournaments can be read.
trf-bad-value =
    { $part ->
        [number] Line { $line }: “{ $text }” is not a starting number. Write a number from 1 to 9999.
        [rating] Line { $line }: “{ $text }” is not a rating. Write a number such as `1850` in columns 49 to 52, or leave them blank.
        [rounds] Line { $line }: “{ $text }” is not a round or a number of rounds. Write a number such as `7`.
        [colour] Line { $line }: “{ $text }” is not a colour. Write `152 W` or `152 B`.
        [bye] Line { $line }: “{ $text }” does not start with a kind of bye. Write `F`, `H` or `Z` in column 5.
       *[points] Line { $line }: “{ $text }” cannot be read as points. Write them like `1.0` or `0.5`.
    }
trf-bad-round = Line { $line }: round { $round } reads “{ $text }”. From column { $column } it needs the opponent in four columns, the colour and the result, such as `0012 w 1`, or `0000 - H` for a bye.
trf-columns-shifted = Line { $line }: the columns are out of place. The name belongs in columns 15 to 47, the rating in 49 to 52, and round 1 starts in 92. Use spaces, not tabs.
trf-number-repeated = Line { $line }: starting number { $number } is already used on line { $other_line }. Give each player their own number.
trf-unknown-player = Line { $line } names player { $number }, who has no `001` line. Correct the number or add the player.
trf-game-mismatch =
    { $cause ->
        [self] Line { $line }: in round { $round } the player is their own opponent. Correct the opponent’s number.
        [opponent] Line { $line }: the opponent of round { $round }, on line { $other_line }, does not have this player in that round. Correct one of the two lines.
        [colour] Line { $line }: the game of round { $round } needs `w` on one side and `b` on the other. Correct this line or line { $other_line }.
       *[result] Line { $line }: the result of round { $round } does not match the opponent’s, on line { $other_line }. Correct one of the two lines.
    }
trf-bonus-points = Line { $line } gives bonus or penalty points, which Roundkeeper cannot count. Remove the line to read the file without them.
trf-round-in-play = Round { $round } has games without a result. Enter them before pairing the next round; a postponed game is paired as a draw.
trf-all-rounds-paired = The last planned round, round { $rounds }, is already paired. To pair another, raise the number in the `142` or `XXR` line.

## roundkeeper pair, roundkeeper standings

trf-cannot-be-paired = Round { $round } cannot be paired within the rules: too many have already met, had the bye or are kept apart. To allow repeat games, read the file in with `roundkeeper import` and give `/pair rematches` in the console.
trf-is-round-robin = This is a round robin, whose rounds follow a fixed schedule. Only a Swiss can be paired from a file.
trf-file-unreadable = The file cannot be opened ({ $reason }). Check its name and folder.
trf-pairings-title = { $name }: round { $round }
trf-standings-title = { $name }: standings after round { $round }
trf-standings-title-in-play = { $name }: standings during round { $round }
trf-column-board = Board
trf-column-white = White
trf-column-black = Black
trf-column-rank = Rank
trf-column-number = No.
trf-column-name = Name
trf-column-rating = Rating
trf-pairing-bye = Bye: { $name }
trf-unrated-players = Some players have no rating, so the tie-breaks that use ratings have no value. Give a stand-in rating, such as `--unrated 1400`.
