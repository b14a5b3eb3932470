command-set = A verseny egy beállításának módosítása
example-set = `/set rounds 7` vagy `/set city Szeged`
help-set = Ha csak a nevet adod meg, például `/set time`, értékeket kínál fel.
option-set-name = Melyik beállítás
option-set-value = Az új értéke
option-city = Hol játsszák a versenyt
option-arbiter = A főbíró neve
no-such-setting = Nincs „{ $name }” nevű beállítás. Ezek vannak: { $names }.
no-such-setting-choose = Nincs „{ $name }” nevű beállítás. Válassz a listából:
nearest-setting = Nincs „{ $name }” nevű beállítás. Erre gondoltál: { $nearest }?
nearest-option = Erre gondoltál: { $nearest }?
setting-too-long = Legfeljebb { $limit } karakter lehet: { $option }. Adj meg rövidebbet.
listed-without-effect = { $setting } (ebben a formában nincs hatása)
no-effect = { $because ->
        [format] Ebben a versenyformában
       *[command] Itt
    } nincs hatása: { $options }.

## Labels of settings. They go on buttons, so keep them within 24 characters.

setting-format = Versenyforma
setting-rounds = Fordulók
setting-time = Játékidő
setting-system = Párosítási rendszer
setting-first-round = Első forduló
setting-tiebreaks = Holtverseny
setting-points = Pontozás
setting-bye-points = Erőnyerő pontja
setting-acceleration = Gyorsítás
setting-strict = Szigorú FIDE-párosítás
setting-late-entry = Késői nevezés
setting-catch-up = Kihagyott fordulók
setting-byes = Félpontos kihagyások
setting-games = Játszmák páronként
setting-check-in = Bejelentkezés
setting-third-place = Bronzmérkőzés
setting-decider = Döntetlen párharc
setting-partners = Társak
setting-top-value = Az első hely értéke
setting-shares = Játék nélküli hányad
setting-rematch-after = Fordulók visszavágóig
setting-online = Játék a Lichessen
setting-ratings = Értékszámok
setting-city = Város
setting-arbiter = Versenybíró

## Labels of values: choice-SETTING-VALUE, or choice-VALUE for any setting.

choice-yes = igen
choice-no = nem
choice-auto = automatikus
choice-none = nincs
choice-system-dutch = FIDE holland
choice-system-simple = egyszerű
choice-first-round-rating = értékszám szerint
choice-first-round-random = sorsolással
choice-acceleration-baku = bakui
choice-late-entry-open = lehet
choice-late-entry-closed = nem lehet
choice-catch-up-zero = nulla pont
choice-catch-up-half = döntetlent érnek
choice-decider-replay = újrajátszás
choice-decider-armageddon = Armageddon
choice-decider-higher-seed = jobb kiemelt
choice-partners-fixed = állandó
choice-partners-rotating = változó
choice-ratings-entered = a nevezés szerint
choice-ratings-lichess = Lichess
