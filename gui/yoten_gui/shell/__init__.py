"""The window around the tabs: start-up, menus, sidebar and query bar."""
