## Arranging a game: history and refusals

did-times-offered = { $player } offered { $other } times for round { $round }.
did-time-agreed = { $player } agreed a time with { $other } for round { $round }.
did-postponement-asked = { $player } asked { $other } to postpone their game of round { $round }.
did-postponement-refused = The request of { $other } to postpone round { $round } was refused.
did-postponement-granted = The request of { $player } to postpone round { $round } was granted.
too-many-times = Offer at most { $most } times at once.
already-offered = Your offer has been sent. It is now for { $other } to answer.
already-agreed = You and { $other } have agreed on that time already.
time-not-on-offer = That time is not on offer any more.
already-asked = You have already asked. { $other } or an organiser can grant it.
nobody-asked = No request to postpone this game is waiting for an answer.

## /when

command-when = Agree a time for your game with your opponent
example-when = `/when tue 19:00 or wed 20:00`
option-when-time = The times that suit you, such as tue 19:00 or wed 8pm
option-me-timezone = Your time zone, as a city such as Budapest or New York
pattern-game-time = EEE d MMM HH:mm
pattern-game-day = EEE d MMM
button-suggest = Suggest a time
button-other-times = Suggest other times
button-agree = Agree
button-ask-postpone = Ask to postpone
button-grant = Agree to postpone
button-refuse = Do not postpone
button-no-show = Opponent didn't show
button-calendar = Add to my calendar
button-send = Send
button-another-time = Add another time
button-start-again = Start again
button-back = ‹ Back
button-go-on = Back to my game
button-zone = My time zone
button-region = { $region ->
        [europe] Europe
        [america] Americas
        [asia] Asia
        [africa] Africa
       *[oceania] Oceania
    }
zone-which-region = Where are you?
zone-which-city = Tap a city near you whose clock shows your time.
zone-set = Your time zone is now { $city }, where it is { $time }.
when-zone = Buttons and what you type are in { $city } time.
when-calendar = Open this file to put your agreed games in your calendar.
when-nothing = No time is agreed yet.
when-agreed = Agreed time: { $time }.
when-offers = { $own ->
        [yes] You are waiting for { $name } to answer your offer:
       *[no] { $name } offers to play:
    }
when-asking = { $own ->
        [yes] You have asked { $name } to postpone the game.
       *[no] { $name } asks to postpone the game.
    }
when-postponed-for = The game is postponed, as { $name } asked.
when-opponent = Agree a time with { $name }.
when-opponent-elsewhere = { $name } is on { $platform }. Suggest a time, and I will pass it on.
when-opponent-unreachable = { $name } has no chat account here, so I cannot pass anything on. An organiser can help.
when-which-day = Which day suits you?
when-no-day = There is no time left before the deadline.
when-day-gone = That day has passed, or is after the deadline.
when-which-hour = { $day }: what time?
when-review = Offer this to { $name }?
when-picker-sent = Choose a day in my new message. It comes privately, if you have a chat with me.
when-past = { $time } has passed.
when-late = { $time } is after the deadline, { $deadline }. To play then, first ask to postpone.
when-far = { $time } is too far off.
unreadable-times = I could not read a time in “{ $text }”. Write “tue 19:00 or wed 20:00”, or tap.
time-is-fixed = The games of round { $round } are played together, so there is no time to agree. If you cannot play, ask with `/postpone`.
when-done-offered = You have offered { $name }:
when-done-agreed = Agreed: you play { $name } on { $time }. I will remind you both an hour before.
when-done-asked = You have asked to postpone. Until { $name } or an organiser agrees, the game is still due.
when-done-granted = { $place } is postponed.
when-done-refused = { $place } is not postponed.
when-news-agreed = { $name } has agreed. I will remind you both an hour before.
when-news-granted = The request to postpone is granted.
when-news-refused = The request to postpone was refused, so the game is still due.
when-news-undone = The last step in arranging your game was taken back.
when-request-for-organiser = { $name } asks to postpone a game ({ $game }). The opponent or you can grant it.
when-soon = Your game starts soon: { $time }.
when-nudge = These games have no agreed time, and I have no result yet. Suggest a time or, if you have played, tap the result.
when-report = Round { $round }: who tried to arrange the games that were not played.
progress-agreed = agreed on { $time }
progress-offered = { $names } offered times
progress-asked = { $name } asked to postpone
progress-silent = { $names } never answered
progress-nothing = neither offered a time
no-show-too-early = Your game is agreed for { $time }, which is still to come.
no-show-recorded = Your opponent is told, and can dispute it.
forfeit-against-self = That result says that you did not come, and gives { $name } the point.
button-own-forfeit = I didn't show
