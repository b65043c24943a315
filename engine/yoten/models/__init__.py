"""Statistical models: arrays in, arrays out. Importing one does not load numba."""
