"""The parts that tabs are made of. They show users' text as text, and follow the theme."""
