#!/usr/bin/env python3
"""Builds the offline page: one HTML file with the engines inside, as wasm.

It takes the wasm target from rustup, or failing that a whole toolchain from conda-forge, with micromamba.
"""

import argparse
import base64
import gzip
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "src/web/page"
TARGET = "wasm32-unknown-unknown"
TOOLCHAIN = ROOT / "target/wasm-toolchain"
# The page may run what it holds, and may load nothing.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src blob:; "
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
)


def toolchain() -> dict[str, str]:
    """An environment whose cargo can build for wasm."""
    environment = {**os.environ, "RUSTFLAGS": "-C target-feature=+simd128"}
    if not TOOLCHAIN.exists():
        adding = ["rustup", "target", "add", TARGET]
        if (
            shutil.which("rustup")
            and subprocess.run(adding, check=False, capture_output=True).returncode == 0
        ):
            return environment
        if not shutil.which("micromamba"):
            raise SystemExit(
                f"Rust's {TARGET} target is needed: install rustup or micromamba."
            )
        packages = ["rust=1.96.0", f"rust-std-{TARGET}=1.96.0"]
        subprocess.run(
            ["micromamba", "create", "-qyp", TOOLCHAIN, "-c", "conda-forge", *packages],
            check=True,
        )
    return {
        **environment,
        "PATH": f"{TOOLCHAIN / 'bin'}{os.pathsep}{os.environ['PATH']}",
    }


def engines() -> bytes:
    folder = ROOT / "target/wasm"
    build = f"cargo rustc --locked --lib --crate-type cdylib --no-default-features --profile page --target {TARGET}"
    subprocess.run(
        [*build.split(), "--target-dir", folder], cwd=ROOT, env=toolchain(), check=True
    )
    return (folder / TARGET / "page/recre.wasm").read_bytes()


def module_name(path: Path) -> str:
    """Returns a module's name in the import map: its path within the page's folder."""
    return path.resolve().relative_to(PAGE).as_posix()


def module_address(path: Path) -> str:
    """Returns a module as a data address. Relative imports do not work there, so they become names."""
    source = re.sub(
        r'\b(from|import) "(\.\.?/[^"]+)"',
        lambda found: f'{found[1]} "{module_name(path.parent / found[2])}"',
        # The types and the doc comments are a third of the source.
        re.sub(r"/\*\*\s.*?\*/", "", path.read_text("utf-8"), flags=re.DOTALL),
    )
    return "data:text/javascript;base64," + base64.b64encode(source.encode()).decode()


def stylesheet() -> str:
    """Joins all the stylesheets in the order of their paths, as the server does for /style.css."""
    paths = sorted(PAGE.rglob("*.css"), key=Path.as_posix)
    return "".join(path.read_text("utf-8") for path in paths)


def packed(wasm: bytes) -> str:
    """Returns the engines as text that a script element can hold."""
    text = base64.a85encode(gzip.compress(wasm, mtime=0)).decode()
    if re.search("</?script", text, re.IGNORECASE):
        raise SystemExit("The packed engines happen to spell a script tag.")
    return text


def page(wasm: bytes) -> str:
    # The worker is not a module, and the files of types hold no code.
    imports = {
        module_name(path): module_address(path)
        for path in sorted(PAGE.rglob("*.js"))
        if path.stem not in ("types", "worker")
    }
    scripts = [
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>',
        '<script type="module">import "main.js";</script>',
        f'<script type="text/plain" id="worker">{(PAGE / "core/worker.js").read_text("utf-8")}</script>',
        f'<script type="text/plain" id="engines">{packed(wasm)}</script>',
    ]
    html = (PAGE / "index.html").read_text("utf-8")
    html = html.replace(
        "<title>",
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />\n<title>',
    )
    html = html.replace(
        '<link rel="stylesheet" href="style.css" />', f"<style>{stylesheet()}</style>"
    )
    return html.replace(
        '<script type="module" src="main.js"></script>', "\n".join(scripts)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "file", nargs="?", type=Path, default=ROOT / "target/recre.html"
    )
    file = parser.parse_args().file
    html = page(engines())
    file.parent.mkdir(parents=True, exist_ok=True)
    print(f"{file}: {file.write_bytes(html.encode()):,} bytes")


if __name__ == "__main__":
    main()
