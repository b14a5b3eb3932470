## Choosing tie-breaks

unknown-tiebreak = “{ $name }” diye bir eşitlik bozma yok. Adları ya da kodları virgülle ayırın: `Buchholz cut 1, Sonneborn-Berger, direct encounter, wins` ya da `BH/C1, SB, DE, WIN`.
unfit-tiebreak-modifier = { $code } eşitlik bozması burada “{ $modifier }” ekini alamaz. Geçerli örnekler: `BH/C1`, `BH/M1`, `SB/C1`, `DE/P` ya da `KS/L+1`.
unknown-tiebreak-preset = “{ $name }” diye bir eşitlik bozma sırası yok. `fide`, `us-chess` ya da `classic` seçin.
too-many-tiebreaks = En çok { $most } eşitlik bozma olabilir. Dört beş tane yeter: `BH/C1, BH, SB, DE, WIN`.

## Names and explanations

tiebreak-name-pts = Puan
tiebreak-about-pts = Oyunlardan ve baylardan alınan puan.
tiebreak-name-de = Aralarındaki maç
tiebreak-about-de = Eş puanlılar, eşitliği bozuyorsa kendi aralarındaki oyunlara göre 1., 2. diye sıralanır.
tiebreak-name-win = Galibiyet sayısı
tiebreak-about-win = Hükmen galibiyet ve bay dahil, galibiyet puanı alınan tur sayısı.
tiebreak-name-won = Kazanılan oyun
tiebreak-about-won = Tahta başında kazanılan oyun sayısı.
tiebreak-name-bpg = Siyahla oyun sayısı
tiebreak-about-bpg = Tahta başında siyahla oynanan oyun sayısı.
tiebreak-name-bwg = Siyahla galibiyet
tiebreak-about-bwg = Tahta başında siyahla kazanılan oyun sayısı.
tiebreak-name-ps = Progresif puan
tiebreak-about-ps = Oyuncunun her turdan sonraki puanlarının toplamı; erken galibiyetler daha değerlidir.
tiebreak-name-rep = Katılınan tur sayısı
tiebreak-about-rep = Oyuncunun bay istediği ya da hükmen kaybettiği turlar dışındaki tur sayısı.
tiebreak-name-std = Standart puan
tiebreak-about-std = Turnuvanın puanlaması ne olursa olsun galibiyet 1, beraberlik ½ sayılarak bulunan puan.
tiebreak-name-tpn = Başlangıç numarası
tiebreak-about-tpn = Oyuncunun başlangıç sırasındaki yeri; küçük numara öndedir.
tiebreak-name-bh = Buchholz
tiebreak-about-bh = Rakiplerin puanlarının toplamı; zor rakiplerle oynayan öne geçer.
tiebreak-name-aob = Rakiplerin Buchholz ortalaması
tiebreak-about-aob = Tahta başında oynanan rakiplerin Buchholz ortalaması.
tiebreak-name-fb = Ön Buchholz
tiebreak-about-fb = Son turun bütün oyunları berabere bitmiş sayılarak rakiplerin puanlarının toplamı.
tiebreak-name-sb = Sonneborn-Berger
tiebreak-about-sb = Her rakibin puanı, ondan alınan puanla çarpılır ve hepsi toplanır.
tiebreak-name-ks = Koya
tiebreak-about-ks = Alınabilecek puanın en az yarısını toplayan oyunculardan alınan puan.
tiebreak-name-aro = Rakiplerin reyting ortalaması
tiebreak-about-aro = Tahta başında oynanan rakiplerin reyting ortalaması.
tiebreak-name-tpr = Performans
tiebreak-about-tpr = Rakiplerin reyting ortalamasının, onlara karşı alınan puana göre artırılmış ya da azaltılmış hali.
tiebreak-name-ptp = Kusursuz performans
tiebreak-about-ptp = Bu rakiplere karşı bu puanın bekleneceği en düşük reyting.
tiebreak-name-apro = Rakiplerin performans ortalaması
tiebreak-about-apro = Tahta başında oynanan rakiplerin performans ortalaması.
tiebreak-name-appo = Rakiplerin kusursuz performans ortalaması
tiebreak-about-appo = Tahta başında oynanan rakiplerin kusursuz performans ortalaması.
tiebreak-name-rtng = Reyting
tiebreak-about-rtng = Oyuncunun kendi reytingi; yüksek olan öndedir.
tiebreak-name-bhnb = Bay puansız Buchholz
tiebreak-about-bhnb = Rakiplerin bay puanları hariç puanlarının toplamı; oyuncunun kendi bayı bir şey eklemez.
tiebreak-name-mm = Değiştirilmiş Medyan
tiebreak-about-mm = Rakiplerin puanlarının toplamı; %50’nin üstündeki oyuncuda en düşük, altındakinde en yüksek, tam %50’de ikisi de atılır.
tiebreak-name-solk = Solkoff
tiebreak-about-solk = Oynamadıkları her tur beraberlik sayılarak rakiplerin puanlarının toplamı.
tiebreak-name-cum = Kümülatif
tiebreak-about-cum = Oyuncunun her turdan sonraki puanlarının toplamı; bay ve hükmen puanları düşülür.
tiebreak-name-ocum = Rakiplerin kümülatifi
tiebreak-about-ocum = Oynanan rakiplerin kümülatif değerlerinin toplamı.
tiebreak-name-kash = Kashdan
tiebreak-about-kash = Oynanan her oyunda galibiyet 4, beraberlik 2, yenilgi 1 sayılır.

## Modifiers

tiebreak-name-cut = { $name } Alttan { $count }
tiebreak-about-cut =
    { $count ->
        [one] En düşük değerli tur sayılmaz.
       *[other] En düşük değerli { $count } tur sayılmaz.
    }
tiebreak-name-median = { $name } Medyan { $count }
tiebreak-about-median =
    { $count ->
        [one] En yüksek ve en düşük değer sayılmaz.
       *[other] En yüksek { $count } ve en düşük { $count } değer sayılmaz.
    }
tiebreak-name-forfeits = { $name } (hükmenler dahil)
tiebreak-about-forfeits = Hükmen biten oyunlar oynanmış sayılır.
tiebreak-name-fore = { $name } (son tur berabere)
tiebreak-about-fore = Son turun bütün oyunları berabere sayılır.
tiebreak-name-raised = { $name } (sınır +{ $halves })
tiebreak-about-raised = Bu oyuncularda aranan puan { $points } artırılır.
tiebreak-name-lowered = { $name } (sınır −{ $halves })
tiebreak-about-lowered = Bu oyuncularda aranan puan { $points } azaltılır.
tiebreak-name-reverse = { $name } (ters)
tiebreak-about-reverse = Burada sıra tersine çevrilir.
