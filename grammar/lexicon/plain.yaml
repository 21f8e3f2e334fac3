format_version: 1
words: [as]
