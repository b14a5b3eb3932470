## Colours

colour-by-history = { $rule ->
    [balance] { $colour ->
        [white] { $player } has White, because that evens out the colours better than giving it to { $opponent }.
       *[black] { $player } has Black, because giving White to { $opponent } evens out the colours better.
    }
    [rematch] { $colour ->
        [white] { $player } has White, because { $opponent } had it when they last met.
       *[black] { $player } has Black, because { $opponent } had it when they last met.
    }
    [alternation] { $colour ->
        [white] { $player } has White, so that colours alternate from the last game played.
       *[black] { $player } has Black, so that colours alternate from the last game played.
    }
   *[level] { $colour ->
        [white] Earlier games do not decide the colours, so the ranking does: { $player } has White.
       *[black] Earlier games do not decide the colours, so the ranking does: { $player } has Black.
    }
}

## Knockout

bracket-closed = The bracket has been drawn, so nobody else can join this knockout. An organiser can take back round 1 with `/undo` to let someone in.
knockout-seeded = { $basis ->
    [lot] { $player } drew seed { $seed } of { $count } by lot.
    [places] { $player } is seed { $seed } of { $count }, by the places in the tournament before.
   *[rating] { $player } is seed { $seed } of { $count }, by rating.
}
knockout-opener = In round 1 of a bracket of { $lines }, the highest seed meets the lowest, and so on inwards. That gives seed { $seed }, { $opponent }.
knockout-bye = { $byes ->
    [one] The field is one short of a full bracket, so { $player }, as top seed, goes straight to round 2.
   *[other] The field is { $byes } short of a full bracket, so the top { $byes } seeds go straight to round 2. { $player } is one of them.
}
knockout-neighbour = { $opponent }, seed { $seed }, came through from the place next to { $player } in the bracket.
knockout-unopposed = Nobody came through to meet { $player }, who wins this round without playing.
knockout-third-place-match = { $player } and { $opponent } lost the semi-finals, so they play for third place.
knockout-not-drawn = { $player } was not playing when the bracket was drawn.
knockout-still-in = { $player } is still in the knockout.
knockout-left = { $player } left the knockout in round { $round }.
knockout-lost = { $ending ->
    [replay] { $player } went out in round { $round }, losing a replay to { $opponent }.
    [armageddon] { $player } went out in round { $round }, to { $opponent } in an Armageddon game.
    [higher-seed] { $player } went out in round { $round }: the match was drawn, and { $opponent } is the higher seed.
    [walkover] { $player } went out in round { $round }, forfeiting to { $opponent }.
    [both-lost] { $player } and { $opponent } were both given a loss in round { $round }, so both went out.
    [no-show] { $player } and { $opponent } both forfeited in round { $round }, so both went out.
   *[games] { $player } went out in round { $round }, losing to { $opponent }.
}
knockout-won = { $player } wins the knockout.
knockout-third-place = { $won ->
    [yes] { $player } is the better placed of the losing semi-finalists.
   *[no] { $player } did not win the match for third place.
}
knockout-places = Places go by how far each player got, not by points. Those who got equally far share a place.

## Keizer

keizer-paired = Of the { $count } present, { $player } is ranked { $place } and { $opponent } is ranked { $opponent_place }. From the top down, each player meets the nearest one who is free.
keizer-met-recently = { $player } and { $other } met in round { $round }, too recently to meet again.
keizer-kept-apart = { $player } and { $other } are kept apart.
keizer-others-needed = A game against { $players } would have been closer in rank, but would have caused an early rematch, or left someone without a game, on another board.
keizer-early-rematch = They met as recently as round { $round }. With these players present, and byes taken in turn, some early rematch could not be avoided.
keizer-bye = { $byes ->
    [0] An odd number are present. The bye goes to { $player }, who has not had one. Among such players the lowest-ranked gets it, unless another choice pairs the rest better.
   *[other] An odd number are present, and all have had a bye. It goes to { $player }, who has had the fewest. Among such players the lowest-ranked gets it, unless another choice pairs the rest better.
}
keizer-no-opponent = { $player } has a bye, because players who are kept apart left no opponent free.
keizer-own-value = { $player } starts with their own value, { $value }. Values go by the ranking before the latest round, and every round is counted again with them.
keizer-game-scored = { $mark ->
    [win] Round { $round }: beat { $opponent }, who is worth { $value }: +{ $points }
    [forfeit-win] Round { $round }: won by forfeit against { $opponent }, who is worth { $value }: +{ $points }
    [draw] Round { $round }: drew with { $opponent }, who is worth { $value }: +{ $points }
    [loss] Round { $round }: lost to { $opponent }: 0
   *[pending] Round { $round }: no result yet against { $opponent }
}
keizer-absence-scored = { $mark ->
    [pairing-bye] Round { $round }: a bye, { $share } × own value: +{ $points }
    [full-bye] Round { $round }: away for the club, { $share } × own value: +{ $points }
    [half-bye] Round { $round }: excused, { $share } × own value: +{ $points }
    [forfeit-loss] Round { $round }: lost by forfeit, { $share } × own value: +{ $points }
   *[zero-bye] Round { $round }: absent, { $share } × own value: +{ $points }
}
keizer-total = Total: { $points }

## Bughouse

too-few-teams = { $count ->
    [0] A round of bughouse needs at least 2 pairs with both partners present, and there are none. `/status` shows who is away.
   *[other] A round of bughouse needs at least 2 pairs with both partners present, and there is only one. `/status` shows who is away.
}
bughouse-team = { $players } are paired as one team. They play with opposite colours, and one result counts for both.
bughouse-incomplete = { $players } have no match this round, because a team plays only when both partners are present.
bughouse-waiting = { $player } has no partner yet. The next player to join alone becomes their partner, if the schedule has room for another team.
rotation-match = Of the { $count } playing, { $player } and { $other } are ranked { $places }, and their opponents { $opposing_places }. The standings are taken in fours, the best with the worst, unless that would repeat a partnership.
rotation-partner = { $times ->
    [0] { $player } and { $other } have not been partners before.
   *[other] { $player } and { $other } have been partners before: there was no way to give everyone a new partner.
}
rotation-sit-out = { $times ->
    [0] Matches need fours, so { $resting } of the { $count } present must sit out. The lowest-ranked who have not yet sat out go first, and it is the turn of { $player }.
   *[other] Matches need fours, so { $resting } of the { $count } present must sit out. { $player } has done so before, but nobody playing has sat out less often.
}
