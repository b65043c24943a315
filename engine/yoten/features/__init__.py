"""From tokens and events to count arrays, under the user's vocabulary."""
