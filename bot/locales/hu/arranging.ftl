## Arranging a game: history and refusals

did-times-offered = { $player } időpontokat ajánlott ({ $round }. forduló, ellenfele: { $other }).
did-time-agreed = { $player } és { $other } megegyezett az időpontban ({ $round }. forduló).
did-postponement-asked = { $player } halasztást kért ({ $round }. forduló, ellenfele: { $other }).
did-postponement-refused = { $other } halasztási kérését elutasították ({ $round }. forduló).
did-postponement-granted = { $player } halasztási kérését elfogadták ({ $round }. forduló).
too-many-times = Egyszerre legfeljebb { $most } időpontot ajánlhatsz.
already-offered = Az ajánlatodat elküldtem. Most { $other } válaszát várjuk.
already-agreed = Ebben az időpontban már megegyeztetek: { $other } is elfogadta.
time-not-on-offer = Ez az időpont már nincs az ajánlatban.
already-asked = Már kérted. { $other } vagy egy szervező fogadhatja el.
nobody-asked = Ehhez a játszmához nincs válaszra váró halasztási kérés.

## /when

command-when = Egyeztess időpontot az ellenfeleddel
example-when = `/when kedd 19:00 vagy szerda 20:00`
option-when-time = A neked megfelelő időpontok, például kedd 19:00 vagy szerda 20:00
option-me-timezone = Az időzónád egy város nevével, például Budapest vagy New York
pattern-game-time = MMM d., EEE HH:mm
pattern-game-day = MMM d., EEE
button-suggest = Időpontot ajánlok
button-other-times = Más időpontot ajánlok
button-agree = Jó
button-ask-postpone = Halasztást kérek
button-grant = Halasszuk el
button-refuse = Ne halasszuk el
button-no-show = Az ellenfél nem jött el
button-calendar = Naptárba
button-send = Küldés
button-another-time = Még egy időpont
button-start-again = Újrakezdem
button-back = ‹ Vissza
button-go-on = Vissza a játszmámhoz
button-zone = Az időzónám
button-region = { $region ->
        [europe] Európa
        [america] Amerika
        [asia] Ázsia
        [africa] Afrika
       *[oceania] Óceánia
    }
zone-which-region = Hol vagy?
zone-which-city = Koppints egy közeli városra, ahol annyi az idő, mint nálad.
zone-set = Az időzónád mostantól { $city }. Ott most { $time } van.
when-zone = A gombok és a beírt időpontok időzónája: { $city }.
when-calendar = Nyisd meg ezt a fájlt, és a megbeszélt játszmáid a naptáradba kerülnek.
when-nothing = Még nincs megbeszélt időpont.
when-agreed = Megbeszélt időpont: { $time }.
when-offers = { $own ->
        [yes] { $name } még nem válaszolt az ajánlatodra:
       *[no] { $name } ekkor tudna játszani:
    }
when-asking = { $own ->
        [yes] Halasztást kértél. { $name } még nem válaszolt.
       *[no] { $name } a játszma elhalasztását kéri.
    }
when-postponed-for = A játszmát { $name } kérésére elhalasztottuk.
when-opponent = Egyeztess időpontot az ellenfeleddel: { $name }.
when-opponent-elsewhere = { $name } máshol érhető el ({ $platform }). Ajánlj időpontot, és átadom neki.
when-opponent-unreachable = { $name } nincs a csevegésben, így nem tudok neki üzenni. Egy szervező segíthet.
when-which-day = Melyik nap jó neked?
when-no-day = A határidőig már nincs idő.
when-day-gone = Ez a nap már elmúlt, vagy a határidő után van.
when-which-hour = { $day }: hánykor?
when-review = Elküldjem ezt az ellenfelednek ({ $name })?
when-picker-sent = Válassz napot az új üzenetemben. Privátban érkezik, ha már írtál nekem.
when-past = Ez már elmúlt: { $time }.
when-late = { $time } a határidő ({ $deadline }) után van. Ha akkor játszanál, előbb kérj halasztást.
when-far = Ez túl messze van: { $time }.
unreadable-times = Ebből nem tudtam időpontot kiolvasni: „{ $text }”. Írd így: „kedd 19:00 vagy szerda 20:00”, vagy koppints.
time-is-fixed = Ebben a fordulóban ({ $round }.) mindenki egyszerre játszik, így nincs mit egyeztetni. Ha nem tudsz játszani, kérj halasztást: `/postpone`.
when-done-offered = Ezt ajánlottad az ellenfelednek ({ $name }):
when-done-agreed = Megbeszélve: { $time }, ellenfeled { $name }. Egy órával előtte mindkettőtöknek szólok.
when-done-asked = Halasztást kértél. Amíg { $name } vagy egy szervező el nem fogadja, a játszma esedékes marad.
when-done-granted = { $place }: elhalasztva.
when-done-refused = { $place }: nincs elhalasztva.
when-news-agreed = { $name } elfogadta az időpontot. Egy órával előtte mindkettőtöknek szólok.
when-news-granted = A halasztási kérést elfogadták.
when-news-refused = A halasztási kérést elutasították, a játszma esedékes marad.
when-news-undone = Az egyeztetés utolsó lépését visszavonták.
when-request-for-organiser = { $name } halasztást kér ({ $game }). Az ellenfele vagy te fogadhatod el.
when-soon = Hamarosan kezdődik a játszmád: { $time }.
when-nudge = Ezeknek a játszmáknak még nincs se időpontja, se eredménye. Ajánlj időpontot, vagy ha már játszottatok, koppints az eredményre.
when-report = { $round }. forduló: ki próbálta megszervezni az elmaradt játszmákat.
progress-agreed = megbeszélt időpont: { $time }
progress-offered = { $names } ajánlott időpontot
progress-asked = { $name } halasztást kért
progress-silent = { $names } nem válaszolt
progress-nothing = egyikük sem ajánlott időpontot
no-show-too-early = A megbeszélt időpont még nem jött el: { $time }.
no-show-recorded = Az ellenfeled értesítést kap, és vitathatja.
forfeit-against-self = Ez az eredmény azt jelenti, hogy te nem jöttél el, és { $name } kapja a pontot.
button-own-forfeit = Én nem jöttem el
