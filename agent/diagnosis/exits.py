"""The exit codes that mean something whatever the program: the shell, `timeout` or a signal sets them."""

MEANINGS = {
    124: "timed out",
    126: "could not be executed",
    127: "command not found",
    137: "killed",
    143: "terminated",
}


def describe_exit(code: int) -> str:
    return f"{code} ({MEANINGS[code]})" if code in MEANINGS else str(code)
