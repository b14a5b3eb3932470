not-understood = { $club ->
        [yes] Ezt nem értettem, ezért semmi sem változott. Írhatod azt, hogy „nyertem”, vagy koppints egy gombra.
       *[no] Ezt nem értettem. Sakkversenyeket vezetek: nevezz a klubod csoportjában, vagy tervezz egyet így: `/rounds 24 G/30 d5 weekend`.
    }
button-me = A játszmám
button-help = Súgó
errand-meant = Még semmi sem változott. Ha erre gondoltál, koppints rá:
courtesy = Állok rendelkezésedre. A játszmád után írd azt, hogy „nyertem”, vagy koppints egy gombra.
button-errand-bye = Kihagyom a következő fordulót
button-errand-withdraw = Visszalépek a versenytől
button-errand-undo = Visszavonom az utolsó műveletem
button-errand-register = Nevezek a versenyre
unknown-player-or-me = Nincs „{ $name }” nevű játékos, így semmi sem változott. Ha magadra gondoltál, koppints:
button-for-me = /{ $command } nekem
new-could-copy = Ez csak a verseny neve. A korábbi verseny szabályainak és játékosainak átvételéhez: `/undo`, majd { $command }.
new-could-be-teams = A „team” itt csak a név része. Csapatversenyhez: `/undo`, majd { $command }.
unclear-among-several = Még semmi sem változott, mert nem egyértelmű, kire gondolsz: „{ $name }”. Küldd el újra a neveket, ezt teljes alakban.
neither-player-nor-number = „{ $name }” nem játékos neve, és nem is szám. Például: { $example }
withdraw-one-at-a-time = Még semmi sem változott. Ez eredményeket törölne, ezért egyenként léptesd vissza a játékosokat.
