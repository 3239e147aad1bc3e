"""A target's processors, memory and listening ports."""

import os
import re
from contextlib import suppress
from typing import Any

import psutil

from agent.core.text import printable
from agent.targets.target import Target

_SHOWN_HOLDERS = 3
_LISTENING = re.compile(r"^\s*\d+: [0-9A-F]+:([0-9A-F]{4}) \S+ 0A ", re.MULTILINE)


def listening_ports(target: Target) -> list[int]:
    if target.is_local and not psutil.LINUX:  # macOS lists sockets only for one's own processes
        return sorted(ports_of(list(psutil.process_iter())))
    tables = target.read("/proc/net/tcp", 8 << 20) + target.read("/proc/net/tcp6", 8 << 20)
    return sorted({int(port, 16) for port in _LISTENING.findall(tables)})


def ports_of(processes: list[psutil.Process]) -> set[int]:
    ports: set[int] = set()
    for process in processes:
        with suppress(psutil.Error):
            ports |= {each.laddr.port for each in process.net_connections("tcp") if each.status == psutil.CONN_LISTEN}
    return ports


def describe_system(target: Target) -> dict[str, Any]:
    if target.is_local:
        memory = psutil.virtual_memory()
        count, load, total, available = os.cpu_count() or 1, os.getloadavg()[0], memory.total, memory.available
    else:
        kilobytes = dict(re.findall(r"^(\w+):\s+(\d+)", target.read("/proc/meminfo"), re.MULTILINE))
        total, available = (int(kilobytes.get(name, 0)) * 1024 for name in ("MemTotal", "MemAvailable"))
        count = len(re.findall(r"^processor\s*:", target.read("/proc/cpuinfo"), re.MULTILINE))
        load = float(target.read("/proc/loadavg").partition(" ")[0] or 0)
    # /proc shows the whole machine, of which a container may have less.
    limit, used = (target.read(f"/sys/fs/cgroup/memory.{name}").strip() for name in ("max", "current"))
    if limit.isdigit() and used.isdigit():
        total, available = min(total, int(limit)), min(available, max(int(limit) - int(used), 0))
    return {
        "cpu": {"count": count, "load": round(load, 2)},
        "memory": {"totalBytes": total, "availableBytes": available},
        "ports": listening_ports(target),
    }


def describe_holder(port: int) -> str:
    """Process by process, since macOS shows the machine's whole table only to root."""
    holders = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if port in ports_of([process]):
                holders.append(f"{printable(process.name())} (pid {process.pid})")
    if not holders:
        return f"port {port} was taken, but no process that this user can see listens on it"
    more = f" and {len(holders) - _SHOWN_HOLDERS} more" if len(holders) > _SHOWN_HOLDERS else ""
    return f"port {port} is held by {', '.join(holders[:_SHOWN_HOLDERS])}{more}"
