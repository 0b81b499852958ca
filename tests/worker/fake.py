"""A worker in this process, which does nothing until a test says so."""

import io

from gridiron.worker.client import Worker
from gridiron.worker.job import Work
from gridiron.worker.messages import Cancel, JobStatus, WorkerState, packed, receive


class _Line:
    def __init__(self, hear):
        self.hear, self.waiting = hear, {}

    def send(self, data):
        message = receive(io.BytesIO(data))
        if isinstance(message, Cancel):
            self.waiting.pop(message.number, None)
        else:
            self.waiting[message.number] = message

    def reply(self, message):
        self.hear(receive(io.BytesIO(packed(message))))

    def close(self):
        self.waiting.clear()


class FakeWorker(Worker):
    """The real client, with every message copied as the pipes would copy it."""

    def __init__(self):
        super().__init__(connect=_Line)

    @property
    def waiting(self):
        """The requests that are neither done nor cancelled."""
        return list(self.line.waiting.values()) if self.line else []

    def become(self, status, why=""):
        self.start()
        self.line.reply(WorkerState(status, why))
        self.poll()

    def work(self):
        """Do every waiting job for real."""
        self.become(JobStatus.READY)
        while self.waiting:
            Work(self.line.waiting.pop(self.waiting[0].number), self.line.reply).run()
            self.poll()
