#!/bin/sh
# Runs at each start. The cache holds code, so only this container's user may write to it. Containers share it but not
# their user ids, so it changes hands here; a complete one also works for those who can only read it.
cache=${DEVCONTAINER_AGENT_HOME:-/var/cache/devcontainer-agent}
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@" || "$@"; fi
}
{
    as_root chown -hR "$(cat "${0%/*}/user")" "$cache"
    as_root chmod -R u+rwX,go+rX,go-w "$cache"
} 2>/dev/null
exec "$@"
