# Ways of throwing dice, one to a file, to copy into your own game. To try them:
#   fightbook serve --project examples/recipes
site_name: Recipes
plugins: [fightbook]
extra:
  fightbook:
    format: 2
