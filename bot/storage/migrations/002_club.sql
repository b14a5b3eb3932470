-- Format 2 adds members, sections, ratings, seasons and web pages. 002_club.py then fills the rows
-- that follow from those of format 1.

-- A generation rises whenever the row's owner changes other than by a new action. A write checks
-- the generations that it was decided on.
ALTER TABLE clubs ADD generation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD generation INTEGER NOT NULL DEFAULT 0;

-- The event of which this tournament is a section.
ALTER TABLE tournaments ADD parent INTEGER REFERENCES tournaments ON DELETE CASCADE;
CREATE INDEX tournaments_by_parent ON tournaments (parent) WHERE parent IS NOT NULL;
-- The actions that one command took in an event and its sections share this number.
ALTER TABLE actions ADD batch INTEGER NOT NULL DEFAULT 0;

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
ALTER TABLE members ADD timezone TEXT;
-- An organiser put them on the club's list, so they stay on it without any entry.
ALTER TABLE members ADD listed INTEGER NOT NULL DEFAULT 0;
-- A list gave their details, and only a name ties that list to their chat account.
ALTER TABLE members ADD unconfirmed INTEGER NOT NULL DEFAULT 0;
DROP INDEX people_by_club;
CREATE INDEX members_by_key ON members (club, key);

-- Whose record an entry counts for. `person` says only who may act for it from a chat.
ALTER TABLE labels ADD member INTEGER;
-- Whether this is the label that the entry goes by now. This follows from the log.
ALTER TABLE labels ADD present INTEGER NOT NULL DEFAULT 0;
CREATE INDEX labels_by_member ON labels (member, present) WHERE member IS NOT NULL;
CREATE INDEX labels_by_person ON labels (person) WHERE person IS NOT NULL;

-- The account came in a club's file, which anybody can write, and counts once its user turns up.
ALTER TABLE accounts ADD waiting INTEGER NOT NULL DEFAULT 0;
-- The name after the @, as last seen. A member who was mentioned before they ever wrote has "@name"
-- as `user`.
ALTER TABLE accounts ADD username TEXT NOT NULL DEFAULT '';
-- They have said that they want no private messages, which is more than not having asked for them.
ALTER TABLE accounts ADD declined INTEGER NOT NULL DEFAULT 0;

-- For finding the post that somebody replies to.
CREATE INDEX posts_by_message ON posts (platform, chat, message);

-- The results table follows from the logs; see `bot.model.results` for its columns. It holds no
-- text, only the numbers of the actions whose labels apply. Times are in microseconds.
CREATE TABLE result_tournaments (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    club INTEGER NOT NULL,
    title_label INTEGER NOT NULL,
    opened INTEGER NOT NULL,
    finished INTEGER
);
CREATE INDEX result_tournaments_by_club ON result_tournaments (club, opened);

CREATE TABLE result_entries (
    tournament INTEGER NOT NULL REFERENCES result_tournaments ON DELETE CASCADE,
    player INTEGER NOT NULL,
    label INTEGER NOT NULL,
    member INTEGER NOT NULL,
    rating INTEGER,
    bye_points INTEGER NOT NULL,
    place INTEGER,
    sharing INTEGER NOT NULL,
    side INTEGER NOT NULL,
    team INTEGER,
    team_label INTEGER,
    PRIMARY KEY (tournament, player)
) WITHOUT ROWID;
CREATE INDEX result_entries_by_member ON result_entries (member);

CREATE TABLE result_games (
    tournament INTEGER NOT NULL REFERENCES result_tournaments ON DELETE CASCADE,
    club INTEGER NOT NULL,
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    position BLOB NOT NULL,
    white INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white_member INTEGER NOT NULL,
    black_member INTEGER NOT NULL,
    white_points INTEGER NOT NULL,
    black_points INTEGER NOT NULL,
    white_score INTEGER,
    black_score INTEGER,
    bughouse INTEGER NOT NULL,
    speed TEXT,
    PRIMARY KEY (tournament, game, seat)
) WITHOUT ROWID;
CREATE INDEX result_games_in_order ON result_games (club, position);
CREATE INDEX result_games_by_white ON result_games (white_member, black_member);
CREATE INDEX result_games_by_black ON result_games (black_member);

-- Each game once from each side.
CREATE VIEW result_sides AS
SELECT tournament, game, round, position, speed, bughouse, 'white' AS colour, white AS player,
    white_member AS member, black AS opponent, black_member AS opponent_member,
    white_points AS points, white_score AS score
FROM result_games
UNION ALL
SELECT tournament, game, round, position, speed, bughouse, 'black', black,
    black_member, white, white_member, black_points, black_score
FROM result_games;

-- Each tournament under the title that it has now.
CREATE VIEW result_titles AS
SELECT t.tournament, t.club, t.opened, t.finished, coalesce(labels.text, '') AS title
FROM result_tournaments t LEFT JOIN labels ON labels.tournament = t.tournament
    AND labels.action = t.title_label AND labels.kind = 'title' AND labels.number = 0;

-- Club ratings that an organiser has set. They are facts, and follow from nothing else.
CREATE TABLE rating_adjustments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    member INTEGER NOT NULL,
    speed TEXT NOT NULL,
    position BLOB NOT NULL,
    rating INTEGER NOT NULL
);
CREATE INDEX rating_adjustments_in_order ON rating_adjustments (club, position);

-- A member's rating before and after each round or adjustment, in hundredths.
CREATE TABLE rating_steps (
    member INTEGER NOT NULL,
    speed TEXT NOT NULL,
    position BLOB NOT NULL,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    -- NULL for an adjustment.
    tournament INTEGER,
    before INTEGER NOT NULL,
    after INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (member, speed, position)
) WITHOUT ROWID;
CREATE INDEX rating_steps_in_order ON rating_steps (club, position);
-- The steps from this position on are worked out again before they are read.
ALTER TABLE clubs ADD ratings_stale_from BLOB;

-- A season counts the tournaments that are opened after its start.
CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    name TEXT NOT NULL,
    -- The points by place, with commas between. Empty if game points count.
    scale TEXT NOT NULL,
    best INTEGER,
    started INTEGER NOT NULL,
    closed INTEGER
);
CREATE INDEX seasons_by_club ON seasons (club);

-- What a season's table was made of when it was closed. It outlives a deleted tournament.
CREATE TABLE season_scores (
    season INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    player INTEGER NOT NULL,
    member INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    points INTEGER NOT NULL,
    games INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    place INTEGER,
    sharing INTEGER NOT NULL,
    PRIMARY KEY (season, tournament, player)
) WITHOUT ROWID;
CREATE INDEX season_scores_by_member ON season_scores (member);

-- Triggers carry a merge, a split or a deletion through, so that no command can forget to.
CREATE TRIGGER label_changed_member AFTER UPDATE OF member ON labels WHEN new.kind = 'player'
BEGIN
    UPDATE result_entries SET member = coalesce(new.member, -(tournament << 24 | player))
    WHERE tournament = new.tournament AND player = new.number AND label = new.action;
END;

CREATE TRIGGER entry_changed AFTER UPDATE ON result_entries
WHEN new.member != old.member OR new.rating IS NOT old.rating
BEGIN
    UPDATE result_games SET white_member = new.member
    WHERE white_member = old.member AND tournament = new.tournament AND white = new.player;
    UPDATE result_games SET black_member = new.member
    WHERE black_member = old.member AND tournament = new.tournament AND black = new.player;
    UPDATE season_scores SET member = new.member
    WHERE member = old.member AND tournament = new.tournament AND player = new.player;
END;

-- Inserting a position here makes the club's ratings stale from that position on.
CREATE VIEW stale_ratings AS SELECT id AS club, ratings_stale_from AS position FROM clubs;
CREATE TRIGGER ratings_made_stale INSTEAD OF INSERT ON stale_ratings
BEGIN
    UPDATE clubs SET ratings_stale_from = new.position
    WHERE id = new.club AND coalesce(ratings_stale_from > new.position, TRUE);
END;

CREATE TRIGGER game_added AFTER INSERT ON result_games
BEGIN INSERT INTO stale_ratings VALUES (new.club, new.position); END;
CREATE TRIGGER game_changed AFTER UPDATE ON result_games
BEGIN INSERT INTO stale_ratings VALUES (old.club, old.position); END;
CREATE TRIGGER game_removed AFTER DELETE ON result_games
BEGIN INSERT INTO stale_ratings VALUES (old.club, old.position); END;
CREATE TRIGGER adjustment_added AFTER INSERT ON rating_adjustments
BEGIN INSERT INTO stale_ratings VALUES (new.club, new.position); END;
CREATE TRIGGER adjustment_changed AFTER UPDATE ON rating_adjustments
BEGIN INSERT INTO stale_ratings VALUES (old.club, old.position); END;
CREATE TRIGGER adjustment_removed AFTER DELETE ON rating_adjustments
BEGIN INSERT INTO stale_ratings VALUES (old.club, old.position); END;

-- The web page of a tournament or, without one, of the club. A withdrawn page has no token.
CREATE TABLE publications (
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    tournament INTEGER UNIQUE REFERENCES tournaments ON DELETE CASCADE,
    token TEXT UNIQUE,
    short_names INTEGER NOT NULL
);
CREATE INDEX publications_by_club ON publications (club);

-- An update, as its platform sent it, for as long as its slow command is under way.
CREATE TABLE inbox (
    platform TEXT NOT NULL,
    id INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (platform, id)
);

-- The draft last shown by /pair preview, and the changes made to it by hand, as JSON.
CREATE TABLE drafts (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    -- The tournament's latest action at the time.
    head INTEGER NOT NULL,
    pairing TEXT NOT NULL,
    rematches INTEGER NOT NULL,
    edits TEXT NOT NULL
);
