"""The HTTP and WebSocket routes, and the pages. Private."""
