command-prizes = Hangi ödülü kimin kazandığını görün ya da ödülleri belirleyin
example-prizes = `/prizes` ya da organizatör için `/prizes 1. 1000 TL, 2. 600 TL, U1600 700 TL, U12 kupa`
help-prizes = Ödül dereceye, reytinge (U1600, 1400-1599, reytingsiz), yaşa (U12, 60+), kızlara, kadınlara ya da okullara verilebilir. Listeyi değiştirmek için: `/prizes add en iyi kız madalya`, `/prizes remove U12` ya da `/prizes none`. Sıralamadan bağımsız vermek için `/prizes U12 to Ada`, geri almak için `/prizes U12 to auto`.
option-prizes-list = Bütün ödüller, örneğin: 1. 1000, 2. 600, U1600 700, U12 kupa
option-prizes-add = Listeye eklenecek ödüller
option-prizes-remove = Listeden çıkarılacak ödül, örneğin U12
option-prizes-sharing = Eşit puanda para ödülü: none (eşitlik bozmayla), equal (eşit) ya da hort
option-prizes-unrated = Reytingsiz oyuncular U1600 gibi bir ödülü kazanabilir mi
option-prizes-give = Sıralamadan bağımsız verilecek ödül, örneğin 2. ya da U12
option-prizes-to = Ödülü kim alacak. Birkaç kişi paylaşır; auto ise sıralama belirler
option-prizes-exclude = Ödül alamayacak oyuncu
option-prizes-include = Yeniden ödül alabilecek oyuncu
option-standings-only = Yalnızca bir grup: U12, 60+, kızlar, kadınlar, reytingsiz. Ya da: okullar
option-standings-best = Her okul için kaç puan sayılır
did-prizes-set = Ödüller değiştirildi.
button-set-prizes = Ödülleri belirle
button-prizes-why = Neden bu kazananlar?
button-export-prizes = Ödüller
button-export-schools = Okullar
prizes-question = Ödüller neler?
prizes-sample = 1. 1000, 2. 600, U1600 700, U12 kupa

## The list

prizes-title = { $title } · Ödüller
prizes-saved = { $title } için ödüller kaydedildi.
prizes-none-now = Kaydedildi. Turnuvada şu an ödül yok.
prizes-dropped = Listeden çıktı: { $prizes }. Listeyi koruyup genişletmek için `/prizes add` kullanın.
prizes-announced = Ödüller: { $prizes }
prizes-provisional = Turnuva şimdi bitseydi:
prizes-taken-back = Bu ödül listesi artık geçerli değil.
prizes-details-missing = Bir bilgisi eksik olduğu için bazı oyuncular ödül için değerlendirilemedi. Organizatör kimler olduğunu `/prizes` ile görür.
prize-place = { $place }. sıra
prize-fund = Toplam ödül: { $total }.
prize-one-each = Her oyuncu tek ödül alır: en değerlisini.
prize-sharing = { $sharing ->
        [equal] Puanı eşit olanlar parayı eşit paylaşır.
        [hort] Puanı eşit olanlar parayı Hort sistemiyle paylaşır: yarısı eşitlik bozmaya göre, yarısı eşit.
       *[none] Puanı eşit olanlar arasında eşitlik bozma belirler.
    }
prize-unrated = { $counted ->
        [yes] Reytingsiz oyuncular da “altı” reyting ödüllerini kazanabilir.
       *[no] Reytingsiz oyuncular reyting ödüllerini kazanamaz.
    }
prize-ages-under = Yaş altı gruplarında 1 Ocak { $year } günündeki yaş sayılır.
prize-ages-from = “+” ile yazılan yaşı { $year } içinde doldurmak yeter.
prize-excluded = Organizatör kararıyla ödül alamaz: { $names }.
category-overall = herkes
category-unrated = reytingsiz
category-school = okul ya da kulüp
category-f = { $young ->
        [yes] kızlar
       *[no] kadınlar
    }
category-m = { $young ->
        [yes] genç erkekler
       *[no] erkekler
    }
prize-item-trophy = kupa
prize-item-medal = madalya
prize-item-plaque = plaket
prize-item-certificate = sertifika
prize-item-book = kitap
prize-item-clock = satranç saati
prize-item-set = satranç takımı
prize-item-voucher = hediye çeki
prize-item-entry = ücretsiz katılım
prize-item-chocolate = çikolata
prize-item-gift = hediye
column-prize = Ödül
column-prize-value = Değer
column-prize-reason = Neden

## Why

prize-unclaimed = Kazanabilecek kimse kalmadı.
prize-why-given = Organizatör kararı.
prize-why-place = { $rank }. sıra, { $points } puan.
prize-why-shared = { $sharing ->
        [equal] Puanı eşit { $count } kişi { $total } paylaşıyor.
        [hort] Puanı eşit { $count } kişi Hort sistemiyle { $total } paylaşıyor.
       *[none] Puanı ve bütün eşitlik bozmaları eşit { $count } kişi { $total } paylaşıyor.
    }
prize-why-capped = Kimse tek başına kazanabileceğinden fazlasını almaz.
prize-why-passed-down = { $names } önde, ama başka ödül alıyor.
prize-why-tiebreak = Eşitlik bozmayla geçtiği: { $names }.
prize-why-undecided = { $names } ile bütün eşitlik bozmalarda eşit; organizatör karar vermeli.

## Missing details

details-missing-for-some = Yaşı, cinsiyeti ya da okulu bilinmeyen oyuncular sayılmadı.
details-missing-in-private = { details-missing-for-some } Adlarını size özelden gönderdim. Ulaşmazsa bana özel sohbette sorun.
details-missing-born = Doğum yılı olmadığı için sayılmadı: { $names }. Özelden ekleyin: `/player AD born=2015`.
details-missing-sex = Cinsiyeti bilinmediği için sayılmadı: { $names }. Özelden ekleyin: `/player AD sex=f`.
details-missing-school = Okulu ya da kulübü yok: { $names }. Eklemek için: `/player AD school=...`.
nobody-in-category = “{ $category }” grubunda bildiğim bir oyuncu yok.
age-group-not-public = Kimsenin yaşı hesaplanamasın diye yalnızca U6, U8 ve U20'ye kadar devamını, 50+, 60+, 65+ ve ödüllü yaş gruplarını gösteriyorum. Diğerlerini bir organizatör isteyebilir.
no-such-category = “{ $text }” diye bir grup bilmiyorum. Şunu deneyin: `/standings U12`, ya da 60+, kızlar, kadınlar, reytingsiz, okullar.

## Refusals

no-prizes = { $organiser ->
        [yes] Henüz ödül yok. Şöyle sıralayın: `/prizes 1. 1000 TL, 2. 600 TL, U1600 700 TL, U12 kupa`.
       *[no] Bu turnuva için ödül belirlenmedi.
    }
prize-words-unknown = “{ $text }” kısmını anlamadım, hiçbir şey değişmedi. Ödül dereceye, reytinge (U1600, 1400-1599, reytingsiz), yaşa (U12, 60+), kızlara, kadınlara ya da okullara verilir. Bir tutar ya da kupa, madalya, kitap, hediye çeki veya hediye olabilir. Örneğin: `/prizes 1. 1000, 2. 600, U12 kupa`.
prize-without-value = “{ $text }” için ödül ne? Ardına bir tutar ya da eşya yazın: `/prizes 1. 1000, U12 kupa`.
prize-currencies-mixed = Ödüller tek para biriminde olmalı; burada birkaç tane var: { $currencies }.
prize-list-too-large = Bu çok fazla: en çok { $limit } ödül olabilir, her biri en çok 1.000.000.000.
prize-category-empty = “{ $text }” grubuna kimse giremez. İki ödülün arasına virgül koyun. Reytingsizler de reyting ödülü alabilsin istiyorsanız `unrated=yes` ekleyin.
prize-listed-twice = “{ $prize }” listede iki kez var. Her birine derecesini yazın: `/prizes U1600 1. 700 2. 400`.
prize-place-missing = “{ $prize }” için ödül var ama “{ $missing }” için yok. Dereceleri atlamadan yazın.
no-such-prize = “{ $name }” diye bir ödül yok. Ödüller: { $prizes }.
prize-not-for-players = Bu ödül bir okula ya da kulübe verilir; okul sıralaması belirler.
prize-winner-not-in-standings = { $player } sıralamada yok, bu yüzden ödül alamaz.
prize-winner-unclear = “{ $name }” kim, emin değilim. Ödülü paylaşanların tam adlarını yazın.

## The school table

schools-title = Okullar ve kulüpler
column-school = Okul ya da kulüp
column-scorers = Sayılan puanlar
schools-rule = Her birinin en iyi { $best } puanı sayılır.
schools-girls = Kızlara ya da kadınlara ayrılan yer: { $count }.
schools-ties = Eşit puanda tam takım öne geçer, sonra oyuncuların eşitlik bozma değerleri toplanır.
schools-too-small = { $least } oyuncudan azı olanlar listelenmez.
no-school-table = Burada { $least } oyuncusu olan okul ya da kulüp yok. Organizatör `/player AD school=...` ile ekleyebilir, `/set school_min 1` ile sayıyı düşürebilir.
no-school-table-in-format = Okul sıralaması bireysel puanları toplar; bu formatta yoktur.
