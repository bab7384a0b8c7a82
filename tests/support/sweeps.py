"""A made-up sweep of tile sizes, for tests only."""

from support.books import make_case, make_record


def tile_case(n, bm, bn, slowdown=1.0):
    """`fused` is fastest at bm=32, bn=32, and `eager` takes 2 ms."""
    fused = 1e-3 * slowdown * (1 + abs(bm - 32) / 200 + abs(bn - 32) / 400)
    return make_case(
        n + bm + bn, fused=fused, id=f"n-{n}_bm-{bm}_bn-{bn}", params={"n": n, "bm": bm, "bn": bn}
    )


def sweep_record(machine, day=1, sizes=(128, 1024), tiles=(16, 32, 64), slowdown=1.0, **fields):
    cases = [tile_case(n, bm, bn, slowdown) for n in sizes for bm in tiles for bn in tiles]
    facts = {"device": f"Test {machine.upper()}", "device_type": "cuda", "machine_label": machine}
    defaults = {"cases": cases, "findings": [], "environment": facts}
    return make_record("matmul", f"2026-01-{day:02}T12:00:00Z", **defaults | fields)


def add_sweep(book, *args, **fields):
    return book.add_record(sweep_record(*args, **fields)).folder.name
