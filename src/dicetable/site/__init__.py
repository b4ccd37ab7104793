"""The static edition: its builder, and in browser/ the Python that it runs. Private."""
