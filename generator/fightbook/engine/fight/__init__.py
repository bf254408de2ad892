"""A fight as a value: whose decision is open, what they may do, what follows, and who has won."""
