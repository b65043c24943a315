"""The Topics tab."""
