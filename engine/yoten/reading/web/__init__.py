"""What a browser does with a page before it is read: parse it, and apply its styles."""
