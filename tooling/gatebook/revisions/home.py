"""A side's own home, cache and temporary folders, so that it never finds what other code has left there."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

# In the user's cache: downloads, and builds that are known by their content.
_HARMLESS = ("huggingface", "torch", "modelscope", "kagglehub", "whisper", "clip", "llama.cpp", "lm-studio")
_HARMLESS_TOOLS = ("pip", "uv", "pypoetry", "go-build", "ccache", "sccache", "ms-playwright")


def users_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _lasting() -> dict[str, Path]:
    """What is fetched or compiled into these outlives the run, even if the user has no such folder yet."""
    home, cache = Path.home(), users_cache()
    found = {"TRITON_HOME": home, "CARGO_HOME": home / ".cargo", "RUSTUP_HOME": home / ".rustup"}
    found |= {"HF_HOME": cache / "huggingface", "TORCH_HOME": cache / "torch", "GOCACHE": cache / "go-build"}
    return {name: path for name, path in found.items() if name not in os.environ}


@contextmanager
def apart(folder: Path, shared: Iterable[str]) -> Iterator[dict[str, str]]:
    """The variables that lead there. The home, in `folder`, links to all in the user's but the cache.

    The temporary folder stays on its disk, and its path short enough for a socket.
    """
    with (
        TemporaryDirectory(prefix="home-", dir=folder, ignore_cleanup_errors=True) as home,
        TemporaryDirectory(prefix="gb-", ignore_cleanup_errors=True) as temporary,
    ):
        (cache := Path(home, ".cache")).mkdir()
        listed = [each.split("/")[2] for each in shared if each.startswith("~/.cache/")]
        for name in (*_HARMLESS, *_HARMLESS_TOOLS, *listed):
            for theirs in (users_cache() / name, Path.home() / ".cache" / name):
                if os.access(theirs, os.F_OK) and not (cache / name).exists():  # it may be another user's
                    (cache / name).symlink_to(theirs.absolute())
        with suppress(OSError):  # a container's user may have no home
            for theirs in Path.home().iterdir():
                if theirs.name != cache.name:
                    Path(home, theirs.name).symlink_to(theirs)
        own = {"HOME": home, "XDG_CACHE_HOME": cache, "TMPDIR": temporary}
        # These know some code only by its name, so a place that the user has chosen for them will not do.
        own |= {name: cache / name.lower() for name in ("TORCHINDUCTOR_CACHE_DIR", "HF_MODULES_CACHE")}
        yield {name: str(path) for name, path in {**_lasting(), **own}.items()}
