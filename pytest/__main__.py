"""What `uv run pytest` runs until pytest is installed: it installs the dev group, and goes on."""

import os
import subprocess
import sys
from importlib import invalidate_caches

if __name__ == "__main__":
    if "UV" not in os.environ:
        sys.exit('pytest is not installed. Use "uv run pytest", or see the README for pip.')
    sync = [os.environ["UV"], "sync", "--inexact", "--group", "dev"]
    into_this = os.environ | {"UV_PROJECT_ENVIRONMENT": sys.prefix, "UV_PYTHON": sys.executable}
    if status := subprocess.call(sync, env=into_this):
        sys.exit(status)
    invalidate_caches()

    from pytest import main

    sys.exit(main())
