"""The same app as a static web page: Pyodide runs it, and xterm.js is its terminal."""
