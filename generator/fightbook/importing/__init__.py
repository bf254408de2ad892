"""`fightbook import`: a spreadsheet of maneuvers in, changes to the project's YAML out."""
