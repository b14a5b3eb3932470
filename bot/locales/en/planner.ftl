## Time controls

unreadable-time-control = I cannot read “{ $text }” as a time control. Write it like `G/30 d5`, `90+30`, `5 min` or `40/90 SD/30 +30`.
time-control-out-of-range = “{ $text }” is out of range: a time control has 1 to { $minutes } minutes, and up to { $seconds } seconds a move. Give minutes first, then seconds, like `90+30`.
time-control-without-end = “{ $text }” does not say how much time there is for the rest of the game. Add the last period, like `40/90 SD/30 +30`, or write one period, like `15+10`.
time-control-with-two-bonuses = “{ $text }” has more than one increment or delay. Give one, like `G/90 +30` or `G/30 d5`.
field-size-out-of-range = I can plan for 2 to { $most } players, not { $count }. Try `/rounds 24 G/30 d5 weekend`.
