"""What to do: bots, solvers, advice, review and simulation. Private."""
