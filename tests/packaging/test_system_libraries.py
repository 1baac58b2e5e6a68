import os
import shutil

import pytest

import system_libraries as system


def with_programs(monkeypatch, *programs):
    monkeypatch.setattr(shutil, "which", lambda name: name if name in programs else None)


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libEGL.so.1", "libegl1"),
        ("libX11.so.6", "libx11-6"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
        ("libbrotlicommon.so.1", "libbrotli1"),
        ("libgthread-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_library_is_found_in_its_debian_package(library, package):
    assert system.debian_package(library) == package


def test_rpm_systems_are_asked_for_the_library_itself(monkeypatch):
    with_programs(monkeypatch, "dnf")
    assert system.install_command({"libEGL.so.1"}) == "dnf install -y 'libEGL.so.1()(64bit)'"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no root")
@pytest.mark.parametrize("root", [True, False])
def test_root_installs_and_anyone_else_is_told_the_command(root, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 0 if root else 1000)
    monkeypatch.chdir(tmp_path)

    assert system.provide("a library", "true && touch installed") is root
    assert (tmp_path / "installed").exists() is root
    assert ("sudo true && sudo touch installed" in capsys.readouterr().out) is not root


@pytest.mark.skipif(os.name == "nt", reason="Windows has no root")
def test_an_install_that_fails_leaves_the_command_to_type(monkeypatch, capsys):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert not system.provide("a library", "false")
    assert "sudo false" in capsys.readouterr().out
