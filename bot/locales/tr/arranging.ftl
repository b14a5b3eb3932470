## Arranging a game: history and refusals

did-times-offered = { $player } zaman önerdi ({ $round }. tur, rakibi: { $other }).
did-time-agreed = { $player } ile { $other } zamanda anlaştı ({ $round }. tur).
did-postponement-asked = { $player } erteleme istedi ({ $round }. tur, rakibi: { $other }).
did-postponement-refused = { $other } adlı oyuncunun erteleme isteği reddedildi ({ $round }. tur).
did-postponement-granted = { $player } adlı oyuncunun erteleme isteği kabul edildi ({ $round }. tur).
too-many-times = Bir seferde en çok { $most } zaman önerebilirsin.
already-offered = Önerin gönderildi. Şimdi { $other } yanıt verecek.
already-agreed = { $other } ile bu zamanda zaten anlaştınız.
time-not-on-offer = Bu zaman artık önerilenler arasında değil.
already-asked = Zaten istedin. { $other } ya da bir organizatör kabul edebilir.
nobody-asked = Bu oyun için yanıt bekleyen bir erteleme isteği yok.

## /when

command-when = Rakibinle oyunun zamanını kararlaştır
example-when = `/when salı 19:00 veya çarşamba 20:00`
option-when-time = Sana uyan zamanlar, örneğin salı 19:00 veya çarşamba 20:00
option-me-timezone = Saat dilimin; İstanbul ya da New York gibi bir şehir
pattern-game-time = d MMM EEE HH:mm
pattern-game-day = d MMM EEE
button-suggest = Zaman öner
button-other-times = Başka zaman öner
button-agree = Kabul
button-ask-postpone = Erteleme iste
button-grant = Ertelensin
button-refuse = Ertelenmesin
button-no-show = Rakip gelmedi
button-calendar = Takvimime ekle
button-send = Gönder
button-another-time = Bir zaman daha ekle
button-start-again = Baştan başla
button-back = ‹ Geri
button-go-on = Oyunuma dön
button-zone = Saat dilimim
button-region = { $region ->
        [europe] Avrupa
        [america] Amerika
        [asia] Asya
        [africa] Afrika
       *[oceania] Okyanusya
    }
zone-which-region = Neredesin?
zone-which-city = Saati seninkiyle aynı olan yakın bir şehre dokun.
zone-set = Saat dilimin artık { $city }. Orada saat { $time }.
when-zone = Düğmeler ve yazdığın saatler { $city } saatine göredir.
when-calendar = Kararlaştırdığın oyunları takvimine eklemek için bu dosyayı aç.
when-nothing = Henüz kararlaştırılmış bir zaman yok.
when-agreed = Kararlaştırılan zaman: { $time }.
when-offers = { $own ->
        [yes] { $name } önerine henüz yanıt vermedi:
       *[no] { $name } oynamak için şunu öneriyor:
    }
when-asking = { $own ->
        [yes] Erteleme istedin. { $name } henüz yanıt vermedi.
       *[no] { $name } oyunun ertelenmesini istiyor.
    }
when-postponed-for = Oyun, { $name } istediği için ertelendi.
when-opponent = { $name } ile bir zaman kararlaştır.
when-opponent-elsewhere = { $name } { $platform } kullanıyor. Bir zaman öner, ona ileteyim.
when-opponent-unreachable = { $name } sohbette yok, bu yüzden ona bir şey iletemem. Bir organizatör yardım edebilir.
when-which-day = Hangi gün sana uyar?
when-no-day = Son tarihe kadar zaman kalmadı.
when-day-gone = O gün geçti ya da son tarihten sonra.
when-which-hour = { $day }: saat kaçta?
when-review = Bunu rakibine ({ $name }) önereyim mi?
when-picker-sent = Yeni mesajımdan bir gün seç. Benimle sohbetin varsa özelden gelir.
when-past = { $time } geçti.
when-late = { $time }, son tarihten ({ $deadline }) sonra. O zaman oynamak için önce erteleme iste.
when-far = { $time } çok uzak.
unreadable-times = “{ $text }” içinde bir zaman okuyamadım. “salı 19:00 veya çarşamba 20:00” gibi yaz ya da dokun.
time-is-fixed = { $round }. turda herkes aynı anda oynuyor, kararlaştırılacak bir zaman yok. Oynayamıyorsan `/postpone` ile erteleme iste.
when-done-offered = Rakibine ({ $name }) şunu önerdin:
when-done-agreed = Anlaştınız: { $name } ile oyunun { $time }. Bir saat önce ikinize de hatırlatırım.
when-done-asked = Erteleme istedin. { $name } ya da bir organizatör kabul edene kadar oyun ertelenmiş sayılmaz.
when-done-granted = { $place } ertelendi.
when-done-refused = { $place } ertelenmedi.
when-news-agreed = { $name } kabul etti. Bir saat önce ikinize de hatırlatırım.
when-news-granted = Erteleme isteği kabul edildi.
when-news-refused = Erteleme isteği reddedildi, oyunun zamanında oynanması gerekiyor.
when-news-undone = Oyununu ayarlarken atılan son adım geri alındı.
when-request-for-organiser = { $name } erteleme istiyor ({ $game }). Rakibi ya da sen kabul edebilirsin.
when-soon = Oyunun yakında başlıyor: { $time }.
when-nudge = Bu oyunların henüz ne zamanı ne de sonucu var. Bir zaman öner ya da oynadıysanız sonuca dokun.
when-report = { $round }. tur: oynanmayan oyunları kim ayarlamaya çalıştı.
progress-agreed = kararlaştırılan zaman: { $time }
progress-offered = { $names } zaman önerdi
progress-asked = { $name } erteleme istedi
progress-silent = { $names } hiç yanıt vermedi
progress-nothing = ikisi de zaman önermedi
no-show-too-early = Kararlaştırılan zaman henüz gelmedi: { $time }.
no-show-recorded = Rakibine haber verilir, itiraz edebilir.
forfeit-against-self = Bu sonuç senin gelmediğini söyler ve puanı { $name } alır.
button-own-forfeit = Ben gelmedim
