"""The functions that `dicetable` exports, over the layers below. Private."""
