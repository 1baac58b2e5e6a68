"""Finds the Linux libraries that Qt lacks, and installs them or says how to."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

# Debian names a package after its library, except for these.
DEBIAN_EXCEPTIONS = {
    "libbrotlicommon.so.1": "libbrotli1",
    "libbrotlidec.so.1": "libbrotli1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
# Arch's packages that between them hold all that Qt needs.
ARCH_PACKAGES = (
    "dbus fontconfig glib2 krb5 libglvnd libxkbcommon-x11"
    " xcb-util-cursor xcb-util-keysyms xcb-util-wm"
)


def missing(*binaries: Path) -> set[str]:
    """The libraries that the loader cannot find for these files."""
    if not binaries or not shutil.which("ldd"):
        return set()
    report = subprocess.run(
        ["ldd", *binaries], capture_output=True, env={**os.environ, "LC_ALL": "C"}
    )
    return set(re.findall(r"(\S+) => not found", os.fsdecode(report.stdout)))


def debian_package(library: str) -> str:
    name, _, version = library.lower().replace("_", "-").partition(".so.")
    regular = f"{name}-{version}" if name[-1].isdigit() else name + version
    return DEBIAN_EXCEPTIONS.get(library, regular)


def apt_command(packages: set[str]) -> str:
    names = " ".join(sorted(packages))
    # A new machine is often busy with its own updates.
    install = "apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends"
    return f"apt-get update -qq && {install} {names}"


def install_command(libraries: set[str]) -> str | None:
    """One shell command for this system's package manager, if it is a known one."""
    if shutil.which("apt-get"):
        return apt_command({debian_package(library) for library in libraries})
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            provided = [f"{library}()(64bit)" for library in sorted(libraries)]
            return shlex.join([manager, "install", "-y", *provided])
    if shutil.which("pacman"):
        return f"pacman -S --needed --noconfirm {ARCH_PACKAGES}"
    return None


def provide(what: str, command: str | None) -> bool:
    """Installs as root; otherwise, or if that fails, prints the command. True if it installed."""
    if command and os.geteuid() == 0:
        print(f"Installing {what}", flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.run(command, shell=True, env=quiet).returncode == 0:
            return True
    print(f"This system lacks {what}.", flush=True)
    if command:
        print(f"Run:\n\n    sudo {command.replace('&& ', '&& sudo ')}\n", flush=True)
    return False
