command-set = Turnuvanın tek bir ayarını değiştir
example-set = `/set rounds 7` veya `/set city Bursa`
help-set = `/set time` gibi yalnızca ad verilirse seçebileceğin değerleri gösterir.
option-set-name = Hangi ayar
option-set-value = Yeni değeri
option-city = Turnuvanın oynandığı yer
option-arbiter = Başhakemin adı
no-such-setting = “{ $name }” diye bir ayar yok. Ayarlar şunlar: { $names }.
no-such-setting-choose = “{ $name }” diye bir ayar yok. Listeden birini seçin:
nearest-setting = “{ $name }” diye bir ayar yok. Şunu mu demek istedin: { $nearest }?
nearest-option = Şunu mu demek istedin: { $nearest }?
setting-too-long = { $option } en çok { $limit } karakter olabilir. Daha kısa yazın.
listed-without-effect = { $setting } (bu formatta etkisi yok)
no-effect = { $because ->
        [format] Bu formatta
       *[command] Burada
    } etkisi yok: { $options }.

## Labels of settings. They go on buttons, so keep them within 24 characters.

setting-format = Format
setting-rounds = Tur sayısı
setting-time = Tempo
setting-system = Eşlendirme sistemi
setting-first-round = İlk tur
setting-tiebreaks = Eşitlik bozma
setting-points = Puanlama
setting-bye-points = Bay puanı
setting-acceleration = Hızlandırma
setting-strict = Katı FIDE eşlendirmesi
setting-late-entry = Geç kayıt
setting-catch-up = Kaçırılan turlar
setting-byes = Yarım puanlık bay
setting-games = Eşleşme başına oyun
setting-check-in = Yoklama
setting-third-place = Üçüncülük maçı
setting-decider = Berabere biten maç
setting-partners = Ortaklar
setting-top-value = Birinciliğin değeri
setting-shares = Oyunsuz tur payları
setting-rematch-after = Rövanş öncesi tur
setting-online = Lichess'te oyun
setting-ratings = Reytingler
setting-city = Şehir
setting-arbiter = Hakem

## Labels of values: choice-SETTING-VALUE, or choice-VALUE for any setting.

choice-yes = evet
choice-no = hayır
choice-auto = otomatik
choice-none = yok
choice-system-dutch = FIDE Hollanda
choice-system-simple = basit
choice-first-round-rating = reytinge göre
choice-first-round-random = kurayla
choice-acceleration-baku = Bakü
choice-late-entry-open = açık
choice-late-entry-closed = kapalı
choice-catch-up-zero = puan yok
choice-catch-up-half = beraberlik sayılır
choice-decider-replay = tekrar oynanır
choice-decider-armageddon = Armageddon
choice-decider-higher-seed = üst sıradaki
choice-partners-fixed = sabit
choice-partners-rotating = dönüşümlü
choice-ratings-entered = kayıttaki gibi
choice-ratings-lichess = Lichess
