format-team-swiss = Takım İsviçre
format-team-round-robin = Takım döner turnuvası

## Settings

setting-boards = Masa sayısı
option-boards = Bir maçta bir takımdan kaç oyuncu oynar
rule-boards = Maçlar { $boards } masada oynanır.
setting-cycles = Karşılaşma sayısı
option-cycles = İki takım kaç kez karşılaşır: 1 ya da ters renklerle 2
rule-cycles = Takımlar ters renklerle iki kez karşılaşır.
setting-primary = Sıralama ölçütü
option-primary = Önce maç puanı mı, oyun puanı mı gelir
choice-primary-match-points = maç puanı
choice-primary-game-points = oyun puanı
rule-primary-match-points = Takımlar maç puanına göre sıralanır: galibiyet, beraberlik, yenilgi { $match_points }-1-0.
rule-primary-game-points = Takımlar oyun puanına göre sıralanır. Maç puanları { $match_points }-1-0.
setting-match-points = Maç puanları
option-match-points = Galibiyet, beraberlik ve yenilgi için maç puanı
setting-team-tiebreaks = Takım eşitlik bozma
option-team-tiebreaks = Takımların eşitlik bozma sırası, örneğin "GPTS, EDE, BC"
setting-team-bye = Bay geçen takım
option-team-bye = Bayın değeri: draw, win ya da 2-3 gibi maç ve oyun puanı
choice-team-bye-draw = berabere maç
choice-team-bye-win = kazanılmış maç
setting-board-order = Masa sırası
option-board-order = Kadro takım listesindeki sıraya uymak zorunda mı
choice-board-order-fixed = takım listesindeki gibi
choice-board-order-free = kaptan seçer
setting-board-colours = Masalara göre renkler
option-board-colours = İlk yazılan takımın ilk masadan başlayarak renkleri, örneğin WB ya da WBBW
setting-colour-preferences = Renk tercihleri
option-colour-preferences = Takım İsviçre sisteminde FIDE renk tercihi türü
bad-board-colours = İlk yazılan takımın renklerini ilk masadan, W ile başlayarak yazın: `board_colours=WBBW`.

## Commands

command-team = Takım kur ya da değiştir
example-team = `/team Herons Ada 1900, Ben 1500`
help-team = Oyuncuları masa sırasıyla, yedekleri en sona yazın. Birkaç sözcüklü adın sonuna iki nokta koyun: `/team Red Lions: Ada, Ben`. `/team deal` dengeli takımlar kurar, `/set boards 6` masa sayısını değiştirir. Takım adından sonra şunları yazabilirsiniz: `captain Ben`, `remove Ben`, `forfeit`, `postpone`, `bye` ya da `withdraw`.
option-team-name = Takımın adı
option-team-players = Masa sırasıyla oyuncular, virgülle ayrılmış; yeniler yedek olur
option-team-captain = Kadroyu kim belirler; yoksa ilk oyuncu
option-team-remove = Takımdan çıkarılacak oyuncu
option-team-rename = Takımın yeni adı
option-team-action = Oyuncuları takımlara dağıt ya da bu takım için karar ver
option-team-count = Kaç takıma dağıtılsın
option-team-worth = Takımın bayı kaç puan eder
command-lineup = Takımın kadrosunu gör ya da seç
example-lineup = `/lineup` ya da `/lineup Ada, Cleo, Dev, Ece`
help-lineup = Kaptan, tur eşlenene kadar adlara dokunarak oyuncu ekler ve çıkarır ya da `/lineup Dev yerine Ece` yazar. Tire masayı boş bırakır. Düzenleyici yayımlanmış turu da değiştirebilir: `/lineup Herons Ada, Cleo round=1`.
option-lineup-players = Masa sırasıyla oyuncular, virgülle ayrılmış
option-lineup-team = Kendi takımınız değilse hangi takım
option-lineup-reset = Oynayabilecek ilk oyunculara dön

button-line-up = { $round }. tur kadrosu
button-line-up-reset = Oynayabilecek ilk oyuncular
button-away-in = { $round }. turda yokum
button-deal = Takımlara dağıt
button-board-prizes = Masa ödülleri
button-forfeit-match = Maçı da hükmen kaybetsin
column-team = Takım

## Teams

team-hint = Masa sırasıyla takım kurun: `/team Herons Ada 1900, Ben 1500`.
teams-none-yet = Henüz takım yok. Düzenleyici `/team` ile kurar.
teams-entered = { $count } takım: { $names }.
teams-teamless = Takımı olmayanlar: { $names }.
team-is-empty = henüz oyuncusu yok
team-reserves = Yedekler:
team-captain-mark = { $name } · kaptan
team-non-playing-captain = Oynamayan kaptan: { $name }
team-you-lead = { $team } takımının kaptanısınız, ama oynamıyorsunuz.
team-withdrawn-mark = { $name } · çekildi
team-join = Katıl: { $name }
team-default-name = { $number }. Takım
team-choose = Hangi takımda oynuyorsunuz?
team-wait = Düzenleyici sizi bir takıma yerleştirecek.
team-you-joined = Takımınız: { $team }. Listede { $place }. sıradasınız.
team-short = Maçlar { $boards } masada oynanıyor; bu takıma { $count } oyuncu daha gerek.
team-name-guessed = Takım adını “{ $name }” olarak aldım. Yanlışsa geri alın ve adın sonuna iki nokta koyun: `/team Red Lions: Ada, Ben`.
team-late = { $league ->
        [yes] Kaçırdığı maçlar önceki turlara eklenir.
       *[no] Sonraki turdan itibaren oynar.
    }
which-team = Hangi takım?
unknown-team = “{ $name }” adında takım yok. Takımlar: { $known }.
no-teams-yet = Henüz takım yok. Düzenleyici şöyle kurar: `/team Herons Ada 1900, Ben 1500`.
not-a-team-event = Bu bir takım turnuvası değil. Düzenleyici şöyle açabilir: `/new "Club match" team-round-robin boards=4`.
needs-two-teams = Bir tur için oyuncusu olan iki takım gerekir; şu an { $present } var. `/team Herons Ada 1900, Ben 1500` ile takım kurun ya da `/team deal` ile oyuncuları dağıtın.
too-many-teams = Bir turnuvada en çok { $limit } takım olabilir.
no-room-for-team = Ligin fikstürü çekildi ve buna yer yok. Önce eşlendirmeleri geri alın ya da oyuncuları ligdeki bir takıma ekleyin.
no-legal-matches = { $round }. tur eşlenemiyor: çok fazla takım zaten karşılaştı ya da bay geçti. `/finish` turnuvayı burada bitirir.
no-team-byes = Ligde her maç önceden bellidir, bu yüzden bay yoktur. Tur eşlendikten sonra `/team NAME postpone` ya da `/team NAME forfeit` kullanın.
too-few-to-deal = { $teams } takım için takımı olmayan en az { $teams } oyuncu gerekir; şu an { $free } var. Oyuncular `/register` ile katılır ya da `/add` ile eklenir.
team-name-taken = { $team } adında bir takım zaten var. Başka bir ad seçin.
already-in-team = { $player } zaten { $team } takımında. Düzenleyici `/team` ve `remove=` ile çıkarabilir.
not-in-team = { $player }, { $team } takımında değil. Düzenleyici `/team` ile ekleyebilir.
has-played-for-team = { $player }, { $team } için oynadı; bu yüzden listede kalır. `/withdraw` oyuncuyu sonraki turlardan çıkarır.
last-of-team = { $player }, { $team } takımının son oyuncusu. Önce başka birini ekleyin ya da takımı `/withdraw` ile çekin.
listed-twice = { $player } iki kez yazılmış. Her oyuncuyu bir kez yazın.
team-has-no-match = { $team } takımının { $round }. turda maçı yok.

## Line-ups

line-up-title = { $team } · { $round }. tur kadrosu
line-up-empty = boş
line-up-resting = Oynamayanlar: { $names }
line-up-away = Gelmeyenler: { $names }
line-up-status = { $chosen ->
        [yes] Bu kadro kaydedildi.
       *[no] Bunlar oynayabilecek ilk oyuncular.
    } Rakip, kadroyu tur eşlenince görür{ $deadline ->
        [none] .
       *[other] : { $deadline }.
    }
line-up-against = Rakip: { $team }. İlk masada { $white ->
        [yes] beyazla
       *[no] siyahla
    } oynuyorsunuz.
line-ups-left-out = Gelecek turların kadroları gizli olduğu için dosyada yok.
line-up-published = Bu tur yayımlandı.
line-up-hint = Çıkarmak ya da eklemek için bir ada dokunun. Bütün masalar doluysa sonuncunun yerine geçer.
line-up-sent = { $saved ->
        [yes] Kadro kaydedildi, ama buraya yazdıklarınızı rakip de okuyabilir.
       *[no] Bu sohbeti rakip de okuyabilir.
    } Kadroyu size özelden gönderdim. Gelmezse sohbetimizi açın ve `/lineup` yazın.
line-up-who = “{ $name }” kim, anlayamadım. Takımdakiler: { $names }. Adları virgülle ayırın.
line-up-hidden = { $team } takımının kadrosu tur eşlenene kadar gizlidir.
line-up-closed = { $round }. tur eşlendi; kadroları artık yalnızca düzenleyici değiştirebilir.
only-the-captain = Kadroyu yalnızca kaptan ({ $player }) değiştirebilir. Oynayamıyorsanız `/bye` kullanın.
you-have-no-team = Bir takımda değilsiniz. `/register` ile katılın.
too-many-for-boards = Yalnızca { $boards } masa var. Birilerini çıkarın.
not-available = { $player }, { $round }. turda oynayamıyor. Başka bir oyuncu seçin.
out-of-board-order = Masa sırası sabit: { $players }. Bu sırayla yazın. Başka bir sıraya yalnızca düzenleyici izin verebilir.
captain-notice = { $away ->
        [yes] { $name }, { $round }. turda yok. Oynayacak idiyse sıradaki oyuncu yukarı çıkar.
       *[no] { $name }, { $round }. turda oynayabilecek.
    }
team-player-away = { $name }, { $round }. turda yok. Takımın sıradaki oyuncusu yukarı çıkar.

## Matches and tables

match-by-forfeit = { $score } hükmen
match-total-typed = Maçın sonucu masalardan hesaplanır. { $team } takımının puanlarını ilk masadan başlayarak yazın, örneğin `/result { $team } { $points }`, ya da sonuçlara tek tek dokunun.
match-whose-side = Bu skorlar { $team } takımına göre mi, yoksa her masada beyaza göre mi?
button-from-team-side = Takıma göre
button-from-white-side = Beyaza göre
fixtures = Fikstür
fixtures-key = Adı önce yazılan takım ilk masada beyazla oynar.
match-postponed = Ertelendi: { $match }. Oyunların sonucu her zaman bildirilebilir.
board-unopposed = { $board }. { $name } rakipsiz · kazanan: { $team }
board-without-game = { $round }. turda { $board }. masada oyun yok: bir takım boş bıraktı ve bu zaten sayıldı. Düzenleyici oraya oyuncu koymak için `/lineup TEAM round={ $round }` kullanır.
card-team-place = Takım { $count } takım arasında { $rank }. sırada. Puan: { $points }.
card-no-team-game = { $round }. { $seated ->
        [yes] Rakipsiz kazandı
       *[no] Oynamadı
    }
board-empty = { $board }. İki taraf da boş
team-bye-line = { $mark ->
        [pairing-bye] Bay
       *[other] Gelmeyen
    }: { $name } ({ $points } puan)
team-points-key = { $primary ->
        [GP] Puan: oyun puanı
       *[MP] Puan: maç puanı
    }
board-prize-board = { $board }. masa
board-prize-reserves = Yedekler
board-prize-rule = Her oyuncu takım listesindeki masasında değerlendirilir. Önce yüzde, sonra oyun sayısı belirler; en az { $count } oyun gerekir. Hükmen sonuçlar sayılmaz.
sheet-key-matches = Sonuçlar soldaki takıma göre yazılmıştır. b beyaz, s siyahtır.
sheet-key-teams = { $grid ->
        [yes] Her hücrede o satırdaki takıma karşı alınan oyun puanı yazar.
       *[no] 4b 2½: 4. satırdaki takımla, ilk masada beyazla (s siyahtır) oynadı ve 2½ oyun puanı aldı.
    } Hükmen sonuç + ya da −, süren maç … ile gösterilir.
team-rule-left-out = { $rule ->
        [acceleration] Dosyadaki hızlandırma kalan turlarda kullanılmaz.
       *[apart] Dosya bazı takımların eşleşmesini yasaklıyor. Bundan sonra karşılaşabilirler.
    }
team-berger-number = { $team } takımının Berger tablosundaki numarası { $number }{ $by_lot ->
        [yes] , kurayla belirlendi
       *[no] {""}
    }. Tablo bütün maçları ve renkleri belirler.
why-not-in-line-up = { $name }, { $round }. turda { $team } kadrosunda değildi.
why-no-match = { $team } takımının { $round }. turda maçı yoktu.
why-line-up = { $by ->
        [captain] Kadro turdan önce seçildi.
        [organiser] Kadroyu eşlendirmeden sonra bir düzenleyici değiştirdi.
       *[list] Kadro seçilmediği için oynayabilecek ilk oyuncular oynadı.
    }

## History

did-team-entered = { $team } takımı katıldı.
did-team-renamed = Bir takımın yeni adı: { $team }.
did-team-joined = { $player }, { $team } takımına katıldı.
did-team-left = { $player }, { $team } takımından ayrıldı.
did-captain-named = { $team } takımının kaptanı: { $player }.
did-team-reordered = { $team } takımının masa sırası değişti.
did-team-status-changed = { $withdrawn ->
        [yes] { $team } çekildi. Sonuçları geçerli kalır.
       *[no] { $team } geri döndü.
    }
did-team-seeded = { $team } kuraya alındı.
did-line-up-chosen = { $team }, { $round }. tur kadrosunu belirledi.
did-team-bye-changed = { $mark ->
        [none] { $team }, { $round }. turda oynuyor.
        [full-bye] { $team }, { $round }. turda oynamıyor; kazanılmış maç sayılır.
        [half-bye] { $team }, { $round }. turda oynamıyor; berabere maç sayılır.
       *[other] { $team }, { $round }. turda oynamıyor; puan almaz.
    }
did-match-changed = { $round }. turun bir maçı değişti.
