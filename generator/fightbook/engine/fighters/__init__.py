"""Characters as people write and share them."""
