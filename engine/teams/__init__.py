"""Team events: matches, the team Swiss (FIDE C.04.6), Berger rounds and team tie-breaks."""
