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
