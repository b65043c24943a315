"""What the readers of Word and PowerPoint files are made of."""
