"""What `/metrics` reports."""

import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from agent.frontends.http.pool import Pool

_SECONDS = (0.01, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64)


class Metrics:
    def __init__(self, pool: Pool) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter("agent_requests", "Requests answered.", ["route", "status"], registry=registry)
        self.seconds = Histogram(
            "agent_request_seconds", "Time to answer, queue included.", ["route"], buckets=_SECONDS, registry=registry
        )
        self.diagnoses = Counter("agent_diagnoses", "Diagnoses given.", ["cause"], registry=registry)
        for name, meaning, read in (
            ("agent_queue_length", "Diagnoses running or waiting.", lambda: pool.in_hand),
            ("agent_model_loads", "Times a worker has loaded the model.", lambda: sum(w.starts for w in pool.workers)),
            ("agent_worker_memory_bytes", "Resident memory of the workers.", pool.memory),
        ):
            Gauge(name, meaning, registry=registry).set_function(read)


class Counting:
    def __init__(self, app: ASGIApp, *, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.monotonic()

        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The route's pattern, not the path: callers must not be able to make up labels.
                route = getattr(scope.get("route"), "path", "other")
                self._metrics.requests.labels(route, message["status"]).inc()
                self._metrics.seconds.labels(route).observe(time.monotonic() - started)
            await send(message)

        await self._app(scope, receive, counted)
