## Arranging a game: history and refusals

did-times-offered = { $player } offered { $other } times for round { $round }.
did-time-agreed = { $player } agreed a time with { $other } for round { $round }.
did-postponement-asked = { $player } asked { $other } to postpone their game of round { $round }.
did-postponement-refused = The request of { $other } to postpone round { $round } was refused.
did-postponement-granted = The request of { $player } to postpone round { $round } was granted.
too-many-times = Offer at most { $most } times at once.
already-offered = Your offer has been sent. It is now for { $other } to answer.
time-not-on-offer = That time is not on offer any more.
already-asked = You have already asked. { $other } or an organiser can grant it.
nobody-asked = No request to postpone this game is waiting for an answer.
