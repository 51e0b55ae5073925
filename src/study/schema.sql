-- Version 1. Times are seconds since 1970, UTC.
CREATE TABLE attempts (
    id       INTEGER PRIMARY KEY,
    at       INTEGER NOT NULL,
    problem  TEXT NOT NULL,
    language TEXT NOT NULL,
    file     TEXT NOT NULL,
    command  TEXT NOT NULL,
    verdict  TEXT NOT NULL,
    passed   INTEGER NOT NULL,
    total    INTEGER NOT NULL,
    time_ns  INTEGER NOT NULL,
    hints    INTEGER NOT NULL,
    source   TEXT NOT NULL
);
CREATE INDEX attempts_by_problem ON attempts (problem, id);

-- One row of JSON for each problem, kept up to date with every attempt, so that `list` and
-- `next` never read the attempts.
CREATE TABLE progress (problem TEXT PRIMARY KEY, state TEXT NOT NULL);

-- The remembered language, plans, and mock interviews that can be resumed.
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
