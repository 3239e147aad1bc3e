import sys
from collections import Counter

import pytest

from agent import knowledge
from agent.knowledge.packages import read_table


@pytest.mark.parametrize(
    ("lookup", "name", "package"),
    [
        (knowledge.distribution_for, "yaml", "PyYAML"),
        (knowledge.distribution_for, "requests", "requests"),
        (knowledge.distribution_for, "flask_cors", "Flask-Cors"),
        (knowledge.distribution_for, "PIL.Image", "Pillow"),
        (knowledge.distribution_for, "psycopg2", "psycopg2-binary"),
        (knowledge.distribution_for, "google.protobuf.internal", "protobuf"),
        (knowledge.distribution_for, "google.cloud.storage", "google-cloud-storage"),
        (knowledge.distribution_for, "google.cloud.unheard_of", None),
        (knowledge.distribution_for, "sphinx-build", "Sphinx"),
        (knowledge.distribution_for, "myapp.yaml", None),
        (knowledge.distribution_for, "", None),
        (knowledge.npm_package_for, "tsc", "typescript"),
        (knowledge.npm_package_for, "lodash/fp", "lodash"),
        (knowledge.npm_package_for, "@babel/core/lib/index.js", "@babel/core"),
        (knowledge.npm_package_for, "./lodash", None),
        (knowledge.gem_for, "bundle", "bundler"),
        (knowledge.gem_for, "active_support/core_ext", "activesupport"),
    ],
)
def test_language_packages(lookup, name, package):
    assert lookup(name) == package


def test_no_standard_module_is_taken_for_a_distribution():
    assert not [name for name in sys.stdlib_module_names if knowledge.distribution_for(name)]


@pytest.mark.parametrize(
    ("thing", "kind", "apt", "apk"),
    [
        ("libpq-fe.h", "header", "libpq-dev", "libpq-dev"),
        ("/usr/include/openssl/evp.h", "header", "libssl-dev", "openssl-dev"),
        ("libGL.so.1", "library", "libgl1", "mesa-gl"),
        ("libnss3.so", "library", "libnss3", "nss"),
        ("libz.so", "library", "zlib1g-dev", "zlib-dev"),
        ("-lpq", "library", "libpq-dev", "libpq-dev"),
        ("OpenSSL", "library", "libssl-dev", "openssl-dev"),
        ("libffi.pc", "library", "libffi-dev", "libffi-dev"),
        ("pg_config", "command", "libpq-dev", "libpq-dev"),
        ("make", "command", "build-essential", "build-base"),
        ("/usr/bin/xz", "command", "xz-utils", "xz"),
        ("ensurepip", "module", "python3-venv", "python3"),
        ("libssl.so.1.1", None, None, None),
        ("./scripts/make", None, None, None),
    ],
)
def test_system_packages(thing, kind, apt, apk):
    assert knowledge.thing_kind(thing) == kind
    assert (knowledge.system_package_for(thing, "apt"), knowledge.system_package_for(thing, "apk")) == (apt, apk)


def test_a_name_with_two_meanings_is_a_command_unless_told():
    assert knowledge.system_package_for("sqlite3", "apt") == "sqlite3"
    assert knowledge.system_package_for("sqlite3", "apt", "library") == "libsqlite3-dev"


def test_translation():
    assert knowledge.translate_package("libssl-dev", "dnf") == "openssl-devel"
    assert knowledge.translate_package("build-essential", "apk") == "build-base"
    assert knowledge.translate_package("strace", "brew") is None


def test_names_are_compared_as_each_registry_does():
    assert knowledge.is_known("pypi", "Python_DotEnv")
    assert knowledge.is_known("npm", "express")
    for kind, name in [("npm", "Express"), ("pypi", "yaml"), ("pypi", "\u212aeras"), ("apt", "jq-"), ("brew", "")]:
        assert not knowledge.is_known(kind, name)


def test_services():
    assert knowledge.service_on_port(5432).title == "PostgreSQL"
    assert knowledge.service_on_port(6379).system_services[0] == "redis-server"
    assert knowledge.service_on_port(3000) is None
    assert knowledge.service_of_image("example.com:5000/library/postgres:16@sha256:ab").name == "postgres"
    assert knowledge.service_of_image("example.com/mssql/server:2022-latest").name == "mssql"
    assert knowledge.service_of_image("postgres/my-app") is None


@pytest.mark.parametrize(
    ("table", "column"),
    [
        *((table, column) for table in ("pypi", "npm", "gem") for column in ("package", "provides")),
        *(("system", column) for column in ("command", "header", "library", "module")),
        *(("services", column) for column in ("name", "ports", "images")),
    ],
)
def test_nothing_has_two_rows(table, column):
    counts = Counter(word for row in read_table(table) for word in row[column].split())
    assert [word for word, count in counts.items() if count > 1] == []
