## A report file (TRF) that cannot be used

trf-too-large = Ez a fájl túl nagy versenyjelentésnek. Ellenőrizd, hogy egyetlen verseny TRF-fájlja-e.
trf-has-no-players = Ez nem játékosokat tartalmazó TRF: nincs `001` kezdetű sora. Exportáld a versenyt FIDE-jelentésként (TRF), és azt használd.
trf-of-teams = { $line }. sor: eszerint ez csapatverseny. Csak egyéni versenyt tudok beolvasni.
trf-bad-value =
    { $part ->
        [number] { $line }. sor: „{ $text }” nem rajtszám. Írj számot 1 és 9999 között.
        [rating] { $line }. sor: „{ $text }” nem értékszám. Írj számot (például `1850`) a 49–52. oszlopba, vagy hagyd üresen.
        [rounds] { $line }. sor: „{ $text }” nem forduló és nem fordulószám. Írj számot, például `7`.
        [colour] { $line }. sor: „{ $text }” nem szín. Így írd: `152 W` vagy `152 B`.
        [bye] { $line }. sor: „{ $text }” nem a kihagyás fajtájával kezdődik. Az 5. oszlopba `F`, `H` vagy `Z` kell.
       *[points] { $line }. sor: „{ $text }” nem pontszám. Így írd: `1.0` vagy `0.5`.
    }
trf-bad-round = { $line }. sor, { $round }. forduló: „{ $text }”. Itt ({ $column }. oszloptól) az ellenfél kell négy oszlopon, majd a szín és az eredmény, például `0012 w 1`, kihagyásnál `0000 - H`.
trf-columns-shifted = { $line }. sor: elcsúsztak az oszlopok. A név helye a 15–47., az értékszámé a 49–52. oszlop, az 1. forduló a 92.-ben kezdődik. Szóközt használj, ne tabulátort.
trf-number-repeated = { $line }. sor: ez a rajtszám ({ $number }) már foglalt ({ $other_line }. sor). Minden játékosnak saját szám kell.
trf-unknown-player = { $line }. sor: ehhez a rajtszámhoz ({ $number }) nincs `001` sor. Javítsd a számot, vagy vedd fel a játékost.
trf-game-mismatch =
    { $cause ->
        [self] { $line }. sor, { $round }. forduló: a játékos saját maga ellenfele. Javítsd az ellenfél számát.
        [opponent] { $line }. sor, { $round }. forduló: az ellenfélnél ({ $other_line }. sor) nem ez a játékos szerepel. Javítsd az egyik sort.
        [colour] { $line }. sor, { $round }. forduló: az egyik oldalon `w`, a másikon `b` kell. Javítsd ezt a sort vagy a másikat ({ $other_line }.).
       *[result] { $line }. sor, { $round }. forduló: az eredmény nem egyezik az ellenfélével ({ $other_line }. sor). Javítsd az egyik sort.
    }
trf-bonus-points = { $line }. sor: jutalom- vagy büntetőpontot ad, amit a Roundkeeper nem tud számolni. Töröld a sort, és ezek nélkül beolvasom.
trf-round-in-play = { $round }. forduló: van még eredmény nélküli játszma. Írd be a következő párosítás előtt; az elhalasztott játszma a párosításhoz döntetlennek számít.
trf-all-rounds-paired = Az utolsó tervezett forduló ({ $rounds }.) már párosítva van. Újabbhoz növeld a számot a `142` vagy `XXR` sorban.

## roundkeeper pair, roundkeeper standings

trf-cannot-be-paired = { $round }. forduló: nincs szabályos párosítás, mert túl sokan találkoztak már, voltak erőnyerők, vagy nem kerülhetnek össze. Ismételt találkozáshoz olvasd be a fájlt (`roundkeeper import`), majd írd be a konzolba: `/pair rematches`.
trf-is-round-robin = Ez körmérkőzés, a fordulói előre adottak. Fájlból csak svájci rendszerű verseny párosítható.
trf-file-unreadable = A fájl nem nyitható meg ({ $reason }). Ellenőrizd a nevét és a mappáját.
trf-pairings-title = { $name }: { $round }. forduló
trf-standings-title = { $name }: állás { $round } forduló után
trf-standings-title-in-play = { $name }: állás, { $round }. forduló (még tart)
trf-column-board = Tábla
trf-column-white = Világos
trf-column-black = Sötét
trf-column-rank = Hely
trf-column-number = Sz.
trf-column-name = Név
trf-column-rating = Élő
trf-pairing-bye = Erőnyerő: { $name }
trf-unrated-players = Néhány játékosnak nincs értékszáma, így az értékszámra épülő holtverseny-szempontok üresek. Adj meg helyettesítő értéket, például `--unrated 1400`.
