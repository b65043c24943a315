"""The sources' four summary methods, which choose by a model of the text's topics."""
