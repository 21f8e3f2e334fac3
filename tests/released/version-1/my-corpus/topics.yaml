format_version: 1
topics:
  - {id: wagers, title: Wagers, today: The laws say nothing of them.}
