"""A planted secret, under any wrapper, reaches nothing that leaves the host."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent.core.redact import redact
from agent.journal.store import journal_file

SHAPES = [
    "ENV DB_PASSWORD {}",
    'RUN echo "app:{}" | chpasswd',
    "dial app:{}@tcp(db:3306)/app",
    "Server=db;Uid=sa;Pwd={};",
    "X-Api-Key: {}",
    "api_key: {}",
    "password: {} # prod",
    "sqlcmd -S db -U sa -P {}",
    "mongosh -u app -p {} db",
    "az login -u me -p {}",
    "keytool -list -storepass {} -keystore k.jks",
    "sqlplus scott/{}@orcl",
    "DB_PASSWORD=correct {} battery",
    "{{ password: \x1b[32m'{}'\x1b[39m }}",
    "token \x1b[32mghp_{0}{0}\x1b[0m",
    "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7{}",
    "::add-mask::{0}\nlogin failed for {0}",
    "##vso[task.setvariable variable=k;issecret=true]{0}\nlogin failed for {0}",
]
WRAPPERS = ["{}", "\x1b[1;31m{}\x1b[0m", "#8 0.41 {}", "web-1  | {}", "2025-03-04T10:11:12.1234567Z {}", "{}\r"]
secrets = st.from_regex(r"[A-Z][a-z]{4}[0-9]{2}[a-z]{3}[0-9]{2}", fullmatch=True)
seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


def wrapped(text, wrapper):
    return "\n".join(map(wrapper.format, text.split("\n")))


def all_that_left(bench, report):
    events = [json.dumps(event.model_dump(mode="json")) for event in bench.events]
    return "\n".join([report.model_dump_json(), journal_file().read_text(), *bench.diagnoser.logs, *events])


def repair(bench, script, **settings):
    script = f"{script}; test -d out && rmdir out || {{ echo no folder; exit 1; }}"
    report = bench.repair(script, {"no folder": bench.answer("mkdir -p out")}, **settings)
    assert report.diagnoses
    return all_that_left(bench, report)


@pytest.mark.parametrize("shape", SHAPES)
@settings(seeded, max_examples=12)
@given(secret=secrets, wrapper=st.sampled_from(WRAPPERS))
def test_each_shape_is_masked_under_each_wrapper(shape, secret, wrapper):
    assert secret not in redact(wrapped(f"before\n{shape.format(secret)}\nafter", wrapper))


@settings(seeded, max_examples=6)
@given(secret=secrets, wrapper=st.sampled_from(WRAPPERS))
def test_nothing_that_leaves_the_host_holds_one(bench, secret, wrapper):
    planted = [shape.format(f"{secret[:-2]}{number:02}") for number, shape in enumerate(SHAPES)]
    bench.write("said", wrapped("\n".join(planted), wrapper) + "\n")
    assert secret[:-2] not in repair(bench, "cat said")


@pytest.mark.parametrize("name", [".env", "api/.env.local"])
def test_the_values_of_an_env_file_are_learned(bench, name):
    bench.write(name, "export DB_PASSWORD='Wombat7plum4471' # ours\r\n")
    colours = r"printf 'app/%s \033[1m%s\033[0m%s\n' $DB_PASSWORD ${DB_PASSWORD%????} ${DB_PASSWORD#???????????}"
    assert "Wombat7plum" not in repair(bench, f". ./{name}; {colours}")


def test_a_remote_targets_secrets_are_learned_first_and_never_travel_in_arguments(bench):
    bench.program("docker", f'echo "$@" >> {bench.bin}/calls; shift; [ "$1" = -i ] && shift; shift\n'
                  f'cd {bench.workspace}; API_TOKEN=wombat-plum-4471 exec "$@"')  # fmt: skip
    assert "wombat-plum-4471" not in repair(bench, "echo login refused for $API_TOKEN", target="docker:web")
    done = bench.host(target="docker:web").target.run(["printenv", "OWN"], env={"OWN": "it's quince-77"})
    assert done.text == "it's quince-77" and b"quince-77" not in (bench.bin / "calls").read_bytes()
