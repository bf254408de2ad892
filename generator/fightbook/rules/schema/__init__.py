"""The keys of each kind of file. The descriptions become editor help in the JSON Schema."""
