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
