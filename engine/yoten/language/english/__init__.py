"""English words by rule and dictionary, and events from spaCy’s parser."""
