"""What a site needs to run in a browser: the scripts, Python, and its offline copy."""
