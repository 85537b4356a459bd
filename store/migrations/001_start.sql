-- +goose Up
-- Times are Unix seconds.

CREATE TABLE host_key (
    one         INTEGER PRIMARY KEY CHECK (one = 1),
    fingerprint TEXT NOT NULL
) STRICT;

-- An id is never used twice, so old seats never pass to a new player.
CREATE TABLE accounts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    name     TEXT NOT NULL,
    folded   TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    created  INTEGER NOT NULL
) STRICT;

CREATE TABLE keys (
    fingerprint TEXT PRIMARY KEY,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    type        TEXT NOT NULL,
    added       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_account ON keys (account);

-- Running totals, so that no read counts games. Points is null until listed.
CREATE TABLE standings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    TEXT NOT NULL,
    points  INTEGER,
    totals  TEXT NOT NULL,
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_points ON standings (game, points DESC) WHERE points IS NOT NULL;

-- A ban is of a key, for good, or of an address, until it expires.
CREATE TABLE bans (
    folded  TEXT NOT NULL,
    target  TEXT NOT NULL,
    expires INTEGER,
    PRIMARY KEY (folded, target)
) STRICT, WITHOUT ROWID;

-- Tables and tournaments that are open. These three hold unpublished secrets.
CREATE TABLE live (
    code  TEXT PRIMARY KEY,
    kind  TEXT NOT NULL,
    saved TEXT NOT NULL
) STRICT;

CREATE TABLE moves (
    code TEXT NOT NULL,
    seq  INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (code, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE set_aside (
    code  TEXT NOT NULL,
    saved TEXT NOT NULL,
    moves TEXT NOT NULL,
    why   TEXT NOT NULL,
    since INTEGER NOT NULL
) STRICT;

-- Finished games. Most are played under the same few house rules.
CREATE TABLE house_rules (
    id      INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    options TEXT NOT NULL,
    UNIQUE (game, options)
) STRICT;

CREATE TABLE games (
    number      INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    house_rules INTEGER NOT NULL REFERENCES house_rules,
    ended       INTEGER NOT NULL,
    expires     INTEGER,
    rounds      INTEGER NOT NULL,
    secret      BLOB NOT NULL,
    moves       BLOB NOT NULL
) STRICT;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;

-- An account's name is only in accounts, so forgetting it leaves the seat nameless.
CREATE TABLE seats (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    account INTEGER,
    name    TEXT,
    level   TEXT NOT NULL,
    seed    TEXT NOT NULL,
    place   INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE history (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game    INTEGER NOT NULL,
    seat    INTEGER NOT NULL,
    change  INTEGER, -- of rating
    PRIMARY KEY (account, game)
) STRICT, WITHOUT ROWID;
