#!/usr/bin/env bash
# Checks the inputs, and runs the wrapped step for the first time. A step that passes needs nothing but bash.
set -euo pipefail

refuse() {
  echo "::error title=devcontainer-agent::$1"
  exit 2
}

output() {
  echo "$1=$2" >> "$GITHUB_OUTPUT"
}

run_step() {
  local script=${AGENT_INPUT_RUN//$'\r\n'/$'\n'} copier
  unset "${!AGENT_INPUT_@}"
  exec 3> >(tee "$1")
  copier=$!
  exit_code=0
  bash -e -o pipefail -c "$script" < /dev/null >&3 2>&3 3>&- || exit_code=$?
  exec 3>&-
  # A server that the step left running holds the pipe open, so the wait for the log's end has a limit.
  for _ in {1..100}; do
    kill -0 "$copier" 2> /dev/null || break
    sleep 0.02
  done
}

[[ ${RUNNER_OS:-} != Windows ]] || refuse "this action needs a Linux or macOS runner"
[[ $AGENT_INPUT_WARM =~ ^(true|false)$ ]] || refuse "warm must be true or false"
warm=${AGENT_INPUT_WARM#false}
[[ ${AGENT_INPUT_RUN:+x}${AGENT_INPUT_LOG:+x}${AGENT_INPUT_RUN_ID:+x}${warm:+x} == x ]] ||
  refuse "give exactly one of the inputs run, log, run-id and warm"
[[ $AGENT_INPUT_RUN_ID =~ ^[0-9]*$ ]] || refuse "run-id must be a number"
[[ $AGENT_INPUT_MAX_RISK =~ ^(none|low|elevated)$ ]] || refuse "max-risk must be none, low or elevated"
[[ $AGENT_INPUT_ACCEPT_WORKAROUND =~ ^(true|false)$ ]] || refuse "accept-workaround must be true or false"
[[ $AGENT_INPUT_PULL_REQUEST =~ ^(true|false)$ ]] || refuse "pull-request must be true or false"

folder=$(mktemp -d "$RUNNER_TEMP/devcontainer-agent.XXXXXX")

if [[ $AGENT_INPUT_RUN ]]; then
  # The step's own outputs must not be taken for ours.
  GITHUB_OUTPUT=$folder/step-output run_step "$folder/log"
  output exit-code "$exit_code"
  if [[ $exit_code == 0 ]]; then
    output outcome passed
    exit 0
  fi
  output outcome not_fixed # It stands if the agent cannot be set up.
  output needed true
elif [[ $warm ]]; then
  output outcome warm
  output needed true
elif [[ $AGENT_INPUT_LOG && -s $AGENT_INPUT_LOG ]]; then
  output needed true
elif [[ $AGENT_INPUT_LOG ]]; then
  echo "::notice title=devcontainer-agent::The log file is missing or empty, so there is nothing to diagnose."
  output outcome no_log
  exit 0
fi

output folder "$folder"
# The system's own comes first: it is the same in every job, so they share one cached install.
for python in /usr/bin/python3 python3; do
  if "$python" -I -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2> /dev/null; then
    output python "$(command -v "$python")"
    break
  fi
done
