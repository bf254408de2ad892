"""Files that help an author: a new project, and schemas for their editor."""
