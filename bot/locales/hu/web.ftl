## /publish

command-publish = Weboldal a szülőknek, a nézőknek és a kivetítőre
example-publish = `/publish`, `/publish short`, `/publish club` vagy `/publish withdraw`
help-publish = Az oldal csak olvasható, és csak a link birtokában nyitható meg. A `short` csak keresztnevet és kezdőbetűt mutat. A `renew` új linket készít, a `withdraw` leveszi az oldalt.
option-publish-what = A verseny oldala, vagy a klubé az értékszámokkal és az idényekkel
option-publish-names = short: csak keresztnév és kezdőbetű, például gyerekeknél
option-publish-link = Új link a régi helyett, vagy az oldal levétele
option-export-names = A html-hez. short: csak keresztnév és kezdőbetű
publish-done = Ezzel a linkkel bárki követheti a párosítást és az eredményeket. A forduló üzenetén és a nyomtatott lapokon is rajta van.
publish-club = Ezzel a linkkel bárki láthatja a klub értékszámait, idényeit, győzteseit és adatlapjait. A futó verseny akkor jelenik meg, ha azt is közzéteszed.
publish-renewed = A régi link és a QR-kódja már nem működik.
publish-sample-name = Kovács Anna
publish-short = A nevek rövidítve látszanak, például: „{ $example }”. { $club ->
        [yes] Ez a klub minden oldalára és HTML-fájljára érvényes.
       *[no] Ez ezekre a játékosokra a klub minden oldalán és a HTML-fájlokban is érvényes.
    }
publish-short-by-club = A nevek rövidítve látszanak, mert az egész klubnál így van beállítva. Módosítás: `/publish club full`.
publish-full = { $some ->
        [yes] A nevek teljes alakban látszanak, kivéve azokét, akik rövidített neves versenyen is játszanak.
       *[no] A nevek teljes alakban látszanak.
    }
publish-local = Lehet, hogy a link csak a bot saját gépén vagy hálózatán nyílik meg. A bot üzemeltetője megadhatja az `url` értékét a `[web]` alatt.
publish-code = A link QR-kódja: { $title }.
publish-offer = Közzététel: { $title }
publish-sure = { $title }: a mostani link és a kinyomtatott QR-kódok végleg megszűnnek.
publish-withdrawn = { $title }: az oldal lekerült, a linkje már nem működik. Az újabb közzététel új linket ad.
publish-not-published = { $title }: nincs közzétéve, így nincs mit visszavonni.
publish-no-server = Ez a bot még nem szolgál ki weboldalakat: az üzemeltetőjének meg kell adnia a `listen` értékét a `[web]` alatt. Addig az `/export html` továbbküldhető fájlként adja a verseny oldalát.
exported-page = { $title }: egyetlen weboldalként. Bármely böngészőben megnyílik, és a mostani állapotot mutatja.
button-live-page = Élő oldal
button-short-names = Nevek rövidítése
button-full-names = Teljes nevek
button-renew-link = Új link
button-withdraw-link = Oldal levétele
button-page-as-file = Küldd fájlként
cannot-listen = A weboldalak nem szolgálhatók ki ezen a címen: { $address } ({ $cause }). Állítsd le a portot használó programot, vagy válassz másikat.
demo-serving = A mintaklub oldala: { $url }
    Semmi sem kerül mentésre. Leállítás: Ctrl-C.

## A tournament's pages

web-menu = Oldalak
web-standings = Állás
web-players = Játékosok
web-bracket = Ágrajz
web-teams = Csapatok
web-prizes = Díjak
web-no-schools = Még egyik iskolának sincs elég játékosa.
web-section = Csoport
web-all-sections = Minden csoport
web-tiebreaks = Holtverseny-eldöntés
web-team-tiebreaks = A csapat holtverseny-eldöntése
web-captain = kapitány
web-reserve = tartalék
web-unopposed = Ellenfél nélkül nyert
web-through = Játék nélkül továbbjutott
web-entries = Lehet nevezni · eddig { $count } nevező
web-results-in = Beérkezett eredmény: { $done }/{ $games }
web-all-results = Minden eredmény megvan
web-nobody-yet = Még senki sem nevezett.
web-finished = A verseny véget ért
web-entered = Benevezve
web-not-paired = A tábla száma itt jelenik meg, amint kész az 1. forduló párosítása.
web-board = { $board }. tábla
web-game = { $colour ->
        [white] Világossal
       *[black] Sötéttel
    } { $opponent } ellen
web-no-game = { $worth ->
        [none] Nem játszik
       *[other] Nem játszik: { $worth }
    }
web-result = { $mark ->
        [win] Nyert
        [draw] Döntetlen
        [forfeit-win] Játék nélkül nyert
        [forfeit-loss] Játék nélkül vesztett
       *[loss] Vesztett
    }
web-why = Miért ez az ellenfél és ez a helyezés?
web-why-pairing = Miért ez a párosítás?
web-why-place = Miért ez a helyezés?
web-back-to = Vissza: { $name }
web-follow = Követem ezt a játékost
web-following = ✓ Követed. Koppints a leállításhoz
web-followed = Követett játékosok
web-follow-hint = Koppints egy névre a játékos követéséhez. Utána itt, legfelül látod a tábláját.
web-search = Név keresése
web-no-match = Ezen az oldalon nincs ilyen név.
web-own-zone = Az időpontok a te időzónádban értendők: { $zone }.
web-live = Az oldal magától frissül.
web-offline = Nincs kapcsolat, az adatok elavultak lehetnek. Újrapróbálkozás…
web-projector = Kivetítő nézet
web-scan = Kövesd a telefonodon
web-previous = Előző
web-next = Következő
web-pause = Szünet
web-resume = Tovább
web-not-found = Ez az oldal nincs meg
web-not-found-help = Lehet, hogy a link hibás, vagy a szervező lecserélte. Kérd el tőle a mostanit.

## The club's pages

web-club-home = Klub
web-running = Most zajlik
web-none-running = Jelenleg semmi.
web-ratings = Értékszámok
web-season = Idény
web-honours = Dicsőségtábla
web-tournament = Verseny
web-winner = Győztes
web-place = Helyezés
web-page = Oldal
