"""`python -m bots`, for hosts that run the checkout without installing it."""

import sys

from bots.name_clashes import refuse_name_clashes

refuse_name_clashes()

from bots.cli import main  # noqa: E402

sys.exit(main())
