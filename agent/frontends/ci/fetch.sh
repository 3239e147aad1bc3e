#!/usr/bin/env bash
# Saves the log of a finished run's failed steps, without showing it to the runner.
set -euo pipefail

refuse() {
  echo "::error title=devcontainer-agent::$1"
  exit 2
}

command -v gh > /dev/null || refuse "run-id needs gh: install the GitHub CLI from https://cli.github.com"

log=$AGENT_INPUT_FOLDER/log
host=${GITHUB_SERVER_URL#*://}

# gh leaves out a failed step that the run's archive lacks, and gives up on a run with many jobs.
first_failed_job() {
  local actions=repos/$GITHUB_REPOSITORY/actions jobs job
  jobs=$(gh api --hostname "$host" --paginate "$actions/runs/$AGENT_INPUT_RUN_ID/jobs" \
    --jq '.jobs[] | select(.conclusion == "failure" or .conclusion == "timed_out") | .id') || return
  for job in $jobs; do
    gh api --hostname "$host" "$actions/jobs/$job/logs" > "$log" && return
  done
  [[ -z $jobs ]]
}

if gh run view "$AGENT_INPUT_RUN_ID" --repo "$host/$GITHUB_REPOSITORY" --log-failed > "$log" 2> "$log.error"; then
  [[ -s $log ]] || first_failed_job 2>> "$log.error" || unread=true
else
  : > "$log"
  { first_failed_job 2>> "$log.error" && [[ -s $log ]]; } || unread=true
fi
if [[ ${unread:-} ]]; then
  problem=$(head -c 500 "$log.error" | LC_ALL=C tr -c "A-Za-z0-9.,:;/'()_-" ' ')
  refuse "cannot read the run's log. The run must have ended, and the token needs actions: read. gh says: $problem"
fi

if [[ -s $log ]]; then
  echo "needed=true" >> "$GITHUB_OUTPUT"
else
  echo "::notice title=devcontainer-agent::No step of that run failed, so there is nothing to diagnose."
  echo "outcome=no_log" >> "$GITHUB_OUTPUT"
fi
