unknown-member = No member of this club is called “{ $name }”. Check the spelling, or try only the surname.
nearest-member = No member is called “{ $name }”. Did you mean one of these?
member-on-paper = no account

## /members

command-members = List, add, correct and merge the club's members
example-members = `/members`, `/members add Ada King 1900, Ben Ito` or `/members Ada fide_id=700070`
help-members = Attach a CSV or Excel file to add everybody in it. To remove a detail, give it as `none`. `/forget Ada` erases a member.
option-members-member = The member to show or change
option-members-file = A list of members to add, as CSV or Excel
option-members-add = Names to add, with commas between them
option-members-name = A new name
option-members-rating = A new rating, or 0 for none
option-members-merge = A second member who is the same person
option-members-split = A tournament in which this name meant a different person
option-members-account = The chat account that takes over this record, or none
option-members-code = Get a code with which they take over this record themselves
option-members-export = Get the list as a CSV file
members-title = { $count ->
        [one] 1 member
       *[other] { $count } members
    }
members-hint = `/members Ada` shows one. `/members add Ada King 1900` adds one.
members-added = { $count ->
        [one] New member: { $names }.
       *[other] { $count } new members: { $names }.
    }
members-found = { $count ->
        [one] Already a member: { $names }.
       *[other] Already members: { $names }.
    }
members-near = { $count ->
        [one] A new name is like a member's. If they are the same person, press the button.
       *[other] Some new names are like members'. Press those that are the same person.
    }
members-exported = { $full ->
        [no] Members in the file: { $count }. Dates of birth and sex are left out; ask me in a private chat to get them too.
       *[yes] Members in the file: { $count }. It holds personal details, so keep it private.
    }
member-card = { $rating ->
        [none] {""}
       *[other] Rating { $rating } ·{" "}
    }{ $account } · { $count ->
        [one] 1 tournament
       *[other] { $count } tournaments
    }
member-hint = Change it with `name=`, `rating=`, `born=` and the like. `/help members` lists them all.
member-saved = Saved.
member-unconfirmed = These details came from a list and were matched to this account by name alone. Is it the same person? Until you confirm, the account is not shown the date of birth or sex.
members-merged = { $other } and { $name } are now one member, { $name }. `split=` takes a tournament out again.
members-merged-details = Their ids or years of birth differed. I kept those of { $name }.
split-which = In which tournament was { $name } somebody else?
member-split = { $name } in { $title } is now a separate member. The account and personal details stay with the other { $other }.
member-untied = { $name } now has no chat account. The results and details stay.
member-code = Give this to { $name } alone, to send to me within { $minutes } minutes. Whoever sends it gets this record: { $command }
record-taken-over = The record of { $name } now belongs to that { $platform } account.
record-is-yours = An organiser confirmed that you are { $name }. Your earlier results now count as yours.
record-offer = The club has more on record for { $name }. If that is the same person, press the button.
take-over-request = { $account } may be a member whom the club knows only on paper. Anybody can copy a name, so check who it is. If you confirm, they get that member's results and personal details.
take-over-asked = The club has a record for { $names }. I asked an organiser to confirm that it is yours.
which-member = Say which member, as in `/members Ada rating=1900` or `/members Ada King merge=A. King`.
no-members-given = Write the names after it, as in `/members add Ada King 1900, Ben Ito`, or attach a CSV or Excel file.
member-gone = That member has since been merged or erased. `/members` shows the list as it is now.
nothing-to-split = { $name } has no entry that could be split off.
member-not-entered = { $name } has no entry in { $title }.
code-only-for-paper = { $name } has a chat account already, and can add another with `/link`.
remove-by-forgetting = To erase a member, use `/forget` with their name. To join two spellings of a name, use `/members Ada King merge=A. King`.
same-member = Those are already the same member, { $name }.
both-have-accounts = Both have a chat account, so they must join them themselves with `/link`. If one account is lost, first take it off with `/members NAME account=none`.
both-entered = Both are entered in { $title }. If they are one person, first join those entries with `/player NAME merge=OTHER`.
played-each-other = They played each other in { $title }, so they are two people.
record-has-account = { $name } already belongs to a chat account. If that one is yours too, send `/link` from it. Otherwise tell an organiser.
button-members-file = As a file
button-somebody-else = No, somebody else
button-split = Split into two people
button-confirm-member = Yes, the same person
button-take-over = Yes, this is { $name }

## Personal details

option-fide-id = Their FIDE id
option-us-id = Their US Chess id
option-player-federation = A federation's three letters, such as HUN
option-members-federation = { option-player-federation }
option-born = Date or year of birth, such as 1990-05-17. Shown only in private
option-sex = f or m. Shown only in private
option-title = A chess title, such as FM
option-club = Their club or school
option-school = The same as club
option-given-name = Their given name, for reports
option-family-name = Their family name, for reports
option-me-details = Show the personal details that the club holds about you
option-me-record = Ask for the record that the club keeps under this name
detail-line = { $key ->
        [given_name] Given name
        [family_name] Family name
        [born] Born
        [sex] Sex
        [title] Title
        [federation] Federation
        [fide_id] FIDE id
        [us_id] US Chess id
       *[club] Club or school
    }: { $value }
detail-sex = { $sex ->
        [f] female
       *[m] male
    }
detail-hidden = hidden
details-in-private = I show dates of birth and sex only in a private chat.
details-unconfirmed = I can show the hidden ones once an organiser has confirmed your account in `/members`.
details-saved = Saved for { $name }, in every tournament:
details-of-erased = That player has been erased, so no details can be stored.
own-details = { $any ->
        [no] The club holds no personal details about you, beyond your name and results.
       *[yes] An organiser can correct these. `/forget` erases them.
    }
member-has-namesake = Another member has this name. If they are one person, join them with `merge=`.
members-rerated = New entry ratings: { $names }. Club ratings stay as they are.
