club-settings = Dil: { $language }. Saat dilimi: { $timezone }.
club-chat = { $home ->
        [yes] İlk sohbet: { $chat } ({ $platform })
       *[no] Bağlı sohbet: { $chat } ({ $platform })
    }
club-organisers = Organizatörler: { $names }.
club-hint = `/club invite` kulübe başka bir sohbet bağlar. Gerisi için: `/help club`
club-code = Diğer sohbetin bir yöneticisi bunu { $minutes } dakika içinde oraya göndersin. Tek kullanımlıktır: { $command }
club-joined = Bu sohbet artık { $name } kulübüne bağlı.
club-left = Bu sohbet { $name } kulübünden ayrıldı.
chat-joined = { $chat } ({ $platform }) kulübe katıldı ve aynı turnuvaları görecek.
posts-go-here = Bu sohbetin eşleşmeleri ve duyuruları artık buraya gelecek.
chat-trouble = { $trouble ->
        [removed] { $chat } sohbetinden çıkarıldığım için oraya yazamıyorum. Beni yeniden ekleyin, eksik mesajları gönderirim.
        [place-gone] Kanalım ya da konum silindiği için { $chat } sohbetine yazamıyorum. Yazmamı istediğiniz yere `/club here` gönderin.
       *[no-permission] { $chat } sohbetine yazma iznim yok. Mesaj, bağlantı ve dosya göndermeme izin verin ya da başka bir kanala `/club here` gönderin.
    }
only-in-group = Bunu ilgili grupta gönderin.
only-in-private = Bu komut gizli bir kod verir; özel sohbette gönderin.
chat-has-club = Bu sohbetin kendi turnuvaları ya da bağlı sohbetleri var, başka kulübe katılamaz. Tersini yapın: buraya `/club invite` gönderin.
home-cannot-leave = Kulübün ilk sohbeti kulüpten ayrılamaz.

link-code = Diğer hesabınızdan { $minutes } dakika içinde bana bunu gönderin. Tek kullanımlıktır ve kullanan sizin yerinize geçer: { $command }
linked = Bağlandı. Bu hesap da artık { $name }.
linked-entries-twice = Şurada iki kaydınız var: { $titles }. Bir organizatörden birleştirmesini isteyin.
already-linked = Bu kod zaten bu hesaptan alındı. Diğer hesabınızdan gönderin.
code-of-other-club = Bu kod, bu sohbetin bağlı olmadığı bir kulübe ait. Bana özelden ya da o kulübün bir sohbetinden gönderin.
bad-code = Bu kod yanlış, kullanılmış ya da { $minutes } dakikadan eski. `/link` ya da `/club invite` ile yenisini alın.
link-may-be-lichess = Bu Lichess adınızsa { $command } gönderin.
too-many-guesses = Çok fazla yanlış kod girildi. On dakika sonra yeniden deneyin.
language-set = Size Türkçe yanıt vereceğim.
messages-set = { $on ->
        [yes] Eşleşme ve sonuçlarınızı özelden göndereceğim. Kapatmak için: `/me messages=no`
       *[no] Özel mesaj göndermeyeceğim, sizi grupta etiketleyeceğim.
    }
