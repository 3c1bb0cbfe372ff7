"""`python -m bots`, for hosts that run the checkout without installing it."""

import sys

from bots.name_clashes import refuse_name_clashes

if __name__ == "__main__":  # A worker process loads this file too.
    refuse_name_clashes()

    from bots.cli import main

    sys.exit(main())
