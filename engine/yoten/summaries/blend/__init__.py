"""Yoten's own summary method."""
