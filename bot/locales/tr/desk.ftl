command-desk = Bir turun sonuçlarını birer dokunuşla gir
example-desk = `/desk` ya da masa masa `/desk 1 1, 2 0, 3 =`
help-desk = Tek bir özel mesaj açık oyunları gösterir ve her dokunuşta yenilenir. Yazabilirsiniz de: `9 1-0`, `6 1, 7 0, 8 =` (beyazın puanı) ya da “Ada kazandı”. Birden çok kategori varsa önce kategorinin adını yazın.
option-desk-outcome = Masa masa sonuçlar, örneğin 6 1, 7 0, 8 =, ya da kazananın adı ve “kazandı”
button-desk = Sonuç masası
button-desk-boards = Masalar
button-desk-back = Geri
button-desk-change = { $score } olarak değiştir
desk-left = { $count ->
        [0] Bütün sonuçlar girildi.
       *[other] { $count } oyun kaldı.
    }
desk-section-left = { $count ->
        [0] { $name }: hepsi girildi
       *[other] { $name }: { $count } kaldı
    }
desk-also-open = Diğer açık masalar: { $boards }
desk-hint = 1-0, ilk yazılanın galibiyetidir. Dokunun ya da masa masa beyazın puanını yazın: `/desk 6 1, 7 0, 8 =`
desk-all-results = Hükmen: +- ilk yazılana, -+ ikinciye, -- hiçbirine. Son satır cezalar içindir.
desk-which-board = Hangi masa?
desk-decider = { $kind ->
        [armageddon] Armageddon
       *[replay] tekrar oyunu
    }
desk-match = { $board }. ve { $other }. masa
desk-sent = Listeyi size özelden gönderiyorum. Size yazamazsam burada görünür.
desk-already = Zaten girilmiş. { $game }
desk-meanwhile = Bu arada farklı bir sonuç geldi, bu yüzden hiçbir şeyi değiştirmedim. { $game }
desk-replaced = { $board }. masanın önceki sonucu { $score } idi.
which-result-meant = Bu birden çok oyuna uyuyor. Hangisi?
not-opponents = { $one } ile { $other } { $round }. turda birbiriyle oynamıyor, bu yüzden hiçbir şey değişmedi.
named-game-has-result = Bu oyunun sonucu zaten var. { $game }
