"""Threads, signals, fork, lifetimes and the command."""

import gc
import hashlib
import itertools
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import secant
from support import G, compressed, run_python

# A call that would take minutes, in little memory.
LONG_CALL = """
    import os, signal, threading, time, secant
    context = secant.Context()
    columns = [[bytes(column)] * 4_000_000 for column in secant.ecdsa_samples(context, 1)]
"""


def test_ctrl_c_stops_a_call_while_other_threads_run():
    code = """
    def interrupt():
        while time.process_time() < start + 1:
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)
    def handle(*_):
        try:
            context.check()
        except RuntimeError:  # which shows that the call is still under way
            raise KeyboardInterrupt from None
    signal.signal(signal.SIGINT, handle)
    start = time.process_time()
    threading.Thread(target=interrupt).start()
    try:
        secant.ecdsa_verify(context, *columns)
    except KeyboardInterrupt:
        print("stopped", secant.ecdsa_verify(context, *(column[:2] for column in columns)).all_valid)
    """
    assert run_python(LONG_CALL + code) == ["stopped", "True"]


@pytest.mark.parametrize("progress", ["None", "lambda *_: time.sleep(0.01)"])
def test_the_interpreter_may_end_during_a_call(progress):
    code = f"""
    class Slow:  # keeps the process there while the interpreter shuts down
        def __del__(self, sleep=time.sleep):
            sleep(0.5)
    import sys
    sys.modules["slow"] = Slow()
    start = time.process_time()
    threading.Thread(target=lambda: secant.ecdsa_verify(context, *columns, progress={progress}), daemon=True).start()
    while time.process_time() < start + 0.7:
        time.sleep(0.01)
    print("done")
    """
    assert run_python(LONG_CALL + code) == ["done"]


def test_progress_is_reported_and_its_exception_cancels(context):
    samples, seen = secant.ecdsa_samples(context, 50), []
    secant.ecdsa_verify(context, *samples, progress=lambda *report: seen.append(report))
    assert seen[-1] == (50, 50)
    with pytest.raises(RuntimeError, match="progress function"):
        secant.ecdsa_verify(context, *samples, progress=lambda *_: secant.ecdsa_verify(context, *samples))
    assert secant.ecdsa_verify(context, *samples).all_valid


def test_fork():
    code = """
    import os, sys, warnings, numpy
    warnings.filterwarnings("ignore", ".*multi-threaded")  # from Python 3.12 on
    threads = len(os.listdir("/proc/self/task"))
    import secant
    print(len(os.listdir("/proc/self/task")) == threads, flush=True)

    def works(context):
        return secant.ecdsa_verify(context, *secant.ecdsa_samples(context, 100)).all_valid

    def in_child(work):
        if (child := os.fork()) == 0:
            print(work(), flush=True)
            sys.exit()  # which destroys all that was inherited
        assert os.waitpid(child, 0)[1] == 0

    def refused():
        try:
            works(context)
        except secant.DeviceError as error:
            return "fork" in str(error) and works(secant.Context("cpu"))  # a GPU's driver does not survive a fork

    in_child(lambda: works(secant.Context()))
    context = secant.Context()
    kept = works(context), secant.Buffer(context, 8), secant.Scanner(context), secant.pinned(context, 8)
    in_child(refused)
    print(works(context))
    """
    assert run_python(code) == ["True"] * 4


def test_fork_while_another_thread_makes_the_first_calls():
    code = """
    import os, signal, sys, threading, warnings, secant
    warnings.filterwarnings("ignore", ".*multi-threaded")
    paused, forked = threading.Event(), threading.Event()

    def pause(*_):
        if threading.current_thread() is not threading.main_thread():
            paused.set()
            forked.wait()

    def first_calls():
        context, curve = secant.Context("cpu"), secant.Curve("bn254")  # a GPU's driver does not survive a fork
        out = secant.pinned(context, 64).reshape(1, 64)
        secant.msm(context, curve, [1, 1], [(1, 2)], density=[True, False], out=out)
        return secant.ecdsa_verify(context, *secant.ecdsa_samples(context, 9), progress=pause).all_valid

    # The thread stops inside any import that a call makes, which holds that module's lock; or else in its last call.
    sys.addaudithook(lambda event, _: event == "exec" and pause())
    threading.Thread(target=first_calls).start()
    paused.wait()
    if (child := os.fork()) == 0:
        signal.alarm(60)
        os._exit(0 if first_calls() else 1)
    forked.set()
    print(os.waitpid(child, 0)[1])
    """
    assert run_python(code) == ["0"]


def test_a_child_never_waits_for_an_object_that_was_in_use():
    code = """
    import os, signal, secant
    idle, busy, cipher = secant.Source().add_field(101), secant.Source(), secant.Bip324Cipher(bytes(32), bytes(32))
    busy._lock.own().acquire(), cipher._lock.own().acquire()  # as other threads' calls would
    if (child := os.fork()) == 0:
        signal.alarm(60)
        for call in lambda: busy.append(""), lambda: cipher.packet_sizes(b""):
            try:
                call()
            except ValueError as error:
                print("forked" in str(error), flush=True)
        cipher.close()
        os._exit(0 if "fe_mul" in idle.emit("cpp") else 1)
    print(os.waitpid(child, 0)[1])
    """
    assert run_python(code) == ["True", "True", "0"]


def test_objects_may_be_closed_in_any_order():
    for order in itertools.permutations(range(4)):
        context, curve = secant.Context(), secant.Curve("bn254")
        objects = [context, curve, secant.Buffer(context, 32), secant.Bases(context, curve, [(1, 2)], validate=False)]
        host = secant.pinned(context, 1 << 20)[5:]
        for i in order:
            objects[i].close()
            objects[i].close()
            if i != 1:  # resident bases keep their curve
                with pytest.raises(ValueError, match="closed"):
                    secant.msm(*objects)
        del context, curve, objects
        host[:] = 7
        assert host.min() == 7


def test_an_object_keeps_its_context(bn254):
    buffer, host = secant.Buffer(secant.Context(), 4), secant.pinned(secant.Context(), 4)
    scanner, streams = secant.Scanner(secant.Context()), secant.Sha256Streams(secant.Context(), 1)
    poly, kzg = secant.Polynomials(secant.Context(), bn254), secant.Kzg(secant.Context(), cell_proofs=False)
    gc.collect()
    host[:] = tuple(b"kept")
    buffer.write(host)
    assert bytes(buffer.read()) == b"kept"
    assert scanner.append([compressed(G)], [bytes(32)]).all_valid
    assert bytes(streams.digests()) == hashlib.sha256().digest()
    assert poly.evaluate([2, 3], 10) == 32
    assert bytes(kzg.commit([bytes(131072)]).values) == b"\xc0" + bytes(47)


def test_a_running_call_keeps_what_it_uses(context):
    columns = [[bytearray(row) for row in column] * 40 for column in secant.ecdsa_samples(context, 100)]
    own, refusals = secant.Context(), []

    def take_away():
        own.close()
        try:
            columns[0][0].clear()
        except BufferError as error:
            refusals.append(error)
        columns[1].clear()

    def meanwhile(done, total):
        thread = threading.Thread(target=take_away)
        thread.start()
        thread.join()

    assert secant.ecdsa_verify(own, *columns, progress=meanwhile).valid.sum() == 4000
    assert refusals


def test_devices():
    assert secant.Context("cpu").device in secant.devices()
    assert [device.id for device in secant.Context("cpu").devices] == ["cpu"]
    with pytest.raises(secant.DeviceError, match="cpu:9"):
        secant.Context("cpu:9")


def test_the_wheel_brings_the_command_and_its_own_library(shared):
    command = [
        Path(sys.executable).parent / "secant",
        "verify",
        "schnorr",
        shared / "samples/bitcoin-866342-schnorr.csv",
    ]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.count(",valid") == 700
    loaded = set(re.findall(r"/\S*/libsecant\.so\S*", Path("/proc/self/maps").read_text()))
    assert [Path(path).is_relative_to(Path(secant.__file__).resolve().parent) for path in loaded] == [True]
