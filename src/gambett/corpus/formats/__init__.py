"""What each YAML file of a corpus may hold, and how it is read and written."""
