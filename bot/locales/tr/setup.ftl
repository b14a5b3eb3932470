command-setup = Şampiyona, tek günlük turnuva ya da kulüp akşamını adım adım kur
example-setup = `/setup`
option-setup-kind = Etkinliğin türü
button-setup = Kurulum
button-setup-weekly = Haftalık şampiyona
button-setup-day = Tek günlük turnuva
button-setup-night = Kulüp akşamı
button-setup-open = Turnuvayı aç
button-answer = Yanıtla
button-type-other = Başka bir şey yaz
button-settings = Ayarlar
setup-which-kind = Ne düzenlemek istersiniz?
setup-about-weekly = • Haftalık şampiyona: haftada bir tur, bütün işi ben yaparım.
setup-about-day = • Tek günlük turnuva: turlar belirli saatlerde başlar.
setup-about-night = • Kulüp akşamı: hızlı oyunlar, turlar art arda oynanır.
setup-ask-name = Adı ne olsun?
setup-ask-city = Hangi şehirdesiniz? (saat dilimi için)
setup-ask-start = İlk tur ne zaman başlıyor?
setup-ask-time = Her oyuncunun ne kadar süresi var?
setup-type-time = Ya da kendiniz yazın, örneğin 20+10.
setup-ask-rounds = Kaç tur olsun? Yaklaşık 20 oyuncu için beş, 60 oyuncu için yedi tur yeter.
setup-ask-language = Kulübe hangi dilde yazayım?
setup-example-name = { $kind ->
    [weekly] Kulüp şampiyonası
    [day] Bahar kupası
    *[night] Cuma yıldırımı
    }
setup-example-city = İzmir
setup-example-start = { $kind ->
    [weekly] salı 19:00
    [day] cumartesi 10:00
    *[night] cuma 19:30
    }
setup-example-time = 20+10
setup-time = { $minutes } dk{ $seconds ->
    [0] {""}
    *[other] {" "}+ { $seconds } sn
    }
setup-rounds-until = { $count } tur, bitiş { $end }
setup-change = Bir şeyi değiştir
setup-part-name = Ad
setup-part-city = Şehir
setup-part-start = Başlangıç
setup-part-time = Tempo
setup-part-rounds = Tur sayısı
setup-part-language = Dil
setup-dates-weekly = İlk tur: { $start }, sonra her hafta.
setup-dates-day = İlk tur: { $start }. Yemek arası olmadan en geç bitiş: { $end }.
setup-dates-night = İlk tur: { $start }. En geç bitiş: { $end }.
setup-zone = Saat dilimi: { $zone }, orada saat şu an { $time }.
setup-language = Gönderilerin dili: { $language }.
setup-next-weekly = Her hafta kimin geleceğini sorar, eşleştirir, sonuçları toplar ve puan durumunu yayımlarım.
setup-next-day = Salon hazır olunca her turu tek dokunuşla siz başlatırsınız.
setup-next-night = İlk turu saatinde, sonrakileri son sonuç gelir gelmez eşleştiririm.
setup-done = { $title } açıldı, oyuncular Katıl düğmesine basabilir.
which-city = “{ $text }” ile hangi yeri kastediyorsunuz?
start-passed = { $date } geçmişte kaldı. İleri bir gün ve saat yazın.
panel-change = Bir ayarı değiştir
panel-fixed = Oyun başladığı için artık değişmez: { $names }.
panel-type-value = Ya da başka bir değer yazın.
panel-type-new = Yeni değer ne olsun?
button-more-settings = Diğer ayarlar
button-dates = Tarihler
button-finish-now = Evet, şimdi bitir
finish-early-question = { $title } için daha { $count } tur var. Şimdi bitirip kazananı duyurayım mı?
standings-open-games = { $count } oyun henüz bitmedi, sıralama değişebilir.
button-autopilot = { $autopilot ->
    [yes] Otomatik pilotu aç
    *[no] Otomatik pilotu kapat
    }
