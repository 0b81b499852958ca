"""A worker in this process, which does nothing until a test says so."""

import pickle

from gridiron.worker.client import Worker
from gridiron.worker.job import Work
from gridiron.worker.messages import Cancel, JobStatus, WorkerState


class _Channel:
    def __init__(self, hear):
        self.hear, self.waiting = hear, {}

    def send(self, data):
        message = pickle.loads(data)
        if isinstance(message, Cancel):
            self.waiting.pop(message.number, None)
        else:
            self.waiting[message.number] = message

    def reply(self, message):
        self.hear(pickle.loads(pickle.dumps(message)))

    def close(self):
        self.waiting.clear()


class FakeWorker(Worker):
    """The real client, with every message copied as the pipes would copy it."""

    def __init__(self):
        super().__init__(connect=_Channel)

    @property
    def waiting(self):
        """The requests that are neither done nor cancelled."""
        return list(self.channel.waiting.values()) if self.channel else []

    def become(self, status, why=""):
        self.start()
        self.channel.reply(WorkerState(status, why))
        self.poll()

    def work(self):
        """Do every waiting job for real."""
        self.become(JobStatus.READY)
        while self.waiting:
            Work(self.channel.waiting.pop(self.waiting[0].number), self.channel.reply).run()
            self.poll()
