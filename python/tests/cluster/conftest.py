"""A Ray cluster of two nodes. Each claims a GPU, so that actors are placed as on real ones, and computes on its CPU."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
import ray
from support import skip

HEAD = "127.0.0.2:6379"
SETTINGS = {"PYTHONUNBUFFERED": "1", "RAY_GRACEFUL_SHUTDOWN_DRAIN_TIMEOUT_S": "0"}


class Cluster:
    def __init__(self, folder):
        self.folder, self.nodes = Path(folder), []

    def start_node(self, *options):
        number = len(self.nodes)
        command = [Path(sys.executable).parent / "ray", "start", "--block", "--disable-usage-stats", *options]
        command += [f"--node-ip-address=127.0.0.{2 + number}", "--num-cpus=1", "--num-gpus=1"]
        command += [f"--object-store-memory={200 << 20}"]
        command += [f"--min-worker-port={11000 + 1000 * number}", f"--max-worker-port={11999 + 1000 * number}"]
        log = self.folder / f"node{number}.log"
        with log.open("w") as output:
            self.nodes.append(subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | SETTINGS))
        for _ in range(900):
            if "Ray runtime started" in log.read_text() or self.nodes[-1].poll() is not None:
                break
            time.sleep(0.1)
        assert "Ray runtime started" in log.read_text(), log.read_text()

    def stop(self):
        for node in reversed(self.nodes):
            node.terminate()
        for node in self.nodes:
            node.wait()


@pytest.fixture(scope="session")
def cluster():
    # Ray looks for outside addresses and a cloud's metadata, whatever its options.
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        skip("Ray is started only in a network namespace with nothing but loopback, as scripts/test_python.sh makes")
    with tempfile.TemporaryDirectory() as folder:  # a short path, since it holds sockets
        started = Cluster(folder)
        try:
            started.start_node("--head", "--port=6379", "--include-dashboard=false", f"--temp-dir={folder}")
            started.start_node(f"--address={HEAD}")
            ray.init(HEAD)
            assert len(ray.nodes()) == 2
            yield started
        finally:
            ray.shutdown()
            started.stop()
