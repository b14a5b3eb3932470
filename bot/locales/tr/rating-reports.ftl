## Settings that a rating report needs

setting-federation = Federasyon
setting-deputies = Yardımcı hakemler
setting-start-date = İlk gün
setting-end-date = Son gün
setting-round-dates = Turların günleri
setting-report-clubs = FIDE raporunda kulüpler
setting-us-affiliate = US Chess üye kuruluşu
setting-us-director = Başhakem (US Chess)
setting-us-assistant = Yardımcı (US Chess)
setting-us-state = ABD eyaleti
setting-us-zip = Posta kodu (ZIP)
option-federation = Federasyonun üç harfli kodu, TUR gibi
option-deputies = Rapor için: yardımcı hakemler, aralarında noktalı virgülle
option-start-date = Rapor için: ilk gün, YYYY-AA-GG biçiminde. Verilmezse 1. turun günü
option-end-date = Rapor için: son gün. Verilmezse son turun günü
option-round-dates = Rapor için: her turun günü. Verilmezse takvimdeki ya da eşlendirildiği gün
option-report-clubs = yes: FIDE raporu her kulübün ya da okulun oyuncularını listeler
option-us-affiliate = US Chess raporu için: üye kuruluşun numarası, A1234567 gibi
option-us-director = US Chess raporu için: başhakemin numarası
option-us-assistant = US Chess raporu için: yardımcı hakemin numarası
option-us-state = US Chess raporu için: eyaletin iki harfli kodu
option-us-zip = US Chess raporu için: turnuva yerinin posta kodu
bad-report-setting = Bunu { $option } olarak okuyamadım. Şöyle yazın: { $option }={ $example }
bad-report-days = Bunu { $option } olarak okuyamadım. Önce yılı yazın: { $several ->
        [yes] { $option }="YYYY-AA-GG, YYYY-AA-GG"
       *[other] { $option }=YYYY-AA-GG
    }

## What a rating officer would refuse

report-not-ready = { $body ->
    [us] Şunlar giderilmeden US Chess bu raporu kabul etmez:
   *[fide] Bu dosya eşlendirme programlarında çalışır. FIDE reytingi için önce şunları giderin:
}
report-ready = Reyting hesabını engelleyecek bir eksik bulamadım.
report-section = { $title }:
report-lacks-setting = • { $option ->
    [city] Şehir yok
    [federation] Federasyon yok
    [arbiter] Başhakem yok
    [time] Tempo yok
    [start_date] İlk gün yok
    [end_date] Son gün yok
    [round_dates] Bazı turların günü yok
    [us_affiliate] Üye kuruluş yok
    [us_director] Başhakemin numarası yok
    [us_state] Eyalet yok
   *[us_zip] Posta kodu yok
}: { $command }
report-lacks-ids = • { $option ->
    [us_id] US Chess numarası olmayanlar
   *[fide_id] FIDE numarası olmayanlar
} ({ $count }): { $names }. Her biri için: { $command }
report-shares-id = • Bunların numarası aynı: { $names }. Birini düzeltin: { $command }
report-games-open = • { $count } oyunun sonucu yok. `/result` ile girin.
report-unfinished = • Turnuva bitirilmedi: `/finish`
report-dates-reversed = • Son gün ilk günden önce. `/set start_date` ya da `/set end_date` ile düzeltin.
report-penalties = • { $count } oyun ½-0 ya da 0-0 bitti. Raporda iki tarafın da kendi sonucu var; yüklerken kontrol edin.
report-names-guessed = { $count } adda soyadını tahmin ettim; örneğin “{ $example }”. Düzeltmek için: { $command }
report-keeps-ranks = Bir sonuç ya da kural değişene kadar sıralar, içe aktarılan dosyadakilerdir. O program eşitlikleri başka türlü bozduğu için `/standings` ile aynı değildir.
report-without-private = Dosyayı burada herkes açabileceği için doğum tarihlerini ve cinsiyeti çıkardım. Raporun tamamını düğmeyle özelden alabilirsiniz.
button-whole-report = Raporun tamamı, özelden
us-report-impossible = { $cause ->
    [bughouse] US Chess eşli satrancı değerlendirmez; { $title } için rapor yok.
    [unplayed] { $title }: henüz raporlanacak oyun yok. `/pair` ile başlatın.
   *[long] { $title }: US Chess raporu en çok 99 tur ve 99 kategori alır. Oyunları `/export games` ile alın.
}

## Importing a report

trf-points-differ = Dosyada { $count } oyuncunun puanı sonuçlarıyla uyuşmuyor{ $partly ->
    [yes] ; örneğin
   *[no] :
} { $names }. Sonuçları esas aldım; `/standings` ile kontrol edin. Orada bay daha az puan getiriyorsa `/settings` ile değiştirin.
trf-details-unread = { $count } oyuncunun bir bilgisini okuyamadım ve atladım{ $partly ->
    [yes] ; örneğin
   *[no] :
} { $names }. `/player` ile bakın.
import-dropouts = Şu oyuncular son iki turda oynamadı: { $names }. Turnuvadan çekmezseniz yeniden eşlendirilirler.
import-dropouts-withdrawn = Turnuvadan çekilenler: { $names }.
button-withdraw-dropouts = Turnuvadan çek ({ $count })

## Looking up a FIDE id

fide-found = FIDE listesinden: { $details }.
fide-not-found = Numarayı kaydettim, ancak Lichess'teki FIDE listesinde bu numarada kimse yok. Numarayı kontrol edin; yeni numaraların görünmesi bir ay sürebilir.
fide-unavailable = Numarayı kaydettim, ancak şu an Lichess'e ulaşamıyorum. Komutu sonra yeniden gönderin ya da `title=`, `federation=` ve `rating=` bilgilerini kendiniz ekleyin.
fide-other-name = Bu ad “{ $name }” adına benzemiyor. Başka biriyse doğru numarayı verin.
