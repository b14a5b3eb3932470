command-ratings = A klub ranglistája
example-ratings = `/ratings` vagy `/ratings blitz`
help-ratings = Minden lejátszott parti módosítja mindkét játékos klubértékszámát. Szervező be is állíthatja: `/ratings Anna 1650`.
option-ratings-speed = Melyik lista
option-ratings-member = Kit keresel, vagy kinek az értékszámát állítod be
option-ratings-rating = Szervezőknek: a tag klubértékszáma mostantól
option-view = Szövegként, képként, PDF-ben vagy táblázatként
option-paper = A papírméret; általában A4
speed-name = { $speed ->
        [blitz] Villám
        [rapid] Rapid
       *[standard] Normál
    }
typed-standard = normál klasszikus hagyományos
typed-rapid = rapid gyors
typed-blitz = villám snell schnell
ratings-all = Klubértékszámok
ratings-title = Klubértékszámok · { $speed }
ratings-key = ±: változás az elmúlt { $days } napban
ratings-empty = { $speed ->
        [none] Még senkinek sincs klubértékszáma. Mindenki az első partijával kap.
       *[other] Ezen a listán ({ $speed }) még senki sem szerepel.
    }
not-on-rating-list = { $name } még nem szerepel ezen a listán.
column-club-rating = Élő
column-games = Parti
column-events = Verseny
column-rating-change = Élő ±
rating-changes = Klubértékszám: { $changes }
rating-set = { $name } klubértékszáma mostantól { $rating } ({ $speed }). Az ezután párosított fordulók ebből indulnak.
rating-set-undone = A klubértékszám ismét a korábbi.
rating-not-set = Ezt az értékszámot már visszavonták. A lista: `/ratings`.
nothing-to-print-yet = Az első lejátszott partiig nincs mit nyomtatni.
picture-of = { $title }, { $number }/{ $count }. kép.
picture-of-graph = { $title } értékszámának grafikonja. Az első érték { $first }, az utolsó { $last }.

setting-rated = Értékszámszerző
option-rated = Beszámítanak-e a partik a klubértékszámba
rule-rated = A partik nem számítanak be a klubértékszámba.
choice-ratings-club = klubértékszám
rule-ratings-club = A kiemelést az 1. fordulókor érvényes klubértékszámok adják.

rating-question = Van értékszámod? Koppints a legközelebbire, vagy küldd el pontosan, például: `/register 1537`.
rating-question-post = Új vagy itt? Ha van értékszámod, koppints a legközelebbire. A nevezésed enélkül is érvényes.
button-no-rating = Nincs értékszámom
rating-answered = { $rating ->
        [none] { $name } értékszám nélkül játszik, és az első partijával kap klubértékszámot.
       *[other] { $name } értékszáma: { $rating }.
    }
rating-given-too-late = Már elkezdődtek a partijaid, így az értékszámodat csak szervező módosíthatja.

## Profiles

command-profile = Egy tag értékszáma, helyezései és partijai
example-profile = `/profile`, `/profile Anna` vagy `/profile Anna vs Bence`
option-profile-member = Kinek az adatlapja, ha nem a tiéd
option-profile-vs = Az ezzel a taggal játszott partik
button-against-me = Partik ellenem
no-profile-yet = Akkor lesz adatlapod, ha nevezel egy versenyre. Máséhoz adj meg egy nevet: `/profile Anna`.
same-member-twice = Mindkét név ugyanazt jelenti: { $name }. Adj meg két tagot, például: `/profile Anna vs Bence`.
profile-empty = { $name } még nem játszott itt.
profile-rating = { $speed }: { $rating }, { $count } parti után
profile-form = Csúcs: { $peak } · teljesítmény: { $performance }
profile-titles = 🏆 Versenygyőzelmek ({ $count }): { $titles }
profile-white = Világossal: { $score }
profile-black = Sötéttel: { $score }
profile-best-win = Legerősebb legyőzött ellenfél: { $opponent }, { $title }
profile-events = Versenyek ({ $count })
profile-place = { $title }: { $shared ->
        [yes] megosztott { $place }. hely
       *[no] { $place }. hely
    } ({ $field } induló)
profile-playing = { $title }: folyamatban
profile-recent = Legutóbbi partik
profile-game = { $outcome ->
        [win] Győzelem
        [loss] Vereség
       *[draw] Döntetlen
    } { $opponent } ellen { $colour ->
        [white] világossal
       *[black] sötéttel
    } · { $title }, { $round }. forduló
score-record = { $points }/{ $games } (+{ $wins } ={ $draws } −{ $losses })
head-to-head-score = { $name } eredménye: { $score }.
never-met = { $name } és { $opponent } még nem játszott egymással.
met-before = Eddigi eredményed { $opponent } ellen: { $score }.

## The list of tournaments

command-tournaments = A folyó versenyek és az eddigi győztesek
example-tournaments = `/tournaments`
tournaments-running = Folyamatban
tournament-running = { $title } · { $round ->
        [0] lehet nevezni
       *[other] { $round }. forduló
    } · { $count } játékos
    { $headline }
roll-of-honour = Dicsőségtábla ({ $count })

## Seasons

command-season = Az idény összesített állása
example-season = `/season` vagy `/season start=Ősz scoring=10,8,6,4 best=3`
help-season = Az idénybe a kezdete után megnyitott versenyek számítanak. A `/season close` lezárja, és megőrzi a tabellát.
option-season-name = Egy korábbi idény megtekintése
option-season-start = Szervezőknek: új idény ezzel a névvel
option-season-scoring = Szervezőknek: games (a partik pontjai), vagy pontok helyezésenként, például 10,8,6,4
option-season-best = Szervezőknek: mindenkinek csak ennyi legjobb versenye számít; 0 esetén mind
option-season-close = Szervezőknek: az idény lezárása, a tabella megőrzésével
option-season-reopen = Szervezőknek: a lezárás visszavonása
option-season-delete = Szervezőknek: az idény törlése; a versenyei megmaradnak
no-season = A klubnak még nincs idénye. { $organiser ->
        [yes] Így indíthatsz: `/season start=NÉV`.
       *[no] Szervező indíthat egyet.
    }
unknown-season = Nincs „{ $name }” nevű idény. A klub idényei: { $seasons }.
season-needs-name = Adj nevet az idénynek, például: `/season start=Ősz`.
which-season = Melyik idény?
season-is-closed = Ez az idény le van zárva: { $name }. A `/season reopen` újra megnyitja, a `/season start=NÉV` újat indít.
season-is-open = Ez az idény már tart: { $name }. A tabellája: `/season`.
later-season-exists = { $name } nem nyitható meg újra, mert már másik idény követte: { $later }. Azt a `/season delete` törli.
bad-season-scoring = Ezt nem értem pontozásként: „{ $typed }”. Írd ezt: `scoring=games`, vagy sorold fel a pontokat az első helytől, például: `scoring=10,8,6,4`.
season-started = Elkezdődött az idény: { $name }. Minden ezután megnyitott verseny beleszámít.
season-leaves-out = Korábban nyílt meg, ezért nem számít bele: { $titles }.
season-closed = Lezárult az idény: { $name }. A tabellája megmarad.
season-cut-short = Még nem ért véget, így a további eredményei és a végeredménye nem számít bele: { $titles }.
season-reopened = Az idény újra tart: { $name }.
season-delete-ask = Törlöd ezt az idényt a tabellájával együtt: { $name }? A versenyei megmaradnak. A törlés nem vonható vissza.
button-delete-season = Idény törlése
season-deleted = Az idény törölve: { $name }.
season-by-games = A partikban szerzett pontok összeadódnak.
season-by-place = Pontok a végső helyezések szerint: { $scale }.
season-best = Mindenkinek a legjobb { $best } versenye számít.
season-so-far = Kezdete: { $start } · { $count } verseny
season-over = Végeredmény · { $start } – { $end } · { $count } verseny
season-empty = { $closed ->
        [yes] Ebben az idényben nem játszottak partit.
       *[no] Ebben az idényben még nem játszottak partit.
    }
season-most-improved = Legtöbbet fejlődött: { $names } (+{ $gain })
season-most-games = Legtöbb parti: { $names } ({ $count })
former-member = Egykori tag

## The command line

no-ratings-called = „{ $name }” nem játéktempó (blitz, rapid vagy standard), és nem is klub vagy verseny ebben az adatbázisban. Ha elhagyod, a legújabb verseny klubjának listáját kapod.
no-season-to-export = { $name ->
        [none] Még nincs idény. A csevegésben indíthatsz egyet: `/season start=NÉV`.
       *[other] Nincs „{ $name }” nevű idény. Ha elhagyod a nevet, a legújabbat kapod.
    }

## Ranking by percentage

setting-ranking = Sorrend
option-ranking = Sorrend pontszám szerint, vagy a lejátszott partik százaléka szerint, ha sokan hiányoznak
choice-ranking-points = pontszám szerint
choice-ranking-percentage = százalék szerint
setting-min-games = Szükséges partik
option-min-games = ranking=percentage esetén ennyi parti kell a helyezéshez; általában a fordulók fele
rule-ranking = A sorrendet a lejátszott partikban elért százalék adja. Aki { $min_games ->
        [auto] a fordulók felénél
       *[other] { $min_games } partinál
    } kevesebbet játszott, a tabella végére kerül.
tiebreak-name-pct = Százalék
tiebreak-about-pct = A lejátszott partikban megszerezhető pontok elért hányada, erőnyerés és játék nélküli eredmények nélkül.
tiebreak-name-minimum = { $name }, legalább { $count } partitól
tiebreak-about-minimum = { $count } partinál kevesebb esetén nincs értéke.
why-percentage = { $share ->
        [none] Túl kevés partija van a százalékhoz, ezért azok után következik, akiknek elég van.
       *[other] A sorrendet a százalék adja, az övé { $share }%. Egyenlő százaléknál a pontszám dönt.
    }
tournaments-takes-no-name = Ez minden versenyt felsorol. Egy verseny állása: `/standings tournament=NÉV`.
figures-rating-and-score = Zárójelben: értékszám, eddigi pontok.
figures-score = Zárójelben: eddigi pontok.
podium-percentage = { $percent }%
season-rules-changed = Mostantól az egész idényre ez érvényes:
button-season-table = Táblázat
profile-on-paper = Még nincs adatlapod, de a klub nyilvántart valakit ezen a néven: { $name }. Ha te vagy az, egy szervező megerősítheti.
button-my-record = Ez én vagyok
