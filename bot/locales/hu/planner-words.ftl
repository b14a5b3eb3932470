## What people type in a question to the planner. The English file explains the form.

plan-word-player = játékos, fő, ember, résztvevő, induló, nevező, nevezés, jelentkező, versenyző, sakkozó, személy, tag, létszám, mezőny, kolléga, hallgató, egyetemista
plan-word-child = gyerek, gyermek, diák, tanuló, iskolás, kisiskolás, iskola, suli, ifi, ifjúsági, junior, óvodás, ovis, alsós, felsős, kölyök, srác, gyerekverseny, diákolimpia, kisdiák
plan-word-team = csapat
plan-word-board = tábla, asztal, készlet
plan-word-section = csoport, kategória, korcsoport, szekció
plan-word-round = forduló, ford, kör, menet
plan-word-game = játszma, parti, meccs
plan-word-move = lépés
plan-word-min = perc, p
plan-word-sec = másodperc, mp
plan-word-hour = óra, ó
plan-word-one-hour = -
plan-word-two-hours = pár óra
plan-word-half = -
plan-word-half-to = fél
plan-word-inc = bónusz, bónuszidő, többletidő, növekmény, jóváírás, hozzáadás, ráadás, bónusszal
plan-word-delay = késleltetés
plan-word-sd = hátralévő
plan-word-plus = plusz
plan-word-each = fejenként, játékosonként, személyenként, oldalanként, mindegyik, egyenként
plan-word-control = játékidő, tempó, gondolkodási idő, időkontroll, időbeosztás
plan-word-bullet = -
plan-word-blitz = villám, villámsakk, snell, schnell, blicc
plan-word-rapid = gyorssakk, rapid
plan-word-classical = klasszikus, normál, hagyományos, lassú
plan-word-day = nap
plan-word-daily = naponta, napi, minden nap
plan-word-both-days = mindkét nap, mind a két nap
plan-word-all-day = egész nap, egésznap
plan-word-half-day = fél nap, félnap
plan-word-morning = délelőtt, reggel
plan-word-afternoon = délután, du, ebéd után, suli után
plan-word-evening = este, esti, est, klubest, klubeste
plan-word-weekend = hétvége, hétvégi, hét vége
plan-word-long-weekend = hosszú hétvége, hosszú hétvégi, hosszúhétvége
plan-word-week = hét
plan-word-weekly = hetente, heti, minden héten, hetenként, heti egy forduló, heti 1 forduló, hetente egy forduló, hetente 1 forduló, heti egy parti
plan-word-twice-weekly = hetente kétszer, kétszer hetente, heti kétszer, kétszer egy héten, hetente 2x, heti 2x, heti két alkalom, heti 2 alkalom, heti két este, heti 2 este, heti két nap, heti 2 nap, hetente két este, hetente 2 este
plan-word-every = minden
plan-word-mon = hétfő
plan-word-tue = kedd
plan-word-wed = szerda, sze
plan-word-thu = csütörtök, csüt
plan-word-fri = péntek, pén
plan-word-sat = szombat, szo, szomb
plan-word-sun = vasárnap, vas
plan-word-today = ma
plan-word-tomorrow = holnap
plan-word-am = -
plan-word-pm = -
plan-word-oclock = -
plan-word-noon = dél
plan-word-midnight = éjfél
plan-word-from = -
plan-word-until = legkésőbb
plan-word-until-after = -
plan-word-between = között, közt, közötti, közti, közé
plan-word-at = -
plan-word-start = kezdés, kezd, kezdődik, kezdet, kezdenénk, indul, rajt
plan-word-end = vége, végzünk, végezni, végeznünk, végeznénk, befejezés, befejezni, zár, zárás, bezár, be kell fejezni, be kell fejeznünk
plan-word-first = első
plan-word-last = utolsó
plan-word-lunch = ebéd, ebédszünet, ebédidő, étkezés, kaja, kávészünet, uzsonna, tízórai
plan-word-dinner = vacsora, vacsoraszünet
plan-word-gap = szünet, pihenő, párosításra
plan-word-prize = díjkiosztó, díjkiosztás, díjátadó, díjátadás, eredményhirdetés
plan-word-registration = regisztráció, jelentkezés, érkezés, megnyitó, határidő, helyszíni nevezés
plan-word-no = nincs, nem kell, nem lesz
plan-word-none-after = nélkül
plan-word-long = hosszú
plan-word-short = rövid
plan-word-swiss = svájci
plan-word-round-robin = körmérkőzés, körverseny, mindenki mindenkivel, mindenki játszik mindenkivel, mindenki játsszon mindenkivel, mindenkivel
plan-word-quad = -
plan-word-knockout = kiesés, egyenes kiesés, kuparendszer
plan-word-double = dupla, kétkörös, oda-vissza, oda-visszavágó, visszavágó, kettős
plan-word-online = interneten, internetes, neten
plan-word-winner = egyértelmű győztes, egyedüli győztes, egy győztes, holtverseny nélkül
plan-word-odds = esély, valószínűség
plan-word-draw = döntetlen, remi
plan-word-how-many = hány, mennyi, meddig
plan-word-including = beleértve
plan-word-same = ugyanígy, ugyanúgy, ugyanaz, ugyanakkor, szintén
plan-word-quarter-hour = negyedóra, negyedórás, negyed óra, negyed órás
plan-word-three-quarter-hour = háromnegyed óra, háromnegyed órás
plan-word-quarter-past = -
plan-word-quarter-to = háromnegyed
plan-word-years-old = év alatti, éven aluli
plan-word-and = és, meg
plan-word-or = vagy, esetleg
plan-word-for = -
plan-word-in = -
plan-word-under = -
plan-word-unit = forint, ft, euró, év, éves, élő, pont, utca, emelet, osztály, hét múlva, nap múlva, hónap múlva
plan-word-label = díj, nevezési díj, díjalap, értékszám, telefon
plan-word-adult = felnőtt, szenior, nyugdíjas, vendég, külsős
plan-word-boy = fiú
plan-word-girl = lány
plan-word-class = -
plan-word-month = hónap
plan-word-long-period = egész szezonban, egész idényben, szezon végéig
plan-word-earlier = tavaly, múltkor, legutóbb, eddig, jelenleg, eredetileg, általában, legalább, múlt évben, múlt héten
plan-word-now = de, most, idén, viszont, legfeljebb, várhatóan
plan-word-instead-of = -
plan-word-instead-of-after = helyett
plan-word-among = ebből, közülük, köztük, akikből
plan-word-more = további
plan-word-fewer = lemondta, visszalépett, nem jön
plan-word-and-me = meg én, és én, én és, én meg, rajtam kívül
plan-word-off = nem jó, nem játszunk, nem érünk rá, szünnap, zárva, kiesik, nem
plan-word-late = későig, késő estig, zárásig
plan-word-seldom = kéthetente, két hetente, kéthetenként, minden második héten
plan-word-monthly = havonta, minden hónapban
plan-word-lasts = -
plan-word-which = milyen, mekkora, melyik
plan-word-nth = -
plan-word-next-day = második nap, harmadik nap, másnap
plan-word-over = -
plan-word-taking-part = van még, van hátra, maradt, játszottam, nevezni, partinkat, ellenfelem
plan-word-no-lunch = ebéd nem számít bele, ebédet nem számítva, ebédszünetet nem számítva
plan-word-no-gap = -
plan-word-double-round-robin = -
plan-word-small-talk = jó reggelt, jó napot, jó estét, szép napot, szép estét, jó hétvégét, szép hétvégét, nem tudom, miért ne, előre is, tegnap este
plan-word-from-noon = -
plan-word-quarter-into = negyed
plan-numbers = egy 1, másfél 1.5, két 2, kettő 2, kett 2, három 3, hárm 3, négy 4, öt 5, hat 6, hét 7, nyolc 8, kilenc 9, tíz 10, tizen 10, tucat 12, húsz 20, huszon 20, harminc 30, negyven 40, ötven 50, hatvan 60, hetven 70, nyolcvan 80, kilencven 90, száz 100, ezer 1000

plan-endings-from = tól, től
plan-endings-until = ig
plan-endings-at = kor
plan-endings-in = -
plan-endings-player = an, en
plan-endings = a, e, i, k, n, s, t, ja, je, ak, ek, ok, at, et, ot, on, as, es, os, ba, be, ban, ben, ra, re, ról, ről, nak, nek, nál, nél, hoz, hez, val, vel, al, el, cal, cel, sal, sel, kal, kel, tal, tel, del, rel, mal, pal, gal, zel, nk, unk, ünk, m, om, em, ként, nként, nyi, ú, jú, vel, verseny, torna, bajnokság, szám

plan-fillers =
    a abból ahhoz ahol ajánl ajánlasz akar akarnánk akarok akarunk aki akkor alatt all amatőr amely
    amelyik ami amikor amit annyi arra az azt azzal bajnokság be bele belefér beleférne beleférünk
    belül belőle benne biztos biztosan bonyolít bonyolítani bérel béreljük béreltük csak csinál
    csinálni csinálok darab db egyesület egyéni egész el elegendő elfér elvileg elég előtt ennyi
    erre esetén ez ezt ezzel falunap falunapi felett felé fog fogunk fér férne férnek fölött gond ha
    hanem hello helló hely helyszín hogy hogyan hol hozzá hát ház házat házi házibajnokság ideig
    ideje ideális idény idő időben időm időnk időpont igen illetve ilyen inkább is itt javasl
    javasol javasolsz javasoltok játsszunk játsz játszani játszanánk játszható játszunk játék jó jól
    jön jönne jönnek jött jöttek jövő jövőre kap kapjuk kaptuk kb kell kellene keresztül kevés ki
    kicsi kijön kis kiírás klub kupa kéne kényelmesen képest kérdés kérem kérlek kívánok könyvtár
    körül körülbelül köszi köszönöm le lebonyolít lebonyolítható lebonyolítás legyen lehet lehetne
    lehetséges lejátsz lejátszani lejátszható lemegy lenne lennénk lenyom lesz lesznek leszünk liga
    lista listán majd marad max maximum megoldható megtart megvan megy megyei mehet mellett mi miatt
    mik mikor mind mindig mint mit miénk mondjuk művelődési művház nagy nagyjából neked nekem nekünk
    nyílt nálunk oké olyan optimális ott pedig persze remélhetőleg rendben rendelkezésre rendez
    rendezni rendeznénk rendezünk rendszer reális rá ráérünk részére sajnos saját sakk sakkszakkör
    sakkverseny segíts segítség sem sima simán sok során srácok szeret szeretnék szeretnénk szerint
    szerinted szerintem szerintetek szervez szervezek szervezni szervezünk szezon szia sziasztok
    szokott számol számára számít számítunk szóval talán tart tartani tartunk tehát terem termet
    termé termü tervez tervezek tervezünk torna tud tudják tudná tudnánk tudok tudunk többi túl
    uraim után utána vagyunk vajon valamint valószínűleg van vannak verseny versenykiírás volna volt
    vár várható várok városi várunk át én épp éppen érdemes érek érünk így ír írjak írjunk összes
    összesen úgy új üdv
