typed-draft-swap = değiştir takas
typed-draft-colours = renkler renk
typed-draft-move = taşı oturt
typed-draft-reset = sıfırla
option-pair-change = Taslağı değiştir: swap Ada Ben, colours 3, move Ada 1 ya da reset
button-edit-draft = Düzenle
button-whole-draft = Bütün kategoriler
button-swap-colours = Renkleri değiştir
button-swap-player = { $name } ile takas…
button-move-board = Başka masaya taşı
draft-which-board = Hangi masayı değiştirmek istiyorsunuz?
draft-typing-hint = Ya da yazın: `/pair swap Ada Ben`, `/pair colours 3`, `/pair move Ada 1`
draft-swap-question = { $name } kiminle yer değiştirsin?
draft-move-question = { $name } hangi masada oynasın? Oradaki oyun onun masasına geçer.
draft-changed = Elle değiştirilen masalar: { $boards }.
draft-fix-board-hint = Bu yalnızca bu tur içindir. Her turda aynı masa için: `/player Ada board=1`.
draft-edits-lost = Taslak düzenlendikten sonra eşleştirme değişti, bu yüzden o değişiklikler artık geçerli değil.
draft-moved-on = O düğme önceki bir taslağa aitti, bu yüzden hiçbir şeyi değiştirmedi.
draft-too-many-edits = Bir taslakta en çok { $most } değişiklik olabilir. Yayımlayıp `/board` ile sürdürün ya da `/pair reset` ile baştan başlayın.
draft-not-changed = Bu, yayımlanmış { $round }. turu değiştirdi. Taslak için `/pair colours 3` kullanın.
unreadable-change = “{ $text }” bir değişiklik olarak anlaşılamadı. Şunları deneyin: `/pair swap Ada Ben`, `/pair colours 3`, `/pair move Ada 1` ya da `/pair reset`.
boards-set-by-format = Bu biçimde kimin hangi masada oturacağını kura ya da kadrolar belirler, bu yüzden taslak böyle değiştirilemez.
cannot-sit-there = Bir bughouse maçı ancak başka bir maçla yer değiştirebilir; { $board }. masada maç yok.
draft-rematch = Uyarı: { $player } ve { $opponent }, { $round }. turda karşılaştı.
draft-kept-apart = Uyarı: { $player } ve { $opponent } eşleşmemeliydi.
draft-second-bye = Uyarı: { $player } daha önce oynamadan tam puan aldı.
draft-was-away = Uyarı: { $player } bu tur için izin istemişti.
draft-unequal-scores = Uyarı: { $player } ile { $opponent } arasındaki puan farkı, kuralların verdiğinden büyük.
draft-too-much-colour = Uyarı: { $player } { $in_a_row ->
        [yes] üst üste üçüncü kez
       *[no] öteki renkten en az üç kez fazla
    } { $colour ->
        [white] beyazla
       *[black] siyahla
    } oynuyor.
draft-off-fixed-board = Uyarı: { $player } için sabit masa: { $board }.
