-- Times are milliseconds since 1970.

-- Every answer ever given. Rows are only added, and their ids let two histories be merged.
CREATE TABLE answers (
  id      TEXT PRIMARY KEY,
  at      INTEGER NOT NULL,
  kind    TEXT NOT NULL,
  item    TEXT NOT NULL,
  task    TEXT NOT NULL,
  given   TEXT NOT NULL,
  best    TEXT NOT NULL,
  correct INTEGER NOT NULL,
  guess   INTEGER NOT NULL
) STRICT;
CREATE INDEX triage_answers ON answers (best, given) WHERE kind = 'triage';

-- One row for each item met. All but its identity and "met" can be rebuilt from the answers.
CREATE TABLE items (
  kind        TEXT NOT NULL,
  item        TEXT NOT NULL,
  task        TEXT NOT NULL,
  met         INTEGER NOT NULL,
  last        INTEGER NOT NULL,
  attempts    INTEGER NOT NULL,
  rights      INTEGER NOT NULL,
  guesses     INTEGER NOT NULL,
  first_right INTEGER NOT NULL,
  last_right  INTEGER NOT NULL,
  last_guess  INTEGER NOT NULL,
  due         INTEGER NOT NULL,
  stability   REAL NOT NULL,
  difficulty  REAL NOT NULL,
  PRIMARY KEY (kind, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE pages (
  task  TEXT NOT NULL,
  page  TEXT NOT NULL,
  first INTEGER NOT NULL, -- when it was first open
  last  INTEGER NOT NULL,
  PRIMARY KEY (task, page)
) STRICT, WITHOUT ROWID;

CREATE TABLE sittings (
  id        TEXT PRIMARY KEY,
  mode      TEXT NOT NULL,
  title     TEXT NOT NULL,
  at        INTEGER NOT NULL, -- when it last changed
  submitted INTEGER NOT NULL,
  correct   INTEGER NOT NULL,
  total     INTEGER NOT NULL,
  state     TEXT NOT NULL     -- JSON: marks and clock
) STRICT;

-- A sitting's questions as they were asked, kept apart so that an answer does not rewrite them.
CREATE TABLE papers (
  id        TEXT PRIMARY KEY,
  questions TEXT NOT NULL -- JSON
) STRICT;

-- Drafts, half-done rounds and settings.
CREATE TABLE notes (
  name  TEXT PRIMARY KEY,
  at    INTEGER NOT NULL,
  value TEXT NOT NULL -- JSON
) STRICT;
