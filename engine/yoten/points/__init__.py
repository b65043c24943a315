"""What people said and how many said it: themes, codes and groups."""
