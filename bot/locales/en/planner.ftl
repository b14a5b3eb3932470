## Time controls

unreadable-time-control = I cannot read “{ $text }” as a time control. Write it like `G/30 d5`, `90+30`, `5 min` or `40/90 SD/30 +30`.
time-control-out-of-range = “{ $text }” is out of range: a time control has 1 to { $minutes } minutes, and up to { $seconds } seconds a move. Give minutes first, then seconds, like `90+30`.
time-control-without-end = “{ $text }” does not say how much time there is for the rest of the game. Add the last period, like `40/90 SD/30 +30`, or write one period, like `15+10`.
time-control-with-two-bonuses = “{ $text }” has more than one increment or delay. Give one, like `G/90 +30` or `G/30 d5`.
field-size-out-of-range = I can plan for 2 to { $most } players, not { $count }. Try `/rounds 24 G/30 d5 weekend`.

## Requests that cannot be planned

nothing-to-plan = Tell me the number of players, a time control or both, like `/rounds 24 G/30 d5 weekend`.
plan-number-out-of-range = `{ $option }` must be from { $least } to { $most }, not { $value }. A usual value is { $example }.
plan-bad-option = “{ $text }” is not a value for `{ $option }`. Counts are whole numbers, as in `roundkeeper rounds 24 --time "G/30 d5" --rounds 5`.
plan-needs-rematches = { $count } players cannot play { $rounds } rounds without meeting twice. Ask for at most { $most }, which is a round robin, or for { $double }, a double round robin.
unknown-shape = “{ $text }” is not a kind of event I know. Choose `evening`, `day`, `weekend`, `long-weekend` or `weekly`, or give your hours, like `sat 10:00-18:00`.
unreadable-hours = I cannot read “{ $text }” as playing hours. Give the start and end of up to { $most } days, like `sat 10:00-18:00, sun 9:30-16:00`, or their lengths in hours, like `8+8`.
unreadable-meals = I cannot read “{ $text }” as meal breaks on your playing days. Give the times, like `13:00-14:00`, or the length in minutes, like `lunch 45, dinner 60`. A break lasts from 5 minutes to 4 hours.
weekly-with-several-days = A weekly event plays one round a week, so give the hours of one evening, like `weekly 19:00-22:30`.

## Lengths and timetables. A timetable’s labels have 20 characters at most.

plan-minutes = { $minutes } min
plan-hours = { $hours } h
plan-hours-minutes = { $hours } h { $minutes }
plan-day = Day { $number }
plan-day-in-week = Week { $week }, { $day }
plan-round = Round { $number }
plan-meal = Meal break

## The answer

plan-covers = { $rounds ->
    [one] One round is enough for 2 players.
   *[other] { $rounds } rounds are enough for a Swiss of up to { $covers } players.
}
plan-all-play-all = { $format ->
    [double-round-robin] Everyone plays everyone twice, once with each colour.
   *[round-robin] Everyone plays everyone once.
}
plan-one-rests = One player rests in each round.
plan-minimum = The minimum is { $minimum }, which leaves at most one perfect score among up to { $covers } players.
plan-minimum-brief = The minimum is { $minimum }, enough for { $covers } players.
plan-too-few = That is under the minimum of { $minimum }: up to { $perfect } players could win every game.
plan-recommended = For a Swiss I would advise { $rounds }.
plan-odd = An odd number of rounds is easier to pair and better for colours.
plan-clear-winner = The extra round is for a clear winner, which it cannot promise.
plan-too-many = Past { $most } rounds, this field gets hard to pair and games get uneven.
plan-or-round-robin = If you have time for { $rounds } rounds, a round robin is fairer and easier.
plan-longest-game = At { $control }, allow { $game } a game.
plan-sitting = { $rounds ->
    [one] One round takes { $total }.
   *[other] In one sitting, { $rounds } rounds take { $total } with { $gap }-minute gaps.
}
plan-usual-shapes = Rounds that fit: { $evening } in an evening, { $day } in a day, { $weekend } in a weekend.
plan-weekly-advice = Publish the dates with the entry form, and expect some half-point byes.
plan-rating = US Chess: { $us_chess ->
    [blitz] blitz
    [quick] quick
    [dual] dual (regular and quick)
    [regular] regular
   *[none] not rated
}. FIDE: { $fide ->
    [blitz] blitz
    [rapid] rapid
    [standard] standard
   *[none] not rated
}.
plan-rating-ceiling = FIDE rates such a game only if both players are under { $ceiling }.
plan-chance = { $rounds ->
    [one] { $percent }% after 1 round
   *[other] { $percent }% after { $rounds } rounds
}
plan-estimate = Estimated chance of a sole winner on points, if { $draw_rate }% of games are drawn: { $chances }.

## The working

working-title = The working
working-halving = In a Swiss, equal scores meet, so each round at least halves the group that has won every game.
working-minimum = The minimum is the number of halvings, { $minimum }: log2 of { $count } is { $log }, rounded up. It covers up to 2^{ $minimum } = { $covers } players.
working-covers = So this many rounds cover up to 2^{ $rounds } = { $covers } players.
working-source = This is US Chess rule 27. FIDE has no rule on the number of rounds.
working-recommended = Recommended for a Swiss: { $rounds }. { $reason ->
    [clear] That is the minimum and one more, as you asked for a clear winner.
    [raised] That is the next odd number, which is easier to pair and better for colours.
    [small] The field is too small for the next odd number.
   *[odd] The minimum is odd already, which is good for pairing and colours.
}
working-maximum = The practical maximum is half of { $count }, so { $practical }: a rule of thumb. Without a rematch the limit is { $hard }, a round robin.
working-formats = A round robin suits up to 6 players, and up to 10 if there is time. Larger fields need a Swiss.
working-knockout = As a knockout: rounds { $rounds }, games { $games }, first-round byes { $byes }. Many would play only once.
working-no-promise = log2 does not promise a sole winner: two players can draw with each other and win the rest. Nor does it sort the places below first. Announce the tie-breaks before round 1.
working-model = This comes from simulated tournaments in which two thirds of the players are within { $spread } rating points of the average, and nobody withdraws.
working-clock = At { $control }, a player has { $base } + { $bonus } = { $each } min for 60 moves, as each second a move adds a minute. The round waits for its slowest board: 2 × { $each } = { $game } min. A longer game can overrun this.
working-increment = An increment lets players bank time, so it is harder to plan for than a delay.
working-sitting = Games and gaps in one sitting: { $rounds } × { $game } + { $gaps } × { $gap } min = { $total }.
working-early = At { $control }, an early round takes { $game } min. Early rounds: { $count }.
working-sitting-early = Games and gaps in one sitting: { $early } × { $early_game } + { $rounds } × { $game } + { $gaps } × { $gap } min = { $total }.
working-rating = The rating category follows from the same { $each } min. US Chess: blitz from 5, quick from 11, dual from 30, regular from 66; the first period needs 5 minutes, or 3 in blitz. FIDE: blitz up to 10, rapid from 11, standard from 60.
working-weekly = Each date has one round, so only one game has to fit in { $hours }.
working-days = Each day is fitted by itself, with no gap after its last round.
working-day = { $day }: room for { $rounds } in { $hours }.
working-day-with-meals = { $day }: room for { $rounds } in { $hours }, allowing for meals.

## A round that overruns

overrun-absorbed = This round is running late. If it ends now, the next can start at { $start }, and play still finishes on time, at { $finish }.
overrun-late = This round is running late. If it ends now, the next can start at { $start }, and the day’s play finishes { $late } late, at { $finish }. To win time back:
overrun-cut-gaps = Cut the gaps to { $gap } minutes, to finish at { $finish }.
overrun-speed-up = Play the day’s other rounds at { $control }, to finish at { $finish }. This may change how they are rated.
overrun-drop-round = Play one round fewer, to finish at { $finish }.
