## Questions that cannot be planned

question-too-long = That is more than { $most } characters. Send just the players, the time control and the hours.
format-not-planned = I cannot plan “{ $text }”. Ask for a Swiss, a round robin or a knockout.

## What was understood. The parts are joined into one line.

option-rounds-question = Your question in your own words, such as 40 kids, 25+5, Saturday 10-6
option-rounds-name = Opens the plan as a tournament with this name
option-rounds-date = The first playing day
plan-said-players = { $count } players
plan-said-children = { $count } children
plan-said-teams = { $count } teams
plan-said-sections = { $count } sections
plan-said-each = { $field } in each
plan-said-running = { $field } (as entered now)
plan-said-for-children = children
plan-said-online = online
plan-said-speed = { $speed ->
    [bullet] bullet
    [blitz] blitz
    [rapid] rapid
   *[classical] classical
}, taken as { $control }
plan-said-early = first { $count } at { $control }
plan-said-weeks = { $count ->
    [one] 1 week
   *[other] { $count } weeks
}
plan-said-weeks-apart = { $count ->
    [0] every { $apart } weeks
   *[other] every { $apart } weeks, { $count } dates
}
plan-said-weekly = weekly
plan-said-assumed = { $hours } (assumed)
plan-said-meal = meal { $time }
plan-said-no-meal = no lunch
plan-said-gap = { $gap }-minute gaps
plan-said-prizes = prize-giving { $time }
plan-left-out = I left out: { $words }.

## The verdict

plan-event = { $format ->
    [round-robin] a round robin
    [double-round-robin] a double round robin
    [knockout] a knockout
   *[swiss] a Swiss
} of { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
plan-one-a-week = { $apart ->
    [1] one round a week
   *[other] one round every { $apart } weeks
}
plan-advised = Plan for { $event }.
plan-verdict = { $verdict ->
    [tight] Tight
   *[fits] It fits
}: { $event }.
plan-no-round-fits = No: one round can take { $game }, and there is no room for it.
plan-too-long = No: there is no room for { $event }, only for { $room } at most.
plan-too-short = Only { $room ->
    [one] 1 round fits
   *[other] { $room } rounds fit
}{ $safe ->
    [no] , tightly
   *[yes] { "" }
}: too few for { $count } players.
plan-needs-short-games = It depends on rounds ending within { $minutes } minutes, and on { $gap }-minute gaps.
plan-needs-short-gaps = It depends on { $gap }-minute gaps.
plan-needs-the-room = It depends on being able to stay { $extra } longer.
plan-worst-case = With full-length rounds, play ends at { $time }.
plan-each-week = { $apart ->
    [1] Each week
   *[other] Each time
}: { $start }–{ $end }.
plan-enough = { $rounds ->
    [one] 1 round is
   *[other] { $rounds } rounds are
} { $enough ->
    [no] too few
   *[yes] enough
} for { $count } players.
plan-meal-at = Meal { $time }
plan-ends = Ends { $time }
plan-no-lunch = There is no room for a lunch break.
plan-long-game = One { $moves }-move game adds { $extra }, until { $time }.
plan-suggested-control = { $control } or anything faster fits.
plan-no-control-fits = No usual time control fits { $rounds } rounds. Play fewer rounds or find more time.
plan-by-control = Rounds that fit, by time control:
plan-if-tight = ({ $rounds } if tight)
working-tight = A plan is tight if it works only with shorter gaps, or only if rounds end within 80% of their full length. At worst it ends an hour late. For children and online play, the limits are 70% and 90 minutes.

## Other ways

plan-ways = { $verdict ->
    [no] What works:
    [tight] Or, with time to spare:
   *[fits] Also possible:
}
plan-room-for = There is time for up to { $rounds } rounds.
plan-room-for-all = There is time for a { $format ->
    [double-round-robin] double round robin
   *[round-robin] round robin
}: { $rounds } rounds.
plan-no-way = No small change makes it work. Find more time, or play fewer rounds.
plan-way-later = { $rounds }, ending later: { $hours }
plan-way-friday = { $rounds }, starting on { $hours }
plan-way-early = { $rounds }, the first { $early } at { $control }
plan-way-faster = { $rounds } at { $control }
plan-way-rounds = { $rounds }
plan-way-tight = { $way } (tight)
button-way-later = { $rounds }, ending later
button-way-friday = { $rounds } from Friday
button-way-early = { $rounds }, faster start
button-way-faster = { $rounds } at { $control }
button-way-rounds = { $rounds }

## What is still to be asked

plan-ask-which = { $option ->
    [time] Which time control do you mean?
    [rounds] How many rounds do you mean?
   *[players] Which is the number of players?
}
plan-ask-players = How many players?
plan-ask-days = How long do you have?
plan-ask-control = How fast are the games?
button-shape-evening = An evening
button-shape-day = A day
button-shape-weekend = A weekend
button-shape-long-weekend = Friday to Sunday
button-shape-weekly = Once a week

## The picture

button-timeline = Timeline
timeline-title = { $rounds }: { $verdict ->
    [tight] tight
   *[fits] it fits
}
timeline-prizes = Prize-giving
timeline-worst = At worst until { $time }
timeline-key = Pale green is the time that you have.

## Opening the plan

button-open-way = Open: { $way }
button-date-later = No date yet
plan-ask-date = Which day does it start?
plan-ask-name = What is it called?
plan-zone-unset = Times are in { $zone }. If that is not your time zone, set yours first, like `/club timezone=Europe/London`.
plan-name = { $kind ->
    [junior] Junior Open, { $month }
    [championship] Club Championship { $year }
    [weekend] Weekend Open, { $month }
    [blitz] Blitz, { $month }
    [rapid] Rapid, { $month }
    [standard] Classical, { $month }
   *[open] Open, { $month }
}
plan-cannot-open = I can open only a plan that has its rounds and fits. Ask again without a name to see what works.
plan-starts-on-other-day = The plan starts on a { $first }, and { $given } is not one.
plan-start-has-passed = Round 1 on { $given } would be in the past.
button-plan-another = Plan another event
plan-opened-online = It is played online, with game links on Lichess.
plan-opened-sections = Its sections are { $names }. To place players by rating or age, rename them: `/set sections="Open, U1600"`.
plan-opened-one-section = It is not split into sections yet.
