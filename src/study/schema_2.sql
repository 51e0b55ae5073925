-- What version 2 adds to `schema.sql`. Where a version 1 is only read, these are temporary tables.
CREATE TABLE notes (problem TEXT PRIMARY KEY, note TEXT NOT NULL);

-- The latest mistake of each kind in each sitting, as JSON. `sitting` is when that began.
CREATE TABLE mistakes (
    problem   TEXT NOT NULL,
    sitting   INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    explained INTEGER NOT NULL,
    mistake   TEXT NOT NULL,
    PRIMARY KEY (problem, sitting, kind, explained)
);
