club-exported = This file is the whole club: members, tournaments, ratings and seasons. It holds personal details, so keep it private. To move, send it with `/import` in the new club.
club-file-in-private = The club's file holds personal details. Send me `/export club` in a private chat.
club-imported = The club is here. Members: { $members }. Tournaments: { $tournaments }. Each member gets their record back when they first use me in this chat from the same account. Name your organisers again with `/club organiser=`.
club-imported-autopilot = The autopilot goes on in { $titles }. Turn it off in the old club.
club-not-empty = A whole club can only be imported into one with no tournaments or member list yet. Use a new group or database, or bring single tournaments with `/export json`.
club-file-damaged = I can't read this as a club's file: the fault is in “{ $part }”. Nothing was imported. Export it again with `/export club`, and send it unchanged.
which-club-to-export = Say which club, as in `roundkeeper export club "#1"`. Stored here: { $clubs }.
