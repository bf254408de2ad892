"""A rulebook in, a finished folder out: by way of MkDocs, or as a Markdown tree."""
