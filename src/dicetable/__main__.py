"""`python -m dicetable`."""

from dicetable.terminal.cli import main

if __name__ == "__main__":
    main()
