## /forget and /delete

command-forget = A neved és a fiókjaid törlése; az eredményeid név nélkül megmaradnak
example-forget = `/forget`
help-forget = Törlés előtt rákérdezek. A szervező mást is törölhet: `/forget Minta Anna`.
option-forget-name = Szervezőknek: a törlendő játékos vagy tag
command-delete = Egy verseny vagy az egész klub végleges törlése
example-delete = `/delete Tavaszi kupa`
help-delete = Törlés előtt rákérdezek. A tulajdonos az egész klubot is törölheti: `/delete club`.
option-delete-everything = Tulajdonosoknak: az egész klub törlése

forgotten-player = Volt játékos { $number }
forget-self-ask = { $clubs ->
        [one] Töröljem a nevedet és a fiókjaidat ebből a klubból?
       *[other] Töröljem a nevedet és a fiókjaidat minden klubból, amely ismeri ezt a fiókot ({ $clubs } klub)?
    }
forget-self-terms = Kikerülsz a még zajló versenyekből. Az eredményeid név nélkül megmaradnak. Ez nem vonható vissza.
forget-other-ask = Töröljem { $name } adatait a klub minden nyilvántartásából? Kikerül a még zajló versenyekből. Az eredményei név nélkül megmaradnak. Ez nem vonható vissza.
forget-self-done = Töröltem a nevedet és a fiókjaidat. Ha egy szervező kézzel is beírta a nevedet, kérd meg, hogy törölje: `/forget`.
forget-other-done = Töröltem a nevét és a fiókjait.
forget-limits = A nevet kiveszem az általam kiírt nevezési listákból és párosításokból. A többi régi üzenetben és az exportált fájlokban megmarad, ahogy a biztonsági mentésekben is, amíg le nem cserélődnek.
forget-in-titles = A név még szerepel { $titles ->
        [none] egy másik klub versenyének címében
       *[other] ezekben a mostani vagy korábbi címekben: { $titles }
    }. A szervező átnevezheti a versenyt: `/settings name=`. A korábbi címeket csak a `/delete` törli.
nothing-to-forget = Erről a fiókról semmit sem tárolok. Ha egy szervező kézzel beírta a nevedet, kérd meg, hogy törölje: `/forget`.
nobody-to-forget = A klubban nincs „{ $name }” nevű játékos vagy tag. A nevek pontos alakja: `/standings`.
button-forget-self = Igen, törölj
button-forget-other = Igen, töröld

delete-tournament-ask = Töröljem ezt a versenyt minden nevezéssel és eredménnyel együtt: { $title }? Ez nem vonható vissza. Előtte menthetsz másolatot: `/export`.
delete-tournament-done = { $title }: törölve.
delete-club-ask = Töröljem az egész klubot minden versenyével, tagjával és csoportjával együtt? Ez nem vonható vissza. Előtte menthetsz másolatot a versenyekről: `/export`.
delete-club-done = Töröltem a klubot. Most már eltávolíthatsz a csoportjaiból; ott bármelyik új parancs üres klubot indít.
button-delete-tournament = Igen, töröld
button-delete-club = Igen, töröld a klubot
