"""What Pyodide runs in the static edition's workers. Everything from JavaScript is text or bytes."""
