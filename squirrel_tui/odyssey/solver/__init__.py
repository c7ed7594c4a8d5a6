"""The most health that can leave an open map."""
