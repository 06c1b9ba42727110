"""An Ethereum client: proves a block's blobs, checks half of their columns as they arrive, and recovers the rest."""

import numpy as np

import secant

BLOBS, COLUMNS = 2, 128


def main() -> None:
    kzg = secant.Kzg(secant.Context(), table_bytes=16 << 20)  # by default it is larger, and slower to make
    scalars = np.random.default_rng().integers(0, 256, (BLOBS, 4096, 32), np.uint8)
    scalars[:, :, 0] = 0  # each must be below r
    blobs = scalars.reshape(BLOBS, -1)

    commitments = kzg.commit(blobs).values
    made = kzg.prove_cells(blobs).values
    cells, proofs = made.cells.reshape(BLOBS, COLUMNS, -1), made.proofs.reshape(BLOBS, COLUMNS, -1)

    # A column is one cell of each blob. Here the last 65 arrive, and a peer has damaged one.
    received = {index: cells[:, index].copy() for index in range(63, COLUMNS)}
    received[70][1, -1] ^= 1
    verdicts = kzg.verify_cells(
        commitments=np.tile(commitments, (len(received), 1)),
        indices=np.repeat(list(received), BLOBS),
        cells=np.concatenate(list(received.values())),
        proofs=np.concatenate([proofs[:, index] for index in received]),
        group_sizes=[BLOBS] * len(received),
    )
    for index, verdict in zip(list(received), verdicts, strict=True):
        if not verdict:
            print(f"Column {index} is {verdict.name.lower()}.")
            del received[index]

    recovered = kzg.recover(received, proofs=False).values.cells
    print("The blobs are recovered:", np.array_equal(recovered[:, : blobs.shape[1]], blobs))


if __name__ == "__main__":
    main()
