"""Asks pip whether Fightbook installs without a compiler on each computer that the README names.

It takes some minutes and needs the package index, so the tests don't run it. Run it after changing a dependency.
"""

import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11.7", "3.12", "3.13", "3.14")  # pip reads "3.11" as 3.11.0, which constraints.txt rules out.


def linux(processor: str) -> list[str]:
    """Debian 11 and Ubuntu 20.04 have glibc 2.31. pip must be told each older version too."""
    return [f"manylinux2014_{processor}", *(f"manylinux_2_{minor}_{processor}" for minor in range(17, 32))]


COMPUTERS = {
    "Windows, x86-64": ["win_amd64"],
    "macOS 13, Intel": ["macosx_13_0_x86_64"],
    "macOS 14, Apple silicon": ["macosx_14_0_arm64"],
    "Linux with glibc 2.31, x86-64": linux("x86_64"),
    "Linux with glibc 2.31, ARM": linux("aarch64"),
}


def fault(requirements: list[str], python: str, platforms: list[str], folder: str) -> str:
    """What pip can't find, or nothing."""
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:", "--dest", folder]
    command += ["--constraint", str(ROOT / "constraints.txt"), "--python-version", python]
    command += [f"--platform={platform}" for platform in platforms]
    done = subprocess.run([*command, *requirements], capture_output=True, text=True, check=False)
    errors = [line for line in done.stderr.splitlines() if line.startswith("ERROR")]
    return (" ".join(errors) or done.stderr)[-300:] if done.returncode else ""


def main() -> int:
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    failed = False
    with TemporaryDirectory() as folder:
        for python in sys.argv[1:] or PYTHONS:
            for computer, platforms in COMPUTERS.items():
                missing = fault(requirements, python, platforms, folder)
                print(f"Python {python} on {computer}: {missing or 'ok'}", flush=True)
                failed |= bool(missing)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
