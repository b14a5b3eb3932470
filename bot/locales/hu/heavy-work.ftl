took-too-long = Ezt { $seconds } másodperc után leállítottam, semmi sem változott. Próbáld újra később, vagy kevesebbel: kisebb fájllal, egy fordulóval, PDF helyett CSV-vel. Ha párosítás volt, oszd a mezőnyt csoportokra.
shutting-down = Éppen leállok, ezért ezt félbehagytam, semmi sem változott. Küldd el újra, ha visszatértem.
