"""Worker processes, fair queues and caches. They know nothing of any game. Private."""
