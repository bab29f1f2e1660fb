"""One typed function for each command. They raise `InputError` for input that they cannot use."""
