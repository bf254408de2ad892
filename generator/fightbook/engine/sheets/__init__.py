"""What goes on paper for a fighter. The PDFs and the browser both draw what is decided here."""
