# Three small games that share nothing with the shipped ones, each in YAML alone. To see them:
#   fightbook serve --project examples/three-games
site_name: Three small games
docs_dir: content
plugins: [fightbook]
extra:
  fightbook:
    format: 2
