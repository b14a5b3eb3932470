unknown-member = Bu kulüpte “{ $name }” adlı üye yok. Yazımı kontrol edin ya da yalnızca soyadını deneyin.
nearest-member = “{ $name }” adlı üye yok. Bunlardan biri olabilir mi?
member-on-paper = hesapsız

## /members

command-members = Kulüp üyelerini listele, ekle, düzelt ve birleştir
example-members = `/members`, `/members add Ada King 1900, Ben Ito` ya da `/members Ada fide_id=700070`
help-members = Bir CSV ya da Excel dosyası eklerseniz içindeki herkesi üye yaparım. Bir bilgiyi silmek için `none` yazın. `/forget Ada` bir üyeyi siler.
option-members-member = Gösterilecek ya da değiştirilecek üye
option-members-file = Eklenecek üyelerin listesi, CSV ya da Excel
option-members-add = Eklenecek adlar, virgülle ayrılmış
option-members-name = Yeni ad
option-members-rating = Yeni reyting; yoksa 0
option-members-merge = Aynı kişi olan ikinci üye
option-members-split = Bu adın başka biri olduğu turnuva
option-members-account = Bu kaydı devralacak sohbet hesabı ya da none
option-members-code = Kaydını kendisinin devralacağı bir kod al
option-members-export = Listeyi CSV dosyası olarak al
members-title = { $count } üye
members-hint = `/members Ada` bir üyeyi gösterir. `/members add Ada King 1900` üye ekler.
members-added = { $count ->
        [one] Yeni üye: { $names }.
       *[other] { $count } yeni üye: { $names }.
    }
members-found = { $count ->
        [one] Zaten üye: { $names }.
       *[other] Zaten üye olanlar: { $names }.
    }
members-near = { $count ->
        [one] Yeni bir ad, bir üyenin adına benziyor. Aynı kişiyse düğmeye basın.
       *[other] Bazı yeni adlar üyelerin adlarına benziyor. Aynı kişi olanlara basın.
    }
members-exported = { $full ->
        [no] Dosyada { $count } üye var. Doğum tarihi ve cinsiyet yok; bunlar için bana özelden yazın.
       *[yes] Dosyada { $count } üye var. Kişisel bilgiler içerir; paylaşmayın.
    }
member-card = { $rating ->
        [none] {""}
       *[other] Reyting { $rating } ·{" "}
    }{ $account } · { $count } turnuva
member-hint = `name=`, `rating=`, `born=` ve benzerleriyle değiştirin. `/help members` hepsini listeler.
member-saved = Kaydedildi.
member-unconfirmed = Bu bilgiler bir listeden geldi ve bu hesapla yalnızca adla eşleşti. Aynı kişi mi? Siz onaylayana kadar hesap doğum tarihini ve cinsiyeti görmez.
members-merged = { $other } ve { $name } artık tek üye: { $name }. `split=` bir turnuvayı yeniden ayırır.
members-merged-details = Numaraları ya da doğum yılları farklıydı. { $name } için kayıtlı olanları tuttum.
split-which = { $name } hangi turnuvada başka biriydi?
member-split = { $name } ({ $title }) artık ayrı bir üye. Hesap ve kişisel bilgiler diğer üyede ({ $other }) kalıyor.
member-untied = { $name } artık hesapsız bir üye. Sonuçları ve bilgileri duruyor.
member-code = Bunu yalnızca { $name } alsın ve { $minutes } dakika içinde bana göndersin. Kayıt, gönderenin olur: { $command }
record-taken-over = { $name } kaydı artık o { $platform } hesabına ait.
record-is-yours = Bir organizatör { $name } olduğunuzu onayladı. Önceki sonuçlarınız artık sizin.
record-offer = Kulüpte { $name } için başka kayıtlar da var. Aynı kişiyse düğmeye basın.
take-over-request = { $account }, kulübün şimdiye dek hesapsız tanıdığı bir üye olabilir. Herkes bir adı kopyalayabilir; kim olduğuna bakın. Onaylarsanız o üyenin sonuçlarını ve kişisel bilgilerini alır.
take-over-asked = Kulüpte şu adla bir kayıt var: { $names }. Sizin olduğunu onaylaması için bir organizatöre sordum.
which-member = Hangi üye olduğunu yazın: `/members Ada rating=1900` ya da `/members Ada King merge=A. King` gibi.
no-members-given = Adları ardına yazın (`/members add Ada King 1900, Ben Ito` gibi) ya da bir CSV veya Excel dosyası ekleyin.
member-gone = O üye sonradan birleştirilmiş ya da silinmiş. `/members` güncel listeyi gösterir.
nothing-to-split = { $name } için ayrılabilecek bir turnuva kaydı yok.
member-not-entered = { $name }, { $title } turnuvasına kayıtlı değil.
code-only-for-paper = { $name } zaten bir sohbet hesabına sahip; `/link` ile bir tane daha ekleyebilir.
remove-by-forgetting = Bir üyeyi silmek için adıyla `/forget` kullanın. Bir adın iki yazımını birleştirmek için: `/members Ada King merge=A. King`.
same-member = Bunlar zaten aynı üye: { $name }.
both-have-accounts = İkisinin de sohbet hesabı var; bunları `/link` ile kendisi birleştirmeli. Hesaplardan biri kaybolduysa önce `/members AD account=none` ile kaldırın.
both-entered = İkisi de { $title } turnuvasına kayıtlı. Aynı kişiyse önce o kayıtları `/player AD merge=DİĞER` ile birleştirin.
played-each-other = { $title } turnuvasında birbirleriyle oynamışlar; yani iki ayrı kişi.
record-has-account = { $name } zaten bir sohbet hesabına ait. O da sizinse oradan `/link` gönderin. Değilse bir organizatöre söyleyin.
button-members-file = Dosya olarak
button-somebody-else = Hayır, başka biri
button-split = İki kişiye ayır
button-confirm-member = Evet, aynı kişi
button-take-over = Evet, bu { $name }

## Personal details

option-fide-id = FIDE numarası
option-us-id = US Chess numarası
option-player-federation = Federasyonun üç harfi, örneğin TUR
option-members-federation = { option-player-federation }
option-born = Doğum tarihi ya da yılı, örneğin 1990-05-17. Yalnızca özelde gösterilir
option-sex = kadın ya da erkek. Yalnızca özelde gösterilir
option-title = Satranç unvanı, örneğin FM
option-club = Kulübü ya da okulu
option-school = club ile aynı
option-given-name = Adı, raporlar için
option-family-name = Soyadı, raporlar için
option-me-details = Kulübün hakkınızda tuttuğu kişisel bilgileri göster
option-me-record = Kulübün bu adla tuttuğu kaydı iste
detail-line = { $key ->
        [given_name] Ad
        [family_name] Soyad
        [born] Doğum
        [sex] Cinsiyet
        [title] Unvan
        [federation] Federasyon
        [fide_id] FIDE numarası
        [us_id] US Chess numarası
       *[club] Kulüp ya da okul
    }: { $value }
detail-sex = { $sex ->
        [f] kadın
       *[m] erkek
    }
detail-hidden = gizli
details-in-private = Doğum tarihini ve cinsiyeti yalnızca özel sohbette gösteririm.
details-unconfirmed = Gizli olanları, bir organizatör hesabınızı `/members` ile onayladıktan sonra gösterebilirim.
details-saved = { $name } için kaydedildi, tüm turnuvalarda geçerli:
details-of-erased = O oyuncu silindi; hakkında bilgi saklanamaz.
own-details = { $any ->
        [no] Kulüp, adınız ve sonuçlarınız dışında hakkınızda kişisel bilgi tutmuyor.
       *[yes] Bunları bir organizatör düzeltebilir. `/forget` hepsini siler.
    }
member-has-namesake = Başka bir üyenin adı da aynı. Aynı kişiyse `merge=` ile birleştirin.
members-rerated = Yeni kayıt reytingleri: { $names }. Kulüp reytingleri değişmez.
