option-online = Lichess’te oyna: her eşleşmeye bağlantı verilir, sonuçlar kendiliğinden gelir
option-ratings = Başlangıç sırası girilen reytinglere mi, 1. turdaki kulüp ya da Lichess reytinglerine mi göre olsun
option-link-lichess = Lichess kullanıcı adınız ya da none
option-player-lichess = Lichess kullanıcı adı ya da none

rule-online = { $timed ->
        [yes] Oyunlar Lichess’te oynanır. Kullanıcı adınızı `/link lichess=AD` ile bildirin.
       *[no] Oyunlar Lichess’te süresiz oynanır. Kullanıcı adınızı `/link lichess=AD` ile bildirin.
    }
rule-ratings = Başlangıç sırası 1. turdaki Lichess reytinglerine göredir. Hesabınızı `/link lichess=AD` ile bildirin.
unplayable-control = Lichess’te { $time } oynanamaz. En çok 180 dakikalık tek periyot ve en çok 60 saniye ekleme olur; gecikme yoktur. `time=15+10` ya da `online=no` deneyin.

## Accounts

site-account = Lichess: { $account }
site-account-none = Bağlı Lichess hesabı yok.
site-account-set = { $name } için Lichess hesabı: { $account }.
site-account-removed = { $name } için artık bağlı bir Lichess hesabı yok.
site-account-moved = Hesabın { $name } ile bağlantısı kaldırıldı.
site-account-unchecked = Lichess yanıt vermediği için yazılışını kontrol edemedim.
bad-site-name = Bu bir Lichess kullanıcı adı değil. Profilin üstündeki adı yazın, örneğin `lichess=AdaPlays`.
no-such-site-account = Lichess’te { $account } adlı hesap yok. Yazılışını kontrol edip yeniden deneyin.
site-account-closed = { $account } adlı Lichess hesabı kapalı. Açık bir hesap verin.
site-account-taken = { $account } bu kulüpte zaten { $name } adına bağlı. Yanlışsa organizatör `/player AD lichess=KULLANICI` ile düzeltebilir.
site-account-alone = Lichess hesabını ayrı bir komutla değiştirin: `/player Ada lichess=AdaPlays`.
site-accounts-missing = Lichess hesabı eksik olanlar: { $names }. Her biri `/link lichess=AD` gönderebilir.
site-ratings-none = Lichess’ten reyting gelmedi: yanıt vermedi ya da bu oyuncuların reytingi yok. Girilen reytingler kullanılıyor.
site-ratings-missing = Lichess, { $names } için kullanılabilir reyting vermedi. Yerine girilen reytingler kullanılıyor.

## Links to play

site-play = Oyna
site-play-leg = { $leg }. oyunu oyna
site-watch = İzle
site-view = Oyun
site-own-link = Buradan oynayın: { $link }
site-own-gap = { $gap ->
        [unlinked] İkiniz de `/link lichess=AD` gönderene kadar Lichess bağlantısı olmaz.
        [closed] Hesaplarınızdan biri kapalı ya da yanlış yazıldığı için Lichess bağlantısı yok. `/link lichess=AD` ile düzeltin.
        [refused] Lichess bu oyun için bağlantı vermedi. Orada birbirinize meydan okuyun, sonra oyunun bağlantısını `/result` ile gönderin.
       *[unreachable] Lichess yanıt vermediği için henüz bağlantı yok. Denemeyi sürdüreceğim; `/result` her zamanki gibi çalışır.
    }
site-gap = { $gap ->
        [unlinked] İki oyuncu da `/link lichess=AD` gönderene kadar Lichess bağlantısı olmaz. Masalar: { $boards }.
        [closed] Bir hesap kapalı ya da yanlış yazıldığı için Lichess bağlantısı yok. `/link lichess=AD` ile düzeltin. Masalar: { $boards }.
        [refused] Lichess bağlantı vermedi. Orada birbirinize meydan okuyun, sonra oyunun bağlantısını `/result` ile gönderin. Masalar: { $boards }.
       *[unreachable] Lichess yanıt vermediği için bağlantılar eksik. Denemeyi sürdüreceğim; `/result` her zamanki gibi çalışır. Masalar: { $boards }.
    }
site-silent = Lichess yanıt vermediği için sonuçlar kendiliğinden gelmiyor. Düzelince gelecek; `/result` her zamanki gibi çalışır.
site-aborted = { $place }: Lichess’teki oyun iptal edildi, sayılmıyor. Yeni bağlantı tur duyurusunda ve `/me` yanıtında görünecek.

## Results

site-result = Lichess’ten: { $link }
site-unavailable = Lichess yanıt vermediği için oyunu kontrol edemiyorum. Bir dakika sonra deneyin ya da `/result win`, `/result draw` veya `/result loss` ile kendiniz bildirin.
not-a-game-link = Yalnızca tek bir Lichess oyununun bağlantısını okuyabilirim: `/result https://lichess.org/abcd1234`. Başka yerde oynadıysanız `/result win`, `/result draw` ya da `/result loss` gönderin.
no-such-site-game = Bu bağlantıda Lichess oyunu yok. Adresi biten oyunun sayfasından kopyalayın.
site-account-needed = { $player } için Lichess hesabını bilmediğimden oyunu kontrol edemiyorum. Kendisi `/link lichess=AD` gönderebilir. `/result win`, `/result draw` ve `/result loss` hesapsız da çalışır.
not-the-paired-two = Bu oyun { $white } ile { $black } arasında; burada bildirebileceğiniz bir eşleşme değil. Bağlantıyı ve `/me` yanıtındaki hesapları kontrol edin.
site-game-too-early = Bu oyun eşleşmeden önce başladığı için sayılmaz. Bu tur için oynadığınız oyunun bağlantısını gönderin.
site-game-not-over = Bu oyun hâlâ sürüyor. Bitince bağlantıyı yeniden gönderin.
site-game-aborted = Bu oyun iptal edilmiş, sonucu yok. Yeniden oynayıp yeni bağlantıyı gönderin.
site-game-used = Bu Lichess oyunu daha önce gönderildi ve yalnızca bir kez sayılır. Sonuç yanlışsa organizatöre başvurun.
site-game-settled = Bu oyunun sonucu kesinleşti; bağlantıyla değişmez. Yalnızca organizatör değiştirebilir. { $game }

## Games for an organiser to judge

site-referred = Bu oyun için organizatör kararı gerekiyor; kendilerine ilettim.
site-review = { $place }: { $white } ile { $black } arasındaki Lichess oyunu organizatör kararı bekliyor. { $link }
site-review-outcome = Lichess’te şöyle bitti: { $outcome }
site-review-ask = Düğmeler sonucu { $white } açısından verir.
site-doubt = { $doubt ->
        [colours] Ters renklerle oynadılar.
        [clock] Tempo, turnuvanın temposu değildi.
        [variant] Başlangıç konumundan standart satranç oynanmadı.
        [cheat] Lichess oyunu hile tespitiyle bitirdi.
        [no-start] Oyunculardan biri hiç hamle yapmadı.
        [accounts] Oyuncuların şu an bağlı olan hesaplarından farklı hesaplarla oynandı.
        [contradicts] Bildirilen sonuçla çelişiyor.
        [later-games] Sonucu, sonraki oyunları iptal ettirir.
       *[unclear] Lichess nasıl bittiğini belirtmiyor.
    }
button-site-accept = Kabul et: { $score }
button-site-replay = Yeniden oynansın
site-replay = { $place }: Lichess oyunu sayılmadı, yeniden oynanacak.
nothing-to-review = Burada karar bekleyen Lichess oyunu yok. `/status` bekleyenleri gösterir.
