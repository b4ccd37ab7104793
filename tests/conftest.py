import os

import pytest
from hypothesis import settings

from dicetable.site.builder import build
from tests.posix import WRONG_SYSTEM
from tests.static_site import SUB_PATH, borrow_downloads

pytest.register_assert_rewrite("tests.serving")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    """No test touches the user's own data, cache or settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("DICETABLE_")]:
            patch.delenv(name)
        # The tests start many processes, and each would compile every library again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("DICETABLE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.setenv("DICETABLE_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server on SQLite with rigged dice, shared by a module's tests."""
    from tests.serving import in_thread

    with in_thread(tmp_path_factory.mktemp("site") / "tables.db") as running:
        yield running


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, private_folders):
    """A host's root folder, with the static edition at a sub-path."""
    borrow_downloads()
    root = tmp_path_factory.mktemp("www")
    build(root / SUB_PATH, print)
    return root


@pytest.fixture(scope="session")
def postgres():
    from tests.postgres import running_cluster

    with running_cluster() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """What `--db` takes, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """CI installs everything that a test can need, so a missing program there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI") and WRONG_SYSTEM not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"A test may not skip in CI: {report.longrepr}"
    return report
