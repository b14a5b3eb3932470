CREATE TABLE clubs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    timezone TEXT NOT NULL,
    -- Unguessable; it goes into the links that open a private chat.
    key TEXT NOT NULL UNIQUE
);

CREATE TABLE chats (
    platform TEXT NOT NULL,
    id TEXT NOT NULL,
    -- Before it became a supergroup. A command under way at that moment still uses it.
    former_id TEXT,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    place TEXT NOT NULL,
    title TEXT NOT NULL,
    -- The first chat, whose administrators own the club.
    home INTEGER NOT NULL,
    -- Why nothing can be posted here, once somebody has been told.
    trouble TEXT,
    PRIMARY KEY (platform, id)
) WITHOUT ROWID;
CREATE INDEX chats_by_club ON chats (club);

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    name TEXT NOT NULL,
    rating INTEGER,
    language TEXT,
    organiser INTEGER NOT NULL,
    site_account TEXT
);
CREATE INDEX people_by_club ON people (club);

CREATE TABLE accounts (
    platform TEXT NOT NULL,
    user TEXT NOT NULL,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    -- The group in which to mention them.
    chat TEXT NOT NULL,
    language TEXT NOT NULL,
    -- An administrator of the home chat when last seen.
    admin INTEGER NOT NULL,
    -- Has asked for private messages.
    direct INTEGER NOT NULL,
    PRIMARY KEY (platform, user, club)
) WITHOUT ROWID;
CREATE INDEX accounts_by_club ON accounts (club);
CREATE INDEX accounts_by_person ON accounts (person);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    -- Follows from the log; kept here to find a command's tournament without replaying them all.
    phase TEXT NOT NULL,
    -- Where it was opened. That chat's posts go to that place.
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    place TEXT NOT NULL
);
CREATE INDEX tournaments_by_club ON tournaments (club);

CREATE TABLE actions (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at TEXT NOT NULL,
    -- No foreign key: the number outlives an erased person, and means nothing without them.
    person INTEGER,
    events TEXT NOT NULL,
    reverses INTEGER,
    restores INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
);

-- Names and other free text. The latest one whose action is not undone holds.
CREATE TABLE labels (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    action INTEGER NOT NULL,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    person INTEGER,
    PRIMARY KEY (tournament, action, kind, number)
) WITHOUT ROWID;

-- Updates that changed something, so that a redelivery does not change it again.
CREATE TABLE updates (
    platform TEXT NOT NULL,
    id TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (platform, id)
) WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    tournament INTEGER REFERENCES tournaments ON DELETE CASCADE,
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    private INTEGER NOT NULL,
    due INTEGER NOT NULL,
    parcel TEXT NOT NULL
);
CREATE INDEX outbox_by_chat ON outbox (platform, chat);

-- The messages that show a post, to be edited when it changes.
CREATE TABLE posts (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    post TEXT NOT NULL,
    platform TEXT NOT NULL,
    chat TEXT NOT NULL,
    page INTEGER NOT NULL,
    place TEXT NOT NULL,
    message TEXT NOT NULL,
    digest TEXT NOT NULL,
    -- The outbox row that began it, so that a repeated delivery does not begin it again.
    origin INTEGER NOT NULL,
    PRIMARY KEY (tournament, post, platform, chat, page)
) WITHOUT ROWID;

-- One-use codes, hashed. With a person it links an account; without, it joins a chat.
CREATE TABLE codes (
    digest TEXT PRIMARY KEY,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    expires INTEGER NOT NULL
) WITHOUT ROWID;

-- Commands too long for a button's data.
CREATE TABLE long_buttons (
    token TEXT PRIMARY KEY,
    club INTEGER REFERENCES clubs ON DELETE CASCADE,
    line TEXT NOT NULL,
    at INTEGER NOT NULL
);

-- Has a row from an erasure until the file's unused bytes are known to hold nothing of it.
CREATE TABLE scrub_due (id INTEGER PRIMARY KEY);

-- Games on the chess site: offered, under way or used. An empty id says why a game has no link.
CREATE TABLE site_games (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    game INTEGER NOT NULL,
    id TEXT NOT NULL,
    stage TEXT NOT NULL,
    url TEXT NOT NULL,
    terms TEXT NOT NULL,
    until INTEGER,
    action INTEGER,
    PRIMARY KEY (tournament, game, id)
);
CREATE INDEX site_games_by_id ON site_games (id);

-- What the autopilot has to do, and has done.
CREATE TABLE jobs (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    kind TEXT NOT NULL,
    round INTEGER NOT NULL,
    due INTEGER NOT NULL,
    -- due, waiting (for the tournament to change) or done
    status TEXT NOT NULL,
    ran INTEGER,
    -- The organisers know that it is held up.
    told INTEGER NOT NULL DEFAULT 0,
    -- Seconds from that change until a waiting job is tried again.
    patience INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, kind, round)
) WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (status, due);
