"""Checks each file that npy.ts has saved in a folder, and adds NumPy's own, sound and unsound."""
import io
import sys
from pathlib import Path

import numpy as np

folder = Path(sys.argv[1])


def encoded(array, version=None):
    out = io.BytesIO()
    np.lib.format.write_array(out, array, version=version)
    return out.getvalue()


for path in sorted(folder.iterdir()):
    base, lengths, _ = path.name.split("-")
    dtype = np.dtype(base.replace("Big", "").replace("Clamped", "").lower())
    shape = tuple(map(int, lengths.split("x")))
    expected = (np.arange(np.prod(shape)) * 37 % 251).astype(dtype).reshape(shape)
    np.testing.assert_array_equal(np.load(path), expected, strict=True)
    print(path.name)
    swapped = expected.astype(dtype.newbyteorder())
    for note, data in {
        "plain": encoded(expected),
        "fortran": encoded(np.asfortranarray(expected), (2, 0)),
        "swapped": encoded(swapped, (3, 0)),
        "both": encoded(np.asfortranarray(swapped)),
    }.items():
        (folder / f"{base}-{lengths}-{note}.npy").write_bytes(data)

ones = np.ones((6, 5))
sound = encoded(ones)
archive = io.BytesIO()
np.savez(archive, ones)
for note, data in {
    "type": encoded(ones.astype("float32")),
    "complex": encoded(ones.astype(complex)),
    "objects": encoded(ones.astype(object)),
    "records": encoded(np.ones((6, 5), dtype=[("x", "f8")])),
    "shape": encoded(ones.reshape(5, 6)),
    "huge": sound.replace(b"(6, 5), }" + b" " * 15, b"(6000000000000000, 5), }"),
    "short": sound[:-1],
    "shortHeader": sound[:40],
    "longHeader": b"\x93NUMPY\x02\x00\xff\xff\xff\xff" + sound[10:],
    "version": sound[:6] + b"\x04" + sound[7:],
    "damaged": sound.replace(b"False", b"Maybe"),
    "archive": archive.getvalue(),
    "text": b"1,1,1,1,1\n" * 6,
    "empty": b"",
}.items():
    (folder / f"Float64-6x5-bad_{note}.npy").write_bytes(data)
