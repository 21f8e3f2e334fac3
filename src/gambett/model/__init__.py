"""The frozen data that passes between steps: document, description, passage, reading."""
