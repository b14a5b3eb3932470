command-export = Yazdırmak ya da saklamak için turnuvayı dosya olarak al
example-export = `/export standings pdf`
help-export = Tek başına `/export` seçenekleri gösterir. `trf`, diğer eşleştirme programları için FIDE raporudur. `json` turnuvanın tamamıdır ve `/import` ile geri yüklenir.
option-export-what = Hangi dosya
option-export-type = Tablo için csv, yazdırmak için pdf, resim için png
option-export-paper = Kâğıt boyutu; genelde A4
option-export-under = Puan durumunda yalnızca reytingi bunun altında olanlar
option-export-over = Puan durumunda yalnızca reytingi en az bu kadar olanlar
command-import = Kayıt listesi ya da TRF veya JSON dosyasından turnuva yükle
example-import = dosya ekleyerek `/import`
help-import = Kayıt listesi CSV, Excel ya da metin dosyası olabilir; komuttan sonra satır satır da yapıştırabilirsiniz. Kimse eklenmeden önce listeyi görürsünüz. TRF ya da JSON dosyası yeni bir turnuva olur.
option-import-file = Kayıt listesi, TRF ya da JSON dosyası
option-import-names = Dosyanız yoksa oyuncular ve reytingleri

## Exporting

export-which = Hangi dosyayı istersiniz?
button-export-json = Hepsi (JSON)
button-export = { $what ->
    [boards] Masa ödülleri
    [pairings] Eşleşmeler
    [slips] Sonuç fişleri
    [standings] Puan durumu
    [crosstable] Çapraz tablo
    [timetable] Program
    [bracket] Eleme tablosu
    [games] Oyunlar (CSV)
    [trf] FIDE raporu (TRF)
    [uscf] US Chess raporu
    [html] Web sayfası
    [pgn] PGN başlıkları
   *[ics] Takvim
}
button-export-type = { $type ->
    [csv] Tablo
    [pdf] PDF
   *[png] Resim
}
exported = { $title }: dosyanız hazır.
export-type-unfit = “{ $what }”, { $type } olarak verilemiyor. Türü yazmayın, örneğin `/export games`.
export-option-unfit = “{ $option }” seçeneği bu dosyada geçerli değil. Onu çıkarın.
export-without-dates = Henüz hiçbir turun tarihi yok. Tarihleri `/schedule` ile belirleyin.
export-round-title = { $title }, { $round }. tur
trf-not-for-bughouse = FIDE raporu (TRF) bughouse için kullanılamaz. `/export games` ya da `/export json` kullanın.
trf-needs-players = Henüz kayıt olmadığından raporlanacak bir şey yok. Oyuncuları `/add` ile ekleyin.
no-database-to-export = { $file } konumunda veritabanı yok. Kendi dosyanızı `--db DOSYA` ile belirtin.
nothing-to-export = { $file } içinde henüz turnuva yok. `roundkeeper console` içinde `/new` ile açın.
export-not-saved = { $file } yazılamadı: { $cause }. `--output DOSYA` ile başka bir yer seçin.
no-room-for-output = Disk dolu olduğu için çıktı eksik kaldı. Yer açın ya da çıktıyı başka bir yere yönlendirin.
export-saved = { $file } kaydedildi.

## Importing

nothing-to-import = `/import` komutuna bir kayıt listesi, TRF ya da JSON dosyası ekleyin. Oyuncuları ardına da yazabilirsiniz: `/import Ada Lovelace 1850, Can Ak 1700`.
file-not-fetched = Dosya indirilemedi. Lütfen yeniden gönderin.
import-file-unreadable = { $file } okunamadı: { $cause }.
import-untitled = Yeni turnuva
import-understood = Okunan oyuncu: { $count }. Reytingli: { $rated }.
import-repeats = Aynı adla zaten kayıtlı: { $names }.
import-into = Henüz kimse eklenmedi. Liste doğruysa { $title } turnuvasına ekleyin.
import-into-new = Henüz kimse eklenmedi. Liste doğruysa ekleyin; İsviçre sistemiyle { $title } adlı yeni bir turnuva açılır.
import-opened = { $title } İsviçre sistemiyle açıldı. Adını ve kurallarını `/settings` ile değiştirebilirsiniz.
button-add-list = Hepsini ekle ({ $count })
button-add-new-only = Yalnızca yenileri ekle ({ $count })
list-already-added = Bu liste zaten eklendi. `/standings` herkesi gösterir.
imported = { $title } içe aktarıldı. Oyuncu: { $count }. Eşleştirilen tur: { $rounds }.
imported-with-autopilot = Otomatik pilot, dosyadaki gibi açık.
import-next = { $stage ->
    [finished] Turnuva bitmiş. `/standings` sonucu gösterir.
    [playing] Bir tur sürüyor. `/pairings` ile görün, sonuçları `/result` ile girin.
    [played] Bütün turlar eşleştirilmiş. `/finish` turnuvayı bitirir.
   *[ready] `/pair` sıradaki turu başlatır.
}

## TRF files

trf-beyond-limits = Bu turnuva çok büyük. Sınır { $most_players } oyuncu ve { $most_rounds } turdur.
trf-cannot-continue = { $cause ->
    [knockout] TRF dosyasında eleme tablosu bulunmaz. Dosya Roundkeeper’dan alındıysa `/export json` çıktısını yükleyin.
    [round-robin] Oyuncular birden çok kez ve Berger tablolarından farklı sırayla karşılaşıyor; sonraki turlar bilinemiyor. Dosya Roundkeeper’dan alındıysa `/export json` çıktısını yükleyin.
   *[apart] Bu dosyada çok fazla yasaklı eşleşme var. `260` ya da `XXP` satırlarını kısaltın.
}
trf-rounds-assumed = Dosyada tur sayısı yazmıyor; { $rounds } olarak ayarladım. `/settings` ile değiştirin ya da `/finish` ile turnuvayı bitirin.
trf-not-berger = Bu döner turnuva Berger tablolarına uymuyor. Herkesin henüz oynamadığı rakiplerle karşılaştığı bir İsviçre sistemi olarak sürecek.
trf-left-out = { $part ->
    [acceleration] Dosyadaki hızlandırma Bakü yöntemi değil; bundan sonra uygulanmayacak.
    [tiebreaks] Dosyada bilmediğim bir eşitlik bozma var; FIDE’nin olağan sırası kullanılıyor. Değiştirmek için: `/settings tiebreaks=BH,SB`
    [time] Dosyadaki tempoyu okuyamadım. `/settings time=90+30` ile ayarlayın.
    [ratings] Dosyadaki bazı reytingler çok düşük ya da çok yüksek. Bu oyuncular reytingsiz sayıldı.
    [points] Dosya bazı oyunculara olağan dışı puan veriyor. Burada turnuvanın olağan puanları geçerli; `/standings` ile kontrol edin.
   *[apart] Dosya bazı eşleşmeleri yalnızca belirli turlarda yasaklıyor. Sıradaki turda yasak olanlar sonuna kadar yasak kalacak, diğerleri karşılaşabilir.
}

## JSON files

archive-not-json = Bu JSON dosyasının { $line }. satırı bozuk. `/export json` ile yeniden alın.
archive-not-unicode = Bu JSON dosyasının { $line }. satırında kodlaması bilinmeyen harfler var. Dosyayı UTF-8 olarak kaydedin.
archive-not-ours = Bu dosyayı yükleyemem. Kayıt listelerini, TRF dosyalarını ve `/export json` çıktısını okuyabilirim.
archive-too-new = Bu dosya daha yeni bir Roundkeeper ile, biçimin { $version }. sürümünde yazılmış. Yüklemek için botu güncelleyin.
archive-bad-value = { $fault ->
    [missing] Bu JSON dosyasında “{ $place }” eksik.
    [unknown] Bu JSON dosyasında, biçimde yeri olmayan “{ $place }” var. Yazım hatası değilse dosyayı daha yeni bir Roundkeeper yazmış: içe aktarmak için botu güncelleyin.
    [choice] Bu JSON dosyasında “{ $place }” alanında tanımadığım bir değer var. Yazım hatası değilse dosyayı daha yeni bir Roundkeeper yazmış: içe aktarmak için botu güncelleyin.
    [repeated] Bu JSON dosyasında “{ $place }” iki kez geçiyor.
   *[unreadable] Bu JSON dosyasında “{ $place }” değeri okunamıyor.
} Düzeltin ya da `/export json` ile yeniden alın.
inconsistent = { $flaw ->
    [range] Bu turnuvada “{ $place }” alanındaki bir değer çok küçük ya da çok büyük.
    [unknown-player] Bu turnuvada “{ $place }” alanında oraya ait olmayan bir oyuncu var.
    [repeated] Bu turnuvada “{ $place }” alanında aynı oyuncu ya da numara iki kez geçiyor.
   *[mismatch] Bu turnuvada “{ $place }” diğer bilgilerle uyuşmuyor.
} Dosyayı düzeltin ya da yeniden dışa aktarın.
