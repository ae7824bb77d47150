"""Runs clang-tidy on every source of the release build, except those that have passed before with the same content.

Usage, from the project's root and after a build: tidy.py CLANG_TIDY TOOLCHAIN
"""
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path.cwd()
BUILD = ROOT / "build/release"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "modescope/tidy-passed"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def project_inputs(toolchain: Path) -> dict[Path, set[Path]]:
    """The project's files that went into each object file. The toolchain's are named by its path in the command."""
    inputs: dict[Path, set[Path]] = {}
    for record in output_of(toolchain / "bin/ninja", "-C", BUILD, "-t", "deps").split("\n\n"):
        target, *files = record.strip().split("\n")
        paths = (Path(os.path.normpath(BUILD / file.strip())) for file in files)
        inputs[BUILD / target.split(": #deps")[0]] = {path for path in paths if path.is_relative_to(ROOT)}
    return inputs


def fingerprint(settings: str, command: str, inputs: set[Path]) -> str:
    digest = hashlib.sha256((settings + command.replace(str(ROOT), "")).encode())
    for path in sorted(inputs):
        if not path.is_relative_to(BUILD):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def main(clang_tidy: Path, toolchain: Path) -> int:
    compiler = toolchain / "bin/c++"
    arguments = [f"--extra-arg=--gcc-install-dir={Path(output_of(compiler, '-print-libgcc-file-name').strip()).parent}",
                 f"--extra-arg=--sysroot={output_of(compiler, '-print-sysroot').strip()}",
                 f"--extra-arg=-idirafter{toolchain / 'include'}"]
    configs = [ROOT / ".clang-tidy", *sorted(ROOT.glob("[!b]*/**/.clang-tidy"))]
    settings = str(clang_tidy) + "".join(config.read_text() for config in configs)
    inputs = project_inputs(toolchain)
    PASSED.mkdir(parents=True, exist_ok=True)

    def passes(entry: dict[str, str]) -> bool:
        mark = PASSED / fingerprint(settings, entry["command"], inputs[BUILD / entry["output"]])
        if not mark.exists():
            result = subprocess.run([clang_tidy, "--quiet", "-p", BUILD, *arguments, entry["file"]], capture_output=True, text=True)
            if result.returncode:
                print(result.stdout or result.stderr, flush=True)
                return False
            mark.touch()
        return True

    entries = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text())
               if not Path(entry["file"]).is_relative_to(BUILD)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
