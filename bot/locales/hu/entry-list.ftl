## Files

file-over-limit = A fájl nagyobb, mint { $megabytes } MB. Vedd ki belőle, ami nem kell, például a képeket, és küldd újra.
unpacked-file-over-limit = A fájl kicsomagolva nagyobb, mint { $megabytes } MB. Csak a játékosok listáját mentsd el CSV-ként, és azt küldd.

## Entry lists

entry-list-empty = Nem találtam játékost a listában. Soronként egyet írj, például `Minta Anna 1850`.
entry-list-too-long = Túl hosszú a lista: egy versenyen legfeljebb { $limit } játékos indulhat. Oszd csoportokra.
entry-control-character = A(z) { $row }. sorban olyan karakter van, amely nem szöveg: { $kind ->
        [escape] terminál színkódja
        [nul] NUL
       *[other] vezérlőkód
    }. Töröld, vagy mentsd újra a listát táblázatkezelőből.
entry-file-unreadable = Ezt nem tudom nevezési listaként beolvasni: { $file }. Mentsd .xlsx vagy CSV formátumban, jelszó nélkül, és küldd újra.
entry-workbook-too-full = Ebben a táblázatban túl sok a cella. Másold csak a játékosokat egy újba, és azt küldd.
entry-encoding-unknown = { $row }. sor: néhány betűt nem tudok biztosan kiolvasni. Nézd át a sort, mentsd a listát .xlsx vagy „CSV UTF-8” formátumban, és küldd újra.
entry-quote-unclosed = { $row }. sor: egy idézőjel nincs rendesen lezárva. Töröld, vagy így írd a sort: `"Minta, Anna",1850`.
entry-row-too-long = { $row }. sor: túl hosszú ahhoz, hogy egy játékos legyen. Soronként egyet írj, például `Minta Anna 1850`.
entry-row-too-wide = { $row }. sor: több cellája van, mint a fejlécnek. Adj címet minden oszlopnak, a vesszős nevet pedig tedd idézőjelbe: `"Minta, Anna",1850`.
entry-columns-unclear = { $row }. sor: innentől nem tudom, melyik oszlop a név és melyik az értékszám. Tegyél föléjük fejlécet: `Név` (vagy `Vezetéknév` és `Keresztnév`) és `Értékszám`.
entry-column-repeated = { $row }. sor: a fejlécben két „{ $heading }” oszlop van. Az egyiket nevezd át vagy töröld.
entry-line-unclear = { $row }. sor: nem tudom szétválasztani a nevet és az értékszámot („{ $text }”). Soronként egy játékost írj, például `Minta Anna 1850`.
entry-name-missing = { $row }. sor: hiányzik a név. Pótold, vagy töröld a sort.
entry-name-too-long = { $row }. sor: a név hosszabb { $limit } karakternél. Rövidítsd le.
entry-name-damaged = { $row }. sor: a név sérültnek tűnik („{ $text }”). Írd be újra, és mentsd a listát .xlsx vagy „CSV UTF-8” formátumban.
entry-rating-invalid = { $row }. sor: „{ $text }” nem értékszám. Írj egész számot { $lowest } és { $highest } között, például `1850`, vagy hagyd üresen.
entry-formula-unsaved = { $row }. sor: egy képletnek nincs mentett eredménye. Nyisd meg a fájlt táblázatkezelőben, mentsd el, és küldd újra.
entry-rows-skipped = { $count ->
    [one] Kihagytam egy sort, mert nem tűnik játékosnak: „{ $text }” ({ $row }. sor).
   *[other] Kihagytam { $count } sort, mert nem tűnnek játékosnak. Az első: „{ $text }” ({ $row }. sor).
}
entry-rating-column = Az értékszámokat ebből az oszlopból vettem: „{ $heading }”.
entry-rating-column-missing = Nem találtam értékszámoszlopot, így senkinek sincs értékszáma.
entry-columns-ignored = Ezeket az oszlopokat nem használtam: { $headings }.
entry-comma-in-name = Ezt egy játékosnak vettem: „{ $name }”. Ha ketten vannak, írd őket külön sorba.
entry-names-repeated = Ezek a nevek többször szerepelnek, és minden sor külön játékos: { $names }.
entry-sheet-chosen = A fájlban több munkalap van. Csak ezt olvastam be: „{ $sheet }”.
entry-column-unknown = A listában nincs ilyen oszlop: „{ $column }”. Add meg a fejlécét, vagy egy számot 1 és { $count } között.
entry-only-ids = Ebben a listában csak azonosítók vannak, nevek nincsenek. Adj hozzá egy oszlopot a nevekkel; az azonosítókat megőrzöm, ha az oszlopuk fejléce `FIDE ID` vagy `USCF ID`.
entry-table-expired = Ez a lista már nincs meg. Küldd el újra.
entry-sheets-as-sections = Ezeket a munkalapokat egy-egy csoportnak vettem: { $sheets }.
entry-name-column = A neveket ebből az oszlopból vettem: „{ $heading }”.
entry-spare-ratings = { $count } játékosnak ott nem volt értékszáma, az övékét innen vettem: „{ $heading }”.
entry-columns-kept = Ezeket az oszlopokat is beolvastam: { $headings }.
entry-cells-unread = „{ $heading }” oszlop: { $count } cellát nem értettem, ezért kihagytam. Az első: { $row }. sor.
entry-rating-in-words = { $count } értékszám szövegesen szerepel, például „{ $text }” ({ $row }. sor). Ahol volt benne szám, azt vettem.
entry-birth-years-only = „{ $heading }” oszlop: néhány dátumnál nem volt biztos a hónap és a nap, ezért csak az évet őriztem meg.
entry-waiting = Kihagytam azokat, akiknél ez áll: „{ $heading }” ({ $count }): { $names }.

## Choosing columns

option-import-name-column = A nevek oszlopa: a fejléce vagy a száma, vagy két oszlop, például 2+3
option-import-rating-column = Az értékszámok oszlopa: a fejléce vagy a száma, vagy none
import-which-column = { $asked ->
    [rating] Melyik oszlopban vannak az értékszámok?
   *[name] Melyik oszlopban van a játékosok neve?
}
import-column = { $number }. oszlop
import-column-hidden = nem mutatom, mert személyes adat lehet
import-column-options = A listát újra is küldheted így: `name_column=2 rating_column=3`, parancssorban: `--name-column 2 --rating-column 3`.
entry-sections = A lista csoportjai: { $names }.
button-choose-columns = Más oszlopok választása
button-no-ratings = Nincs értékszám
entry-short-years = Néhány dátumban kétjegyű az évszám (oszlop: „{ $heading }”). Az utolsó számot vettem évnek.
entry-ages = Ez az oszlop csak a csoport kiválasztásában segít: „{ $heading }”. A korcsoportos díjakhoz születési év kell.
entry-asides = Sorok, amelyekben a néven és az értékszámon kívül más is áll: { $count }. A többit kihagytam, például ezt: „{ $text }” ({ $row }. sor).
entry-sent-twice = Többször szerepel ugyanazzal a születési dátummal vagy azonosítóval, ezért csak az utolsó sort tartottam meg: { $names }.
button-add-undivided = Hozzáadás csoportok nélkül
