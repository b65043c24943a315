"""A regular package, so that the `tests` package that rouge-metric installs cannot shadow it."""
