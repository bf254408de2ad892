"""Views in, files out: the site, the PDFs and the browser bundle."""
