"""Files and folders on this computer. Private."""
