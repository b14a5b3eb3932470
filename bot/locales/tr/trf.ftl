## A report file (TRF) that cannot be used

trf-too-large = Bu dosya bir turnuva raporu için çok büyük. Tek bir turnuvanın TRF dosyası olduğunu kontrol edin.
trf-has-no-players = Bu, oyuncu içeren bir TRF değil: `001` ile başlayan satır yok. Turnuvayı FIDE raporu (TRF) olarak dışa aktarıp o dosyayı kullanın.
trf-of-teams = { $line }. satıra göre bu bir takım turnuvası. Yalnızca bireysel turnuvalar okunabilir.
trf-bad-value =
    { $part ->
        [number] { $line }. satır: “{ $text }” başlangıç numarası değil. 1 ile 9999 arasında bir sayı yazın.
        [rating] { $line }. satır: “{ $text }” reyting değil. 49–52. sütunlara `1850` gibi bir sayı yazın ya da boş bırakın.
        [rounds] { $line }. satır: “{ $text }” tur ya da tur sayısı değil. `7` gibi bir sayı yazın.
        [colour] { $line }. satır: “{ $text }” renk değil. `152 W` ya da `152 B` yazın.
        [bye] { $line }. satır: “{ $text }” bir bay türüyle başlamıyor. 5. sütuna `F`, `H` ya da `Z` yazın.
       *[points] { $line }. satır: “{ $text }” puan olarak okunamadı. `1.0` ya da `0.5` gibi yazın.
    }
trf-bad-round = { $line }. satır: { $round }. turda “{ $text }” yazıyor. { $column }. sütundan itibaren dört sütunda rakip, sonra renk ve sonuç olmalı: `0012 w 1` ya da bay için `0000 - H`.
trf-columns-shifted = { $line }. satır: sütunlar kaymış. Ad 15–47., reyting 49–52. sütunlarda olmalı; 1. tur 92. sütunda başlar. Sekme değil boşluk kullanın.
trf-number-repeated = { $line }. satır: { $number } başlangıç numarası { $other_line }. satırda da kullanılmış. Her oyuncuya ayrı numara verin.
trf-unknown-player = { $line }. satırda geçen { $number } numaralı oyuncunun `001` satırı yok. Numarayı düzeltin ya da oyuncuyu ekleyin.
trf-game-mismatch =
    { $cause ->
        [self] { $line }. satır: oyuncu { $round }. turda kendisiyle eşleşmiş. Rakibin numarasını düzeltin.
        [opponent] { $line }. satır: { $round }. turdaki rakibin satırında ({ $other_line }) o tur için bu oyuncu yazmıyor. İki satırdan birini düzeltin.
        [colour] { $line }. satır: { $round }. turdaki oyunda bir taraf `w`, diğeri `b` olmalı. Bu satırı ya da { $other_line }. satırı düzeltin.
       *[result] { $line }. satır: { $round }. turun sonucu, rakibin { $other_line }. satırdaki sonucuyla uyuşmuyor. İki satırdan birini düzeltin.
    }
trf-bonus-points = { $line }. satırda Roundkeeper’ın sayamadığı ek puan ya da ceza puanı var. Dosyayı bunlar olmadan okumak için satırı silin.
trf-round-in-play = { $round }. turda sonucu olmayan oyunlar var. Sıradaki turu eşleştirmeden önce girin; ertelenen oyun eşleştirmede beraberlik sayılır.
trf-all-rounds-paired = Planlanan son tur ({ $rounds }. tur) zaten eşleştirildi. Bir tur daha için `142` ya da `XXR` satırındaki sayıyı artırın.

## roundkeeper pair, roundkeeper standings

trf-cannot-be-paired = { $round }. tur kurallara uygun eşleştirilemiyor: birbiriyle oynamış, bay geçmiş ya da eşleşmesi yasak çok oyuncu var. Tekrar eşleşmeye izin vermek için dosyayı `roundkeeper import` ile içe aktarın ve konsolda `/pair rematches` yazın.
trf-is-round-robin = Bu bir döner turnuva; turları sabit fikstüre göre oynanır. Dosyadan yalnızca İsviçre sistemi eşleştirilebilir.
trf-file-unreadable = Dosya açılamıyor ({ $reason }). Adını ve klasörünü kontrol edin.
trf-pairings-title = { $name }: { $round }. tur
trf-standings-title = { $name }: { $round }. tur sonrası puan durumu
trf-standings-title-in-play = { $name }: { $round }. tur sürerken puan durumu
trf-column-board = Masa
trf-column-white = Beyaz
trf-column-black = Siyah
trf-column-rank = Sıra
trf-column-number = No
trf-column-name = İsim
trf-column-rating = Rating
trf-pairing-bye = Bay: { $name }
trf-unrated-players = Bazı oyuncular reytingsiz olduğundan reytinge dayalı eşitlik bozmalar hesaplanamıyor. Yerine bir reyting verin, örneğin `--unrated 1400`.
