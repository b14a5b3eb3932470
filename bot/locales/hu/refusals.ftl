## Reading a command

unknown-command = { $nearest ->
        [none] Nincs /{ $name } parancs. A lista: `/help`; ilyen például a `/standings`.
       *[other] Nincs /{ $name } parancs. Erre gondoltál: /{ $nearest }? A teljes lista: `/help`.
    }
unknown-option = Itt nincs „{ $option }” beállítás. Ezek adhatók meg: { $options }.
repeated-option = Ezt kétszer adtad meg: „{ $option }”.
unclosed-quote = Egy idézőjel nincs lezárva.
missing-argument = Ehhez a parancshoz ez is kell: „{ $option }”.
too-many-words = Ezt itt nem értem: „{ $extra }”.
bad-argument = { $expected ->
        [choice] { $option }: „{ $value }” nem választható. Ezek közül válassz: { $allowed }.
        [range] { $option }: egész szám kell ({ $allowed }), „{ $value }” nem jó.
        [number] { $option }: egész szám kell, „{ $value }” nem az.
        [flag] { $option }: `yes` vagy `no` kell, „{ $value }” nem jó.
       *[text] { $option }: „{ $value }” ide nem jó.
    }
bad-name = A név 1–{ $limit } karakter lehet, például `/register Minta Anna 1850`.
bad-rating = { $rating } nem értékszám. Adj meg egyet { $least } és { $most } között, vagy 0-t, ha nincs, például `/register Minta Anna 1850`.
bad-numbers = { $option }: ezt nem értem: „{ $value }”. Így írd: `points=3-1-0`, `bye_points=0.5` vagy `shares=2/3,2/3,1/3,0`.
line-too-long = Ez az üzenet túl hosszú. A hosszú listát küldd fájlban: `/import`.
stale-button = Ez a gomb lejárt. Írd be újra a parancsot.
too-fast = Ez túl sok parancs egyszerre. Várj egy kicsit, és próbáld újra.
too-many-retries = A verseny folyton változott, amíg ezen dolgoztam, így semmit sem mentettem. Próbáld újra.
internal-fault = Nálam valami elromlott. Mielőtt újra próbálod, nézd meg az előzményeket: `/history`. A bot üzemeltetője így találja meg a naplóban: { $reference }.

## Who, and which

not-allowed = { $role ->
        [owner] Ezt csak a klub tulajdonosai tehetik meg, vagyis az első csoport adminisztrátorai.
       *[organiser] Ezt csak szervező teheti meg. Szervezők a klub első csoportjának adminisztrátorai, és ők másokat is kinevezhetnek: `/club organiser=NÉV`.
    }
anonymous-sender = Névtelenül írsz, így nem tudom, melyik játékos vagy. Küldd el a saját nevedben.
no-club = Még nem ismerem a klubodat. Előbb adj ki egy parancsot a csoportjában, vagy vegyél fel egy csoportba.
which-club = Melyik klub?
which-tournament = Melyik verseny? Koppints rá, vagy írd a parancshoz: `{ $option }=NÉV`.
which-player = „{ $name }” többekre is illik. Kire gondolsz?
nearest-player = Nincs „{ $name }” nevű játékos. Valamelyikükre gondoltál?
no-tournament = { $organiser ->
        [yes] Még nincs verseny. Így nyithatsz egyet: `/new Klubbajnokság`.
       *[no] Még nincs verseny. A szervező nyithat egyet: `/new Klubbajnokság`.
    }
unknown-tournament = A klubnak nincs „{ $name }” nevű versenye. Hagyd el a nevet (például `/standings`), és felsorolom, melyek vannak.
unknown-player = Nincs „{ $name }” nevű játékos. A névsor: `/standings`. Új játékos felvétele: `/add Minta Anna 1850`.
unknown-person = Nem ismerek itt „{ $name }” nevű tagot. Akkor ismerem meg, ha nevez egy versenyre, vagy beküldi a `/link` parancsot.
not-entered = { $may_mean_another ->
        [yes] Nem neveztél erre a versenyre: { $title }. Nevezés: `/register`. Ha másról van szó, írd oda a nevét, például `/withdraw Anna`.
       *[no] Nem neveztél erre a versenyre: { $title }. Nevezés: `/register`.
    }

## Settings

already-open = { $title } néven már nyílt verseny. Módosítsd (`/settings`), vagy válassz más nevet.
already-finished = Ez a verseny véget ért. A szervező a lezárás visszavonásával újranyithatja, vagy indíthat másikat: `/new Tavaszi kupa`.
fixed-at-start = Ez a beállítás ilyenkor már nem módosítható: „{ $setting }”. Előbb vond vissza a párosítást: `/undo`.
rounds-follow-field = Ebben a rendszerben a fordulók száma a létszámból adódik. Korábbi lezárás: `/finish`.
fewer-than-paired = Már { $paired } forduló párosítva van, ennél kevesebb nem lehet. A verseny lezárása: `/finish`.
nothing-to-change = Már most is így van beállítva. Az összes beállítás: `/settings`.
settings-clash = { $clash ->
        [points] A győzelem érjen többet a döntetlennél, a döntetlen legalább annyit, mint a vereség, az erőnyerő pedig legfeljebb annyit kapjon, mint a győztes, például `points=3-1-0`.
        [acceleration] A bakui gyorsításhoz a győzelemnek két döntetlent kell érnie, a vereségnek semmit. Állítsd be: `acceleration=none` vagy `points=1-0.5-0`.
        [system] A `system=round-robin` tandempároknak való. Egyéni versenyhez: `format=round-robin`.
        [games] Ebben a rendszerben minden pár egy játszmát játszik. Állítsd be: `games=1`.
        [online] A Lichessen nincs tandemsakk. Állítsd be: `online=no`.
       *[play-off] Rájátszás csak egyéni versenyben van, párosnál és csapatnál nincs. Nyiss külön mérkőzést: `/new`.
    }
play-off-too-early = A rájátszás kiemelését a végeredmény adja, ezért előbb zárd le a versenyt: `/finish`.
no-tied-leaders = Nincs holtverseny az élen. Kieséses rájátszás az első négynek: `/playoff 4`.
play-off-size = A rájátszásban 2–{ $most } játékos indulhat, például `/playoff 2`.

## The roster

already-entered = { $player } már nevezett ({ $title }). A nevezés adatai: `/me`, visszalépés: `/withdraw`.
already-claimed = { $player } már másik fiókhoz tartozik. Ha ez tévedés, szólj a szervezőnek.
has-another-entry = Ő már játszik { $player } néven. A két nevezés összevonása: `merge=`.
entries-closed = A nevezés lezárult. Egy szervező még felvehet.
tournament-full = Egy versenyen legfeljebb { $limit } játékos indulhat. Nyiss újabb versenyt: `/new`.
already-has-status = { $status ->
        [withdrawn] { $player } már visszalépett. Visszatérés: `/return`.
        [paused] { $player } már szünetel. Visszatérés: `/return`.
       *[active] { $player } már játékban van.
    }
not-playing = { $status ->
        [withdrawn] { $player } visszalépett, előbb vissza kell térnie: `/return`.
       *[paused] { $player } szünetel, előbb vissza kell térnie: `/return`.
    }
not-in-this-format = { $wish ->
        [bye] Ebben a rendszerben minden játszma előre adott, így nem kérhető kihagyás. A szervező elhalaszthat egy játszmát: `/postpone`.
        [apart] Ebben a rendszerben a sorsolás dönti el, ki kivel játszik, így párosítás nem tiltható.
        [board] Ebben a rendszerben nincs állandó tábla.
        [partner] Társat csak az állandó páros tandemsakkban lehet választani.
        [merge] Mindkét nevezés szerepel a sorsolásban, így nem vonhatók össze. Az egyiket léptesd vissza: `/withdraw`.
       *[pair] Ebben a rendszerben ők ketten nem ültethetők össze kézzel. Színcsere egy táblán: `/board colours 3`.
    }
round-already-paired = { $round }. forduló: már párosítva van. Itt látod: `/pairings`.
beyond-last-round = Nincs { $round }. forduló: a verseny { $rounds } fordulós.
already-away = { $player } már kihagyja ezt a fordulót ({ $round }.). Visszavonás: `/bye cancel`.
already-coming = { $player } már szerepel a játszók között ({ $round }. forduló).
same-player = Ehhez két különböző játékos kell, de { $player } kétszer szerepel.
already-partnered = { $player } már talált társat.
no-partner-yet = Előbb nevezd meg a társad, például `/partner Bence team=Huszárok`.
both-played = { $player } és { $other } is játszott ugyanabban a fordulóban ({ $round }.), így nem lehetnek egy személy. Inkább léptesd vissza az egyiket: `/withdraw`.
offer-gone = Ez a játszma már nem választható. A következő fordulóban kapsz ellenfelet.

## Pairing

not-started = Még nem volt párosítás. Az 1. fordulót a szervező indítja: `/pair`.
not-next-round = Még nem jöhet ez a forduló ({ $round }.). A soron következő: { $due }. forduló. Párosítás: `/pair`.
no-such-round = Még nincs { $round }. forduló, eddig { $rounds } volt.
too-few-players = Egy fordulóhoz legalább { $minimum } játékos kell, most { $present } van. Nevezés: `/register`, vagy vedd fel őket: `/add Anna 1850, Bence 1700`.
too-few-checked-in = Egy fordulóhoz legalább { $minimum } játékos kell, és { $present } jelentkezett be. Bejelentkezés: `/here`, vagy kapcsold ki: `/settings check_in=no`.
results-missing =
    A következő forduló ezekre a játszmákra vár:
    { $games }
    Írd be az eredményt (a 3. tábláét így: `/result 1-0 3`), vagy halaszd el: `/postpone 3`.
games-still-open =
    A verseny nem zárható le, amíg ezeknek nincs eredménye:
    { $games }
    Írd be mindet. A 2. forduló 3. táblája például: `/result 1-0 3 2`.
all-rounds-paired = { $extensible ->
        [yes] Ez volt az utolsó forduló ({ $rounds }.). Eredményhirdetés: `/finish`. További fordulók például így: `/settings rounds=7`.
       *[no] Ez volt az utolsó forduló ({ $rounds }.). Eredményhirdetés: `/finish`.
    }
no-legal-pairing = { $round }. forduló: nincs szabályos párosítás, mert túl sokan találkoztak már, voltak erőnyerők, vagy nem kerülhetnek össze. Ismételt találkozással: `/pair rematches`. A verseny lezárása: `/finish`.
would-be-rematch = { $player } és { $opponent } már játszott egymással ({ $round }. forduló). Ha újra összeültetnéd őket, erősítsd meg, vagy írd hozzá: `sure=yes`.
would-join-kept-apart = { $player } és { $opponent } nem kerülhet össze. Ha mégis összeültetnéd őket, erősítsd meg, vagy írd hozzá: `sure=yes`.
would-be-second-bye = { $player } már volt erőnyerő ({ $round }. forduló). Ha újra az legyen, erősítsd meg, vagy írd hozzá: `sure=yes`.
neither-seated = Sem { $player }, sem { $other } nem játszik. Így ültetheted össze őket: `/board pair`.
still-seated = { $player } már játszik ({ $board }. tábla). Előbb töröld azt a táblát, például `/board remove 3`.

## Results

unreadable-outcome = Ezt nem értem eredményként: „{ $text }”. Így írd: `/result nyertem`, `döntetlen` vagy `vesztettem`, vagy világos felől `1-0`, `0-1`, `1/2-1/2`; játék nélkül `+-`, `-+`, `--`. A tábla száma utána jön: `/result 1-0 3`.
not-paired = { $player } nem játszik ebben a fordulóban ({ $round }.). A párosítás: `/pairings`.
no-such-board = { $round }. forduló: nincs { $board }. tábla, az utolsó száma { $boards }. Például: `/result 1-0 1`
no-such-leg = Ennél a párnál nincs { $leg }. játszma, csak { $legs } van.
not-two-games = Ez két játszma eredménye, de ez a pár egyet játszik. Így add meg: `/result 1-0`, `0-1` vagy `1/2-1/2`.
game-gone = Ez a játszma már nem része a versenynek. A mostani párosítás: `/pairings`.
which-game =
    Melyik játszmára gondolsz? Koppints rá, vagy add meg a fordulót, például `/result win round=2`.
    { $games }
which-leg = { $board }. tábla: mindkét játszmának van eredménye. Add meg, melyiket módosítod (`/result 1-0 3 game=1`), vagy a kettő együttes eredményét (`/result 1.5-0.5 3`).
which-board = Add meg a táblát is, például `/result 1-0 3`. Egy üzenetbe több is fér: `/result 1-0 1, 0-1 2`.
whose-win = Ki nyert? Más játszmájának eredményét világos felől add meg, például `/result 1-0 3`.
board-twice = Egy tábla ({ $board }.) kétszer szerepel a listában, így semmit sem mentettem.
not-your-game = Csak a saját játszmádat jelentheted be (például `/result win`), és ez nem az. { $game }
already-recorded = Ez már be van írva. { $game } Ha módosítanád, add meg a helyes eredményt (például `/result draw`), vagy vond vissza: `/undo`.
already-disputed = Ez a játszma már a szervező döntésére vár. { $game }
already-postponed = Ez a játszma már el van halasztva. { $game }
no-result-yet = Ennek a játszmának még nincs eredménye. { $game }
has-result = Ennek a játszmának már van eredménye. { $game } A szervező törölheti: `/result clear` és a tábla száma.
needs-ruling = Ezt már csak a szervező módosíthatja. { $game }
own-game-needs-other = Ez a saját játszmád, ezért másik szervezőnek kell döntenie róla.
would-take-back =
    Ezzel más jut tovább, és ezek törlődnének:
    { $games }
    Ha mehet, erősítsd meg, vagy írd hozzá: `sure=yes`.
