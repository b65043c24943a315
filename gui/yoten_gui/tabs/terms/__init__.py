"""The Terms tab: terms by C-value, and keywords in context."""
