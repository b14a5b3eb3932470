## Reading a command

unknown-command = { $nearest ->
        [none] /{ $name } diye bir komut yok. `/help` komutları listeler; örneğin `/standings`.
       *[other] /{ $name } diye bir komut yok. Şu olabilir mi: /{ $nearest }? `/help` hepsini listeler.
    }
unknown-option = Burada “{ $option }” diye bir seçenek yok. Bu komutun seçenekleri: { $options }.
repeated-option = “{ $option }” iki kez yazılmış.
unclosed-quote = Bir tırnak açılmış ama kapanmamış.
missing-argument = Bu komut için “{ $option }” gerekli.
too-many-words = “{ $extra }” kısmını anlamadım.
bad-argument = { $expected ->
        [choice] “{ $value }”, { $option } için geçerli değil. Seçenekler: { $allowed }.
        [range] { $option }, { $allowed } aralığında bir tam sayı olmalı; “{ $value }” olamaz.
        [number] { $option } tam sayı olmalı; “{ $value }” olamaz.
        [flag] { $option } için yes ya da no yazın; “{ $value }” olamaz.
       *[text] “{ $value }”, { $option } için uygun değil.
    }
bad-name = Ad 1 ile { $limit } karakter arasında olmalı: `/register Ada Lovelace 1850`.
bad-rating = { $rating } geçerli bir reyting değil. { $least } ile { $most } arasında bir sayı, reyting yoksa 0 yazın: `/register Ada Lovelace 1850`.
bad-numbers = { $option } için “{ $value }” okunamadı. Şöyle yazın: `points=3-1-0`, `bye_points=0.5` ya da `shares=2/3,2/3,1/3,0`.
line-too-long = Bu mesaj çok uzun. Uzun listeleri `/import` ile dosya olarak gönderin.
stale-button = Bu düğmenin süresi dolmuş. Komutu yeniden yazın.
too-fast = Art arda çok fazla komut geldi. Biraz bekleyip yeniden deneyin.
too-many-retries = Ben çalışırken turnuva sürekli değişti, hiçbir şey kaydedilmedi. Yeniden deneyin.
internal-fault = Bende bir hata oluştu. Yeniden denemeden önce `/history` ile kontrol edin. Botu çalıştıran kişi hatayı günlükte { $reference } koduyla bulabilir.

## Who, and which

not-allowed = { $role ->
        [owner] Bunu yalnızca kulüp sahipleri, yani ilk sohbetin yöneticileri yapabilir.
       *[organiser] Bunu yalnızca organizatör yapabilir. Kulübün ilk sohbetinin yöneticileri organizatördür ve `/club organiser=AD` ile başkalarını da atayabilir.
    }
anonymous-sender = Anonim yazdığınız için hangi oyuncu olduğunuzu bilemiyorum. Kendi adınızla gönderin.
no-club = Kulübünüzü henüz bilmiyorum. Önce kulübün grubunda bir komut kullanın ya da beni bir gruba ekleyin.
which-club = Hangi kulüp?
which-tournament = Hangi turnuva? Düğmeye basın ya da komuta `{ $option }=AD` ekleyin.
which-player = “{ $name }” ile birkaç kişi eşleşiyor. Hangisi?
nearest-player = “{ $name }” adlı oyuncu yok. Bunlardan biri olabilir mi?
no-tournament = { $organiser ->
        [yes] Henüz turnuva yok. `/new Kulüp şampiyonası` ile açın.
       *[no] Henüz turnuva yok. Bir organizatör `/new Kulüp şampiyonası` ile açabilir.
    }
unknown-tournament = Kulüpte “{ $name }” adlı turnuva yok. Adı yazmazsanız (`/standings` gibi) olanları gösteririm.
unknown-player = “{ $name }” adlı oyuncu yok. `/standings` adları listeler, `/add Ada Lovelace 1850` oyuncu ekler.
unknown-person = Burada “{ $name }” adlı birini tanımıyorum. Bir turnuvaya katılırsa ya da `/link` gönderirse tanırım.
not-entered = { $may_mean_another ->
        [yes] { $title } turnuvasına kayıtlı değilsiniz. `/register` ile katılın. Başka bir oyuncu içinse adını ekleyin: `/withdraw Ada`.
       *[no] { $title } turnuvasına kayıtlı değilsiniz. `/register` ile katılın.
    }

## Settings

already-open = { $title } zaten açık. `/settings` ile değiştirin ya da başka bir ad seçin.
already-finished = Bu turnuva bitti. Organizatör bitirmeyi geri alarak yeniden açabilir ya da `/new Bahar Kupası` ile yenisini başlatabilir.
fixed-at-start = “{ $setting }” bu aşamadan sonra değişemez. Değiştirmek için önce eşleştirmeyi `/undo` ile geri alın.
rounds-follow-field = Bu sistemde tur sayısını oyuncu sayısı belirler. `/finish` turnuvayı erken bitirir.
fewer-than-paired = { $paired }. tur zaten eşleştirildi; tur sayısı bundan az olamaz. `/finish` turnuvayı bitirir.
nothing-to-change = Zaten böyle ayarlı. `/settings` hepsini gösterir.
settings-clash = { $clash ->
        [points] Galibiyet beraberlikten çok, beraberlik en az yenilgi kadar, bay en çok galibiyet kadar puan getirmeli: `points=3-1-0`.
        [acceleration] Bakü hızlandırması için galibiyet iki beraberlik değerinde, yenilgi sıfır olmalı. `acceleration=none` ya da `points=1-0.5-0` seçin.
        [system] `system=round-robin` bughouse takımları içindir. Bireysel turnuvada `format=round-robin` kullanın.
        [games] Bu sistemde eşleşme başına tek oyun oynanır. `games=1` seçin.
        [online] Lichess’te bughouse oynanamaz. `online=no` seçin.
       *[play-off] Play-off bireysel turnuvalar içindir, çiftler ya da takımlar için değil. `/new` ile bir maç açın.
    }
play-off-too-early = Play-off final sıralamasına göre kurulur; önce turnuvayı `/finish` ile bitirin.
no-tied-leaders = Birinciyle eş puanlı kimse yok. İlk dört arasında eleme için: `/playoff 4`
play-off-size = Play-off 2 ile { $most } arası oyuncuyla oynanır, örneğin `/playoff 2`.

## The roster

already-entered = { $player } zaten { $title } turnuvasına kayıtlı. `/me` kaydı gösterir, `/withdraw` turnuvadan çıkarır.
already-claimed = { $player } kaydı başka bir hesaba ait. Yanlışsa organizatöre başvurun.
has-another-entry = Bu kişi zaten { $player } adıyla oynuyor. İki kaydı `merge=` ile birleştirin.
entries-closed = Kayıtlar kapandı. Bir organizatör sizi yine de ekleyebilir.
tournament-full = Bir turnuva en çok { $limit } oyuncu alır. `/new` ile yeni bir kategori açın.
already-has-status = { $status ->
        [withdrawn] { $player } zaten çekildi. Dönmek için: `/return`
        [paused] { $player } zaten ara verdi. Dönmek için: `/return`
       *[active] { $player } zaten oynuyor.
    }
not-playing = { $status ->
        [withdrawn] { $player } çekildi; önce `/return` ile dönmesi gerekir.
       *[paused] { $player } ara verdi; önce `/return` ile dönmesi gerekir.
    }
not-in-this-format = { $wish ->
        [bye] Bu sistemde bütün oyunlar önceden bellidir, bay istenemez. Organizatör `/postpone` ile oyunu erteleyebilir.
        [apart] Bu sistemde rakipleri kura belirler, eşleşme yasaklanamaz.
        [board] Bu sistemde sabit masa yoktur.
        [partner] Partner yalnızca sabit takımlı bughouse turnuvasında seçilir.
        [merge] İki kaydın da kurada yeri var, birleştirilemez. Birini `/withdraw` ile çıkarın.
       *[pair] Bu sistemde bu ikisi elle eşleştirilemez. `/board colours 3` bir masanın renklerini değiştirir.
    }
round-already-paired = { $round }. tur zaten eşleştirildi. Görmek için: `/pairings`
beyond-last-round = { $round }. tur yok; sonuncusu { $rounds }. tur.
already-away = { $player }, { $round }. turda zaten bay. `/bye cancel` bunu geri alır.
already-coming = { $player }, { $round }. turda zaten oynayacak.
same-player = İki farklı oyuncu gerekli, ama { $player } iki kez yazılmış.
already-partnered = { $player } zaten bir takımda.
no-partner-yet = Önce partnerinizi yazın: `/partner Can team=Atlar`.
both-played = { $player } ve { $other }, { $round }. turda ayrı ayrı eşleşti; aynı kişi olamazlar. Birini `/withdraw` ile çıkarın.
offer-gone = Bu oyun teklifi artık geçerli değil. Sıradaki turda eşleştirileceksiniz.

## Pairing

not-started = Henüz tur eşleştirilmedi. Organizatör 1. turu `/pair` ile başlatır.
not-next-round = { $round }. turdan önce { $due }. tur var. `/pair` onu eşleştirir.
no-such-round = Henüz { $round }. tur yok; en son { $rounds }. tur eşleştirildi.
too-few-players = Bir tur için en az { $minimum } oyuncu gerekir; şu an { $present } oyuncu var. Oyuncular `/register` ile katılır ya da siz eklersiniz: `/add Ada 1850, Can 1700`.
too-few-checked-in = Bir tur için en az { $minimum } oyuncu gerekir; yoklamaya { $present } kişi katıldı. Oyuncular `/here` göndersin ya da yoklamayı kapatın: `/settings check_in=no`.
results-missing =
    Sıradaki tur şu oyunları bekliyor:
    { $games }
    Sonucu girin (3. masa için `/result 1-0 3`) ya da `/postpone 3` ile erteleyin.
games-still-open =
    Şu oyunlar sonuçlanmadan turnuva bitemez:
    { $games }
    Sonuçları girin: 2. turun 3. masası için `/result 1-0 3 2`.
all-rounds-paired = { $extensible ->
        [yes] { $rounds }. tur son turdu. `/finish` birinciyi duyurur. Tur da ekleyebilirsiniz: `/settings rounds=7`.
       *[no] { $rounds }. tur son turdu. `/finish` birinciyi duyurur.
    }
no-legal-pairing = { $round }. tur kurallara uygun eşleştirilemiyor: birbiriyle oynamış, bay geçmiş ya da eşleşmesi yasak çok oyuncu var. `/pair rematches` tekrar eşleşmeye izin verir, `/finish` turnuvayı burada bitirir.
would-be-rematch = { $player } ve { $opponent }, { $round }. turda karşılaştı. Yeniden eşleştirmek için onaylayın ya da `sure=yes` ekleyin.
would-join-kept-apart = { $player } ve { $opponent } birbiriyle eşleştirilmiyor. Yine de eşleştirmek için onaylayın ya da `sure=yes` ekleyin.
would-be-second-bye = { $player }, { $round }. turda tam puanlık bay aldı. Bir daha vermek için onaylayın ya da `sure=yes` ekleyin.
neither-seated = Ne { $player } ne de { $other } bir masada. `/board pair` ikisini eşleştirir.
still-seated = { $player }, { $board }. masada oynuyor. Önce o masayı kaldırın, örneğin `/board remove 3`.

## Results

unreadable-outcome = “{ $text }” sonuç olarak okunamadı. `/result kazandım`, `berabere` ya da `kaybettim` yazın veya beyaza göre `1-0`, `0-1`, `1/2-1/2`. Hükmen sonuçlar: `+-`, `-+` ve `--`. Masa numarası sona gelir: `/result 1-0 3`.
not-paired = { $player }, { $round }. turda oynamıyor. `/pairings` oynayanları gösterir.
no-such-board = { $round }. turda { $board }. masa yok; sonuncusu { $boards }. masa. Örnek: `/result 1-0 1`
no-such-leg = Bu eşleşmede { $leg }. oyun yok; { $legs } oyun var.
not-two-games = Bu skor iki oyun içindir, bu eşleşmede ise tek oyun var. `/result 1-0`, `0-1` ya da `1/2-1/2` yazın.
game-gone = Bu oyun artık turnuvada yok. `/pairings` güncel oyunları gösterir.
which-game =
    Hangi oyun? Düğmeye basın ya da turu ekleyin: `/result win round=2`.
    { $games }
which-leg = { $board }. masadaki iki oyunun da sonucu var. Hangisinin değişeceğini (`/result 1-0 3 game=1`) ya da toplam skoru (`/result 1.5-0.5 3`) yazın.
which-board = Masayı da yazın: `/result 1-0 3`. Tek mesajda birkaç sonuç olabilir: `/result 1-0 1, 0-1 2`.
whose-win = Kim kazandı? Başkasının oyununda sonucu beyaza göre yazın: `/result 1-0 3`.
board-twice = { $board }. masa listede iki kez geçiyor; hiçbir sonuç kaydedilmedi.
not-your-game = Bu sizin oyununuz değil. Yalnızca kendi oyununuzu bildirebilirsiniz, örneğin `/result win`. { $game }
already-recorded = Bu sonuç zaten kayıtlı. { $game } Değiştirmek için doğru sonucu yazın (`/result draw` gibi) ya da `/undo` gönderin.
already-disputed = Bu oyun zaten organizatör kararını bekliyor. { $game }
already-postponed = Bu oyun zaten ertelendi. { $game }
no-result-yet = Bu oyunun henüz sonucu yok. { $game }
has-result = Bu oyunun zaten sonucu var. { $game } Organizatör `/result clear` ve masa numarasıyla silebilir.
needs-ruling = Bunu artık yalnızca organizatör değiştirebilir. { $game }
own-game-needs-other = Bu sizin oyununuz; kararı başka bir organizatör vermeli.
would-take-back =
    Bu, tur atlayanı değiştirir ve şunları iptal eder:
    { $games }
    Devam etmek için onaylayın ya da `sure=yes` ekleyin.
