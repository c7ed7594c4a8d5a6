"""The middle layer, which gives every game its history, its documents and its setups."""
