"""The solver as tables use it: behind queues and caches, in other processes. Private."""
