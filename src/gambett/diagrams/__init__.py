"""From pictures to positions: finds each board, and reads its squares."""
