config-unreadable = { $file } ayar dosyası okunamıyor: { $cause }. Doğru bir örnek: config.example.toml.
unknown-config-key = Ayarlarda bilinmeyen bir anahtar var: { $key }. Orada geçerli olanlar: { $known }. config.example.toml hepsini açıklar.
bad-config-value = { $key } ayarı yanlış: { $cause }. config.example.toml doğru bir değer gösterir.
storage-fault = { $fault ->
        [full] Disk dolu, hiçbir şey kaydedilmedi. Botu çalıştıran kişi yer açınca yeniden deneyin.
        [locked] Veritabanını başka bir program kilitlemiş, hiçbir şey kaydedilmedi. O kapanınca yeniden deneyin.
        [damaged] Veritabanı bozuk, hiçbir şey değişmedi. Botu çalıştıran kişi `roundkeeper restore` ile yedeğe dönebilir.
        [read-only] Veritabanı yazmak için açılamıyor. Klasörünün var ve yazılabilir olduğunu kontrol edin.
       *[other] Disk hata verdi, hiçbir şey kaydedilmedi. Botu çalıştıran kişi diskin boş alanını ve sağlığını kontrol etmeli.
    }
database-too-new = Bu veritabanını daha yeni bir Roundkeeper yazmış (biçim { $version }; bu sürüm en çok { $known } okur). Dosyaya dokunulmadı. Roundkeeper’ı güncelleyin.
not-our-database = Bu dosya başka bir programın veritabanı; dokunulmadı. `--db` ile başka bir dosya belirtin.
already-running = Roundkeeper zaten { $file } üzerinde çalışıyor. Önce onu durdurun.
token-refused = { $platform } token’ı reddetti. config.toml içinde [{ $section }] altına token = "..." olarak yeniden kopyalayın; nereden alınacağını docs/{ $section }.md anlatır.
no-token =
    Henüz bot token’ı olmadığından konsol açıldı. Token almak için:
    - Telegram: @BotFather hesabına /newbot gönderin (docs/telegram.md).
    - Discord: Developer Portal’da bir uygulama oluşturun (docs/discord.md).
    Sonra config.example.toml dosyasını config.toml adıyla kopyalayıp token’ı içine yazın.

console-club = Konsol kulübü
console-organiser = Organizatör
console-intro =
    Organizatör olarak (`/new Kulüp gecesi`) ya da başkası olarak (`Ada: /register`) komut yazın.
    Düğmeye basmak için numarasını ya da adını yazın (`Ada: [Kazandım]`). `/help` komutları listeler; Ctrl-D çıkar.
console-no-button = Son mesajlarda “{ $label }” düğmesi yok. Komutlar eğik çizgiyle başlar, örneğin `/help`.
console-no-file = { $file } dosyası okunamıyor: { $cause }.
console-saved = Kaydedildi: { $file }
console-not-saved = { $file } dosyası yazılamıyor: { $cause }.

doctor-config = Ayarlar: sorun yok.
doctor-database = Veritabanı: { $file } sağlam.
doctor-no-database = Veritabanı: { $file } ilk çalıştırmada oluşturulacak.
doctor-no-token = { $platform }: token yok, kullanılmıyor. Nasıl alınacağını docs/{ $section }.md anlatır.
doctor-token = { $platform }: { $name } olarak giriş yapıldı. Sohbete eklemek için: { $url }
doctor-unreachable = { $platform } ile bağlantı kurulamadı ({ $cause }). Ağı kontrol edip yeniden deneyin.
doctor-backups = Yedekler: en yenisi { $file }.
doctor-no-backups = Yedekler: henüz yok. { $folder } klasörüne yazılacak.
doctor-backups-off = Yedekler: otomatik yedekleme kapalı. `roundkeeper backup` yedek alır.

migration-failed = Veritabanı { $version } numaralı biçime yükseltilemedi ({ $cause }) ve olduğu gibi bırakıldı. Önceki Roundkeeper sürümüne dönün ve bu hatayı bildirin.
no-database-file = { $file } konumunda veritabanı yok. Kendi dosyanızı `--db` ya da `--config` ile belirtin.
backup-made = Kaydedildi ve doğrulandı: { $file }
backup-exists = { $file } zaten var ya da kullanılan veritabanına ait; hiçbir şey yazılmadı. Yeni bir ad seçin: `roundkeeper backup kopya.db`.
backup-not-written = { $file } yazılamıyor: { $cause }. Klasörü ve boş alanı kontrol edin; veritabanı değişmedi.
backup-unusable = { $problem ->
        [missing] { $file } diye bir dosya yok; hiçbir şey değişmedi. `roundkeeper doctor` en yeni yedeği gösterir.
        [live] { $file } kullanılan veritabanının kendisi; hiçbir şey değişmedi. Bir yedek belirtin; `roundkeeper doctor` en yenisini gösterir.
        [newer] { $file } daha yeni bir Roundkeeper ile yazılmış; hiçbir şey değişmedi. Önce Roundkeeper’ı güncelleyin.
       *[other] { $file } bozuk ya da Roundkeeper yedeği değil; hiçbir şey değişmedi. Daha eski bir yedeği deneyin.
    }
restored = { $file }, { $backup } yedeğinden geri yüklendi.
restored-kept = Önceki veritabanı { $file } adıyla saklandı.
