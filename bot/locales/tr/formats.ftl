## Colours

colour-by-history = { $rule ->
    [balance] { $colour ->
        [white] { $player } beyaz: şimdiye kadarki renklere göre beyaza { $opponent } değil, o daha çok ihtiyaç duyuyor.
       *[black] { $player } siyah: şimdiye kadarki renklere göre beyaza { $opponent } daha çok ihtiyaç duyuyor.
    }
    [rematch] { $colour ->
        [white] { $player } beyaz, çünkü son karşılaşmalarında { $opponent } beyazdı.
       *[black] { $player } siyah, çünkü son karşılaşmalarında { $opponent } siyahtı.
    }
    [alternation] { $colour ->
        [white] Renkler son oyuna göre değişsin diye { $player } beyaz.
       *[black] Renkler son oyuna göre değişsin diye { $player } siyah.
    }
   *[level] { $colour ->
        [white] Önceki oyunlar rengi belirlemediğinden sıralamaya bakıldı: { $player } beyaz.
       *[black] Önceki oyunlar rengi belirlemediğinden sıralamaya bakıldı: { $player } siyah.
    }
}

## Knockout

bracket-closed = Eleme tablosu çekildi, artık kimse katılamaz. Birini eklemek için organizatör 1. turu `/undo` ile geri alabilir.
knockout-seeded = { $basis ->
    [lot] { $player } kurada { $count } oyuncu arasından { $seed } numarayı çekti.
    [places] { $player } önceki turnuvanın sıralamasına göre { $count } oyuncu arasında { $seed } numaralı seribaşı.
   *[rating] { $player } reytinge göre { $count } oyuncu arasında { $seed } numaralı seribaşı.
}
knockout-opener = { $lines } kişilik tablonun 1. turunda ilk sıradaki sonuncuyla, ikinci sondan ikinciyle oynar ve böyle gider. Buna göre rakip { $seed } numaralı { $opponent }.
knockout-bye = { $byes ->
    [one] Tabloda bir yer boş olduğundan 1 numaralı seribaşı { $player } doğrudan 2. tura geçer.
   *[other] Tabloda { $byes } yer boş olduğundan ilk { $byes } seribaşı doğrudan 2. tura geçer. { $player } bunlardan biri.
}
knockout-neighbour = { $seed } numaralı { $opponent }, tabloda { $player } ile komşu koldan geldi.
knockout-unopposed = Karşı koldan rakip gelmediği için { $player } bu turu oynamadan geçiyor.
knockout-third-place-match = { $player } ve { $opponent } yarı finalde kaybettikleri için üçüncülük maçı oynuyor.
knockout-not-drawn = Tablo çekilirken { $player } oyunda değildi.
knockout-still-in = { $player } turnuvaya devam ediyor.
knockout-left = { $player }, { $round }. turda turnuvadan ayrıldı.
knockout-lost = { $ending ->
    [replay] { $player }, { $round }. turda { $opponent } karşısında tekrar oyununu kaybederek elendi.
    [armageddon] { $player }, { $round }. turda { $opponent } karşısında Armageddon oyununda elendi.
    [higher-seed] { $player }, { $round }. turda elendi: maç berabere bitti ve { $opponent } daha üst seribaşı.
    [walkover] { $player }, { $round }. turda { $opponent } karşısında hükmen kaybederek elendi.
    [both-lost] { $round }. turda hem { $player } hem { $opponent } yenik sayıldı, ikisi de elendi.
    [no-show] { $player } ve { $opponent }, { $round }. turda hükmen kaybetti; ikisi de elendi.
   *[games] { $player }, { $round }. turda { $opponent } karşısında kaybederek elendi.
}
knockout-won = Turnuvayı { $player } kazandı.
knockout-third-place = { $won ->
    [yes] { $player }, yarı finalde elenenlerden üst sırada olanı.
   *[no] { $player } üçüncülük maçını kazanamadı.
}
knockout-places = Sıralamayı puan değil, ulaşılan tur belirler. Aynı turda elenenler sırayı paylaşır.

## Keizer

keizer-paired = Gelen { $count } oyuncu arasında { $player } { $place }. sırada, { $opponent } { $opponent_place }. sırada. Yukarıdan aşağıya herkes boştaki en yakın oyuncuyla eşleşir.
keizer-met-recently = { $player } ve { $other }, { $round }. turda karşılaştı; yeniden eşleşmeleri için erken.
keizer-kept-apart = { $player } ve { $other } birbiriyle eşleştirilmiyor.
keizer-others-needed = { $players } sıralamada daha yakındı, ama o zaman başka bir masada erken bir tekrar eşleşme olur ya da biri oyunsuz kalırdı.
keizer-early-rematch = Daha { $round }. turda karşılaşmışlardı. Gelen oyuncularla ve bay sırayla verilirken erken bir tekrar eşleşme kaçınılmazdı.
keizer-bye = { $byes ->
    [0] Gelenlerin sayısı tek. Henüz bay geçmemiş olup yokluğunda diğerlerinin en iyi eşleştiği en alt sıradaki oyuncu bay geçer: { $player }.
   *[other] Gelenlerin sayısı tek ve herkes bay geçmiş. En az bay geçenlerden, yokluğunda diğerlerinin en iyi eşleştiği en alt sıradaki oyuncu bay geçer: { $player }.
}
keizer-no-opponent = { $player } bay geçiyor, çünkü yasaklı eşleşmeler yüzünden boşta rakip kalmadı.
keizer-own-value = { $player } kendi değeriyle başlar: { $value }. Değerler son turdan önceki sıralamaya göredir ve her tur bu değerlerle yeniden hesaplanır.
keizer-game-scored = { $mark ->
    [win] { $round }. tur: { $opponent } (değeri { $value }) karşısında galibiyet: +{ $points }
    [forfeit-win] { $round }. tur: { $opponent } (değeri { $value }) karşısında hükmen galibiyet: +{ $points }
    [draw] { $round }. tur: { $opponent } (değeri { $value }) ile beraberlik: +{ $points }
    [loss] { $round }. tur: { $opponent } karşısında yenilgi: 0
   *[pending] { $round }. tur: { $opponent } ile oyunun sonucu bekleniyor
}
keizer-absence-scored = { $mark ->
    [pairing-bye] { $round }. tur: bay, { $share } × kendi değeri: +{ $points }
    [full-bye] { $round }. tur: kulüp görevinde, { $share } × kendi değeri: +{ $points }
    [half-bye] { $round }. tur: mazeretli, { $share } × kendi değeri: +{ $points }
    [forfeit-loss] { $round }. tur: hükmen yenilgi, { $share } × kendi değeri: +{ $points }
   *[zero-bye] { $round }. tur: gelmedi, { $share } × kendi değeri: +{ $points }
}
keizer-total = Toplam: { $points }

## Bughouse

too-few-teams = { $count ->
    [0] Bughouse turu için iki oyuncusu da hazır en az 2 takım gerekir; hiç yok. `/status` eksikleri gösterir.
   *[other] Bughouse turu için iki oyuncusu da hazır en az 2 takım gerekir; yalnızca bir tane var. `/status` eksikleri gösterir.
}
bughouse-team = { $players } tek takım olarak eşleşir. Ters renklerle oynarlar ve sonuç ikisine de yazılır.
bughouse-incomplete = { $players } bu tur oynamıyor, çünkü takım ancak iki oyuncusu da varsa oynar.
bughouse-waiting = { $player } henüz partnersiz. Fikstürde bir takıma daha yer varsa tek başına katılan ilk oyuncu partneri olur.
rotation-match = Oynayan { $count } kişi arasında { $player } ve { $other } için sıralar { $places }, rakipleri için { $opposing_places }. Sıralama dörderli bölünür; daha önce partner olmadılarsa en üstteki en alttakiyle takım olur.
rotation-partner = { $times ->
    [0] { $player } ve { $other } daha önce partner olmadı.
   *[other] { $player } ve { $other } daha önce de partnerdi: herkese yeni partner vermenin yolu yoktu.
}
rotation-sit-out = { $times ->
    [0] Maçlar dört kişilik olduğundan gelen { $count } oyuncudan { $resting } kişi dinlenir. Önce henüz dinlenmemiş en alt sıradakiler dinlenir; sıradaki: { $player }.
   *[other] Maçlar dört kişilik olduğundan gelen { $count } oyuncudan { $resting } kişi dinlenir. { $player } daha önce de dinlendi, ama oynayanlar arasında daha az dinlenen yok.
}
