## Arranging a game: history and refusals

did-times-offered = { $player } időpontokat ajánlott ({ $round }. forduló, ellenfele: { $other }).
did-time-agreed = { $player } és { $other } megegyezett az időpontban ({ $round }. forduló).
did-postponement-asked = { $player } halasztást kért ({ $round }. forduló, ellenfele: { $other }).
did-postponement-refused = { $other } halasztási kérését elutasították ({ $round }. forduló).
did-postponement-granted = { $player } halasztási kérését elfogadták ({ $round }. forduló).
too-many-times = Egyszerre legfeljebb { $most } időpontot ajánlhatsz.
already-offered = Az ajánlatodat elküldtem. Most { $other } válaszát várjuk.
time-not-on-offer = Ez az időpont már nincs az ajánlatban.
already-asked = Már kérted. { $other } vagy egy szervező fogadhatja el.
nobody-asked = Ehhez a játszmához nincs válaszra váró halasztási kérés.
