"""Tables that no tool's reader knows. Most headers are after those of public benchmark tables."""

import json
import shlex

import pytest

from gatebook.errors import UserError
from gatebook.importers.shared.prepare import Given, prepare_all
from gatebook.importers.shared.source import Source
from support.imports import DATA, content, medians, read, read_text


def table(tmp_path, text, **given):
    return read_text(tmp_path, text, "t.csv", **given)


def records(tmp_path, text):
    (tmp_path / "t.csv").write_text(text)
    return [each.record for each in prepare_all(Source(tmp_path / "t.csv"), Given())]


def test_tritons_csv_has_an_arm_a_column():
    prepared = read(DATA / "wide.csv")
    assert [case.params for case in prepared.record.cases] == [{"N": 256}, {"N": 1024}]
    assert medians(prepared.record)["N=256", "Torch", "bandwidth"] == (3.25e9, "B/s")
    assert "bandwidth (GB/s, higher is better)" in prepared.guess
    [columns] = shlex.split(prepared.guess.splitlines()[0].partition("--columns")[2])
    assert content(read(DATA / "wide.csv", columns=columns)) == content(prepared)


def test_tritons_console(tmp_path):
    record = read(DATA / "triton-console.txt").record
    assert (record.gate, record.cases[1].params) == (
        "attn",
        {"seq": 256, "causal": False, "dtype": "fp8 e4m3"},
    )
    assert medians(record)[record.cases[0].label, "Triton [FP16]", "time"] == (
        pytest.approx(0.054857143),
        "s",
    )
    assert [gap.arm for gap in record.not_measured] == ["Triton [FP16]"]
    text = (DATA / "triton-console.txt").read_text()
    assert [r.gate for r in records(tmp_path, f"Compiling\n{text}{text.replace('attn', 'mlp')}")] == [
        "attn",
        "mlp",
    ]
    with pytest.raises(UserError, match="pandas shortened"):
        table(tmp_path, text + "..  ...\n")


@pytest.mark.parametrize(
    ("title", "name", "value", "unit", "better"),
    [
        ("latency_ms", "time", 0.0025, "s", "lower"),
        ("Time [µs]", "time", 2.5e-6, "s", "lower"),
        ("elapsedSeconds", "time", 2.5, "s", "lower"),
        ("mean_ms", "mean_time", 0.0025, "s", "lower"),
        ("p99_latency_ms", "p99_time", 0.0025, "s", "lower"),
        ("ns/op", "time", 2.5e-9, "s", "lower"),
        ("TFLOPS", "throughput", 2.5e12, "FLOP/s", "higher"),
        ("tokens_per_sec", "rate", 2.5, "tokens/s", "higher"),
        ("decode_tok_s", "decode", 2.5, "tokens/s", "higher"),
        ("throughput_ops_s", "throughput", 2.5, "ops/s", "higher"),
        ("rows_s", "rate", 2.5, "rows/s", "higher"),
        ("max_rss_mib", "max_rss", 2.5 * 2**20, "B", "lower"),
        ("speedup", "speedup", 2.5, "×", "higher"),
    ],
)
def test_a_title_gives_metric_unit_and_direction(tmp_path, title, name, value, unit, better):
    [case] = table(tmp_path, f"backend,B,S,size_mb,{title}\na,1,2,3,2.5\n").record.cases
    [(found, metric)] = case.arm("a").metrics.items()
    assert (found, metric.value, metric.unit, metric.better) == (name, pytest.approx(value), unit, better)
    assert case.params == {"B": 1, "S": 2, "size_mb": 3}


def test_arms_and_metrics_in_one_title(tmp_path):
    text = (
        "reuse,base_ttft_p50_ms,base_peak_mem_mib,new_ttft_p50_ms,new_peak_mem_mib,ratio\n0.25,4,1,2,3,0.5\n"
    )
    [case] = table(tmp_path, text).record.cases
    assert {arm.name: list(arm.metrics) for arm in case.arms} == {
        name: ["ttft_time", "peak_mem"] for name in ("base", "new")
    }
    assert (case.params, case.values["ratio"].value) == ({"reuse": 0.25}, 0.5)


def test_columns_of_one_unit_are_never_pooled(tmp_path):
    record = table(tmp_path, "test,repeats,wall_s,p50_ms,std_ms,max_ms\na,3,7,4,1,9\n").record
    assert medians(record) == {
        ("test=a", "measured", "wall_s"): (7, "s"),
        ("test=a", "measured", "time"): (0.004, "s"),
    }
    assert record.cases[0].arms[0].metrics["time"].n == 3


def test_repeated_rows_are_samples_unless_something_tells_them_apart(tmp_path):
    [case] = table(tmp_path, "impl,trial,ms\na,1,2\na,2,3\n").record.cases
    assert case.arms[0].metrics["time"].samples == [0.002, 0.003]
    assert "taken as samples" in table(tmp_path, "impl,ms\na,2\na,3\n").warnings[0]
    text = "impl,iterations,ms\na,10,2\na,100,3\n"
    with pytest.raises(UserError, match=r"(?s)differ only in iterations.*case=iterations"):
        table(tmp_path, text)
    assert len(table(tmp_path, text, columns="case=iterations").record.cases) == 2


def test_json_json_lines_and_csv_agree(tmp_path):
    rows = [json.loads(line) for line in (DATA / "long.jsonl").read_text().splitlines()]
    expected = read(DATA / "long.jsonl")
    assert medians(expected.record)["shape.rows=8", "fused", "time"] == (0.00125, "s")
    as_csv = "Nightly;;\n\nimpl;shape.rows;latency_ms\neager;8;2,5 ± 0,1\nfused;8;1,25\n"
    for text in (json.dumps(rows, indent=2), json.dumps({"host": "a", "runs": rows}), as_csv):
        assert content(table(tmp_path, text)) == content(expected)


def test_an_unclear_table_is_refused_with_a_command_that_works(tmp_path):
    text = "N,Triton,Torch\n256,1.5,2.5\n"
    with pytest.raises(UserError, match=r"t\.csv:1: the unit of Triton is not stated") as refusal:
        table(tmp_path, text)
    *_, columns, flag, unit = shlex.split(str(refusal.value).splitlines()[-1])
    assert (flag, unit) == ("--unit", "UNIT")
    for given in ({"columns": columns}, {"columns": "case=N,arm=Triton,Torch"}, {}):
        found = medians(table(tmp_path, text, unit="gb/s", **given).record)
        assert found["N=256", "Torch", "bandwidth"] == (2.5e9, "B/s")


def test_sizes_as_titles(tmp_path):
    found = medians(table(tmp_path, "impl,128,256\na,1.5,2.5\n", unit="ms").record)
    assert found == {("column=128", "a", "time"): (0.0015, "s"), ("column=256", "a", "time"): (0.0025, "s")}


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("M,N\n1,2\n", None, "no column is clearly a result"),
        ("a,time\n,us\nx,1\n", None, ":2: a row of units"),
        ("a,ms,load\nx,1,0.5\nx,2,0.7\n", None, "differ only in load"),
        ("a,ms\nx,1\nop,Torch\ny,2\n", None, ":3: this row has no number"),
        ("a,ms\nx,1\n", "arm=b", "there is no column 'b'"),
        ("a,ms\nx,1\n", "arms=a", "Did you mean arm"),
        ("a,ms,ms\nx,1,2\n", None, ":1: duplicate column ms"),
        ("a,ms\nx,1\ny,2\nz,3 apples\n", None, ":4: '3 apples' is not a number"),
        ("date,ms\n01/02/2024,1\n", None, ":2: The date '01/02/2024' is ambiguous"),
        ('{"ms": 1}\n\n{"ms": 2\n', None, ":3: not valid JSON"),
    ],
)
def test_refusals(tmp_path, text, columns, message):
    with pytest.raises(UserError, match=message):
        table(tmp_path, text, columns=columns)


def test_a_record_for_each_commit_or_day(tmp_path):
    found = records(tmp_path, "commit,date,name,ms\nabc1234,2024-01-01,a,1\ndef5678,2024-01-01,a,2\n")
    assert [record.revision.commit for record in found] == ["abc1234", "def5678"]
    found = records(tmp_path, "date,name,ms\n2024-01-01,a,1\n2 Jan 2024,a,2\n")
    assert [record.when for record in found] == ["2024-01-01", "2024-01-02"]


def test_liger_kernels_table_gives_a_record_a_gpu(tmp_path):
    text = (
        "kernel_name,kernel_provider,metric_name,metric_unit,x_name,x_value,y_value_50,y_value_20,gpu_name\n"
        "rope,liger,speed,ms,T,1024,0.5,0.4,GPU A\nrope,liger,memory,MB,T,1024,8.5,8.5,GPU A\n"
        "rope,liger,speed,ms,T,1024,0.25,0.2,GPU B\n"
    )
    first, second = records(tmp_path, text)
    case = "kernel_name=rope, x_name=T, x_value=1024"
    assert medians(first) == {(case, "liger", "time"): (0.5e-3, "s"), (case, "liger", "memory"): (8.5e6, "B")}
    assert (first.device, second.device) == ("GPU A", "GPU B")


def test_llama_bench(tmp_path):
    fixed = {
        "build_commit": "abc1234",
        "cpu_info": "CPU",
        "gpu_info": "",
        "model_type": "7B Q4",
        "n_batch": 2048,
    }
    results = {"avg_ns": 20, "stddev_ns": 1, "avg_ts": 5.5, "samples_ns": [19, 21], "samples_ts": [5.0, 6.0]}
    rows = [fixed | {"n_threads": threads, "n_prompt": 512, "n_gen": 0} | results for threads in (4, 8)]
    record = table(tmp_path, json.dumps(rows)).record
    assert (record.device, record.cases[0].params) == ("CPU", {"n_threads": 4, "n_prompt": 512, "n_gen": 0})
    time, rate = record.cases[0].arm("7B Q4").metrics.values()
    assert (time.samples, rate.samples, rate.unit) == ([19e-9, 21e-9], [5, 6], "tokens/s")


@pytest.mark.parametrize(
    "text",
    [
        'ms,N,dropout,version\n2.5,"1,024",1e-01,3.10\nTotal,,,\n',
        "N;dropout;version;ms\n1.024;0,1;v;2,5\n",
    ],
)
def test_parameters_are_numbers_however_a_spreadsheet_spells_them(tmp_path, text):
    [case] = table(tmp_path, text).record.cases
    assert (case.params["N"], case.params["dropout"]) == (1024, 0.1)
    assert case.params["version"] in ("3.10", "v")


def test_a_log_may_have_more_rows_than_an_import_has_results(tmp_path):
    rows = "".join(f"{n},{'ab'[n % 2]},2026-01-10T10:00:{n % 60:02}Z,{n % 2 + 1}.5\n" for n in range(8000))
    record = table(tmp_path, f"request,impl,timestamp,latency_ms\n{rows}").record
    assert medians(record) == {("all", "a", "time"): (0.0015, "s"), ("all", "b", "time"): (0.0025, "s")}
    assert [len(arm.metrics["time"].samples) for arm in record.cases[0].arms] == [4000, 4000]
    with pytest.raises(UserError, match=r"(?s)limit of 7,500 results.*`repeat`.*case=ticket"):
        table(tmp_path, f"ticket,impl,timestamp,latency_ms\n{rows}")


def test_a_long_log_in_json_lines(tmp_path):
    record = read_text(tmp_path, '{"shape": [2, 3], "latency_ms": 1.5}\n' * 7501, "t.jsonl").record
    assert len(record.cases[0].arms[0].metrics["time"].samples) == 7501


def test_one_column_of_samples(tmp_path):
    assert medians(table(tmp_path, "latency_ms\n1\n2.5\n4\n").record) == {
        ("all", "measured", "time"): (0.0025, "s")
    }


def test_a_long_series_is_kept_whole(tmp_path):
    record = read_text(tmp_path, json.dumps({"latency_ms": [1.5] * 100_001}), "t.json").record
    assert len(record.cases[0].arms[0].metrics["time"].samples) == 100_001


def test_llama_benchs_table_is_results_alone_and_a_report_among_prose(tmp_path):
    text = (DATA / "llama-bench.txt").read_text()
    record = read_text(tmp_path, text, "out.md").record
    assert [*medians(record).values()] == [(1500.25, "tokens/s"), (120.5, "tokens/s")]
    assert (record.cases[0].params, record.revision.commit) == ({"ngl": 10, "test": "pp512"}, "0a1b2c3d")
    report = read_text(tmp_path, f"# Offloading\n\n{text}", "out.md").record
    assert report.sections and not report.cases


@pytest.mark.parametrize(
    "text",
    [
        "name,time_ms\na,10\nb,20\n\nname,time_us\nc,11\n",
        "name,time_ms\na,10\nb,20\nSecond run\ntime_us,name\n11,c\n",
        "name,time_ms\na,10\nb,20\nname,time_us,stddev_us\nc,11,1\nc,11,1\nc,11,1\n",
    ],
)
def test_a_second_header_starts_a_table(tmp_path, text):
    found = {case: value for (case, *_), (value, _) in medians(table(tmp_path, text).record).items()}
    assert found == {"name=a": 0.01, "name=b": 0.02, "name=c": 11e-6}


def test_a_second_table_keeps_the_first_ones_reference(tmp_path):
    record = table(tmp_path, "size,torch_ms,triton_ms\n1,10,1\nsize,triton_ms,torch_ms\n4,4,40\n").record
    assert [(a.name, a.metrics["time"].value) for a in record.cases[1].arms] == [
        ("torch", 0.04),
        ("triton", 0.004),
    ]


def test_tables_that_share_a_case_are_a_record_each(tmp_path):
    found = records(tmp_path, "size,torch_ms,triton_ms\n1,10,1\nsize,triton_ms,torch_ms\n1,4,40\n")
    assert [medians(each)["size=1", "torch", "time"][0] for each in found] == [0.01, 0.04]


@pytest.mark.parametrize(
    "title",
    ["Error", "err", "Score Error (99.9%)", "torch_err", "error_ms", "ci95", "±", "std_dev", "sigma_ms"],
)
def test_an_error_bar_is_no_result_and_no_parameter(tmp_path, title):
    [case] = table(tmp_path, f"name,{title},torch_ms\na,0.5,2.5\n").record.cases
    assert (case.params, case.values, [*case.arms[0].metrics]) == ({"name": "a"}, {}, ["torch_time"])
    with pytest.raises(UserError, match="no column is clearly a result"):
        table(tmp_path, "name,stddev_ms\na,0.5\n")


def test_a_long_table_keeps_its_metrics_apart_and_drops_deviations(tmp_path):
    text = "name,metric,value,unit\na,time,1,ms\na,latency,9,ms\na,stddev,2,ms\na,rel_error,0.5,\n"
    found = {name: value for (*_, name), (value, _) in medians(table(tmp_path, text).record).items()}
    assert found == {"time": 0.001, "latency": 0.009, "rel_error": 0.5}


@pytest.mark.parametrize(
    ("titles", "cells"),
    [
        ("ns/op,B/op", "800,64"),
        ("ms,Allocated", "2,96.5 KB"),
        ("ms,compressed_size", "2,4096"),
        ("ms,hits", "2,7"),
        ("user,ms", "0.41,2"),
        ("allocs,ms", "7,2"),
    ],
)
def test_a_measured_quantity_is_no_parameter(tmp_path, titles, cells):
    [case] = table(tmp_path, f"name,{titles},python\na,{cells},3.10\n").record.cases
    assert (case.params, len(case.arms[0].metrics)) == ({"name": "a", "python": "3.10"}, 2)


def test_jmh(tmp_path):
    text = (
        '"Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: size"\n'
        '"a.B.parse","avgt",1,5,50.5,0.2,"ns/op",10\n"a.B.parse:gc.alloc.rate","avgt",1,5,9.5,1.5,"MB/sec",10\n'
        '"a.B.parse:gc.alloc.rate.norm","avgt",1,5,64.0,0.1,"B/op",10\n"a.B.dump","thrpt",2,1,7.5,NaN,"ops/ms",\n'
    )
    parse, dump = table(tmp_path, text).record.cases
    assert parse.params == {"Benchmark": "a.B.parse", "Mode": "avgt", "Threads": 1, "size": 10}
    found = {n: (m.value, m.unit, m.better, m.n) for c in (parse, dump) for n, m in c.arms[0].metrics.items()}
    assert found == {
        "mean_time": (50.5e-9, "s", "lower", 5),
        "memory": (64, "B", "lower", 5),
        "mean_rate": (7.5, "ops/ms", "higher", 1),
    }


def test_benchmark_dot_net(tmp_path):
    text = (
        "Method,Job,Runtime,WarmupCount,N,Mean,Error,StdDev,Ratio,Gen0,Allocated\n"
        'Old,Job-ABCDEF,.NET 8.0,Default,8,"1,020.5 μs",0.3 μs,0.2 μs,1.00,1.5,1.5 KB\n'
        "New,Job-ABCDEF,.NET 8.0,Default,8,10.5 μs,0.1 μs,0.1 μs,0.01,-,-\n"
        "Bad,Job-ABCDEF,.NET 8.0,Default,8,NA,NA,NA,?,NA,NA\n"
    )
    record = table(tmp_path, text).record
    assert {key[1:]: value for key, (value, _) in medians(record).items()} == {
        ("Old", "mean_time"): 1020.5e-6,
        ("Old", "memory"): 1536,
        ("New", "mean_time"): 10.5e-6,
        ("New", "memory"): 0,
    }
    assert ([case.params for case in record.cases], record.not_measured[0].arm) == ([{"N": 8}], "Bad")


def test_hyperfines_csv(tmp_path):
    rows = "start,0.52,0.01,0.51,0.41,0.11,0.5,0.55,3.9\nstart,0.42,0.01,0.41,0.32,0.1,0.4,0.45,3.10\n"
    record = table(
        tmp_path, f"command,mean,stddev,median,user,system,min,max,parameter_python\n{rows}"
    ).record
    assert [case.params for case in record.cases] == [{"python": "3.9"}, {"python": "3.10"}]
    found = {name: metric.value for name, metric in record.cases[1].arm("start").metrics.items()}
    assert found == {"time": 0.41, "mean_user_time": 0.32, "mean_system_time": 0.1}
