"""Two small multilingual models: what a sentence means, and whether it answers a question."""
