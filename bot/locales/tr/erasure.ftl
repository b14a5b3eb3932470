command-forget = Adınızı ve hesaplarınızı silin; sonuçlarınız adsız olarak kalır
example-forget = `/forget`
help-forget = Silmeden önce sorarım. Organizatör başkasını da silebilir: `/forget Ada Lovelace`.
option-forget-name = Organizatörler için: silinecek oyuncu ya da üye
command-delete = Bir turnuvayı ya da bütün kulübü kalıcı olarak sil
example-delete = `/delete Bahar Kupası`
help-delete = Silmeden önce sorarım. Kulüp sahibi `/delete club` ile bütün kulübü silebilir.
option-delete-everything = Kulüp sahipleri için: bütün kulübü sil

forgotten-player = Eski oyuncu { $number }
forget-self-ask = { $clubs ->
        [one] Adınız ve hesaplarınız bu kulüpten silinsin mi?
       *[other] Adınız ve hesaplarınız, bu hesabı tanıyan { $clubs } kulübün hepsinden silinsin mi?
    }
forget-self-terms = Süren turnuvalardan çekilmiş olursunuz. Sonuçlarınız adsız olarak kalır. Bu işlem geri alınamaz.
forget-other-ask = { $name } kulübün bütün kayıtlarından silinsin mi? Süren turnuvalardan çekilmiş olur. Sonuçları adsız olarak kalır. Bu işlem geri alınamaz.
forget-self-done = Adınız ve hesaplarınız silindi. Bir organizatör adınızı elle de girdiyse `/forget` ile silmesini isteyin.
forget-other-done = Bu kişinin adı ve hesapları silindi.
forget-limits = Adı, gönderdiğim kayıt listelerinden ve eşleşmelerden çıkarıyorum. Diğer eski mesajlarda, dışa aktarılmış dosyalarda ve yenilenene kadar yedeklerde görünmeye devam eder.
forget-in-titles = Ad hâlâ { $titles ->
        [none] başka bir kulübün turnuva adında geçiyor
       *[other] şu güncel ya da eski turnuva adlarında geçiyor: { $titles }
    }. Bir organizatör turnuvayı `/settings name=` ile yeniden adlandırabilir; eski adları yalnızca `/delete` siler.
nothing-to-forget = Bu hesapla ilgili hiçbir kaydım yok. Bir organizatör adınızı elle girdiyse `/forget` ile silmesini isteyin.
nobody-to-forget = Kulüpte “{ $name }” adlı oyuncu ya da üye yok. Adların yazılışı için: `/standings`
button-forget-self = Evet, beni sil
button-forget-other = Evet, bu kişiyi sil

delete-tournament-ask = { $title } bütün kayıt ve sonuçlarıyla silinsin mi? Bu işlem geri alınamaz. Önce `/export` ile kopyasını alabilirsiniz.
delete-tournament-done = { $title } silindi.
delete-club-ask = Kulüp bütün turnuvaları, üyeleri ve bağlı sohbetleriyle silinsin mi? Bu işlem geri alınamaz. Önce `/export` ile turnuvaların kopyasını alabilirsiniz.
delete-club-done = Kulüp silindi. Beni artık sohbetlerinden çıkarabilirsiniz; orada verilecek yeni bir komut boş bir kulüp açar.
button-delete-tournament = Evet, sil
button-delete-club = Evet, kulübü sil
