help-intro = Oynamak için düğmeler yeter: önce Katıl, sonra Kazandım, Berabere ya da Kaybettim. Bu komutlar aynısını ve fazlasını yapar:
help-more = Bir komutun açıklaması için: `/help result`
help-unknown = /{ $name } diye bir komut yok. Belki şunlardan biri:

option-tournament = Kulüpte birkaç turnuva varsa hangisi
option-player = Siz değilseniz hangi oyuncu
option-round = Hangi tur
option-board = Masa numarası
option-team = Bughouse takımının adı
option-time = Tempo, örneğin G/30 d5 ya da 15+10
option-format = Turnuva türü
option-rounds = Tur sayısı; boş kalırsa planlayıcı belirler
option-tiebreaks = fide, us-chess, classic ya da kendi sıranız, örneğin "buchholz, wins"
option-system = İsviçre sisteminin eşleştirme yöntemi; round-robin bughouse takımları içindir
option-first-round = 1. tur reytinge göre mi, kurayla mı eşleşsin
option-games = Eşleşme başına oyun: 1 ya da renk değişerek 2
option-points = Galibiyet, beraberlik ve yenilgi puanları, örneğin 3-1-0
option-bye-points = Bay geçen oyuncunun puanı; genelde galibiyet kadar
option-byes = Bir oyuncu kaç kez yarım puanlık bay alabilir
option-late-entry = 1. turdan sonra kayıt alınsın mı
option-catch-up = Geç katılan, kaçırdığı her tur için ne alır
option-check-in = 1. turda yalnızca yoklamaya katılanları eşleştir
option-strict = FIDE eşleştirmesinden hiç sapma; reytingli turnuvalarda gerekir
option-acceleration = Bakü hızlandırması; oyuncu çok, tur azsa
option-third-place = Eleme: üçüncülük maçı oynansın
option-decider = Eleme: maç berabere biterse ne olur
option-partners = Bughouse: sabit takımlar ya da her tur yeni partner
option-top-value = Keizer: birinci sıranın değeri
option-shares = Keizer: bay, kulüp görevi, mazeretli ve mazeretsiz devamsızlık payları
option-rematch-after = Keizer: iki oyuncu kaç tur sonra yeniden karşılaşabilir

command-help = Komutları listele ya da birini açıkla
example-help = `/help result`
option-help-command = Açıklanacak komut

command-register = Turnuvaya katıl
example-register = `/register Ada Lovelace 1850`
option-register-name = Turnuvada görünecek adınız
option-register-rating = Varsa reytinginiz
option-register-partner = Bughouse: partnerlik teklif edeceğiniz kişi

command-partner = Bughouse partnerinizi seçin
example-partner = `/partner Can team=Atlar`
option-partner-player = Davet edeceğiniz ya da davetini kabul edeceğiniz kişi

command-add = Burada hesabı olmayan oyuncuları kaydet
example-add = `/add Ada Lovelace 1850, Can Ak 1700`
option-add-names = Adlar ve reytingler; virgülle ya da alt alta
option-add-rating = Reytingi yazılmayanların reytingi

command-result = Sonuç bildir
example-result = `/result win` ya da 3. masa için `/result 1-0 3`
help-result = Bildirilen sonuç hemen geçerli olur; rakibiniz onaylayabilir ya da itiraz edebilir. Organizatör birkaç sonucu birden girebilir (`/result 1-0 1, 0-1 2`), her turu düzeltebilir (`/result 0-1 3 2`: 2. tur, 3. masa) ya da `clear` ile silebilir. Hükmen sonuçlar: `+-`, `-+` ve `--`. İki oyunun skoru `1.5-0.5` diye yazılır.
option-result-outcome = kazandım, berabere, kaybettim; beyaza göre 1-0, 0-1, 1/2-1/2, +-, -+; ya da Lichess bağlantısı
option-result-game = Eşleşmede birkaç oyun varsa hangisi
option-result-player = Organizatörler: masa yerine oyuncunun adı

command-me = Oyunlarınız, puanınız ve tercihleriniz
example-me = `/me messages=yes`
option-me-messages = Eşleşme ve sonuçlarınız özelden gelsin mi
option-me-language = Size yanıt vereceğim dil

command-status = Turnuva neyi bekliyor
example-status = `/status`

command-why = Neden bu rakip, renk, bay ve sıra
example-why = `/why Ada`

command-pairings = Kim kiminle oynuyor
example-pairings = `/pairings 2`

command-standings = Puan durumu
example-standings = `/standings 3`
option-standings-round = Bu turdan sonraki haliyle

command-bye = Bir tur bay geçin; hakkınız varsa yarım puanla
example-bye = `/bye 3`
option-bye-cancel = Baydan vazgeç ve oyna
option-bye-worth = Organizatörler: bay hakkına bakmadan verilecek puan

command-here = Yoklamaya katılın ya da geleceğinizi bildirin
example-here = `/here`

command-withdraw = Turnuvadan çekil
example-withdraw = `/withdraw` ya da organizatörseniz `/withdraw Ada`

command-pause = Dönene kadar ara ver
example-pause = `/pause`

command-return = Ara verdikten ya da çekildikten sonra geri dön
example-return = `/return`

command-rounds = Kaç tur gerekir, süre yeter mi
example-rounds = `/rounds 24 G/30 d5 weekend`
help-rounds = Kendi sözlerinizle sorun: `/rounds 40 çocuk, 25+5, cumartesi 10-18, bir saat öğle arası`.
option-rounds-players = Oyuncu sayısı
option-rounds-shape = evening (akşam), day (gün), weekend (hafta sonu), long-weekend ya da weekly (haftalık)
option-rounds-rounds = Denenecek tur sayısı
option-rounds-gap = Turlar arası dakika; genelde 5–15
option-rounds-hours = Her günün saatleri, örneğin sat 10:00-18:00, sun 9:30-16:00
option-rounds-meals = Yemek araları, örneğin 13:00-14:00
option-rounds-clear-winner = Birincilik daha seyrek paylaşılsın diye bir tur ekle
option-rounds-draw-rate = Beklediğiniz beraberlik yüzdesi

command-undo = Son işleminizi geri alın
example-undo = `/undo` ya da 7. işlem için `/undo 7`
option-undo-action = İşlemin geçmişteki numarası

command-history = Kim, ne zaman, ne yaptı
example-history = `/history`

command-new = Turnuva aç
example-new = `/new Kulüp şampiyonası` ya da `/new "Bahar Kupası" swiss 5 G/30 d5`
option-new-name = Turnuvanın adı

command-settings = Turnuva kurallarını göster ya da değiştir
example-settings = `/settings rounds=7 tiebreaks=us-chess`
option-settings-name = Turnuvanın yeni adı

command-playoff = Biten turnuvanın en iyileriyle eleme başlat
example-playoff = `/playoff 4`
option-playoff-top = Kaç kişi katılır; boş kalırsa birinciyle eş puanlılar

command-pair = Sıradaki turu eşleştir ve yayımla
example-pair = `/pair` ya da önce görmek için `/pair preview`
option-pair-preview = Yayımlama düğmesiyle birlikte taslak göster
option-pair-rematches = Başka çare yoksa aynı rakiple yeniden oynat

command-finish = Turnuvayı bitir ve birinciyi duyur
example-finish = `/finish`

command-board = Bu turun masalarını elle değiştir
example-board = `/board swap Ada, Can` ya da `/board colours 3`
help-board = `swap` iki oyuncunun yerini, `colours` bir masanın renklerini değiştirir. `pair` açıkta kalan iki oyuncuyu eşleştirir; ilk yazılan beyazdır. `remove` masayı kaldırır, `bye` oyunu olmayan oyuncuya bay verir.
option-board-action = Yapılacak işlem
option-board-player = Birinci oyuncu
option-board-other = İkinci oyuncu

command-postpone = Erteleme iste. Organizatör her masayı erteleyebilir
example-postpone = `/postpone 3`

command-player = Bir oyuncunun kaydını düzelt
example-player = `/player Ada rating=1900`
option-player-player = Kimin kaydı
option-player-name = Yeni ad
option-player-rating = Yeni reyting; yoksa 0
option-player-apart = Hiç eşleşmemesi gereken oyuncu
option-player-together = Artık eşleşebileceği oyuncu
option-player-board = Hep oynayacağı masa; kaldırmak için 0
option-player-merge = Aynı kişinin bu kayıtla birleştirilecek ikinci kaydı
option-player-account = Bu kaydın sahibi olan üye ya da none
option-player-partner = Bughouse: partneri

command-link = Lichess adınızı bildirin ya da başka bir sohbet hesabınızı aynı oyuncuya bağlayın
example-link = `/link lichess=AdaPlays`
help-link = `/link lichess=AD` Lichess hesabınızı bildirir. Tek başına `/link` size bir kod verir. Kodu Discord ya da Telegram’daki diğer hesabınızdan gönderin.
option-link-code = Diğer hesabınıza verilen kod

command-club = Kulübün dili, saat dilimi, sohbetleri ve organizatörleri
example-club = `/club timezone=Europe/Istanbul`
help-club = Turnuvaları bir Discord sunucusuyla bir Telegram grubu arasında paylaşmak için birine `/club invite`, diğerine de aldığınız komutu gönderin.
option-club-name = Kulübün adı
option-club-language = Kulüp sohbetlerindeki duyuruların dili
option-club-timezone = Kulübün saat dilimi, örneğin Europe/Istanbul
option-club-invite = Kulübe başka bir sohbet bağlamak için kod al
option-club-join = Bu sohbeti, kodu veren kulübe bağla
option-club-here = Artık bu kanala ya da konuya yaz
option-club-leave = Bu sohbeti kulüpten çıkar
option-club-organiser = Organizatör yapılacak üye
option-club-dismiss = Organizatörlükten alınacak üye
