## Time controls

unreadable-time-control = Ezt nem értem játékidőként: „{ $text }”. Így írd: `G/30 d5`, `90+30`, `5 min` vagy `40/90 SD/30 +30`.
time-control-out-of-range = „{ $text }” kívül esik a határokon: a játékidő 1–{ $minutes } perc, és lépésenként legfeljebb { $seconds } másodperc. Előbb a percet írd, aztán a másodpercet, például `90+30`.
time-control-without-end = „{ $text }”: nem derül ki, mennyi idő jár a játszma hátralévő részére. Írd hozzá az utolsó szakaszt (`40/90 SD/30 +30`), vagy adj meg egyetlen szakaszt (`15+10`).
time-control-with-two-bonuses = „{ $text }”: többféle többletidő vagy késleltetés van benne. Egyet adj meg, például `G/90 +30` vagy `G/30 d5`.
field-size-out-of-range = 2–{ $most } játékosra tudok tervezni, { $count } játékosra nem. Próbáld így: `/rounds 24 G/30 d5 weekend`.

## Requests that cannot be planned

nothing-to-plan = Add meg a létszámot, a játékidőt vagy mindkettőt, például `/rounds 24 G/30 d5 weekend`.
plan-number-out-of-range = `{ $option }`: { $least } és { $most } között lehet, { $value } nem jó. Szokásos érték: { $example }.
plan-bad-option = `{ $option }`: „{ $text }” nem jó érték. A darabszám egész szám, például `roundkeeper rounds 24 --time "G/30 d5" --rounds 5`.
plan-needs-rematches = { $count } játékos nem játszhat { $rounds } fordulót ismételt találkozás nélkül. Kérj legfeljebb { $most } fordulót (körmérkőzés), vagy { $double } fordulót (kétkörös körmérkőzés).
unknown-shape = Ilyen versenytípust nem ismerek: „{ $text }”. Válassz: `evening`, `day`, `weekend`, `long-weekend` vagy `weekly`, vagy add meg az órákat, például `sat 10:00-18:00`.
unreadable-hours = Ezt nem értem idősávként: „{ $text }”. Add meg legfeljebb { $most } nap kezdetét és végét (`sat 10:00-18:00, sun 9:30-16:00`), vagy a hosszukat órában (`8+8`).
unreadable-meals = Ezt nem értem a játéknapokra eső étkezési szünetként: „{ $text }”. Add meg az idejét (`13:00-14:00`) vagy a hosszát percben (`lunch 45, dinner 60`). A szünet legalább 5 perc, legfeljebb 4 óra.
weekly-with-several-days = A heti versenyen hetente egy forduló van, ezért egyetlen este óráit add meg, például `weekly 19:00-22:30`.

## Lengths and timetables. A timetable’s labels have 20 characters at most.

plan-minutes = { $minutes } perc
plan-hours = { $hours } óra
plan-hours-minutes = { $hours } óra { $minutes } perc
plan-day = { $number }. nap
plan-day-in-week = { $week }. hét, { $day }
plan-round = { $number }. forduló
plan-meal = Étkezési szünet

## The answer

plan-covers = { $rounds ->
    [one] Egy forduló 2 játékosnak elég.
   *[other] { $rounds } forduló svájci rendszerben legfeljebb { $covers } játékosnak elég.
}
plan-all-play-all = { $format ->
    [double-round-robin] Mindenki mindenkivel kétszer játszik, egyszer világossal, egyszer sötéttel.
   *[round-robin] Mindenki mindenkivel egyszer játszik.
}
plan-one-rests = Minden fordulóban egy játékos szabadnapos.
plan-minimum = Legalább { $minimum } forduló kell: így { $covers } játékosig legfeljebb egy marad százszázalékos.
plan-minimum-brief = Legalább { $minimum } forduló kell ({ $covers } játékosig).
plan-too-few = Ez kevesebb a minimumnál ({ $minimum }): akár { $perfect } játékos is megnyerheti minden játszmáját.
plan-recommended = Svájci rendszerben { $rounds } fordulót javaslok.
plan-odd = Páratlan fordulószámmal könnyebb párosítani, és jobb a színelosztás.
plan-clear-winner = A plusz forduló az egyedüli győztes esélyét növeli, de nem garantálja.
plan-too-many = { $most } forduló fölött ezt a mezőnyt nehéz párosítani, és egyenlőtlenek lesznek a párok.
plan-or-round-robin = Ha van idő { $rounds } fordulóra, a körmérkőzés igazságosabb és egyszerűbb.
plan-longest-game = { $control } játékidővel egy játszmára { $game } kell.
plan-sitting = { $rounds ->
    [one] Egy forduló ideje { $total }.
   *[other] { $rounds } forduló egyhuzamban, { $gap } perces szünetekkel: { $total }.
}
plan-usual-shapes = Ennyi forduló fér bele: egy estébe { $evening }, egy napba { $day }, egy hétvégébe { $weekend }.
plan-weekly-advice = Az időpontokat már a kiírásban tedd közzé, és számíts néhány félpontos kihagyásra.
plan-rating = US Chess: { $us_chess ->
    [blitz] villám
    [quick] rapid (quick)
    [dual] kettős (normál és rapid)
    [regular] normál
   *[none] nem értékszámszerző
}. FIDE: { $fide ->
    [blitz] villám
    [rapid] rapid
    [standard] normál
   *[none] nem értékszámszerző
}.
plan-rating-ceiling = A FIDE az ilyen játszmát csak akkor számolja el, ha mindkét értékszám { $ceiling } alatt van.
plan-chance = { $rounds } forduló után { $percent }%
plan-estimate = Az egyedüli győztes becsült esélye { $draw_rate }% döntetlen mellett: { $chances }.

## The working

working-title = A számítás
working-halving = Svájci rendszerben az azonos pontszámúak játszanak egymással, így a százszázalékosok száma fordulónként legalább feleződik.
working-minimum = A minimum a felezések száma, { $minimum }: log2({ $count }) = { $log }, felfelé kerekítve. Ez legfeljebb 2^{ $minimum } = { $covers } játékosnak elég.
working-covers = Ennyi forduló tehát legfeljebb 2^{ $rounds } = { $covers } játékosnak elég.
working-source = Ez a US Chess 27. szabálya. A FIDE nem írja elő a fordulók számát.
working-recommended = Svájci rendszerben ajánlott: { $rounds } forduló. { $reason ->
    [clear] Ez a minimum és még egy, mert egyedüli győztest szeretnél.
    [raised] Ez a következő páratlan szám: így könnyebb párosítani, és jobb a színelosztás.
    [small] A következő páratlan számhoz túl kicsi a mezőny.
   *[odd] A minimum eleve páratlan, ami jó a párosításnak és a színelosztásnak.
}
working-maximum = A gyakorlati maximum ökölszabály szerint a létszám ({ $count }) fele: { $practical }. Ismételt találkozás nélkül legfeljebb { $hard } forduló lehet, ez a körmérkőzés.
working-formats = A körmérkőzés 6 játékosig jó, ha van idő, 10-ig. Nagyobb mezőnyhöz svájci rendszer kell.
working-knockout = Kieséses rendszerben: { $rounds } forduló, { $games } játszma, az első fordulóban { $byes } erőnyerő. Sokan csak egyszer játszanának.
working-no-promise = A log2 nem garantál egyedüli győztest: ketten remizhetnek egymással, és megnyerhetik a többit. A további helyeket sem rendezi el. Az 1. forduló előtt hirdesd ki, mi dönt holtversenyben.
working-model = Ez szimulált versenyekből származik, ahol a játékosok kétharmada legfeljebb { $spread } értékszámponttal tér el az átlagtól, és senki sem lép vissza.
working-clock = { $control } játékidővel egy játékosnak 60 lépésre { $base } + { $bonus } = { $each } perce van, mert minden lépésenkénti másodperc egy percet ad hozzá. A forduló a leglassabb táblára vár: 2 × { $each } = { $game } perc. Hosszabb játszma ezt túllépheti.
working-increment = A többletidő gyűjthető, ezért nehezebb vele tervezni, mint a késleltetéssel.
working-sitting = Játszmák és szünetek egyhuzamban: { $rounds } × { $game } + { $gaps } × { $gap } perc = { $total }.
working-early = { $control } játékidővel egy korai forduló { $game } perc. Korai fordulók: { $count }.
working-sitting-early = Játszmák és szünetek egyhuzamban: { $early } × { $early_game } + { $rounds } × { $game } + { $gaps } × { $gap } perc = { $total }.
working-rating = Az értékszám-kategóriát ugyanez az idő ({ $each } perc) adja. US Chess: villám 5, rapid 11, kettős 30, normál 66 perctől; az első szakasz legalább 5 perc, villámban 3. FIDE: villám 10 percig, rapid 11, normál 60 perctől.
working-weekly = Alkalmanként egy forduló van, így { $hours } alatt csak egy játszmát kell lejátszani.
working-days = Minden napot külön számolok, az utolsó forduló után szünet nélkül.
working-day = { $day }: { $hours } alatt { $rounds } forduló fér bele.
working-day-with-meals = { $day }: { $hours } alatt { $rounds } forduló fér bele, az étkezésekkel együtt.

## A round that overruns

overrun-absorbed = Ez a forduló csúszik. Ha most véget ér, a következő kezdése { $start }, és a játék így is időben befejeződik ({ $finish }).
overrun-late = Ez a forduló csúszik. Ha most véget ér, a következő kezdése { $start }, a nap vége pedig { $finish }, ami { $late } késés. Így hozhatsz be időt:
overrun-cut-gaps = Legyenek { $gap } percesek a szünetek. Befejezés: { $finish }.
overrun-speed-up = A nap többi fordulója menjen { $control } játékidővel. Befejezés: { $finish }. Ettől változhat az értékszám-kategóriájuk.
overrun-drop-round = Legyen eggyel kevesebb forduló. Befejezés: { $finish }.
