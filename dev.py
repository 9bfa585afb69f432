"""Set up a fresh clone, then run the demo, the tests or the checks, or build the wheel.

python3 dev.py demo [wvt demo options]
python3 dev.py test [pytest arguments]
python3 dev.py check
python3 dev.py wheel
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
PACKAGES = {"wvt_graph": "wvt_graph", "cli": "wvt_graph/cli", "cypher": "wvt_graph/cypher"}
CHECKS = [
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("deptry", *PACKAGES),
]
COMPILER_ADVICE = """\
Installing annoy needs a C++ compiler and Python's headers. Install them, then run this again:
  Debian, Ubuntu   sudo apt-get install g++ python3-dev
  Fedora           sudo dnf install gcc-c++ python3-devel
  macOS            xcode-select --install
  Windows          Microsoft C++ Build Tools"""


def demo(arguments: list[str]) -> int:
    install(".")
    return run("wvt", "demo", *arguments)


def test(arguments: list[str]) -> int:
    install(".[dev]")
    if not (shutil.which("chromium") or shutil.which("chromium-browser")):
        require("playwright", "install", "chromium", advice="Put a `chromium` on your PATH.")
    return run("pytest", *arguments)


def check(_arguments: list[str]) -> int:
    install(".[dev]")
    failed = [" ".join(command) for command in CHECKS if run(*command)]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return 1 if failed else 0


def wheel(_arguments: list[str]) -> int:
    """Build the wheel into `dist/`, and check that it holds every file of the packages."""
    install(".[dev]")
    with TemporaryDirectory() as scratch:  # leftovers of an earlier build would hide a gap
        source, wanted = Path(scratch), set[str]()
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, source)
        for folder, package in PACKAGES.items():
            copy = source / folder
            shutil.copytree(ROOT / folder, copy, ignore=shutil.ignore_patterns("__pycache__", ".*"))
            files = filter(Path.is_file, copy.rglob("*"))
            wanted |= {f"{package}/{file.relative_to(copy).as_posix()}" for file in files}
        require("pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", scratch, scratch, advice="")
        (ROOT / "dist").mkdir(exist_ok=True)
        built = shutil.copy(next(source.glob("*.whl")), ROOT / "dist")
    with ZipFile(built) as archive:
        missing = sorted(wanted.difference(archive.namelist()))
    print(f"{built} lacks {', '.join(missing)}" if missing else f"{built} has {len(wanted)} files.")
    return 1 if missing else 0


def install(target: str) -> None:
    """Install the project into `.venv`, unless that was done for this very `pyproject.toml`."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(f"{ROOT} {target}")
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists():
        return
    if not shutil.which("pip", path=TOOLS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    if not (can_compile() or any(ENVIRONMENT.glob("lib*/*/site-packages/annoy"))):
        sys.exit(COMPILER_ADVICE)
    print(f"Installing wvt into {ENVIRONMENT}. The first time takes a few minutes.", flush=True)
    advice = COMPILER_ADVICE if os.name == "nt" else ""
    require("python", "-m", "pip", "install", "--quiet", "--editable", target, advice=advice)
    stamp.touch()


def can_compile() -> bool:
    if os.name == "nt":
        return True  # Its compiler is not on PATH; only trying tells.
    compiler = os.environ.get("CXX") or sysconfig.get_config_var("CXX") or "c++"
    header = Path(sysconfig.get_path("include"), "Python.h")
    return bool(shutil.which(compiler.split()[0])) and header.exists()


def run(tool: str, *arguments: str) -> int:
    """Run a program of the environment as if that were activated."""
    path = os.pathsep.join([str(TOOLS), *os.get_exec_path()])
    return subprocess.call([TOOLS / tool, *arguments], cwd=ROOT, env=os.environ | {"PATH": path})


def require(*command: str, advice: str) -> None:
    if run(*command):
        sys.exit(f"`{' '.join(command)}` failed; its output is above. {advice}".strip())


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("wvt needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    commands = {"demo": demo, "test": test, "check": check, "wheel": wheel}
    name, *arguments = sys.argv[1:] or [""]
    if name not in commands:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    try:
        return commands[name](arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
