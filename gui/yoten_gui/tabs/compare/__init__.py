"""The Compare tab: summaries side by side, each sentence one click from its source."""
