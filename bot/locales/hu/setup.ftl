command-setup = Bajnokság, egynapos verseny vagy klubest indítása lépésről lépésre
example-setup = `/setup`
option-setup-kind = A verseny fajtája
button-setup = Beállítás
button-setup-weekly = Heti bajnokság
button-setup-day = Egynapos verseny
button-setup-night = Klubest
button-setup-open = Megnyitom
button-answer = Válaszolok
button-type-other = Mást írok be
button-settings = Beállítások
setup-which-kind = Mit szeretnél rendezni?
setup-about-weekly = • Heti bajnokság: hetente egy forduló, és mindent én intézek.
setup-about-day = • Egynapos verseny: a fordulók megadott időben kezdődnek.
setup-about-night = • Klubest: gyors partik, a fordulók rögtön követik egymást.
setup-ask-name = Mi legyen a neve?
setup-ask-city = Melyik városban vagytok? (az időzónához)
setup-ask-start = Mikor kezdődik az első forduló?
setup-ask-time = Mennyi ideje van egy játékosnak?
setup-type-time = Vagy írj be mást, például: 20+10.
setup-ask-rounds = Hány forduló legyen? Úgy 20 játékoshoz öt, 60-hoz hét elég.
setup-ask-language = Milyen nyelven írjak a klubnak?
setup-example-name = { $kind ->
    [weekly] Klubbajnokság
    [day] Tavaszi kupa
    *[night] Pénteki villám
    }
setup-example-city = Szeged
setup-example-start = { $kind ->
    [weekly] kedd 19:00
    [day] szombat 10:00
    *[night] péntek 19:30
    }
setup-example-time = 20+10
setup-time = { $minutes } perc{ $seconds ->
    [0] {""}
    *[other] {" "}+ { $seconds } mp
    }
setup-rounds-until = { $count } forduló, vége: { $end }
setup-change = Módosítás
setup-part-name = Név
setup-part-city = Város
setup-part-start = Kezdés
setup-part-time = Játékidő
setup-part-rounds = Fordulók
setup-part-language = Nyelv
setup-dates-weekly = Első forduló: { $start }, utána hetente.
setup-dates-day = Első forduló: { $start }. Ebédszünet nélkül a vége legkésőbb: { $end }.
setup-dates-night = Első forduló: { $start }. A vége legkésőbb: { $end }.
setup-zone = Időzóna: { $zone }, ott most ennyi az idő: { $time }.
setup-language = A bejegyzések nyelve: { $language }.
setup-next-weekly = Minden héten megkérdezem, ki jön, párosítok, begyűjtöm az eredményeket, és kiírom az állást.
setup-next-day = Minden fordulót te indítasz egy gombnyomással, amikor a terem készen áll.
setup-next-night = Az első fordulót a kezdéskor párosítom, a többit rögtön az utolsó eredmény után.
setup-done = Megnyílt a nevezés: { $title }.
which-city = Melyik helyre gondolsz: „{ $text }”?
start-passed = Ez már elmúlt: { $date }. Adj meg egy későbbi napot és időpontot.
panel-change = Beállítás módosítása
panel-fixed = A kezdés óta már nem módosítható: { $names }.
panel-type-value = Vagy írj be másik értéket.
panel-type-new = Mi legyen az új érték?
button-more-settings = További beállítások
button-dates = Időpontok
button-finish-now = Igen, befejezem
finish-early-question = { $title }: még { $count } forduló hátravan. Befejezed most, és kihirdeted a győztest?
standings-open-games = Még { $count } játszma nincs lezárva, a helyezések változhatnak.
button-autopilot = { $autopilot ->
    [yes] Automata bekapcsolása
    *[no] Automata kikapcsolása
    }
