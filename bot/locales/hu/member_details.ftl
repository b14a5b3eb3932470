typed-male = férfi fiú ffi
typed-female = nő női lány
bad-detail = { $option ->
        [born] Ez a születési dátum nem egyértelmű. Írd így: `born=1990-05-17`, vagy csak az évet add meg.
        [sex] Írd így: `sex=nő` vagy `sex=férfi`.
        [title] Ezt a címet nem ismerem. Írd így: `title=FM` vagy `title=WGM`.
        [federation] A szövetség három betű, például `federation=HUN`.
        [fide_id] A FIDE-azonosító legfeljebb 11 jegyű szám.
        [us_id] A US Chess-azonosító 8 jegyű szám.
       *[other] Ez túl hosszú ide: { $option }. Rövidítsd le.
    }
