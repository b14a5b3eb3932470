setting-sections = Csoportok
option-sections = Csoportok értékszám, életkor vagy név szerint, például „Open, U1600, U12”, vagy „quads”
option-section = Melyik csoportban játszik
which-section = Melyik csoport?
quads = Négyes csoportok
quad-name = { $number }. négyes
section-entrants = { $count ->
    [0] { $name }: még senki.
   *[other] { $name } ({ $count }): { $names }.
    }
sections-taken-back = Ezt a párosítást visszavonták.
unreadable-sections = { $fault ->
    [many] Egy versenynek legfeljebb { $limit } csoportja lehet. Adj meg kevesebbet, vagy használd ezt: `sections=quads`.
    [long] Túl hosszú: „{ $name }”. Egy csoport neve legfeljebb { $limit } karakter lehet.
    [repeated] Ez a csoport kétszer szerepel: „{ $name }”. Mindegyiknek adj külön nevet.
   *[few] Legalább két csoportot adj meg, vesszővel elválasztva, például `sections="Open, U1600"`. Vagy használd ezt: `sections=quads`.
    }
too-many-for-quads = Négyes csoportokba legfeljebb { $limit } játékos osztható. Adj meg inkább csoportokat, például `/settings sections="Open, U1600"`.
section-has-started = { $title } már elkezdődött, így a játékosai nem oszthatók újra. Előbb vond vissza a fordulóit: `/undo`.
no-section-fits = { $name } egyik csoportba sem illik ({ $sections }). A szervező új csoportot nyithat (`/settings sections=`), vagy kivételt tehet (`section=`).
moves-during-game = { $player } egyik játszmájának még nincs eredménye. Írd be, vagy töröld a játszmát (`/board remove`), és utána helyezd át.
did-player-moved-out = { $player } másik csoportba került.
did-player-moved-in = { $player } ebbe a csoportba került.
did-section-removed = A csoport megszűnt.
no-such-section = Nincs ilyen csoport: „{ $name }”. Melyikre gondoltál?
which-section-for = Melyik csoportba kerüljön { $name }?
which-age = Melyik korcsoportba tartozol? Koppints az elsőre, amelyik illik rád.
how-to-join-section = { $limited ->
    [yes] Nevezéskor a legalsó hozzád illő csoportba kerülsz. Ha feljebb játszanál, koppints egy csoportra.
   *[no] A nevezéshez koppints egy csoportra.
    }
button-born-from = { $name }: szül. { $year } vagy később
button-born-by = { $name }: szül. { $year } vagy korábban
button-any-age = { $name }: bármely életkor
button-play-in = Inkább ide: { $name }
button-move = { $name } áthelyezése ide: { $section }
button-all-sections = Minden csoport
button-pair-the-others = A többi párosítása
section-not-open-to = { $name } nem indulhat ebben a csoportban: { $section }. Nevezz csoport nélkül, és a megfelelőbe kerülsz, vagy szólj egy szervezőnek.
only-organiser-moves = Már párosítottak ebben a csoportban ({ $section }), így csak szervező helyezhet át.
stays-in = { $name } itt marad: { $title }.
has-no-sections = { $title } nincs csoportokra osztva. Így oszthatod fel: `/settings sections="Open, U1600"`.
already-in-section = { $player } már ebben a csoportban van: { $section }.
player-moved = { $name } átkerült: { $old } → { $new }.
games-stay = Az eddigi játszmái itt maradnak: { $section }.
moved-plays-from = Ettől a fordulótól párosítom: { $round }.
moved-notice = Egy szervező áthelyezett ide: { $title }.
placing-doubt = { $doubt ->
    [age] Nem ismert a születési éve: { $names }. Add meg privát üzenetben (`/player NÉV born=ÉV`), vagy helyezd át (`/player NÉV section=CSOPORT`).
    [alike] Több csoportba is illik, ezért az elsőbe került: { $names }. Áthelyezés: `/player NÉV section=CSOPORT`.
    [twice] Másik csoportban is szerepel: { $names }. Ha ez tévedés, az `/undo` visszavonja.
    [entered] Már nevezett, ezért nem vettem fel újra: { $names }.
   *[limit] Nem felel meg a csoportja feltételének: { $names }. Áthelyezés: `/player NÉV section=CSOPORT`.
    }
listed-sections-unknown = A listán olyan csoportok is vannak, amelyek a versenyen nincsenek: { $names }. Játékosaik a legalsó hozzájuk illő csoportba kerültek.
list-divides = A verseny megkapja ezeket a csoportokat.
list-in-one-tournament = Mindenki ugyanabba a versenybe kerül. Felosztás: `/settings sections=`.
sections-empty = Nevező híján nincs párosítva: { $names }.
section-too-small = { $name }: túl kevés a játékos a párosításhoz, csak { $names } nevezett.
sections-unplayed = Játékosok híján játszma nélkül lezárva: { $names }.
sections-alike = { $title }: most már minden csoportban ez a beállítás érvényes.
not-in-quads = Nem jelentkezett be, ezért egyik négyesbe sem került: { $names }.
section-left-out = { $title } kimaradt:
born-known = A születési éved már ismert. Csak szervező módosíthatja.
section-full = { $section } megtelt, ezért a mostani csoportodban maradsz.
moved-to-waiting = { $section } megtelt, ezért ez egyelőre várólistás hely.
moves-out-of-team = Aki csapattag, nem válthat csoportot. Előbb vedd ki a csapatból: `/team`.
quads-in-other-format = A négyes csoportok egyéni körmérkőzések. Válaszd ezt: `/settings format=round-robin`, vagy ezt: `/settings sections=none`.
exported-sections = { $count ->
    [one] { $title }: itt a kért fájl.
   *[other] { $title }: itt vannak a kért fájlok, csoportonként.
    }
button-each-section = Mindegyik csoport
sections-without-prizes = Nincs díj megadva: { $names }.
section-taken-back = Ez a gomb egy azóta visszavont csoporthoz tartozik. A mostani állás: `/status`.
prizes-in-each-section = Mindegyik csoportban:
