"""What `gambett corpus check` tests."""
