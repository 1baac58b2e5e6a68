"""The store's tables. A released step never changes: a new version appends one."""

STEPS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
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
        )""",
        "CREATE INDEX tallies ON games (pairing, finish, point) WHERE counts AND result NOT NULL",
        "CREATE INDEX recent ON games (played_at, id) WHERE length(moves) > 0",
        """CREATE TABLE state (
            current_game INTEGER,
            finishes INTEGER NOT NULL
        )""",
        "INSERT INTO state VALUES (NULL, 0)",
        "CREATE TABLE resets (pairing TEXT PRIMARY KEY, finish INTEGER NOT NULL)",
        """CREATE TABLE solved_puzzles (
            rules TEXT NOT NULL,
            board BLOB NOT NULL,
            PRIMARY KEY (rules, board)
        )""",
    ),
)
VERSION = len(STEPS)
