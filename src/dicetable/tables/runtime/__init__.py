"""What keeps tables running: the cache, watchers, bots and maintenance."""
