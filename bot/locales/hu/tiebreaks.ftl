## Choosing tie-breaks

unknown-tiebreak = Nincs „{ $name }” nevű holtverseny-szempont. Az angol neveket vagy a kódokat vesszővel válaszd el, például `Buchholz cut 1, Sonneborn-Berger, direct encounter, wins` vagy `BH/C1, SB, DE, WIN`.
unfit-tiebreak-modifier = { $code }: ehhez itt nem adható meg „{ $modifier }”. Működő módosítók például: `BH/C1`, `BH/M1`, `SB/C1`, `DE/P` vagy `KS/L+1`.
unknown-tiebreak-preset = Nincs „{ $name }” nevű holtverseny-sorrend. Válassz: `fide`, `us-chess` vagy `classic`.
too-many-tiebreaks = Ez több mint { $most } szempont. Négy-öt elég, például `BH/C1, BH, SB, DE, WIN`.

## Names and explanations

tiebreak-name-pts = Pontszám
tiebreak-about-pts = A játszmákban és játék nélkül szerzett pontok.
tiebreak-name-de = Egymás elleni eredmény
tiebreak-about-de = A holtversenyben állók sorrendje (1., 2. stb.) az egymás elleni játszmáik alapján, ha azok eldöntik.
tiebreak-name-win = Győzelmek száma
tiebreak-about-win = Hány forduló hozott győzelemnyi pontot, a játék nélkül és erőnyerőként szerzetteket is számolva.
tiebreak-name-won = Nyert játszmák
tiebreak-about-won = A táblánál megnyert játszmák száma.
tiebreak-name-bpg = Játszmák sötéttel
tiebreak-about-bpg = A sötéttel lejátszott játszmák száma.
tiebreak-name-bwg = Győzelmek sötéttel
tiebreak-about-bwg = A táblánál sötéttel megnyert játszmák száma.
tiebreak-name-ps = Progresszív pontszám
tiebreak-about-ps = A fordulók utáni pontszámok összege, így a korai győzelem többet ér.
tiebreak-name-rep = Vállalt fordulók
tiebreak-about-rep = A fordulók száma a kérésre kihagyottak és a játék nélkül elvesztettek nélkül.
tiebreak-name-std = Hagyományos pontszám
tiebreak-about-std = A győzelem 1, a döntetlen ½ pont, a verseny saját pontozásától függetlenül.
tiebreak-name-tpn = Rajtszám
tiebreak-about-tpn = A játékos helye a rajtsorrendben, elöl az első kiemelttel.
tiebreak-name-bh = Buchholz
tiebreak-about-bh = Az ellenfelek pontjainak összege, így a nehezebb út többet ér.
tiebreak-name-aob = Az ellenfelek Buchholz-átlaga
tiebreak-about-aob = A lejátszott játszmák ellenfeleinek átlagos Buchholz-értéke.
tiebreak-name-fb = Előzetes Buchholz
tiebreak-about-fb = Az ellenfelek pontjainak összege úgy, mintha az utolsó fordulóban minden játszma döntetlen lenne.
tiebreak-name-sb = Sonneborn–Berger
tiebreak-about-sb = Minden ellenfél pontszáma szorozva az ellene szerzett ponttal, összeadva.
tiebreak-name-ks = Koya
tiebreak-about-ks = A legalább 50%-ot elért játékosok ellen szerzett pontok.
tiebreak-name-aro = Az ellenfelek átlagértékszáma
tiebreak-about-aro = A lejátszott játszmák ellenfeleinek átlagos értékszáma.
tiebreak-name-tpr = Teljesítményérték
tiebreak-about-tpr = Az ellenfelek átlagértékszáma, az ellenük elért eredmény szerint növelve vagy csökkentve.
tiebreak-name-ptp = Tökéletes teljesítményérték
tiebreak-about-ptp = A legkisebb értékszám, amellyel ezek ellen az ellenfelek ellen ez az eredmény várható.
tiebreak-name-apro = Az ellenfelek átlagteljesítménye
tiebreak-about-apro = A lejátszott játszmák ellenfeleinek átlagos teljesítményértéke.
tiebreak-name-appo = Az ellenfelek tökéletes átlagteljesítménye
tiebreak-about-appo = A lejátszott játszmák ellenfeleinek átlagos tökéletes teljesítményértéke.
tiebreak-name-rtng = Értékszám
tiebreak-about-rtng = A játékos saját értékszáma, elöl a legmagasabbal.
tiebreak-name-bhnb = Buchholz erőnyerőpontok nélkül
tiebreak-about-bhnb = Az ellenfelek pontjainak összege az erőnyerőként vagy kihagyásért kapottak nélkül; a saját kimaradt forduló nem ad hozzá semmit.
tiebreak-name-mm = Módosított medián
tiebreak-about-mm = Az ellenfelek pontjainak összege, 50% fölött a legkisebb, alatta a legnagyobb, pontosan 50%-nál mindkettő nélkül.
tiebreak-name-solk = Solkoff
tiebreak-about-solk = Az ellenfelek pontjainak összege, a le nem játszott fordulóikat döntetlennek véve.
tiebreak-name-cum = Kumulatív
tiebreak-about-cum = A fordulók utáni pontszámok összege, levonva a játék nélkül kapott pontokat.
tiebreak-name-ocum = Az ellenfelek kumulatív értéke
tiebreak-about-ocum = Az ellenfelek kumulatív értékeinek összege.
tiebreak-name-kash = Kashdan
tiebreak-about-kash = A lejátszott játszmákban a győzelem 4, a döntetlen 2, a vereség 1 pont.

## Modifiers. Each name wraps the name so far; each explanation is a further sentence.

tiebreak-name-cut = { $name } ({ $count } elhagyásával)
tiebreak-about-cut =
    { $count ->
        [one] A legkevesebbet érő forduló kimarad.
       *[other] A legkevesebbet érő { $count } forduló kimarad.
    }
tiebreak-name-median = { $name } (medián { $count })
tiebreak-about-median =
    { $count ->
        [one] A legnagyobb és a legkisebb érték kimarad.
       *[other] A legnagyobb { $count } és a legkisebb { $count } érték kimarad.
    }
tiebreak-name-forfeits = { $name } (a játék nélküliekkel)
tiebreak-about-forfeits = A játék nélküli eredmény lejátszott játszmának számít.
tiebreak-name-fore = { $name } (döntetlen zárófordulóval)
tiebreak-about-fore = Az utolsó forduló minden játszmája döntetlennek számít.
tiebreak-name-raised = { $name } (határ +{ $halves })
tiebreak-about-raised = Az ellenfelektől megkívánt pontszám { $points } ponttal magasabb.
tiebreak-name-lowered = { $name } (határ −{ $halves })
tiebreak-about-lowered = Az ellenfelektől megkívánt pontszám { $points } ponttal alacsonyabb.
tiebreak-name-reverse = { $name } (fordítva)
tiebreak-about-reverse = Itt fordított a sorrend.
