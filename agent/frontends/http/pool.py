"""The queue in front of the workers. All of it runs on the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

import psutil

from agent.core.cancel import Cancelled
from agent.core.types import DiagnoseRequest, Diagnosis
from agent.frontends.common.jobs import Busy
from agent.frontends.http.worker import Worker
from agent.model.remote import answer_seconds

T = TypeVar("T")
# Beyond what a model server is given, so that its own timeout, which says more, comes first.
_EXTRA_SECONDS = 30


@dataclass(eq=False)
class _Shared:
    request: DiagnoseRequest
    answer: asyncio.Future[Diagnosis]
    callers: int = 0


class Pool:
    def __init__(self, model: str | None, workers: int, queue: int) -> None:
        self.in_hand, self._limit = 0, workers + queue
        self.workers = [Worker(model, answer_seconds() + _EXTRA_SECONDS) for _ in range(workers)]
        self.problem: str | None = "the model is loading"
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="worker")
        # Last in, first out: further workers are started only when requests overlap.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._draining = False
        self._shared: list[_Shared] = []
        for worker in self.workers:
            self._idle.put_nowait(worker)

    @contextmanager
    def place(self) -> Iterator[None]:
        """For a request, while it runs or waits."""
        if self.in_hand >= self._limit:
            raise Busy(f"the queue is full, with {self._limit} diagnoses in hand; try again shortly")
        self.in_hand += 1
        try:
            yield
        finally:
            self.in_hand -= 1

    @property
    def name(self) -> str | None:
        """Known once a model has been warm."""
        return next((worker.name for worker in self.workers if worker.name), None)

    @property
    def loaded(self) -> bool:
        return any(worker.pid and worker.name for worker in self.workers)

    def memory(self) -> int:
        total = 0
        for pid in filter(None, (worker.pid for worker in self.workers)):
            with suppress(psutil.Error):
                total += psutil.Process(pid).memory_info().rss
        return total

    async def warm(self) -> None:
        await self._on_a_worker(Worker.start)

    async def diagnose(self, request: DiagnoseRequest) -> Diagnosis:
        """Equal requests that overlap share one answer, which is given up only when all of their callers have left."""
        if not (shared := next((each for each in self._shared if each.request == request), None)):
            answer = asyncio.ensure_future(self._on_a_worker(lambda worker: worker.diagnose(request)))
            self._shared.append(shared := _Shared(request, answer))
        shared.callers += 1
        try:
            return await asyncio.shield(shared.answer)
        finally:
            shared.callers -= 1
            if shared in self._shared and (shared.answer.done() or not shared.callers):
                self._shared.remove(shared)
                shared.answer.cancel()

    async def unload(self) -> None:
        """Free the memory of the workers that are idle."""
        await asyncio.gather(*(self._on_a_worker(Worker.stop) for _ in range(self._idle.qsize())))

    def drain(self) -> None:
        """Let diagnoses that have begun finish, and refuse the rest."""
        self._draining = True

    def close(self) -> None:
        self.drain()
        for worker in self.workers:
            worker.kill()

    async def _on_a_worker(self, work: Callable[[Worker], T]) -> T:
        worker = await self._idle.get()
        if self._draining:
            self._idle.put_nowait(worker)
            raise Cancelled

        def finished(done: asyncio.Future[T]) -> None:
            done.exception()  # Its caller may have hung up, and will never look.
            self._idle.put_nowait(worker)

        # Inference cannot be interrupted, so the worker is free when the work ends and not when its caller leaves.
        running = asyncio.get_running_loop().run_in_executor(self._threads, work, worker)
        running.add_done_callback(finished)
        await asyncio.wait([running])
        return running.result()
