## Settings

setting-max-players = Most players
option-max-players = The most players. Those who enter after that go on a waiting list
rule-max-players = Places: { $max_players }. After that there is a waiting list.
choice-max-players-none = no limit
setting-entries = Entries
option-entries = Whether players can join by themselves. If closed, only an organiser can add them
rule-entries = Entries are closed.
choice-entries-open = open
choice-entries-closed = closed
setting-apart = Keep apart
option-apart = Who does not meet: players of one club or school, of one family, or both
choice-apart-club = same club
choice-apart-school = same school
choice-apart-family = same family
choice-apart-both = club and family
rule-apart = { $apart ->
        [family] Players with the same family name
        [both] Players of the same club, school or family
        [school] Players of the same school
       *[club] Players of the same club
    } do not meet{ $apart_rounds ->
        [all] { "" }
       *[other] { " " }up to round { $apart_rounds }
    }, as far as the pairing rules allow.
setting-apart-rounds = Keep apart until round
option-apart-rounds = The last round in which clubs or families are kept apart
choice-apart-rounds-all = all rounds
setting-school-best = Scores for a school
option-school-best = How many of a school's or club's best scores its table adds up
rule-school-best = Each school's or club's best { $school_best } scores count for the school table.
setting-school-min = Players for a school
option-school-min = How many players a school needs to be in the school table
setting-school-b-teams = Schools' B teams
option-school-b-teams = Whether a school's other players form B and C teams in the school table
setting-school-girls = Girls in a school team
option-school-girls = How many of a school's counted scores must be girls' or women's
bad-limit = { $option } takes a number from { $least } to { $most }, or `{ $unlimited }`.

## The waiting list

option-player-house = A house player plays only when the number of players is odd
option-player-spare-bye = Give the bye to somebody else when it would fall to this player
waitlisted = There is no free place, so { $name } is number { $place } on the waiting list. I will say when a place comes free.
waitlisted-many = On the waiting list ({ $count }): { $names }. To let somebody in, send `/return` with the name, or raise `/set max_players`.
waiting-list = Waiting list ({ $count }): { $names }
waiting-moved-up = { $names } moved up from the waiting list.
place-came-free = A place has come free, and you are in. If you can no longer play, please withdraw.
back-on-waiting-list = A change by { $name } has put you back on the waiting list.
places-by-section = The number of places is for each section.
section-places = { $places ->
        [none] No limit on places.
       *[other] Places: { $places }.
    }
still-waiting = { $player } is number { $place } on the waiting list. To leave the list, send `/withdraw`.
button-join-waiting-list = Join the waiting list
button-give-up-place = Withdraw
entry-waiting-list = For the waiting list ({ $count }): { $names }.
did-player-waitlisted = { $player } went on the waiting list.
did-moved-up = { $player } moved up from the waiting list.
card-waiting = Number { $place } on the waiting list.

## House players, byes and groups

did-house-player-set = { $house ->
        [yes] { $player } is a house player: plays only when the number of players is odd, and wins no prize.
       *[no] { $player } is no longer a house player.
    }
did-spared-the-bye = { $spared ->
        [yes] { $player } is spared the bye.
       *[no] { $player } can get the bye again.
    }
spare-bye-strict = With `strict=yes` FIDE's rules alone decide the bye, so this has no effect until `/set strict no`.
no-byes-in-this-format = Only a Swiss or a Keizer tournament of single players can have a house player, or spare somebody the bye.
house-player-played = { $player } is a house player, and played because the number of players was odd.
house-player-rested = { $player } is a house player, and was not needed in round { $round }.
bye-passed-on = The bye was due to { $player }, who is spared it. It went to { $other }, the lowest placed of those who could take it.
bye-not-passed-on = { $strict ->
        [yes] { $player } was to be spared the bye, but with `strict=yes` FIDE's rules alone decide it.
       *[no] { $player } was to be spared the bye, but nobody else could take it.
    }
group-kept-apart = { $player } was kept apart from { $players } ({ $by ->
        [family] same family name
        [both] same club, school or family
        [school] same school
       *[club] same club
    }).
group-not-kept-apart = { $player } and { $opponent } have the { $by ->
        [family] same family name
        [both] same club, school or family
        [school] same school
       *[club] same club
    }, but not everybody could be kept apart in this round.
round-not-apart = Not everybody could be kept apart in this round: { $boards }.
apart-without-club = Players with no club or school are not kept apart from anybody: { $names }. Give one with `/player NAME school=...`.
