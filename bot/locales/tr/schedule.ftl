## /schedule

command-schedule = Tur tarihlerini ve otomatik pilotu göster ya da ayarla
example-schedule = `/schedule start="salı 19:00" every=week autopilot=yes`
option-schedule-start = Sıradaki turun başlangıcı, örneğin 18 Mart 19:00 ya da salı 19:00
option-schedule-every = İki tur arasındaki süre, örneğin week, 2 weeks ya da 30 min
option-schedule-hours = Turların yerleşeceği oyun saatleri, örneğin sat 10:00-18:00, sun 9:30-16:00
option-schedule-meals = Bu saatler içindeki yemek araları, örneğin 13:00-14:00 ya da lunch 45
option-schedule-gap = Bu saatler içinde turlar arası dakika
option-schedule-round = date ile taşınacak ya da start ile başlanacak tur
option-schedule-date = Yalnızca o tur için yeni tarih
option-schedule-skip = Atlanacak tur numarası ya da tarih. Sonraki turlar birer tarih kayar
option-schedule-clear = Bütün tarihleri sil
option-schedule-autopilot = Otomatik pilotu tümüyle aç ya da kapat
option-schedule-ask = Kimlerin geleceğini sor: yes, no, now ya da turdan ne kadar önce, örneğin 2 days
option-schedule-silence = Yanıt vermeyen oyuncu var mı, yok mu sayılsın
option-schedule-pair = Tur tarihinde (on-time) ya da son sonuç gelince (at-once) eşleştir
option-schedule-publish = Eşlendirmeyi turdan bu kadar önce yayımla, örneğin 2 gün, ya da no
option-schedule-pairings = Eşleşmesi kime bildirilsin: özel mesajı açık olanlara, herkese ya da hiç kimseye
option-schedule-remind = Eksik sonuçları hatırlat: yes, no ya da başlangıçtan ne kadar sonra, örneğin 3h
option-schedule-deadline = Sonuç bildirme süresi: yes, no ya da başlangıçtan ne kadar sonra, örneğin 6 days
option-schedule-overdue = Süre dolunca: organizatörlere bildir, oyunu ertele ya da hükmen sonuçlandır
option-schedule-standings = Her turdan sonra puan durumunu paylaş
option-schedule-finish = Son sonuçtan sonra turnuvayı bitir ve dereceleri duyur

schedule-title = { $title } · takvim
schedule-none = Turların tarihleri henüz belli değil.
schedule-how = Organizatör hepsine birden tarih verebilir: `/schedule start="salı 19:00" every=week`
schedule-round = { $round }. tur: { $date }
schedule-round-moved = { $round }. tur: { $date } (taşındı)
schedule-round-count-open = Tur sayısı 1. tur eşleştirilince kesinleşir. Ek turlar aynı aralıkla devam eder.
schedule-undated-from = { $round }. turun henüz tarihi yok. Bütün turlar için `every=week` ekleyin ya da yalnızca buna tarih verin: `/schedule round={ $round } date="salı 19:00"`
schedule-zone = Saat dilimi: { $zone }.
schedule-zone-unset = Saat dilimi: UTC. Sizinki farklıysa `/club timezone=Europe/Istanbul` ile ayarlayıp başlangıcı yeniden girin.
schedule-zone-changed = Bu tarihler { $old } saat diliminde girildi. { $zone } saatine göre olmaları için başlangıcı yeniden girin.
schedule-from-plan = Tur tarihleri plandan alındı; başlangıç: { $date }. Başka bir gün için: `/schedule start={ $later }`
schedule-asked = { $round }. tura kimlerin geleceğini sordum.
schedule-changed = Takvim değişti.
schedule-next = { $round }. turun başlangıcı: { $date }.
schedule-removed = Tur tarihleri silindi.

autopilot-off = Otomatik pilot kapalı. Organizatör açabilir: `/schedule autopilot=yes`
autopilot-on = Otomatik pilot açık:
autopilot-ask = Her oyun gününden önce kimlerin geleceğini sorar.
autopilot-ask-at = Her turdan { $time } önce kimlerin geleceğini sorar.
autopilot-ask-undated = Turların tarihi belli olunca ya da `/schedule ask=now` ile kimlerin geleceğini sorar.
autopilot-check-in = 1. turdan önce yoklama alır.
autopilot-silence = { $silence ->
        [away] Sorulduğu halde yanıt vermeyen eşleştirilmez.
       *[present] Yanıt vermeyen de eşleştirilir.
    }
autopilot-pair-on-time = Her turu tarihi gelince eşleştirir.
autopilot-publish = Eşlendirmeyi o tarihten { $time } önce yayımlar.
autopilot-pair-at-once = Son sonuç gelir gelmez sıradaki turu eşleştirir.
autopilot-pair-first = 1. turun tarihi olmadığından onu organizatör `/pair` ile başlatır.
autopilot-pair-undated = Tarihi olmayan tur `/pair` komutunu bekler. Son sonuç gelince eşleşsin isterseniz: `/schedule pair=at-once`
autopilot-pairings = { $pairings ->
        [all] Herkese kendi eşleşmesini bildirir.
        [no] Kimseye eşleşmesini ayrıca göndermez.
       *[private] `/me messages=yes` ile isteyenlere eşleşmelerini gönderir.
    }
autopilot-remind = Sonucu eksik olanlara hatırlatır.
autopilot-remind-at = Başlangıçtan { $time } sonra sonucu eksik olanlara hatırlatır.
autopilot-deadline = Turlar arasında en az bir gün varsa sonuçlar sonraki turdan bir saat öncesine kadar bildirilmeli.
autopilot-deadline-at = Sonuçlar başlangıçtan sonra { $time } içinde bildirilmeli.
autopilot-overdue = { $overdue ->
        [at-fault] Rakibinin önerdiği zamanlara hiç yanıt vermeyen hükmen kaybeder. Sonucu olmayan diğer oyunlar ertelenir.
        [postpone] O zamana kadar sonuçlanmayan oyun, sistem izin veriyorsa ertelenir.
        [forfeit] O zamana kadar sonuçlanmayan oyunu iki oyuncu da hükmen kaybeder. Yalnızca biri zaman önerdiyse yalnızca diğeri kaybeder.
       *[tell] O zamana kadar sonuçlanmayan oyunlar organizatörlere bildirilir.
    }
autopilot-standings = Her turdan sonra puan durumunu paylaşır.
autopilot-finish = Son sonuçtan { $time } sonra turnuvayı bitirir ve dereceleri duyurur.
schedule-days = { $count } gün

## Refusals

date-in-the-past = { $date } geçmişte kaldı. İleri bir tarih (`"salı 19:00"` gibi) ya da `now` yazın.
schedule-which-date = “{ $text }” ile hangi tarihi kastediyorsunuz?
round-undated = { $round }. turun tarihi yok. Önce turlara tarih verin: `/schedule start="salı 19:00" every=week`
no-later-date = { $round }. turun kayabileceği sonraki bir tarih yok. Turu taşıyın: `/schedule round={ $round } date="salı 19:00"`
rounds-out-of-order = { $earlier }. tur, { $later }. turdan önce başlamalı. Başka tarih seçin ya da `/schedule skip={ $earlier }` ile sonraki turları kaydırın.
no-round-that-day = “{ $text }” tarihinde oynanacak tur yok. Tarihlere `/schedule` ile bakın ya da tur numarasıyla atlayın: `/schedule skip=3`
one-change-of-dates = Tarihleri her seferinde tek yolla değiştirin: `start` ile `every` ya da `hours`; `round` ile `date`; `skip`; ya da `clear`.
one-day-a-week = Yinelenen takvimde haftada bir gün olur. Daha fazlası için biriyle başlayın, örneğin `/schedule her salı 19:00`, sonra turları tek tek taşıyın: `/schedule round 2 18 Mart`.
round-without-date = { $round }. turun ne zaman olacağını yazın: `/schedule round={ $round } date="salı 19:00"`
hours-need-time-control = Turları oyun saatlerine yerleştirmek için tempo gerekli. Önce onu ayarlayın: `/settings time=15+10`
no-round-fits-hours = Bu tempoyla o saatlere tek tur bile sığmıyor. `/rounds` ile başka saatler ya da daha hızlı bir tempo deneyin.
hours-start-on-other-day = Bu saatlerin ilk günü “{ $text }” ile aynı gün değil. İlk oyun gününün tarihini yazın.
unreadable-timing = `{ $option }={ $text }` okunamadı. yes, no ya da bir süre yazın: `{ $option }="2 days"` veya `{ $option }=3h`.
reminder-after-deadline = Hatırlatma, süre dolmadan önce olmalı: `remind="1 day" deadline="6 days"`.
nobody-to-ask = Bu sistemde herkes her tur oynar; sorulacak bir şey yok. Oyunlar `/postpone` ile ertelenebilir.

## What the autopilot says

button-coming = Geliyorum
button-away = Gelemiyorum
call-question = { $round }. tura geliyor musunuz?
call-check-in = Yoklama başladı. Buradaysanız düğmeye basın: basmayan 1. turda eşleştirilmez.
call-coming = Geliyor ({ $count }): { $names }
call-away = Gelmiyor ({ $count }): { $names }
call-silent = Henüz yanıt vermedi ({ $count }): { $names }
call-missing = Yoklamaya katılmadı ({ $count }): { $names }
call-closed = { $round }. tur eşleştirildi.
call-cancelled = { $round }. tur oynanmayacak.
reminder = Bu oyunların sonucu henüz gelmedi. Düğmeye basın ya da `/result kazandım`, `berabere` veya `kaybettim` yazın.
reminder-deadline = { $overdue ->
        [at-fault] { $date } tarihine kadar rakibinin önerilerine yanıt vermeyen hükmen kaybeder. Sonucu olmayan diğer oyunlar ertelenir.
        [postpone] Son bildirim: { $date }. Sonucu gelmeyen oyun ertelenir.
        [forfeit] Son bildirim: { $date }. Sonucu gelmeyen oyunu iki oyuncu da hükmen kaybeder.
       *[tell] Sonuçlar için son bildirim: { $date }.
    }
deadline-passed = { $round }. turun süresi doldu ve bu oyunların sonucu yok. `/result` ile girin ya da `/postpone` ile erteleyin.
deadline-postponed = { $round }. turun süresi dolduğu için bu oyunlar ertelendi. Fırsat bulunca oynayıp `/result` gönderin.
deadline-forfeited = { $round }. turun süresi dolduğu için bu oyunlar hükmen sonuçlandı. Oynanan varsa organizatörden düzeltmesini isteyin.
autopilot-blocked = { $job ->
        [finish] Turnuvayı henüz bitiremiyorum. Şu çözülünce bitireceğim:
       *[pair] { $round }. turu henüz eşleştiremiyorum. Şu çözülünce eşleştireceğim:
    }
autopilot-fault = Otomatik pilotun { $round }. turla ilgili bir işi başarısız oldu. Denemeyi sürdüreceğim; bu arada `/pair` ve `/finish` elle çalışır.
autopilot-stands-back = Yeni tarih verilmedikçe { $round }. turu kendiliğimden yeniden eşleştirmeyeceğim. Hazır olunca siz eşleştirin, ben oradan devam ederim.
own-pairings = { $round }. turdaki oyunlarınız:

## History

did-dates-set = { $round }. turdan itibaren tarihler belirlendi.
did-round-moved = { $round }. tur başka tarihe alındı.
did-date-skipped = { $round }. turun tarihi atlandı.
did-dates-cleared = Tarihler silindi.
did-autopilot-set = Otomatik pilot ayarları değişti.
