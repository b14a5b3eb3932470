## /publish

command-publish = A web page for parents, spectators and the projector
example-publish = `/publish`, `/publish short`, `/publish club`, or `/publish withdraw`
help-publish = The page is read-only, and only those with the link can open it. `short` shows first names and initials. `renew` makes a new link, and `withdraw` takes the page down.
option-publish-what = The tournament's page, or the club's with its ratings and seasons
option-publish-names = short: only a first name and an initial, as for children
option-publish-link = Make a new link in place of the old one, or take the page down
option-export-names = For html. short: only a first name and an initial
publish-done = Anyone with this link can follow the pairings and results. It is also on the round post and the printed sheets.
publish-club = Anyone with this link can see the club's ratings, seasons, winners and profiles. A running tournament is listed once you publish it too.
publish-renewed = The old link and its QR code no longer work.
publish-sample-name = Ada King
publish-short = Names are shortened, as in “{ $example }”. { $club ->
        [yes] This applies to all the club's pages and HTML files.
       *[no] This applies to these players on all the club's pages and in HTML files.
    }
publish-short-by-club = Names are shortened, because they are for the whole club. `/publish club full` changes that.
publish-full = { $some ->
        [yes] Names are shown in full, except for those who also play in a tournament with shortened names.
       *[no] Names are shown in full.
    }
publish-local = The link may open only on the bot's own computer or network. Whoever runs the bot can set `url` under `[web]`.
publish-code = A QR code of the link to { $title }.
publish-offer = Publish { $title }
publish-sure = The present link to { $title } and its printed QR codes will stop working for good.
publish-withdrawn = The page of { $title } is down, and its link no longer works. Publishing it again makes a new link.
publish-not-published = { $title } is not published, so there is nothing to withdraw.
publish-no-server = This bot serves no web pages yet: whoever runs it has to set `listen` under `[web]`. Meanwhile `/export html` gives a tournament's page as a file to pass on.
exported-page = { $title } as one web page. It opens in any browser, and shows the tournament as it is now.
button-live-page = Live page
button-short-names = Shorten names
button-full-names = Show full names
button-renew-link = New link
button-withdraw-link = Withdraw
button-page-as-file = Send it as a file
cannot-listen = The web pages cannot be served on { $address }: { $cause }. Stop the program that uses the port, or choose another.
demo-serving = The sample club's page is at { $url }
    Nothing is stored. Ctrl-C stops it.

## A tournament's pages

web-menu = Pages
web-standings = Standings
web-players = Players
web-bracket = Bracket
web-teams = Teams
web-prizes = Prizes
web-no-schools = No school has enough players yet.
web-section = Section
web-all-sections = All sections
web-tiebreaks = Tie-breaks
web-team-tiebreaks = The team's tie-breaks
web-captain = captain
web-reserve = reserve
web-unopposed = Won without an opponent
web-through = Through without a game
web-entries = Taking entries · { $count } so far
web-results-in = { $done } of { $games } results are in
web-all-results = All results are in
web-nobody-yet = Nobody has entered yet.
web-finished = The tournament is over
web-entered = Entered
web-not-paired = The board will be shown here once round 1 is paired.
web-board = Board { $board }
web-game = { $colour ->
        [white] White
       *[black] Black
    } against { $opponent }
web-no-game = { $worth ->
        [none] No game
       *[other] No game: { $worth }
    }
web-result = { $mark ->
        [win] Won
        [draw] Draw
        [forfeit-win] Won by forfeit
        [forfeit-loss] Forfeited
       *[loss] Lost
    }
web-why = Why this opponent and this place?
web-why-pairing = Why this pairing?
web-why-place = Why this place?
web-back-to = Back to { $name }
web-follow = Follow this player
web-following = ✓ Following. Tap to stop
web-followed = Players you follow
web-follow-hint = Tap a name to follow that player. Their board will then be shown here first.
web-search = Find a name
web-no-match = No name on this page matches.
web-own-zone = Times are in your time zone, { $zone }.
web-live = This page updates by itself.
web-offline = No connection, so this may be out of date. Trying again…
web-projector = Projector view
web-scan = Follow on your phone
web-previous = Previous
web-next = Next
web-pause = Pause
web-resume = Go on
web-not-found = This page is not here
web-not-found-help = The link may be mistyped, or the organiser may have replaced it. Ask them for the current one.

## The club's pages

web-club-home = Club
web-running = Being played now
web-none-running = Nothing at the moment.
web-ratings = Ratings
web-season = Season
web-honours = Roll of honour
web-tournament = Tournament
web-winner = Winner
web-place = Place
web-page = Page
