command-export = A verseny fájlként, nyomtatáshoz vagy megőrzéshez
example-export = `/export standings pdf`
help-export = Az `/export` magában gombokat ad. A `trf` a FIDE-jelentés más párosítóprogramokhoz, a `json` a teljes verseny, amelyet az `/import` visszaolvas.
option-export-what = Melyik fájl
option-export-type = csv táblázathoz, pdf nyomtatáshoz, png képhez
option-export-paper = A papírméret; általában A4
option-export-under = Az állásban csak az ennél kisebb értékszámúak
option-export-over = Az állásban csak a legalább ekkora értékszámúak
command-import = Nevezési lista, vagy TRF- vagy JSON-fájlban lévő verseny beolvasása
example-import = `/import`, csatolt fájllal
help-import = A nevezési lista lehet CSV-, Excel- vagy szövegfájl, vagy a parancs után beillesztett sorok. Megmutatom, mielőtt bárkit felvennék. TRF- vagy JSON-fájlból új verseny lesz.
option-import-file = Nevezési lista, TRF- vagy JSON-fájl
option-import-names = Játékosok és értékszámuk, ha nincs fájlod

## Exporting

export-which = Melyik fájlt kéred?
button-export-json = Minden (JSON)
button-export = { $what ->
    [boards] Tábladíjak
    [pairings] Párosítás
    [slips] Eredménylapok
    [standings] Állás
    [crosstable] Kereszttábla
    [timetable] Időbeosztás
    [bracket] Ágrajz
    [games] Játszmák (CSV)
    [trf] FIDE-jelentés (TRF)
    [uscf] US Chess-jelentés
    [html] Weboldal
    [pgn] PGN-fejlécek
   *[ics] Naptár
}
button-export-type = { $type ->
    [csv] Táblázat
    [pdf] PDF
   *[png] Kép
}
exported = { $title }: itt a kért fájl.
export-type-unfit = „{ $what }” nem kérhető { $type } formátumban. Hagyd el a típust, például `/export games`.
export-option-unfit = Ez a beállítás nem vonatkozik erre a fájlra: „{ $option }”. Hagyd el.
export-without-dates = Még egyik fordulónak sincs időpontja. Így adhatod meg: `/schedule`.
export-round-title = { $title }, { $round }. forduló
trf-not-for-bughouse = A FIDE-jelentés (TRF) tandemsakkra nem alkalmas. Helyette: `/export games` vagy `/export json`.
trf-needs-players = Még senki sem nevezett, így nincs mit jelenteni. Játékosok felvétele: `/add`.
no-database-to-export = Itt nincs adatbázis: { $file }. Add meg a sajátodat: `--db FÁJL`.
nothing-to-export = { $file }: még nincs benne verseny. Indítsd el a konzolt (`roundkeeper console`), és nyiss egyet: `/new`.
export-not-saved = { $file } nem írható: { $cause }. Válassz másik helyet: `--output FÁJL`.
no-room-for-output = A lemez megtelt, ezért a kimenet hiányos. Szabadíts fel helyet, vagy irányítsd máshová a kimenetet.
export-saved = Mentve: { $file }.

## Importing

nothing-to-import = Csatolj az `/import` parancshoz nevezési listát, TRF- vagy JSON-fájlt. Vagy írd utána a játékosokat: `/import Minta Anna 1850, Példa Bence 1700`.
file-not-fetched = Nem sikerült letölteni a fájlt. Küldd el újra.
import-file-unreadable = { $file } nem olvasható: { $cause }.
import-untitled = Új verseny
import-understood = Beolvasott játékosok: { $count }. Értékszámmal: { $rated }.
import-repeats = Ugyanezen a néven már nevezett: { $names }.
import-into = Még senkit sem vettem fel. Ha jó a lista, add hozzá ehhez a versenyhez: { $title }.
import-into-new = Még senkit sem vettem fel. Ha jó a lista, a felvétellel új svájci rendszerű verseny nyílik: { $title }.
import-opened = Megnyílt: { $title }, svájci rendszerben. A név és a szabályok módosítása: `/settings`.
button-add-list = Mind felveszem ({ $count })
button-add-new-only = Csak az újakat ({ $count })
list-already-added = Ezt a listát már felvettem. A teljes mezőny: `/standings`.
imported = Beolvasva: { $title }. Játékosok: { $count }. Párosított fordulók: { $rounds }.
imported-with-autopilot = Az automata be van kapcsolva, ahogy a fájlban is volt.
import-next = { $stage ->
    [finished] A verseny véget ért. A végeredmény: `/standings`.
    [playing] Egy forduló éppen zajlik. A párosítás: `/pairings`, az eredmények beírása: `/result`.
    [played] Minden forduló párosítva van. A verseny lezárása: `/finish`.
   *[ready] A következő forduló indítása: `/pair`.
}

## TRF files

trf-beyond-limits = Ez a verseny túl nagy. Legfeljebb { $most_players } játékos és { $most_rounds } forduló lehet.
trf-cannot-continue = { $cause ->
    [knockout] A TRF-fájl nem tartalmazza a kieséses verseny ágrajzát. Ha a Roundkeeperből származik, az `/export json` fájlját olvasd be.
    [round-robin] A játékosok többször találkoznak, de nem a Berger-táblázat sorrendjében, így a hátralévő fordulók nem ismertek. Ha a Roundkeeperből származik, az `/export json` fájlját olvasd be.
   *[apart] A fájlban túl sok a tiltott párosítás. Rövidítsd a `260` vagy `XXP` sorokat.
}
trf-rounds-assumed = A fájl nem adja meg a fordulók számát, ezért { $rounds } fordulót állítottam be. Módosítás: `/settings`, a verseny lezárása: `/finish`.
trf-not-berger = Ez a körmérkőzés nem a Berger-táblázatot követi. Svájci rendszerben folytatódik, és mindenki azokkal játszik, akikkel még nem.
trf-left-out = { $part ->
    [acceleration] A fájl gyorsítása nem a bakui módszer, ezért innentől nem használom.
    [tiebreaks] A fájl egyik holtverseny-szempontját nem ismerem, ezért a FIDE szokásos sorrendje érvényes. Másikat így választhatsz: `/settings tiebreaks=BH,SB`.
    [time] Nem tudtam kiolvasni a játékidőt. Így adhatod meg: `/settings time=90+30`.
    [ratings] Néhány értékszám túl kicsi vagy túl nagy. Ezek a játékosok értékszám nélkül szerepelnek.
    [points] A fájl néhány játékosnak szokatlan pontot ad. Itt a verseny rendes pontozása érvényes, ezért nézd át az állást: `/standings`.
   *[apart] A fájl néhány párosítást csak bizonyos fordulókban tilt. A következő fordulóra szóló tiltások végig megmaradnak, a többiek találkozhatnak.
}

## JSON files

archive-not-json = A JSON-fájl hibás ({ $line }. sor). Exportáld újra: `/export json`.
archive-not-unicode = A JSON-fájlban ismeretlen kódolású betűk vannak ({ $line }. sor). Mentsd UTF-8 kódolással.
archive-not-ours = Ezt a fájlt nem tudom beolvasni. Nevezési listát, TRF-fájlt és az `/export json` fájlját ismerem.
archive-too-new = A fájl egy újabb Roundkeeperből való (formátumverzió: { $version }). A beolvasáshoz frissítsd a botot.
archive-bad-value = { $fault ->
    [missing] A JSON-fájlból hiányzik: „{ $place }”.
    [unknown] A JSON-fájlban van valami, ami nem része a formátumnak: „{ $place }”. Ha nem elírás, akkor újabb Roundkeeper írta: az importáláshoz frissítsd a botot.
    [choice] A JSON-fájlban ismeretlen érték áll itt: „{ $place }”. Ha nem elírás, akkor újabb Roundkeeper írta: az importáláshoz frissítsd a botot.
    [repeated] A JSON-fájlban kétszer szerepel: „{ $place }”.
   *[unreadable] A JSON-fájlban olvashatatlan érték van itt: „{ $place }”.
} Javítsd ki, vagy exportáld újra: `/export json`.
inconsistent = { $flaw ->
    [range] A versenyben egy érték túl kicsi vagy túl nagy itt: „{ $place }”.
    [unknown-player] A versenyben oda nem illő játékos szerepel itt: „{ $place }”.
    [repeated] A versenyben kétszer szerepel ugyanaz a játékos vagy szám itt: „{ $place }”.
   *[mismatch] A versenyben ez a rész nem egyezik a többivel: „{ $place }”.
} Javítsd ki a fájlt, vagy exportáld újra.
