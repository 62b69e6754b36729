"""The game in a browser, through Pyodide. Its JavaScript, in page/, decides nothing."""
