## Rules

format-swiss = İsviçre sistemi
format-round-robin = Döner turnuva
format-double-round-robin = Çift döner turnuva
format-knockout = Eleme
format-bughouse = Bughouse
format-keizer = Keizer
rounds-by-field = tur sayısı katılıma göre
two-games = eşleşme başına iki oyun
tiebreak-order = Eşitlik bozma: { $order }.
rule-points = Puanlar: galibiyet { $win }, beraberlik { $draw }, yenilgi { $loss }, bay { $pairing_bye }.
rule-byes = { $byes ->
        [0] Yarım puanlık bay yok.
       *[other] Yarım puanlık bay: en çok { $byes }, son turda yok.
    }
rule-catch-up = { $late_entry ->
        [closed] Geç kayıt yok.
       *[open] { $catch_up ->
            [half] Geç kayıt açık; kaçırılan tur beraberlik sayılır.
           *[zero] Geç kayıt açık; kaçırılan turlara puan verilmez.
        }
    }
rule-decider = { $decider ->
        [armageddon] Berabere biten maçta Armageddon oynanır: tek oyun, beraberlikte siyah tur atlar.
        [higher-seed] Berabere biten maçta üst seribaşı tur atlar.
       *[replay] Berabere biten maç ters renklerle yeniden oynanır.
    }
rule-shares =
    Galibiyet rakibin değerini, beraberlik bunun yarısını kazandırır. { $top_value ->
        [auto] Birinciliğin değeri oyuncu sayısının bir buçuk katıdır.
       *[other] Birinciliğin değeri: { $top_value }.
    }
    Oyun yoksa kendi değerinin bir payı verilir: bay için { $bye }, kulüp görevi için { $club_duty }, mazeretli için { $excused }, aksi halde { $unexcused }.
rule-partners = { $partners ->
        [rotating] Partnerler her tur değişir; herkesin puanı kendinedir.
       *[fixed] Partnerinizi `/partner` ile seçin, yoksa 1. tur eşleştirilirken size biri verilir.
    }
rule-check-in = 1. turdan önce yoklamaya katılın, yoksa eşleştirilmezsiniz.
rules-changed = Kurallar değişti:

## Opening

play-off-title = { $title } play-off
opened = { $title } açıldı. Herkes katılınca `/pair` 1. turu başlatır.
play-off-opened = { $title }, { $count } oyuncuyla ve sıralamalarına göre kuruldu. `/pair` ile başlatın.
settings-changed = { $title } için yeni kurallar:
settings-hint = Değiştirmek için örnek: `/settings rounds=5 time=15+10`. `/help settings` hepsini açıklar.
entry-cancelled = Bu turnuva iptal edildi.
entrants = { $count ->
        [0] Henüz katılan yok.
       *[other] { $count } oyuncu: { $names }
    }
not-checked-in = Yoklamaya katılmayanlar: { $names }
advice-round-robin = { $count } oyuncuya en uygunu döner turnuva: { $rounds } turda herkes herkesle oynar.
advice-swiss = { $count } oyuncuyla { $rounds } tur İsviçre sistemi oynanacak.
advice-many-rounds = { $count } oyuncu için { $rounds } tur fazla; son turlarda farklı puanlılar eşleşir. Olağanı { $advised } turdur.

## Entries

registered = { $rating ->
        [none] { $name } kaydoldu: { $title }.
       *[other] { $name } ({ $rating }) kaydoldu: { $title }.
    }
added = { $names } eklendi. Oyuncu sayısı: { $count }.
names-shared = Aynı adlı birden çok oyuncu var: { $names }. Aynı kişiyse `/undo` ile geri alın.
claim-question = Bir organizatör sizinkine benzer bir ad kaydetmiş. Bu siz misiniz?
claimed = { $name } kaydı artık sizin; sonuçlarınızı kendiniz bildirebilirsiniz.
entry-claimed = { $name } kaydı artık { $account } hesabına ait.
team-formed = { $names } takım oldu: { $team }.
partner-invited = Partnerlik davetiniz gönderildi: { $name }.
partner-invitation = { $name } sizinle bughouse partneri olmak istiyor.
partner-hint = Partnerinizi `/partner AD` ile seçin, yoksa tek katılan başka biriyle takım olursunuz.
catch-up-given = Kaçırılan turların puanı: { $points }.
plays-from = Sırada { $round }. turun eşleştirmesi var.
bye-player-free = { $name }, { $round }. turda bay; isterse oynayabilir.
status-now = { $status ->
        [withdrawn] { $name } çekildi. Şimdiye kadarki sonuçları geçerli. Dönmek için: `/return`
        [paused] { $name } ara verdi; `/return` gönderilene kadar eşleştirilmez.
       *[active] { $name } geri döndü.
    }
withdrawn-annulled = { $name } oyunlarının yarısını oynamadan çekildi; o oyunlar artık puan durumuna sayılmıyor.
game-left-open = { $status ->
        [withdrawn] { $place }: oyun hâlâ oynanıp bildirilebilir. Yoksa sıradaki tur eşleştirilirken hükmen sonuçlanır.
       *[other] { $place }: sonuç hâlâ bekleniyor.
    }
paused-notice = { $cause ->
        [forfeits] Üst üste iki kez hükmen kaybettiğiniz için, kimse boşuna beklemesin diye beklemeye alındınız. Tek dokunuşla dönebilirsiniz.
        [no-partner] Partner bekliyorsunuz; biri gelir gelmez oynayacaksınız.
       *[no-check-in] Yoklamaya katılmadığınız için 1. tur sizsiz eşleştirildi. Tek dokunuşla dönebilirsiniz.
    }
bye-granted = { $name }, { $round }. turda bay: { $worth }. Tur eşleştirilene kadar `/bye cancel { $round }` ile vazgeçilebilir.
bye-zero-last = Son turda yarım puanlık bay verilmez.
bye-zero-used = Yarım puanlık bay hakkı ({ $count }) doldu.
is-coming = { $name }, { $round }. turda oynuyor.
player-hint = Kaydı düzeltmek için örnek: `/player Ada rating=1900`. Gerisi için: `/help player`
seeds-stay = Başlangıç sırası 1. turdaki gibi kalır.

## Rounds

round-title = { $title } · Tur { $round }/{ $rounds }
paired = { $round }. tur eşleştirildi.
draft-title = Taslak: { $title }
draft = Bu bir taslak. Ancak yayımlanınca geçerli olur.
draft-outdated = Taslaktan sonra değişiklik olduğu için yayımlanmadı. Yeni taslak bu.
order-by-lot = Başlangıç sırası kurayla belirlendi.
round-open = İlk yazılan beyazdır. { $count } oyun kaldı. Sonucunuzu seçin:
round-open-paged = İlk yazılan beyazdır. Sonucunuzu seçin:
round-complete = Bütün sonuçlar girildi.
round-now-complete = { $round }. tur tamamlandı.
round-taken-back = { $round }. turun eşleşmeleri geri alındı.
post-page-unused = (Bu sayfaya artık gerek yok.)
bye-line = { $kind ->
        [pairing-bye] Bay: { $names } ({ $worth })
        [advances] Doğrudan tur atlayan: { $names }
        [no-game] Oynamayan: { $names }
       *[other] Bu tur yok: { $names } ({ $worth })
    }
board-teams = { $white } – { $black }:
board-third-place = Üçüncülük maçı:
board-decider = { $kind ->
        [armageddon] ↳ Armageddon: { $white } – { $black }
       *[replay] ↳ Tekrar: { $white } – { $black }
    }
decider-due = { $kind ->
        [armageddon] Eşitliği Armageddon bozacak: { $white } (beyaz) – { $black }. Beraberlikte siyah tur atlar.
        [replay] Eşitlik var, yeniden oynanacak: { $white } (beyaz) – { $black }.
       *[regular] Yeni oyun: { $white } (beyaz) – { $black }.
    }
mark-disputed = itirazlı
mark-postponed = ertelendi
game-place = { $round }. tur, { $board }. masa
game-place-leg = { $round }. tur, { $board }. masa, { $leg }. oyun
game-label = { $round }. tur: { $white } – { $black }
game-open = { $status ->
        [disputed] { $white } – { $black } (itirazlı)
        [postponed] { $white } – { $black } (ertelendi)
       *[pending] { $white } – { $black }
    }
more-boards = Ve { $count } oyun daha; masalar: { $boards }.
own-game = { $colour ->
        [white] { $place }: beyazsınız, rakibiniz { $opponent }.
       *[black] { $place }: siyahsınız, rakibiniz { $opponent }.
    }
own-partner = Partneriniz { $partner }.
own-replay = Bu bir tekrar oyunu.
own-armageddon = Bu bir Armageddon oyunu: beraberlikte siyah tur atlar.
own-bye = { $round }. turda oyununuz yok. Size yazılan: { $worth }.
own-advance = { $round }. turu oynamadan geçiyorsunuz.
own-no-game = { $round }. turda oyununuz yok.
boards-changed = Eşleşmeniz değişti.
now-without-game = { $name } artık { $round }. turda oynamıyor.
sits-out = { $name } oynamıyor: { $worth }.
postponed = { $waits ->
        [yes] { $place } ertelendi. Sıradaki tur bu oyunu bekleyecek.
       *[no] { $place } ertelendi. Gerçek sonuç `/result` ile girilene kadar yalnızca eşleştirmede beraberlik sayılır.
    }
postpone-takes-no-date = “{ $text }” tarih olarak kaydedilmedi. İki oyuncu yeni zamanı `/when` ile kararlaştırır.

## Results

# The words that a player may type for each outcome, without spaces inside one.
typed-win = kazandım yendim galibiyet galip
typed-draw = berabere beraberlik remi
typed-loss = kaybettim yenildim yenilgi mağlubiyet mağlup
typed-confirm = onay onayla onaylıyorum
typed-dispute = itiraz
typed-clear = sil temizle
typed-white = beyaz
typed-black = siyah
typed-board = masa
typed-round = tur
typed-yes = evet
typed-no = hayır
outcome-white-wins = { $kind ->
        [team] { $white }, { $black } karşısında kazandı.
       *[game] { $white } (beyaz), { $black } karşısında kazandı.
    }
outcome-black-wins = { $kind ->
        [team] { $black }, { $white } karşısında kazandı.
       *[game] { $black } (siyah), { $white } karşısında kazandı.
    }
outcome-draw = { $kind ->
        [team] { $white } ile { $black } berabere kaldı.
       *[game] { $white } (beyaz) ile { $black } berabere kaldı.
    }
outcome-white-by-forfeit = { $white }, { $black } karşısında hükmen kazandı.
outcome-black-by-forfeit = { $black }, { $white } karşısında hükmen kazandı.
outcome-double-forfeit = Hem { $white } hem { $black } hükmen kaybetti.
outcome-cleared = sonuç silindi.
how-did-it-end = { $game } Nasıl bitti?
result-confirmed = Onaylandı. { $outcome }
result-disputed = { $place }: sonuca itiraz edildi. Kararı organizatör verecek.
result-changed = Sonucunuz değişti. { $game }
own-ruling = Kulüpte bu oyunda oynamayan organizatör olmadığından, bir organizatör kendi oyunu için karar verdi. { $game }
claim-notice = { $name } oyununuzun sonucunu bildirdi. { $game } Sonuç geçerli; yalnızca yanlışsa yanıt verin.
claims-intro = Bu sonuçlar geçerli. Yalnızca sizinki yanlışsa yanıt verin.
dispute-opened = { $place }: sonuca itiraz var.
dispute-says = { $name } diyor ki: { $outcome }
dispute-objects = { $name } itiraz ediyor.
dispute-ask = Organizatör tek dokunuşla karar verebilir (beyaz: { $white }):
dispute-settled = İtiraz sonuçlandı. { $game }
game-taken-back = Geri alındı: { $game }.
places-moved = Sıralama değişti: { $moves }.
places-unchanged = Sıralama değişmedi.

## Standings

standings-entries = Katılımcılar
standings-during = { $round }. tur sürerken
standings-after = { $round }. tur sonrası
standings-final = Final sıralaması
standings-glance = Tablonun tamamı için: `/standings`
column-name = İsim
column-points = Pn
key-left = * devam etmiyor
stage = { $left ->
        [0] Final
        [1] Yarı final
        [2] Çeyrek final
       *[other] { $round }. tur
    }
stage-third = Üçüncülük
match-bye = { $name } doğrudan tur atlıyor
final-title = { $title } sona erdi
winner = { $count ->
        [one] 🏆 Şampiyon: { $names }!
       *[other] 🏆 { $names } birinciliği paylaştı!
    }
winner-on-tiebreak = Puanlar eşitti; sonucu eşitlik bozma belirledi. Ayrıntısı için: `/why`
finished-early = Planlanan { $count } tur oynanmadı. `/undo` turnuvayı yeniden açar.
reopened = Turnuva yeniden açıldı; sıralama artık kesin değil.

## One player, and the whole

card-entry = { $title } · { $rating ->
        [none] reytingsiz
       *[other] reyting { $rating }
    }{ $status ->
        [withdrawn] { " " }· çekildi
        [paused] { " " }· ara verdi
       *[active] { "" }
    }
card-place = { $count } oyuncu arasında { $rank }. sırada. Puan: { $points }.
card-game = { $round }. tur: { $opponent } ile ({ $colour ->
        [white] beyaz
       *[black] siyah
    }), { $mark ->
        [win] galibiyet
        [draw] beraberlik
        [loss] yenilgi
        [forfeit-win] hükmen galibiyet
        [forfeit-loss] hükmen yenilgi
        [disputed] itirazlı
        [postponed] ertelendi
       *[pending] oynanacak
    }
card-no-game = { $worth ->
        [none] { $round }. tur: katılmadı
       *[other] { $round }. tur: oyun yok, { $worth }
    }
card-bye-ahead = { $round }. turda bay: { $worth }.
card-byes-left = Kalan yarım puanlık bay hakkı: { $count }.
status-round = { $round }. tur: { $games } oyundan { $done } tanesi sonuçlandı. Oyuncu sayısı: { $count }.
status-away = { $round }. turda olmayanlar: { $names }.
status-paused = Ara verenler: { $names }.

## Why

why-title = Neden: { $name }
why-by-hand = Bu masa eşleştirme kurallarıyla değil, elle belirlendi. Kimin yaptığını `/history` gösterir.
why-bye-by-hand = { $name }, elle yapılan bir değişiklikle { $round }. turda oyunsuz kaldı. Kimin yaptığını `/history` gösterir.
why-absent = { $name }, { $round }. turda eşleştirilecek oyuncular arasında değildi.
why-imported = Bu tur, turnuva içe aktarılmadan önce eşleştirildi; gerekçeleri burada bilinmiyor.
why-bye-asked = { $name }, { $round }. turda yok olarak işaretlendi: { $worth }.
why-added-later = Bu oyun, geç kayıt ya da düzeltilen bir sonuç nedeniyle tur eşleştirildikten sonra eklendi.
why-place = { $name }, { $count } oyuncu arasında { $rank }. sırada. Puan: { $points }.
why-points-alone = Bu puanda başka kimse yok; eşitlik bozmaya gerek kalmadı.
why-tiebreak = { $ahead ->
        [yes] { $rival } ile eş puanlı; eşitlik bozmada önde. { $tiebreak }: { $own } – { $theirs }.
       *[no] { $rival } ile eş puanlı, ama eşitlik bozmada geride. { $tiebreak }: { $own } – { $theirs }.
    }
why-encounter = { $ahead ->
        [yes] { $rival } ile eş puanlı; eş puanlıların aralarındaki oyunlarda önde.
       *[no] { $rival } ile eş puanlı, ama eş puanlıların aralarındaki oyunlarda geride.
    }
why-shared = Sırayı { $names } ile paylaşıyor: bütün eşitlik bozmalar da eşit.
why-element = { $cut ->
        [yes] { $round }. tur, { $opponent }: { $amount } (sayılmadı)
       *[no] { $round }. tur, { $opponent }: { $amount }
    }
why-element-unplayed = { $cut ->
        [yes] { $round }. tur, oynanmadı: { $amount } (sayılmadı)
       *[no] { $round }. tur, oynanmadı: { $amount }
    }
why-total = Değeri: { $value }.
