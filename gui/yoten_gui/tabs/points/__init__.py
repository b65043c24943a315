"""The Points tab: what people said, how many said it, and how sure that count is."""
