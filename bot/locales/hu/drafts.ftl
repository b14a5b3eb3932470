typed-draft-swap = csere cseréld
typed-draft-colours = színek szín színcsere
typed-draft-move = ültesd áthelyezés
typed-draft-reset = alaphelyzet
option-pair-change = A tervezet módosítása: swap Ada Ben, colours 3, move Ada 1 vagy reset
button-edit-draft = Szerkesztés
button-whole-draft = Minden csoport
button-swap-colours = Színcsere
button-swap-player = { $name } cseréje…
button-move-board = Másik táblára
draft-which-board = Melyik táblán változtatnál?
draft-typing-hint = Vagy írd be: `/pair swap Ada Ben`, `/pair colours 3`, `/pair move Ada 1`
draft-swap-question = Kivel cseréljen helyet { $name }?
draft-move-question = Melyik táblára kerüljön { $name } játszmája? Az ottani játszma a helyére kerül.
draft-changed = Kézzel módosított tábla: { $boards }.
draft-fix-board-hint = Ez csak erre a fordulóra szól. Állandó tábla: `/player Ada board=1`.
draft-edits-lost = A szerkesztés óta megváltozott a párosítás, ezért a kézi módosítások már nem érvényesek.
draft-moved-on = Ez a gomb egy korábbi tervezethez tartozott, ezért nem változtatott semmin.
draft-too-many-edits = Egy tervezeten legfeljebb { $most } módosítás lehet. Tedd közzé, és folytasd így: `/board`, vagy kezdd újra: `/pair reset`.
draft-not-changed = Ez a közzétett { $round }. fordulót módosította. A tervezethez ezt használd: `/pair colours 3`.
unreadable-change = Ezt nem értem módosításként: „{ $text }”. Próbáld így: `/pair swap Ada Ben`, `/pair colours 3`, `/pair move Ada 1` vagy `/pair reset`.
boards-set-by-format = Ebben a formátumban a sorsolás vagy a felállás dönti el, ki melyik táblán ül, ezért a tervezet így nem módosítható.
cannot-sit-there = Egy tandemmeccs csak egy másikkal cserélhet helyet, és ezen a táblán nincs meccs: { $board }.
draft-rematch = Figyelem: { $player } és { $opponent } már játszott egymással ({ $round }. forduló).
draft-kept-apart = Figyelem: { $player } és { $opponent } nem kerülhetne össze.
draft-second-bye = Figyelem: { $player } már kapott egész pontot játék nélkül.
draft-was-away = Figyelem: { $player } jelezte, hogy kihagyja ezt a fordulót.
draft-unequal-scores = Figyelem: { $player } és { $opponent } között nagyobb a pontkülönbség, mint a szabályok szerinti párosításban.
draft-too-much-colour = Figyelem: { $player } { $in_a_row ->
        [yes] egymás után harmadszor
       *[no] a másik színnél legalább hárommal többször
    } játszik { $colour ->
        [white] világossal.
       *[black] sötéttel.
    }
draft-off-fixed-board = Figyelem: { $player } állandó táblája: { $board }.
