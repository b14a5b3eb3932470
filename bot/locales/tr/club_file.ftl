club-exported = Bu dosya kulübün tamamıdır: üyeler, turnuvalar, reytingler ve sezonlar. Kişisel bilgiler içerir; paylaşmayın. Taşınmak için yeni kulüpte `/import` ile gönderin.
club-file-in-private = Kulüp dosyası kişisel bilgiler içerir. Bana özel sohbette `/export club` gönderin.
club-imported = Kulüp aktarıldı. Üye: { $members }. Turnuva: { $tournaments }. Her üye, aynı hesapla bu sohbette beni ilk kullandığında kaydını geri alır. Organizatörleri `/club organiser=` ile yeniden atayın.
club-imported-autopilot = Otomatik pilot şurada sürüyor: { $titles }. Eski kulüpte kapatın.
club-not-empty = Bir kulübün tamamı yalnızca henüz turnuvası ve üye listesi olmayan bir kulübe aktarılabilir. Yeni bir grup ya da veritabanı kullanın veya turnuvaları `/export json` ile tek tek getirin.
club-file-damaged = Bunu kulüp dosyası olarak okuyamadım; hata şurada: “{ $part }”. Hiçbir şey aktarılmadı. `/export club` ile yeniden alın ve değiştirmeden gönderin.
which-club-to-export = Kulübü belirtin, örneğin `roundkeeper export club "#1"`. Kayıtlı olanlar: { $clubs }.
