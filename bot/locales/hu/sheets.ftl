## Headings on sheets

column-rating = Élő
column-board = Tábla
column-white = Világos
column-black = Sötét
column-result = Eredm.
column-colour = Szín
column-opponent = Ellenfél
column-round = Ford.
column-start = Kezdés
# As short as can be: it heads a narrow column of a crosstable.
column-round-number = { $round }.
sheet-pairings = Párosítás
sheet-crosstable = Kereszttábla
sheet-timetable = Időbeosztás
sheet-round = { $round }. forduló
sheet-by-board = Táblák szerint
sheet-by-name = Névsor szerint
sheet-signature = Aláírás
sheet-no-game = Ebben a fordulóban nem játszik
sheet-decider = { $kind ->
        [armageddon] { $board }, armageddon
       *[replay] { $board }, újrajátszás
    }
sheet-bracket-bye = Erőnyerő

## Crosstable cells, and the notes under a table

# One letter each, as in 12v1. The key below explains them.
sheet-letter-white = v
sheet-letter-black = s
sheet-bye = kim.
sheet-bye-points = kim. { $points }
sheet-key-rounds = 4v1: a 4. sorban álló ellen világossal (s: sötéttel) 1 pont. A + és a − játék nélküli eredmény, a … még tart, a pötty hiányzás, a „kim.” erőnyerő vagy kihagyás.
sheet-key-grid = Minden sorban a játékos eredményei állnak a fent számozott ellenfelekkel szemben. Játék nélkül: + vagy −; még tart: …
sheet-two-games = Minden pár két játszmát játszik, a másodikat fordított színnel.
sheet-tiebreaks = Holtversenyben ezek döntenek, ebben a sorrendben.
sheet-tiebreak = { $code } – { $name }: { $about }
sheet-places-keizer = A pontok Keizer-pontok: a győzelem az ellenfél ranglistaértékét hozza, a döntetlen a felét.
sheet-places-knockout = A helyezést nem a pontszám adja, hanem az, ki meddig jutott.
sheet-time-zone = Időzóna: { $zone }.

## Pictures

button-picture = Kép
button-crosstable = Kereszttábla
button-as-text = Szövegként
option-standings-picture = Az állás képként
option-standings-crosstable = Minden eredmény, képként
# Read aloud to those who cannot see the picture.
sheet-picture = { $kind ->
        [pairings] { $title }: párosítás, { $number }/{ $count }. kép.
        [crosstable] { $title }: kereszttábla, { $number }/{ $count }. kép.
        [timetable] { $title }: időbeosztás, { $number }/{ $count }. kép.
        [bracket] { $title }: ágrajz, { $number }/{ $count }. kép.
       *[standings] { $title }: állás, { $number }/{ $count }. kép.
    }
sheet-picture-begins = { $about }. Az első sorok: { $rows }.
pictures-stop-at-row = A képeken { $rows } sorból az első { $shown } látszik. A szervező az egészet lekérheti PDF-ben: `/export`.
pictures-start-at-round = A képeken az ágrajz innen látszik: { $round }. forduló. A szervező az egészet lekérheti PDF-ben: `/export`.

## Rating bands

option-under = Csak az ennél kisebb értékszámúak, például 1600
option-over = Csak a legalább ekkora értékszámúak
band-under = { $rating } alatt
band-over = Legalább { $rating }
band-between = Értékszám: { $lowest }–{ $highest }
band-has-unrated = Az értékszám nélküliek is szerepelnek.
band-backwards = Ebbe a sávba egy értékszám sem esik. A kisebbet írd előre, például `/standings 1400-1600`.
band-only-for-standings = Értékszámsáv csak az álláshoz adható meg, például `/standings U1600`.
nobody-in-band = Ebben a sávban nincs senki: „{ $band }”. A teljes mezőny: `/standings`.

## Refusals

nobody-to-print = Még senki sem nevezett, így nincs mit mutatni. Nevezés: `/register`.
no-bracket = Ágrajza csak a kieséses versenynek van. Ennek a versenynek az összes eredménye: `/standings crosstable`.
no-dates-to-print = A fordulóknak még nincs időpontjuk. A szervező adhatja meg: `/schedule`.
no-games-for-slips = { $round }. forduló: nincs játszma, így eredménylap sem kell.
slips-need-paper = Az eredménylap nyomtatásra való, ezért csak PDF-ben kérhető: `/export slips`.
