import json
import os
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from agent.core.errors import InputError
from agent.workspace.compose import load_compose
from agent.workspace.devcontainer import find_devcontainer_configs, read_devcontainer
from agent.workspace.facts import read_facts
from agent.workspace.powers import dangerous_powers
from agent.workspace.requirements import read_requirements


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return root


PROJECT = {
    "pyproject.toml": '[project]\ndependencies = ["httpx>=0.27"]\n[dependency-groups]\ndev = ["pytest"]\n',
    "requirements/dev.txt": "# tools\n-r ../base.pip\n\nruff==0.5 \\\n  --hash=sha256:ab\n-e .\nHTTPX  # again\n",
    "base.pip": "Django[argon2]>=5 ; python_version >= '3.10'\n-e git+https://example.com/a.git#egg=tool\n",
    ".env.example": "A=1\n",
    ".env": "# ports\nexport DB_PORT=5433 # ours\n\nTAG='16'\n",
    "web/package.json": '{"dependencies": {"react": "^18"}, "devDependencies": {"@types/node": "*"}}\n',
    "web/node_modules/package.json": '{"dependencies": {"unseen": "1"}}',
    "a/b/c/package.json": '{"dependencies": {"too-deep": "1"}}',
    "src/shop/__init__.py": "",
    "manage.py": "",
    ".venv/pyvenv.cfg": "",
    "compose.yaml": 'services:\n  db:\n    image: postgres:${TAG}\n    ports:\n      - "${DB_PORT:-5432}:5432"\n',
    ".devcontainer/devcontainer.json": '{\n// ours\n"build": {"dockerfile": "../Dockerfile"}, "remoteUser": "me",\n}',
}


@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["clean", "windows"])
def test_a_whole_project(tmp_path, save):
    facts = read_facts(write(tmp_path, {name: save(text) for name, text in PROJECT.items()}))
    assert facts.problems == []
    assert facts.files == [
        *(".env", ".env.example", "compose.yaml", "manage.py", "pyproject.toml"),
        *(".devcontainer/devcontainer.json", "requirements/dev.txt", "web/package.json"),
    ]
    assert facts.declared == ["httpx", "pytest", "ruff", "react", "@types/node", "Django", "tool"]
    assert "shop" in facts.local_modules and "web" not in facts.local_modules
    assert (facts.venv, facts.compose_file) == (".venv", "compose.yaml")
    assert [dict(service) for service in facts.compose_services] == [
        {"name": "db", "image": "postgres:16", "ports": [5433]}
    ]
    assert (facts.devcontainer.dockerfile, facts.devcontainer.remote_user) == ("Dockerfile", "me")


@pytest.mark.parametrize(
    ("name", "text", "ecosystem"),
    [
        ("setup.cfg", "[options]\ninstall_requires =\n  a>=1\n[options.extras_require]\ndev = b\n", "pypi"),
        ("setup.py", "R = ['a>=1']\nsetup(install_requires=R + f(), extras_require={'dev': ['b']})", "pypi"),
        ("Pipfile", '[packages]\na = {version = ">=1"}\n[dev-packages]\nb = "*"\n', "pypi"),
        (
            "pyproject.toml",
            '[tool.poetry.dependencies]\npython = "^3"\na = ">=1"\n[tool.poetry.group.dev.dependencies]\nb = "*"',
            "pypi",
        ),
        ("package.json", '{"dependencies": {"a": ">=1"}, "devDependencies": {"b": "*"}}', "npm"),
        ("Gemfile", "gem 'a', '>=1', require: false\n# gem 'c'\ngroup :dev do\n  gem \"b\"\nend\n", "gem"),
    ],
)
def test_each_manifest(tmp_path, name, text, ecosystem):
    assert read_requirements(write(tmp_path, {name: text})) == [
        ("a", ">=1", ecosystem, name, None, None),
        ("b", "", ecosystem, name, "dev", None),
    ]


def test_setup_py_is_not_run(tmp_path):
    write(tmp_path, {"setup.py": f"open({str(tmp_path / 'ran')!r}, 'w')\nsetup(install_requires=['a'])"})
    assert read_facts(tmp_path).declared == ["a"]
    assert not (tmp_path / "ran").exists()


ALIASES = "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}, *a{n}]}}\n" for n in range(20))
DOUBLING = "A0=xx\n" + "".join(f"A{n + 1}=$A{n}$A{n}\n" for n in range(60))


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("package.json", "{", "line 1"),
        ("package.json", "[" * 100_000, "nested"),
        ("package.json", " " * 2_000_000, "larger than"),
        ("pyproject.toml", "[project", "table"),
        ("setup.py", "print 'a'", "line 1"),
        ("setup.cfg", "no section", "section"),
        ("requirements.txt", "flask".encode("utf-16"), "UTF-8"),
        ("requirements.txt", "flask=1", "flask=1"),
        ("compose.yaml", "services:\n\tdb:", "line 2"),
        ("compose.yaml", ALIASES, "expand"),
        ("compose.yaml", "a: &a [*a]", "nested"),
        ("compose.yaml", "include: [compose.yaml]", "circle"),
        ("compose.yaml", "services: {a: {extends: a}}", "circle"),
        ("compose.yaml", "services: {a: {pid: !!binary aG9zdA==}}", "tag"),
        (".env", DOUBLING, "expand"),
        (".env", "A=1\n\nB='open", "line 3"),
        (".devcontainer.json", '{\n"a" 1}', "line 2"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_broken_file_is_reported_and_hides_nothing_else(tmp_path, name, text, reason):
    facts = read_facts(write(tmp_path, {"Gemfile": "gem 'rake'", "compose.yaml": "services: {}", name: text}))
    assert facts.declared == ["rake"]
    (problem,) = facts.problems
    assert problem.startswith(f"{name}: ") and reason in problem


def test_nothing_outside_the_workspace_and_no_fifo_is_read(tmp_path):
    write(tmp_path, {"out/requirements.txt": "hidden", "out/mod.py": "", "in/requirements.txt": "-r ../out/mod.py"})
    workspace = tmp_path / "in"
    (workspace / "requirements-dev.txt").symlink_to(tmp_path / "out/requirements.txt")
    (workspace / "src").symlink_to(tmp_path / "out")
    os.mkfifo(workspace / "package.json")
    os.mkfifo(workspace / "compose.yaml")
    facts = read_facts(workspace)
    assert (facts.files, facts.declared, facts.local_modules) == (["requirements.txt"], [], [])
    assert len(facts.problems) == 4


def test_a_missing_workspace_is_an_input_error(tmp_path):
    with pytest.raises(InputError, match="not a folder"):
        read_facts(tmp_path / "absent")


def test_secrets_do_not_reach_the_facts(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_TOKEN", "s3cret-value")
    write(tmp_path, {"compose.yaml": "services: {a: {image: $MY_TOKEN}}\ninclude: [$MY_TOKEN]"})
    assert "s3cret" not in read_facts(tmp_path).model_dump_json()


def test_devcontainer_configs_and_their_compose_files(tmp_path):
    names = [".devcontainer/devcontainer.json", ".devcontainer.json", ".devcontainer/gpu/devcontainer.json"]
    write(tmp_path, dict.fromkeys(names, '{"dockerComposeFile": "stack.yml", "service": "app"}'))
    write(tmp_path, {".devcontainer/stack.yml": "services: {app: {}}"})
    assert [read_devcontainer(str(path), tmp_path).path for path in find_devcontainer_configs(tmp_path)] == names
    facts = read_facts(tmp_path)
    assert (facts.compose_file, facts.compose_services[0].name) == (".devcontainer/stack.yml", "app")


def test_ports_in_every_form_and_overrides(tmp_path):
    main = """
    services:
      a: {ports: [22:22, 80, "127.0.0.1:81:80/udp", "[::1]:82:80", 90-91:90-91, {published: 83, target: 80}]}
      b: {ports: ["1:1"]}
    """
    write(tmp_path, {"compose.yaml": main, "compose.override.yaml": 'services: {b: {ports: !override ["2:1"]}}'})
    assert [service.ports for service in read_facts(tmp_path).compose_services] == [[22, 81, 82, 90, 91, 83], [2]]


def powers(root, files, *services):
    return dangerous_powers(load_compose(write(root, files), environ={}), *services)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("privileged: true", "privileged"),
        ("privileged: ${UNSET:-${ALSO_UNSET:-yes}}", "privileged"),
        ("<<: {privileged: true}", "privileged"),
        ("post_start: [{command: id, privileged: true}]", "privileged"),
        ("pid: host", "pid: host"),
        ("network_mode: host", "network_mode: host"),
        ("cap_add: [SYS_ADMIN]", "SYS_ADMIN"),
        ("devices: [/dev/kvm]", "/dev/kvm"),
        ("security_opt: [seccomp=unconfined]", "unconfined"),
        ("volumes: ['/:/host']", "mounts /,"),
        ("volumes: ['~/.ssh:/keys:ro']", "outside"),
        ("volumes: ['./link:/host']", "outside"),
        ("volumes: [{type: bind, source: /var/run/docker.sock, target: /s}]", "socket"),
        ("volumes: ['root:/host']", "through root"),
        ("secrets: [key]", "through key"),
        ("build: ..", "outside"),
    ],
)
def test_dangerous_powers(tmp_path, setting, reason):
    (tmp_path / "link").symlink_to(tmp_path.parent)
    rest = "volumes: {root: {driver_opts: {o: bind, device: /}}}\nsecrets: {key: {file: ../key}}"
    (found,) = powers(tmp_path, {"compose.yaml": f"services:\n  a:\n    {setting}\n{rest}"}, "a")
    assert found.startswith("a ") and reason in found


def test_an_ordinary_service_asks_for_none(tmp_path):
    text = """
    services:
      db:
        build: .
        privileged: false
        env_file: .env
        volumes: ["data:/data", "./init:/init:ro", /cache, "/etc/localtime:/etc/localtime:ro"]
        command: sh -c 'echo $${A} }'
      other: {privileged: true}
    volumes: {data: }
    """
    assert powers(tmp_path, {"compose.yaml": text}, "db") == []


@pytest.mark.parametrize(
    "files",
    [
        {"compose.yaml": "include: [sub/c.yml]", "sub/c.yml": "services: {a: {pid: $P}}", "sub/.env": "P: host"},
        {"compose.yaml": "services: {a: {extends: {file: b.yml, service: b}}}", "b.yml": "services: {b: {pid: host}}"},
        {"compose.yaml": "services: {a: {depends_on: [b]}, b: {pid: host, depends_on: {a: {}}}}"},
        {"compose.yaml": "services: {a: {}}", "compose.override.yml": "services: {a: {pid: host}}"},
        {"compose.yaml": "services: {a: {}}\n---\nservices: {a: {pid: host}}"},
        {"compose.yaml": "services: {a: {}}", ".env": "COMPOSE_FILE=x.yml", "x.yml": "services: {a: {pid: host}}"},
    ],
)
def test_powers_are_found_wherever_compose_would_find_them(tmp_path, files):
    (found,) = powers(tmp_path, files, "a")
    assert "pid: host" in found


@pytest.mark.parametrize("text", ["include: [oci://example.com/a]\nservices: {a: {}}", "services: {b: {}}", "["])
def test_what_cannot_be_read_is_not_taken_for_safe(tmp_path, text):
    assert powers(tmp_path, {"compose.yaml": text}, "a")[0].startswith("cannot check")


KEYS = "a include path extends file service volumes source build ports image dependencies depends_on secrets networks"
VALUES = st.recursive(
    st.sampled_from([None, True, 1, "", "a", "/", "\0", "./\0:/a", "${", "1:1", "compose.yaml", "\ud800", "x" * 300]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=120, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(st.sampled_from([*KEYS.split(), "dockerComposeFile"]), VALUES, max_size=4))
def test_any_shape_gives_facts(tmp_path, value):
    write(tmp_path, dict.fromkeys(["package.json", ".devcontainer.json"], json.dumps(value)))
    write(tmp_path, {"compose.yaml": json.dumps({**value, "services": {"a": value}})})
    assert json.loads(read_facts(tmp_path).model_dump_json())["compose_file"] == "compose.yaml"
    assert all(reason.isprintable() for reason in dangerous_powers(load_compose(tmp_path)))


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="needs docker-compose")
def test_the_loader_agrees_with_compose_itself(tmp_path):
    files = {
        ".env": "TAG=16 # a comment\nexport PORT='5433'\nCACHE=\"redis:${TAG}\"\n",
        "compose.yaml": """
            include: [extra/compose.yaml]
            x-common: &common {image: "${CACHE}"}
            services:
              db: {image: "postgres:${TAG:-15}", ports: ["127.0.0.1:${PORT}:5432"]}
              cache: {<<: *common, ports: [{target: 6379, published: 6380}]}
              web: {extends: {file: base.yaml, service: app}, ports: ["8000-8001:8000-8001"]}""",
        "compose.override.yaml": "services: {cache: {ports: !override ['7000:6379']}}",
        "base.yaml": "services: {app: {image: '${ABSENT:-node}', ports: ['3000:3000']}}",
        "extra/compose.yaml": "services: {mail: {image: mailpit}}",
    }
    write(tmp_path, files)
    printed = subprocess.run(
        ["docker-compose", "config", "--format=json"], cwd=tmp_path, capture_output=True, check=True
    )
    theirs = {
        name: (service["image"], sorted(int(port["published"]) for port in service.get("ports", [])))
        for name, service in json.loads(printed.stdout)["services"].items()
    }
    assert {each.name: (each.image, sorted(each.ports)) for each in read_facts(tmp_path).compose_services} == theirs
