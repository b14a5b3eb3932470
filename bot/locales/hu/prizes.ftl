command-prizes = Ki melyik díjat nyeri; a díjak megadása
example-prizes = `/prizes`, szervezőként `/prizes 1. 10000 Ft, 2. 6000 Ft, U1600 7000 Ft, U12 kupa`
help-prizes = Díj járhat helyezésért, értékszám szerint (U1600, 1400-1599, értékszám nélküli), kor szerint (U12, 60+), lányoknak, nőknek vagy iskoláknak. A lista módosítása: `/prizes add legjobb lány érem`, `/prizes remove U12` vagy `/prizes none`. Az állás felülbírálása: `/prizes U12 to Ada`; vissza: `/prizes U12 to auto`.
option-prizes-list = Az összes díj, például: 1. 10000, 2. 6000, U1600 7000, U12 kupa
option-prizes-add = A listához adandó díjak
option-prizes-remove = A listáról törlendő díj, például U12
option-prizes-sharing = Pénzdíj pontegyenlőségnél: none (holtversenyszámítás), equal (egyenlően) vagy hort
option-prizes-unrated = Nyerhet-e értékszám nélküli játékos olyan díjat, mint az U1600
option-prizes-give = Az állástól függetlenül odaítélt díj, például 2. vagy U12
option-prizes-to = Ki kapja a díjat. Többen osztoznak; auto esetén az állás dönt
option-prizes-exclude = Játékos, aki nem nyerhet díjat
option-prizes-include = Játékos, aki ismét nyerhet díjat
option-standings-only = Csak egy csoport: U12, 60+, lányok, nők, értékszám nélküli. Vagy: iskolák
option-standings-best = Hány eredmény számít iskolánként
did-prizes-set = A díjak megváltoztak.
button-set-prizes = Díjak megadása
button-prizes-why = Miért ők nyertek?
button-export-prizes = Díjak
button-export-schools = Iskolák
prizes-question = Mik a díjak?
prizes-sample = 1. 10000, 2. 6000, U1600 7000, U12 kupa

## The list

prizes-title = { $title } · Díjak
prizes-saved = { $title }: a díjakat elmentettem.
prizes-none-now = Elmentettem. A versenynek most nincsenek díjai.
prizes-dropped = Lekerült a listáról: { $prizes }. Meglévő listát így bővíthetsz: `/prizes add`.
prizes-announced = Díjak: { $prizes }
prizes-provisional = Ha most érne véget a verseny:
prizes-taken-back = Ez a díjlista már nem érvényes.
prizes-details-missing = Néhány játékost nem lehetett figyelembe venni, mert hiányzik egy adatuk. A szervező a `/prizes` paranccsal látja, kiket.
prize-place = { $place }. hely
prize-fund = Díjalap: { $total }.
prize-one-each = Egy játékos egy díjat nyer, a legértékesebbet.
prize-sharing = { $sharing ->
        [equal] Az azonos pontszámúak egyenlően osztoznak a pénzen.
        [hort] Az azonos pontszámúak a Hort-rendszer szerint osztoznak: a pénz fele a holtversenyszámítás szerint jár, fele egyenlően.
       *[none] Pontegyenlőségnél a holtversenyszámítás dönt.
    }
prize-unrated = { $counted ->
        [yes] Az értékszám nélküliek is nyerhetik az adott értékszám alattiak díjait.
       *[no] Az értékszám nélküliek nem nyerhetnek értékszámhoz kötött díjat.
    }
prize-ages-under = Az U korcsoportoknál az életkort erre a napra számítjuk: { $year }. január 1.
prize-ages-from = A „+” jelű életkort elég { $year } folyamán betölteni.
prize-excluded = A szervező döntése szerint nem díjazható: { $names }.
category-overall = mindenki
category-unrated = értékszám nélküli
category-school = iskola vagy klub
category-f = { $young ->
        [yes] lányok
       *[no] nők
    }
category-m = { $young ->
        [yes] fiúk
       *[no] férfiak
    }
prize-item-trophy = kupa
prize-item-medal = érem
prize-item-plaque = plakett
prize-item-certificate = oklevél
prize-item-book = könyv
prize-item-clock = sakkóra
prize-item-set = sakk-készlet
prize-item-voucher = utalvány
prize-item-entry = ingyenes nevezés
prize-item-chocolate = csokoládé
prize-item-gift = ajándék
column-prize = Díj
column-prize-value = Érték
column-prize-reason = Miért

## Why

prize-unclaimed = Nem maradt senki, aki megnyerhetné.
prize-why-given = A szervező döntése.
prize-why-place = { $rank }. hely, { $points } pont.
prize-why-shared = { $sharing ->
        [equal] { $count } azonos pontszámú osztozik ezen: { $total }.
        [hort] { $count } azonos pontszámú osztozik a Hort-rendszer szerint ezen: { $total }.
       *[none] { $count } minden mutatóban egyenlő versenyző osztozik ezen: { $total }.
    }
prize-why-capped = Senki sem kap többet, mint amennyit egyedül nyerhetett volna.
prize-why-passed-down = { $names } előrébb áll, de másik díjat kap.
prize-why-tiebreak = Holtversenyszámítással előzi meg: { $names }.
prize-why-undecided = Minden mutatóban egyenlő vele: { $names }. A szervezőnek kell döntenie.

## Missing details

details-missing-for-some = Akinek nem ismert a kora, a neme vagy az iskolája, azt nem vettem figyelembe.
details-missing-in-private = { details-missing-for-some } A neveket privátban küldtem el. Ha nem érkezik meg, kérdezz privát csevegésben.
details-missing-born = Nem vettem figyelembe, mert nincs meg a születési éve: { $names }. Privátban add meg: `/player NÉV born=2015`.
details-missing-sex = Nem vettem figyelembe, mert nem tudom a nemét: { $names }. Privátban add meg: `/player NÉV sex=f`.
details-missing-school = Nincs iskolája vagy klubja: { $names }. Így adhatod meg: `/player NÉV school=...`.
nobody-in-category = Nem tudok játékosról ebben a csoportban: „{ $category }”.
age-group-not-public = Hogy senki életkorát ne lehessen kiszámolni, csak ezeket mutatom: U6, U8 és így tovább U20-ig, 50+, 60+, 65+, valamint a díjazott korcsoportok. Szervező bármelyik másikat is kérheti.
no-such-category = Nem ismerek „{ $text }” csoportot. Próbáld így: `/standings U12`, vagy 60+, lányok, nők, értékszám nélküli, iskolák.

## Refusals

no-prizes = { $organiser ->
        [yes] Még nincsenek díjak. Így sorold fel őket: `/prizes 1. 10000 Ft, 2. 6000 Ft, U1600 7000 Ft, U12 kupa`.
       *[no] Ezen a versenyen nincsenek megadva díjak.
    }
prize-words-unknown = Ezt nem értettem: „{ $text }”, ezért semmi sem változott. Díj járhat helyezésért, értékszám szerint (U1600, 1400-1599, értékszám nélküli), kor szerint (U12, 60+), lányoknak, nőknek vagy iskoláknak. Lehet összeg, kupa, érem, könyv, utalvány vagy ajándék. Például: `/prizes 1. 10000, 2. 6000, U12 kupa`.
prize-without-value = Mi a díja ennek: „{ $text }”? Írj utána összeget vagy tárgyat, például: `/prizes 1. 10000, U12 kupa`.
prize-currencies-mixed = A díjakat egy pénznemben kell megadni, itt pedig több van: { $currencies }.
prize-list-too-large = Ez túl sok: legfeljebb { $limit } díj lehet, egyenként legfeljebb 1 000 000 000.
prize-category-empty = Ebbe senki sem tartozhat: „{ $text }”. Két díj közé tegyél vesszőt. Ha az értékszám nélküliek is nyerhetnek értékszámhoz kötött díjat, írd hozzá: `unrated=yes`.
prize-listed-twice = Ez kétszer szerepel: „{ $prize }”. Add meg a helyezéseket is, például: `/prizes U1600 1. 7000 2. 4000`.
prize-place-missing = Ennek lenne díja: „{ $prize }”, ennek viszont nem: „{ $missing }”. Sorold fel a helyezéseket kihagyás nélkül.
no-such-prize = Nincs „{ $name }” díj. A díjak: { $prizes }.
prize-not-for-players = Ez iskolának vagy klubnak járó díj, az iskolák táblázata dönt róla.
prize-winner-not-in-standings = { $player } nem szerepel az állásban, ezért nem kaphat díjat.
prize-winner-unclear = Nem tudom biztosan, ki „{ $name }”. Add meg a díjon osztozók teljes nevét.

## The school table

schools-title = Iskolák és klubok
column-school = Iskola vagy klub
column-scorers = Beszámított eredmények
schools-rule = Mindegyikből a legjobb { $best } eredmény számít.
schools-girls = Lányoknak vagy nőknek fenntartott hely: { $count }.
schools-ties = Pontegyenlőségnél a teljes csapat áll előrébb, utána a játékosok holtversenymutatóinak összege dönt.
schools-too-small = Amelyiknek nincs legalább { $least } játékosa, az nem szerepel.
no-school-table = Egy iskolának vagy klubnak sincs itt { $least } játékosa. A szervező így adhatja meg: `/player NÉV school=...`; a létszámot így csökkentheti: `/set school_min 1`.
no-school-table-in-format = Az iskolák táblázata egyéni pontokat ad össze, ezért ebben a formában nincs ilyen.
