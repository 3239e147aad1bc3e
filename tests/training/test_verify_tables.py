import pytest

from agent.knowledge import known_names
from training.verify_tables import main


def test_a_name_that_the_list_lacks_fails_the_check(tmp_path, capsys):
    names = tmp_path / "names.tsv"
    lines = [f"{name.upper()}\t1.0\r\n" for name in known_names("pypi") - {"pyyaml"}]
    names.write_text("".join(lines))
    assert main(["--names", f"pypi={names}"]) == 1
    assert "found\n  pyyaml\nnot checked: npm" in capsys.readouterr().out
    names.write_text("".join([*lines, "\nPyYAML\n"]))
    assert main(["--names", f"pypi={names}"]) == 0


def test_files_are_looked_up_in_a_contents_index(tmp_path, capsys):
    contents = tmp_path / "Contents"
    contents.write_text("usr/bin/jq    utils/jq\nusr/include/openssl/evp.h    libdevel/libssl-dev\n")
    main(["--contents", str(contents)])
    unconfirmed = capsys.readouterr().out
    assert " xz (xz-utils)" in unconfirmed
    assert " jq (jq)" not in unconfirmed and " openssl/* " not in unconfirmed


def test_a_missing_list_is_a_usage_error(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--names", f"npm={tmp_path}/absent"])
    assert "absent" in capsys.readouterr().err
