"""Setting up a checkout, and building the installers."""
