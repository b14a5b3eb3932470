## Arranging a game: history and refusals

did-times-offered = { $player } zaman önerdi ({ $round }. tur, rakibi: { $other }).
did-time-agreed = { $player } ile { $other } zamanda anlaştı ({ $round }. tur).
did-postponement-asked = { $player } erteleme istedi ({ $round }. tur, rakibi: { $other }).
did-postponement-refused = { $other } adlı oyuncunun erteleme isteği reddedildi ({ $round }. tur).
did-postponement-granted = { $player } adlı oyuncunun erteleme isteği kabul edildi ({ $round }. tur).
too-many-times = Bir seferde en çok { $most } zaman önerebilirsiniz.
already-offered = Öneriniz gönderildi. Şimdi { $other } yanıt verecek.
already-agreed = { $other } ile bu zamanda zaten anlaştınız.
time-not-on-offer = Bu zaman artık önerilenler arasında değil.
already-asked = Zaten istediniz. { $other } ya da bir organizatör kabul edebilir.
nobody-asked = Bu oyun için yanıt bekleyen bir erteleme isteği yok.

## /when

command-when = Rakibinizle oyunun zamanını kararlaştırın
example-when = `/when salı 19:00 veya çarşamba 20:00`
option-when-time = Size uyan zamanlar, örneğin salı 19:00 veya çarşamba 20:00
option-me-timezone = Saat diliminiz; İstanbul ya da New York gibi bir şehir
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
zone-which-region = Neredesiniz?
zone-which-city = Saati sizinkiyle aynı olan yakın bir şehre dokunun.
zone-set = Saat diliminiz artık { $city }. Orada saat { $time }.
when-zone = Düğmeler ve yazdığınız saatler { $city } saatine göredir.
when-calendar = Kararlaştırdığınız oyunları takviminize eklemek için bu dosyayı açın.
when-nothing = Henüz kararlaştırılmış bir zaman yok.
when-agreed = Kararlaştırılan zaman: { $time }.
when-offers = { $own ->
        [yes] { $name } önerinize henüz yanıt vermedi:
       *[no] { $name } oynamak için şunu öneriyor:
    }
when-asking = { $own ->
        [yes] Erteleme istediniz. { $name } henüz yanıt vermedi.
       *[no] { $name } oyunun ertelenmesini istiyor.
    }
when-postponed-for = Oyun, { $name } istediği için ertelendi.
when-opponent = { $name } ile bir zaman kararlaştırın.
when-opponent-elsewhere = { $name } { $platform } kullanıyor. Bir zaman önerin, ona ileteyim.
when-opponent-unreachable = { $name } sohbette yok, bu yüzden ona bir şey iletemem. Bir organizatör yardım edebilir.
when-which-day = Hangi gün size uyar?
when-no-day = Son tarihe kadar zaman kalmadı.
when-day-gone = O gün geçti ya da son tarihten sonra.
when-which-hour = { $day }: saat kaçta?
when-review = Bunu rakibinize ({ $name }) önereyim mi?
when-picker-sent = Yeni mesajımdan bir gün seçin. Benimle sohbetiniz varsa özelden gelir.
when-past = { $time } geçti.
when-late = { $time }, son tarihten ({ $deadline }) sonra. O zaman oynamak için önce erteleme isteyin.
when-far = { $time } çok uzak.
unreadable-times = “{ $text }” içinde bir zaman okuyamadım. “salı 19:00 veya çarşamba 20:00” gibi yazın ya da dokunun.
time-is-fixed = { $round }. turda herkes aynı anda oynuyor, kararlaştırılacak bir zaman yok. Oynayamıyorsanız `/postpone` ile erteleme isteyin.
when-done-offered = Rakibinize ({ $name }) şunu önerdiniz:
when-done-agreed = Anlaştınız: { $name } ile oyununuz { $time }. Bir saat önce ikinize de hatırlatırım.
when-done-asked = Erteleme istediniz. { $name } ya da bir organizatör kabul edene kadar oyun ertelenmiş sayılmaz.
when-done-granted = { $place } ertelendi.
when-done-refused = { $place } ertelenmedi.
when-news-agreed = { $name } kabul etti. Bir saat önce ikinize de hatırlatırım.
when-news-granted = Erteleme isteği kabul edildi.
when-news-refused = Erteleme isteği reddedildi, oyunun zamanında oynanması gerekiyor.
when-news-undone = Oyununuzu ayarlarken atılan son adım geri alındı.
when-request-for-organiser = { $name } erteleme istiyor ({ $game }). Rakibi ya da siz kabul edebilirsiniz.
when-soon = Oyununuz yakında başlıyor: { $time }.
when-nudge = Bu oyunların henüz ne zamanı ne de sonucu var. Bir zaman önerin ya da oynadıysanız sonuca dokunun.
when-report = { $round }. tur: oynanmayan oyunları kim ayarlamaya çalıştı.
progress-agreed = kararlaştırılan zaman: { $time }
progress-offered = { $names } zaman önerdi
progress-asked = { $name } erteleme istedi
progress-silent = { $names } hiç yanıt vermedi
progress-nothing = ikisi de zaman önermedi
no-show-too-early = Kararlaştırılan zaman henüz gelmedi: { $time }.
no-show-recorded = Rakibinize haber verilir, itiraz edebilir.
forfeit-against-self = Bu sonuç sizin gelmediğinizi söyler ve puanı { $name } alır.
button-own-forfeit = Ben gelmedim
