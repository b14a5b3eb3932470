typed-male = erkek e
typed-female = kadın kız k
bad-detail = { $option ->
        [born] Bu doğum tarihinden emin olamadım. `born=1990-05-17` gibi yazın ya da yalnızca yılı verin.
        [sex] `sex=kadın` ya da `sex=erkek` yazın.
        [title] Bu unvanı tanımıyorum. `title=FM` ya da `title=WGM` gibi yazın.
        [federation] Federasyon üç harften oluşur, örneğin `federation=TUR`.
        [fide_id] FIDE numarası en çok 11 basamaklı bir sayıdır.
        [us_id] US Chess numarası 8 basamaklı bir sayıdır.
       *[other] Bu, { $option } için çok uzun. Lütfen kısaltın.
    }
