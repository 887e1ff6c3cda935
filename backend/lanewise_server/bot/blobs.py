"""Whether some bytes are the file that git knows by an id."""

import hashlib


def is_blob(content: bytes, blob_id: str) -> bool:
    algorithm = "sha256" if len(blob_id) == 64 else "sha1"
    return hashlib.new(algorithm, b"blob %d\0" % len(content) + content).hexdigest() == blob_id


def is_checkout_of(content: bytes, blob_id: str) -> bool:
    """A checkout, like an archive, may turn line ends into CRLF, and a Git LFS pointer into its file."""
    if is_blob(content, blob_id) or is_blob(content.replace(b"\r\n", b"\n"), blob_id):
        return True
    digest = hashlib.sha256(content).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(content)}\n"
    return is_blob(pointer.encode(), blob_id)
