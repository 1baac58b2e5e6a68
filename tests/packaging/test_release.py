import hashlib

import pytest

import release
from tictac_gui import __version__

ENDINGS = ("windows-amd64.zip", "macos-arm64.tar.gz", "linux-x86_64.tar.gz")
DOWNLOADS = [f"tictac-{__version__}-{ending}" for ending in ENDINGS]


@pytest.fixture
def folder(tmp_path):
    for name in DOWNLOADS:
        (tmp_path / name).write_text(name)
    return tmp_path


def test_a_release_has_a_download_and_a_checksum_for_each_system(folder, capsys):
    release.main(f"v{__version__}", folder)
    notes = capsys.readouterr().out
    sums = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}" for name in DOWNLOADS]
    assert (folder / "SHA256SUMS").read_text().splitlines() == sums
    assert all(name in notes for name in DOWNLOADS)
    assert "Open Anyway" in notes and "## 1.1.0" not in notes


def test_a_tag_that_is_not_the_version_releases_nothing(folder):
    with pytest.raises(SystemExit, match=r"one download of 0\.9\.0"):
        release.main("v0.9.0", folder)
