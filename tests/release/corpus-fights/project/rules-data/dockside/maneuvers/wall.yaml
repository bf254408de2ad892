name: Wall
offered: no
text: A better guard.
