dutch-not-paired = { $player } bu turda eşleştirilmedi.
dutch-departed = { $player } için eşleşme, yalnızca Hollanda kurallarının vereceğinden farklı.

## The opponent

dutch-same-group =
    { $accelerated ->
        [yes] { $player } ve { $opponent } aynı gruptaydı: hızlandırmanın sanal puanlarıyla birlikte { $score } puanlı { $size } oyuncu.
       *[no] { $player } ve { $opponent } aynı gruptaydı: { $score } puanlı { $size } oyuncu.
    }
dutch-halves =
    { $size ->
        [2] Grup içinde eşleşen yalnızca bu ikisiydi.
       *[other] Üst yarı alt yarıyla sırayla oynar: grup içinde eşleşen { $size } oyuncudan { $place }. sıradaki ({ $player }), { $opponent_place }. sıradakiyle ({ $opponent }) karşılaşır.
    }
dutch-ruled-out =
    { $bar ->
       *[met] { $player }, bu gruptan { $players } ile daha önce oynamıştı.
        [kept-apart] { $player }, bu gruptan { $players } ile eşleştirilmiyor.
        [colour] { $player }, aynı rengi almak zorunda oldukları için bu gruptan { $players } ile oynayamazdı.
    }
dutch-passed-over =
    { $cause ->
       *[met] Sıraya göre { $player } ile { $other } oynardı, ama daha önce karşılaştılar.
        [kept-apart] Sıraya göre { $player } ile { $other } oynardı, ama birbirleriyle eşleştirilmiyorlar.
        [colour] Sıraya göre { $player } ile { $other } oynardı, ama ikisi de aynı rengi almak zorundaydı.
        [strands] Sıraya göre { $player } ile { $other } oynardı, ama o zaman diğerlerinin hepsi kurallara uygun eşleşemezdi.
        [downfloaters] Sıraya göre { $player } ile { $other } oynardı, ama o zaman alt gruba daha çok ya da daha yüksek puanlı oyuncu inerdi.
        [next-group] Sıraya göre { $player } ile { $other } oynardı, ama o zaman sonraki gruptan daha çok ya da daha yüksek puanlı oyuncu inerdi.
        [missed-games] Sıraya göre { $player } ile { $other } oynardı, ama o zaman bay daha çok oyun kaçırmış birine giderdi.
        [colours] Sıraya göre { $player } ile { $other } oynardı, ama o zaman grubun renk dağılımı bozulurdu.
        [repeated-floats] Sıraya göre { $player } ile { $other } oynardı, ama bu, son iki turda üst ya da alt grupla eşleşenlerin zararına olurdu.
        [later-in-order] Sıraya göre { $player } ile { $other } oynardı, ama başka masaların değişmesi gerekti; kurallar eşdeğer çözümlerden ilkini seçer.
    }

## Moving down a group

dutch-moved-down =
    { $cause ->
        [alone] { $player } alt gruba indi, çünkü { $score } puanlı başka oyuncu yoktu.
        [no-opponent] { $player }, { $score } puan grubundan indi, çünkü orada kurallara uygun rakibi yoktu.
       *[odd-group] { $player }, { $score } puan grubundan indi, çünkü grupta tek sayıda oyuncu vardı.
        [group-unpairable] { $player }, { $score } puan grubundan indi, çünkü gruptakilerin hepsi kendi aralarında eşleşemiyordu.
        [needed-below] { $player }, { $score } puan grubundan indi, çünkü grup içinde daha çok oyun olsa başkaları kurallara uygun eşleşemezdi.
    }
dutch-plays-up = { $score } puanlı { $player }, üst gruptan gelen { $opponent } ile oynuyor.
dutch-virtual-points = Bu tur hızlandırılmış: { $player } yalnızca eşleştirme için { $points } sanal puan alıyor.
dutch-lowest-moves = Önce en alt sıradakiler iner; { $player } grupta kalanların hepsinden alt sıradaydı.
dutch-lower-stayed =
    { $cause ->
       *[strands] { $other } daha alt sırada, ama inen { $player } oldu: yoksa diğerlerinin hepsi kurallara uygun eşleşemezdi.
        [downfloaters] { $other } daha alt sırada, ama inen { $player } oldu: yoksa daha çok ya da daha yüksek puanlı oyuncu inerdi.
        [next-group] { $other } daha alt sırada, ama inen { $player } oldu: yoksa sonraki gruptan daha çok ya da daha yüksek puanlı oyuncu inerdi.
        [missed-games] { $other } daha alt sırada, ama inen { $player } oldu: yoksa bay daha çok oyun kaçırmış birine giderdi.
        [colours] { $other } daha alt sırada, ama inen { $player } oldu: yoksa grubun renk dağılımı bozulurdu.
        [repeated-floats] { $other } daha alt sırada, ama inen { $player } oldu: böylece son iki turda üst ya da alt grupla eşleşenler korundu.
        [later-in-order] { $other } daha alt sırada, ama inen { $player } oldu: iki çözüm eşdeğerdi ve kurallar ilk bulunanı seçer.
    }
dutch-top-of-lower-group = { $player }, { $score } puan grubunda boşta kalanların en üst sıradakiyle oynuyor: { $opponent }.

## The bye

dutch-odd-field = Oyuncu sayısı tek ({ $count }) olduğundan, olabildiğince düşük puanlı bir oyuncu bay geçer.
dutch-bye-barred = Daha alt sıradaki { $players }, önceden bay geçtiği ya da oynamadan kazandığı için bay alamazdı.
dutch-bye-lowest = { $player }, bay alabilecekler içinde en alt sıradaydı.
dutch-bye-passed-over =
    { $cause ->
       *[strands] { $other } daha alt sırada, ama { $player } yerine o bay geçseydi diğerlerinin hepsi eşleşemezdi.
        [downfloaters] { $other } daha alt sırada, ama { $player } yerine o bay geçseydi alt gruba daha çok ya da daha yüksek puanlı oyuncu inerdi.
        [next-group] { $other } daha alt sırada, ama { $player } yerine o bay geçseydi sonraki gruptan daha çok ya da daha yüksek puanlı oyuncu inerdi.
        [missed-games] { $other } daha alt sırada, ama daha çok oyun kaçırdığı için { $player } bay geçti.
        [colours] { $other } daha alt sırada, ama { $player } yerine o bay geçseydi grubun renk dağılımı bozulurdu.
        [repeated-floats] { $other } daha alt sırada, ama { $player } yerine o bay geçseydi son iki turda üst ya da alt grupla eşleşenler zarar görürdü.
        [later-in-order] { $other } daha alt sırada, ama { $player } bay geçti: iki seçenek eşdeğerdi ve kurallar ilk bulunanı seçer.
    }

## The colour

dutch-colour-due =
    { $colour ->
       *[white]
            { $claim ->
               *[alternate] { $player } son oyununda siyahtı, şimdi beyaz.
                [one-behind] { $player } siyahla bir oyun fazla oynadığı için beyaz.
                [two-behind] { $player } siyahla en az iki oyun fazla oynadığı için beyaz olmak zorunda.
                [twice-running] { $player } üst üste iki kez siyahla oynadığı için beyaz olmak zorunda.
            }
        [black]
            { $claim ->
               *[alternate] { $player } son oyununda beyazdı, şimdi siyah.
                [one-behind] { $player } beyazla bir oyun fazla oynadığı için siyah.
                [two-behind] { $player } beyazla en az iki oyun fazla oynadığı için siyah olmak zorunda.
                [twice-running] { $player } üst üste iki kez beyazla oynadığı için siyah olmak zorunda.
            }
    }
dutch-colour-left =
    { $colour ->
       *[white] { $player } henüz oynamamıştı; { $opponent } siyah beklediği için beyazı aldı.
        [black] { $player } henüz oynamamıştı; { $opponent } beyaz beklediği için siyahı aldı.
    }
dutch-colour-contested =
    { $colour ->
       *[white]
            { $rule ->
                [one-behind] İkisinin de beyaz sırasıydı. Beyazı bir siyahı fazla olan { $player } aldı; { $opponent } dengedeydi.
                [two-behind] İkisinin de beyaz sırasıydı. Beyazı { $opponent } değil, en az iki siyahı fazla olan { $player } aldı.
                [twice-running] İkisinin de beyaz sırasıydı. Beyazı { $opponent } değil, üst üste iki kez siyahla oynayan { $player } aldı.
                [wider-difference] İkisine de beyaz gerekiyordu. Beyazı { $opponent } değil, renkleri daha dengesiz olan { $player } aldı.
                [alternation] İkisinin de beyaz sırasıydı. Beyazı { $player } aldı, çünkü renklerinin farklı olduğu son turda o siyah, { $opponent } beyazdı.
               *[higher-rank] İkisinin de beyaz sırasıydı ve renk geçmişleri aynıydı. Beyazı { $opponent } değil, daha üst sıradaki { $player } aldı.
            }
        [black]
            { $rule ->
                [one-behind] İkisinin de siyah sırasıydı. Siyahı bir beyazı fazla olan { $player } aldı; { $opponent } dengedeydi.
                [two-behind] İkisinin de siyah sırasıydı. Siyahı { $opponent } değil, en az iki beyazı fazla olan { $player } aldı.
                [twice-running] İkisinin de siyah sırasıydı. Siyahı { $opponent } değil, üst üste iki kez beyazla oynayan { $player } aldı.
                [wider-difference] İkisine de siyah gerekiyordu. Siyahı { $opponent } değil, renkleri daha dengesiz olan { $player } aldı.
                [alternation] İkisinin de siyah sırasıydı. Siyahı { $player } aldı, çünkü renklerinin farklı olduğu son turda o beyaz, { $opponent } siyahtı.
               *[higher-rank] İkisinin de siyah sırasıydı ve renk geçmişleri aynıydı. Siyahı { $opponent } değil, daha üst sıradaki { $player } aldı.
            }
    }
dutch-colour-by-lot =
    { $colour ->
       *[white] İkisi de henüz oynamamıştı. Başlangıç rengi liste boyunca dönüşümlü verilir; buna göre { $player } beyaz.
        [black] İkisi de henüz oynamamıştı. Başlangıç rengi liste boyunca dönüşümlü verilir; buna göre { $player } siyah.
    }
dutch-colour-departed = { $player } için renk, yalnızca Hollanda kurallarının vereceğinden farklı.
