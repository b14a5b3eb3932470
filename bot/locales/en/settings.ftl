command-set = Change one setting of the tournament
example-set = `/set rounds 7`, or `/set city Leeds`
help-set = With only a name, as in `/set time`, it offers values to tap.
option-set-name = Which setting
option-set-value = Its new value
option-city = Where the tournament is played
option-arbiter = The chief arbiter's name
no-such-setting = There is no setting “{ $name }”. The settings are { $names }.
no-such-setting-choose = There is no setting “{ $name }”. Choose one from the list:
nearest-setting = There is no setting “{ $name }”. Did you mean { $nearest }?
nearest-option = Did you mean { $nearest }?
setting-too-long = { $option } can have at most { $limit } characters. Give a shorter one.
listed-without-effect = { $setting } (no effect in this format)
no-effect = { $options } { $count ->
        [one] has
       *[other] have
    } no effect { $because ->
        [format] in this format.
       *[command] here.
    }

## Labels of settings. They go on buttons, so keep them within 24 characters.

setting-format = Format
setting-rounds = Rounds
setting-time = Time control
setting-system = Pairing system
setting-first-round = First round
setting-tiebreaks = Tie-breaks
setting-points = Points
setting-bye-points = Points for a bye
setting-acceleration = Acceleration
setting-strict = Strict FIDE pairing
setting-late-entry = Late entry
setting-catch-up = Missed rounds
setting-byes = Half-point byes
setting-games = Games a pairing
setting-check-in = Check-in
setting-third-place = Third-place game
setting-decider = Drawn matches
setting-partners = Partners
setting-top-value = Value of first place
setting-shares = Shares without a game
setting-rematch-after = Rounds before a rematch
setting-online = Play on Lichess
setting-ratings = Ratings
setting-city = City
setting-arbiter = Arbiter

## Labels of values: choice-SETTING-VALUE, or choice-VALUE for any setting.

choice-yes = yes
choice-no = no
choice-auto = automatic
choice-none = none
choice-system-dutch = FIDE Dutch
choice-system-simple = simple
choice-first-round-rating = by rating
choice-first-round-random = by lot
choice-acceleration-baku = Baku
choice-late-entry-open = open
choice-late-entry-closed = closed
choice-catch-up-zero = no points
choice-catch-up-half = count as draws
choice-decider-replay = replay
choice-decider-armageddon = Armageddon
choice-decider-higher-seed = higher seed
choice-partners-fixed = fixed
choice-partners-rotating = rotating
choice-ratings-entered = as entered
choice-ratings-lichess = Lichess
