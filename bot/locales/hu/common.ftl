# This translation is model-made. Corrections from Hungarian speakers are welcome.
# A suffix or an article (a, az) depends on the word it goes with, so no variable takes one.

# A pattern of the Unicode CLDR, not a sentence.
pattern-date-time = y. MMM d., EEEE HH:mm
pattern-brief-time = MMM d. HH:mm
language-name = magyar
and-more = { $names } és még { $count }
for-example = Például: { $example }
round-count = { $count } forduló
worth-points = { $plural ->
        [yes] { $points } pont
       *[no] { $points } pont
    }
worth-share = { $share } × saját érték

greeting =
    Szia! Sakkversenyeket vezetek: nevezés, párosítás, eredmények és állás.
    Egy adminisztrátor a Beállítás gombbal egy perc alatt elindít egyet. A játékosoknak elég a gombokat nyomni.
    Tervezéshez: `/rounds 24 G/30 d5 weekend`. A többi parancs: `/help`.
greeting-private =
    Szia! Sakkversenyeket vezetek.
    Játszol? Ide írhatod, hogy „nyertem”, a játszmádat pedig a `/me` mutatja.
    Szervezel? Vegyél fel a klubod csoportjába, és ott nyomd meg a Beállítás gombot, vagy előbb tervezz: `/rounds 24 G/30 d5 weekend`.

## Buttons. At most 40 characters, and the fewer the better.

button-join = Nevezek
button-join-privately = Nevezek, privát üzenetekkel
button-check-in = Itt vagyok
button-win = Nyertem
button-draw = Döntetlen
button-loss = Vesztettem
button-win-of = { $game }. játszma: nyertem
button-draw-of = { $game }. játszma: döntetlen
button-loss-of = { $game }. játszma: vesztettem
button-confirm = Megerősítem
button-dispute = Vitatom
button-undo = Visszavonás
button-redo = Visszaállítás
button-undo-action = { $action }. művelet visszavonása
button-standings = Állás
button-pair = { $round }. forduló párosítása
button-publish = Közzététel
button-finish = Lezárás
button-reopen = Újranyitás
button-add-round = Legyen { $rounds }. forduló is
button-rematches = Ismételt találkozás is lehet
button-confirm-change = Igen, módosítom
button-return = Játszom tovább
button-accept = Elfogadom
button-claim = { $name } vagyok
button-not-me = Nem, új játékos vagyok
button-play-now = Játszom ebben a fordulóban
button-give-bye = Legyen erőnyerő: { $name }
button-round-robin = Legyen körmérkőzés
button-working = Mutasd a számítást
button-open-plan = { $rounds } fordulós verseny nyitása
button-why = Miért?
button-messages-on = Kérek privát üzenetet
button-messages-off = Nem kérek privát üzenetet
button-open-chat = Privát csevegés
button-older = ‹ Régebbi
button-newer = Újabb ›
