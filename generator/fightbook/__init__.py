"""Fightbook: martial-arts rules in YAML, published as a website, print PDFs and a roller."""
