took-too-long = Bunu { $seconds } saniye sonra durdurdum, hiçbir şey değişmedi. Daha sonra ya da daha azıyla deneyin: daha küçük bir dosya, tek bir tur veya PDF yerine CSV. Bu bir eşlendirmeyse oyuncuları kategorilere ayırın.
shutting-down = Kapanıyorum, bu yüzden bunu durdurdum; hiçbir şey değişmedi. Geri döndüğümde yeniden gönderin.
