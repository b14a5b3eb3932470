setting-sections = Csoportok
option-sections = Csoportok értékszám, életkor vagy név szerint, például „Open, U1600, U12”, vagy „quads”
option-section = Melyik csoportban játszik
which-section = Melyik csoport?
quads = Négyes csoportok
quad-name = { $number }. négyes
section-entrants = { $count ->
    [0] { $name }: még senki.
   *[other] { $name } ({ $count }): { $names }.
    }
sections-taken-back = Ezt a párosítást visszavonták.
unreadable-sections = { $fault ->
    [many] Egy versenynek legfeljebb { $limit } csoportja lehet. Adj meg kevesebbet, vagy használd ezt: `sections=quads`.
    [long] Túl hosszú: „{ $name }”. Egy csoport neve legfeljebb { $limit } karakter lehet.
    [repeated] Ez a csoport kétszer szerepel: „{ $name }”. Mindegyiknek adj külön nevet.
   *[few] Legalább két csoportot adj meg, vesszővel elválasztva, például `sections="Open, U1600"`. Vagy használd ezt: `sections=quads`.
    }
too-many-for-quads = Négyes csoportokba legfeljebb { $limit } játékos osztható. Adj meg inkább csoportokat, például `/settings sections="Open, U1600"`.
section-has-started = { $title } már elkezdődött, így a játékosai nem oszthatók újra. Előbb vond vissza a fordulóit: `/undo`.
no-section-fits = { $name } egyik csoportba sem illik ({ $sections }). A szervező új csoportot nyithat (`/settings sections=`), vagy kivételt tehet (`section=`).
moves-during-game = { $player } egyik játszmájának még nincs eredménye. Írd be, vagy töröld a játszmát (`/board remove`), és utána helyezd át.
did-player-moved-out = { $player } másik csoportba került.
did-player-moved-in = { $player } ebbe a csoportba került.
did-section-removed = A csoport megszűnt.
