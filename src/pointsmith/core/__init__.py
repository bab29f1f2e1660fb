"""What every game is built from: exact numbers, dice, the working, problems and settings."""
