## Choosing tie-breaks

unknown-tiebreak = There is no tie-break called “{ $name }”. Give names or codes with commas between them, such as `Buchholz cut 1, Sonneborn-Berger, direct encounter, wins` or `BH/C1, SB, DE, WIN`.
unfit-tiebreak-modifier = The tie-break { $code } cannot take “{ $modifier }” here. Modifiers that work look like `BH/C1`, `BH/M1`, `SB/C1`, `DE/P` or `KS/L+1`.
unknown-tiebreak-preset = There is no set of tie-breaks called “{ $name }”. Choose `fide`, `us-chess` or `classic`.
too-many-tiebreaks = That is more than { $most } tie-breaks. Four or five are enough, such as `BH/C1, BH, SB, DE, WIN`.

## Names and explanations

tiebreak-name-pts = Points
tiebreak-about-pts = The points from games and byes.
tiebreak-name-de = Direct encounter
tiebreak-about-de = The tied players are placed 1st, 2nd and so on by their games with each other, if those settle it.
tiebreak-name-win = Wins
tiebreak-about-win = The number of rounds that brought the points of a win, forfeits and byes included.
tiebreak-name-won = Games won
tiebreak-about-won = The number of games won over the board.
tiebreak-name-bpg = Games with Black
tiebreak-about-bpg = The number of games played over the board with Black.
tiebreak-name-bwg = Wins with Black
tiebreak-about-bwg = The number of games won over the board with Black.
tiebreak-name-ps = Progressive score
tiebreak-about-ps = The player’s score after each round, added up, so early wins count for more.
tiebreak-name-rep = Rounds elected to play
tiebreak-about-rep = The number of rounds, less those the player asked to miss or lost by forfeit.
tiebreak-name-std = Standard points
tiebreak-about-std = The score counted as 1 for a win and ½ for a draw, whatever the tournament’s own scoring.
tiebreak-name-tpn = Pairing number
tiebreak-about-tpn = The player’s place in the starting order, with the top seed first.
tiebreak-name-bh = Buchholz
tiebreak-about-bh = The opponents’ scores added up, so a harder path counts for more.
tiebreak-name-aob = Average Buchholz of opponents
tiebreak-about-aob = The average Buchholz of the opponents played over the board.
tiebreak-name-fb = Fore Buchholz
tiebreak-about-fb = The opponents’ scores added up as if every game of the last round were drawn.
tiebreak-name-sb = Sonneborn-Berger
tiebreak-about-sb = Each opponent’s score times the points taken from them, added up.
tiebreak-name-ks = Koya
tiebreak-about-ks = The points scored against players who have at least half of the possible points.
tiebreak-name-aro = Average rating of opponents
tiebreak-about-aro = The average rating of the opponents played over the board.
tiebreak-name-tpr = Performance rating
tiebreak-about-tpr = The opponents’ average rating, raised or lowered by the score against them.
tiebreak-name-ptp = Perfect performance
tiebreak-about-ptp = The lowest rating at which the player’s score against these opponents would be expected.
tiebreak-name-apro = Average performance of opponents
tiebreak-about-apro = The average performance rating of the opponents played over the board.
tiebreak-name-appo = Average perfect performance of opponents
tiebreak-about-appo = The average perfect performance of the opponents played over the board.
tiebreak-name-rtng = Rating
tiebreak-about-rtng = The player’s own rating, with the highest first.
tiebreak-name-bhnb = Buchholz without bye points
tiebreak-about-bhnb = The opponents’ scores added up without the points they had from byes; the player’s own bye adds nothing.
tiebreak-name-mm = Modified Median
tiebreak-about-mm = The opponents’ scores added up, without the lowest for a player above 50%, the highest for one below, and both for one on 50%.
tiebreak-name-solk = Solkoff
tiebreak-about-solk = The opponents’ scores added up, with each round they did not play counted as a draw.
tiebreak-name-cum = Cumulative
tiebreak-about-cum = The player’s score after each round, added up, less the points from byes and forfeits.
tiebreak-name-ocum = Opposition Cumulative
tiebreak-about-ocum = The Cumulative values of the opponents played, added up.
tiebreak-name-kash = Kashdan
tiebreak-about-kash = Each game played counts 4 for a win, 2 for a draw and 1 for a loss.

## Modifiers. Each name wraps the name so far; each explanation is a further sentence.

tiebreak-name-cut = { $name } Cut { $count }
tiebreak-about-cut =
    { $count ->
        [one] The least significant round is left out.
       *[other] The { $count } least significant rounds are left out.
    }
tiebreak-name-median = { $name } Median { $count }
tiebreak-about-median =
    { $count ->
        [one] The highest and the lowest are left out.
       *[other] The { $count } highest and the { $count } lowest are left out.
    }
tiebreak-name-forfeits = { $name } (forfeits as played)
tiebreak-about-forfeits = Forfeits count as games played.
tiebreak-name-fore = { $name } (last round drawn)
tiebreak-about-fore = Every game of the last round counts as a draw.
tiebreak-name-raised = { $name } (limit +{ $halves })
tiebreak-about-raised = The score that those players need is raised by { $points }.
tiebreak-name-lowered = { $name } (limit −{ $halves })
tiebreak-about-lowered = The score that those players need is lowered by { $points }.
tiebreak-name-reverse = { $name } (reversed)
tiebreak-about-reverse = Here the order is reversed.
