"""Compile the kernels that a function launches for a GPU that need not be here.

    def launch():  # runs in another process, so it imports what it needs
        import torch
        from gatebook_kernels.attention.prefill_details.forward_portable import forward
        forward(...)  # on CPU tensors

    [kernel] = compile_for("sm_90", launch)
    assert "wgmma" in kernel.assembly

Each launch compiles, with the specialisation that its real arguments get, and runs nothing.
Put another Triton on PYTHONPATH to compile with that one.
"""

import inspect
import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
from dataclasses import asdict, dataclass
from pathlib import Path

TARGETS = {
    "sm_80": ("cuda", 80, 32),
    "sm_86": ("cuda", 86, 32),
    "sm_90": ("cuda", 90, 32),
    "sm_100": ("cuda", 100, 32),
    "gfx942": ("hip", "gfx942", 64),
    "gfx1100": ("hip", "gfx1100", 32),
}


@dataclass(frozen=True)
class Compiled:
    name: str
    assembly: str  # PTX, or AMDGCN
    shared_bytes: int
    stack_bytes: int  # per thread; more than zero means that registers spilled


def compile_for(target, launch, *args):
    """One `Compiled` for each launch in `launch(*args)`. The arguments must be JSON values."""
    root = Path(__file__).parents[2]
    paths = [os.environ.get("PYTHONPATH"), root / "kernels", root / "tests"]
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(str(path) for path in paths if path)}
    env.pop("TRITON_INTERPRET", None)
    request = json.dumps([target, textwrap.dedent(inspect.getsource(launch)), launch.__name__, args])
    done = subprocess.run(
        [sys.executable, "-m", "support.aot"], input=request, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, f"compiling for {target} failed:\n{done.stderr[-6000:]}"
    return [Compiled(**fields) for fields in json.loads(done.stdout.splitlines()[-1])]


def intercept_launches(target):
    """From now on a launch in this process only compiles. Returns the list that Triton's kernels join."""
    import triton
    from triton.backends.compiler import GPUTarget

    class AbsentDriver:
        def get_current_device(self):
            return 0

        def get_current_stream(self, device=None):
            return 0

        def get_current_target(self):
            return GPUTarget(*TARGETS[target])

    kernels = []
    run = triton.JITFunction.run

    def compile_only(self, *args, warmup, **kwargs):
        kernels.append(run(self, *args, warmup=True, **kwargs))
        return kernels[-1]

    triton.runtime.driver.set_active(AbsentDriver())
    triton.JITFunction.run = compile_only
    return kernels


def describe(kernel):
    import triton

    if "amdgcn" in kernel.asm:
        assembly = kernel.asm["amdgcn"]
        stack = re.search(r"\.private_segment_fixed_size:\s*(\d+)", assembly)
    else:
        assembly = kernel.asm["ptx"]
        with tempfile.NamedTemporaryFile(suffix=".cubin") as cubin:
            cubin.write(kernel.asm["cubin"])
            cubin.flush()
            command = [triton.knobs.nvidia.cuobjdump.path, "--dump-resource-usage", cubin.name]
            stack = re.search(r"STACK:(\d+)", subprocess.check_output(command, text=True))
    return Compiled(kernel.name, assembly, kernel.metadata.shared, int(stack[1]))


def main():
    target, source, name, args = json.load(sys.stdin)
    kernels = intercept_launches(target)
    namespace = {}
    exec(source, namespace)
    namespace[name](*args)
    print(json.dumps([asdict(describe(kernel)) for kernel in kernels]))


if __name__ == "__main__":
    main()
