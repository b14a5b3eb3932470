## /schedule

command-schedule = A fordulók időpontjai és az automata beállítása
example-schedule = `/schedule start="kedd 19:00" every=week autopilot=yes`
option-schedule-start = A következő forduló kezdete, például március 18. 19:00 vagy kedd 19:00
option-schedule-every = Két forduló közti idő, például week, 2 weeks vagy 30 min
option-schedule-hours = Idősávok a fordulókhoz, például sat 10:00-18:00, sun 9:30-16:00
option-schedule-meals = Étkezési szünetek az idősávokban, például 13:00-14:00 vagy lunch 45
option-schedule-gap = Szünet a fordulók között az idősávokban, percben
option-schedule-round = Az áthelyezendő (date) vagy a kezdő (start) forduló
option-schedule-date = Ennek az egy fordulónak az új időpontja
option-schedule-skip = Kihagyandó forduló száma vagy dátuma. A későbbiek egy időponttal csúsznak
option-schedule-clear = Minden időpont törlése
option-schedule-autopilot = Az automata minden részének be- vagy kikapcsolása
option-schedule-ask = Kérdezzem-e, ki jön: yes, no, now, vagy mennyivel a forduló előtt, például 2 days
option-schedule-silence = Aki nem válaszol, jelen van (present) vagy távol (away)
option-schedule-pair = Párosítás a forduló időpontjában (on-time) vagy az utolsó eredmény után (at-once)
option-schedule-publish = Ennyivel a forduló előtt jelenjen meg a párosítás, például 2 nap, vagy no
option-schedule-pairings = Ki kapja meg a saját párosítását: aki privát üzenetet kér, mindenki vagy senki
option-schedule-remind = Emlékeztető a hiányzó eredményekről: yes, no, vagy mennyivel a kezdés után, például 3h
option-schedule-deadline = Az eredmények határideje: yes, no, vagy mennyivel a kezdés után, például 6 days
option-schedule-overdue = A határidőkor: jelzés a szervezőknek, halasztás vagy játék nélküli vereség
option-schedule-standings = Az állás kiírása minden forduló után
option-schedule-finish = Lezárás és eredményhirdetés az utolsó eredmény után

schedule-title = { $title } · naptár
schedule-none = A fordulóknak még nincs időpontjuk.
schedule-how = A szervező egyszerre megadhatja mindet: `/schedule start="kedd 19:00" every=week`
schedule-round = { $round }. forduló: { $date }
schedule-round-moved = { $round }. forduló: { $date } (áthelyezve)
schedule-round-count-open = A fordulók száma az 1. forduló párosításakor dől el. A továbbiak ugyanilyen időközzel követik egymást.
schedule-undated-from = { $round }. forduló: még nincs időpontja. Az `every=week` minden fordulónak ad egyet, vagy add meg csak ezét: `/schedule round={ $round } date="kedd 19:00"`
schedule-zone = Időzóna: { $zone }.
schedule-zone-unset = Időzóna: UTC. Ha nálatok más, állítsd be (`/club timezone=Europe/Budapest`), és add meg újra a kezdést.
schedule-zone-changed = Ezek az időpontok még { $old } időzóna szerint készültek. Ha { $zone } szerint kellenek, add meg újra a kezdést.
schedule-from-plan = Az időpontok a tervből jönnek, a kezdés: { $date }. Másik naphoz: `/schedule start={ $later }`.
schedule-asked = Megkérdeztem, ki jön ({ $round }. forduló).
schedule-changed = Megváltozott a naptár.
schedule-next = { $round }. forduló, kezdés: { $date }.
schedule-removed = A fordulóknak már nincs időpontjuk.

autopilot-off = Az automata ki van kapcsolva. A szervező bekapcsolhatja: `/schedule autopilot=yes`
autopilot-on = Az automata be van kapcsolva:
autopilot-ask = Minden játéknap előtt megkérdezi, ki jön.
autopilot-ask-at = Minden forduló előtt megkérdezi, ki jön (ennyivel előbb: { $time }).
autopilot-ask-undated = Megkérdezi, ki jön, ha már vannak időpontok, vagy ha kéred: `/schedule ask=now`.
autopilot-check-in = Az 1. forduló előtt bejelentkezést kér.
autopilot-silence = { $silence ->
        [away] Aki nem válaszol a kérdésre, kimarad a párosításból.
       *[present] Aki nem válaszol, bekerül a párosításba.
    }
autopilot-pair-on-time = Minden fordulót a maga időpontjában párosít.
autopilot-publish = A párosítást ennyivel korábban teszi közzé: { $time }.
autopilot-pair-at-once = Az utolsó eredmény után rögtön párosítja a következő fordulót.
autopilot-pair-first = Az 1. fordulónak nincs időpontja, ezért a szervező indítja: `/pair`.
autopilot-pair-undated = Az időpont nélküli forduló a `/pair` parancsra vár. Párosítás rögtön az utolsó eredmény után: `/schedule pair=at-once`.
autopilot-pairings = { $pairings ->
        [all] Mindenkinek megírja a saját párosítását.
        [no] Senkinek sem küldi el a saját párosítását.
       *[private] Annak küldi el a saját párosítását, aki kéri: `/me messages=yes`.
    }
autopilot-remind = Emlékezteti azokat, akiknek hiányzik az eredményük.
autopilot-remind-at = A kezdéstől számított { $time } után emlékezteti azokat, akiknek hiányzik az eredményük.
autopilot-deadline = Az eredmények határideje a következő forduló előtt egy órával van, ha a fordulók között legalább egy nap telik el.
autopilot-deadline-at = Az eredmények határideje a kezdéstől számított { $time }.
autopilot-overdue = { $overdue ->
        [at-fault] Aki nem válaszolt az ellenfele időpontjaira, játék nélkül veszít. A többi eredmény nélküli játszmát elhalasztja.
        [postpone] Aminek addig nincs eredménye, azt elhalasztja, ha a rendszer engedi.
        [forfeit] Aminek addig nincs eredménye, azt mindkét játékos elveszíti. Ha csak az egyikük ajánlott időpontot, csak a másik veszít.
       *[tell] Aminek addig nincs eredménye, arról szól a szervezőknek.
    }
autopilot-standings = Minden forduló után kiírja az állást.
autopilot-finish = Az utolsó eredménytől számított { $time } után lezárja a versenyt, és eredményt hirdet.
schedule-days = { $count } nap

## Refusals

date-in-the-past = Ez már elmúlt: { $date }. Jövőbeli időpontot adj meg, például `"kedd 19:00"`, vagy `now`.
schedule-which-date = „{ $text }”: melyik dátumra gondolsz?
round-undated = { $round }. forduló: nincs időpontja. Előbb add meg az időpontokat: `/schedule start="kedd 19:00" every=week`
no-later-date = { $round }. forduló: nincs későbbi időpont, amelyre csúszhatna. Helyezd át: `/schedule round={ $round } date="kedd 19:00"`
rounds-out-of-order = A korábbi fordulónak ({ $earlier }.) előbb kell kezdődnie, mint a későbbinek ({ $later }.). Válassz más időpontot, vagy told el az összes későbbit: `/schedule skip={ $earlier }`.
no-round-that-day = Ezen a napon nem lesz forduló: „{ $text }”. Nézd meg az időpontokat (`/schedule`), vagy a forduló számát add meg: `/schedule skip=3`
one-change-of-dates = Egyszerre csak egyféleképpen módosítsd az időpontokat: `start` és `every` vagy `hours`; `round` és `date`; `skip`; vagy `clear`.
one-day-a-week = Az ismétlődő naptárban hetente egy játéknap van. Ha több kell, kezdd az egyikkel, például `/schedule minden kedd 19:00`, majd helyezz át egy-egy fordulót: `/schedule round 2 március 18`.
round-without-date = Add meg, mikor legyen ez a forduló: `/schedule round={ $round } date="kedd 19:00"`
hours-need-time-control = A fordulók beosztásához tudnom kell a játékidőt. Előbb add meg: `/settings time=15+10`
no-round-fits-hours = Ezzel a játékidővel egy forduló sem fér bele az idősávba. Próbálj más idősávot vagy gyorsabb játékidőt: `/rounds`.
hours-start-on-other-day = Az idősávok a hét másik napján kezdődnek, mint „{ $text }”. Az első játéknap dátumát add meg.
unreadable-timing = Ezt nem értem: `{ $option }={ $text }`. Az érték `yes`, `no` vagy időtartam lehet, például `{ $option }="2 days"` vagy `{ $option }=3h`.
reminder-after-deadline = Az emlékeztető a határidő előtt legyen, például `remind="1 day" deadline="6 days"`.
nobody-to-ask = Ebben a rendszerben mindenki minden fordulóban játszik, így nincs mit megkérdezni. Játszma halasztása: `/postpone`.

## What the autopilot says

button-coming = Jövök
button-away = Nem jövök
call-question = { $round }. forduló: jössz?
call-check-in = Megnyílt a bejelentkezés. Nyomd meg a gombot, ha itt vagy: aki nem jelentkezik be, kimarad az 1. fordulóból.
call-coming = Jön ({ $count }): { $names }
call-away = Nem jön ({ $count }): { $names }
call-silent = Még nem válaszolt ({ $count }): { $names }
call-missing = Nem jelentkezett be ({ $count }): { $names }
call-closed = { $round }. forduló: elkészült a párosítás.
call-cancelled = { $round }. forduló: elmarad.
reminder = Ezeknek a játszmáknak még nincs eredménye. Nyomj meg egy gombot, vagy írd be: `/result nyertem`, `döntetlen` vagy `vesztettem`.
reminder-deadline = { $overdue ->
        [at-fault] Aki eddig nem válaszol az ellenfele időpontjaira, játék nélkül veszít: { $date }. A többi eredmény nélküli játszmát elhalasztom.
        [postpone] Határidő: { $date }. Aminek addig nincs eredménye, azt elhalasztom.
        [forfeit] Határidő: { $date }. Aminek addig nincs eredménye, azt mindkét játékos elveszíti.
       *[tell] Az eredmények határideje: { $date }.
    }
deadline-passed = { $round }. forduló: lejárt a határidő, és ezeknek a játszmáknak nincs eredménye. Beírás: `/result`, halasztás: `/postpone`.
deadline-postponed = { $round }. forduló: lejárt a határidő, így ezeket a játszmákat elhalasztottam. Játsszátok le, amikor tudjátok, és küldjétek be: `/result`.
deadline-forfeited = { $round }. forduló: lejárt a határidő, így ezek játék nélküli vereségnek számítanak. Ha valamelyiket lejátszottátok, kérd a szervezőtől a javítást.
autopilot-blocked = { $job ->
        [finish] Még nem tudom lezárni a versenyt. Megteszem, amint ez rendeződik:
       *[pair] { $round }. forduló: még nem tudom párosítani. Megteszem, amint ez rendeződik:
    }
autopilot-fault = { $round }. forduló: az automata egyik feladata nem sikerült. Tovább próbálkozom; addig a `/pair` és a `/finish` kézzel működik.
autopilot-stands-back = { $round }. forduló: magamtól nem párosítom újra, csak ha új időpontot kap. Párosítsd, amikor jónak látod, és onnan folytatom.
own-pairings = { $round }. forduló, a játszmáid:

## History

did-dates-set = Új időpontok ettől kezdve: { $round }. forduló.
did-round-moved = { $round }. forduló áthelyezve.
did-date-skipped = { $round }. forduló időpontja kihagyva.
did-dates-cleared = Időpontok törölve.
did-autopilot-set = Az automata beállítása megváltozott.
