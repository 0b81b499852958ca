"""A real scheduler and real workers, started here and listening on loopback alone."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import pytest

from gridiron.cli import main
from gridiron.errors import InputError
from gridiron.tools.run import cluster
from gridiron.tools.run.loading import warm_up
from gridiron.tools.run.simulation import simulate
from tests.engine.situations import frozen
from tests.tools.simulated import logged

pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="It sends signals.")

HOST = "127.0.0.1"
LIMIT_SECONDS = 120
NO_GRIDIRON = "sys.modules['gridiron'] = None"
OTHER_VERSION = "from gridiron import version; version.__version__ = '0.0.1'"
OTHER_SOURCE = (
    "from gridiron.tools.run import source_digest as s; s.source_digest = lambda: 'other'"
)
# Each prints its address once it is ready. Only the workers have Gridiron.
SERVER = """
import asyncio, sys
{prelude}
from distributed import Scheduler, Worker

async def serve():
    async with {server}, host="{host}", port=0, dashboard=False, dashboard_address="{host}:0") as s:
        print(s.address, flush=True)
        await s.finished()

asyncio.run(serve())
"""


@contextmanager
def running(server, prelude=""):
    script = SERVER.format(server=server, prelude=prelude, host=HOST)
    command = [sys.executable, "-c", script]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.communicate(timeout=LIMIT_SECONDS)


def address_of(process):
    address = process.stdout.readline().decode().strip()
    assert address.startswith(f"tcp://{HOST}:")
    return address


def until(condition):
    deadline = time.monotonic() + LIMIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Farm:
    def __init__(self, stack, folder):
        self.stack, self.folder, self.workers = stack, folder, {}
        self.scheduler = stack.enter_context(running("Scheduler(protocol='tcp'", NO_GRIDIRON))
        self.address = address_of(self.scheduler)

    def hire(self, count=1, prelude=""):
        server = f"Worker({self.address!r}, nthreads=1, local_directory={str(self.folder)!r}"
        started = [self.stack.enter_context(running(server, prelude)) for _ in range(count)]
        self.workers |= {address_of(process): process for process in started}
        return list(self.workers)[-1]

    def fire(self, worker):
        process = self.workers.pop(worker)
        process.kill()
        process.wait(LIMIT_SECONDS)

    def staff(self, count):
        if len(self.workers) < count:
            self.hire(count - len(self.workers))
        return self.address


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    """One cluster for every test. The last of them ends it."""
    warm_up()
    with ExitStack() as stack:
        yield Farm(stack, tmp_path_factory.mktemp("workers"))


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.5)
    monkeypatch.setattr(cluster, "PING_SECONDS", 0.02)


@pytest.fixture
def run(capfd, caplog):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        assert caplog.text == ""
        return stop.value.code, *capfd.readouterr()

    return run


def refusal(run, address):
    status, out, err = run("simulate", "--scheduler", address)
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


def without_runs(result):
    if isinstance(result, list):
        return list(map(without_runs, result))
    if isinstance(result, dict):
        return {key: without_runs(value) for key, value in result.items() if key != "run"}
    return result


@pytest.fixture
def port():
    """A port of our own, which refuses connections until it listens."""
    with socket.socket() as held:
        held.bind((HOST, 0))
        yield held


@pytest.fixture
def no_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)


@pytest.mark.parametrize("address", ["", "[", "{}x", "{}99999", "http://{}", "tcp://{}/a", "a b"])
def test_a_malformed_address(run, no_dask, port, address):
    address = address.format(f"{HOST}:{port.getsockname()[1]}")
    assert "not a scheduler's address" in refusal(run, address)


def test_without_dask_it_says_what_to_install(run, no_dask, port):
    assert "gridiron-solitaire[cluster]" in refusal(run, f"{HOST}:{port.getsockname()[1]}")


@pytest.mark.parametrize("listens", [False, True])
def test_a_scheduler_that_does_not_answer(run, impatient, port, listens):
    if listens:
        port.listen()
    address = f"tcp://{HOST}:{port.getsockname()[1]}"
    assert f"No Dask scheduler answers at {address}" in refusal(run, address)


def test_a_cluster_with_no_workers(run, farm, monkeypatch):
    for worker in list(farm.workers):
        farm.fire(worker)
    cluster.connect(farm.address)
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    assert "has no workers" in refusal(run, farm.address)


@pytest.mark.parametrize(("games", "compiled"), [(150, True), (10, False)])
def test_the_games_and_plays_are_those_of_a_local_run(farm, games, compiled):
    remote = logged(frozen(), games, scheduler=farm.staff(2), compiled=compiled)
    assert remote == logged(frozen(), games)


@pytest.mark.parametrize(
    "command",
    [
        "simulate",
        "compare legacy classic",
        "sweep --vary first_down=30,40",
        "sensitivity --only first_down --only overtime.format",
    ],
)
def test_commands_give_the_same_json(run, farm, command):
    arguments = *command.split(), "--games", "600", "--json", "--jobs", "7"
    status, out, err = run(*arguments, "--scheduler", farm.staff(2))
    assert (status, err) == (0, "")
    assert '"jobs": 2' in out
    assert without_runs(json.loads(out)) == without_runs(json.loads(run(*arguments)[1]))


def test_a_bot_of_your_own_plays_there_unless_it_keeps_state(farm, caplog):
    turns = []

    def dices(view, actions):
        return view.random.choice(actions)

    def counts(view, actions):
        turns.append(view.period)
        return actions[len(turns) % len(actions)]

    for bot, jobs in ((dices, 2), (counts, 1)):
        remote = simulate(frozen(), 8, bot, scheduler=farm.staff(2)).to_json()
        turns.clear()
        assert without_runs(remote) == without_runs(simulate(frozen(), 8, bot, jobs=1).to_json())
        assert remote["run"]["jobs"] == jobs
    assert caplog.messages == ["counts plays on one core, here, since it keeps state."]


def test_tuning_gives_the_same_rules(run, farm, tmp_path):
    goals = tmp_path / "goals.yaml"
    goals.write_text(
        "rules: classic\nvary: {first_down: [40, 41]}\n"
        "goals: {win_rate: {value: 0.5, within: 0.4}}\n"
    )
    arguments = "tune", str(goals), "--out", str(tmp_path / "out.yaml"), "--json", "--jobs", "7"
    remote = json.loads(run(*arguments, "--scheduler", farm.staff(2))[1])
    assert remote["run"]["jobs"] == 2
    assert without_runs(remote) == without_runs(json.loads(run(*arguments)[1]))


def test_ctrl_c_leaves_no_file_and_the_client_never_loads_numba(farm, tmp_path):
    script = "import sys; sys.modules['numba'] = None; from gridiron.cli import main; main()"
    options = "--games", "1000000", "--plays", tmp_path / "plays.csv", "--scheduler", farm.staff(2)
    process = subprocess.Popen(
        [sys.executable, "-c", script, "simulate", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        until(lambda: process.poll() or any(f.stat().st_size for f in tmp_path.glob(".*.part")))
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=LIMIT_SECONDS) == (b"", b"")
    finally:
        process.kill()
    assert (process.returncode, list(tmp_path.iterdir())) == (130, [])


def test_a_worker_killed_partway_changes_nothing(farm):
    def kill_one(_):
        if len(farm.workers) == 2:
            farm.fire(next(iter(farm.workers)))

    remote = simulate(frozen(), 8000, scheduler=farm.staff(2), on_progress=kill_one)
    assert len(farm.workers) == 1
    assert without_runs(remote.to_json()) == without_runs(simulate(frozen(), 8000).to_json())


@pytest.mark.parametrize(
    ("prelude", "message"),
    [(NO_GRIDIRON, "cannot import Gridiron"), (OTHER_VERSION, "has Gridiron 0.0.1")],
)
def test_a_worker_without_this_version_is_named(run, farm, prelude, message):
    farm.staff(1)
    stranger = farm.hire(prelude=prelude)
    try:
        assert f"The worker at {stranger} {message}" in refusal(run, farm.address)
    finally:
        farm.fire(stranger)


def test_a_worker_with_other_source_that_joins_later_is_named(farm):
    hired = []

    def hire_one(_):
        if not hired:
            hired.append(farm.hire(prelude=OTHER_SOURCE))

    with pytest.raises(InputError, match="Install the same version") as refused:
        simulate(frozen(), 1_000_000, scheduler=farm.staff(1), on_progress=hire_one)
    farm.fire(hired[0])
    assert f"The worker at {hired[0]} has Gridiron" in str(refused.value)


@pytest.mark.parametrize("blow", ["SIGSTOP", "SIGKILL"])
def test_a_scheduler_that_freezes_or_dies_midway(farm, monkeypatch, caplog, blow):
    def strike(_):
        monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 0.5)
        farm.scheduler.send_signal(getattr(signal, blow))

    with pytest.raises(InputError, match="has stopped answering"):
        simulate(frozen(), 1_000_000, scheduler=farm.staff(1), on_progress=strike)
    farm.scheduler.send_signal(signal.SIGCONT)
    assert caplog.text == ""
