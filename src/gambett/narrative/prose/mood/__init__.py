"""Whether a clause asserts, supposes, denies or recalls."""
