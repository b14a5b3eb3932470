print-page = { $page }/{ $pages }. oldal
letters-not-printed = Ezek helyén négyzet látszik, mert egyik itteni betűtípusban sincsenek meg: { $letters }. A bot üzemeltetője telepíthet megfelelőt (például Noto), majd újraindíthatja a botot.
