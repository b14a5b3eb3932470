## Rules

format-swiss = Svájci rendszer
format-round-robin = Körmérkőzés
format-double-round-robin = Kétkörös körmérkőzés
format-knockout = Kieséses
format-bughouse = Tandemsakk
format-keizer = Keizer
rounds-by-field = fordulószám a létszám szerint
two-games = páronként két játszma
tiebreak-order = Holtversenyben dönt: { $order }.
rule-points = Pontozás: győzelem { $win }, döntetlen { $draw }, vereség { $loss }, erőnyerő { $pairing_bye }.
rule-byes = { $byes ->
        [0] Félpontos kihagyás nem kérhető.
       *[other] Félpontos kihagyás: legfeljebb { $byes }, az utolsó fordulóban nem kérhető.
    }
rule-catch-up = { $late_entry ->
        [closed] Utólag nem lehet nevezni.
       *[open] { $catch_up ->
            [half] Utólag is lehet nevezni; az elmulasztott forduló döntetlennek számít.
           *[zero] Utólag is lehet nevezni; az elmulasztott fordulókért nem jár pont.
        }
    }
rule-decider = { $decider ->
        [armageddon] Döntetlen után armageddon jön: egy játszma, amelyben döntetlennel sötét jut tovább.
        [higher-seed] Döntetlennél a jobb kiemelt jut tovább.
       *[replay] Döntetlen után újrajátszás jön, fordított színnel.
    }
rule-shares =
    A győzelem az ellenfél értékét hozza, a döntetlen a felét. { $top_value ->
        [auto] Az első hely értéke a létszám másfélszerese.
       *[other] Az első hely értéke: { $top_value }.
    }
    Játék nélkül a saját értéked egy része jár: erőnyerőként { $bye }, klubfeladat miatt { $club_duty }, igazolt hiányzásért { $excused }, különben { $unexcused }.
rule-partners = { $partners ->
        [rotating] A társak fordulónként cserélődnek, és mindenki a saját pontjait gyűjti.
       *[fixed] Válassz társat (`/partner`), vagy kapsz egyet az 1. forduló párosításakor.
    }
rule-check-in = Jelentkezz be az 1. forduló előtt, különben kimaradsz a párosításból.
rules-changed = Megváltoztak a szabályok:

## Opening

play-off-title = { $title } – rájátszás
opened = { $title }: megnyílt a nevezés. Ha mindenki megvan, a `/pair` indítja az 1. fordulót.
play-off-opened = { $title }: { $count } játékos, a helyezésük szerint kiemelve. Indítás: `/pair`.
settings-changed = { $title }, az új szabályok:
settings-hint = Bármelyiket módosíthatod, például `/settings rounds=5 time=15+10`. Leírásuk: `/help settings`.
entry-cancelled = Ez a verseny elmarad.
entrants = { $count ->
        [0] Még senki sem nevezett.
       *[other] { $count } játékos: { $names }
    }
not-checked-in = Nem jelentkezett be: { $names }
advice-round-robin = { $count } játékosnak a körmérkőzés a legjobb: { $rounds } forduló alatt mindenki játszik mindenkivel.
advice-swiss = { $count } játékossal ez { $rounds } fordulós svájci verseny lesz.
advice-many-rounds = { $count } játékosnak { $rounds } forduló sok, így a végén eltérő pontszámúak kerülnek össze. A szokásos: { $advised } forduló.

## Entries

registered = { $rating ->
        [none] { $name } nevezett: { $title }.
       *[other] { $name } ({ $rating }) nevezett: { $title }.
    }
added = Felvettem: { $names }. Létszám: { $count }.
names-shared = Több játékosnak is ez a neve: { $names }. Ha ugyanarról az emberről van szó, vond vissza: `/undo`.
claim-question = A szervező már felvett valakit hasonló néven. Te vagy az?
claimed = Te vagy { $name }, és mostantól magad jelentheted be az eredményeidet.
entry-claimed = { $name } nevezése mostantól ehhez a fiókhoz tartozik: { $account }.
team-formed = { $names } egy csapat: { $team }.
partner-invited = { $name } megkapta a felkérésedet.
partner-invitation = { $name } téged szeretne társának a tandemsakkban.
partner-hint = Válassz társat (`/partner NÉV`), különben egy másik egyedül nevezőt kapsz.
catch-up-given = Pont az elmulasztott fordulókért: { $points }.
plays-from = A következő párosítás: { $round }. forduló.
bye-player-free = { $name } most erőnyerő ({ $round }. forduló), így akár játszhatna is.
status-now = { $status ->
        [withdrawn] { $name } visszalépett. Az eddigi eredményei megmaradnak. Visszatérés: `/return`.
        [paused] { $name } szünetel, és kimarad a párosításból. Visszatérés: `/return`.
       *[active] { $name } újra játszik.
    }
withdrawn-annulled = { $name } a játszmái fele előtt visszalépett, így azok már nem számítanak az állásban.
game-left-open = { $status ->
        [withdrawn] { $place }: még lejátszható és bejelenthető. Különben a következő párosításkor játék nélküli vereség lesz.
       *[other] { $place }: még hiányzik az eredmény.
    }
paused-notice = { $cause ->
        [forfeits] Kétszer egymás után nem álltál ki, ezért szünetelsz, hogy más ne várjon hiába. Egy koppintással visszatérhetsz.
        [no-partner] Társra vársz; amint lesz, játszol.
       *[no-check-in] Nem jelentkeztél be, így kimaradtál az 1. forduló párosításából. Egy koppintással visszatérhetsz.
    }
bye-granted = { $round }. forduló: { $name } kihagyja ({ $worth }). A párosításig visszavonható: `/bye cancel { $round }`.
bye-zero-last = Az utolsó fordulóban nincs félpontos kihagyás.
bye-zero-used = A félpontos kihagyások kerete ({ $count }) elfogyott.
is-coming = { $round }. forduló: { $name } játszik.
player-hint = Az adatokat így javíthatod: `/player Anna rating=1900`. A többi lehetőség: `/help player`.
seeds-stay = A rajtsorrend marad, ahogy az 1. fordulóban volt.

## Rounds

round-title = { $title } · { $round }/{ $rounds }. forduló
paired = { $round }. forduló: elkészült a párosítás.
draft-title = Tervezet: { $title }
draft = Ez csak tervezet. A közzététel után lesz érvényes.
draft-outdated = A tervezet óta változott valami, ezért nem tettem közzé. Itt az új.
order-by-lot = A rajtsorrendet sorsolás döntötte el.
round-open = Elöl áll a világos. Még { $count } játszma van hátra. Koppints az eredményedre:
round-open-paged = Elöl áll a világos. Koppints az eredményedre:
round-complete = Minden eredmény megvan.
round-now-complete = { $round }. forduló: minden eredmény megvan.
round-taken-back = { $round }. forduló: a párosítást visszavonták.
post-page-unused = (Erre az oldalra már nincs szükség.)
bye-line = { $kind ->
        [pairing-bye] Erőnyerő: { $names } ({ $worth })
        [advances] Játék nélkül továbbjut: { $names }
        [no-game] Nem játszik: { $names }
       *[other] Távol: { $names } ({ $worth })
    }
board-teams = { $white } – { $black }:
board-third-place = A harmadik helyért:
board-decider = { $kind ->
        [armageddon] ↳ Armageddon: { $white } – { $black }
       *[replay] ↳ Újrajátszás: { $white } – { $black }
    }
decider-due = { $kind ->
        [armageddon] Egyenlő az állás, armageddon dönt: { $white } (világos) – { $black }. Döntetlennel sötét jut tovább.
        [replay] Egyenlő az állás, újrajátszás jön: { $white } (világos) – { $black }.
       *[regular] Új játszma: { $white } (világos) – { $black }.
    }
mark-disputed = vitatott
mark-postponed = elhalasztva
game-place = { $round }. forduló, { $board }. tábla
game-place-leg = { $round }. forduló, { $board }. tábla, { $leg }. játszma
game-label = { $round }. forduló: { $white } – { $black }
game-open = { $status ->
        [disputed] { $white } – { $black } (vitatott)
        [postponed] { $white } – { $black } (elhalasztva)
       *[pending] { $white } – { $black }
    }
more-boards = És még { $count }, ezeken a táblákon: { $boards }.
own-game = { $colour ->
        [white] { $place }: világossal játszol { $opponent } ellen.
       *[black] { $place }: sötéttel játszol { $opponent } ellen.
    }
own-partner = A társad { $partner }.
own-replay = Ez újrajátszás.
own-armageddon = Ez armageddon: döntetlennel sötét jut tovább.
own-bye = { $round }. forduló: nem játszol, { $worth } jár érte.
own-advance = { $round }. forduló: játék nélkül továbbjutsz.
own-no-game = { $round }. forduló: nem játszol.
boards-changed = Megváltozott a párosításod.
now-without-game = { $round }. forduló: { $name } most ellenfél nélkül maradt.
sits-out = { $name } nem játszik: { $worth }.
postponed = { $waits ->
        [yes] { $place }: elhalasztva. A következő fordulónak meg kell várnia.
       *[no] { $place }: elhalasztva. A párosításhoz döntetlennek számít, amíg nincs meg a valódi eredmény (`/result`).
    }
postpone-takes-no-date = „{ $text }” nem lett az időpont. Az újat a két játékos egyezteti: `/when`.

## Results

# The words that a player may type for each outcome, without spaces inside one.
typed-win = nyertem nyert nyertünk győztem győzött győztünk győzelem
typed-draw = döntetlen remi remiztem remiztünk
typed-loss = vesztettem veszítettem vesztett vesztettünk veszítettünk vereség kikaptam kikaptunk
typed-confirm = megerősítem megerősítés
typed-dispute = vitatom
typed-clear = törlés töröl
typed-white = világos
typed-black = sötét
typed-board = tábla
typed-round = forduló
typed-yes = igen
typed-no = nem
outcome-white-wins = { $kind ->
        [team] { $white } nyert { $black } ellen.
       *[game] { $white } (világos) nyert { $black } ellen.
    }
outcome-black-wins = { $kind ->
        [team] { $black } nyert { $white } ellen.
       *[game] { $black } (sötét) nyert { $white } ellen.
    }
outcome-draw = { $kind ->
        [team] { $white } döntetlent játszott { $black } ellen.
       *[game] { $white } (világos) döntetlent játszott { $black } ellen.
    }
outcome-white-by-forfeit = { $white } játék nélkül nyert { $black } ellen.
outcome-black-by-forfeit = { $black } játék nélkül nyert { $white } ellen.
outcome-double-forfeit = { $white } és { $black } is játék nélkül vesztett.
outcome-cleared = az eredmény törölve.
how-did-it-end = { $game } Mi lett az eredmény?
result-confirmed = Megerősítve. { $outcome }
result-disputed = { $place }: az eredmény vitatott. A szervező dönt róla.
result-changed = Megváltozott az eredményed. { $game }
own-ruling = Egy szervező a saját játszmájáról döntött, mert a klubnak nincs olyan szervezője, aki ne játszott volna benne. { $game }
claim-notice = { $name } bejelentette a játszmátok eredményét. { $game } Már érvényes, csak akkor válaszolj, ha nem stimmel.
claims-intro = Ezek az eredmények már érvényesek. Csak akkor válaszolj, ha a tiéd nem stimmel.
dispute-opened = { $place }: az eredmény vitatott.
dispute-says = { $name } szerint: { $outcome }
dispute-objects = { $name } nem ért egyet.
dispute-ask = A szervező egy koppintással eldöntheti ({ $white } volt a világos):
dispute-settled = A vita lezárult. { $game }
game-taken-back = Visszavonva: { $game }.
places-moved = Változott a helyezés: { $moves }.
places-unchanged = Senkinek sem változik a helyezése.

## Standings

standings-entries = Nevezők
standings-during = { $round }. forduló (még tart)
standings-after = Állás { $round } forduló után
standings-final = Végeredmény
# At most 200 characters once filled in, as it is shown in a pop-up.
standings-glance = A teljes tabella: `/standings`.
column-name = Név
column-points = Pt
key-left = * már nem játszik
stage = { $left ->
        [0] Döntő
        [1] Elődöntő
        [2] Negyeddöntő
       *[other] { $round }. forduló
    }
stage-third = A 3. helyért
match-bye = { $name } játék nélkül továbbjut
final-title = { $title }: vége a versenynek
winner = { $count ->
        [one] 🏆 A győztes: { $names }!
       *[other] 🏆 Holtversenyben első: { $names }!
    }
winner-on-tiebreak = Azonos pontszámnál a holtverseny-számítás döntött. A részletek: `/why`.
finished-early = { $count } tervezett forduló elmaradt. A verseny újranyitása: `/undo`.
reopened = A versenyt újranyitották, így az állás már nem végleges.

## One player, and the whole

card-entry = { $title } · { $rating ->
        [none] értékszám nélkül
       *[other] értékszám: { $rating }
    }{ $status ->
        [withdrawn] { " " }· visszalépett
        [paused] { " " }· szünetel
       *[active] { "" }
    }
card-place = { $rank }. hely ({ $count } indulóból), { $points } pont.
card-game = { $round }. { $colour ->
        [white] Világossal
       *[black] Sötéttel
    } { $opponent } ellen: { $mark ->
        [win] győzelem
        [draw] döntetlen
        [loss] vereség
        [forfeit-win] győzelem játék nélkül
        [forfeit-loss] vereség játék nélkül
        [disputed] vitatott
        [postponed] elhalasztva
       *[pending] még hátravan
    }
card-no-game = { $worth ->
        [none] { $round }. Hiányzott
       *[other] { $round }. Nem játszott: { $worth }
    }
card-bye-ahead = { $round }. forduló: távol ({ $worth }).
card-byes-left = Még kérhető félpontos kihagyás: { $count }.
status-round = { $round }. forduló: { $games } eredményből { $done } van meg. Létszám: { $count }.
status-away = Távol ({ $round }. forduló): { $names }.
status-paused = Szünetel: { $names }.

## Why

why-title = Miért: { $name }
why-by-hand = Ezt a táblát kézzel állították be, nem a párosítási szabályok szerint. Hogy ki: `/history`.
why-bye-by-hand = { $round }. forduló: { $name } kézi módosítás miatt maradt ellenfél nélkül. Hogy ki módosított: `/history`.
why-absent = { $round }. forduló: { $name } nem volt a párosítandó játékosok között.
why-imported = Ezt a fordulót még a verseny beolvasása előtt párosították, így az okait nem ismerem.
why-bye-asked = { $round }. forduló: { $name } távolmaradóként szerepelt ({ $worth }).
why-added-later = Ez a játszma a párosítás után került be, utólagos nevezés vagy javított eredmény miatt.
why-place = { $name }: { $rank }. hely ({ $count } indulóból), { $points } pont.
why-points-alone = Senki másnak nincs ennyi pontja, így nincs holtverseny.
why-tiebreak = { $ahead ->
        [yes] { $rival } ugyanennyi ponttal mögötte áll. Ami döntött: { $tiebreak }, { $own } – { $theirs }.
       *[no] { $rival } ugyanennyi ponttal előtte áll. Ami döntött: { $tiebreak }, { $own } – { $theirs }.
    }
why-encounter = { $ahead ->
        [yes] { $rival } ugyanennyi ponttal mögötte áll. A holtversenyben állók egymás elleni eredménye döntött.
       *[no] { $rival } ugyanennyi ponttal előtte áll. A holtversenyben állók egymás elleni eredménye döntött.
    }
why-shared = Ugyanezen a helyen áll { $names } is: minden holtverseny-szempont egyenlő.
why-element = { $cut ->
        [yes] { $round }. forduló, { $opponent }: { $amount } (elhagyva)
       *[no] { $round }. forduló, { $opponent }: { $amount }
    }
why-element-unplayed = { $cut ->
        [yes] { $round }. forduló, játék nélkül: { $amount } (elhagyva)
       *[no] { $round }. forduló, játék nélkül: { $amount }
    }
why-total = Összesen: { $value }.
