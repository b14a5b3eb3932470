unknown-member = No member of this club is called “{ $name }”. Check the spelling, or try only the surname.
nearest-member = No member is called “{ $name }”. Did you mean one of these?
member-on-paper = no account
