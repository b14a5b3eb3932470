## A Swiss round that was not paired in the usual way

swiss-looked-ahead = Olağan eşleştirme ileride bir tekrar eşleşmeyi zorunlu kılacaktı. Bu yüzden renk dengesi bozulsa da bunu geciktiren en yakın puanlı eşleşmeler seçildi.
swiss-look-ahead-gave-up = Bu, olağan eşleştirmedir. Olasılıklar çok fazla olduğundan sonraki turların tekrarsız eşleşip eşleşemeyeceği kontrol edilemedi.
swiss-relaxed = Renk ve bay kurallarının hepsine uyan eşleştirme yoktu; kurallar olabildiğince az esnetildi. Kimse aynı rakiple yeniden oynamıyor.
swiss-rematches = Yeni eşleşme kalmadığı için organizatör tekrara izin verdi. Bu turda olabildiğince az tekrar var ve en eski eşleşmeler seçildi.
swiss-usual-opponent = Olağan eşleştirmede { $player } ile { $other } oynardı.
swiss-usual-bye = Olağan eşleştirmede { $player } bay geçerdi.

## Why this opponent

swiss-starting-order =
    { $by_lot ->
        [yes] Başlangıç sırası kurayla belirlendi.
       *[no] Başlangıç sırası reytinge göredir.
    }
swiss-opening = 1. turda üst yarı alt yarıyla sırayla oynar: { $player } { $seed } numara, { $opponent } { $opponent_seed } numara.
swiss-virtual-points = Eşleştirme hızlandırılmış: { $player } bu turda yalnızca eşleştirme için { $points } puan fazla sayılıyor.
swiss-open-game-as-draw = { $player } için ertelenmiş bir oyun, yalnızca eşleştirmede beraberlik sayıldı.
swiss-level-scores = { $player } ve { $opponent } eş puanlıydı: { $points }.
swiss-uneven-scores = { $player } { $points } puanda, { $opponent } { $opponent_points } puandaydı.
swiss-nobody-nearer = Bu turda { $player } için puanı daha yakın bir rakip yoktu.
swiss-nearer-ruled-out =
    { $reason ->
        [met] { $player }, puanı daha yakın olan { $players } ile daha önce oynamıştı.
        [apart] { $player }, puanı daha yakın olan { $players } ile eşleştirilmiyor.
       *[colour] { $player }, puanı daha yakın olan { $players } ile aynı rengi almak zorundaydı.
    }
swiss-nearer-elsewhere = Puanı daha yakın { $count } oyuncu { $player } ile oynayabilirdi, ama başka masada gerekliydi: masalar turun bütünü düşünülerek birlikte belirlenir.
swiss-met-again = { $player } ve { $opponent } en son { $round }. turda karşılaştı.
swiss-apart-overruled = { $player } ve { $opponent } eşleşmemeliydi, ama bütün yasaklara uyan bir tur kurulamadı.

## Why this colour

swiss-both-colours = Herkes iki renkle de birer oyun oynar; renk kuralları yalnızca kimin beyazla başlayacağını belirler.
swiss-colour-due =
    { $colour ->
        [white]
            { $claim ->
                [limit] { $player } beyaz olmak zorundaydı: kimse bir rengi üst üste üç kez ya da diğerinden üç fazla almamalı.
                [balance] { $player } daha çok siyahla oynadığı için beyaz.
               *[alternation] { $player } son oyununda siyahtı, şimdi beyaz.
            }
       *[black]
            { $claim ->
                [limit] { $player } siyah olmak zorundaydı: kimse bir rengi üst üste üç kez ya da diğerinden üç fazla almamalı.
                [balance] { $player } daha çok beyazla oynadığı için siyah.
               *[alternation] { $player } son oyununda beyazdı, şimdi siyah.
            }
    }
swiss-colour-yielded =
    { $colour ->
        [white]
            { $by_place ->
                [yes] İkisinin de beyaz hakkı eşitti. Beyazı { $player } değil, daha üst sıradaki { $opponent } aldı.
               *[no] İkisinin de beyaz sırasıydı. Beyazı { $player } değil, renk dengesi için daha çok ihtiyacı olan { $opponent } aldı.
            }
       *[black]
            { $by_place ->
                [yes] İkisinin de siyah hakkı eşitti. Siyahı { $player } değil, daha üst sıradaki { $opponent } aldı.
               *[no] İkisinin de siyah sırasıydı. Siyahı { $player } değil, renk dengesi için daha çok ihtiyacı olan { $opponent } aldı.
            }
    }
swiss-colour-past-limit =
    { $colour ->
        [white] Böylece { $player }, renk kurallarının normalde izin verdiğinden fazla beyaz almış oluyor.
       *[black] Böylece { $player }, renk kurallarının normalde izin verdiğinden fazla siyah almış oluyor.
    }
swiss-colour-left-over =
    { $colour ->
        [white] { $player } henüz oynamamıştı; { $opponent } siyah beklediği için beyazı aldı.
       *[black] { $player } henüz oynamamıştı; { $opponent } beyaz beklediği için siyahı aldı.
    }
swiss-colour-by-lot =
    { $colour ->
        [white] İkisi de henüz oynamamıştı. İlk masanın renkleri kurayla belirlenir ve masadan masaya değişir; buna göre { $player } beyaz.
       *[black] İkisi de henüz oynamamıştı. İlk masanın renkleri kurayla belirlenir ve masadan masaya değişir; buna göre { $player } siyah.
    }

## Why the bye

swiss-bye = { $count } oyuncudan biri açıkta kalacaktı. Bay olabildiğince alt sıraya verilir; { $player } { $points } puandaydı.
swiss-bye-skipped = { $players } daha alt sıradaydı, ama daha önce oynamadan tam puan almıştı.
swiss-bye-others-needed = Daha alt sıradaki { $count } oyuncu bay geçebilirdi, ama diğerlerinin daha iyi eşleşmesi için gerekliydi.
swiss-bye-repeated = { $player } daha önce oynamadan tam puan almıştı, ama bay, almamış olanlardan hiçbirine verilemiyordu.

## Round robins

no-empty-slot = Bu döner turnuva { $size } katılımcıyla başladı; geç gelen için boş yer yok. Yer açmak için organizatör turları `/undo` ile geri alıp yeniden eşleştirebilir.
berger-number =
    { $by_lot ->
        [yes] { $player } döner turnuva tablosunda { $number } numara. Numaralar kurayla çekildi; geç gelen son numarayı alır.
       *[no] { $player } döner turnuva tablosunda { $number } numara. Numaralar başlangıç sırasına göredir; geç gelen son numarayı alır.
    }
berger-game =
    { $colour ->
        [white] FIDE’nin Berger tablosuna göre { $player }, { $round }. turda { $opponent_number } numaralı { $opponent } karşısında beyaz. Sonuçlar bunu etkilemez.
       *[black] FIDE’nin Berger tablosuna göre { $player }, { $round }. turda { $opponent_number } numaralı { $opponent } karşısında siyah. Sonuçlar bunu etkilemez.
    }
berger-rest = Oyuncu sayısı tek olduğundan herkes sırayla, puan almadan bay geçer. Geç gelen biri boş yeri almazsa { $round }. turda { $player } bay geçer.
struck-out = { $player }, { $scheduled } oyundan { $completed } tanesini oynayıp çekildi. Bu yarıdan az olduğu için o oyunlar iki taraf için de puan durumuna sayılmaz.
opponent-struck-out = { $opponent } oyunlarının yarısını oynamadan çekildi; onunla oynanan oyunlar { $player } dahil kimse için sayılmaz.
