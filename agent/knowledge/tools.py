"""Command-line tools that a language's own installer provides, and the folders that installers put programs in."""

from agent.knowledge.packages import read_table

# The first two are relative to the folder in which the step runs.
PROGRAM_FOLDERS = (
    ".venv/bin", "node_modules/.bin", "$HOME/.local/bin", "$HOME/go/bin", "$HOME/.cargo/bin", "$HOME/.dotnet/tools",
    "$HOME/.npm-global/bin", "$HOME/.bun/bin", "$HOME/.deno/bin", "$HOME/.yarn/bin", "$HOME/.local/share/pnpm",
    "$HOME/.config/composer/vendor/bin", "$HOME/bin", "/usr/local/go/bin", "/go/bin", "/usr/local/cargo/bin",
)  # fmt: skip


def tool_package_for(command: str, installer: str | None = None) -> str | None:
    rows = (row for row in read_table("tools") if installer in (None, row["installer"]))
    return next((row["package"] for row in rows if row["command"] in (command, f"cargo-{command}")), None)


def tool_packages(installer: str) -> list[str]:
    return [row["package"] for row in read_table("tools") if row["installer"] == installer]
