command-ratings = Kulübün reyting listesi
example-ratings = `/ratings` ya da `/ratings blitz`
help-ratings = Oynanan her oyun iki oyuncunun da kulüp reytingini değiştirir. Organizatör reytingi belirleyebilir: `/ratings Ayşe 1650`.
option-ratings-speed = Hangi liste
option-ratings-member = Aranan ya da reytingi belirlenecek üye
option-ratings-rating = Organizatörler için: üyenin bundan sonraki kulüp reytingi
option-view = Metin, resim, PDF ya da tablo olarak
option-paper = Kâğıt boyutu; genelde A4
speed-name = { $speed ->
        [blitz] Yıldırım
        [rapid] Hızlı
       *[standard] Standart
    }
typed-standard = standart klasik
typed-rapid = hızlı
typed-blitz = yıldırım
ratings-all = Kulüp reytingleri
ratings-title = Kulüp reytingleri · { $speed }
ratings-key = ±: son { $days } gündeki değişim
ratings-empty = { $speed ->
        [none] Henüz kimsenin kulüp reytingi yok. Herkes ilk oyunuyla reyting alır.
       *[other] { $speed } listesinde henüz kimse yok.
    }
not-on-rating-list = { $name } henüz bu listede yok.
column-club-rating = Elo
column-games = Oyun
column-events = Turnuva
column-rating-change = Elo ±
rating-changes = Kulüp reytingi: { $changes }
rating-set = { $name } için kulüp reytingi artık { $rating } ({ $speed }). Bundan sonra eşlenen turlar bu reytingden devam eder.
rating-set-undone = Kulüp reytingi eski hâline döndü.
rating-not-set = Bu reyting zaten geri alınmış. Liste için: `/ratings`.
nothing-to-print-yet = Bir oyun oynanana kadar yazdırılacak bir şey yok.
picture-of = { $title }, resim { $number }/{ $count }.
picture-of-graph = { $title } için reyting grafiği. İlk değer { $first }, son değer { $last }.

setting-rated = Reytingli
option-rated = Oyunlar kulüp reytingine sayılsın mı
rule-rated = Oyunlar kulüp reytingine sayılmaz.
choice-ratings-club = kulüp reytingi
rule-ratings-club = Başlangıç sırası 1. turdaki kulüp reytinglerine göredir.

rating-question = Satranç reytinginiz var mı? En yakın olana dokunun ya da tam değeri gönderin, örneğin `/register 1537`.
rating-question-post = Burada yeni misiniz? Reytinginiz varsa en yakın olana dokunun. Kaydınız her durumda geçerli.
button-no-rating = Reytingim yok
rating-answered = { $rating ->
        [none] { $name } reytingsiz oynuyor ve ilk oyunuyla kulüp reytingi alacak.
       *[other] { $name } { $rating } reytingle oynuyor.
    }
rating-given-too-late = Oyunlarınız başladı; reytinginizi artık yalnızca bir organizatör değiştirebilir.

## Profiles

command-profile = Bir üyenin reytingi, dereceleri ve oyunları
example-profile = `/profile`, `/profile Ayşe` ya da `/profile Ayşe vs Burak`
option-profile-member = Sizinki değilse kimin profili
option-profile-vs = Bu üyeye karşı oynanan oyunları göster
button-against-me = Bana karşı oyunları
no-profile-yet = Bir turnuvaya katılınca profiliniz olur. Başkasının profili için ad verin: `/profile Ayşe`.
same-member-twice = İki ad da aynı kişiyi gösteriyor: { $name }. İki üye verin, örneğin `/profile Ayşe vs Burak`.
profile-empty = { $name } burada henüz oynamadı.
profile-rating = { $speed }: { $count } oyun sonunda { $rating }
profile-form = En yüksek { $peak } · performans { $performance }
profile-titles = 🏆 Şampiyonluklar ({ $count }): { $titles }
profile-white = Beyazla: { $score }
profile-black = Siyahla: { $score }
profile-best-win = En iyi galibiyet: { $opponent }, { $title }
profile-events = Turnuvalar ({ $count })
profile-place = { $title }: { $field } katılımcı arasında { $shared ->
        [yes] ortak { $place }. sıra
       *[no] { $place }. sıra
    }
profile-playing = { $title }: sürüyor
profile-recent = Son oyunlar
profile-game = { $opponent } karşısında { $colour ->
        [white] beyazla
       *[black] siyahla
    } { $outcome ->
        [win] galibiyet
        [loss] yenilgi
       *[draw] beraberlik
    } · { $title }, { $round }. tur
score-record = { $points }/{ $games } (+{ $wins } ={ $draws } −{ $losses })
head-to-head-score = { $name } için skor: { $score }.
never-met = { $name } ile { $opponent } henüz karşılaşmadı.
met-before = { $opponent } karşısında şimdiye kadarki skorunuz: { $score }.

## The list of tournaments

command-tournaments = Süren turnuvalar ve şampiyonlar
example-tournaments = `/tournaments`
tournaments-running = Sürenler
tournament-running = { $title } · { $round ->
        [0] kayıtlar açık
       *[other] { $round }. tur
    } · { $count } oyuncu
    { $headline }
roll-of-honour = Şeref listesi ({ $count })

## Seasons

command-season = Turnuvaların toplandığı sezon tablosu
example-season = `/season` ya da `/season start=Güz scoring=10,8,6,4 best=3`
help-season = Sezon, başladıktan sonra açılan turnuvaları sayar. `/season close` sezonu bitirir ve tablosunu saklar.
option-season-name = Gösterilecek önceki bir sezon
option-season-start = Organizatörler için: bu adla bir sezon başlat
option-season-scoring = Organizatörler için: games (oyun puanları) ya da dereceye göre puanlar, örneğin 10,8,6,4
option-season-best = Organizatörler için: herkesin yalnızca en iyi bu kadar turnuvası sayılır; 0 ise hepsi
option-season-close = Organizatörler için: sezonu bitir ve tablosunu sakla
option-season-reopen = Organizatörler için: kapatmayı geri al
option-season-delete = Organizatörler için: sezonu sil; turnuvaları kalır
no-season = Kulübün henüz bir sezonu yok. { $organiser ->
        [yes] Başlatmak için: `/season start=AD`.
       *[no] Bir organizatör başlatabilir.
    }
unknown-season = “{ $name }” adında bir sezon yok. Kulübün sezonları: { $seasons }.
season-needs-name = Sezona bir ad verin, örneğin `/season start=Güz`.
which-season = Hangi sezon?
season-is-closed = { $name } sezonu kapandı. `/season reopen` yeniden açar, `/season start=AD` yenisini başlatır.
season-is-open = { $name } sezonu zaten açık. Tablosu için: `/season`.
later-season-exists = { $name } yeniden açılamaz, çünkü ardından { $later } sezonu başladı. `/season delete` o sezonu siler.
bad-season-scoring = “{ $typed }” ifadesini sezon puanlaması olarak okuyamadım. `scoring=games` yazın ya da puanları birinciden başlayarak sıralayın: `scoring=10,8,6,4`.
season-started = { $name } sezonu başladı. Bundan sonra açılan her turnuva sayılır.
season-leaves-out = Daha önce açıldığı için sayılmıyor: { $titles }.
season-closed = { $name } sezonu kapandı; tablosu saklanıyor.
season-cut-short = Henüz bitmediği için sonraki sonuçları ve final sıralaması sayılmayacak: { $titles }.
season-reopened = { $name } sezonu yeniden açıldı.
season-delete-ask = { $name } sezonu ve tablosu silinsin mi? Turnuvaları kalır. Bu işlem geri alınamaz.
button-delete-season = Sezonu sil
season-deleted = { $name } sezonu silindi.
season-by-games = Oyun puanları toplanır.
season-by-place = Final derecesine göre puanlar: { $scale }.
season-best = Her oyuncunun en iyi { $best } turnuvası sayılır.
season-so-far = Başlangıç: { $start } · { $count } turnuva
season-over = Final tablosu · { $start } – { $end } · { $count } turnuva
season-empty = { $closed ->
        [yes] Bu sezonda hiç oyun oynanmadı.
       *[no] Bu sezonda henüz oyun oynanmadı.
    }
season-most-improved = En çok gelişen: { $names } (+{ $gain })
season-most-games = En çok oynayan: { $names } ({ $count })
former-member = Eski üye

## The command line

no-ratings-called = “{ $name }” bir tempo (blitz, rapid ya da standard) ya da bu veritabanındaki bir kulüp veya turnuva değil. Adı yazmazsanız en yeni turnuvanın kulübü alınır.
no-season-to-export = { $name ->
        [none] Henüz sezon yok. Sohbette başlatabilirsiniz: `/season start=AD`.
       *[other] “{ $name }” adında bir sezon yok. Adı yazmazsanız en yenisi alınır.
    }

## Ranking by percentage

setting-ranking = Sıralama
option-ranking = Puana göre ya da, gelemeyenler çoksa, oynanan oyunlardaki yüzdeye göre sıralama
choice-ranking-points = puana göre
choice-ranking-percentage = yüzdeye göre
setting-min-games = Gereken oyun
option-min-games = ranking=percentage ile derece için gereken oyun sayısı; genelde turların yarısı
rule-ranking = Sıralama, oynanan oyunlardaki yüzdeye göredir. { $min_games ->
        [auto] Turların yarısından az oynayanlar
       *[other] { $min_games } oyundan az oynayanlar
    } sonda yer alır.
tiebreak-name-pct = Yüzde
tiebreak-about-pct = Oynanan oyunlarda alınabilecek puanların ne kadarının alındığı; baylar ve hükmen sonuçlar sayılmaz.
tiebreak-name-minimum = { $name }, en az { $count } oyunla
tiebreak-about-minimum = { $count } oyundan azıyla değeri olmaz.
why-percentage = { $share ->
        [none] Yüzde için yeterli oyunu yok; bu yüzden yeterli oyunu olanlardan sonra gelir.
       *[other] Sıralama yüzdeye göredir; yüzdesi %{ $share }. Yüzdeler eşitse puan belirler.
    }
tournaments-takes-no-name = Bu komut bütün turnuvaları listeler. Tek bir turnuva için: `/standings tournament=AD`.
figures-rating-and-score = Parantez içinde: reyting, şimdiye kadarki puan.
figures-score = Parantez içinde: şimdiye kadarki puan.
podium-percentage = %{ $percent }
season-rules-changed = Artık bütün sezon için şu kurallar geçerli:
button-season-table = Tabloyu göster
profile-on-paper = Henüz profiliniz yok, ama kulüpte şu adla bir kayıt var: { $name }. Sizinse bir organizatör bunu onaylayabilir.
button-my-record = Bu benim
