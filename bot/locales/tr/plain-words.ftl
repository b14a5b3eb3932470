not-understood = { $club ->
        [yes] Bunu anlamadım, bu yüzden hiçbir şey değişmedi. “Kazandım” yazabilir ya da bir düğmeye dokunabilirsiniz.
       *[no] Bunu anlamadım. Satranç turnuvaları yönetirim: kulübünüzün grubunda birine katılın ya da `/rounds 24 G/30 d5 weekend` ile bir tane planlayın.
    }
button-me = Oyunum
button-help = Yardım
errand-meant = Henüz hiçbir şey değişmedi. Bunu demek istediyseniz dokunun:
courtesy = Buradayım. Oyununuzdan sonra “kazandım” yazın ya da bir düğmeye dokunun.
button-errand-bye = Sonraki tura katılmayacağım
button-errand-withdraw = Turnuvadan çekiliyorum
button-errand-undo = Son işlemimi geri al
button-errand-register = Turnuvaya katıl
unknown-player-or-me = “{ $name }” adlı oyuncu yok; hiçbir şey değişmedi. Kendinizi kastettiyseniz dokunun:
button-for-me = Benim için /{ $command }
new-could-copy = Bu yalnızca turnuvanın adı. Önceki turnuvanın kurallarını ve oyuncularını almak için `/undo` yazın, sonra { $command } gönderin.
new-could-be-teams = Burada “team” yalnızca adın bir parçası. Takım turnuvası için `/undo` yazın, sonra { $command } gönderin.
unclear-among-several = Henüz hiçbir şey değişmedi, çünkü “{ $name }” kim, anlayamadım. Bu adı tam yazarak adları yeniden gönderin.
neither-player-nor-number = “{ $name }” ne bir oyuncu adı ne de bir sayı. Örneğin: { $example }
withdraw-one-at-a-time = Henüz hiçbir şey değişmedi. Bu işlem bazı sonuçları sileceği için oyuncuları tek tek çekin.
