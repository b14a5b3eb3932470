## Commands that waited for a stopped bot

old-command = { $command } bana geç ulaştı, bu yüzden uygulamadım. Gönderilme zamanı: { $when }. Hâlâ istiyor musunuz?
old-command-with-file = { $command } bana geç ulaştı, bu yüzden uygulamadım. Gönderilme zamanı: { $when }. Hâlâ istiyorsanız dosyayla birlikte yeniden gönderin.
button-do-it-now = Evet, şimdi yap

## Permissions, named as Discord names them

permission = { $permission ->
        [view] Kanalı Görüntüle
        [send] Mesaj Gönder
        [send-in-threads] Alt Başlıklarda Mesaj Gönder
        [embed] Bağlantı Yerleştir
       *[files] Dosya Ekle
    }
permissions-missing = { $place ->
        [none] Bu kanalda
       *[other] { $place } kanalında
    } { $count ->
        [one] şu iznim
       *[other] şu izinlerim
    } eksik: { $names }. Bir yönetici bunu Kanalı Düzenle, İzinler bölümünden değiştirebilir. Ya da başka bir kanal seçip oraya `/club here` gönderin.
bot-not-in-server = Bu sunucuya botun kendisi değil, yalnızca komutlarım eklenmiş; bu yüzden yazamıyorum. Beni `roundkeeper doctor` komutunun verdiği, “bot” kapsamını içeren bağlantıyla yeniden ekleyin.
also-posted-in = Bu kanal özel, ancak kulübün turnuvaları şurada da yayımlanır: { $chats }.
nothing-changed = Hiçbir şey değişmedi.

## Mentions

also-for-you = { $names }: bu sizin için de geçerli.
button-tell-me-privately = Bana özelden yaz
## Telegram

telegram-anonymous-admin = Bunun için organizatör ya da yönetici gerekir. Anonim yöneticiyseniz komutu yazarak gönderin ya da yönetici haklarınızdan “Anonim kal” seçeneğini kapatın.
unusable-proxy = ALL_PROXY, HTTPS_PROXY ya da HTTP_PROXY ile verilen vekil sunucu üzerinden Telegram'a ulaşılamıyor. Bu değişkeni kaldırın ya da http:// ile başlayan bir vekil verin. socks5:// için önce şunu çalıştırın: `pip install "httpx[socks]"`.
## Links that die

button-new-link = Yeni bağlantı
site-join-together = Bağlantıyı ancak ikiniz de hazırken açın: biriniz açıp ayrılırsa birkaç saat sonra geçersiz olur. O zaman “Yeni bağlantı” düğmesine basın.
site-renewed = Rakibiniz yeni bir Lichess bağlantısı istedi; eskisini kullanmayın.
site-vanished = { $place }: biriniz hiç katılmadığı için Lichess oyunu sildi. Yeni bağlantı tur duyurusunda ve `/me` yanıtında görünecek. İkiniz de hazırken açın.
no-game-to-link = O turda oynanacak Lichess oyununuz kalmadı. Oyunlarınızı `/me` gösterir.
no-new-link = Lichess yanıt vermiyor, bu yüzden henüz yeni bağlantı yok. Bir dakika sonra yeniden deneyin.

## doctor --live

live-which-chat = Denemenin yapılacağı sohbeti belirtin: `roundkeeper doctor --live LINK`. Discord'da kanalın bağlantısını kopyalayın. Telegram'da gruptaki bir mesajın bağlantısını kopyalayın ya da grubun @adını veya kimliğini verin.
live-test-message = Bu, Roundkeeper'ı çalıştıran kişinin deneme mesajıdır. Birazdan silinecek.
live-test-edited = Deneme mesajı düzenlendi.
live-step = { $what ->
        [file] Dosya
       *[message] Mesaj
    } { $step ->
        [post] gönderme
        [edit] düzenleme
       *[delete] silme
    }
live-worked = { $step } çalışıyor.
live-failed = { $step } başarısız oldu. { $obstacle ->
        [removed] Bot o sohbette değil. Yukarıdaki bağlantıyla ekleyin.
        [place-gone] Böyle bir kanal ya da açık konu yok. Bağlantısını yeniden kopyalayın.
        [no-permission] Botun orada buna izni yok. Bir yönetici izin verebilir.
       *[none] Nedeni: { $cause }.
    }
live-not-tried = Bot oturum açamadığı için orada deneme yapılmadı.
unknown-mention = Bu bahsetmenin arkasında bir üye bulamadım. Bu sohbetteki birinden bahsedin ya da adını yazın.
