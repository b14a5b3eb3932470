## /publish

command-publish = Veliler, izleyiciler ve projektör için bir web sayfası
example-publish = `/publish`, `/publish short`, `/publish club` veya `/publish withdraw`
help-publish = Sayfa salt okunurdur ve yalnızca bağlantıyı bilenler açabilir. `short` yalnızca adı ve soyadın baş harfini gösterir. `renew` yeni bağlantı verir, `withdraw` sayfayı kaldırır.
option-publish-what = Turnuvanın sayfası ya da reytingleri ve sezonlarıyla kulübün sayfası
option-publish-names = short: yalnızca ad ve baş harf, örneğin çocuklar için
option-publish-link = Eskisinin yerine yeni bağlantı ver ya da sayfayı kaldır
option-export-names = html için. short: yalnızca ad ve baş harf
publish-done = Bu bağlantıyla herkes eşleşmeleri ve sonuçları izleyebilir. Bağlantı tur mesajında ve basılı listelerde de yer alır.
publish-club = Bu bağlantıyla herkes kulübün reytinglerini, sezonlarını, şampiyonlarını ve profillerini görebilir. Süren bir turnuva, onu da yayımladığınızda listelenir.
publish-renewed = Eski bağlantı ve QR kodu artık çalışmıyor.
publish-sample-name = Ayşe Kaya
publish-short = Adlar kısaltılır, örneğin “{ $example }”. { $club ->
        [yes] Bu, kulübün tüm sayfaları ve HTML dosyaları için geçerlidir.
       *[no] Bu oyuncuların adı kulübün tüm sayfalarında ve HTML dosyalarında kısaltılır.
    }
publish-short-by-club = Tüm kulüp için öyle ayarlandığından adlar kısaltılır. Değiştirmek için: `/publish club full`.
publish-full = { $some ->
        [yes] Adlar tam gösterilir; kısaltılmış adlı bir turnuvada da oynayanlar hariç.
       *[no] Adlar tam gösterilir.
    }
publish-local = Bağlantı yalnızca botun kendi bilgisayarında veya ağında açılabilir. Botu çalıştıran kişi `[web]` altında `url` ayarlayabilir.
publish-code = Bağlantının QR kodu: { $title }.
publish-offer = Yayımla: { $title }
publish-sure = { $title }: şimdiki bağlantı ve basılı QR kodları bir daha çalışmayacak.
publish-withdrawn = { $title }: sayfa kaldırıldı, bağlantısı artık çalışmıyor. Yeniden yayımlarsanız yeni bir bağlantı verilir.
publish-not-published = { $title } yayımlanmamış, bu yüzden kaldırılacak bir şey yok.
publish-no-server = Bu bot henüz web sayfası sunmuyor: çalıştıran kişinin `[web]` altında `listen` ayarlaması gerekir. O zamana kadar `/export html` turnuvanın sayfasını paylaşılabilir bir dosya olarak verir.
exported-page = { $title }: tek bir web sayfası. Her tarayıcıda açılır ve turnuvanın şu anki durumunu gösterir.
button-live-page = Canlı sayfa
button-short-names = Adları kısalt
button-full-names = Tam adları göster
button-renew-link = Yeni bağlantı
button-withdraw-link = Sayfayı kaldır
button-page-as-file = Dosya olarak gönder
cannot-listen = Web sayfaları { $address } adresinde sunulamıyor: { $cause }. Portu kullanan programı durdurun ya da başka bir port seçin.
demo-serving = Örnek kulübün sayfası: { $url }
    Hiçbir şey kaydedilmez. Durdurmak için Ctrl-C.

## A tournament's pages

web-menu = Sayfalar
web-standings = Sıralama
web-players = Oyuncular
web-bracket = Eleme tablosu
web-teams = Takımlar
web-prizes = Ödüller
web-no-schools = Henüz hiçbir okulun yeterli oyuncusu yok.
web-section = Kategori
web-all-sections = Tüm kategoriler
web-tiebreaks = Eşitlik bozma
web-team-tiebreaks = Takımın eşitlik bozma puanları
web-captain = kaptan
web-reserve = yedek
web-unopposed = Rakipsiz kazandı
web-through = Oynamadan tur atladı
web-entries = Kayıtlar açık · şimdilik { $count } kişi
web-results-in = Gelen sonuç: { $done }/{ $games }
web-all-results = Tüm sonuçlar geldi
web-nobody-yet = Henüz kimse kaydolmadı.
web-finished = Turnuva bitti
web-entered = Kayıtlı
web-not-paired = 1. tur eşlendiğinde masa burada görünecek.
web-board = { $board }. masa
web-game = { $colour ->
        [white] Beyaz
       *[black] Siyah
    }, rakibi { $opponent }
web-no-game = { $worth ->
        [none] Maçı yok
       *[other] Maçı yok: { $worth }
    }
web-result = { $mark ->
        [win] Kazandı
        [draw] Berabere
        [forfeit-win] Hükmen kazandı
        [forfeit-loss] Hükmen kaybetti
       *[loss] Kaybetti
    }
web-why = Neden bu rakip ve bu sıra?
web-why-pairing = Neden bu eşleşme?
web-why-place = Neden bu sıra?
web-back-to = Geri: { $name }
web-follow = Bu oyuncuyu takip et
web-following = ✓ Takiptesiniz. Bırakmak için dokunun
web-followed = Takip ettiğiniz oyuncular
web-follow-hint = Bir oyuncuyu takip etmek için adına dokunun. Masası burada en üstte görünür.
web-search = Ad ara
web-no-match = Bu sayfada eşleşen ad yok.
web-own-zone = Saatler sizin saat diliminize göredir: { $zone }.
web-live = Bu sayfa kendiliğinden güncellenir.
web-offline = Bağlantı yok, bilgiler eski olabilir. Yeniden deneniyor…
web-projector = Projektör görünümü
web-scan = Telefonunuzdan takip edin
web-previous = Önceki
web-next = Sonraki
web-pause = Duraklat
web-resume = Devam
web-not-found = Bu sayfa bulunamadı
web-not-found-help = Bağlantı yanlış yazılmış ya da organizatör onu değiştirmiş olabilir. Güncel bağlantıyı ondan isteyin.

## The club's pages

web-club-home = Kulüp
web-running = Şu anda oynanıyor
web-none-running = Şu anda bir şey yok.
web-ratings = Reytingler
web-season = Sezon
web-honours = Şeref listesi
web-tournament = Turnuva
web-winner = Kazanan
web-place = Sıra
web-page = Sayfa
