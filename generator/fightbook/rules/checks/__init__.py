"""Named checks of game sense that need nothing of the compiler."""
