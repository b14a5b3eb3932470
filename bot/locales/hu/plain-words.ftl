not-understood = { $club ->
        [yes] Ezt nem értettem, ezért semmi sem változott. Írhatod azt, hogy „nyertem”, vagy koppints egy gombra.
       *[no] Ezt nem értettem. Sakkversenyeket vezetek: nevezz a klubod csoportjában, vagy tervezz egyet így: `/rounds 24 G/30 d5 weekend`.
    }
button-me = A játszmám
button-help = Súgó
