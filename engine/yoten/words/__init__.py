"""Words, terms and events: counted, and shown in context."""
