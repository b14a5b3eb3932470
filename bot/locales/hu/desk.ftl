command-desk = Egy forduló eredményeinek beírása, egy-egy koppintással
example-desk = `/desk`, vagy táblánként `/desk 1 1, 2 0, 3 =`
help-desk = Egyetlen privát üzenet mutatja a nyitott játszmákat, és minden koppintásra frissül. Írhatod is: `9 1-0`, `6 1, 7 0, 8 =` (világos pontja) vagy „Ada nyert”. Ha több csoport van, írd elé a csoport nevét.
option-desk-outcome = Eredmények táblánként, például 6 1, 7 0, 8 =, vagy a győztes neve és „nyert”
button-desk = Eredmények beírása
button-desk-boards = Táblák
button-desk-back = Vissza
button-desk-change = Legyen { $score }
desk-left = { $count ->
        [0] Minden eredmény megvan.
       *[other] Még { $count } játszma van hátra.
    }
desk-section-left = { $count ->
        [0] { $name }: minden megvan
       *[other] { $name }: még { $count }
    }
desk-also-open = Nyitott még: { $boards }
desk-hint = Az 1-0 az elöl álló győzelme. Koppints, vagy írd be táblánként világos pontját: `/desk 6 1, 7 0, 8 =`
desk-all-results = Játék nélkül: +- az elsőé, -+ a másodiké, -- egyiké sem. Az utolsó sor a büntetéseké.
desk-which-board = Melyik tábla?
desk-decider = { $kind ->
        [armageddon] Armageddon
       *[replay] újrajátszás
    }
desk-match = { $board }. és { $other }. tábla
desk-sent = Privát üzenetben küldöm a listát. Ha nem írhatok neked, itt jelenik meg.
desk-already = Ez már megvan. { $game }
desk-meanwhile = Közben más eredmény érkezett, ezért nem változtattam semmin. { $game }
desk-replaced = { $board }. tábla: eddig { $score } volt.
which-result-meant = Ez több játszmára is illik. Melyikre gondolsz?
not-opponents = { $one } és { $other } nem egymással játszik ebben a fordulóban ({ $round }.), ezért semmi sem változott.
named-game-has-result = Ennek a játszmának már van eredménye. { $game }
