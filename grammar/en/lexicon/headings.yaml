# The words that name the players and the occasion above a game. Case counts here.
format_version: 1

white: [White, WHITE, white]
black: [Black, BLACK, black]

# These are dropped from a name.
titles: [
  Messrs, MM, Dr, Drs, DR, Mr, Mrs, MR, M, Herr, Hon, Capt, Captain, CAPT, Rev, REV, Lt, LT, Lieut,
  Col, COL, Colonel, Major, Judge, Prof, Professor, Signor, Sig, Sir, Miss,
]
# These stay in it.
ranks: [Lord, Lady, Earl, Count, Baron, Duke, Prince]
particles: [de, der, den, la, von, van, del, di, du]
# Parts of a name that end in a full stop.
shortened: [St, Wm, Chas, Geo, Jas, Thos]
unnamed: [an Amateur, an amateur]

between: [Between, between]
and: [and]
of: [of]
versus: [v, vs, versus]
same_players: [same players, same opponents, same parties, same antagonists]

events: [Tournament, Tourney, Congress, Match, Championship]
within_events: [of, for]
before_events: [of, for, From, Played, The]
played_at: [Played at, Played in, played at, played in, PLAYED AT, PLAYED IN]
the: [the]
# No place's name ends in one of these.
prepositions: [in, of]
months: [
  January, February, March, April, May, June, July, August, September, October, November, December,
]
diagram: [Diagram]
