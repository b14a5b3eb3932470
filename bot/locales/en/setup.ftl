command-setup = Set up a championship, a one-day event or a club night, step by step
example-setup = `/setup`
option-setup-kind = The kind of event
button-setup = Set up
button-setup-weekly = Weekly championship
button-setup-day = One-day event
button-setup-night = Club night
button-setup-open = Open it
button-answer = Answer
button-type-other = Type another
button-settings = Settings
setup-which-kind = What would you like to run?
setup-about-weekly = • Weekly championship: a round a week, and I do all the work.
setup-about-day = • One-day event: rounds at set times.
setup-about-night = • Club night: quick games, one round straight after another.
setup-ask-name = What is it called?
setup-ask-city = Which city are you in? (for the time zone)
setup-ask-start = When does round 1 start?
setup-ask-time = How much time does each player have?
setup-type-time = Or type your own, such as 20+10.
setup-ask-rounds = How many rounds? Five suit about 20 players, and seven about 60.
setup-ask-language = In which language shall I post for the club?
setup-example-name = { $kind ->
    [weekly] Club championship
    [day] Spring Open
    *[night] Friday blitz
    }
setup-example-city = Manchester
setup-example-start = { $kind ->
    [weekly] Tuesday 19:00
    [day] Saturday 10:00
    *[night] Friday 19:30
    }
setup-example-time = 20+10
setup-time = { $minutes } min{ $seconds ->
    [0] {""}
    *[other] {" "}+ { $seconds } s a move
    }
setup-rounds-until = { $count } rounds, until { $end }
setup-change = Change something
setup-part-name = Name
setup-part-city = City
setup-part-start = Start
setup-part-time = Time control
setup-part-rounds = Rounds
setup-part-language = Language
setup-dates-weekly = Round 1: { $start }, then every week.
setup-dates-day = Round 1: { $start }. With no lunch break it ends by { $end }.
setup-dates-night = Round 1: { $start }. It ends by { $end }.
setup-zone = Time zone: { $zone }, where it is now { $time }.
setup-language = Language of the posts: { $language }.
setup-next-weekly = Each week I ask who is coming, pair the round, chase the results and post the standings.
setup-next-day = You start each round with one tap, when the hall is ready.
setup-next-night = I pair round 1 on time, and each later round as soon as the last result is in.
setup-done = { $title } is open, and players can tap Join.
which-city = Which place do you mean by “{ $text }”?
start-passed = { $date } has already passed. Give a day and a time to come.
panel-change = Change a setting
panel-fixed = Fixed now that play has begun: { $names }.
panel-type-value = Or type another value.
panel-type-new = What should it be?
button-more-settings = More settings
button-dates = Dates
button-finish-now = Yes, finish now
finish-early-question = { $count ->
    [one] { $title } still has a round to play.
    *[other] { $title } still has { $count } rounds to play.
    } Finish it now and announce the winner?
standings-open-games = { $count ->
    [one] 1 game is still open,
    *[other] { $count } games are still open,
    } so places may change.
button-autopilot = { $autopilot ->
    [yes] Turn autopilot on
    *[no] Turn autopilot off
    }
