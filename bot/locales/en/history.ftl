history-line = { $undone ->
        [yes] { $action }. (undone) { $what } – { $who }, { $when }
       *[no] { $action }. { $what } – { $who }, { $when }
    }
history-hint = `/undo 7` takes back action 7. To redo something, undo the undo.
undo-not-latest = `/undo` cannot take back your last { $command }, which is not in `/history`. To change what it did, use { $command } again.
undo-which = Nothing has been undone yet. Which action do you mean? `/history` lists them all.
undo-earlier-instead = Nothing has been undone. Do you want to undo your earlier action { $action }? { $what }
actor-bot = the bot
actor-anonymous = an anonymous admin
actor-forgotten = somebody since forgotten

did-undo = Undid action { $action }: { $what }
did-redo = Redid action { $action }: { $what }
did-many = { $what } ({ $count } more like it.)
did-tournament-opened = The tournament was opened.
did-tournament-renamed = The tournament was renamed.
did-settings-changed = Settings changed: { $changed }.
did-tournament-finished = The tournament was finished.
did-player-entered = { $player } entered.
did-player-renamed = { $before } is now called { $after }.
did-player-relabelled = The name or account of { $player } was changed.
did-rating-changed = { $rating ->
        [none] { $player } is now unrated.
       *[other] { $player } is now rated { $rating }.
    }
did-status-changed = { $status ->
        [withdrawn] { $player } withdrew.
        [active] { $player } came back.
       *[paused] { $cause ->
            [forfeits] { $player } was paused after two forfeits running.
            [no-check-in] { $player } was paused for not checking in.
            [no-partner] { $player } is waiting for a partner.
           *[asked] { $player } was paused.
        }
    }
did-attendance-changed = { $worth ->
        [none] { $player } plays in round { $round }.
       *[other] { $player } is away in round { $round }: { $worth }.
    }
did-board-fixed = { $board ->
        [none] { $player } no longer has a fixed board.
       *[other] { $player } plays on board { $board } from the next round.
    }
did-kept-apart = { $apart ->
        [yes] { $player } and { $other } are kept apart.
       *[no] { $player } and { $other } may meet again.
    }
did-partner-invited = { $player } asked { $other } to be partners.
did-team-formed = { $player } and { $other } became a team.
did-team-dissolved = { $player } and { $other } are no longer a team.
did-players-merged = The entry { $other } was merged into { $player }.
did-round-paired = Round { $round } was paired.
did-game-added = { $place }: { $white } – { $black } was added.
did-game-removed = { $place }: { $white } – { $black } was removed.
did-bye-changed = { $worth ->
        [none] { $player } no longer sits out round { $round }.
       *[other] { $player } sits out round { $round }: { $worth }.
    }
did-result-recorded = { $place }: { $outcome }
did-result-confirmed = { $place }: { $by } confirmed the result.
did-result-disputed = { $place }: { $by } disputed the result.
did-game-postponed = { $place }: { $white } – { $black } was postponed.

nothing-to-undo = { $organiser ->
        [yes] You have done nothing here that can be undone. To undo somebody else's action, find its number in `/history` and name it, as in `/undo 7`.
       *[no] You have done nothing here that can be undone. An organiser can correct anything else.
    }
history-is-of-tournament = `/history` lists everything done in the tournament, and `/profile` has one player's games.
button-games-of = Games of { $name }
button-whole-history = The whole history
not-your-action = Action { $action } is not yours to undo. Ask an organiser.
no-such-action = There is no action { $action }; the latest is { $actions }. `/history` lists them.
already-reversed = { $restored ->
        [yes] Action { $action } is already back in force.
       *[no] Action { $action } is already undone. To redo it, find the undo in `/history` and undo that.
    }
cannot-redo = Action { $action } cannot be redone, because the tournament has moved on since. Give its command again instead.
later-actions-depend =
    Action { $action } cannot be undone by itself: { $what }
    Later actions that depend on it ({ $count }):
    { $later }
    { $organiser ->
        [yes] Undo those first, or correct it directly: `/result 0-1 3 2` sets board 3 of round 2, and `/withdraw NAME` takes a player out.
       *[no] An organiser can still correct it.
    }
