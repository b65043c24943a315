"""Documents in clusters, by constrained pLSI."""
