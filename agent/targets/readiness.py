"""Whether a port really serves: a database that is starting up accepts connections and then refuses them."""

import socket
import struct
from contextlib import suppress

from agent.targets.target import Target

_SECONDS = 2.0
_POSTGRES_PROTOCOL_3 = 196608
_POSTGRES_CANNOT_CONNECT_NOW = b"\0C57P03\0"
_MYSQL_HANDSHAKE = 10
_PROTOCOL_OF_PORT = {5432: "postgres", 6379: "redis", 3306: "mysql"}
_PROTOCOL_OF_NAME = {"postgres": "postgres", "postmaster": "postgres", "redis": "redis", "valkey": "redis"}
_PROTOCOL_OF_NAME |= {"mysql": "mysql", "mariadb": "mysql"}

_REMOTE_PROBE = """
has() { command -v "$1" >/dev/null; }
if [ "$3" = postgres ] && has pg_isready; then pg_isready -t 2 -h "$1" -p "$2"
elif [ "$3" = redis ] && has redis-cli; then redis-cli -h "$1" -p "$2" ping 2>&1 | grep -qE 'PONG|NOAUTH'
elif has bash; then timeout 3 bash -c 'exec 3<>"/dev/tcp/$0/$1"' "$1" "$2"
else nc -z -w 2 "$1" "$2"; fi"""


def is_loopback(host: str) -> bool:
    import ipaddress

    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def port_problem(target: Target, host: str, port: int, service: str | None = None) -> str | None:
    """Why the port is not ready, or None if it is. `service` names what listens, where the port does not tell."""
    protocol = _protocol_named(service or "") or _PROTOCOL_OF_PORT.get(port)
    if not target.is_local:
        answer = target.run(["sh", "-c", _REMOTE_PROBE, "sh", host, str(port), protocol or ""])
        return "it does not accept connections" if answer.exit_code else None
    try:
        with socket.create_connection((host.strip("[]"), port), _SECONDS) as connection:
            protocol = protocol or (_protocol_of_listener(port) if is_loopback(host) else None)
            return _PROBES.get(protocol or "", _plain)(connection)
    except (OSError, UnicodeError) as error:
        return getattr(error, "strerror", None) or str(error)


def _protocol_named(name: str) -> str | None:
    return next((protocol for word, protocol in _PROTOCOL_OF_NAME.items() if word in name.lower()), None)


def _protocol_of_listener(port: int) -> str | None:
    import psutil

    with suppress(psutil.Error):
        for entry in psutil.net_connections("tcp"):
            if entry.status == psutil.CONN_LISTEN and entry.laddr and entry.laddr.port == port and entry.pid:
                return _protocol_named(psutil.Process(entry.pid).name())
    return None


def _postgres(connection: socket.socket) -> str | None:
    """As pg_isready does: any answer to a start-up message but "cannot connect now" comes from a ready server."""
    body = struct.pack("!I", _POSTGRES_PROTOCOL_3) + b"user\0postgres\0database\0postgres\0\0"
    connection.sendall(struct.pack("!I", len(body) + 4) + body)
    answer = connection.recv(4096)
    if _POSTGRES_CANNOT_CONNECT_NOW in answer:
        return "PostgreSQL is starting up or shutting down"
    return None if answer[:1] in (b"R", b"E") else "it does not answer as PostgreSQL does"


def _redis(connection: socket.socket) -> str | None:
    connection.sendall(b"PING\r\n")
    answer = connection.recv(256)
    if answer.startswith(b"-LOADING"):
        return "Redis is loading its data"
    return None if answer[:1] in (b"+", b"-") else "it does not answer as Redis does"


def _mysql(connection: socket.socket) -> str | None:
    return None if connection.recv(256)[4:5] == bytes([_MYSQL_HANDSHAKE]) else "MySQL has not greeted"


def _plain(connection: socket.socket) -> str | None:
    """Docker's port proxy accepts for a container that is not listening yet, and then hangs up."""
    connection.settimeout(0.05)
    try:
        return None if connection.recv(1) else "it closes each connection at once"
    except TimeoutError:
        return None


_PROBES = {"postgres": _postgres, "redis": _redis, "mysql": _mysql}
