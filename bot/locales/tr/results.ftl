outcome-white-half = { $white } (beyaz) ½, { $black } 0 puan aldı.
outcome-black-half = { $white } (beyaz) 0, { $black } ½ puan aldı.
outcome-double-loss = { $white } ile { $black } oynadı, ikisi de 0 puan aldı.
played-double-loss = 0-0 oynanmış bir oyun sayılır. İki oyuncu da gelmediyse bunun yerine `--` yazın.
second-tap =
    { $earlier }
    { $kind ->
        [armageddon] Armageddon
        [replay] Tekrar oyunu
       *[regular] { $leg }. oyun
    } daha yeni sıraya geldi, bu yüzden başka bir şey kaydetmedim. Gerçekten bu sonuçla mı bitti? { $outcome }
second-report = Bu sonuç, daha yeni sıraya gelen { $leg }. oyuna yazıldı. Henüz oynamadıysanız geri alın.
button-record-game = Evet, { $leg }. oyun bitti
button-meant-game = { $leg }. oyunu kastettim
confirm-organiser = “{ $typed }” bir adın yalnızca bir kısmı. { $name } organizatör olsun mu?
button-make-organiser = Evet, organizatör yap
status-changed-for-you = { $status ->
        [withdrawn] { $name } sizi turnuvadan çekti. Bu bir hataysa `/return` gönderin.
        [paused] { $name } sizi beklemeye aldı; `/return` gönderene kadar oynamayacaksınız.
       *[active] { $name } sizi turnuvaya geri aldı.
    }
buchholz-in-round-robin = Uyarı: döner turnuvada herkesin rakipleri aynı olduğundan şunun bir anlamı yoktur: { $names }. Uygun bir sıra için: `/settings tiebreaks=fide`.
rounds-not-whole-cycles = { $asked } değil, { $planned } tur oynanacak. Herkesin bir kez karşılaşması { $cycle } tur sürer; `rounds` bunun katı olmalı ve 1. turdan önce verilmelidir.
trf-comments-unfit = Dosyadaki “### Roundkeeper” satırları sonuçlara uymuyor.
trf-comments-ignored = { trf-comments-unfit } Dosyayı onlarsız okudum; formatı `/settings` ile kontrol edin.
needs-too-many-rounds = Bu formatta { $players } oyuncu için { $rounds } tur gerekir, ama bir turnuva en fazla { $most } tur olabilir. Oyuncuları bölün ya da başka bir format seçin, örneğin `/settings format=swiss`.
play-off-already-open = { $title } bu oyuncular ve kurallarla zaten açık. `/pair` ile devam edin ya da `/settings` ile değiştirin.
