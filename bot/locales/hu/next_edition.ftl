option-new-from = Korábbi verseny, amelynek a szabályait, ütemét és játékosait átveszed
button-next-edition = Jöhet a következő
button-leave = Most kihagyom
edition-opened = Megnyílt: { $title }. A szabályok innen jönnek: { $earlier }. { $count ->
        [0] Még senki sem nevezett.
       *[other] { $count } játékos már be van nevezve.
    }
edition-dated = Az 1. forduló időpontja: { $date }. A `/schedule` módosítja.
edition-autopilot = Az automata most is be van kapcsolva.
edition-entered = Beneveztelek ide: { $title }, mert az előzőre ({ $earlier }) is neveztél. Ha játszol, nincs teendőd.
