"""Extractive summary methods: one module each, one signature, one registry."""
