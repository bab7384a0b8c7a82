"""Made-up secrets of many kinds, each in the words around it, and values that only resemble one."""

import random
import string

_rng = random.Random(27)


def made_up(length, letters=string.ascii_letters + string.digits):
    return "".join(_rng.choices(letters, k=length))


def _hex(length):
    return made_up(length, "0123456789abcdef")


# Nothing but its shape gives these away. They are put together here, so that no scanner trips on this file.
_ISSUED = [
    ("ghp_", made_up(36)),
    ("github_pat_", f"{made_up(22)}_{made_up(59)}"),
    ("glpat-", made_up(20)),
    ("hf_", made_up(34, string.ascii_letters)),
    ("sk-proj-", made_up(80)),
    ("sk-ant-api03-", made_up(93)),
    ("AKIA", made_up(16, string.ascii_uppercase + "234567")),
    ("AIza", made_up(35)),
    ("xoxb-1234567890-", made_up(24)),
    ("sk_live_", made_up(24)),
    ("pypi-AgEIcHlwaS5vcmc", made_up(70)),
    ("npm_", made_up(36)),
    ("nvapi-", made_up(64)),
    (f"eyJ{made_up(17)}.eyJ{made_up(40)}.", made_up(43)),
]
_PLACED = [
    ("postgres://bob:{}@db.example/x", made_up(12)),
    ("redis://:{}@cache.example:6379", f"{made_up(7)}@{made_up(7)}"),
    ("https://{}@git.example/r.git", _hex(40)),
    ("https://api.example/v1?limit=5&access_token={}&page=2", made_up(20)),
    ("https://blob.example/c?sv=2024&sig={}", f"{made_up(20)}%2B{made_up(20)}%3D"),
    ("https://hooks.slack.com/services/T0000000/B0000000/{}", made_up(24)),
    ("-H 'Authorization: Bearer {}'", made_up(30)),
    ("-H 'Authorization: Basic {}=='", made_up(22)),
    ("-H 'X-Api-Key: {}'", _hex(32)),
    ("-H 'Cookie: sid={}'", made_up(26)),
    ("curl -s -u bob:{} example.org", made_up(10)),
    ("mysql -u root -P3306 -p{} shop", made_up(10)),
    ("sshpass -p {} ssh lab", made_up(9)),
    ("redis-benchmark -n 100 -a {}", made_up(14)),
    ("--token {}", made_up(16)),
    ("--api-key={}", "-".join(map(_hex, (8, 4, 4, 4, 12)))),
    ("--password '{}'", "correct horse battery staple"),
    ("PGPASSWORD={} psql", "tangerine"),
    ("WANDB_API_KEY={}", _hex(40)),
    ("aws_secret_access_key = {}", f"{made_up(13)}/{made_up(7)}+{made_up(18)}"),
    ('{{"client_secret": "{}"}}', f"{made_up(8)}~{made_up(20)}"),
    ("'Server=db;Uid=sa;Pwd={};Encrypt=yes'", f"{made_up(10)}!"),
    ("['client', '--auth-token', '{}']", made_up(18)),
    ("'-----BEGIN " + "PRIVATE KEY-----\n{}\n-----END PRIVATE KEY-----'", f"{made_up(64)}\n{made_up(30)}"),
]
# Nothing but the variable that holds them gives these away.
VARIABLES = {"API_TOKEN": f"envtok_{made_up(12)}", "DB_PASSWORD": f"{made_up(6)}/&{made_up(6)}"}

# Each is the words that carry a secret, and the part that must be found nowhere.
SECRETS = [
    *((prefix + rest, rest) for prefix, rest in _ISSUED),
    *((words.format(value), value) for words, value in _PLACED),
    *((value, value) for value in VARIABLES.values()),
]

_ORDINARY = """
max_tokens=128 tokenizer=gpt2 key=name max_new_tokens=4096 num_key_value_heads=8 eos_token=</s>
pad_token=[PAD] bos_token=endoftext1 eos_token_id=50256 token=True token=hello ms_per_token=12.5ms
quant=per_token token_dtype=float8_e4m3fn key_dtype=bfloat16 key=model.layers.0.weight key=Curve25519
sort_key=p99_latency cache_key=9f86d081884c7d65 primary_key=user_id forward_pass=fused auth=none
password_hash=argon2id secret=False tokenizer_revision=607a30d783dfa663caf39e06633721c8d4cfcd7e
commit=950bf5a3c1e24d6f8a7b9c0d1e2f3a4b5c6d7e8f model=meta-llama/Llama-3.1-8B-Instruct
model=Qwen/Qwen2.5-Coder-32B-Instruct-GPTQ-Int4 dataset=task-specific-distillation-benchmark-2024-v2
backend=hf_transformers run=3f2b8c1e-7d4a-4e9b-a1c6-5d8e2f7a9b30 url=http://localhost:8000/v1@latest
url=postgres://bob@db.example:5432/x url=ssh://git@git.example/r.git patch_size=16x16 signal=SIGKILL
passes=mem2reg,instcombine author=Ada key_size=4096 password=$DB_PASSWORD
"""
ORDINARY = _ORDINARY.split()
