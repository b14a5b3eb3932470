typed-male = m male man boy
typed-female = f w female woman girl
bad-detail = { $option ->
        [born] I can't be sure of that date of birth. Write it as `born=1990-05-17`, or give only the year.
        [sex] Write `sex=f` or `sex=m`.
        [title] I don't know that title. Write it as in `title=FM` or `title=WGM`.
        [federation] A federation is three letters, as in `federation=HUN`.
        [fide_id] A FIDE id is a number of up to 11 digits.
        [us_id] A US Chess id is a number of 8 digits.
       *[other] That is too long for { $option }. Please shorten it.
    }
