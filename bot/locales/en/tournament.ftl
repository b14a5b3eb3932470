## Rules

format-swiss = Swiss
format-round-robin = Round robin
format-double-round-robin = Double round robin
format-knockout = Knockout
format-bughouse = Bughouse
format-keizer = Keizer
rounds-by-field = rounds to suit the field
two-games = two games a pairing
tiebreak-order = Tie-breaks: { $order }.
rule-points = Points: win { $win }, draw { $draw }, loss { $loss }, bye { $pairing_bye }.
rule-byes = { $byes ->
        [0] No half-point byes.
       *[other] Half-point byes: up to { $byes }, none in the last round.
    }
rule-catch-up = { $late_entry ->
        [closed] No late entry.
       *[open] { $catch_up ->
            [half] Late entry is open, and a missed round counts as a draw.
           *[zero] Late entry is open; missed rounds score nothing.
        }
    }
rule-decider = { $decider ->
        [armageddon] A drawn match goes to Armageddon: one game, and a draw puts Black through.
        [higher-seed] A drawn match puts the higher seed through.
       *[replay] A drawn match is replayed with colours reversed.
    }
rule-shares =
    A win brings the opponent's value, and a draw half of it. { $top_value ->
        [auto] First place is worth one and a half times the number of players.
       *[other] First place is worth { $top_value }.
    }
    Without a game you get a share of your own value: { $bye } for a bye, { $club_duty } on club duty, { $excused } if excused, and otherwise { $unexcused }.
rule-partners = { $partners ->
        [rotating] Partners change every round, and each player keeps their own score.
       *[fixed] Choose a partner with `/partner`, or be given one when round 1 is paired.
    }
rule-check-in = Check in before round 1, or you will not be paired.
rules-changed = The rules have changed:

## Opening

play-off-title = { $title } play-off
opened = { $title } is open. When everyone has joined, `/pair` starts round 1.
play-off-opened = { $title } is set up for { $count } players, seeded by their places. `/pair` starts it.
settings-changed = { $title } now has these rules:
settings-hint = Change any of them, as in `/settings rounds=5 time=15+10`. `/help settings` explains each.
entry-cancelled = This tournament was cancelled.
entrants = { $count ->
        [0] Nobody has joined yet.
        [one] 1 player: { $names }
       *[other] { $count } players: { $names }
    }
not-checked-in = Not checked in: { $names }
advice-round-robin = With { $count } players a round robin suits best: everyone meets everyone in { $rounds } rounds.
advice-swiss = With { $count } players this will be a Swiss of { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }.
advice-many-rounds = { $rounds } rounds are many for { $count } players, so the last ones will pair unequal scores. The usual count is { $advised }.

## Entries

registered = { $rating ->
        [none] { $name } is in { $title }.
       *[other] { $name } ({ $rating }) is in { $title }.
    }
added = Added { $names }. Players: { $count }.
names-shared = More than one player is called { $names }. If that is one person, `/undo` takes this back.
claim-question = An organiser has already entered a name like yours. Is that you?
claimed = You are { $name }, and can now report your own results.
entry-claimed = The entry for { $name } now belongs to the account { $account }.
team-formed = { $names } are a team: { $team }.
partner-invited = { $name } has been asked to be your partner.
partner-invitation = { $name } would like you as a bughouse partner.
partner-hint = Choose a partner with `/partner NAME`, or you will be matched with another solo player.
catch-up-given = Points for the missed rounds: { $points }.
plays-from = The next round to be paired is round { $round }.
bye-player-free = { $name } has the bye in round { $round } and could play instead.
status-now = { $status ->
        [withdrawn] { $name } has withdrawn. Results so far stand. The way back is `/return`.
        [paused] { $name } is paused, and is not paired until `/return`.
       *[active] { $name } is back in.
    }
withdrawn-annulled = { $name } has withdrawn with less than half their games played, so those games no longer count in the standings.
game-left-open = { $status ->
        [withdrawn] { $place } can still be played and reported. If not, it is forfeited when the next round is paired.
       *[other] { $place } still needs a result.
    }
paused-notice = { $cause ->
        [forfeits] You are paused after two forfeits running, so that nobody else waits in vain. One tap brings you back.
        [no-partner] You are waiting for a partner, and will play as soon as there is one.
       *[no-check-in] You did not check in, so round 1 was paired without you. One tap brings you back.
    }
bye-granted = { $name } has a bye in round { $round }: { $worth }. `/bye cancel { $round }` takes it back until that round is paired.
bye-zero-last = There are no half-point byes in the last round.
bye-zero-used = The allowance of half-point byes ({ $count }) is used up.
is-coming = { $name } plays in round { $round }.
player-hint = Correct an entry as in `/player Ada rating=1900`. `/help player` lists the rest.
seeds-stay = The seeding stays as it was in round 1.

## Rounds

round-title = { $title } · Round { $round } of { $rounds }
paired = Round { $round } is paired.
draft-title = Draft: { $title }
draft = This is a draft. It counts only once it is published.
draft-outdated = Something has changed since that draft, so it was not published. This is the new one.
order-by-lot = The starting order was drawn by lot.
round-open = { $count ->
        [one] White is named first. 1 game to go. Tap your result:
       *[other] White is named first. { $count } games to go. Tap your result:
    }
round-open-paged = White is named first. Tap your result:
round-complete = All results are in.
round-now-complete = Round { $round } is complete.
round-taken-back = The pairings of round { $round } were taken back.
post-page-unused = (This page is no longer needed.)
bye-line = { $kind ->
        [pairing-bye] Bye: { $names } ({ $worth })
        [advances] Straight through: { $names }
        [no-game] No game: { $names }
       *[other] Away: { $names } ({ $worth })
    }
board-teams = { $white } against { $black }:
board-third-place = For third place:
board-decider = { $kind ->
        [armageddon] ↳ Armageddon: { $white } – { $black }
       *[replay] ↳ Replay: { $white } – { $black }
    }
decider-due = { $kind ->
        [armageddon] Level, so Armageddon decides: { $white } (White) against { $black }, who goes through on a draw.
        [replay] Level, so there is a replay: { $white } (White) against { $black }.
       *[regular] New game: { $white } (White) against { $black }.
    }
mark-disputed = disputed
mark-postponed = postponed
game-place = Round { $round }, board { $board }
game-place-leg = Round { $round }, board { $board }, game { $leg }
game-label = Round { $round }: { $white } – { $black }
game-open = { $status ->
        [disputed] { $white } – { $black } (disputed)
        [postponed] { $white } – { $black } (postponed)
       *[pending] { $white } – { $black }
    }
more-boards = And { $count } more, on boards { $boards }.
own-game = { $colour ->
        [white] { $place }: you have White against { $opponent }.
       *[black] { $place }: you have Black against { $opponent }.
    }
own-partner = Your partner is { $partner }.
own-replay = It is a replay.
own-armageddon = It is Armageddon: a draw puts Black through.
own-bye = You have no game in round { $round }, and get { $worth }.
own-advance = You go straight through round { $round }.
own-no-game = You have no game in round { $round }.
boards-changed = Your game has changed.
now-without-game = { $name } has no game in round { $round } now.
sits-out = { $name } has no game: { $worth }.
postponed = { $waits ->
        [yes] { $place } is postponed. The next round has to wait for it.
       *[no] { $place } is postponed. It counts as a draw for pairing only, until `/result` gives the real one.
    }
postpone-takes-no-date = “{ $text }” is not saved as the date. The two players agree a new time with `/when`.

## Results

# The words that a player may type for each outcome and a few other things, without spaces inside one.
typed-win = win won w
typed-draw = draw drew drawn d
typed-loss = loss lost lose l
typed-confirm = confirm
typed-dispute = dispute
typed-clear = clear
typed-white = white
typed-black = black
typed-board = board
typed-round = round
typed-yes = yes
typed-no = no
outcome-white-wins = { $kind ->
        [team] { $white } beat { $black }.
       *[game] { $white } (White) beat { $black }.
    }
outcome-black-wins = { $kind ->
        [team] { $black } beat { $white }.
       *[game] { $black } (Black) beat { $white }.
    }
outcome-draw = { $kind ->
        [team] { $white } drew with { $black }.
       *[game] { $white } (White) drew with { $black }.
    }
outcome-white-by-forfeit = { $white } won by forfeit against { $black }.
outcome-black-by-forfeit = { $black } won by forfeit against { $white }.
outcome-double-forfeit = { $white } and { $black } both forfeited.
outcome-cleared = the result was cleared.
how-did-it-end = { $game } How did it end?
result-confirmed = Confirmed. { $outcome }
result-disputed = { $place } is now disputed. An organiser will settle it.
result-changed = Your result has changed. { $game }
own-ruling = An organiser has ruled on their own game, as the club has no organiser who did not play in it. { $game }
claim-notice = { $name } has reported your game. { $game } It counts already, so you need only answer if it is wrong.
claims-intro = These results count already. Answer only if yours is wrong.
dispute-opened = { $place } is disputed.
dispute-says = { $name } says: { $outcome }
dispute-objects = { $name } disagrees.
dispute-ask = An organiser settles it with one tap ({ $white } had White):
dispute-settled = The dispute is over. { $game }
game-taken-back = Taken back: { $game }.
places-moved = Places changed: { $moves }.
places-unchanged = Nobody changes place.

## Standings

standings-entries = Entries
standings-during = During round { $round }
standings-after = After round { $round }
standings-final = Final standings
# At most 200 characters once filled in, as it is shown in a pop-up.
standings-glance = `/standings` shows the whole table.
column-name = Name
column-points = Pts
key-left = * not playing on
stage = { $left ->
        [0] Final
        [1] Semi-finals
        [2] Quarter-finals
       *[other] Round { $round }
    }
stage-third = Third place
match-bye = { $name } goes straight through
final-title = { $title } is over
winner = { $count ->
        [one] 🏆 The winner is { $names }!
       *[other] 🏆 { $names } share first place!
    }
winner-on-tiebreak = Level on points, so the tie-breaks decided. `/why` shows how.
finished-early = { $count ->
        [one] 1 planned round was not played. `/undo` reopens the tournament.
       *[other] { $count } planned rounds were not played. `/undo` reopens the tournament.
    }
reopened = The tournament has been reopened, so the standings are no longer final.

## One player, and the whole

card-entry = { $title } · { $rating ->
        [none] unrated
       *[other] rated { $rating }
    }{ $status ->
        [withdrawn] { " " }· withdrawn
        [paused] { " " }· paused
       *[active] { "" }
    }
card-place = Place { $rank } of { $count }. Points: { $points }.
card-game = { $round }. { $colour ->
        [white] White
       *[black] Black
    } against { $opponent }: { $mark ->
        [win] won
        [draw] drew
        [loss] lost
        [forfeit-win] won by forfeit
        [forfeit-loss] forfeited
        [disputed] disputed
        [postponed] postponed
       *[pending] to play
    }
card-no-game = { $worth ->
        [none] { $round }. Absent
       *[other] { $round }. No game: { $worth }
    }
card-bye-ahead = Away in round { $round }: { $worth }.
card-byes-left = Half-point byes left: { $count }.
status-round = Round { $round }: { $done } of { $games } results are in. Players: { $count }.
status-away = Away in round { $round }: { $names }.
status-paused = Paused: { $names }.

## Why

why-title = Why: { $name }
why-by-hand = This board was set by hand, not by the pairing rules. `/history` shows by whom.
why-bye-by-hand = { $name } was left without a game in round { $round } by a change made by hand. `/history` shows by whom.
why-absent = { $name } was not among the players to pair in round { $round }.
why-imported = This round was paired before the tournament was imported, so its reasons are not known here.
why-bye-asked = { $name } was marked away for round { $round }: { $worth }.
why-added-later = This game was added after the round was paired, because of a late entry or a corrected result.
why-place = { $name } is in place { $rank } of { $count }. Points: { $points }.
why-points-alone = Nobody else has that score, so no tie-break is needed.
why-tiebreak = { $ahead ->
        [yes] Level on points with { $rival }, and ahead on { $tiebreak }: { $own } to { $theirs }.
       *[no] Level on points with { $rival }, but behind on { $tiebreak }: { $own } to { $theirs }.
    }
why-encounter = { $ahead ->
        [yes] Level on points with { $rival }, and ahead on the games between the tied players.
       *[no] Level on points with { $rival }, but behind on the games between the tied players.
    }
why-shared = The place is shared with { $names }: every tie-break is level too.
why-element = { $cut ->
        [yes] Round { $round }, { $opponent }: { $amount } (dropped)
       *[no] Round { $round }, { $opponent }: { $amount }
    }
why-element-unplayed = { $cut ->
        [yes] Round { $round }, not played: { $amount } (dropped)
       *[no] Round { $round }, not played: { $amount }
    }
why-total = That makes { $value }.
