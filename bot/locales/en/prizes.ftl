command-prizes = See who wins which prize, or set the prizes
example-prizes = `/prizes`, or for an organiser `/prizes 1st 100, 2nd 60, U1600 70, U12 trophy`
help-prizes = A prize can be for a place, a rating (U1600, 1400-1599, unrated), an age (U12, 60+), girls, women or schools. Change the list with `/prizes add best girl medal`, `/prizes remove U12` or `/prizes none`. Overrule the standings with `/prizes U12 to Ada`, and go back with `/prizes U12 to auto`.
option-prizes-list = All the prizes, such as: 1st 100, 2nd 60, U1600 70, U12 trophy
option-prizes-add = Prizes to add to the list
option-prizes-remove = A prize to take off the list, such as U12
option-prizes-sharing = How players level on points divide money: none (by tie-break), equal or hort
option-prizes-unrated = Whether unrated players can win a prize such as U1600
option-prizes-give = A prize to give to a player whatever the standings say, such as 2nd or U12
option-prizes-to = Who gets that prize. Several share it; auto leaves it to the standings
option-prizes-exclude = A player who can win no prize
option-prizes-include = A player who can win prizes again
option-standings-only = Only a group: U12, 60+, girls, women or unrated. Or schools, for the school table
option-standings-best = How many scores count for each school
did-prizes-set = The prizes were changed.
button-set-prizes = Set the prizes
button-prizes-why = Why these winners?
button-export-prizes = Prizes
button-export-schools = Schools
prizes-question = What are the prizes?
prizes-sample = 1st 100, 2nd 60, U1600 70, U12 trophy

## The list

prizes-title = { $title } · Prizes
prizes-saved = The prizes of { $title } are saved.
prizes-none-now = Saved. The tournament has no prizes now.
prizes-dropped = No longer on the list: { $prizes }. To keep a list and extend it, use `/prizes add`.
prizes-announced = Prizes: { $prizes }
prizes-provisional = If the tournament ended now:
prizes-taken-back = This prize list no longer applies.
prizes-details-missing = Some players could not be considered for a prize, because a detail about them is missing. An organiser sees who with `/prizes`.
prize-place = { $place }{ $ending }
prize-fund = Prize fund: { $total }.
prize-one-each = A player wins one prize, the most valuable.
prize-sharing = { $sharing ->
        [equal] Players level on points share money equally.
        [hort] Players level on points share money by the Hort system: half by tie-break, half equally.
       *[none] Tie-breaks decide between players level on points.
    }
prize-unrated = { $counted ->
        [yes] Unrated players can win the “under” rating prizes.
       *[no] Unrated players cannot win rating prizes.
    }
prize-ages-under = “Under” an age means on 1 January { $year }.
prize-ages-from = For an age with “+”, it is enough to reach it during { $year }.
prize-excluded = Not eligible, by the organiser's decision: { $names }.
category-overall = everybody
category-unrated = unrated
category-school = school or club
category-f = { $young ->
        [yes] girls
       *[no] women
    }
category-m = { $young ->
        [yes] boys
       *[no] men
    }
prize-item-trophy = trophy
prize-item-medal = medal
prize-item-plaque = plaque
prize-item-certificate = certificate
prize-item-book = book
prize-item-clock = clock
prize-item-set = chess set
prize-item-voucher = voucher
prize-item-entry = free entry
prize-item-chocolate = chocolate
prize-item-gift = gift
column-prize = Prize
column-prize-value = Value
column-prize-reason = Why

## Why

prize-unclaimed = Nobody is left who can win it.
prize-why-given = The organiser's decision.
prize-why-place = Place { $rank }, points: { $points }.
prize-why-shared = { $sharing ->
        [equal] { $count } level on points share { $total }.
        [hort] { $count } level on points share { $total } by the Hort system.
       *[none] { $count } level on points and all tie-breaks share { $total }.
    }
prize-why-capped = Nobody gets more than they could have won alone.
prize-why-passed-down = { $names } { $count ->
        [one] is ahead, but gets another prize.
       *[other] are ahead, but get other prizes.
    }
prize-why-tiebreak = Ahead of { $names } on tie-break.
prize-why-undecided = Level with { $names } on every tie-break, so an organiser should decide.

## Missing details

details-missing-for-some = Players whose age, sex or school is not known are not counted.
details-missing-in-private = { details-missing-for-some } I have sent you their names privately. If that does not arrive, ask me in a private chat.
details-missing-born = Not counted, as I have no year of birth: { $names }. Give it in private with `/player NAME born=2015`.
details-missing-sex = Not counted, as I do not know their sex: { $names }. Give it in private with `/player NAME sex=f`.
details-missing-school = Without a school or club: { $names }. Give it with `/player NAME school=...`.
nobody-in-category = I know of no player in “{ $category }”.
age-group-not-public = So that nobody's age can be worked out, I show only U6, U8 and so on up to U20, 50+, 60+, 65+, and the ages that have a prize. An organiser can ask for any other.
no-such-category = I do not know the group “{ $text }”. Try `/standings U12`, or 60+, girls, women, unrated or schools.

## Refusals

no-prizes = { $organiser ->
        [yes] No prizes are set. List them like this: `/prizes 1st 100, 2nd 60, U1600 70, U12 trophy`.
       *[no] No prizes are set for this tournament.
    }
prize-words-unknown = I did not understand “{ $text }”, so nothing has changed. A prize is for a place, a rating (U1600, 1400-1599, unrated), an age (U12, 60+), girls, women or schools. It is an amount, or a trophy, medal, book, voucher or gift. For example: `/prizes 1st 100, 2nd 60, U12 trophy`.
prize-without-value = What is the prize for “{ $text }”? Put an amount or a thing after it, as in `/prizes 1st 100, U12 trophy`.
prize-currencies-mixed = The prizes must be in one currency, and these are in { $currencies }.
prize-list-too-large = That is too much: a list has at most { $limit } prizes, of at most 1,000,000,000 each.
prize-category-empty = Nobody can be in “{ $text }”. Put a comma between two prizes. To let unrated players win rating prizes, add `unrated=yes`.
prize-listed-twice = “{ $prize }” is on the list twice. Give each its place, as in `/prizes U1600 1st 70 2nd 40`.
prize-place-missing = There would be a prize for “{ $prize }” but none for “{ $missing }”. List the places without a gap.
no-such-prize = There is no prize “{ $name }”. The prizes are: { $prizes }.
prize-not-for-players = That prize is for a school or club, and follows the school table.
prize-winner-not-in-standings = { $player } is not in the standings, so cannot be given a prize.
prize-winner-unclear = I am not sure who “{ $name }” is. Give the full names of those who share the prize.

## The school table

schools-title = Schools and clubs
column-school = School or club
column-scorers = Scores that count
schools-rule = The best { $best } scores of each count.
schools-girls = Places kept for girls or women: { $count }.
schools-ties = On equal points a full team comes first, then the players' tie-breaks are added up.
schools-too-small = Those with fewer than { $least } players are not listed.
no-school-table = No school or club has { $least } players here. An organiser gives a player's with `/player NAME school=...`, and can lower the number with `/set school_min 1`.
no-school-table-in-format = A school table adds up single players' points, so this format has none.
