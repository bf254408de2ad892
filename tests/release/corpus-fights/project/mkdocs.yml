site_name: The Friday Yard
site_url: https://example.org/yard/
docs_dir: content
plugins: [fightbook]
extra:
  fightbook:
    builds_on: [adnd, conkle, geomancy, weg]
