#!/usr/bin/env bash
# Runs one of the action's Python commands.
set -euo pipefail

# The Python from actions/setup-python finds its library unaided only under /opt/hostedtoolcache.
if [[ ${AGENT_INPUT_FALLBACK:-} ]]; then
  export LD_LIBRARY_PATH=${AGENT_INPUT_FALLBACK%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
fi
exec "$AGENT_INPUT_PYTHON" -I "$@"
