outcome-white-half = { $white } (világos) ½ pontot kap, { $black } 0-t.
outcome-black-half = { $white } (világos) 0 pontot kap, { $black } ½-et.
outcome-double-loss = { $white } és { $black } játszott, és mindketten 0 pontot kapnak.
played-double-loss = A 0-0 lejátszott játszmának számít. Ha egyik játékos sem jött el, ezt írd helyette: `--`.
second-tap =
    { $earlier }
    { $kind ->
        [armageddon] Az armageddon
        [replay] Az újrajátszás
       *[regular] A következő ({ $leg }.) játszma
    } csak most került sorra, ezért nem írtam be többet. Tényleg véget ért, ezzel az eredménnyel? { $outcome }
second-report = Ez a most sorra került ({ $leg }.) játszmához került. Ha még nem játszottátok le, vond vissza.
button-record-game = Igen, vége: { $leg }. játszma
button-meant-game = Erre értem: { $leg }. játszma
confirm-organiser = „{ $typed }” csak egy név része. Szervező legyen { $name }?
button-make-organiser = Igen, legyen szervező
status-changed-for-you = { $status ->
        [withdrawn] { $name } visszaléptetett a versenyből. Ha ez tévedés, írd be: `/return`.
        [paused] { $name } szünetre állított, így kimaradsz, amíg be nem írod: `/return`.
       *[active] { $name } visszavett a versenybe.
    }
buchholz-in-round-robin = Figyelem: körmérkőzésen mindenkinek ugyanazok az ellenfelei, ezért ez semmit sem mond: { $names }. Megfelelő sorrendet ad: `/settings tiebreaks=fide`.
rounds-not-whole-cycles = { $planned } forduló lesz, nem { $asked }. Egy teljes kör { $cycle } forduló, ezért a `rounds` csak ennek többszöröse lehet, az 1. forduló előtt megadva.
trf-comments-unfit = A fájl „### Roundkeeper” sorai nem illenek az eredményeihez.
trf-comments-ignored = { trf-comments-unfit } Nélkülük olvastam be, ezért ellenőrizd a versenyformát: `/settings`.
needs-too-many-rounds = { $players } játékosnak ebben a versenyformában { $rounds } forduló kellene, de legfeljebb { $most } lehet. Oszd ketté a mezőnyt, vagy válassz más formát, például: `/settings format=swiss`.
play-off-already-open = { $title } már megnyílt ezekkel a játékosokkal és szabályokkal. Folytatás: `/pair`, módosítás: `/settings`.
