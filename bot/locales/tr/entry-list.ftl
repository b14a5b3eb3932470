## Files

file-over-limit = Dosya { $megabytes } MB sınırını aşıyor. Resim gibi gereksiz şeyleri çıkarıp yeniden gönderin.
unpacked-file-over-limit = Dosya açıldığında { $megabytes } MB sınırını aşıyor. Yalnızca oyuncu listesini CSV olarak kaydedip gönderin.

## Entry lists

entry-list-empty = Listede oyuncu bulamadım. Her satıra bir oyuncu yazın: `Ada Lovelace 1850`.
entry-list-too-long = Liste çok uzun: bir turnuva en çok { $limit } oyuncu alır. Kategorilere bölün.
entry-control-character = { $row }. satırda metin olmayan bir karakter var: { $kind ->
        [escape] terminal renk kodu
        [nul] NUL
       *[other] denetim kodu
    }. Onu silin ya da listeyi bir tablo programından yeniden kaydedin.
entry-file-unreadable = { $file } kayıt listesi olarak okunamadı. Parolasız .xlsx ya da CSV olarak kaydedip yeniden gönderin.
entry-workbook-too-full = Bu tabloda bir kayıt listesi için çok fazla hücre var. Yalnızca oyuncuları yeni bir tabloya kopyalayıp gönderin.
entry-encoding-unknown = { $row }. satırda kesin okuyamadığım harfler var. Satırı kontrol edin, listeyi .xlsx ya da “CSV UTF-8” olarak kaydedip yeniden gönderin.
entry-quote-unclosed = { $row }. satırda düzgün kapanmamış bir tırnak var. Silin ya da satırı şöyle yazın: `"Lovelace, Ada",1850`.
entry-row-too-long = { $row }. satır bir oyuncu için çok uzun. Her satıra bir oyuncu yazın: `Ada Lovelace 1850`.
entry-row-too-wide = { $row }. satırda başlıktan fazla hücre var. Her sütuna başlık verin, virgüllü adları tırnağa alın: `"Lovelace, Ada",1850`.
entry-columns-unclear = { $row }. satırdan itibaren ad ve reyting sütunlarını ayırt edemiyorum. Üstlerine başlık ekleyin: `Ad Soyad` (ya da ayrı ayrı `Ad` ve `Soyad`) ile `Rating`.
entry-column-repeated = { $row }. satırdaki başlıkta “{ $heading }” adlı iki sütun var. Birinin adını değiştirin ya da birini silin.
entry-line-unclear = { $row }. satırda adı reytingden ayıramıyorum: “{ $text }”. Her satıra bir oyuncu yazın: `Ada Lovelace 1850`.
entry-name-missing = { $row }. satırda ad yok. Adı ekleyin ya da satırı silin.
entry-name-too-long = { $row }. satırdaki ad { $limit } karakterden uzun. Kısaltın.
entry-name-damaged = { $row }. satırdaki ad bozuk görünüyor: “{ $text }”. Yeniden yazın ve listeyi .xlsx ya da “CSV UTF-8” olarak kaydedin.
entry-rating-invalid = { $row }. satırdaki “{ $text }” bir reyting değil. { $lowest } ile { $highest } arasında bir tam sayı yazın (`1850` gibi) ya da boş bırakın.
entry-formula-unsaved = { $row }. satırda sonucu kaydedilmemiş bir formül var. Dosyayı tablo programında açıp kaydedin ve yeniden gönderin.
entry-rows-skipped = { $count ->
    [one] Oyuncuya benzemeyen { $row }. satırı atladım: “{ $text }”.
   *[other] Oyuncuya benzemeyen { $count } satırı atladım. İlki { $row }. satır: “{ $text }”.
}
entry-rating-column = Reytingler “{ $heading }” sütunundan alındı.
entry-rating-column-missing = Reyting sütunu bulamadım; herkes reytingsiz sayıldı.
entry-columns-ignored = Kullanmadığım sütunlar: { $headings }.
entry-comma-in-name = “{ $name }” tek oyuncu olarak okundu. İki kişiyse ayrı satırlara yazın.
entry-names-repeated = Bu adlar listede birden çok kez geçiyor ve her satır ayrı bir oyuncu sayıldı: { $names }.
entry-sheet-chosen = Dosyada birkaç sayfa var. Yalnızca “{ $sheet }” sayfasını okudum.
entry-column-unknown = Listede “{ $column }” diye bir sütun yok. Başlığını ya da 1 ile { $count } arasında bir sayı yazın.
entry-only-ids = Bu listede yalnızca kimlik numaraları var, ad yok. Adların olduğu bir sütun ekleyin; başlığı `FIDE ID` ya da `USCF ID` olan sütundaki numaraları saklarım.
entry-table-expired = O liste artık bende yok. Yeniden gönderin.
entry-sheets-as-sections = Şu sayfaların her birini bir kategori olarak okudum: { $sheets }.
entry-name-column = Adlar “{ $heading }” sütunundan alındı.
entry-spare-ratings = Orada reytingi olmayan { $count } oyuncunun reytingi “{ $heading }” sütunundan alındı.
entry-columns-kept = Şu sütunları da okudum: { $headings }.
entry-cells-unread = “{ $heading }” sütununda { $count } hücreyi okuyamadım ve atladım. İlki { $row }. satırda.
entry-rating-in-words = { $count } reyting sözle yazılmış; örneğin { $row }. satırda “{ $text }”. İçinde sayı varsa onu aldım.
entry-birth-years-only = “{ $heading }” sütunundaki bazı tarihlerde gün ile aydan emin olamadım; yalnızca yılı sakladım.
entry-waiting = “{ $heading }” olarak yazılanları almadım ({ $count }): { $names }.

## Choosing columns

option-import-name-column = Adların sütunu: başlığı ya da numarası, ya da 2+3 gibi iki sütun
option-import-rating-column = Reytinglerin sütunu: başlığı ya da numarası, ya da none
import-which-column = { $asked ->
    [rating] Reytingler hangi sütunda?
   *[name] Oyuncuların adları hangi sütunda?
}
import-column = { $number }. sütun
import-column-hidden = kişisel bilgi olabileceği için gösterilmiyor
import-column-options = Listeyi `name_column=2 rating_column=3` ile, komut satırında ise `--name-column 2 --rating-column 3` ile yeniden de gönderebilirsiniz.
entry-sections = Listedeki kategoriler: { $names }.
button-choose-columns = Başka sütun seç
button-no-ratings = Reyting yok
entry-short-years = “{ $heading }” sütunundaki bazı tarihlerde yıl iki haneli. Son sayıyı yıl olarak aldım.
entry-ages = “{ $heading }” sütunu yalnızca kategori seçmeye yarar. Yaş ödülleri için doğum yılı gerekir.
entry-asides = Ad ve reytingden fazlasını içeren satır sayısı: { $count }. Gerisini almadım; örneğin { $row }. satırdaki “{ $text }”.
entry-sent-twice = Aynı doğum tarihi ya da kimlik numarasıyla birden çok kez yazılmış, bu yüzden yalnızca son satırı aldım: { $names }.
button-add-undivided = Kategorisiz ekle
