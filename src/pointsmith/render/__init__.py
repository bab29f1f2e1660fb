"""Results as JSON, or as a sheet of blocks that a terminal prints. Nothing here works out a figure."""
