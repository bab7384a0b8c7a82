import errno
import json
import os
import shutil
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from gatebook_kernels.streaming import _generate, _reader
from gatebook_kernels.streaming._checkpoint import (
    EMBEDDING,
    HEAD,
    Stored,
    StreamError,
    Unit,
    find_checkpoint,
    open_checkpoint,
)
from gatebook_kernels.streaming._chunks import cut_unit
from gatebook_kernels.streaming._generate import Shape, generate_checkpoint
from gatebook_kernels.streaming._peers import load_resident
from gatebook_kernels.streaming._plan import Load
from gatebook_kernels.streaming._staging import ReadPlan, Staging
from support.checkpoints import IDS, rewrite_header, save_model, stream

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"), layers=3, shard="200KB")


@pytest.fixture(scope="module")
def expected(original):
    return load_resident(original, CPU).forward(IDS)


@pytest.fixture
def copy(original, tmp_path):
    return open_checkpoint(shutil.copytree(original.folder, tmp_path / "copy"))


def reads_of(checkpoint, expected, **options):
    with stream(checkpoint, **options) as model:
        assert torch.equal(model.forward(IDS), expected)
        return set(model.bytes_read)


def is_direct(descriptor):
    import fcntl

    return fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_DIRECT


@pytest.mark.parametrize("mode", ["direct", "buffered"])
@pytest.mark.parametrize("sharing", ["shared", "rows"])
def test_tensors_at_odd_offsets(copy, expected, mode, sharing):
    for file in copy.files:
        rewrite_header(file, padding=3)
    checkpoint = open_checkpoint(copy.folder)
    assert checkpoint.table.offset % 2
    reads_of(checkpoint, expected, mode=mode, sharing=sharing)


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
    assert reads_of(original, expected, mode="direct") == {_reader.REFUSED}


def test_direct_reads_refused_at_read(original, expected, monkeypatch):
    preadv = os.preadv

    def refuse(descriptor, buffers, offset):
        if is_direct(descriptor):
            raise OSError(errno.EINVAL, "Invalid argument")
        return preadv(descriptor, buffers, offset)

    monkeypatch.setattr(os, "preadv", refuse)
    assert reads_of(original, expected, mode="direct") == {_reader.REFUSED}


def test_cached_files_are_read_buffered_and_evicted_ones_direct(copy, expected):
    with stream(copy) as model:
        for file in copy.files:
            file.read_bytes()
        model.forward(IDS)
        assert set(model.bytes_read) == {_reader.CACHED}
        for file in copy.files:
            with file.open("rb") as shard:
                os.fsync(shard.fileno())
                os.posix_fadvise(shard.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        with tempfile.TemporaryFile(dir=copy.folder) as probe:
            if os.major(os.fstat(probe.fileno()).st_dev) == 0:
                pytest.skip("the temporary folder is not on a block device")
        assert torch.equal(model.forward(IDS), expected)
        assert set(model.bytes_read) == {_reader.DIRECT}


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="no tmpfs")
@pytest.mark.parametrize("mode", ["auto", "direct"])
def test_a_checkpoint_on_tmpfs(original, expected, mode):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        shutil.copytree(original.folder, folder, dirs_exist_ok=True)
        reads_of(open_checkpoint(Path(folder)), expected, mode=mode)


def test_a_hub_cache_of_symlinks(copy, expected, tmp_path):
    snapshot = tmp_path / "snapshot"
    snapshot.mkdir()
    for number, file in enumerate(sorted(copy.folder.iterdir())):
        file.rename(tmp_path / f"blob{number}")
        (snapshot / file.name).symlink_to(f"../blob{number}")
    reads_of(find_checkpoint(str(snapshot)), expected, mode="direct")


@pytest.mark.parametrize("mode", ["direct", "buffered"])
def test_a_tensor_over_2_gib_is_read_in_chunks_to_its_last_byte(tmp_path, mode):
    path, size, start = tmp_path / "sparse", 2**32 + 1234, 777
    with path.open("wb") as file:
        file.seek(start + size - 4)
        file.write(b"last")
    staging = Staging(ReadPlan(read_ahead=1), CPU)
    unit = Unit("large", (Stored("large", path, start, torch.uint8, (size,)),))
    chunks = cut_unit(Load(unit, "slot", 0, -1, None), staging.capacity)
    assert [chunk.pieces[0].target for chunk in chunks] == list(range(0, size, staging.capacity))
    assert sum(chunk.nbytes for chunk in chunks) == size
    shard = _reader.ShardReader(path, mode)
    lead, _ = shard.read(chunks[-1].offsets, chunks[-1].extent_bytes, staging.views[0])
    shard.close()
    assert bytes(staging.views[0][: lead + chunks[-1].nbytes][-5:]) == b"\0last"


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
        (lambda file: rewrite_header(file, lambda h: h[EMBEDDING].update(dtype="I8")), "not quantized"),
    ],
)
def test_a_damaged_shard_is_named(copy, damage, message):
    damage(copy.table.file)
    with pytest.raises(StreamError, match=message) as caught:
        open_checkpoint(copy.folder)
    assert copy.table.file.name in str(caught.value)


def test_an_untied_model_without_its_head_is_refused(copy):
    rewrite_header(copy.head.tensors[0].file, lambda header: header.pop(HEAD))
    with pytest.raises(StreamError, match="has no lm_head"):
        open_checkpoint(copy.folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"num_hidden_layers": 4}, "layers.3.*absent"), ({"model_type": "x"}, "cannot build")],
)
def test_a_config_that_does_not_fit_is_refused(copy, change, message):
    (copy.folder / "config.json").write_text(json.dumps(copy.config | change))
    with pytest.raises(StreamError, match=message):
        stream(open_checkpoint(copy.folder))


def test_a_missing_model_is_named(tmp_path, monkeypatch):
    def offline(*args, **kwargs):
        raise OSError("no network")

    monkeypatch.setattr("huggingface_hub.snapshot_download", offline)
    for name in (str(tmp_path / "absent"), "nobody/nothing"):
        with pytest.raises(StreamError, match=f"{name}.* is not a folder"):
            find_checkpoint(name)


@pytest.mark.parametrize("mode", ["auto", "direct"])
def test_a_shard_cut_short_after_opening(copy, mode):
    with stream(copy, mode=mode) as model:
        os.truncate(copy.layers[1].tensors[0].file, 1000)
        with pytest.raises(StreamError, match="cut short"):
            model.forward(IDS)


@pytest.mark.parametrize("error", [OSError(errno.EIO, "Input/output error"), SystemExit()])
def test_a_reader_that_dies_fails_the_step_and_the_next_is_right(original, expected, monkeypatch, error):
    read, calls = _reader.ShardReader.read, iter(range(10_000))

    def die_once(*args):
        if next(calls) == 7:
            raise error
        return read(*args)

    monkeypatch.setattr(_reader.ShardReader, "read", die_once)
    with stream(original) as model:
        with pytest.raises(StreamError, match="thread that streams the weights died"):
            model.forward(IDS)
        assert torch.equal(model.forward(IDS), expected)


def test_a_read_that_never_returns_fails_the_step(original, monkeypatch):
    over = threading.Event()
    monkeypatch.setattr(_reader.ShardReader, "read", lambda *_: over.wait())
    try:
        with stream(original, patience=0.05) as model:
            with pytest.raises(StreamError, match="has not returned"):
                model.forward(IDS)
            with pytest.raises(StreamError, match="never returned"):
                model.forward(IDS)
    finally:
        over.set()


def test_an_interrupted_step_stops_the_copier_and_the_next_is_right(original, expected):
    def interrupt(*_):
        raise KeyboardInterrupt

    with stream(original) as model:
        hook = model.module.model.layers[0].mlp.register_forward_pre_hook(interrupt)
        with hook, pytest.raises(KeyboardInterrupt):
            model.forward(IDS)
        assert "weight-stream copier" not in {thread.name for thread in threading.enumerate()}
        assert torch.equal(model.forward(IDS), expected)


@pytest.fixture
def pinning_refused(monkeypatch):
    runtime = SimpleNamespace(cudaHostRegister=lambda *_: 2)  # cudaErrorMemoryAllocation
    monkeypatch.setattr(torch.cuda, "cudart", lambda: runtime)
    monkeypatch.setattr(torch.cuda, "set_device", lambda index: None)
    return runtime


def test_staging_is_pageable_when_pinning_is_refused(pinning_refused):
    staging = Staging(ReadPlan(read_ahead=2, buffer_bytes=2**16), torch.device("cuda", 0))
    assert not staging.pinned
    assert [buffer.data_ptr() % _reader.BLOCK for buffer in staging.buffers] == [0, 0]


def test_pinned_staging_is_released_once(pinning_refused):
    pinned = []
    pinning_refused.cudaHostRegister = lambda address, *_: pinned.append(address) or 0
    pinning_refused.cudaHostUnregister = pinned.remove
    closed, dropped = (Staging(ReadPlan(buffer_bytes=2**16), torch.device("cuda", 0)) for _ in range(2))
    assert closed.pinned
    assert pinned == [closed.buffers[0].data_ptr(), dropped.buffers[0].data_ptr()]
    closed.close()
    closed.close()
    del dropped
    assert not pinned


@pytest.mark.gpu
def test_pageable_staging_gives_the_same_logits(original, pinning_refused):
    with stream(original, "cuda") as model:
        assert model.pinned_bytes == 0
        assert torch.equal(model.forward(IDS), load_resident(original, torch.device("cuda")).forward(IDS))


def test_too_little_disk_is_noticed_before_writing(tmp_path):
    with pytest.raises(StreamError, match=r"needs [\d,]+ MB and .* MB free"):
        generate_checkpoint(tmp_path, Shape(10**12, 256, 1, torch.float32), CPU)
    assert not list(tmp_path.iterdir())


def test_a_disk_that_fills_while_writing(tmp_path, monkeypatch):
    def full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(_generate, "save_file", full)
    with pytest.raises(StreamError, match="No space left"):
        generate_checkpoint(tmp_path, Shape(1, 256, 8, torch.float32), CPU)
