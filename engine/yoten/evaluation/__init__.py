"""Judging methods over tasks, seeds and sweeps of a setting."""
