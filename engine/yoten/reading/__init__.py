"""One module per file format, each giving documents."""
