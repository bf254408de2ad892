name: Tail Lash
kind: beast
foes_only: yes
stats: {pool: -1, harm: 1, deals: blunt}
text: A wet slap from the side that you were not watching.
