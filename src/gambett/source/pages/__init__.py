"""Books that come as pages. Each reader gives words with boxes, and the rest is geometry."""
