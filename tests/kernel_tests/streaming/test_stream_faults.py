import errno
import json
import os
import shutil
import tempfile
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import torch

from gatebook_kernels.streaming import StreamError, stream_model
from gatebook_kernels.streaming.host import HostMemory
from gatebook_kernels.streaming.shard import Shard
from support.checkpoints import (
    LOADERS,
    checkpoint_in,
    logits,
    resident,
    rewrite_header,
    save_model,
    shard_of,
    stream,
)

EMBEDDING, HEAD, MATRIX = "model.embed_tokens.weight", "lm_head.weight", "model.layers.2.mlp.up_proj.weight"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"), layers=3, shard="200KB")


@pytest.fixture(scope="module")
def expected(original):
    return logits(resident(original))


@pytest.fixture
def copy(original, tmp_path):
    return shutil.copytree(original, tmp_path / "copy")


def reads_of(folder, expected, loader="copied", **options):
    with stream(folder, loader, **options) as model:
        assert torch.equal(logits(model), expected)
        return set(model.streaming.loader.traffic) - {"rows"}


def is_direct(descriptor):
    import fcntl

    return fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_DIRECT


@pytest.mark.parametrize(
    ("loader", "mode"), [("copied", "direct"), ("copied", "buffered"), ("mapped", "auto")]
)
def test_tensors_at_odd_offsets(copy, expected, loader, mode):
    for file in copy.glob("*.safetensors"):
        rewrite_header(file, padding=3)
    assert checkpoint_in(copy).tensors[HEAD].offset % 2
    reads_of(copy, expected, loader, mode=mode)


@pytest.mark.parametrize("mode", ["direct", "buffered"])
@pytest.mark.parametrize("most", [100, 4096, 5000])
def test_short_reads_are_resumed(original, expected, monkeypatch, mode, most):
    preadv = os.preadv
    monkeypatch.setattr(os, "preadv", lambda *args: min(preadv(*args), most))
    reads_of(original, expected, mode=mode)


def test_direct_reads_refused_at_open(original, expected, monkeypatch):
    real_open = os.open

    def refuse(path, flags, *args, **kwargs):
        if flags & os.O_DIRECT:
            raise OSError(errno.EINVAL, "Invalid argument")
        return real_open(path, flags, *args, **kwargs)

    monkeypatch.setattr(os, "open", refuse)
    assert reads_of(original, expected, mode="direct") == {"buffered"}


def test_direct_reads_refused_at_read(original, expected, monkeypatch):
    preadv = os.preadv

    def refuse(descriptor, buffers, offset):
        if is_direct(descriptor):
            raise OSError(errno.EINVAL, "Invalid argument")
        return preadv(descriptor, buffers, offset)

    monkeypatch.setattr(os, "preadv", refuse)
    assert reads_of(original, expected, mode="direct") == {"buffered"}


@pytest.mark.parametrize(("loader", "cold"), [("copied", "direct"), ("mapped", "buffered")])
def test_cached_files_are_told_from_evicted_ones(copy, expected, loader, cold):
    assert reads_of(copy, expected, loader) == {"cached"}
    if os.major(copy.stat().st_dev) == 0:
        pytest.skip("the temporary folder is not on a block device")
    with stream(copy, loader) as model:
        for file in copy.glob("*.safetensors"):
            with file.open("rb") as shard:
                os.fsync(shard.fileno())
                os.posix_fadvise(shard.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        assert torch.equal(logits(model), expected)
        assert model.streaming.loader.traffic[cold]


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="no tmpfs")
@pytest.mark.parametrize("mode", ["auto", "direct"])
def test_a_checkpoint_on_tmpfs(original, expected, mode):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        shutil.copytree(original, folder, dirs_exist_ok=True)
        reads_of(Path(folder), expected, mode=mode)


def test_a_hub_cache_of_symlinks(copy, expected, tmp_path):
    snapshot = tmp_path / "snapshot"
    snapshot.mkdir()
    for number, file in enumerate(sorted(copy.iterdir())):
        file.rename(tmp_path / f"blob{number}")
        (snapshot / file.name).symlink_to(f"../blob{number}")
    reads_of(str(snapshot), expected, mode="direct")


def overstate(header):
    header[EMBEDDING]["data_offsets"][1] += 4


def overstate_shape_too(header):
    header[EMBEDDING]["shape"][0] *= 1000
    header[EMBEDDING]["data_offsets"][1] *= 1000


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda file: file.unlink(), "cannot be opened"),
        (lambda file: os.truncate(file, file.stat().st_size - 1), "truncated.*ends at byte"),
        (lambda file: os.truncate(file, 0), "truncated"),
        (lambda file: file.write_text("version https://git-lfs.github.com/spec/v1"), "claims a header"),
        (lambda file: rewrite_header(file, overstate), "the header gives"),
        (lambda file: rewrite_header(file, overstate_shape_too), "ends at byte"),
        (lambda file: rewrite_header(file, lambda h: h.update(twin=h[EMBEDDING])), "overlaps"),
        (lambda file: rewrite_header(file, lambda h: h[EMBEDDING].update(dtype="F8_E4M3")), "not quantized"),
    ],
)
def test_a_damaged_shard_is_named(copy, damage, message):
    damage(file := shard_of(copy, EMBEDDING))
    with pytest.raises(StreamError, match=message) as caught:
        stream_model(copy)
    assert file.name in str(caught.value)


def test_an_untied_model_without_its_head_is_refused(copy):
    rewrite_header(shard_of(copy, HEAD), lambda header: header.pop(HEAD))
    with pytest.raises(StreamError, match=r"lm_head\.weight is absent"):
        stream_model(copy)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"num_hidden_layers": 4}, "layers.3.*absent"),
        ({"intermediate_size": 101}, "does not match"),
        ({"model_type": "x"}, "cannot load"),
        ({"quantization_config": {"bits": 4}}, "is quantized"),
    ],
)
def test_a_config_that_does_not_fit_is_refused(copy, change, message):
    config = copy / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(StreamError, match=message):
        stream_model(copy)


def test_a_missing_model_is_named(tmp_path, monkeypatch):
    def offline(*args, **kwargs):
        raise OSError("no network")

    monkeypatch.setattr("transformers.PreTrainedConfig.get_config_dict", offline)
    for name in (str(tmp_path / "absent"), "nobody/nothing"):
        with pytest.raises(StreamError, match=f"{name}.* is not a folder"):
            stream_model(name)


def overwrite_and_put_the_time_back(file):
    status = file.stat()
    with file.open("r+b") as shard:
        shard.seek(-64, os.SEEK_END)
        shard.write(bytes(64))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda file: os.truncate(file, 1000), "has changed"),
        (overwrite_and_put_the_time_back, "has changed"),
        (rewrite_header, "has changed"),
        (Path.unlink, "has vanished"),
    ],
)
def test_a_shard_that_changes_within_a_step_is_an_error_from_then_on(copy, loader, change, message):
    file = shard_of(copy, MATRIX)
    with stream(copy, loader, host_memory=10**7) as model:
        logits(model)
        hook = model.model.layers[1].mlp.register_forward_pre_hook(lambda *_: change(file))
        for _ in range(2):
            with hook, pytest.raises(StreamError, match=f"{file.name} {message}"):
                logits(model)


def test_mappings_take_no_descriptors(original):
    """A GPU's loader keeps one for every 16 MiB and for every expert."""
    file = shard_of(original, MATRIX)
    shard, before = Shard(file, checkpoint_in(original).files[file]), psutil.Process().num_fds()
    kept = [shard.map(4096, 100) for _ in range(50)]
    assert psutil.Process().num_fds() <= before
    assert bytes(kept[-1].numpy()) == file.read_bytes()[4096:4196]


def test_a_writer_waits_for_the_kernel_that_is_reading_the_mapping(copy):
    file = shard_of(copy, MATRIX)
    shard = Shard(file, checkpoint_in(copy).files[file])
    if not shard.has_leases:
        pytest.skip("the temporary folder's file system has no leases")
    writer = threading.Thread(target=os.truncate, args=(file, 0))
    with shard as mapped:
        writer.start()
        writer.join(0.15)
        assert mapped.sum() > 0  # Without the lease, a bus error.
    writer.join()
    with pytest.raises(StreamError, match="has changed"), shard:
        pass


@pytest.mark.parametrize("loader", LOADERS)
def test_without_a_lease_the_mapping_is_never_touched(copy, loader, monkeypatch):
    expected = logits(resident(copy, loader)).clone()
    monkeypatch.setattr(Shard, "_lease", lambda self: False)
    with stream(copy, loader, host_memory=10**7) as model:
        assert torch.equal(logits(model), expected)
        assert not model.streaming.loader.traffic["registered"]

        def cut_short_and_read(weight):
            os.truncate(shard_of(copy, MATRIX), 0)
            return weight.sum()  # Of a mapping, a bus error.

        assert model.get_parameter(MATRIX).use(cut_short_and_read).isfinite()
        with pytest.raises(StreamError, match="has changed"):
            logits(model)


def test_a_write_after_the_system_took_the_lease_back_is_noticed(copy):
    file = shard_of(copy, MATRIX)
    shard = Shard(file, checkpoint_in(copy).files[file])
    with pytest.raises(StreamError, match="has changed"), shard:
        shard._release()
        time.sleep(0.06)
        overwrite_and_put_the_time_back(file)


@pytest.mark.parametrize("error", [OSError(errno.EIO, "Input/output error"), SystemExit()])
@pytest.mark.parametrize("host_memory", [0, 10**7])
def test_a_read_that_fails_fails_the_step_and_the_next_is_right(
    original, expected, monkeypatch, error, host_memory
):
    read, calls = Shard.read_blocks, iter(range(10_000))

    def die_once(*args):
        if next(calls) == 3:
            raise error
        return read(*args)

    monkeypatch.setattr(Shard, "read_blocks", die_once)
    with stream(original, host_memory=host_memory) as model:
        with pytest.raises(StreamError, match=r"Loading model\.layers\.\d failed"):
            logits(model)
        assert torch.equal(logits(model), expected)


def test_a_read_that_never_returns_fails_every_step(original, monkeypatch):
    over = threading.Event()
    monkeypatch.setattr(Shard, "read_blocks", lambda *_: over.wait())
    try:
        with stream(original, patience=0.05) as model:
            for _ in range(2):
                with pytest.raises(StreamError, match="has not returned"):
                    logits(model)
    finally:
        over.set()


@pytest.mark.parametrize("loader", LOADERS[:2])
def test_the_step_after_an_interrupted_one_is_right(original, expected, loader):
    def interrupt(*_):
        raise KeyboardInterrupt

    with stream(original, loader) as model:
        with model.model.layers[1].mlp.register_forward_pre_hook(interrupt), pytest.raises(KeyboardInterrupt):
            logits(model)
        assert torch.equal(logits(model), expected)


@pytest.mark.parametrize(
    ("granted", "how", "said"),
    [({0, 8}, "registered", []), ({0}, "cached", ["mapping"]), (set(), "cached", ["mapping", "pageable"])],
)
def test_refused_registration_falls_back_and_says_so(original, monkeypatch, granted, how, said):
    pinned, fallbacks, file = [], {}, shard_of(original, HEAD)

    def register(address, nbytes, flags):
        pinned.extend([address] * (flags in granted))
        return 0 if flags in granted else 2

    runtime = SimpleNamespace(cudaHostRegister=register, cudaHostUnregister=pinned.remove)
    monkeypatch.setattr(torch.cuda, "cudart", lambda: runtime)
    for name in ("set_device", "synchronize"):
        monkeypatch.setattr(torch.cuda, name, lambda device: None)
    host, content = HostMemory(torch.device("cuda", 0), fallbacks), file.read_bytes()
    kept = host.keep(Shard(file, checkpoint_in(original).files[file]), 5000, 9000)
    assert (bytes(kept[0].numpy()), kept[1], len(pinned)) == (content[5000:14000], how, bool(granted))
    assert all(word in sentence for word, sentence in zip(said, fallbacks, strict=True))
    del host
    assert not pinned


@pytest.mark.gpu
def test_a_real_refusal_is_a_warning_and_leaves_no_error_behind(original, monkeypatch):
    real = torch.cuda.cudart()
    refusing = SimpleNamespace(
        cudaHostRegister=lambda address, nbytes, flags: real.cudaHostRegister(0, nbytes, flags)
    )
    expected = logits(resident(original, "cuda"))
    monkeypatch.setattr(torch.cuda, "cudart", lambda: refusing)
    with (
        pytest.warns(RuntimeWarning, match="CUDA refused"),
        stream(original, "cuda", host_memory=10**7) as model,
    ):
        assert torch.equal(logits(model), expected)
