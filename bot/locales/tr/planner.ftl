## Time controls

unreadable-time-control = “{ $text }” tempo olarak okunamadı. Şöyle yazın: `G/30 d5`, `90+30`, `5 min` ya da `40/90 SD/30 +30`.
time-control-out-of-range = “{ $text }” sınır dışı: tempo 1 ile { $minutes } dakika arasında, hamle başına en çok { $seconds } saniye olur. Önce dakikayı, sonra saniyeyi yazın: `90+30`.
time-control-without-end = “{ $text }” oyunun kalanı için süre belirtmiyor. Son periyodu ekleyin (`40/90 SD/30 +30`) ya da tek periyot yazın (`15+10`).
time-control-with-two-bonuses = “{ $text }” birden çok ekleme ya da gecikme içeriyor. Birini verin: `G/90 +30` ya da `G/30 d5`.
field-size-out-of-range = 2 ile { $most } arası oyuncu için plan yapabilirim, { $count } için yapamam. Şunu deneyin: `/rounds 24 G/30 d5 weekend`.

## Requests that cannot be planned

nothing-to-plan = Oyuncu sayısını, tempoyu ya da ikisini birden yazın: `/rounds 24 G/30 d5 weekend`.
plan-number-out-of-range = `{ $option }` { $least } ile { $most } arasında olmalı; { $value } olamaz. Olağan bir değer: { $example }.
plan-bad-option = “{ $text }”, `{ $option }` için geçerli değil. Sayılar tam sayı olmalı: `roundkeeper rounds 24 --time "G/30 d5" --rounds 5`.
plan-needs-rematches = { $count } oyuncu, yeniden karşılaşmadan { $rounds } tur oynayamaz. En çok { $most } tur (döner turnuva) ya da { $double } tur (çift döner) isteyin.
unknown-shape = “{ $text }” diye bir turnuva düzeni bilmiyorum. `evening`, `day`, `weekend`, `long-weekend` ya da `weekly` seçin veya saatlerinizi yazın: `sat 10:00-18:00`.
unreadable-hours = “{ $text }” oyun saatleri olarak okunamadı. En çok { $most } günün başlangıç ve bitişini (`sat 10:00-18:00, sun 9:30-16:00`) ya da kaç saat olduklarını (`8+8`) yazın.
unreadable-meals = “{ $text }” oyun günlerinizdeki yemek araları olarak okunamadı. Saatleri (`13:00-14:00`) ya da dakika olarak süreyi (`lunch 45, dinner 60`) yazın. Bir ara 5 dakika ile 4 saat arasında sürer.
weekly-with-several-days = Haftalık turnuvada haftada bir tur oynanır; tek bir akşamın saatlerini yazın: `weekly 19:00-22:30`.

## Lengths and timetables

plan-minutes = { $minutes } dk
plan-hours = { $hours } sa
plan-hours-minutes = { $hours } sa { $minutes } dk
plan-day = { $number }. gün
plan-day-in-week = { $week }. hafta, { $day }
plan-round = { $number }. tur
plan-meal = Yemek arası

## The answer

plan-covers = { $rounds ->
    [one] 2 oyuncu için bir tur yeter.
   *[other] İsviçre sisteminde { $rounds } tur, en çok { $covers } oyuncuya yeter.
}
plan-all-play-all = { $format ->
    [double-round-robin] Herkes herkesle iki kez, bir beyaz bir siyahla oynar.
   *[round-robin] Herkes herkesle bir kez oynar.
}
plan-one-rests = Her turda bir oyuncu bay geçer.
plan-minimum = En az { $minimum } tur gerekir; böylece { $covers } oyuncuya kadar en çok bir kişi tam puan yapar.
plan-minimum-brief = En az { $minimum } tur gerekir ({ $covers } oyuncuya kadar).
plan-too-few = Bu, gereken { $minimum } turun altında: bütün oyunlarını kazananların sayısı { $perfect } olabilir.
plan-recommended = İsviçre sistemi için { $rounds } tur öneririm.
plan-odd = Tek sayıda tur, eşleştirme ve renk dengesi için daha iyidir.
plan-clear-winner = Fazladan tur tek birinci çıksın diyedir, ama garantisi yoktur.
plan-too-many = Bu kadar oyuncuyla { $most } turdan sonra eşleştirme zorlaşır, oyunlar dengesizleşir.
plan-or-round-robin = { $rounds } tura vaktiniz varsa döner turnuva daha adil ve kolaydır.
plan-longest-game = { $control } temposunda oyun başına { $game } ayırın.
plan-sitting = { $rounds ->
    [one] Bir tur { $total } sürer.
   *[other] Tek oturumda { $rounds } tur, { $gap } dakikalık aralarla { $total } sürer.
}
plan-usual-shapes = Sığan tur sayısı: bir akşamda { $evening }, bir günde { $day }, hafta sonunda { $weekend }.
plan-weekly-advice = Tarihleri kayıt formuyla birlikte duyurun; yarım puanlık bay isteyenler olacaktır.
plan-rating = US Chess: { $us_chess ->
    [blitz] yıldırım
    [quick] hızlı
    [dual] çift (standart ve hızlı)
    [regular] standart
   *[none] reytinge sayılmaz
}. FIDE: { $fide ->
    [blitz] yıldırım
    [rapid] hızlı
    [standard] standart
   *[none] reytinge sayılmaz
}.
plan-rating-ceiling = FIDE böyle bir oyunu ancak iki oyuncu da { $ceiling } altındaysa reytinge sayar.
plan-chance = { $rounds } turda %{ $percent }
plan-estimate = Beraberlik oranı %{ $draw_rate } olursa puanla tek birinci çıkma olasılığı yaklaşık: { $chances }.

## The working

working-title = Hesap
working-halving = İsviçre sisteminde eş puanlılar karşılaşır; bu yüzden tam puanlıların sayısı her tur en az yarıya iner.
working-minimum = En az tur sayısı, yarıya inme sayısıdır: log2({ $count }) = { $log }, yukarı yuvarlanınca { $minimum }. Bu, en çok 2^{ $minimum } = { $covers } oyuncuya yeter.
working-covers = Yani bu kadar tur en çok 2^{ $rounds } = { $covers } oyuncuya yeter.
working-source = Kaynak: US Chess, kural 27. FIDE’nin tur sayısıyla ilgili kuralı yoktur.
working-recommended = İsviçre sistemi için önerilen: { $rounds } tur. { $reason ->
    [clear] Tek birinci istediğiniz için en az sayının bir fazlası.
    [raised] Bu, sonraki tek sayıdır; eşleştirme ve renk dengesi için daha iyidir.
    [small] Sonraki tek sayı için oyuncu az.
   *[odd] En az sayı zaten tek; bu da eşleştirme ve renk dengesi için iyidir.
}
working-maximum = Pratikte üst sınır kabaca oyuncu sayısının ({ $count }) yarısıdır: { $practical } tur. Tekrar eşleşme olmadan sınır { $hard } tur, yani döner turnuvadır.
working-formats = Döner turnuva 6 oyuncuya kadar, vakit varsa 10 oyuncuya kadar uygundur. Daha kalabalıksa İsviçre sistemi gerekir.
working-knockout = Eleme olsaydı: { $rounds } tur, { $games } oyun, ilk turda { $byes } bay. Birçok kişi tek oyun oynardı.
working-no-promise = log2 tek birinciyi garanti etmez: iki oyuncu aralarında berabere kalıp diğer oyunlarını kazanabilir. Alt sıraları da ayırmaz. Eşitlik bozmaları 1. turdan önce duyurun.
working-model = Bu tahmin, oyuncuların üçte ikisinin ortalamadan en çok { $spread } reyting puanı uzakta olduğu ve kimsenin çekilmediği turnuva simülasyonlarına dayanır.
working-clock = { $control } temposunda bir oyuncunun 60 hamle için { $base } + { $bonus } = { $each } dakikası olur; hamle başına her saniye bir dakika ekler. Tur en yavaş masayı bekler: 2 × { $each } = { $game } dk. Daha uzun bir oyun bunu aşabilir.
working-increment = Eklemeli tempoda süre birikir; planlaması gecikmeli tempodan zordur.
working-sitting = Tek oturumda oyunlar ve aralar: { $rounds } × { $game } + { $gaps } × { $gap } dk = { $total }.
working-early = { $control } temposunda erken bir tur { $game } dk sürer. Erken tur sayısı: { $count }.
working-sitting-early = Tek oturumda oyunlar ve aralar: { $early } × { $early_game } + { $rounds } × { $game } + { $gaps } × { $gap } dk = { $total }.
working-rating = Reyting kategorisi de bu { $each } dakikaya göre belirlenir. US Chess: yıldırım 5, hızlı 11, çift 30, standart 66 dakikadan başlar; ilk periyot en az 5, yıldırımda 3 dakika olmalı. FIDE: yıldırım en çok 10, hızlı en az 11, standart en az 60 dakika.
working-weekly = Her tarihte bir tur oynandığından { $hours } içine tek oyunun sığması yeter.
working-days = Her gün ayrı hesaplanır; günün son turundan sonra ara sayılmaz.
working-day = { $day }: { $hours } içinde { $rounds } tur oynanabilir.
working-day-with-meals = { $day }: yemek aralarıyla birlikte { $hours } içinde { $rounds } tur oynanabilir.

## A round that overruns

overrun-absorbed = Bu tur uzadı. Şimdi biterse sonraki turun başlangıcı { $start } olur ve gün yine zamanında biter: { $finish }.
overrun-late = Bu tur uzadı. Şimdi biterse sonraki turun başlangıcı { $start }, günün bitişi ise { $late } gecikmeyle { $finish } olur. Zaman kazanmak için:
overrun-cut-gaps = Araları { $gap } dakikaya indirin; bitiş { $finish } olur.
overrun-speed-up = Günün kalan turlarını { $control } temposuyla oynayın; bitiş { $finish } olur. Reyting kategorisi değişebilir.
overrun-drop-round = Bir tur eksik oynayın; bitiş { $finish } olur.
