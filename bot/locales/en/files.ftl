command-export = Get the tournament as a file, to print or to keep
example-export = `/export standings pdf`
help-export = `/export` alone offers buttons. `trf` is the FIDE report for other pairing programs, and `json` is the whole tournament, which `/import` reads back.
option-export-what = Which file
option-export-type = csv for a spreadsheet, pdf to print, png for a picture
option-export-paper = The paper size; usually A4
option-export-under = Only players rated below this, in the standings
option-export-over = Only players rated at least this, in the standings
command-import = Read an entry list, or a tournament from a TRF or JSON file
example-import = `/import` with a file attached
help-import = An entry list can be a CSV, Excel or text file, or lines pasted after the command. You see it before anyone is added. A TRF or JSON file becomes a new tournament.
option-import-file = An entry list, or a TRF or JSON file
option-import-names = Players and their ratings, if you have no file

## Exporting

export-which = Which file do you want?
button-export-json = Everything (JSON)
button-export = { $what ->
    [boards] Board prizes
    [pairings] Pairings
    [slips] Result slips
    [standings] Standings
    [crosstable] Crosstable
    [timetable] Timetable
    [bracket] Bracket
    [games] Games (CSV)
    [trf] FIDE report (TRF)
    [uscf] US Chess report
    [html] Web page
    [pgn] PGN headers
   *[ics] Calendar
}
button-export-type = { $type ->
    [csv] Spreadsheet
    [pdf] PDF
   *[png] Picture
}
exported = Here is your file from { $title }.
export-type-unfit = “{ $what }” does not come as { $type }. Leave the type out, as in `/export games`.
export-option-unfit = The option “{ $option }” does not apply to this file. Leave it out.
export-without-dates = No round has a date yet. Set the dates with `/schedule`.
export-round-title = { $title }, round { $round }
trf-not-for-bughouse = A FIDE report (TRF) cannot hold bughouse. Use `/export games` or `/export json`.
trf-needs-players = Nobody has entered yet, so there is nothing to report. Enter players with `/add`.
no-database-to-export = There is no database at { $file }. Name yours with `--db FILE`.
nothing-to-export = { $file } has no tournament yet. Open one with `/new` in `roundkeeper console`.
export-not-saved = { $file } could not be written: { $cause }. Choose another place with `--output FILE`.
no-room-for-output = The disk is full, so the output is incomplete. Free some space or send the output somewhere else.
export-saved = Saved { $file }.

## Importing

nothing-to-import = Attach a file to `/import`: an entry list, or a TRF or JSON file. Or paste the players after it, as in `/import Ada Lovelace 1850, Ben Ali 1700`.
file-not-fetched = The file could not be downloaded. Please send it again.
import-file-unreadable = { $file } could not be read: { $cause }.
import-untitled = New tournament
import-understood = Players read: { $count }. With a rating: { $rated }.
import-repeats = Already entered under the same name: { $names }.
import-into = Nobody has been added yet. If the list is right, add it to { $title }.
import-into-new = Nobody has been added yet. If the list is right, adding it opens a new Swiss called { $title }.
import-opened = Opened { $title }, a Swiss. You can change its name and rules with `/settings`.
button-add-list = Add all ({ $count })
button-add-new-only = Add only the new ({ $count })
list-already-added = This list has already been added. `/standings` shows everyone.
imported = Imported { $title }. Players: { $count }. Rounds paired: { $rounds }.
imported-with-autopilot = Its autopilot is on, as it was in the file.
import-next = { $stage ->
    [finished] It is finished. `/standings` shows the result.
    [playing] A round is in play. `/pairings` shows it, and `/result` takes its results.
    [played] Every round has been paired. `/finish` ends the tournament.
   *[ready] `/pair` starts the next round.
}

## TRF files

trf-beyond-limits = This tournament is too large. The limits are { $most_players } players and { $most_rounds } rounds.
trf-cannot-continue = { $cause ->
    [knockout] A TRF file does not hold a knockout's bracket. If it came from Roundkeeper, import the file from `/export json`.
    [round-robin] The players meet more than once, and not in the order of the Berger tables, so the rounds to come are not known. If it came from Roundkeeper, import the file from `/export json`.
   *[apart] This file keeps too many players apart. Shorten its `260` or `XXP` lines.
}
trf-rounds-assumed = The file does not say how many rounds are planned, so I have set { $rounds }. Change that with `/settings`, or end the tournament with `/finish`.
trf-not-berger = This round robin does not follow the Berger tables. It goes on as a Swiss in which everyone meets those they have not yet played.
trf-left-out = { $part ->
    [acceleration] The file's acceleration is not the Baku method, so it is not used from here on.
    [tiebreaks] The file has a tie-break that I do not know, so FIDE's usual order is used. Choose another with `/settings tiebreaks=BH,SB`.
    [time] I could not read the file's time control. Set it with `/settings time=90+30`.
    [ratings] Some ratings in the file are too low or too high. Those players count as unrated.
    [points] The file gives some players unusual points. Here they score by the tournament's usual points, so check `/standings`.
   *[apart] The file keeps some players apart in certain rounds only. Those kept apart in the next round now stay apart to the end, and the others may meet.
}

## JSON files

archive-not-json = This JSON file is broken at line { $line }. Export it again with `/export json`.
archive-not-unicode = Line { $line } of this JSON file has letters in an unknown encoding. Save the file as UTF-8.
archive-not-ours = This is not a file that I can import. I read entry lists, TRF files, and JSON from `/export json`.
archive-too-new = This file is in version { $version } of the format, from a newer Roundkeeper. Update the bot to import it.
archive-bad-value = { $fault ->
    [missing] This JSON file lacks “{ $place }”.
    [unknown] This JSON file has “{ $place }”, which is not part of the format. Unless that is a typing mistake, a newer Roundkeeper wrote it: update the bot to import it.
    [choice] This JSON file has a value at “{ $place }” that I do not know. Unless that is a typing mistake, a newer Roundkeeper wrote it: update the bot to import it.
    [repeated] This JSON file has “{ $place }” twice.
   *[unreadable] This JSON file has an unreadable value at “{ $place }”.
} Correct it, or export it again with `/export json`.
inconsistent = { $flaw ->
    [range] In this tournament, a value at “{ $place }” is too small or too large.
    [unknown-player] In this tournament, “{ $place }” names a player who does not belong there.
    [repeated] In this tournament, “{ $place }” has the same player or number twice.
   *[mismatch] In this tournament, “{ $place }” does not agree with the rest.
} Correct the file, or export it again.
