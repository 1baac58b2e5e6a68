-- A store as version 1 wrote it. Every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            writer TEXT NOT NULL UNIQUE,  -- one window's hold on the game
            played_at REAL NOT NULL,
            rules TEXT NOT NULL,          -- rows cols win_length exact
            moves BLOB NOT NULL,          -- two bytes a move: x, y
            cursor INTEGER NOT NULL,
            draw_agreed INTEGER NOT NULL,
            players TEXT NOT NULL,        -- JSON: [[kind, name], [kind, name], first]
            counts INTEGER NOT NULL,
            result TEXT,                  -- X, O or draw, when over at the cursor
            finish INTEGER,               -- the order in which games ended
            pairing TEXT,                 -- the tally that it ended in
            point INTEGER                 -- 1, 0 or -1 for that pairing's first player
        );
INSERT INTO "games" VALUES(1,'f42b9e7d636d331b940fb8b9',1.79817508686443972582e+09,'3 3 3 0',X'000201020001010102000100',6,0,'[["person", ""], ["level", "medium"], "X"]',1,'O',1,'["3 3 3 0",["level","medium"],["person",""]]',1);
INSERT INTO "games" VALUES(2,'ff784fc7cee306be327dde28',1.79817508687121272088e+09,'3 3 3 0',X'000201020001010102000100',6,0,'[["level", "medium"], ["person", ""], "O"]',1,'O',2,'["3 3 3 0",["level","medium"],["person",""]]',-1);
INSERT INTO "games" VALUES(3,'500f178108f284355774cb5e',1.79817508687345409398e+09,'3 3 3 0',X'010100020000020201020100000102010200',9,0,'[["person", ""], ["level", "medium"], "X"]',1,'draw',3,'["3 3 3 0",["level","medium"],["person",""]]',0);
INSERT INTO "games" VALUES(4,'3835a99290d4d9194cd3d4b2',1.79817508687406587596e+09,'5 7 4 1',X'000401030202',2,0,'[["person", "\u5c0f\u660e"], ["person", "Ann"], "O"]',1,NULL,NULL,NULL,NULL);
CREATE TABLE resets (pairing TEXT PRIMARY KEY, finish INTEGER NOT NULL);
INSERT INTO "resets" VALUES('["3 3 3 0",["level","medium"],["person",""]]',1);
CREATE TABLE solved_puzzles (
            rules TEXT NOT NULL,
            board BLOB NOT NULL,
            PRIMARY KEY (rules, board)
        );
INSERT INTO "solved_puzzles" VALUES('3 3 3 0',X'000000000000010200');
CREATE TABLE state (
            current_game INTEGER,
            finishes INTEGER NOT NULL
        );
INSERT INTO "state" VALUES(4,3);
CREATE INDEX tallies ON games (pairing, finish, point) WHERE counts AND result NOT NULL;
CREATE INDEX recent ON games (played_at, id) WHERE length(moves) > 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
PRAGMA user_version = 1;
