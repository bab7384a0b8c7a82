window.BENCHMARK_DATA = {
  "lastUpdate": 1704153600000,
  "repoUrl": "https://example.org/team/parser",
  "entries": {
    "Benchmark": [
      {
        "commit": {
          "author": {
            "email": "author@example.org"
          },
          "id": "b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2b2",
          "message": "Cache the table\n\nIt was built for each call.",
          "timestamp": "2024-01-01T12:00:00+01:00",
          "url": "https://example.org/commit"
        },
        "date": 1704153600000,
        "tool": "pytest",
        "benches": [
          {
            "name": "test_a.py::test_parse[small]",
            "value": 250.5,
            "unit": "iter/sec",
            "range": "stddev: 0.0001",
            "extra": "mean: 3.99 msec\nrounds: 12"
          }
        ]
      }
    ]
  }
}
