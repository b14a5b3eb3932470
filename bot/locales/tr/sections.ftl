setting-sections = Kategoriler
option-sections = Reytinge, yaşa ya da ada göre kategoriler, örneğin “Open, U1600, U12”, ya da “quads”
option-section = Oynanacak kategori
which-section = Hangi kategori?
quads = Dörtlü gruplar
quad-name = Dörtlü { $number }
section-entrants = { $count ->
    [0] { $name }: henüz kimse yok.
   *[other] { $name } ({ $count }): { $names }.
    }
sections-taken-back = Bu eşlendirme geri alındı.
unreadable-sections = { $fault ->
    [many] Bir turnuvada en çok { $limit } kategori olabilir. Daha az yazın ya da `sections=quads` kullanın.
    [long] “{ $name }” çok uzun: bir kategori adı en çok { $limit } karakter olabilir.
    [repeated] “{ $name }” kategorisi iki kez yazılmış. Her birine ayrı bir ad verin.
   *[few] Virgülle ayırarak en az iki kategori yazın, örneğin `sections="Open, U1600"`. Ya da `sections=quads` kullanın.
    }
too-many-for-quads = Dörtlü gruplar en çok { $limit } oyuncu alır. Bunun yerine kategori yazın, örneğin `/settings sections="Open, U1600"`.
section-has-started = { $title } başladı, bu yüzden oyuncuları yeniden dağıtılamaz. Önce turlarını `/undo` ile geri alın.
no-section-fits = { $name } hiçbir kategoriye uymuyor ({ $sections }). Bir organizatör `/settings sections=` ile kategori ekleyebilir ya da `section=` ile istisna yapabilir.
moves-during-game = { $player } adlı oyuncunun sonucu girilmemiş bir oyunu var. Sonucu girin ya da `/board remove` ile oyunu kaldırın, sonra taşıyın.
did-player-moved-out = { $player } başka bir kategoriye geçti.
did-player-moved-in = { $player } bu kategoriye geçti.
did-section-removed = Kategori kaldırıldı.
no-such-section = “{ $name }” adında bir kategori yok. Bunlardan hangisi?
which-section-for = { $name } hangi kategoriye girsin?
which-age = Hangi yaş grubundasınız? Size uyan ilk düğmeye dokunun.
how-to-join-section = { $limited ->
    [yes] Katılınca size uyan en alt kategoriye girersiniz. Üst kategoride oynamak için o kategoriye dokunun.
   *[no] Katılmak için bir kategoriye dokunun.
    }
button-born-from = { $name }: { $year } ve sonrası doğumlu
button-born-by = { $name }: { $year } ve öncesi doğumlu
button-any-age = { $name }: her yaş
button-play-in = { $name } kategorisinde oyna
button-move = Taşı: { $name } → { $section }
button-all-sections = Tüm kategoriler
button-pair-the-others = Diğerlerini eşlendir
section-not-open-to = { $name }, { $section } kategorisinde oynayamaz. Uygun kategori için Katıl'a dokunun ya da bir organizatöre sorun.
only-organiser-moves = { $section } kategorisinde eşlendirildiniz; artık sizi yalnızca bir organizatör taşıyabilir.
stays-in = { $name } yerinde kalıyor: { $title }.
has-no-sections = { $title } kategorilere ayrılmamış. Şöyle ayırabilirsiniz: `/settings sections="Open, U1600"`.
already-in-section = { $player } zaten { $section } kategorisinde.
player-moved = { $name }, { $old } kategorisinden { $new } kategorisine taşındı.
games-stay = Şimdiye kadarki oyunları { $section } kategorisinde kalır.
moved-plays-from = { $round }. turdan itibaren eşlendirilir.
moved-notice = Bir organizatör sizi şuraya taşıdı: { $title }.
placing-doubt = { $doubt ->
    [age] Doğum yılı bilinmiyor: { $names }. Özel sohbette `/player AD born=YIL` ile ekleyin ya da `/player AD section=KATEGORİ` ile taşıyın.
    [alike] Birden çok kategoriye uyduğu için ilkine alındı: { $names }. Taşımak için: `/player AD section=KATEGORİ`.
    [twice] Başka bir kategoride de var: { $names }. Yanlışlıksa `/undo` geri alır.
    [entered] Zaten kayıtlı olduğu için yeniden eklenmedi: { $names }.
   *[limit] Kategorisinin sınırı dışında: { $names }. Taşımak için: `/player AD section=KATEGORİ`.
    }
listed-sections-unknown = Listede bu turnuvada olmayan kategoriler var: { $names }. Oyuncuları, uydukları en alt kategoriye alındı.
list-divides = Turnuva bu kategorilere ayrılır.
list-in-one-tournament = Herkes aynı turnuvaya eklenir. Ayırmak için: `/settings sections=`.
sections-empty = Katılan olmadığı için eşlendirilmedi: { $names }.
section-too-small = { $name } kategorisinde eşlendirme için yeterli oyuncu yok: yalnızca { $names }.
sections-unplayed = Oyuncu yetmediği için oynanmadan kapatıldı: { $names }.
sections-alike = { $title }: artık tüm kategorilerde bu ayar geçerli.
not-in-quads = Yoklama vermediği için hiçbir dörtlüde değil: { $names }.
section-left-out = { $title } dahil edilmedi:
born-known = Doğum yılınız zaten kayıtlı. Yalnızca bir organizatör değiştirebilir.
section-full = { $section } dolu; bu yüzden olduğunuz kategoride kalıyorsunuz.
moved-to-waiting = { $section } dolu; bu yüzden bu, bekleme listesinde bir yer.
moves-out-of-team = Takımdaki bir oyuncu kategori değiştiremez. Önce `/team` ile takımdan çıkarın.
quads-in-other-format = Dörtlü gruplar bireysel döner turnuvalardır. `/settings format=round-robin` ya da `/settings sections=none` seçin.
exported-sections = { $count ->
    [one] { $title }: dosyanız hazır.
   *[other] { $title }: her kategorinin dosyası hazır.
    }
button-each-section = Her kategori
sections-without-prizes = Ödül belirlenmedi: { $names }.
section-taken-back = Bu düğme, geri alınan bir kategoriye ait. Şimdiki durum için: `/status`.
prizes-in-each-section = Her kategoride:
