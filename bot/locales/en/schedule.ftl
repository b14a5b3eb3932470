## /schedule

command-schedule = Show or set the dates of the rounds and the autopilot
example-schedule = `/schedule start="Tuesday 19:00" every=week autopilot=yes`
option-schedule-start = When the next round starts, such as 18 March 19:00 or Tuesday 7pm
option-schedule-every = The time from one round to the next, such as week, 2 weeks or 30 min
option-schedule-hours = Playing hours to lay the rounds into, such as sat 10:00-18:00, sun 9:30-16:00
option-schedule-meals = Meal breaks within those hours, such as 13:00-14:00 or lunch 45
option-schedule-gap = Minutes between rounds within those hours
option-schedule-round = The round to move with date, or to begin from with start
option-schedule-date = A new date for that one round
option-schedule-skip = A round number or a date to leave out. That round and the later ones each take the next date
option-schedule-clear = Remove all dates
option-schedule-autopilot = Switch every part of the autopilot on or off
option-schedule-ask = Ask who is coming: yes, no, now, or how long before a round, such as 2 days
option-schedule-silence = Whether a player who does not answer is present or away
option-schedule-pair = Pair at the round's date (on-time), or when the last result is in (at-once)
option-schedule-publish = Publish pairings this long before each round, such as 2 days, or no
option-schedule-pairings = Who gets their own pairing: those with private messages on, all, or nobody
option-schedule-remind = Remind of missing results: yes, no, or how long after the start, such as 3h
option-schedule-deadline = Deadline for results: yes, no, or how long after the start, such as 6 days
option-schedule-overdue = At the deadline: tell the organisers, postpone the game, or forfeit it
option-schedule-standings = Post the standings after each round
option-schedule-finish = Finish and post the podium after the last result

schedule-title = { $title } · calendar
schedule-none = The rounds have no dates yet.
schedule-how = An organiser can date them all: `/schedule start="Tuesday 19:00" every=week`
schedule-round = Round { $round }: { $date }
schedule-round-moved = Round { $round }: { $date } (moved)
schedule-round-count-open = The number of rounds is settled when round 1 is paired. Any further rounds follow at the same interval.
schedule-undated-from = Round { $round } has no date yet. Add `every=week` to date all rounds, or date this one: `/schedule round={ $round } date="Tuesday 19:00"`
schedule-zone = Time zone: { $zone }.
schedule-zone-unset = Time zone: UTC. If that is not yours, set it with `/club timezone=Europe/Budapest` and give the start again.
schedule-zone-changed = These dates were set in the time zone { $old }. To have them in { $zone }, give the start again.
schedule-from-plan = The rounds are dated from the plan, starting { $date }. For another day, use `/schedule start={ $later }`.
schedule-asked = I have asked who is coming to round { $round }.
schedule-changed = The calendar has changed.
schedule-next = Round { $round } starts { $date }.
schedule-removed = The rounds no longer have dates.

autopilot-off = Autopilot is off. An organiser can switch it on: `/schedule autopilot=yes`
autopilot-on = Autopilot is on:
autopilot-ask = Asks who is coming before each playing day.
autopilot-ask-at = Asks who is coming { $time } before each round.
autopilot-ask-undated = Asks who is coming once the rounds have dates, or on `/schedule ask=now`.
autopilot-check-in = Calls for check-in before round 1.
autopilot-silence = { $silence ->
        [away] Whoever is asked and does not answer is not paired.
       *[present] Whoever does not answer is paired.
    }
autopilot-pair-on-time = Pairs each round at its date.
autopilot-publish = Publishes the pairings { $time } before that date.
autopilot-pair-at-once = Pairs the next round as soon as the last result is in.
autopilot-pair-first = Round 1 has no date, so an organiser starts it with `/pair`.
autopilot-pair-undated = A round without a date waits for `/pair`. To pair as soon as the last result is in, use `/schedule pair=at-once`.
autopilot-pairings = { $pairings ->
        [all] Tells everyone their own pairing.
        [no] Sends nobody their own pairing.
       *[private] Sends players their pairing privately, if they ask for that with `/me messages=yes`.
    }
autopilot-remind = Reminds those whose result is missing.
autopilot-remind-at = Reminds those whose result is missing { $time } after the start.
autopilot-deadline = Results are due an hour before the next round, if rounds are a day or more apart.
autopilot-deadline-at = Results are due { $time } after the start.
autopilot-overdue = { $overdue ->
        [at-fault] A player who never answered the opponent's times forfeits. Any other game with no result is postponed.
        [postpone] A game with no result by then is postponed, where the format allows it.
        [forfeit] A game with no result by then is lost by both players. If only one offered times, the other alone loses.
       *[tell] The organisers hear of games with no result by then.
    }
autopilot-standings = Posts the standings after each round.
autopilot-finish = Finishes and posts the podium { $time } after the last result.
schedule-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## Refusals

date-in-the-past = { $date } has already passed. Give a date to come, such as `"Tuesday 19:00"`, or `now`.
schedule-which-date = Which date do you mean by “{ $text }”?
round-undated = Round { $round } has no date. Date the rounds first: `/schedule start="Tuesday 19:00" every=week`
no-later-date = There is no later date for round { $round } to take. Move it instead: `/schedule round={ $round } date="Tuesday 19:00"`
rounds-out-of-order = Round { $earlier } must start before round { $later }. Choose another date, or put off all later rounds with `/schedule skip={ $earlier }`.
no-round-that-day = No coming round is on “{ $text }”. See the dates with `/schedule`, or skip by round number: `/schedule skip=3`
one-change-of-dates = Change the dates in one way at a time: `start` with `every` or `hours`, `round` with `date`, `skip`, or `clear`.
one-day-a-week = A repeating calendar has one day a week. For more, start with one, as in `/schedule tuesdays 19:00`, and move single rounds: `/schedule round 2 18 March`.
round-without-date = Say when round { $round } is to be: `/schedule round={ $round } date="Tuesday 19:00"`
hours-need-time-control = To lay rounds into playing hours I need the time control. Set it first: `/settings time=15+10`
no-round-fits-hours = Not one round of this time control fits those hours. Try other hours or a faster control with `/rounds`.
hours-start-on-other-day = Those hours begin on another day of the week than “{ $text }”. Give the date of the first playing day.
unreadable-timing = I cannot read `{ $option }={ $text }`. Give yes, no or a length of time, such as `{ $option }="2 days"` or `{ $option }=3h`.
reminder-after-deadline = The reminder must come before the deadline, as in `remind="1 day" deadline="6 days"`.
nobody-to-ask = In this format everyone plays every round, so there is nothing to ask. A game can be put off with `/postpone`.

## What the autopilot says

button-coming = Yes
button-away = Away
call-question = Are you coming to round { $round }?
call-check-in = Check-in is open. Press the button if you are here: whoever has not checked in is left out of round 1.
call-coming = Coming ({ $count }): { $names }
call-away = Away ({ $count }): { $names }
call-silent = No answer yet ({ $count }): { $names }
call-missing = Not checked in ({ $count }): { $names }
call-closed = Round { $round } has been paired.
call-cancelled = Round { $round } will not be played.
reminder = I have no result yet for these games. Press a button, or send `/result win`, `draw` or `loss`.
reminder-deadline = { $overdue ->
        [at-fault] Whoever has not answered the opponent's times by { $date } forfeits. Any other game with no result is postponed.
        [postpone] A game with no result by { $date } is postponed.
        [forfeit] A game with no result by { $date } is lost by both players.
       *[tell] Results are due by { $date }.
    }
deadline-passed = The deadline of round { $round } has passed, and these games have no result. Enter it with `/result`, or use `/postpone`.
deadline-postponed = The deadline of round { $round } has passed, so these games are postponed. Play them when you can, and send `/result`.
deadline-forfeited = The deadline of round { $round } has passed, so these games are forfeited. If one was played, ask an organiser to correct it.
autopilot-blocked = { $job ->
        [finish] I cannot finish the tournament yet. I will as soon as this is settled:
       *[pair] I cannot pair round { $round } yet. I will as soon as this is settled:
    }
autopilot-fault = A task of the autopilot failed for round { $round }. I will keep trying; meanwhile `/pair` and `/finish` work by hand.
autopilot-stands-back = I will not pair round { $round } again by myself, unless it gets a new date. Pair it when you are ready, and I will go on from there.
own-pairings = Your games in round { $round }:

## History

did-dates-set = Dated the rounds from round { $round } on.
did-round-moved = Moved round { $round } to another date.
did-date-skipped = Skipped the date of round { $round }.
did-dates-cleared = Removed the dates.
did-autopilot-set = Changed the autopilot.
