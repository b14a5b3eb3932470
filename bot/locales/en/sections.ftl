setting-sections = Sections
option-sections = Sections by rating, age or name, as in “Open, U1600, U12”, or “quads”
option-section = The section to play in
which-section = Which section?
quads = Quads
quad-name = Quad { $number }
section-entrants = { $count ->
    [0] { $name }: nobody yet.
   *[other] { $name } ({ $count }): { $names }.
    }
sections-taken-back = These pairings were taken back.
unreadable-sections = { $fault ->
    [many] An event can have up to { $limit } sections. Name fewer, or use `sections=quads`.
    [long] “{ $name }” is too long: a section's name can have up to { $limit } characters.
    [repeated] The section “{ $name }” is named twice. Give each its own name.
   *[few] Name at least two sections, with commas between, as in `sections="Open, U1600"`. Or use `sections=quads`.
    }
too-many-for-quads = Quads take up to { $limit } players. Name sections instead, as in `/settings sections="Open, U1600"`.
section-has-started = { $title } has started, so its players cannot be divided anew. Take its rounds back with `/undo` first.
no-section-fits = { $name } fits none of the sections ({ $sections }). An organiser can add a section with `/settings sections=`, or make an exception with `section=`.
moves-during-game = { $player } has a game without a result. Enter it, or remove it with `/board remove`, and then move them.
did-player-moved-out = { $player } moved to another section.
did-player-moved-in = { $player } moved to this section.
did-section-removed = The section was removed.
no-such-section = There is no section “{ $name }”. Which of these?
which-section-for = Which section for { $name }?
which-age = Which age group are you in? Tap the first that fits.
how-to-join-section = { $limited ->
    [yes] Join puts you in the lowest section that you fit. To play up, tap a section.
   *[no] Tap a section to join it.
    }
button-born-from = { $name }: born { $year } or later
button-born-by = { $name }: born { $year } or earlier
button-any-age = { $name }: any age
button-play-in = Play in { $name }
button-move = Move { $name } to { $section }
button-all-sections = All sections
button-pair-the-others = Pair the others
section-not-open-to = { $section } is not open to { $name }. Tap Join for the section that fits, or ask an organiser.
only-organiser-moves = You have been paired in { $section }, so only an organiser can move you now.
stays-in = { $name } stays in { $title }.
has-no-sections = { $title } has no sections. Give it some, as in `/settings sections="Open, U1600"`.
already-in-section = { $player } is already in { $section }.
player-moved = { $name } moved from { $old } to { $new }.
games-stay = The games played so far stay in { $section }.
moved-plays-from = They are paired from round { $round } on.
moved-notice = An organiser has moved you to { $title }.
placing-doubt = { $doubt ->
    [age] No year of birth is known for { $names }. Add it in a private chat with `/player NAME born=YEAR`, or move them with `/player NAME section=SECTION`.
    [alike] More than one section fits { $names }, so I took the first. `/player NAME section=SECTION` moves a player.
    [twice] Also in another section: { $names }. If that is a slip, `/undo` takes this back.
    [entered] Already in this event, so not added again: { $names }.
   *[limit] Outside their section's limit: { $names }. `/player NAME section=SECTION` moves a player.
    }
listed-sections-unknown = The list has sections that this event does not: { $names }. Their players went to the lowest section that fits.
list-divides = The tournament gets these sections.
list-in-one-tournament = Everyone goes into one tournament. `/settings sections=` divides it.
sections-empty = Not paired, as nobody has joined: { $names }.
section-too-small = { $name } has too few players to be paired: only { $names }.
sections-unplayed = Closed without a game, for lack of players: { $names }.
sections-alike = All sections of { $title } now have this setting.
not-in-quads = Not checked in, so in no quad: { $names }.
section-left-out = { $title } is left out:
born-known = Your year of birth is known already. Only an organiser can change it.
section-full = { $section } is full, so you stay where you are.
moved-to-waiting = { $section } is full, so this is a place on its waiting list.
moves-out-of-team = A player who is in a team cannot change section. Take them out of it with `/team` first.
quads-in-other-format = Quads are round robins of single players. Choose `/settings format=round-robin`, or `/settings sections=none`.
exported-sections = { $count ->
    [one] Here is your file from { $title }.
   *[other] Here are your files from { $title }, section by section.
    }
button-each-section = Each section
sections-without-prizes = No prizes are set for { $names }.
section-taken-back = That button is for a section that was taken back. `/status` shows how things stand now.
prizes-in-each-section = In each section:
