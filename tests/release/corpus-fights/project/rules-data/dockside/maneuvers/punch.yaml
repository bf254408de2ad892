name: Punch
free: yes
text: A punch.
