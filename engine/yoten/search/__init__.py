"""Documents ranked for a query, or by likeness to one."""
