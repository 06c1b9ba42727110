"""Frigate's queries, in a real DuckDB. They run on the best device, or on the one that SECANT_DEVICE names."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest
from payer import G, N, Wallet, compressed, lift, prefix, raw, times

WALLET, OTHER = Wallet(N // 7, N // 11), Wallet(N // 13, N // 17)
CHANGE, LABEL = WALLET.label(0), times(5)
LABELS = [raw(CHANGE), raw(LABEL)]
TWEAKS = [times(N // 19 + i) for i in range(4)]
#: What a row with each of those tweaks pays: the wallet, its change, its label, and the other wallet.
PAID = [WALLET.paid(TWEAKS[0]), WALLET.paid(TWEAKS[1], CHANGE), WALLET.paid(TWEAKS[2], LABEL), OTHER.paid(TWEAKS[3])]
ROWS = "SELECT txid, height, tweak_key, outputs FROM tweak"


def statement(rows=ROWS, options=()):
    return f"SELECT * FROM ufsecp_scan(({rows}), ?, ?, ?{''.join(f', {name} := ?' for name in options)})"


def scan(connection, wallet=WALLET, labels=LABELS, rows=ROWS, before=(), **options):
    values = *before, wallet.scan_key, wallet.spend_key, labels, *options.values()
    return sorted(connection.execute(statement(rows, options), values).fetchall(), key=lambda row: row[1])


def heights(*arguments, **options):
    return [height for _, height, _ in scan(*arguments, **options)]


def insert(connection, *rows):
    connection.executemany("INSERT INTO tweak VALUES (?, ?, ?, ?)", rows)


def fill(connection, count, outputs="[i, CASE WHEN i % 3 = 0 THEN $paid[i % 4 + 1] ELSE -i END]"):
    """Row i has tweak i mod 4. By default every third row has that tweak's payment."""
    connection.execute(
        f"INSERT INTO tweak SELECT encode(printf('%032d', i)), i, $tweaks[i % 4 + 1], {outputs} FROM range($n) t(i)",
        {"paid": PAID, "tweaks": [raw(tweak) for tweak in TWEAKS], "n": count},
    )


def paying(rows, tweaks=(0, 1, 2)):
    return [i for i in rows if i % 3 == 0 and i % 4 in tweaks]


def progress(connection, wallet=WALLET):
    return connection.execute("SELECT ufsecp_progress(?)", [wallet.scan_key]).fetchone()[0]


def test_the_bips_vectors(database, published_vectors):
    outcomes = []
    for receiver in (one for case in json.loads(published_vectors.read_text()) for one in case["receiving"]):
        given, expected = receiver["given"], receiver["expected"]
        if expected["tweak"] is None:
            continue
        wallet = Wallet(*(int(given["key_material"][name], 16) for name in ("scan_priv_key", "spend_priv_key")))
        row = b"id", 7, raw(lift(bytes.fromhex(expected["tweak"])))
        database.execute("DELETE FROM tweak")
        insert(database, (*row, [prefix(bytes.fromhex(key)) for key in given["outputs"]]))
        outcomes.append(bool(expected.get("outputs") or expected.get("n_outputs")))
        assert scan(database, wallet, [raw(wallet.label(m)) for m in given["labels"]]) == [row] * outcomes[-1]
    assert len(outcomes) > 25
    assert set(outcomes) == {True, False}


@pytest.mark.parametrize("options", [{}, {"batch_size": 1}, {"batch_size": 2049, "backend": "CPU", "total_rows": 5}])
def test_matches_come_once_whatever_the_batches(database, options):
    fill(database, 9001)  # more matches than DuckDB takes at a time
    expected = [(b"%032d" % i, i, raw(TWEAKS[i % 4])) for i in paying(range(9001))]
    assert scan(database, **options) == expected


def test_threads_share_a_table_of_several_row_groups(database):
    fill(database, 400_000, "CASE WHEN i % 97 = 0 THEN [$paid[i % 4 + 1]] END")
    assert heights(database, batch_size=500) == [i for i in range(0, 400_000, 97) if i % 4 != 3]
    both = f"{ROWS} WHERE height < 100 UNION ALL {ROWS} WHERE height > 399800"
    assert heights(database, rows=both) == [0, 97, 399_834]


def test_no_label_is_implied_and_any_point_is_one(database):
    fill(database, 24)
    assert heights(database, labels=[]) == paying(range(24), [0])
    many = [raw(G)] * 300 + [raw(LABEL)] * 2
    assert heights(database, labels=many) == paying(range(24), [0, 2])

    plain = WALLET.output(G)
    doubled, cancelled = plain, times(-1, plain)
    insert(database, (b"", 100, raw(G), [WALLET.paid(G, doubled)]), (b"", 101, raw(G), [0]))
    assert heights(database, labels=[raw(cancelled), raw(doubled)], rows=f"{ROWS} WHERE height > 99") == [100]


def test_nulls_and_bad_tweaks_hide_no_other_row(database):
    tweak, paid = raw(TWEAKS[0]), [PAID[0]]
    bad_tweaks = b"", tweak[:63], tweak + b"\0", bytes(64), b"\xff" * 64, tweak[::-1], None
    passed_over = [
        (None, 1, tweak, paid),
        (b"a", None, tweak, paid),
        *((b"a", 1, bad, [*paid, 0]) for bad in bad_tweaks),
    ]
    passed_over += [(b"a", 1, tweak, outputs) for outputs in (None, [], [None])]
    found = [(b"x" * i**3, i, tweak) for i in range(len(passed_over))]
    for bad, good in zip(passed_over, found, strict=True):
        insert(database, bad, (*good, [None, *paid, *paid]))
    insert(database, (b"z", 99, compressed(TWEAKS[0]), paid))
    assert scan(database) == [*found, (b"z", 99, compressed(TWEAKS[0]))]


def test_filters_and_deleted_rows(database):
    fill(database, 600)
    assert heights(database, rows=f"{ROWS} WHERE height >= ? AND height <= ?", before=(90, 300)) == paying(
        range(90, 301)
    )
    assert heights(database, rows=f"{ROWS} WHERE txid IN (?, ?)", before=(b"%032d" % 6, b"%032d" % 7)) == [6]
    database.execute("DELETE FROM tweak WHERE height >= 400 OR txid = ?", [b"%032d" % 12])
    assert heights(database) == [i for i in paying(range(400)) if i != 12]
    database.execute("DELETE FROM tweak")
    assert heights(database) == []


def test_columns_are_taken_by_position_and_may_be_constants(database):
    rows = "SELECT 'a'::BLOB, i, ?::BLOB, [?::BIGINT] FROM range(3) t(i)"
    assert heights(database, rows=rows, before=(raw(TWEAKS[0]), PAID[0])) == [0, 1, 2]


def test_connections_scan_at_once(database):
    fill(database, 1500)
    wallets = [(WALLET, (0, 1, 2)), (OTHER, (3,))] * 3
    with ThreadPoolExecutor(len(wallets)) as pool:
        found = [pool.submit(heights, database.cursor(), wallet, batch_size=100) for wallet, _ in wallets]
    assert [one.result() for one in found] == [paying(range(1500), tweaks) for _, tweaks in wallets]


def test_a_scan_reports_progress_and_is_cancelled_midway(database):
    fill(database, 24)
    scanning, total = database.cursor(), 10**10
    endless = f"SELECT 'a'::BLOB, 1, ?::BLOB, [i] FROM range({total}) t(i)"
    assert progress(database) == -1
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(scan, scanning, rows=endless, before=[raw(G)], total_rows=total)
        seen = {-1, 0}
        while len(seen) < 5 and not result.done():
            seen.add(progress(database))
            time.sleep(0.002)
        try:
            assert 0 < max(seen) <= progress(database) < 50
            assert progress(database, OTHER) == -1
        finally:
            scanning.interrupt()
        with pytest.raises(duckdb.InterruptException):
            result.result()
    assert progress(database) == -1
    assert heights(scanning) == paying(range(24))


def test_a_prepared_statement_runs_again_and_leaves_no_scan_behind(database):
    fill(database, 24)
    keys = f"unhex('{WALLET.scan_key.hex()}'), unhex('{WALLET.spend_key.hex()}')"
    database.execute(f"PREPARE plain AS SELECT height FROM ufsecp_scan(({ROWS}), {keys}, []) ORDER BY 1")
    for _ in range(2):
        assert database.execute("EXECUTE plain").fetchall() == [(0,), (12,)]
        assert progress(database.cursor()) == -1


SCAN, SPEND = (f"unhex('{key.hex()}')" for key in (WALLET.scan_key, WALLET.spend_key))


@pytest.mark.parametrize(
    ("rows", "arguments", "message"),
    [
        (ROWS, f"{SCAN}[:31], {SPEND}, []", "scan_key must have 32 bytes, not 31"),
        (ROWS, f"NULL, {SPEND}, []", "scan_key must not be NULL"),
        (ROWS, f"unhex('{N.to_bytes(32, 'little').hex()}'), {SPEND}, []", "scan_key must be from 1 to n - 1"),
        (ROWS, f"{SCAN}, {SPEND}[:33], []", "spend_key must have 64 bytes, not 33"),
        (ROWS, f"{SCAN}, {SPEND}, [{SPEND}, {SCAN}]", "labels[2] must have 64 bytes, not 32"),
        (ROWS, f"{SCAN}, {SPEND}, [{SCAN} || {SCAN}]", "labels[1] must be a point of the curve"),
        (ROWS, f"{SCAN}, {SPEND}, [NULL]", "an item of labels must not be NULL"),
        (ROWS, f"{SCAN}, {SPEND}, [1]", "an item of labels must be a BLOB"),
        (ROWS, f"{SCAN}, {SPEND}, {SPEND}", "labels must be a list"),
        (ROWS, f"{SCAN}, {SPEND}, NULL", "labels must not be NULL"),
        (ROWS, f"{SCAN}, {SPEND}, [], batch_size := 0", "batch_size must be from 1 to 10000000"),
        (ROWS, f"{SCAN}, {SPEND}, [], batch_size := 10000001", "batch_size must be from 1 to 10000000"),
        (ROWS, f"{SCAN}, {SPEND}, [], total_rows := -1", "total_rows must not be negative"),
        (ROWS, f"{SCAN}, {SPEND}, [], backend := 'fast'", "backend must be 'auto', 'cpu' or 'gpu'"),
        ("SELECT 1", f"{SCAN}, {SPEND}, []", "rows must have four columns"),
        (
            "SELECT txid, height, 'a', outputs FROM tweak",
            f"{SCAN}, {SPEND}, []",
            "tweak_key, must be BLOB, not VARCHAR",
        ),
    ],
    ids=lambda text: "" if "SELECT" in text or "unhex" in text else text,
)
def test_a_bad_argument_is_named_when_the_query_is_bound_and_no_key_is_quoted(database, rows, arguments, message):
    with pytest.raises(duckdb.BinderException) as raised:
        database.execute(f"EXPLAIN FROM ufsecp_scan(({rows}), {arguments})")
    assert message in str(raised.value)
    assert "unhex" not in str(raised.value)
    assert WALLET.scan_key.hex()[:8] not in str(raised.value)


def test_the_backend_says_whether_a_gpu_can_be_asked_for(database):
    fill(database, 24)
    backend, folder = database.execute("SELECT ufsecp_backend(), ufsecp_set_cache_dir('a folder')").fetchone()
    assert folder == "a folder"
    if backend == "cpu":
        with pytest.raises(duckdb.BinderException, match="no GPU"):
            scan(database, backend="gpu")
    else:
        assert backend.endswith((" (1 device)", " devices)"))
        assert heights(database, backend="gpu") == paying(range(24))
