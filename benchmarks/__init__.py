"""Measurements on real data. Run one as `python -m benchmarks.NAME --data FOLDER`."""
