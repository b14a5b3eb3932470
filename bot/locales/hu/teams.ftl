format-team-swiss = Svájci csapatverseny
format-team-round-robin = Csapatkörmérkőzés

## Settings

setting-boards = Táblák
option-boards = Egy csapatból hányan játszanak egy mérkőzésen
rule-boards = A mérkőzések { $boards } táblán zajlanak.
setting-cycles = Találkozások
option-cycles = Hányszor találkozik két csapat: 1, vagy 2 fordított színekkel
rule-cycles = A csapatok kétszer találkoznak, fordított színekkel.
setting-primary = A sorrend alapja
option-primary = A csapatpont vagy a táblapont számít először
choice-primary-match-points = csapatpont
choice-primary-game-points = táblapont
rule-primary-match-points = A sorrendet a csapatpont adja: győzelem, döntetlen, vereség { $match_points }-1-0.
rule-primary-game-points = A sorrendet a táblapont adja. A csapatpontozás { $match_points }-1-0.
setting-match-points = Csapatpontok
option-match-points = Csapatpont győzelemért, döntetlenért és vereségért
setting-team-tiebreaks = Csapatholtverseny
option-team-tiebreaks = A csapatok holtversenyét eldöntő szempontok sorban, például "GPTS, EDE, BC"
setting-team-bye = Erőnyerő csapat
option-team-bye = Mit ér az erőnyerés: draw, win, vagy csapatpont és táblapont, például 2-3
choice-team-bye-draw = döntetlen mérkőzés
choice-team-bye-win = megnyert mérkőzés
setting-board-order = Táblasorrend
option-board-order = Követnie kell-e az összeállításnak az erősorrendet
choice-board-order-fixed = az erősorrend szerint
choice-board-order-free = a kapitány dönt
setting-board-colours = Színek táblánként
option-board-colours = Az elöl álló csapat színei az első táblától, például WB vagy WBBW
setting-colour-preferences = Színigény
option-colour-preferences = A FIDE szerinti színigény típusa svájci csapatversenyen
bad-board-colours = Add meg az elöl álló csapat színeit az első táblától, W-vel kezdve: `board_colours=WBBW`.

## Commands

command-team = Csapat létrehozása vagy módosítása
example-team = `/team Herons Ada 1900, Ben 1500`
help-team = A játékosokat táblasorrendben add meg, a tartalékokat a végén. Többszavas név után tegyél kettőspontot: `/team Red Lions: Ada, Ben`. A `/team deal` kiegyenlített csapatokat oszt, a `/set boards 6` a táblák számát állítja. A csapat neve után ezt írhatod: `captain Ben`, `remove Ben`, `forfeit`, `postpone`, `bye` vagy `withdraw`.
option-team-name = A csapat neve
option-team-players = Játékosok táblasorrendben, vesszővel elválasztva; az újak tartalékok lesznek
option-team-captain = Ki adja le az összeállítást; különben az első játékos
option-team-remove = Akit ki kell venni a csapatból
option-team-rename = A csapat új neve
option-team-action = Csapatok kiosztása, vagy döntés erről a csapatról
option-team-count = Hány csapatot osszak
option-team-worth = Mennyit ér a csapat kihagyott fordulója
command-lineup = A csapatod összeállítása
example-lineup = `/lineup` vagy `/lineup Ada, Cleo, Dev, Ece`
help-lineup = A kapitány a párosításig koppintással teszi be és veszi ki a játékosokat, vagy ezt írja: `/lineup Dev helyett Ece`. A kötőjel üres táblát jelent. A szervező kész fordulót is módosíthat: `/lineup Herons Ada, Cleo round=1`.
option-lineup-players = A játékosok táblasorrendben, vesszővel elválasztva
option-lineup-team = Melyik csapat, ha nem a sajátod
option-lineup-reset = Vissza az első elérhető játékosokhoz

button-line-up = Összeállítás, { $round }. forduló
button-line-up-reset = Az első elérhető játékosok
button-away-in = Hiányzom: { $round }. forduló
button-deal = Csapatok kiosztása
button-board-prizes = Tábladíjak
button-forfeit-match = A mérkőzést is feladják
column-team = Csapat

## Teams

team-hint = Csapatot így hozhatsz létre, táblasorrendben: `/team Herons Ada 1900, Ben 1500`.
teams-none-yet = Még nincs csapat. A szervező a `/team` paranccsal hozza létre őket.
teams-entered = { $count } csapat: { $names }.
teams-teamless = Nincs csapatban: { $names }.
team-is-empty = még nincs játékosa
team-reserves = Tartalékok:
team-captain-mark = { $name } · kapitány
team-non-playing-captain = Nem játszó kapitány: { $name }
team-you-lead = { $team } kapitánya vagy, de nem játszol.
team-withdrawn-mark = { $name } · visszalépett
team-join = Belépek: { $name }
team-default-name = { $number }. csapat
team-choose = Melyik csapatban játszol?
team-wait = A szervező fog csapatba tenni.
team-you-joined = A csapatod: { $team }. A helyed az erősorrendben: { $place }.
team-short = A mérkőzések { $boards } táblán zajlanak, ehhez még { $count } játékos kell.
team-name-guessed = A csapat nevének ezt vettem: „{ $name }”. Ha ez téves, vond vissza, és tegyél a név után kettőspontot: `/team Red Lions: Ada, Ben`.
team-late = { $league ->
        [yes] Az elmaradt mérkőzései bekerülnek a korábbi fordulókba.
       *[no] A következő fordulótól játszik.
    }
which-team = Melyik csapat?
unknown-team = Nincs ilyen csapat: „{ $name }”. A csapatok: { $known }.
no-teams-yet = Még nincs csapat. A szervező így hoz létre egyet: `/team Herons Ada 1900, Ben 1500`.
not-a-team-event = Ez nem csapatverseny. A szervező így nyithat egyet: `/new "Club match" team-round-robin boards=4`.
needs-two-teams = Egy fordulóhoz két csapat kell játékosokkal, most { $present } van. Hozz létre egyet (`/team Herons Ada 1900, Ben 1500`), vagy oszd szét a játékosokat (`/team deal`).
too-many-teams = Egy versenyen legfeljebb { $limit } csapat lehet.
no-room-for-team = A bajnokság sorsolása kész, és ennek nincs benne hely. Előbb vond vissza a párosításokat, vagy tedd a játékosokat egy már szereplő csapatba.
no-legal-matches = { $round }. forduló: nem párosítható, mert túl sok csapat találkozott már vagy volt erőnyerő. A `/finish` lezárja a versenyt.
no-team-byes = Körmérkőzésen minden mérkőzés előre rögzített, így nem lehet fordulót kihagyni. Párosítás után használd ezt: `/team NAME postpone` vagy `/team NAME forfeit`.
too-few-to-deal = { $teams } csapathoz legalább { $teams } csapat nélküli játékos kell, most { $free } van. Nevezni a `/register`, hozzáadni az `/add` paranccsal lehet.
team-name-taken = Már van ilyen nevű csapat: { $team }. Válassz másik nevet.
already-in-team = { $player } már csapatban van: { $team }. A szervező a `/team` parancs `remove=` részével veheti ki.
not-in-team = { $player } nincs ebben a csapatban: { $team }. A szervező a `/team` paranccsal teheti be.
has-played-for-team = { $player } már játszott a csapatban ({ $team }), ezért a listán marad. A `/withdraw` kiveszi a következő fordulókból.
last-of-team = { $player } a csapat ({ $team }) utolsó játékosa. Előbb adj hozzá mást, vagy léptesd vissza a csapatot: `/withdraw`.
listed-twice = { $player } kétszer szerepel. Mindenkit egyszer adj meg.
team-has-no-match = { $round }. forduló: { $team } nem játszik mérkőzést.

## Line-ups

line-up-title = { $team } · összeállítás, { $round }. forduló
line-up-empty = üres
line-up-resting = Nem játszik: { $names }
line-up-away = Hiányzik: { $names }
line-up-status = { $chosen ->
        [yes] Az összeállítást elmentettem.
       *[no] Ők az első elérhető játékosok.
    } Az ellenfél a párosításkor látja meg{ $deadline ->
        [none] .
       *[other] : { $deadline }.
    }
line-up-against = Ellenfél: { $team }. Az első táblán { $white ->
        [yes] világossal
       *[no] sötéttel
    } játszotok.
line-ups-left-out = A következő fordulók összeállításai titkosak, ezért nincsenek a fájlban.
line-up-published = Ez a forduló már nyilvános.
line-up-hint = Koppints egy névre, hogy kivedd vagy betedd. Ha minden tábla foglalt, az utolsó helyére kerül.
line-up-sent = { $saved ->
        [yes] Az összeállítást elmentettem, de amit ide írsz, azt az ellenfél is látja.
       *[no] Ezt a csevegést az ellenfél is látja.
    } Privátban elküldtem az összeállítást. Ha nem érkezik meg, nyisd meg a csevegésünket, és írd: `/lineup`.
line-up-who = Nem tudom, ki ez: „{ $name }”. A csapat tagjai: { $names }. A neveket vesszővel válaszd el.
line-up-hidden = { $team } összeállítása a párosításig titkos.
line-up-closed = { $round }. forduló: a párosítás kész, az összeállítást már csak szervező módosíthatja.
only-the-captain = Az összeállítást csak a kapitány ({ $player }) módosíthatja. Ha nem tudsz játszani: `/bye`.
you-have-no-team = Nem vagy csapatban. Így léphetsz be: `/register`.
too-many-for-boards = Csak { $boards } tábla van. Hagyj ki valakit.
not-available = { $round }. forduló: { $player } nem elérhető. Válassz mást.
out-of-board-order = A táblasorrend kötött: { $players }. Ebben a sorrendben add meg őket. Mást csak szervező engedhet meg.
captain-notice = { $away ->
        [yes] { $round }. forduló: { $name } hiányzik. Ha játszott volna, a következő játékos lép a helyére.
       *[no] { $round }. forduló: { $name } mégis tud játszani.
    }
team-player-away = { $round }. forduló: { $name } hiányzik. A csapat következő játékosa lép előre.

## Matches and tables

match-by-forfeit = { $score } játék nélkül
match-total-typed = A mérkőzés eredménye a táblákból adódik. Add meg { $team } pontjait az első táblától kezdve, például `/result { $team } { $points }`, vagy koppints az eredményekre.
match-whose-side = Az eredményeket { $team } szemszögéből írtad, vagy minden táblán világoséból?
button-from-team-side = A csapatéból
button-from-white-side = Világoséból
fixtures = Mérkőzések
fixtures-key = Az elöl álló csapat játszik világossal az első táblán.
match-postponed = Elhalasztva: { $match }. A játszmák eredménye bármikor bejelenthető.
board-unopposed = { $board }. { $name } ellenfél nélkül · nyert: { $team }
board-without-game = { $round }. forduló, { $board }. tábla: nincs játszma, mert egy csapat üresen hagyta, és ez már beszámított. A szervező így ültethet oda játékost: `/lineup TEAM round={ $round }`.
card-team-place = A csapat helyezése: { $rank }. ({ $count } csapatból). Pont: { $points }.
card-no-team-game = { $round }. { $seated ->
        [yes] Ellenfél nélkül nyert
       *[no] Nem játszott
    }
board-empty = { $board }. Mindkét oldalon üres
team-bye-line = { $mark ->
        [pairing-bye] Erőnyerő
       *[other] Hiányzik
    }: { $name } ({ $points } pont)
team-points-key = { $primary ->
        [GP] Pont: táblapont
       *[MP] Pont: csapatpont
    }
board-prize-board = { $board }. tábla
board-prize-reserves = Tartalékok
board-prize-rule = Mindenki az erősorrend szerinti tábláján számít. A százalék dönt, majd a játszmák száma; legalább { $count } játszma kell. A játék nélküli eredmény nem számít.
sheet-key-matches = Az eredmények a bal oldali csapat szemszögéből értendők. v: világos, s: sötét.
sheet-key-teams = { $grid ->
        [yes] A mezőben az abban a sorban álló csapat ellen szerzett táblapont áll.
       *[no] 4v 2½: a 4. sorban álló csapat ellen, az első táblán világossal (s: sötéttel) 2½ táblapont.
    } A + és a − játék nélküli eredmény, a … még tart.
team-rule-left-out = { $rule ->
        [acceleration] A fájlban megadott gyorsítást a hátralévő fordulókban nem használom.
       *[apart] A fájl tiltja egyes csapatok találkozását. Mostantól találkozhatnak.
    }
team-berger-number = { $team } száma a Berger-táblázatban: { $number }{ $by_lot ->
        [yes] , sorsolás alapján
       *[no] {""}
    }. A táblázat minden mérkőzést és színt előre rögzít.
why-not-in-line-up = { $round }. forduló: { $name } nem szerepelt a csapat ({ $team }) összeállításában.
why-no-match = { $round }. forduló: { $team } nem játszott mérkőzést.
why-line-up = { $by ->
        [captain] Az összeállítást a forduló előtt adták le.
        [organiser] Az összeállítást egy szervező módosította a párosítás után.
       *[list] Nem adtak le összeállítást, ezért az első elérhető játékosok játszottak.
    }

## History

did-team-entered = Új csapat: { $team }.
did-team-renamed = Egy csapat új neve: { $team }.
did-team-joined = { $player } belépett a csapatba: { $team }.
did-team-left = { $player } kikerült a csapatból: { $team }.
did-captain-named = { $team } kapitánya: { $player }.
did-team-reordered = { $team } táblasorrendje megváltozott.
did-team-status-changed = { $withdrawn ->
        [yes] { $team } visszalépett. Az eredményei megmaradnak.
       *[no] { $team } visszatért.
    }
did-team-seeded = { $team } bekerült a sorsolásba.
did-line-up-chosen = { $round }. forduló: { $team } leadta az összeállítását.
did-team-bye-changed = { $mark ->
        [none] { $round }. forduló: { $team } játszik.
        [full-bye] { $round }. forduló: { $team } kihagyja, ez megnyert mérkőzésnek számít.
        [half-bye] { $round }. forduló: { $team } kihagyja, ez döntetlennek számít.
       *[other] { $round }. forduló: { $team } kihagyja, pont nélkül.
    }
did-match-changed = { $round }. forduló: egy mérkőzés megváltozott.
