## Headings on sheets

column-rating = Rating
column-board = Masa
column-white = Beyaz
column-black = Siyah
column-result = Sonuç
column-colour = Renk
column-opponent = Rakip
column-round = Tur
column-start = Başlama
column-round-number = T{ $round }
sheet-pairings = Eşleşmeler
sheet-crosstable = Çapraz tablo
sheet-timetable = Program
sheet-round = { $round }. tur
sheet-by-board = Masaya göre
sheet-by-name = Ada göre
sheet-signature = İmza
sheet-no-game = Bu tur oynamıyor
sheet-decider = { $kind ->
        [armageddon] { $board }, Armageddon
       *[replay] { $board }, tekrar
    }
sheet-bracket-bye = Bay

## Crosstable cells, and the notes under a table

sheet-letter-white = b
sheet-letter-black = s
sheet-bye = bay
sheet-bye-points = bay { $points }
sheet-key-rounds = 4b1: 4. satırdaki oyuncuyla beyazla (s: siyah) oynadı ve 1 puan aldı. Hükmen sonuç + ya da −, süren oyun …, oynanmayan tur noktayla gösterilir.
sheet-key-grid = Her satırda oyuncunun, üstte numarası yazan rakiplerden aldığı puanlar var. Hükmen sonuç + ya da −, süren oyun … ile gösterilir.
sheet-two-games = Her eşleşmede iki oyun oynanır; ikincisinde renkler değişir.
sheet-tiebreaks = Eş puanlılara sırasıyla şu eşitlik bozmalar uygulanır.
sheet-tiebreak = { $code } ({ $name }): { $about }
sheet-places-keizer = Puanlar Keizer puanıdır: galibiyet rakibin sıralamadaki değerini, beraberlik bunun yarısını getirir.
sheet-places-knockout = Sıralamayı puan değil, ulaşılan tur belirler.
sheet-time-zone = Saatler { $zone } saat dilimine göredir.

## Pictures

button-picture = Resim
button-crosstable = Çapraz tablo
button-as-text = Metin olarak
option-standings-picture = Resim olarak göster
option-standings-crosstable = Bütün sonuçları resim olarak göster
sheet-picture = { $kind ->
        [pairings] { $title }: eşleşmeler, resim { $number }/{ $count }.
        [crosstable] { $title }: çapraz tablo, resim { $number }/{ $count }.
        [timetable] { $title }: program, resim { $number }/{ $count }.
        [bracket] { $title }: eleme tablosu, resim { $number }/{ $count }.
       *[standings] { $title }: puan durumu, resim { $number }/{ $count }.
    }
sheet-picture-begins = { $about }. İlk satırlar: { $rows }.
pictures-stop-at-row = Resimlerde { $rows } satırın ilk { $shown } tanesi var. Organizatör tamamını `/export` ile PDF olarak alabilir.
pictures-start-at-round = Resimler eleme tablosunu { $round }. turdan itibaren gösteriyor. Organizatör tamamını `/export` ile PDF olarak alabilir.

## Rating bands

option-under = Yalnızca reytingi bunun altında olanlar, örneğin 1600
option-over = Yalnızca reytingi en az bu kadar olanlar
band-under = { $rating } altı
band-over = { $rating } ve üstü
band-between = { $lowest }–{ $highest } arası
band-has-unrated = Reytingsiz oyuncular dahildir.
band-backwards = Bu aralığa hiçbir reyting girmiyor. Önce küçük olanı yazın: `/standings 1400-1600`.
band-only-for-standings = Reyting aralığı yalnızca puan durumunda kullanılır: `/standings U1600`.
nobody-in-band = “{ $band }” kategorisinde kimse yok. `/standings` herkesi gösterir.

## Refusals

nobody-to-print = Henüz kayıt olmadığından gösterilecek bir şey yok. Oyuncular `/register` ile katılır.
no-bracket = Eleme tablosu yalnızca eleme turnuvasında olur. `/standings crosstable` bu turnuvanın bütün sonuçlarını gösterir.
no-dates-to-print = Turların tarihleri henüz belli değil. Organizatör `/schedule` ile belirler.
no-games-for-slips = { $round }. turda oyun olmadığından sonuç fişi gerekmiyor.
slips-need-paper = Sonuç fişleri yazdırmak içindir, yalnızca PDF olarak verilir: `/export slips`
