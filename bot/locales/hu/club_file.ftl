club-exported = Ez a fájl az egész klub: tagok, versenyek, értékszámok és szezonok. Személyes adatokat tartalmaz, ne add tovább. Költözéshez küldd el az új klubban az `/import` paranccsal.
club-file-in-private = A klub fájlja személyes adatokat tartalmaz. Küldd el nekem privátban: `/export club`.
club-imported = A klub megérkezett. Tagok: { $members }. Versenyek: { $tournaments }. Mindenki visszakapja az adatlapját, amikor ugyanarról a fiókról először használ ebben a csevegésben. A szervezőket nevezd ki újra: `/club organiser=`.
club-imported-autopilot = Az automata itt folytatja: { $titles }. A régi klubban kapcsold ki.
club-not-empty = Egész klubot csak olyan klubba lehet betölteni, ahol még nincs verseny és taglista. Használj új csoportot vagy adatbázist, vagy hozd át a versenyeket egyenként: `/export json`.
club-file-damaged = Ezt nem tudom klubfájlként beolvasni; a hiba helye: „{ $part }”. Semmit sem töltöttem be. Mentsd ki újra az `/export club` paranccsal, és küldd el változatlanul.
which-club-to-export = Add meg a klubot, például `roundkeeper export club "#1"`. Tárolt klubok: { $clubs }.
