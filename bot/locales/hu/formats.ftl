## Colours

colour-by-history = { $rule ->
    [balance] { $colour ->
        [white] { $player } világossal játszik, mert az eddigi színek alapján jobban rászorul, mint { $opponent }.
       *[black] { $player } sötéttel játszik, mert az eddigi színek alapján { $opponent } jobban rászorul a világosra.
    }
    [rematch] { $colour ->
        [white] { $player } világossal játszik, mert az előző találkozásukkor { $opponent } volt világos.
       *[black] { $player } sötéttel játszik, mert az előző találkozásukkor { $opponent } volt sötét.
    }
    [alternation] { $colour ->
        [white] { $player } világossal játszik, hogy a legutóbbi játszmához képest váltakozzanak a színek.
       *[black] { $player } sötéttel játszik, hogy a legutóbbi játszmához képest váltakozzanak a színek.
    }
   *[level] { $colour ->
        [white] A korábbi játszmák nem döntik el a színt, így a rangsor dönt: { $player } a világos.
       *[black] A korábbi játszmák nem döntik el a színt, így a rangsor dönt: { $player } a sötét.
    }
}

## Knockout

bracket-closed = Az ágrajz elkészült, így erre a kieséses versenyre már nem lehet nevezni. A szervező visszavonhatja az 1. fordulót (`/undo`), ha még beengedne valakit.
knockout-seeded = { $basis ->
    [lot] { $player } kiemelése sorsolás alapján: { $seed }. ({ $count } indulóból).
    [places] { $player } kiemelése az előző verseny helyezései alapján: { $seed }. ({ $count } indulóból).
   *[rating] { $player } kiemelése értékszám alapján: { $seed }. ({ $count } indulóból).
}
knockout-opener = Az ágrajzon { $lines } hely van. Az 1. fordulóban az első kiemelt az utolsóval játszik, és így tovább befelé. Az ellenfél ezért { $opponent } ({ $seed }. kiemelt).
knockout-bye = { $byes ->
    [one] Egy játékos hiányzik a teljes ágrajzhoz, így { $player } első kiemeltként erőnyerő, és a 2. fordulóban kezd.
   *[other] { $byes } játékos hiányzik a teljes ágrajzhoz, így az első { $byes } kiemelt erőnyerő, és a 2. fordulóban kezd. { $player } is köztük van.
}
knockout-neighbour = { $opponent } ({ $seed }. kiemelt) az ágrajzon { $player } szomszédos ágáról jutott tovább.
knockout-unopposed = { $player } ellenfél nélkül maradt, így játék nélkül nyeri ezt a fordulót.
knockout-third-place-match = { $player } és { $opponent } elvesztette az elődöntőt, így a harmadik helyért játszanak.
knockout-not-drawn = { $player } nem volt játékban, amikor az ágrajz elkészült.
knockout-still-in = { $player } még versenyben van.
knockout-left = { $player } visszalépett ({ $round }. forduló).
knockout-lost = { $ending ->
    [replay] { $player } kiesett ({ $round }. forduló): az újrajátszást { $opponent } nyerte.
    [armageddon] { $player } kiesett ({ $round }. forduló): az armageddonban { $opponent } jutott tovább.
    [higher-seed] { $player } kiesett ({ $round }. forduló): döntetlen lett, és { $opponent } a jobb kiemelt.
    [walkover] { $player } kiesett ({ $round }. forduló): { $opponent } játék nélkül nyert.
    [both-lost] { $round }. forduló: { $player } és { $opponent } is vereséget kapott, ezért mindketten kiestek.
    [no-show] { $player } és { $opponent } sem állt ki ({ $round }. forduló), így mindketten kiestek.
   *[games] { $player } kiesett ({ $round }. forduló): { $opponent } legyőzte.
}
knockout-won = { $player } nyerte a kieséses versenyt.
knockout-third-place = { $won ->
    [yes] Az elődöntők vesztesei közül { $player } végzett előrébb.
   *[no] { $player } nem nyerte meg a bronzmérkőzést.
}
knockout-places = A helyezést nem a pontszám adja, hanem az, ki meddig jutott. Akik ugyanaddig jutottak, osztoznak a helyen.

## Keizer

keizer-paired = { $count } jelenlévő rangsorában { $player } helye: { $place }., { $opponent } helye: { $opponent_place }. Felülről lefelé mindenki a legközelebbi szabad játékost kapja.
keizer-met-recently = { $player } és { $other } nemrég játszott ({ $round }. forduló), így még nem találkozhatnak újra.
keizer-kept-apart = { $player } és { $other } nem kerülhet össze.
keizer-others-needed = { $players } közelebb állt a rangsorban, de akkor egy másik táblán túl korai visszavágó lenne, vagy valaki ellenfél nélkül maradna.
keizer-early-rematch = Nemrég már játszottak ({ $round }. forduló). Ezekkel a jelenlévőkkel, ha az erőnyerők sorban következnek, nem volt elkerülhető egy korai visszavágó.
keizer-bye = { $byes ->
    [0] Páratlan a létszám. Az a leghátsó játékos az erőnyerő, aki még nem volt az, és aki nélkül a többiek a legjobban párosíthatók: { $player }.
   *[other] Páratlan a létszám, és már mindenki volt erőnyerő. Aki a legritkábban, azok közül most az a leghátsó következik, aki nélkül a többiek a legjobban párosíthatók: { $player }.
}
keizer-no-opponent = { $player } erőnyerő, mert a tiltott párosítások miatt nem maradt szabad ellenfele.
keizer-own-value = { $player } a saját értékével indul: { $value }. Az értékeket a legutóbbi forduló előtti rangsor adja, és minden fordulót újraszámolok velük.
keizer-game-scored = { $mark ->
    [win] { $round }. forduló: győzelem { $opponent } ellen (értéke { $value }): +{ $points }
    [forfeit-win] { $round }. forduló: játék nélküli győzelem { $opponent } ellen (értéke { $value }): +{ $points }
    [draw] { $round }. forduló: döntetlen { $opponent } ellen (értéke { $value }): +{ $points }
    [loss] { $round }. forduló: vereség { $opponent } ellen: 0
   *[pending] { $round }. forduló: még nincs eredmény { $opponent } ellen
}
keizer-absence-scored = { $mark ->
    [pairing-bye] { $round }. forduló: erőnyerő, { $share } × saját érték: +{ $points }
    [full-bye] { $round }. forduló: klubfeladat miatt távol, { $share } × saját érték: +{ $points }
    [half-bye] { $round }. forduló: igazoltan távol, { $share } × saját érték: +{ $points }
    [forfeit-loss] { $round }. forduló: játék nélküli vereség, { $share } × saját érték: +{ $points }
   *[zero-bye] { $round }. forduló: hiányzott, { $share } × saját érték: +{ $points }
}
keizer-total = Összesen: { $points }

## Bughouse

too-few-teams = { $count ->
    [0] Egy tandemfordulóhoz legalább 2 teljes pár kell, de egy sincs. Ki hiányzik: `/status`.
   *[other] Egy tandemfordulóhoz legalább 2 teljes pár kell, de csak egy van. Ki hiányzik: `/status`.
}
bughouse-team = { $players } egy csapat. Ellentétes színnel játszanak, és az eredmény mindkettőjüké.
bughouse-incomplete = { $players } ebben a fordulóban nem játszik, mert ahhoz a csapat mindkét tagjának itt kell lennie.
bughouse-waiting = { $player } még társra vár. A következő egyedül nevező lesz a társa, ha belefér még egy csapat a beosztásba.
rotation-match = { $count } játékos rangsorában { $player } és { $other } helye { $places }, az ellenfeleiké { $opposing_places }. Az állást négyesével veszem, a legjobbat a leggyengébbel, hacsak nem voltak már társak.
rotation-partner = { $times ->
    [0] { $player } és { $other } még nem játszott együtt.
   *[other] { $player } és { $other } már játszott együtt: nem juthatott mindenkinek új társ.
}
rotation-sit-out = { $times ->
    [0] Egy mérkőzéshez négy játékos kell, így { $count } jelenlévőből { $resting } kimarad. Először a leghátsók, akik még nem maradtak ki: most { $player } következik.
   *[other] Egy mérkőzéshez négy játékos kell, így { $count } jelenlévőből { $resting } kimarad. { $player } már maradt ki, de a most játszók közül senki sem ritkábban.
}
