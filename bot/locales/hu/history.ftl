history-line = { $undone ->
        [yes] { $action }) (visszavonva) { $what } – { $who }, { $when }
       *[no] { $action }) { $what } – { $who }, { $when }
    }
history-hint = A 7. művelet visszavonása: `/undo 7`. Ha egy visszavonás számát adod meg, az eredeti művelet áll vissza.
undo-not-latest = Az `/undo` nem vonja vissza a legutóbbi { $command } parancsodat, mert az nem szerepel az előzményekben (`/history`). A módosításhoz használd újra: { $command }.
undo-which = Még semmit sem vontam vissza. Melyik műveletre gondolsz? A `/history` mindet felsorolja.
undo-earlier-instead = Semmit sem vontam vissza. Visszavonod a korábbi, { $action }. műveletedet? { $what }
actor-bot = a bot
actor-anonymous = névtelen admin
actor-forgotten = azóta törölt tag

did-undo = { $action }. művelet visszavonva: { $what }
did-redo = { $action }. művelet visszaállítva: { $what }
did-many = { $what } (És még { $count } hasonló.)
did-tournament-opened = A verseny megnyílt.
did-tournament-renamed = A verseny új nevet kapott.
did-settings-changed = Módosított beállítások: { $changed }.
did-tournament-finished = A verseny lezárult.
did-player-entered = { $player } nevezett.
did-player-renamed = { $before } új neve: { $after }.
did-player-relabelled = { $player } neve vagy fiókja megváltozott.
did-rating-changed = { $rating ->
        [none] { $player } mostantól értékszám nélküli.
       *[other] { $player } új értékszáma: { $rating }.
    }
did-status-changed = { $status ->
        [withdrawn] { $player } visszalépett.
        [active] { $player } visszatért.
       *[paused] { $cause ->
            [forfeits] { $player } szünetel, mert kétszer egymás után nem állt ki.
            [no-check-in] { $player } szünetel, mert nem jelentkezett be.
            [no-partner] { $player } társra vár.
           *[asked] { $player } szünetel.
        }
    }
did-attendance-changed = { $worth ->
        [none] { $round }. forduló: { $player } játszik.
       *[other] { $round }. forduló: { $player } távol van ({ $worth }).
    }
did-board-fixed = { $board ->
        [none] { $player } állandó táblája megszűnt.
       *[other] { $player } helye a következő fordulótól: { $board }. tábla.
    }
did-kept-apart = { $apart ->
        [yes] { $player } és { $other } nem kerülhet össze.
       *[no] { $player } és { $other } újra összekerülhet.
    }
did-partner-invited = { $player } társnak kérte fel őt: { $other }.
did-team-formed = { $player } és { $other } csapatot alakított.
did-team-dissolved = { $player } és { $other } már nem egy csapat.
did-players-merged = { $other } nevezése beolvadt { $player } nevezésébe.
did-round-paired = { $round }. forduló párosítva.
did-game-added = { $place }: { $white } – { $black } hozzáadva.
did-game-removed = { $place }: { $white } – { $black } törölve.
did-bye-changed = { $worth ->
        [none] { $round }. forduló: { $player } mégsem marad ki.
       *[other] { $round }. forduló: { $player } kimarad ({ $worth }).
    }
did-result-recorded = { $place }: { $outcome }
did-result-confirmed = { $place }: { $by } megerősítette az eredményt.
did-result-disputed = { $place }: { $by } vitatja az eredményt.
did-game-postponed = { $place }: { $white } – { $black } elhalasztva.

nothing-to-undo = { $organiser ->
        [yes] Nincs itt visszavonható műveleted. Ha másét vonnád vissza, keresd ki a számát (`/history`), és add meg, például `/undo 7`.
       *[no] Nincs itt visszavonható műveleted. Minden mást a szervező javíthat.
    }
history-is-of-tournament = A `/history` a verseny összes műveletét sorolja fel, egy játékos partijait a `/profile` mutatja.
button-games-of = { $name } partijai
button-whole-history = Az összes művelet
not-your-action = Ezt a műveletet ({ $action }.) nem vonhatod vissza. Szólj a szervezőnek.
no-such-action = Nincs { $action }. művelet, eddig { $actions } volt. A lista: `/history`.
already-reversed = { $restored ->
        [yes] Ez a művelet ({ $action }.) már újra érvényes.
       *[no] Ez a művelet ({ $action }.) már vissza van vonva. A visszaállításhoz a visszavonás számát add meg, lásd `/history`.
    }
cannot-redo = Ez a művelet ({ $action }.) nem állítható vissza, mert a verseny azóta továbbhaladt. Add ki újra a parancsot.
later-actions-depend =
    Ez a művelet ({ $action }.) egymagában nem vonható vissza: { $what }
    Későbbi műveletek épülnek rá ({ $count }):
    { $later }
    { $organiser ->
        [yes] Előbb azokat vond vissza, vagy javítsd közvetlenül: a `/result 0-1 3 2` a 2. forduló 3. tábláját írja át, a `/withdraw NÉV` visszaléptet egy játékost.
       *[no] A szervező még kijavíthatja.
    }
