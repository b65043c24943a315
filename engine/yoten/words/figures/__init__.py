"""Each view of Words as a `Figure`. Colour is never the only sign, so greyscale will do."""
