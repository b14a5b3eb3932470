## Questions that cannot be planned

question-too-long = Ez több mint { $most } karakter. Elég a létszám, a játékidő és az időpontok.
format-not-planned = Ilyet nem tudok tervezni: „{ $text }”. Kérj svájci, körmérkőzéses vagy kieséses versenyt.

## What was understood. The parts are joined into one line.

option-rounds-question = A kérdésed a saját szavaiddal, például 40 gyerek, 25+5, szombat 10-18
option-rounds-name = Ezen a néven versenyt nyit a tervből
option-rounds-date = Az első játéknap
plan-said-players = { $count } játékos
plan-said-children = { $count } gyerek
plan-said-teams = { $count } csapat
plan-said-sections = { $count } csoport
plan-said-each = csoportonként { $field }
plan-said-running = { $field } (a mostani nevezők)
plan-said-for-children = gyerekek
plan-said-online = online
plan-said-speed = { $speed ->
    [bullet] bullet
    [blitz] villám
    [rapid] rapid
   *[classical] klasszikus
} (feltevés: { $control })
plan-said-early = első { $count } forduló: { $control }
plan-said-weeks = { $count } hét
plan-said-weeks-apart = { $count ->
    [0] { $apart } hetente
   *[other] { $apart } hetente, { $count } alkalom
}
plan-said-weekly = hetente
plan-said-assumed = { $hours } (feltevés)
plan-said-meal = étkezés { $time }
plan-said-no-meal = ebédszünet nélkül
plan-said-gap = { $gap } perces szünetek
plan-said-prizes = díjkiosztó { $time }
plan-left-out = Ezt nem vettem figyelembe: { $words }.

## The verdict

plan-event = { $rounds } fordulós { $format ->
    [round-robin] körmérkőzés
    [double-round-robin] kétkörös körmérkőzés
    [knockout] kieséses verseny
   *[swiss] svájci verseny
}
plan-one-a-week = { $apart ->
    [1] heti egy forduló
   *[other] { $apart } hetente egy forduló
}
plan-advised = A terv: { $event }.
plan-verdict = { $verdict ->
    [tight] Szűkösen belefér
   *[fits] Belefér
}: { $event }.
plan-no-round-fits = Nem fér bele: egy forduló akár { $game } is lehet, erre nincs elég idő.
plan-too-long = Nem fér bele: { $event }. Legfeljebb { $room } fordulóra van idő.
plan-too-short = Csak { $room } forduló fér bele{ $safe ->
    [no] , az is szűkösen
   *[yes] { "" }
}: ez { $count } játékosnak kevés.
plan-needs-short-games = Akkor működik, ha a fordulók { $minutes } percen belül véget érnek, és a szünetek { $gap } percesek.
plan-needs-short-gaps = Ehhez { $gap } perces szünetek kellenek.
plan-needs-the-room = Akkor működik, ha szükség esetén van még { $extra }.
plan-worst-case = Ha minden forduló végig tart, a játék vége: { $time }.
plan-each-week = { $apart ->
    [1] Minden héten
   *[other] Minden alkalommal
}: { $start }–{ $end }.
plan-enough = { $rounds } forduló { $count } játékosnak { $enough ->
    [no] kevés
   *[yes] elég
}.
plan-meal-at = Étkezés { $time }
plan-ends = Vége: { $time }
plan-no-lunch = Ebédszünetre nem marad idő.
plan-long-game = Egy { $moves } lépéses játszma plusz { $extra } (vége: { $time }).
plan-suggested-control = { $control } vagy gyorsabb játékidő belefér.
plan-no-control-fits = Egyik szokásos játékidővel sem fér bele { $rounds } forduló. Kevesebb forduló vagy több idő kell.
plan-by-control = Ennyi forduló fér bele, játékidő szerint:
plan-if-tight = (szűkösen { $rounds })
working-tight = A terv szűkös, ha csak rövidebb szünetekkel működik, vagy ha a fordulók a leghosszabb játszma négyötödéig tartanak (gyerekeknél és online héttizedéig), és legrosszabb esetben egy órát csúszik (náluk másfelet).

## Other ways

plan-ways = { $verdict ->
    [no] Ami belefér:
    [tight] Vagy kényelmesebben:
   *[fits] Ez is belefér:
}
plan-room-for = Legfeljebb { $rounds } fordulóra van idő.
plan-room-for-all = { $format ->
    [double-round-robin] Kétkörös körmérkőzésre
   *[round-robin] Körmérkőzésre
} is van idő: { $rounds } forduló.
plan-no-way = Kis változtatással nem oldható meg. Több idő vagy kevesebb forduló kell.
plan-way-later = { $rounds }, későbbi befejezéssel: { $hours }
plan-way-friday = { $rounds }, pénteki kezdéssel: { $hours }
plan-way-early = { $rounds }, ebből az első { $early } gyorsabb: { $control }
plan-way-faster = { $rounds }, { $control } játékidővel
plan-way-rounds = { $rounds }
plan-way-tight = { $way } (szűkösen)
button-way-later = { $rounds }, tovább
button-way-friday = { $rounds } péntektől
button-way-early = { $rounds }, gyors eleje
button-way-faster = { $rounds }, { $control }
button-way-rounds = { $rounds }

## What is still to be asked

plan-ask-which = { $option ->
    [time] Melyik játékidőre gondolsz?
    [rounds] Hány fordulóra gondolsz?
   *[players] Melyik a játékosok száma?
}
plan-ask-players = Hány játékos lesz?
plan-ask-days = Mennyi időtök van?
plan-ask-control = Milyen játékidővel?
button-shape-evening = Egy este
button-shape-day = Egy nap
button-shape-weekend = Hétvége
button-shape-long-weekend = Péntek–vasárnap
button-shape-weekly = Hetente

## The picture

button-timeline = Idővonal
timeline-title = { $rounds }: { $verdict ->
    [tight] szűkösen belefér
   *[fits] belefér
}
timeline-prizes = Díjkiosztó
timeline-worst = Legkésőbb { $time }
timeline-key = A halványzöld a rendelkezésre álló idő.

## Opening the plan

button-open-way = Nyitás: { $way }
button-date-later = Még nincs dátum
plan-ask-date = Melyik napon kezdődik?
plan-ask-name = Mi legyen a neve?
plan-zone-unset = Az időzóna { $zone }. Ha nem ez a tiétek, előbb állítsd be, például `/club timezone=Europe/Budapest`.
plan-name = { $kind ->
    [junior] Gyerekverseny, { $month }
    [championship] Klubbajnokság { $year }
    [weekend] Hétvégi verseny, { $month }
    [blitz] Villámverseny, { $month }
    [rapid] Rapidverseny, { $month }
    [standard] Klasszikus verseny, { $month }
   *[open] Nyílt verseny, { $month }
}
plan-cannot-open = Csak olyan tervet tudok megnyitni, amelyben megvan a fordulószám, és belefér az időbe. Kérdezd újra név nélkül, és megmutatom, mi működik.
plan-starts-on-other-day = A terv első napja { $first }, de ez más napra esik: { $given }.
plan-start-has-passed = Ezen a napon az első forduló már elmúlt: { $given }.
button-plan-another = Másik verseny tervezése
plan-opened-online = Online zajlik, Lichess-linkekkel.
plan-opened-sections = Csoportjai: { $names }. Ha értékszám vagy kor szerint osztanál be, nevezd át őket: `/set sections="Open, U1600"`.
plan-opened-one-section = Még nincs csoportokra osztva.
