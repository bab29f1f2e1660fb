"""A user's files: reading them, pricing what they hold, and saving them safely."""
