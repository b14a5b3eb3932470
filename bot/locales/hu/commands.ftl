# Descriptions of commands and options go into the platforms' menus: at most 100 characters.
# The names of commands, options and choices stay as they are in every language.

help-intro = A játékhoz elég a gombokat nyomni: Nevezek, aztán Nyertem, Döntetlen vagy Vesztettem. A parancsok ugyanezt tudják, és többet is:
help-more = Egy parancs leírása: `/help result`.
help-unknown = Nincs /{ $name } parancs. Talán ezek egyike kell:

option-tournament = Melyik verseny, ha több is zajlik
option-player = Kiről van szó, ha nem rólad
option-round = Melyik forduló
option-board = A tábla száma
option-team = A tandemcsapat neve
option-time = A játékidő, például G/30 d5 vagy 15+10
option-format = A lebonyolítás módja
option-rounds = A fordulók száma; ha kihagyod, a tervező dönt
option-tiebreaks = Holtverseny: fide, us-chess, classic vagy saját sorrend, például "buchholz, wins"
option-system = A svájci párosítás módja; a round-robin tandempároknak való
option-first-round = Értékszám vagy sorsolás szerint alakuljon az 1. forduló
option-games = Játszmák száma páronként: 1, vagy 2 színcserével
option-points = Pont a győzelemért, a döntetlenért és a vereségért, például 3-1-0
option-bye-points = Az erőnyerő pontja; általában annyi, mint a győzelemé
option-byes = Hány félpontos kihagyást kérhet egy játékos
option-late-entry = Lehet-e nevezni az 1. forduló után
option-catch-up = Mit kap a később nevező az elmulasztott fordulókért
option-check-in = Az 1. fordulóban csak az játszik, aki bejelentkezett
option-strict = Soha ne térjen el a FIDE párosításától (értékszámszerző versenyhez)
option-acceleration = Bakui gyorsítás, nagy mezőnyhöz és kevés fordulóhoz
option-third-place = Kieséses: legyen játszma a harmadik helyért
option-decider = Kieséses: mi következik döntetlen után
option-partners = Tandemsakk: állandó párok, vagy fordulónként új társ
option-top-value = Keizer: az első hely értéke
option-shares = Keizer: az erőnyerő, a klubfeladat, az igazolt és az igazolatlan hiányzás hányada
option-rematch-after = Keizer: hány forduló után találkozhat újra két játékos

command-help = A parancsok listája, vagy egy parancs leírása
example-help = `/help result`
option-help-command = Melyik parancsot magyarázzam el

command-register = Nevezés a versenyre
example-register = `/register Minta Anna 1850`
option-register-name = Milyen néven játszol
option-register-rating = Az értékszámod, ha van
option-register-partner = Tandemsakk: kit kérsz fel társnak

command-partner = Társ választása tandemsakkhoz
example-partner = `/partner Bence team=Huszárok`
option-partner-player = Kit kérsz fel, vagy kinek a felkérését fogadod el

command-add = Olyan játékosok nevezése, akiknek nincs itt fiókjuk
example-add = `/add Minta Anna 1850, Példa Bence 1700`
option-add-names = Nevek értékszámmal, vesszővel elválasztva vagy külön sorokban
option-add-rating = Az értékszám, ha a név mellett nincs

command-result = Eredmény bejelentése
example-result = `/result win`, vagy a 3. táblára `/result 1-0 3`
help-result = A bejelentés azonnal érvényes, az ellenfeled megerősítheti vagy vitathatja. A szervező többet is beírhat (`/result 1-0 1, 0-1 2`), bármelyik fordulót javíthatja (`/result 0-1 3 2`: 3. tábla, 2. forduló), és törölhet is (`clear`). Játék nélküli eredmény: `+-`, `-+` és `--`. Két játszma együtt: `1.5-0.5`.
option-result-outcome = nyertem, döntetlen, vesztettem; világos felől 1-0, 0-1, 1/2-1/2, +-, -+; vagy Lichess-link
option-result-game = Hányadik játszma, ha a pár többet játszik
option-result-player = Szervezőknek: kinek a játszmája, a tábla száma helyett

command-me = A játszmáid, pontjaid és beállításaid
example-me = `/me messages=yes`
option-me-messages = Kéred-e privátban a párosításaidat és az eredményeidet
option-me-language = Milyen nyelven válaszoljak neked

command-status = Mire vár a verseny
example-status = `/status`

command-why = Miért ez az ellenfél, a szín, az erőnyerő és a helyezés
example-why = `/why Anna`

command-pairings = Ki kivel játszik
example-pairings = `/pairings 2`

command-standings = A verseny állása
example-standings = `/standings 3`
option-standings-round = Melyik forduló utáni állást kéred

command-bye = Forduló kihagyása, fél pontért, ha még jár
example-bye = `/bye 3`
option-bye-cancel = Mégis játszom: a kihagyás visszavonása
option-bye-worth = Szervezőknek: mennyit érjen, a kerettől függetlenül

command-here = Bejelentkezés, vagy jelzés, hogy jössz
example-here = `/here`

command-withdraw = Visszalépés a versenytől
example-withdraw = `/withdraw`, vagy szervezőként `/withdraw Anna`

command-pause = Szünet, amíg vissza nem térsz
example-pause = `/pause`

command-return = Visszatérés szünet vagy visszalépés után
example-return = `/return`

command-rounds = Hány forduló kell a mezőnynek, és belefér-e az időbe
example-rounds = `/rounds 24 G/30 d5 weekend`
help-rounds = Kérdezz a saját szavaiddal: `/rounds 40 gyerek, 25+5, szombat 10-18, egy óra ebédszünet`.
option-rounds-players = A játékosok száma
option-rounds-shape = evening (este), day (egy nap), weekend (hétvége), long-weekend vagy weekly (hetente)
option-rounds-rounds = Hány fordulóra számoljak
option-rounds-gap = Szünet a fordulók között, percben; általában 5–15
option-rounds-hours = A napok órái, például sat 10:00-18:00, sun 9:30-16:00
option-rounds-meals = Étkezési szünetek, például 13:00-14:00
option-rounds-clear-winner = Még egy forduló, hogy ritkább legyen a holtverseny az élen
option-rounds-draw-rate = A döntetlenek várható aránya, százalékban

command-undo = A legutóbbi műveleted visszavonása
example-undo = `/undo`, vagy a 7. műveletre `/undo 7`
option-undo-action = A művelet sorszáma az előzményekben

command-history = Ki mit csinált, és mikor
example-history = `/history`

command-new = Új verseny nyitása
example-new = `/new Klubbajnokság`, vagy `/new "Tavaszi kupa" swiss 5 G/30 d5`
option-new-name = A verseny neve

command-settings = A verseny szabályai és módosításuk
example-settings = `/settings rounds=7 tiebreaks=us-chess`
option-settings-name = A verseny új neve

command-playoff = Kieséses rájátszás egy lezárt verseny legjobbjaival
example-playoff = `/playoff 4`
option-playoff-top = Hányan jutnak be; ha kihagyod, az élen holtversenyben állók

command-pair = A következő forduló párosítása és közzététele
example-pair = `/pair`, vagy előnézettel `/pair preview`
option-pair-preview = Tervezet, amelyet gombbal tehetsz közzé
option-pair-rematches = Ismételt találkozás is lehet, ha nincs más megoldás

command-finish = A verseny lezárása és eredményhirdetés
example-finish = `/finish`

command-board = A mostani forduló tábláinak kézi módosítása
example-board = `/board swap Anna, Bence` vagy `/board colours 3`
help-board = `swap`: két játékos cseréje. `colours`: színcsere egy táblán. `pair`: két pár nélküli játékos összeültetése, az első a világos. `remove`: tábla törlése. `bye`: egy pár nélküli játékos erőnyerő lesz.
option-board-action = Mi a teendő
option-board-player = Az első játékos
option-board-other = A második játékos

command-postpone = Halasztás kérése. Szervező bármelyik táblát elhalaszthatja
example-postpone = `/postpone 3`

command-player = Egy játékos adatainak javítása
example-player = `/player Anna rating=1900`
option-player-player = Kinek az adatai
option-player-name = Új név
option-player-rating = Új értékszám, vagy 0, ha nincs
option-player-apart = Akivel soha ne kerüljön össze
option-player-together = Akivel mégis összekerülhet
option-player-board = Az állandó táblája, vagy 0, ha nincs
option-player-merge = Ugyanennek a játékosnak a másik nevezése, amely ebbe olvad be
option-player-account = A tag, akié ez a nevezés, vagy none
option-player-partner = Tandemsakk: a társa

command-link = Lichess-név megadása, vagy másik fiókod összekapcsolása ezzel
example-link = `/link lichess=AnnaSakk`
help-link = A Lichess-neved így adod meg: `/link lichess=NÉV`. A `/link` magában kódot ad. Küldd el a másik fiókodból, Discordon vagy Telegramon.
option-link-code = A kód, amelyet a másik fiókod kapott

command-club = A klub nyelve, időzónája, csoportjai és szervezői
example-club = `/club timezone=Europe/Budapest`
help-club = Ha egy Discord-szerver és egy Telegram-csoport közös versenyeket szeretne, küldd be az egyikben a `/club invite` parancsot, a másikban pedig azt, amit válaszul kapsz.
option-club-name = A klub neve
option-club-language = A klub csoportjaiba írt üzenetek nyelve
option-club-timezone = A klub időzónája, például Europe/Budapest
option-club-invite = Kód, amellyel másik csoport csatlakozhat a klubhoz
option-club-join = Csatlakozás ahhoz a klubhoz, amelyik a kódot adta
option-club-here = Mostantól ebbe a csatornába vagy témába írjak
option-club-leave = A csoport kiléptetése a klubból
option-club-organiser = Melyik tag legyen szervező
option-club-dismiss = Melyik szervező legyen újra egyszerű tag
