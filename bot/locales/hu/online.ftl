# Online play. "Lichess" is a name and is never translated.

option-online = Játék a Lichessen: minden pár linket kap, az eredmények maguktól beérkeznek
option-ratings = Kiemelés a megadott, vagy az 1. fordulókor érvényes klub- vagy Lichess-értékszámok szerint
option-link-lichess = A Lichess-felhasználóneved, vagy none
option-player-lichess = A játékos Lichess-felhasználóneve, vagy none

rule-online = { $timed ->
        [yes] A játszmák a Lichessen zajlanak. Add meg a felhasználóneved: `/link lichess=NÉV`.
       *[no] A játszmák a Lichessen zajlanak, óra nélkül. Add meg a felhasználóneved: `/link lichess=NÉV`.
    }
rule-ratings = A kiemelést az 1. fordulókor érvényes Lichess-értékszámok adják. A fiókod megadása: `/link lichess=NÉV`.
unplayable-control = Ez a játékidő a Lichessen nem megy: { $time }. Ott egy szakasz van, legfeljebb 180 perc és lépésenként 60 másodperc, késleltetés nélkül. Próbáld így: `time=15+10` vagy `online=no`.

## Accounts

site-account = Lichess: { $account }
site-account-none = Nincs megadva Lichess-fiók.
site-account-set = { $name } a Lichessen: { $account }.
site-account-removed = { $name } Lichess-fiókját leválasztottam.
site-account-moved = Már nem { $name } fiókjaként szerepel.
site-account-unchecked = A Lichess nem válaszol, így nem tudtam ellenőrizni a nevet.
bad-site-name = Ez nem Lichess-felhasználónév. A profil tetején látható nevet add meg, például `lichess=AnnaSakk`.
no-such-site-account = A Lichessen nincs { $account } nevű fiók. Ellenőrizd a nevet, és próbáld újra.
site-account-closed = Ezt a Lichess-fiókot lezárták: { $account }. Adj meg egy élőt.
site-account-taken = { $account } ebben a klubban már { $name } fiókja. Ha ez tévedés, a szervező javíthatja: `/player NÉV lichess=FELHASZNÁLÓNÉV`.
site-account-alone = A Lichess-fiókot külön paranccsal módosítsd, például `/player Anna lichess=AnnaSakk`.
site-accounts-missing = Még nincs Lichess-fiókja: { $names }. Így adható meg: `/link lichess=NÉV`.
site-ratings-none = A Lichessről nem jött értékszám: nem válaszolt, vagy ezeknek a játékosoknak nincs. A megadott értékszámokat használom.
site-ratings-missing = A Lichessről nem jött használható értékszám: { $names }. Náluk a megadott értékszámot használom.

## Links to play

site-play = Játék
site-play-leg = { $leg }. játszma indítása
site-watch = Megnézem
site-view = Játszma
site-own-link = Itt játszhatod le: { $link }
site-own-gap = { $gap ->
        [unlinked] Akkor lesz Lichess-link, ha mindketten beküldtétek: `/link lichess=NÉV`.
        [closed] Nincs Lichess-link, mert egyikőtök fiókját lezárták, vagy el van írva. Javítás: `/link lichess=NÉV`.
        [refused] A Lichess nem adott linket ehhez a játszmához. Hívjátok ki egymást ott, aztán küldd be a `/result` parancsot a játszma linkjével.
       *[unreachable] A Lichess nem válaszol, így még nincs link. Tovább próbálkozom, a `/result` pedig működik.
    }
site-gap = { $gap ->
        [unlinked] Akkor lesz Lichess-link, ha mindkét játékos beküldte: `/link lichess=NÉV`. Táblák: { $boards }.
        [closed] Nincs Lichess-link, mert egy fiókot lezártak, vagy el van írva. Javítás: `/link lichess=NÉV`. Táblák: { $boards }.
        [refused] A Lichess nem adott linket. Hívjátok ki egymást ott, aztán küldjétek be a `/result` parancsot a játszma linkjével. Táblák: { $boards }.
       *[unreachable] A Lichess nem válaszol, így hiányoznak linkek. Tovább próbálkozom, a `/result` pedig működik. Táblák: { $boards }.
    }
site-silent = A Lichess nem válaszol, így az eredmények most nem jönnek maguktól. Megérkeznek, amint helyreáll; a `/result` addig is működik.
site-aborted = { $place }: a Lichess-játszmát megszakították, így nem számít. Az új link a forduló üzenetében és a `/me` válaszában lesz.

## Results

site-result = A Lichessről: { $link }
site-unavailable = A Lichess nem válaszol, így nem tudom ellenőrizni a játszmát. Próbáld újra egy perc múlva, vagy jelentsd be magad: `/result win`, `/result draw` vagy `/result loss`.
not-a-game-link = Csak egyetlen Lichess-játszma linkjét tudom olvasni, például `/result https://lichess.org/abcd1234`. Ha máshol játszottatok: `/result win`, `/result draw` vagy `/result loss`.
no-such-site-game = Ezen a linken nincs Lichess-játszma. Másold ki a címet a befejezett játszma oldaláról.
site-account-needed = Nem ismerem { $player } Lichess-nevét, így nem tudom ellenőrizni a játszmát. Így adhatja meg: `/link lichess=NÉV`. A `/result win`, `/result draw` és `/result loss` enélkül is megy.
not-the-paired-two = Ezt a játszmát { $white } és { $black } játszotta, ilyen párosítást pedig itt nem jelenthetsz be. Ellenőrizd a linket és a fiókokat: `/me`.
site-game-too-early = Ez a játszma a párosítás előtt kezdődött, így nem számít. Az ebben a fordulóban játszott játszma linkjét küldd.
site-game-not-over = Ez a játszma még tart. Küldd újra a linket, ha vége.
site-game-aborted = Ezt a játszmát megszakították, így nincs eredménye. Játsszatok újra, és küldd az új linket.
site-game-used = Ezt a Lichess-játszmát már beküldték, és csak egyszer számít. Ha rossz az eredmény, szólj a szervezőnek.
site-game-settled = Ez az eredmény már végleges, linkkel nem módosítható. Csak a szervező írhatja át. { $game }

## Games for an organiser to judge

site-referred = Erről a játszmáról a szervezőnek kell döntenie, már szóltam neki.
site-review = { $place }: { $white } és { $black } Lichess-játszmájáról a szervezőnek kell döntenie. { $link }
site-review-outcome = A Lichessen így végződött: { $outcome }
site-review-ask = A gombok { $white } szemszögéből adják meg az eredményt.
site-doubt = { $doubt ->
        [colours] Fordított színnel játszottak.
        [clock] Nem a verseny játékidejével játszottak.
        [variant] Nem hagyományos sakk volt, az alapállásból.
        [cheat] A Lichess csalás jelzésével zárta le.
        [no-start] Az egyik játékos egyet sem lépett.
        [accounts] Nem azokkal a fiókokkal játszották, amelyek most meg vannak adva.
        [contradicts] Ellentmond a bejelentett eredménynek.
        [later-games] Az eredménye későbbi játszmákat törölne.
       *[unclear] A Lichess nem közli, hogyan ért véget.
    }
button-site-accept = Elfogadom: { $score }
button-site-replay = Újrajátszás
site-replay = { $place }: a Lichess-játszma nem számít, újra kell játszani.
nothing-to-review = Itt egy Lichess-játszma sem vár döntésre. Ami még nyitott: `/status`.
