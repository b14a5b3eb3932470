## What people type in a question to the planner. The English file explains the form.

plan-word-player = oyuncu, kişi, sporcu, katılımcı, katılım, yarışmacı, üye, insan, satranççı, kontenjan, arkadaş
plan-word-child = çocuk, çocuğ, öğrenci, minik, küçükler, genç, yıldızlar, okul, ilkokul, ortaokul
plan-word-team = takım
plan-word-board = masa, tahta
plan-word-section = kategori, grup, grub, yaş grubu, yaş kategorisi
plan-word-round = tur, raunt, raund
plan-word-game = oyun, maç, parti
plan-word-move = hamle
plan-word-min = dakika, dk, dak
plan-word-sec = saniye, sn
plan-word-hour = saat, sa
plan-word-one-hour = -
plan-word-two-hours = -
plan-word-half = yarım, buçuk, buçuğ
plan-word-half-to = -
plan-word-inc = ekleme, artış, artırım, ilave, ek süre, ek
plan-word-delay = gecikme
plan-word-sd = -
plan-word-plus = artı
plan-word-each = kişi başı, kişi başına, oyuncu başı, oyuncu başına, her oyuncuya, başına, başı, her biri, her birinde
plan-word-control = tempo, düşünme süresi, zaman kontrolü, oyun süresi
plan-word-bullet = kurşun
plan-word-blitz = yıldırım
plan-word-rapid = hızlı
plan-word-classical = klasik, standart, yavaş
plan-word-day = gün
plan-word-daily = her gün
plan-word-both-days = her iki gün, iki gün de
plan-word-all-day = tam gün, tüm gün, bütün gün, gün boyu
plan-word-half-day = yarım gün
plan-word-morning = sabah, öğleden önce
plan-word-afternoon = öğleden sonra, okuldan sonra
plan-word-evening = akşam, gece, akşamüstü
plan-word-weekend = hafta sonu, haftasonu
plan-word-long-weekend = uzun hafta sonu, uzun haftasonu
plan-word-week = hafta
plan-word-weekly = haftalık, her hafta, haftada bir, haftada bir tur, haftada 1 tur, haftada bir maç, haftada bir gün
plan-word-twice-weekly = haftada iki kez, haftada 2 kez, haftada iki kere, haftada 2 kere, haftada iki defa, haftada 2 defa, haftada iki gün, haftada 2 gün, haftada iki akşam, haftada 2 akşam
plan-word-every = her
plan-word-mon = pazartesi, pzt
plan-word-tue = salı
plan-word-wed = çarşamba, çrş
plan-word-thu = perşembe, prş
plan-word-fri = cuma
plan-word-sat = cumartesi, cmt, cts, ctesi
plan-word-sun = pazar, paz, pzr
plan-word-today = bugün
plan-word-tomorrow = yarın
plan-word-am = -
plan-word-pm = -
plan-word-oclock = -
plan-word-noon = öğlene, öğleye
plan-word-midnight = gece yarısı
plan-word-from = -
plan-word-until = en geç
plan-word-until-after = kadar, dek
plan-word-between = arası, arasında, arasındaki
plan-word-at = -
plan-word-start = başlangıç, başlama, başla, başlar, başlıyor, başlayıp, başlayacak, başlayacağız, başlasak, açılıyor
plan-word-end = bitiş, biter, bitiyor, bitecek, bitmeli, bitsin, bitmesi, bitirmek, bitirmeliyiz, kapanıyor, kapanış
plan-word-first = ilk
plan-word-last = son
plan-word-lunch = öğle yemeği, öğle arası, öğlen arası, öğle molası, öğle yemeği arası, öğle yemeği molası, yemek, yemeği, yemek arası, yemek molası, öğle tatili, çay molası, çay arası, kahve molası
plan-word-dinner = akşam yemeği
plan-word-gap = ara, mola, dinlenme, eşlendirme için
plan-word-prize = ödül töreni, tören, kapanış töreni
plan-word-registration = kayıt, kayıt kontrol, açılış, teknik toplantı, son başvuru
plan-word-no = -
plan-word-none-after = yok, olmadan, olmasın, vermeden, vermeyeceğiz, vermiyoruz, olmayacak, istemiyoruz, istemiyorum, gerekmiyor, yapmayacağız
plan-word-long = uzun
plan-word-short = kısa
plan-word-swiss = isviçre
plan-word-round-robin = döner, lig usulü, herkes herkesle, tek devreli lig, herkes birbiriyle, herkesle
plan-word-quad = -
plan-word-knockout = eleme, nakavt
plan-word-double = çift, rövanşlı, çift devre
plan-word-online = çevrimiçi, çevrim içi, internet
plan-word-winner = tek birinci, tek şampiyon, net birinci, net kazanan, tek kazanan
plan-word-odds = olasılık, olasılığı, ihtimal, şans
plan-word-draw = beraberlik, berabere
plan-word-how-many = kaç, ne kadar
plan-word-including = -
plan-word-same = aynı
plan-word-quarter-hour = çeyrek saat, çeyrek saatlik
plan-word-three-quarter-hour = -
plan-word-quarter-past = -
plan-word-quarter-to = -
plan-word-years-old = yaş altı, yaş ve altı
plan-word-and = ve, ile, ila
plan-word-or = veya, ya da, yoksa
plan-word-for = için
plan-word-in = -
plan-word-under = -
plan-word-unit = tl, lira, yaş, puan, ukd, sınıf, sokak, kat, hafta sonra, gün sonra, ay sonra
plan-word-label = ücret, katılım ücreti, ödül, telefon
plan-word-adult = yetişkin, emekli, veteran, misafir, konuk
plan-word-boy = erkek
plan-word-girl = kız
plan-word-class = -
plan-word-month = ay
plan-word-long-period = bir yıl, bir sene, yıl boyunca, sene boyunca, sezon boyunca, dönem boyunca, bütün yıl, tüm yıl, bütün sezon, tüm sezon
plan-word-earlier = geçen sene, geçen yıl, geçen sefer, geçen hafta, geçen ay, şu an, şu anda, şimdilik, normalde, genelde, en az
plan-word-now = ama, şimdi, bu sene, bu yıl, bu sefer, bu kez, fakat, en fazla, en çok
plan-word-instead-of = -
plan-word-instead-of-after = yerine, değil
plan-word-among = bunların, bunlardan
plan-word-more = daha
plan-word-fewer = iptal etti, çekildi, gelmiyor, gelemiyor
plan-word-and-me = ben ve, ve ben
plan-word-off = kapalı, olmaz, müsait değil, oynamıyoruz
plan-word-late = geç saate, geç saatlere, geç vakte
plan-word-seldom = iki haftada bir, 2 haftada bir
plan-word-monthly = her ay, ayda bir, aylık
plan-word-lasts = -
plan-word-which = hangi, ne, nasıl
plan-word-nth = -
plan-word-next-day = ikinci gün, üçüncü gün, ertesi gün
plan-word-over = -
plan-word-taking-part = kaldı, oynadım, katılmak, maçımızı, rakibim
plan-word-no-lunch = öğle arası hariç, yemek hariç, yemek arası hariç
plan-word-no-gap = -
plan-word-double-round-robin = çift devreli lig, rövanşlı lig
plan-word-small-talk = iyi akşamlar, iyi günler, iyi geceler, iyi hafta sonları, günaydın, kolay gelsin, yüz yüze, dün akşam
plan-word-from-noon = öğleden, öğlenden
plan-word-quarter-into = -
plan-numbers = bir 1, tek 1, iki 2, üç 3, dört 4, dörd 4, beş 5, altı 6, yedi 7, sekiz 8, dokuz 9, on 10, düzine 12, yirmi 20, otuz 30, kırk 40, elli 50, altmış 60, yetmiş 70, seksen 80, doksan 90, yüz 100, bin 1000

plan-endings-from = dan, den, tan, ten
plan-endings-until = -
plan-endings-at = -
plan-endings-in = da, de, ta, te
plan-endings-player = -
plan-endings = a, e, ı, u, ya, ye, yı, yu, na, ne, nda, nde, ndan, nden, ın, un, nın, nun, sı, su, lar, ler, la, le, yla, yle, lı, lu, lık, luk, ımız, umuz, mız, muz, m, ım, um, yız, yuz, ız, uz, ki, dır, dur, şar, şer, ar, er

plan-fillers =
    abi acaba amatör ancak arkadaşlar ayrıca ayır ayıralım ayırmak az açık bana bekle bekleniyor
    bekli bekliyorum bekliyoruz belediye belediyenin belki ben bence bende bi bile bitir biz bizde
    bize bizim boyunca bu bunu bunun büyük civarı civarında da de diye diğer dolu doğru durumunda
    dönem düzenl düzenlemek düzenleyeceğim düzenleyeceğiz düzenliyorum düzenliyoruz düşün
    düşünüyorum düşünüyoruz eder elimizde en etkinlik eğer falan fazla gelecek gelir gerek gerekir
    gerekiyor gerekli gerçekçi gibi göre halinde hem herkes hocam ideal il ilçe istiy istiyorum
    istiyoruz itibaren iyi içinde kalan kalır katıl katılacak katılıyor kaçta kendi ki kiraladık
    kullanarak kulübü kulübümüz kulüp kupa lazim lazım lig ligi ligimiz liste lütfen maksimum
    mantıklı mekan merhaba merhabalar mi misin miyiz mu muyuz mü mümkün müsait mı nedir neler olabi
    olabilir olaca olacak olan olarak olduğu olduğunda olmal olmalı olsa olsun olur olursa oluyor
    ortalama oynam oynamak oynan oynanabilir oynanacak oynanmalı oynanır oynar oynarız oynasak
    oynasın oynat oynatabilirim oynatabiliriz oynay oynayabilir oynayabiliriz oynayacağız oynayalım
    oynuy oynuyoruz plan planl planlıyoruz program rahat rahatça sadece salon salonu salonumuz
    satranç sayı selam sence sene sezon sistem sizce sonra süre süremiz sürer sığab sığar sığdır
    sığdırabilir sığdırabiliriz sığıyor tahminen takriben tam tane tarih teşekkürler toplam turnuva
    tüm usulü uygun uygunu vakit vakti var vardı varken varsa ya yaklaşık yani yapab yapabilir
    yapabilirim yapabiliriz yapac yapacağız yapalım yapar yapma yapmak yapmalıyız yapsak yapıl
    yapılabilir yapılacak yapılır yapıy yardım yeni yer yeter yeterli yetiş yetişir yine yıl zaman
    çok çünkü çıkar çıksın öneri önerirsin önerirsiniz önümüzdeki öğlen üzerinden şampiyona şekilde
    şeklinde şenlik şenliği şey şu
