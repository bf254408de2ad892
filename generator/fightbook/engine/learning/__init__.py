"""Who may learn what, and at what price."""
