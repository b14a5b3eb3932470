dutch-not-paired = { $player } ebben a fordulóban nem szerepelt a párosításban.
dutch-departed = { $player } párosítása eltér attól, amit a holland szabályok magukban adnának.

## The opponent

dutch-same-group =
    { $accelerated ->
        [yes] { $player } és { $opponent } egy pontcsoportban volt: { $size } játékos { $score } ponttal, a gyorsított forduló virtuális pontjaival együtt.
       *[no] { $player } és { $opponent } egy pontcsoportban volt: { $size } játékos { $score } ponttal.
    }
dutch-halves =
    { $size ->
        [2] A csoporton belül csak ők ketten kerültek párba.
       *[other] A felső fél sorban az alsó féllel játszik. A csoporton belül { $size } játékos került párba, így { $player } ({ $place }.) ellenfele { $opponent } ({ $opponent_place }.).
    }
dutch-ruled-out =
    { $bar ->
       *[met] A csoportban { $player } már játszott { $players } ellen.
        [kept-apart] A csoportban { $player } tiltás miatt nem játszhat { $players } ellen.
        [colour] A csoportban { $player } nem játszhatott { $players } ellen, mert ugyanazt a színt kellett kapniuk.
    }
dutch-passed-over =
    { $cause ->
       *[met] Sorrend szerint { $player } ellenfele { $other } lenne, de már játszottak egymással.
        [kept-apart] Sorrend szerint { $player } ellenfele { $other } lenne, de ők nem kerülhetnek össze.
        [colour] Sorrend szerint { $player } ellenfele { $other } lenne, de ugyanazt a színt kellett kapniuk.
        [strands] Sorrend szerint { $player } ellenfele { $other } lenne, de akkor a többieket nem lehetne mind szabályosan párosítani.
        [downfloaters] Sorrend szerint { $player } ellenfele { $other } lenne, de akkor több vagy magasabb pontszámú játékos csúszna le egy csoporttal.
        [next-group] Sorrend szerint { $player } ellenfele { $other } lenne, de akkor a következő csoportból több vagy magasabb pontszámú játékos csúszna le.
        [missed-games] Sorrend szerint { $player } ellenfele { $other } lenne, de akkor olyan játékos lenne erőnyerő, akinek több játszmája maradt ki.
        [colours] Sorrend szerint { $player } ellenfele { $other } lenne, de akkor rosszabb lenne a csoport színelosztása.
        [repeated-floats] Sorrend szerint { $player } ellenfele { $other } lenne, de azzal rosszabbul járnának, akik az előző két fordulóban fel- vagy lecsúsztak.
        [later-in-order] Sorrend szerint { $player } ellenfele { $other } lenne, de más táblákon cserélni kellett, és a szabály az egyformán jó megoldások közül az elsőt veszi.
    }

## Moving down a group

dutch-moved-down =
    { $cause ->
        [alone] { $player } lecsúszott egy alacsonyabb csoportba, mert senki másnak nem volt { $score } pontja.
        [no-opponent] { $player } lecsúszott a csoportjából ({ $score } pont), mert ott nem volt szabályos ellenfele.
       *[odd-group] { $player } lecsúszott a csoportjából ({ $score } pont), mert ott páratlan volt a létszám.
        [group-unpairable] { $player } lecsúszott a csoportjából ({ $score } pont), mert ott nem lehetett mindenkit egymással párosítani.
        [needed-below] { $player } lecsúszott a csoportjából ({ $score } pont), mert ha ott több pár lenne, másoknak nem jutna szabályos ellenfél.
    }
dutch-plays-up = { $player } ({ $score } pont) magasabb csoportból kapott ellenfelet: { $opponent }.
dutch-virtual-points = Ez gyorsított forduló, ezért { $player } { $points } virtuális pontot kap, csak a párosításhoz.
dutch-lowest-moves = Először a rangsor végén állók csúsznak le, és { $player } mögül senki sem maradt a csoportban.
dutch-lower-stayed =
    { $cause ->
       *[strands] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt: különben a többieket nem lehetne mind szabályosan párosítani.
        [downfloaters] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt: különben több vagy magasabb pontszámú játékos csúszna le.
        [next-group] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt: különben a következő csoportból több vagy magasabb pontszámú játékos csúszna le.
        [missed-games] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt: különben olyan játékos lenne erőnyerő, akinek több játszmája maradt ki.
        [colours] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt: különben rosszabb lenne a színelosztás.
        [repeated-floats] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt, hogy ne azok járjanak rosszul, akik az előző két fordulóban fel- vagy lecsúsztak.
        [later-in-order] { $other } hátrébb áll, mint { $player }, mégis a csoportban maradt: a két megoldás egyformán jó, és a szabály az elsőt veszi.
    }
dutch-top-of-lower-group = { $player } ellenfele { $opponent }, a legelöl álló szabad játékos { $score } ponttal.

## The bye

dutch-odd-field = Páratlan a létszám ({ $count }), ezért valaki erőnyerő lesz, a lehető legkevesebb ponttal.
dutch-bye-barred = A hátrébb állók közül { $players } nem lehetett erőnyerő, mert már volt az, vagy nyert játék nélkül.
dutch-bye-lowest = { $player } állt a leghátrébb azok közül, akik erőnyerők lehettek.
dutch-bye-passed-over =
    { $cause ->
       *[strands] { $other } hátrébb áll, mint { $player }, de ha ő az erőnyerő, a többieket nem lehetne mind párosítani.
        [downfloaters] { $other } hátrébb áll, mint { $player }, de ha ő az erőnyerő, több vagy magasabb pontszámú játékos csúszna le egy csoporttal.
        [next-group] { $other } hátrébb áll, mint { $player }, de ha ő az erőnyerő, a következő csoportból több vagy magasabb pontszámú játékos csúszna le.
        [missed-games] { $other } hátrébb áll, mint { $player }, de több játszmája maradt ki.
        [colours] { $other } hátrébb áll, mint { $player }, de ha ő az erőnyerő, rosszabb lenne a csoport színelosztása.
        [repeated-floats] { $other } hátrébb áll, mint { $player }, de ha ő az erőnyerő, rosszabbul járnának, akik az előző két fordulóban fel- vagy lecsúsztak.
        [later-in-order] { $other } hátrébb áll, mint { $player }, de a két megoldás egyformán jó, és a szabály az elsőt veszi.
    }

## The colour

dutch-colour-due =
    { $colour ->
       *[white]
            { $claim ->
               *[alternate] { $player } világossal játszik, mert legutóbb sötét volt.
                [one-behind] { $player } világossal játszik, mert eggyel többször volt sötét, mint világos.
                [two-behind] { $player } csak világossal játszhat, mert legalább kettővel többször volt sötét, mint világos.
                [twice-running] { $player } csak világossal játszhat, mert kétszer egymás után sötét volt.
            }
        [black]
            { $claim ->
               *[alternate] { $player } sötéttel játszik, mert legutóbb világos volt.
                [one-behind] { $player } sötéttel játszik, mert eggyel többször volt világos, mint sötét.
                [two-behind] { $player } csak sötéttel játszhat, mert legalább kettővel többször volt világos, mint sötét.
                [twice-running] { $player } csak sötéttel játszhat, mert kétszer egymás után világos volt.
            }
    }
dutch-colour-left =
    { $colour ->
       *[white] { $player } még nem játszott, és azért világos, mert { $opponent } sötéttel következett.
        [black] { $player } még nem játszott, és azért sötét, mert { $opponent } világossal következett.
    }
dutch-colour-contested =
    { $colour ->
       *[white]
            { $rule ->
                [one-behind] Mindkettőjüknek világos járt. { $player } kapta, mert eggyel többször volt sötét, { $opponent } színei pedig egyensúlyban voltak.
                [two-behind] Mindkettőjüknek világos járt. Nem { $opponent }, hanem { $player } kapta, mert legalább kettővel többször volt sötét.
                [twice-running] Mindkettőjüknek világos járt. Nem { $opponent }, hanem { $player } kapta, mert kétszer egymás után sötét volt.
                [wider-difference] Mindkettőjüknek világos kellett. { $player } kapta, mert a színei egyenetlenebbek voltak, mint { $opponent } színei.
                [alternation] Mindkettőjüknek világos járt. { $player } kapta, mert amikor utoljára eltért a színük, ő volt sötét, { $opponent } pedig világos.
               *[higher-rank] Azonos színsorozat után mindkettőjüknek világos járt. { $player } kapta, mert előrébb áll, mint { $opponent }.
            }
        [black]
            { $rule ->
                [one-behind] Mindkettőjüknek sötét járt. { $player } kapta, mert eggyel többször volt világos, { $opponent } színei pedig egyensúlyban voltak.
                [two-behind] Mindkettőjüknek sötét járt. Nem { $opponent }, hanem { $player } kapta, mert legalább kettővel többször volt világos.
                [twice-running] Mindkettőjüknek sötét járt. Nem { $opponent }, hanem { $player } kapta, mert kétszer egymás után világos volt.
                [wider-difference] Mindkettőjüknek sötét kellett. { $player } kapta, mert a színei egyenetlenebbek voltak, mint { $opponent } színei.
                [alternation] Mindkettőjüknek sötét járt. { $player } kapta, mert amikor utoljára eltért a színük, ő volt világos, { $opponent } pedig sötét.
               *[higher-rank] Azonos színsorozat után mindkettőjüknek sötét járt. { $player } kapta, mert előrébb áll, mint { $opponent }.
            }
    }
dutch-colour-by-lot =
    { $colour ->
       *[white] Még egyikük sem játszott, így { $player } a kezdőszín alapján világos: ez a rajtlistán lefelé váltakozik.
        [black] Még egyikük sem játszott, így { $player } a kezdőszín alapján sötét: ez a rajtlistán lefelé váltakozik.
    }
dutch-colour-departed = { $player } színe eltér attól, amit a holland szabályok magukban adnának.
