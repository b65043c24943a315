"""The Brief tab: what the user has collected, in the order in which it is handed over."""
