unknown-member = A klubnak nincs „{ $name }” nevű tagja. Nézd meg az írásmódot, vagy próbáld csak a vezetéknévvel.
nearest-member = Nincs „{ $name }” nevű tag. Valamelyikükre gondoltál?
member-on-paper = fiók nélkül

## /members

command-members = A klub tagjai: lista, felvétel, javítás, összevonás
example-members = `/members`, `/members add Ada King 1900, Ben Ito` vagy `/members Ada fide_id=700070`
help-members = Csatolj CSV- vagy Excel-fájlt, és mindenkit felveszek belőle. Egy adatot a `none` értékkel törölhetsz. Tagot a `/forget Ada` töröl.
option-members-member = A tag, akit megnéznél vagy módosítanál
option-members-file = A felveendő tagok listája, CSV vagy Excel
option-members-add = A felveendő nevek, vesszővel elválasztva
option-members-name = Új név
option-members-rating = Új értékszám, vagy 0, ha nincs
option-members-merge = Egy másik tag, aki ugyanez a személy
option-members-split = A verseny, amelyen ez a név valaki más volt
option-members-account = A fiók, amely átveszi ezt az adatlapot, vagy none
option-members-code = Kód, amellyel ő maga veheti át az adatlapját
option-members-export = A lista CSV-fájlként
members-title = { $count } tag
members-hint = Egy tag adatai: `/members Ada`. Új tag: `/members add Ada King 1900`.
members-added = { $count ->
        [one] Új tag: { $names }.
       *[other] { $count } új tag: { $names }.
    }
members-found = { $count ->
        [one] Már tag: { $names }.
       *[other] Már tagok: { $names }.
    }
members-near = { $count ->
        [one] Egy új név hasonlít egy tagéra. Ha ugyanaz a személy, nyomd meg a gombot.
       *[other] Néhány új név hasonlít egy-egy tagéra. Nyomd meg azt, amelyik ugyanaz a személy.
    }
members-exported = { $full ->
        [no] A fájlban { $count } tag van. A születési dátum és a nem kimaradt; ezekért írj nekem privátban.
       *[yes] A fájlban { $count } tag van. Személyes adatokat tartalmaz, ne add tovább.
    }
member-card = { $rating ->
        [none] {""}
       *[other] Értékszám: { $rating } ·{" "}
    }{ $account } · { $count } verseny
member-hint = Módosítás: `name=`, `rating=`, `born=` és társaik. A `/help members` mindet felsorolja.
member-saved = Elmentve.
member-unconfirmed = Ezek az adatok listáról jöttek, és csak a név köti őket ehhez a fiókhoz. Ugyanaz a személy? Amíg nem erősíted meg, a fiók nem látja a születési dátumot és a nemet.
members-merged = { $other } és { $name } mostantól egy tag: { $name }. Egy versenyt a `split=` választ le újra.
members-merged-details = Az azonosítójuk vagy a születési évük eltért. { $name } adatait tartottam meg.
split-which = Melyik versenyen volt { $name } valaki más?
member-split = { $name } ({ $title }) mostantól külön tag. A fiók és a személyes adatok a másik tagnál ({ $other }) maradnak.
member-untied = { $name } mostantól fiók nélküli tag. Az eredményei és az adatai megmaradnak.
member-code = Ezt csak { $name } kapja meg, és küldje el nekem { $minutes } percen belül. Aki beküldi, azé lesz az adatlap: { $command }
record-taken-over = { $name } adatlapja mostantól ehhez a fiókhoz tartozik ({ $platform }).
record-is-yours = Egy szervező megerősítette, hogy te vagy { $name }. A korábbi eredményeid mostantól a tieid.
record-offer = A klub mást is nyilvántart ezen a néven: { $name }. Ha ugyanaz a személy, nyomd meg a gombot.
take-over-request = { $account } talán olyan tag, akit a klub eddig fiók nélkül ismert. Nevet bárki másolhat, ezért nézd meg, ki ő. Ha megerősíted, megkapja annak a tagnak az eredményeit és személyes adatait.
take-over-asked = A klubnak van adatlapja ezen a néven: { $names }. Megkértem egy szervezőt, erősítse meg, hogy a tiéd.
which-member = Írd oda, melyik tagról van szó, például `/members Ada rating=1900` vagy `/members Ada King merge=A. King`.
no-members-given = Írd utána a neveket, például `/members add Ada King 1900, Ben Ito`, vagy csatolj CSV- vagy Excel-fájlt.
member-gone = Ezt a tagot azóta összevonták vagy törölték. A mostani listát a `/members` mutatja.
nothing-to-split = { $name } egyik nevezése sem választható le.
member-not-entered = { $name } nem nevezett ide: { $title }.
code-only-for-paper = { $name } már rendelkezik fiókkal; másikat a `/link` paranccsal kapcsolhat hozzá.
remove-by-forgetting = Tagot a `/forget` és a neve töröl. Egy név két írásmódját így vonhatod össze: `/members Ada King merge=A. King`.
same-member = Ez már most is ugyanaz a tag: { $name }.
both-have-accounts = Mindkettőnek van fiókja, ezeket csak ő maga kapcsolhatja össze a `/link` paranccsal. Ha az egyik fiók elveszett, előbb vedd le: `/members NÉV account=none`.
both-entered = Mindketten neveztek ide: { $title }. Ha egy személyről van szó, előbb a nevezéseket vond össze: `/player NÉV merge=MÁSIK`.
played-each-other = Játszottak egymással ({ $title }), tehát két külön személy.
record-has-account = { $name } már egy fiókhoz tartozik. Ha az is a tiéd, küldd onnan a `/link` parancsot. Különben szólj egy szervezőnek.
button-members-file = Fájlként
button-somebody-else = Nem, ő valaki más
button-split = Szétválasztás két személyre
button-confirm-member = Igen, ugyanaz a személy
button-take-over = Igen, ő { $name }

## Personal details

option-fide-id = FIDE-azonosító
option-us-id = US Chess-azonosító
option-player-federation = A szövetség három betűje, például HUN
option-members-federation = { option-player-federation }
option-born = Születési dátum vagy év, például 1990-05-17. Csak privátban látszik
option-sex = nő vagy férfi. Csak privátban látszik
option-title = Sakkcím, például FM
option-club = Egyesület vagy iskola
option-school = Ugyanaz, mint a club
option-given-name = Utónév, a jelentésekhez
option-family-name = Vezetéknév, a jelentésekhez
option-me-details = Milyen személyes adatokat tárol rólad a klub
option-me-record = Kérd az adatlapot, amelyet a klub ezen a néven vezet
detail-line = { $key ->
        [given_name] Utónév
        [family_name] Vezetéknév
        [born] Született
        [sex] Nem
        [title] Cím
        [federation] Szövetség
        [fide_id] FIDE-azonosító
        [us_id] US Chess-azonosító
       *[club] Egyesület vagy iskola
    }: { $value }
detail-sex = { $sex ->
        [f] nő
       *[m] férfi
    }
detail-hidden = rejtett
details-in-private = A születési dátumot és a nemet csak privát csevegésben mutatom meg.
details-unconfirmed = A rejtett adatokat akkor mutathatom meg, ha egy szervező megerősítette a fiókodat a `/members` paranccsal.
details-saved = { $name } adatai elmentve, minden versenyre:
details-of-erased = Ezt a játékost törölték, ezért nem tárolhatok róla adatot.
own-details = { $any ->
        [no] A neveden és az eredményeiden kívül a klub nem tárol rólad személyes adatot.
       *[yes] Ezeket egy szervező javíthatja. A `/forget` törli őket.
    }
member-has-namesake = Egy másik tagnak is ez a neve. Ha ugyanaz a személy, vond össze őket így: `merge=`.
members-rerated = Új nevezési értékszám: { $names }. A klubértékszámok nem változnak.
