# Online play. "Lichess" is a name and is never translated.

option-online = Play on Lichess: every pairing gets a link, and results come in by themselves
option-ratings = Seed by the ratings that were entered, or by club or Lichess ratings as they stand at round 1
option-link-lichess = Your Lichess username, or none
option-player-lichess = Their Lichess username, or none

rule-online = { $timed ->
        [yes] Games are played on Lichess. Give your username with `/link lichess=NAME`.
       *[no] Games are played on Lichess, without a clock. Give your username with `/link lichess=NAME`.
    }
rule-ratings = Players are seeded by their Lichess ratings at round 1. `/link lichess=NAME` says which is yours.
unplayable-control = Lichess cannot play { $time }. It has one period of up to 180 minutes, an increment of up to 60 seconds, and no delay. Try `time=15+10`, or `online=no`.

## Accounts

site-account = Lichess: { $account }
site-account-none = No Lichess account is linked.
site-account-set = { $name } is { $account } on Lichess.
site-account-removed = { $name } no longer has a Lichess account here.
site-account-moved = It is no longer linked to { $name }.
site-account-unchecked = Lichess is not answering, so I could not check the spelling.
bad-site-name = That is not a Lichess username. Give the name at the top of the profile, as in `lichess=AdaPlays`.
no-such-site-account = Lichess has no account called { $account }. Check the spelling and try again.
site-account-closed = The Lichess account { $account } is closed. Give one that is open.
site-account-taken = { $account } is already linked to { $name } in this club. If that is wrong, an organiser can correct it with `/player NAME lichess=USERNAME`.
site-account-alone = Change the Lichess account in a command of its own, as in `/player Ada lichess=AdaPlays`.
site-accounts-missing = No Lichess account yet: { $names }. Each can send `/link lichess=NAME`.
site-ratings-none = No ratings came from Lichess: it did not answer, or had none for these players. The ratings that were entered are used.
site-ratings-missing = Lichess gave no usable rating for { $names }. The ratings that were entered are used for them.

## Links to play

site-play = Play
site-play-leg = Play game { $leg }
site-watch = Watch
site-view = Game
site-own-link = Play it here: { $link }
site-own-gap = { $gap ->
        [unlinked] There is no Lichess link until both of you have sent `/link lichess=NAME`.
        [closed] There is no Lichess link, as one of your two accounts is closed or misspelt. Correct it with `/link lichess=NAME`.
        [refused] Lichess would not make a link for this game. Challenge each other there, then send `/result` with the game's link.
       *[unreachable] Lichess is not answering, so there is no link yet. I will keep trying, and `/result` works as usual.
    }
site-gap = { $gap ->
        [unlinked] No Lichess link until both players have sent `/link lichess=NAME`. Boards: { $boards }.
        [closed] No Lichess link, as an account is closed or misspelt. Correct it with `/link lichess=NAME`. Boards: { $boards }.
        [refused] Lichess would not make a link. Challenge each other there, then send `/result` with the game's link. Boards: { $boards }.
       *[unreachable] Lichess is not answering, so links are missing. I will keep trying, and `/result` works as usual. Boards: { $boards }.
    }
site-silent = Lichess is not answering, so results are not coming in by themselves. They will when it is back, and `/result` works as usual.
site-aborted = { $place }: the game on Lichess was aborted, so it does not count. A new link will appear in the round's post and in `/me`.

## Results

site-result = From Lichess: { $link }
site-unavailable = Lichess is not answering, so I cannot check that game. Try again in a minute, or report it yourself with `/result win`, `/result draw` or `/result loss`.
not-a-game-link = I can only read a link to one Lichess game, as in `/result https://lichess.org/abcd1234`. For a game played elsewhere, send `/result win`, `/result draw` or `/result loss`.
no-such-site-game = Lichess has no game at that link. Copy the address from the page of the finished game.
site-account-needed = I do not know who { $player } is on Lichess, so I cannot check that game. They can send `/link lichess=NAME`. `/result win`, `/result draw` and `/result loss` work without it.
not-the-paired-two = That game was between { $white } and { $black }, which is not a pairing that you can report here. Check the link, and the accounts that `/me` shows.
site-game-too-early = That game began before the pairing was made, so it does not count. Send the link of the game that you played for this round.
site-game-not-over = That game is still being played. Send the link again when it is over.
site-game-aborted = That game was aborted, so it has no result. Play again and send the new link.
site-game-used = That Lichess game has been sent in before, and counts only once. If the result is wrong, ask an organiser.
site-game-settled = This game is already settled, and a link cannot change it. Only an organiser can. { $game }

## Games for an organiser to judge

site-referred = That game needs an organiser's decision, and I have asked for one.
site-review = { $place }: the Lichess game of { $white } and { $black } needs an organiser's decision. { $link }
site-review-outcome = On Lichess it ended like this: { $outcome }
site-review-ask = The buttons give the result from the side of { $white }.
site-doubt = { $doubt ->
        [colours] They played with the colours swapped.
        [clock] The clock was not the tournament's.
        [variant] It was not standard chess from the starting position.
        [cheat] Lichess ended it with a cheat flag.
        [no-start] One player never made a move.
        [accounts] It was played by other accounts than the players have linked now.
        [contradicts] It contradicts the result that was reported.
        [later-games] Its result would take back later games.
       *[unclear] Lichess does not say how it ended.
    }
button-site-accept = Accept { $score }
button-site-replay = Play again
site-replay = { $place }: the Lichess game does not count, and is to be played again.
nothing-to-review = No Lichess game is waiting for a decision here. `/status` shows what is open.
