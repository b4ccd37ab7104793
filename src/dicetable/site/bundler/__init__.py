"""What Node.js runs to compile the archives."""
