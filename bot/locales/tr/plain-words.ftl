not-understood = { $club ->
        [yes] Bunu anlamadım, bu yüzden hiçbir şey değişmedi. “Kazandım” yazabilir ya da bir düğmeye dokunabilirsin.
       *[no] Bunu anlamadım. Satranç turnuvaları yönetirim: kulübünün grubunda birine katıl ya da `/rounds 24 G/30 d5 weekend` ile bir tane planla.
    }
button-me = Oyunum
button-help = Yardım
errand-meant = Henüz hiçbir şey değişmedi. Bunu demek istediysen dokun:
courtesy = Buradayım. Oyunundan sonra “kazandım” yaz ya da bir düğmeye dokun.
button-errand-bye = Sonraki tura katılmayacağım
button-errand-withdraw = Turnuvadan çekiliyorum
button-errand-undo = Son işlemimi geri al
button-errand-register = Turnuvaya katıl
