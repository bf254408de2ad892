site_name: Fightbook
site_description: Four martial-arts systems for tabletop games, with exact odds and a roller on every maneuver.
docs_dir: content
plugins: [fightbook]
extra:
  fightbook:
    format: 2
