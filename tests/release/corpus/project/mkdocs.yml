site_name: The Tuesday Dojo
site_url: https://example.org/dojo/
docs_dir: content
plugins: [fightbook]
extra:
  fightbook:
    builds_on: [adnd, conkle, geomancy, weg]
