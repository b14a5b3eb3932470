## Why a team Swiss was paired as it was

team-has-bye = { $team } erőnyerő, pontszáma { $score }. Az a leghátsó csapat lesz erőnyerő, amelyik lehet: a pontszám, majd a több lejátszott mérkőzés, végül a nagyobb rajtszám dönt.
team-passed-over-for-bye =
    { $cause ->
        [barred] { $team } nem lehet erőnyerő, mert már volt, vagy játék nélkül nyert mérkőzést.
       *[needed] { $team } nem lehet erőnyerő, mert akkor a többi csapatot nem lehetne párosítani.
    }
teams-on-same-score = { $team } és { $other_team } pontszáma egyaránt { $score }.
team-moved-up =
    { $team } ({ $score }) feljebb került, ellenfele { $other_team } ({ $other_score }), mert { $cause ->
        [odd] azon a pontszámon páratlan számú csapat maradt.
        [met] az azon a pontszámon állókat nem lehetett mind egymással párosítani.
       *[rest] különben a hátrébb állókat nem lehetne mind párosítani.
    }
team-has-virtual-points = { $team } pontszámában { $points } gyorsítási pont is van, amely csak a párosításnál számít.
teams-not-paired =
    { $team } és { $other_team } nem találkozik: { $cause ->
        [met] már játszottak egymással.
        [apart] nem kerülhetnek össze.
        [out] az utóbbinak ebben a fordulóban nincs mérkőzése.
        [bracket] a párosítás pontszám szerint, felülről halad, és rájuk máshol volt szükség.
        [rest] akkor a csoportjuk többi csapatát nem lehetne párosítani.
        [colours] akkor a csoportban rosszabbul jönnének ki a színek.
        [floats] akkor több csapat kapna kétszer egymás után eltérő pontszámú ellenfelet.
       *[order] az egyformán jó párosítások közül a rajtsorrend választ.
    }
team-has-white =
    { $team } játszik világossal az 1. táblán: { $rule ->
        [initial-colour] még egyik csapat sem játszott, így a színek a rajtsorrendben váltakoznak.
        [preference] így jön ki az esedékes szín.
        [stronger-preference] mindkét csapatnak ugyanaz a szín járt, és az erősebb igény dönt.
        [fewer-whites] a mérkőzéseihez képest ritkábban volt világos, mint { $other_team }.
        [last-difference] sötét volt, amikor a két csapat színe utoljára eltért.
        [first-team-preference] mindkét csapatnak ugyanaz a szín járt, és az előrébb álló kapja meg.
       *[alternation] a színek az előző mérkőzéshez képest cserélődnek, elsőként az előrébb állóé.
    }

## Team tie-breaks

tiebreak-not-for-teams = Ehhez a holtverseny-számításhoz ({ $code }) értékszám kell, az pedig a csapatoknak nincs. Válassz mást, például: `game points, direct encounter, board count`.
too-few-rounds-for-sssc = Az SSSC ennyi táblához ilyen kevés fordulóval nem számolható ki. Válassz mást, például: `BH`.
tiebreak-name-mpts = Csapatpont
tiebreak-about-mpts = A megnyert és a döntetlen mérkőzésekért járó pontok.
tiebreak-name-gpts = Táblapont
tiebreak-about-gpts = Az összes táblán szerzett pont együtt.
tiebreak-name-mpvgp = Másodlagos pontszám
tiebreak-about-mpvgp = A táblapont, ha a csapatpont az első, és a csapatpont, ha a táblapont az első.
tiebreak-name-emmsb = Sonneborn–Berger (csapatpont × csapatpont)
tiebreak-about-emmsb = Minden ellenfél csapatpontja szorozva az ellene szerzett csapatponttal, összeadva.
tiebreak-name-emgsb = Sonneborn–Berger (csapatpont × táblapont)
tiebreak-about-emgsb = Minden ellenfél csapatpontja szorozva az ellene szerzett táblaponttal, összeadva.
tiebreak-name-egmsb = Sonneborn–Berger (táblapont × csapatpont)
tiebreak-about-egmsb = Minden ellenfél táblapontja szorozva az ellene szerzett csapatponttal, összeadva.
tiebreak-name-eggsb = Sonneborn–Berger (táblapont × táblapont)
tiebreak-about-eggsb = Minden ellenfél táblapontja szorozva az ellene szerzett táblaponttal, összeadva.
tiebreak-name-sssc = Pontszám és az ellenfelek ereje
tiebreak-about-sssc = A másodlagos pontszám, meg a Buchholz egy része az ellenfelek erejéért.
tiebreak-name-bc = Táblaszámítás
tiebreak-about-bc = Minden tábla sorszáma szorozva az ott szerzett ponttal, összeadva. Azonos táblapontnál a kisebb nyer.
tiebreak-name-tbr = Az első táblák eredménye
tiebreak-about-tbr = Az 1. táblán szerzett pontok; ha egyenlők, a 2. táblán szerzettek, és így tovább.
tiebreak-name-bbe = Az utolsó táblák elhagyása
tiebreak-about-bbe = A pontok az utolsó tábla nélkül; ha egyenlők, az utolsó kettő nélkül, és így tovább.
tiebreak-name-ede = Bővített egymás elleni eredmény
tiebreak-about-ede = A holtversenyben álló csapatokat az egymás elleni mérkőzéseik rangsorolják: előbb a fő, majd a másik pontszám szerint.
tiebreak-name-edebt = Egymás elleni eredmény, táblaszámítás, első táblák
tiebreak-about-edebt = Bővített egymás elleni eredmény; két csapatnál ezután táblaszámítás és az első táblák eredménye a saját mérkőzéseiken.
tiebreak-name-edebb = Egymás elleni eredmény, táblaszámítás, utolsó táblák
tiebreak-about-edebb = Bővített egymás elleni eredmény; két csapatnál ezután táblaszámítás és az utolsó táblák elhagyása a saját mérkőzéseiken.
tiebreak-name-edet = Egymás elleni eredmény, első táblák
tiebreak-about-edet = Bővített egymás elleni eredmény; két csapatnál ezután az első táblák eredménye a saját mérkőzéseiken.
tiebreak-name-edeb = Egymás elleni eredmény, utolsó táblák
tiebreak-about-edeb = Bővített egymás elleni eredmény; két csapatnál ezután az utolsó táblák elhagyása a saját mérkőzéseiken.
tiebreak-name-in-mp = { $name } csapatpontban
tiebreak-about-in-mp = Csapatpontban számoljuk.
tiebreak-name-in-gp = { $name } táblapontban
tiebreak-about-in-gp = Táblapontban számoljuk.

## A team report file (TRF)

trf-column-match = Mérkőzés
trf-has-no-teams = Ez csapatverseny, de nincs benne `310` vagy `013` kezdetű sor a csapatok tagjaival. Exportáld újra a csapatokkal együtt.
trf-bad-team-record = { $line }. sor: nem olyan az elrendezése, amilyet ez a rekord ({ $record }) kíván. Így írd, szóközökkel: `{ $example }`.
trf-unknown-team = { $line }. sor: ennek a csapatnak ({ $number }) nincs `310` vagy `013` sora. Javítsd a számot, vagy vedd fel a csapatot.
trf-team-repeated = { $line }. sor: ez a csapatszám ({ $number }) már foglalt. Adj minden csapatnak saját számot.
trf-player-in-two-teams = { $line }. sor: ez a játékos ({ $number }) már tagja egy csapatnak. Mindenkit egyszer sorolj fel.
trf-player-without-team = { $line }. sor: a játékosnak van játszmája ({ $round }. forduló), de nincs csapata. Írd be a számát a csapat sorába.
trf-match-mismatch =
    { $round }. forduló, { $name }: { $cause ->
        [opponents] a játszmái nem egyetlen másik csapat ellen folynak. Ellenőrizd a csapatok tagjait és az ellenfelek számát.
        [bye] pihen is, és mérkőzése is van. Javítsd a `240` vagy a `320` sort.
        [forfeit] a mérkőzése játék nélkülinek van jelölve, mégis van lejátszott játszmája. Javítsd a `330` sort.
        [boards] a mérkőzésén több a tábla, mint a versenyen. Javítsd a `352` sort vagy a játszmákat.
       *[line-up] az összeállítások nem egyeznek a játszmákkal. Javítsd a mérkőzés `300` sorait.
    }
trf-team-round-robin-off-table = { $round }. forduló: ezekkel a csapatszámokkal nem a Berger-táblázatot követi, így a következő forduló nem vehető belőle. Számozd át a csapatokat, vagy kövesd a bajnokság saját sorsolását.
trf-teams-cannot-be-paired = { $round }. forduló: a szabályok szerint nem párosítható, mert túl sok csapat találkozott már, volt erőnyerő, vagy nem kerülhet össze. A versenybíró párosítsa kézzel, vagy zárja le a versenyt.
trf-team-taken-as-absent = { $round }. forduló: { $name } nem játszott, és nem is erőnyerő, így nem kap pontot. Ha erőnyerő volt, írd be egy `320` sorba.
trf-empty-board-win-assumed = { $round }. forduló: { $name } győzelmet kap egy üres tábla ellen; ez a fájlban csak a pontszámából látszik.
trf-early-forfeit-ignored = { $round }. forduló: még nincs párosítva, így a `330` sorban megadott játék nélküli eredmény még nem számít.
