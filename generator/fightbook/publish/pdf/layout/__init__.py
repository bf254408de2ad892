"""A section's HTML in, its laid-out pages out. This package alone imports WeasyPrint and uses its private names."""
