## Settings

setting-max-players = Létszámkorlát
option-max-players = A legnagyobb létszám. Aki ezután nevez, várólistára kerül
rule-max-players = Helyek száma: { $max_players }. Utána várólista van.
choice-max-players-none = nincs korlát
setting-entries = Nevezés
option-entries = Nevezhetnek-e maguk a játékosok. Ha closed, csak szervező veheti fel őket
rule-entries = A nevezés lezárult.
choice-entries-open = nyitva
choice-entries-closed = lezárva
setting-apart = Ne játsszanak egymással
option-apart = Kik ne találkozzanak: egy klub vagy iskola tagjai, családtagok, vagy mindkettő
choice-apart-club = klubtársak
choice-apart-school = iskolatársak
choice-apart-family = családtagok
choice-apart-both = klub és család
rule-apart = { $apart ->
        [family] Az azonos családnevűek
        [both] A klubtársak, iskolatársak és családtagok
        [school] Az iskolatársak
       *[club] A klubtársak
    } nem játszanak egymással{ $apart_rounds ->
        [all] { "" }
       *[other] { " " }az első { $apart_rounds } fordulóban
    }, amíg a párosítási szabályok engedik.
setting-apart-rounds = Külön eddig a fordulóig
option-apart-rounds = Az utolsó forduló, amelyben a klubtársak vagy családtagok nem találkoznak
choice-apart-rounds-all = minden forduló
setting-school-best = Eredmény iskolánként
option-school-best = Egy iskola vagy klub hány legjobb eredményét adja össze a táblázat
rule-school-best = Az iskolák versenyébe minden iskola vagy klub legjobb { $school_best } eredménye számít.
setting-school-min = Játékos iskolánként
option-school-min = Hány játékos kell ahhoz, hogy egy iskola szerepeljen a táblázatban
setting-school-b-teams = Iskolák B csapatai
option-school-b-teams = Alkossanak-e B és C csapatot az iskola további játékosai
setting-school-girls = Lányok a csapatban
option-school-girls = Az iskola beszámított eredményeiből hánynak kell lányénak vagy nőének lennie
bad-limit = { $option }: { $least } és { $most } közötti szám kell, vagy `{ $unlimited }`.

## The waiting list

option-player-house = A beugró csak akkor játszik, ha páratlan a létszám
option-player-spare-bye = Ha ő lenne az erőnyerő, más legyen helyette
waitlisted = Nincs szabad hely, ezért { $name } a várólistára került ({ $place }. hely). Szólok, ha felszabadul egy hely.
waitlisted-many = Várólistán ({ $count }): { $names }. Beengedni a `/return` paranccsal és a névvel lehet, vagy emeld a korlátot: `/set max_players`.
waiting-list = Várólista ({ $count }): { $names }
waiting-moved-up = Bekerült a várólistáról: { $names }.
place-came-free = Felszabadult egy hely, bekerültél. Ha már nem tudsz játszani, kérlek, lépj vissza.
back-on-waiting-list = { $name } módosítása miatt visszakerültél a várólistára.
places-by-section = A létszámkorlát csoportonként értendő.
section-places = { $places ->
        [none] Nincs létszámkorlát.
       *[other] Helyek száma: { $places }.
    }
still-waiting = { $player } a várólistán van ({ $place }. hely). Lekerülni így lehet: `/withdraw`.
button-join-waiting-list = Várólistára
button-give-up-place = Visszalépek
entry-waiting-list = Várólistára ({ $count }): { $names }.
did-player-waitlisted = { $player } várólistára került.
did-moved-up = { $player } bekerült a várólistáról.
card-waiting = Várólistán: { $place }. hely.

## House players, byes and groups

did-house-player-set = { $house ->
        [yes] { $player } beugró: csak páratlan létszámnál játszik, és nem nyer díjat.
       *[no] { $player } már nem beugró.
    }
did-spared-the-bye = { $spared ->
        [yes] { $player } nem lesz erőnyerő.
       *[no] { $player } ismét lehet erőnyerő.
    }
spare-bye-strict = `strict=yes` mellett csak a FIDE szabályai döntenek az erőnyerőről, így ennek addig nincs hatása, amíg ki nem kapcsolod: `/set strict no`.
no-byes-in-this-format = Beugrót kijelölni és valakit az erőnyerés alól felmenteni csak egyéni svájci vagy Keizer-versenyen lehet.
house-player-played = { $player } beugró, és azért játszott, mert páratlan volt a létszám.
house-player-rested = { $player } beugró, és ebben a fordulóban ({ $round }.) nem volt rá szükség.
bye-passed-on = { $player } lett volna az erőnyerő, de ő fel van mentve. Helyette { $other } lett az: a szóba jöhetők közül ő állt leghátrébb.
bye-not-passed-on = { $strict ->
        [yes] { $player } nem lett volna erőnyerő, de `strict=yes` mellett csak a FIDE szabályai döntenek.
       *[no] { $player } nem lett volna erőnyerő, de más nem jöhetett szóba.
    }
group-kept-apart = { $player } nem játszhatott velük: { $players } ({ $by ->
        [family] azonos családnév
        [both] azonos klub, iskola vagy család
        [school] azonos iskola
       *[club] azonos klub
    }).
group-not-kept-apart = { $player } és { $opponent } { $by ->
        [family] családneve azonos
        [both] klubtársak, iskolatársak vagy családtagok
        [school] iskolatársak
       *[club] klubtársak
    }, de ebben a fordulóban nem lehetett mindenkit külön tartani.
round-not-apart = Ebben a fordulóban nem lehetett mindenkit külön tartani: { $boards }.
apart-without-club = Akinek nincs klubja vagy iskolája, az bárkivel játszhat: { $names }. Így adhatod meg: `/player NÉV school=...`.
