"""The one search: the cheapest way through a passage's slots, and its near rivals."""
