## /forget and /delete

command-forget = Erase your name and accounts; your results stay, unnamed
example-forget = `/forget`
help-forget = I ask before erasing anything. An organiser can erase somebody else: `/forget Ada Lovelace`.
option-forget-name = For organisers: the player or member to erase
command-delete = Delete a tournament, or the whole club, for good
example-delete = `/delete Spring Open`
help-delete = I ask before deleting anything. An owner can delete the whole club with `/delete club`.
option-delete-everything = For owners: delete the whole club

forgotten-player = Former player { $number }
forget-self-ask = { $clubs ->
        [one] Erase your name and accounts from this club?
       *[other] Erase your name and accounts from all { $clubs } clubs that know this account?
    }
forget-self-terms = You leave any tournament that is still running. Your results stay, without your name. This cannot be undone.
forget-other-ask = Erase { $name } from all of this club's records? They leave any tournament that is still running. Their results stay, without their name. This cannot be undone.
forget-self-done = Your name and accounts are erased. If an organiser also typed your name in, ask them to erase that with `/forget`.
forget-other-done = That person's name and accounts are erased.
forget-limits = I am taking the name out of the entry lists and pairings that I posted. Other old messages and exported files still show it, and so do backups until they are replaced.
forget-in-titles = The name still stands in { $titles ->
        [none] a tournament's title in another club
       *[other] these present or former titles: { $titles }
    }. An organiser can rename a tournament with `/settings name=`; only `/delete` removes its former titles.
nothing-to-forget = I have nothing stored about this account. If an organiser typed your name in, ask them to erase it with `/forget`.
nobody-to-forget = No player or member of this club is called “{ $name }”. `/standings` shows how names are spelt.
button-forget-self = Yes, erase me
button-forget-other = Yes, erase them

delete-tournament-ask = Delete { $title }, with all its entries and results? This cannot be undone. `/export` saves a copy first.
delete-tournament-done = { $title } has been deleted.
delete-club-ask = Delete this whole club, with all its tournaments, members and joined chats? This cannot be undone. `/export` saves a copy of a tournament first.
delete-club-done = The club has been deleted. You can now remove me from its chats; any new command there starts an empty club.
button-delete-tournament = Yes, delete it
button-delete-club = Yes, delete the club
