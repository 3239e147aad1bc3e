#!/usr/bin/env bash
# Saves the log of a finished run's failed steps, without showing it to the runner.
set -euo pipefail

refuse() {
  echo "::error title=devcontainer-agent::$1"
  exit 2
}

command -v gh > /dev/null || refuse "run-id needs gh: install the GitHub CLI from https://cli.github.com"

log=$AGENT_INPUT_FOLDER/log
repository=${GITHUB_SERVER_URL#*://}/$GITHUB_REPOSITORY
if ! gh run view "$AGENT_INPUT_RUN_ID" --repo "$repository" --log-failed > "$log" 2> "$log.error"; then
  problem=$(head -c 500 "$log.error" | LC_ALL=C tr -c "A-Za-z0-9.,:;/'()_-" ' ')
  refuse "cannot read the run's log. The run must have ended, and the token needs actions: read. gh says: $problem"
fi

if [[ -s $log ]]; then
  echo "failed=true" >> "$GITHUB_OUTPUT"
else
  echo "::notice title=devcontainer-agent::No step of that run failed, so there is nothing to diagnose."
  echo "outcome=no_log" >> "$GITHUB_OUTPUT"
fi
