"""A second reading of prose, by costs that were learned from examples."""
