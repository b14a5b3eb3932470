## Settings that a rating report needs

setting-federation = Federation
setting-deputies = Deputy arbiters
setting-start-date = First day
setting-end-date = Last day
setting-round-dates = Days of the rounds
setting-report-clubs = Clubs in the FIDE report
setting-us-affiliate = US Chess affiliate
setting-us-director = Director's US Chess id
setting-us-assistant = Assistant's US Chess id
setting-us-state = US state
setting-us-zip = ZIP code
option-federation = The federation's three letters, such as ENG
option-deputies = For rating reports: the deputy arbiters, with semicolons between them
option-start-date = For rating reports: the first day, as YYYY-MM-DD. Usually that of round 1
option-end-date = For rating reports: the last day. Usually that of the last round
option-round-dates = For rating reports: each round's day. Usually as scheduled, or when it was paired
option-report-clubs = Whether the FIDE report lists each club's or school's players: yes or no
option-us-affiliate = For the US Chess report: the affiliate's id, such as A1234567
option-us-director = For the US Chess report: the chief director's id
option-us-assistant = For the US Chess report: the assistant director's id
option-us-state = For the US Chess report: the state's two letters
option-us-zip = For the US Chess report: the venue's ZIP code
bad-report-setting = I cannot read that as { $option }. Write it like this: { $option }={ $example }
bad-report-days = I cannot read that as { $option }. Put the year first: { $several ->
        [yes] { $option }="YYYY-MM-DD, YYYY-MM-DD"
       *[other] { $option }=YYYY-MM-DD
    }

## What a rating officer would refuse

report-not-ready = { $body ->
    [us] US Chess will not rate this report until these are fixed:
   *[fide] This file works in pairing programs. To have it rated by FIDE, fix these first:
}
report-ready = I found nothing missing that a rating officer needs.
report-section = { $title }:
report-lacks-setting = • { $option ->
    [city] No city
    [federation] No federation
    [arbiter] No chief arbiter
    [time] No time control
    [start_date] No first day
    [end_date] No last day
    [round_dates] Some rounds have no day
    [us_affiliate] No affiliate
    [us_director] No director's id
    [us_state] No state
   *[us_zip] No ZIP code
}: { $command }
report-lacks-ids = • { $option ->
    [us_id] No US Chess id
   *[fide_id] No FIDE id
} ({ $count }): { $names }. For each: { $command }
report-shares-id = • These have the same id: { $names }. Correct one: { $command }
report-games-open = • Games with no result: { $count }. Enter them with `/result`.
report-unfinished = • The tournament is not finished: `/finish`
report-dates-reversed = • The last day is before the first. Correct one with `/set start_date` or `/set end_date`.
report-penalties = • Games scored ½-0 or 0-0: { $count }. The report has each side's own result; check them when you upload it.
report-names-guessed = Names in which I guessed the surname: { $count }, such as “{ $example }”. To correct one: { $command }
report-keeps-ranks = The ranks are those of the imported file, until a result or a rule changes. They differ from `/standings`, as its program broke ties in another way.
report-without-private = Dates of birth and sex are left out, as everyone here can open the file. The button gets you the whole report in a private chat.
button-whole-report = Whole report, in private
us-report-impossible = { $cause ->
    [bughouse] US Chess does not rate bughouse, so { $title } has no report.
    [unplayed] { $title } has no games to report yet. Start it with `/pair`.
   *[long] { $title } is too long for a US Chess report, which holds 99 rounds and 99 sections. Take its games with `/export games`.
}

## Importing a report

trf-points-differ = The points in the file differ from its own results for { $count ->
    [one] one player
   *[other] { $count } players
}{ $partly ->
    [yes] , including
   *[no] :
} { $names }. I counted the results, so check `/standings`. If a bye is worth less there, change that with `/settings`.
trf-details-unread = I left out a detail that I could not read for { $count ->
    [one] one player
   *[other] { $count } players
}{ $partly ->
    [yes] , including
   *[no] :
} { $names }. See them with `/player`.
import-dropouts = These players missed the last two rounds: { $names }. They will be paired again unless you withdraw them.
import-dropouts-withdrawn = Withdrawn: { $names }.
button-withdraw-dropouts = Withdraw them ({ $count })

## Looking up a FIDE id

fide-found = From FIDE's list: { $details }.
fide-not-found = I saved the id, but Lichess's copy of the FIDE list has nobody with it. Check the number; a new id may take a month to appear.
fide-unavailable = I saved the id, but cannot reach Lichess to look it up. Send the command again later, or add `title=`, `federation=` and `rating=` yourself.
fide-other-name = That name is not like “{ $name }”. If it is somebody else, give the right id.
