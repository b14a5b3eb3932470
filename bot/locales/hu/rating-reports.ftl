## Settings that a rating report needs

setting-federation = Szövetség
setting-deputies = Helyettes versenybírók
setting-start-date = Első nap
setting-end-date = Utolsó nap
setting-round-dates = A fordulók napjai
setting-report-clubs = Egyesületek a TRF-ben
setting-us-affiliate = US Chess-tagszervezet
setting-us-director = Versenybíró (US Chess)
setting-us-assistant = Helyettes (US Chess)
setting-us-state = USA-tagállam
setting-us-zip = Irányítószám (ZIP)
option-federation = A szövetség hárombetűs kódja, például HUN
option-deputies = A jelentéshez: a helyettes versenybírók, pontosvesszővel elválasztva
option-start-date = A jelentéshez: az első nap, ÉÉÉÉ-HH-NN alakban. Alapból az 1. forduló napja
option-end-date = A jelentéshez: az utolsó nap. Alapból az utolsó forduló napja
option-round-dates = A jelentéshez: a fordulók napjai. Alapból az időrend vagy a párosítás napja szerint
option-report-clubs = yes: a FIDE-jelentés felsorolja az egyesületek vagy iskolák játékosait
option-us-affiliate = A US Chess-jelentéshez: a tagszervezet azonosítója, például A1234567
option-us-director = A US Chess-jelentéshez: a vezető versenybíró azonosítója
option-us-assistant = A US Chess-jelentéshez: a helyettes versenybíró azonosítója
option-us-state = A US Chess-jelentéshez: a tagállam kétbetűs kódja
option-us-zip = A US Chess-jelentéshez: a helyszín irányítószáma
bad-report-setting = Ezt nem értem ({ $option }). Így írd: { $option }={ $example }
bad-report-days = Ezt nem értem ({ $option }). Az évvel kezdd: { $several ->
        [yes] { $option }="ÉÉÉÉ-HH-NN, ÉÉÉÉ-HH-NN"
       *[other] { $option }=ÉÉÉÉ-HH-NN
    }

## What a rating officer would refuse

report-not-ready = { $body ->
    [us] A US Chess csak akkor fogadja el a jelentést, ha ezeket pótolod:
   *[fide] A fájl párosítóprogramokban használható. A FIDE-értékeléshez előbb ezeket pótold:
}
report-ready = Nem találtam olyan hiányt, amely az értékelést akadályozná.
report-section = { $title }:
report-lacks-setting = • { $option ->
    [city] Nincs város
    [federation] Nincs szövetség
    [arbiter] Nincs vezető versenybíró
    [time] Nincs játékidő
    [start_date] Nincs első nap
    [end_date] Nincs utolsó nap
    [round_dates] Néhány fordulónak nincs napja
    [us_affiliate] Nincs tagszervezet
    [us_director] Nincs versenybírói azonosító
    [us_state] Nincs tagállam
   *[us_zip] Nincs irányítószám
}: { $command }
report-lacks-ids = • { $option ->
    [us_id] Nincs US Chess-azonosítója
   *[fide_id] Nincs FIDE-azonosítója
} ({ $count }): { $names }. Mindegyikhez: { $command }
report-shares-id = • Nekik ugyanaz az azonosítójuk: { $names }. Javítsd az egyiket: { $command }
report-games-open = • { $count } játszmának nincs eredménye. Beírás: `/result`.
report-unfinished = • A verseny nincs lezárva: `/finish`
report-dates-reversed = • Az utolsó nap korábbi az elsőnél. Javítás: `/set start_date` vagy `/set end_date`.
report-penalties = • { $count } játszma eredménye ½-0 vagy 0-0. A jelentésben mindkét fél a saját eredményével szerepel; feltöltéskor ellenőrizd.
report-names-guessed = { $count } névnél csak tippeltem a vezetéknevet, például „{ $example }”. Javítás: { $command }
report-keeps-ranks = A helyezések az importált fájlból valók, amíg nem változik eredmény vagy szabály. Eltérnek a `/standings` sorrendjétől, mert az a program másképp döntötte el a holtversenyeket.
report-without-private = A születési dátumokat és a nemeket kihagytam, mert itt bárki megnyithatja a fájlt. A gombbal privát üzenetben megkapod a teljes jelentést.
button-whole-report = Teljes jelentés, privátban
us-report-impossible = { $cause ->
    [bughouse] { $title }: a US Chess nem értékel tandemsakkot, így nincs jelentés.
    [unplayed] { $title }: még nincs jelenthető játszma. Indítás: `/pair`.
   *[long] { $title }: a US Chess-jelentésbe legfeljebb 99 forduló és 99 csoport fér. A játszmák így menthetők: `/export games`.
}

## Importing a report

trf-points-differ = A fájlban { $count } játékos pontszáma eltér az eredményeitől{ $partly ->
    [yes] , köztük:
   *[no] :
} { $names }. Az eredményekből számoltam, ezért nézd meg: `/standings`. Ha ott az erőnyerő kevesebbet ér, így módosíthatod: `/settings`.
trf-details-unread = { $count } játékos egy-egy adatát nem értettem, ezért kihagytam{ $partly ->
    [yes] , köztük:
   *[no] :
} { $names }. Megtekintés: `/player`.
import-dropouts = Ők kihagyták az utolsó két fordulót: { $names }. Ha nem lépteted vissza őket, újra kapnak párt.
import-dropouts-withdrawn = Visszalépett: { $names }.
button-withdraw-dropouts = Visszaléptetem őket ({ $count })

## Looking up a FIDE id

fide-found = A FIDE listájáról: { $details }.
fide-not-found = Az azonosítót elmentettem, de a FIDE-lista Lichess-másolatában nem szerepel. Ellenőrizd a számot; az új azonosítók akár egy hónap múlva jelennek meg.
fide-unavailable = Az azonosítót elmentettem, de a Lichess most nem érhető el. Küldd el később újra a parancsot, vagy add meg magad: `title=`, `federation=`, `rating=`.
fide-other-name = Ez a név nem hasonlít erre: „{ $name }”. Ha másvalakié, add meg a helyes azonosítót.
