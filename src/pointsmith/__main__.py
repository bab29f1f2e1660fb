import sys

from pointsmith.cli import main

sys.exit(main())
