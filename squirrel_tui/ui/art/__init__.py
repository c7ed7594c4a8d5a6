"""How a cell looks. The pictures themselves are data, in art.toml."""
