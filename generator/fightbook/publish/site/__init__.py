"""A rulebook in, the site's pages and files out. Nothing here knows MkDocs; each module is one area of the site."""
