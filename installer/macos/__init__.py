"""The macOS application and disk image."""
