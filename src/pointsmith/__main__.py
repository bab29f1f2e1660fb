import sys

from pointsmith.cli import start

sys.exit(start())
