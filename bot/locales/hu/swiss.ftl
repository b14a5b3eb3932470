## A Swiss round that was not paired in the usual way

swiss-looked-ahead = A szokásos párosítás később ismételt találkozáshoz vezetne, ezért most a legközelebbi pontszámú párok játszanak, amelyekkel ez elodázható, még ha a színelosztás rosszabb is.
swiss-look-ahead-gave-up = Ez a szokásos párosítás. Túl sok volt a lehetőség ahhoz, hogy ellenőrizzem, minden későbbi forduló párosítható-e ismételt találkozás nélkül.
swiss-relaxed = Egyik párosítás sem felelt meg a színekre és az erőnyerőre vonatkozó összes szabálynak, ezért a lehető legkevesebbet engedtem belőlük. Ismételt találkozás nincs.
swiss-rematches = Nem maradt új párosítás, ezért a szervező megengedte az ismétlést. A lehető legkevesebb van belőle, és a legrégebbi párok ismétlődnek.
swiss-usual-opponent = A szokásos párosításban { $player } ellenfele { $other } lett volna.
swiss-usual-bye = A szokásos párosításban { $player } lett volna az erőnyerő.

## Why this opponent

swiss-starting-order =
    { $by_lot ->
        [yes] A rajtsorrendet sorsolás döntötte el.
       *[no] A rajtsorrendet az értékszám adja.
    }
swiss-opening = Az 1. fordulóban a mezőny felső fele sorban az alsóval játszik: { $player } rajtszáma { $seed }, { $opponent } rajtszáma { $opponent_seed }.
swiss-virtual-points = Gyorsított a párosítás: { $player } ebben a fordulóban { $points } ponttal többel számít, csak a párosításhoz.
swiss-open-game-as-draw = { $player } elhalasztott játszmája döntetlennek számított, csak a párosításhoz.
swiss-level-scores = { $player } és { $opponent } egyaránt { $points } ponttal állt.
swiss-uneven-scores = { $player } { $points }, { $opponent } { $opponent_points } ponttal állt.
swiss-nobody-nearer = Ebben a fordulóban senki sem állt közelebb { $player } pontszámához.
swiss-nearer-ruled-out =
    { $reason ->
        [met] { $players } pontszámban közelebb állt, de már volt { $player } ellenfele.
        [apart] { $players } pontszámban közelebb állt, de tiltás miatt nem lehet { $player } ellenfele.
       *[colour] { $players } pontszámban közelebb állt, de { $player } csak ugyanazzal a színnel játszhatott.
    }
swiss-nearer-elsewhere = { $player } kaphatott volna pontszámban közelebbi ellenfelet ({ $count } ilyen volt), de az máshol kellett: a táblák együtt, az egész fordulóra nézve dőlnek el.
swiss-met-again = { $player } és { $opponent } legutóbbi találkozása: { $round }. forduló.
swiss-apart-overruled = { $player } és { $opponent } nem kerülhetne össze, de nem volt olyan párosítás, amely minden tiltást betart.

## Why this colour

swiss-both-colours = Mindenki mindkét színnel játszik egyet, így a színszabályok csak azt döntik el, ki kezd világossal.
swiss-colour-due =
    { $colour ->
        [white]
            { $claim ->
                [limit] { $player } csak világos lehetett: senki sem kaphat egy színt háromszor egymás után, vagy hárommal többször, mint a másikat.
                [balance] { $player } világossal játszik, mert többször volt sötét.
               *[alternation] { $player } világossal játszik, mert legutóbb sötét volt.
            }
       *[black]
            { $claim ->
                [limit] { $player } csak sötét lehetett: senki sem kaphat egy színt háromszor egymás után, vagy hárommal többször, mint a másikat.
                [balance] { $player } sötéttel játszik, mert többször volt világos.
               *[alternation] { $player } sötéttel játszik, mert legutóbb világos volt.
            }
    }
swiss-colour-yielded =
    { $colour ->
        [white]
            { $by_place ->
                [yes] Mindkettőjüknek egyformán világos járt. { $opponent } kapta, mert előrébb áll, mint { $player }.
               *[no] Mindkettőjüknek világos járt. { $opponent } kapta, mert a színek kiegyenlítéséhez jobban rászorult, mint { $player }.
            }
       *[black]
            { $by_place ->
                [yes] Mindkettőjüknek egyformán sötét járt. { $opponent } kapta, mert előrébb áll, mint { $player }.
               *[no] Mindkettőjüknek sötét járt. { $opponent } kapta, mert a színek kiegyenlítéséhez jobban rászorult, mint { $player }.
            }
    }
swiss-colour-past-limit =
    { $colour ->
        [white] Így { $player } többször világos, mint amit a színszabályok általában engednek.
       *[black] Így { $player } többször sötét, mint amit a színszabályok általában engednek.
    }
swiss-colour-left-over =
    { $colour ->
        [white] { $player } még nem játszott, { $opponent } pedig sötéttel következett, így { $player } a világos.
       *[black] { $player } még nem játszott, { $opponent } pedig világossal következett, így { $player } a sötét.
    }
swiss-colour-by-lot =
    { $colour ->
        [white] Még egyikük sem játszott. Az első tábla színeit sorsolás döntötte el, lefelé pedig váltakoznak, így { $player } a világos.
       *[black] Még egyikük sem játszott. Az első tábla színeit sorsolás döntötte el, lefelé pedig váltakoznak, így { $player } a sötét.
    }

## Why the bye

swiss-bye = { $count } játékosból egynek ki kellett maradnia. Az erőnyerő a lehető leghátrébb álló játékos, és { $player } { $points } ponttal állt.
swiss-bye-skipped = { $players } hátrébb állt, de már kapott egész pontot játék nélkül.
swiss-bye-others-needed = { $count } hátrébb álló játékos is lehetett volna erőnyerő, de kellett a többiek jobb párosításához.
swiss-bye-repeated = { $player } már kapott egész pontot játék nélkül, de senki olyan nem lehetett erőnyerő, aki még nem.

## Round robins

no-empty-slot = Ez a körmérkőzés { $size } résztvevővel elindult, így nincs üres hely a később nevezőnek. A szervező visszavonhatja a fordulókat (`/undo`), és újrapárosíthat.
berger-number =
    { $by_lot ->
        [yes] { $player } sorszáma a körmérkőzés táblázatában: { $number }. A számokat sorsolás döntötte el, a később nevező az utolsót kapja.
       *[no] { $player } sorszáma a körmérkőzés táblázatában: { $number }. A számokat a kiemelés adja, a később nevező az utolsót kapja.
    }
berger-game =
    { $colour ->
        [white] { $round }. forduló: a FIDE Berger-táblázata szerint { $player } világossal játszik { $opponent } ellen (sorszáma { $opponent_number }). Ez nem függ az eredményektől.
       *[black] { $round }. forduló: a FIDE Berger-táblázata szerint { $player } sötéttel játszik { $opponent } ellen (sorszáma { $opponent_number }). Ez nem függ az eredményektől.
    }
berger-rest = Páratlan a létszám, így sorban mindenki szabadnapos lesz, pont nélkül. { $round }. forduló: { $player } következik, hacsak egy később nevező be nem ül az üres helyre.
struck-out = { $player } { $scheduled } játszmából { $completed } után visszalépett. Ez kevesebb a felénél, így ezek a játszmák egyik félnek sem számítanak az állásban.
opponent-struck-out = { $opponent } a játszmái fele előtt visszalépett, így az ellene játszottak sem { $player }, sem más eredményébe nem számítanak bele.
