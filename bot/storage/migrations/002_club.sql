-- A generation rises whenever the row's owner changes other than by a new action. A write checks
-- the generations that it was decided on.
ALTER TABLE clubs ADD generation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD generation INTEGER NOT NULL DEFAULT 0;

-- Everybody whom a club knows. One with no row in `accounts` is known on paper only.
ALTER TABLE people RENAME TO members;
-- The name as it is compared; see `bot.model.members.member_key`.
ALTER TABLE members ADD key TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD given_name TEXT;
ALTER TABLE members ADD family_name TEXT;
ALTER TABLE members ADD born TEXT;
ALTER TABLE members ADD sex TEXT;
ALTER TABLE members ADD title TEXT;
ALTER TABLE members ADD federation TEXT;
ALTER TABLE members ADD fide_id TEXT;
ALTER TABLE members ADD us_id TEXT;
ALTER TABLE members ADD school TEXT;
-- An organiser put them on the club's list, so they stay on it without any entry.
ALTER TABLE members ADD listed INTEGER NOT NULL DEFAULT 0;
-- A list gave their details, and only a name ties that list to their chat account.
ALTER TABLE members ADD unconfirmed INTEGER NOT NULL DEFAULT 0;
DROP INDEX people_by_club;
CREATE INDEX members_by_key ON members (club, key);

-- Whose record an entry counts for. `person` says only who may act for it from a chat.
ALTER TABLE labels ADD member INTEGER;
-- It is the label that an entry goes by now. This follows from the log.
ALTER TABLE labels ADD present INTEGER NOT NULL DEFAULT 0;
CREATE INDEX labels_by_member ON labels (member, present) WHERE member IS NOT NULL;
CREATE INDEX labels_by_person ON labels (person) WHERE person IS NOT NULL;

-- It came in a club's file, which anybody can write, and counts once its user turns up.
ALTER TABLE accounts ADD waiting INTEGER NOT NULL DEFAULT 0;

-- The name after the @, as last seen. A member mentioned before they ever wrote has "@name" as `user`.
ALTER TABLE accounts ADD username TEXT NOT NULL DEFAULT '';
