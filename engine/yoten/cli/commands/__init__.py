"""One module per command. Each has a `register(app)` function, and is found by being here."""
