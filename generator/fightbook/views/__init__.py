"""A rulebook in, plain values out: prose, trees, paths, comparisons and handout contents."""
