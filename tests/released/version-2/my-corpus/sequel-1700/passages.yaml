format_version: 1
passages:
  - {id: knights, title: The Knights' game, source: sequel.txt, lines: 1-8, tells_game: true}
