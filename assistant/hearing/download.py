"""Fetches a file whose checksum is known."""

import hashlib
from pathlib import Path

from assistant.core.scratch import scratch_folder


class DownloadFailed(Exception):
    """The message gives the cause, as the end of a sentence."""


def fetch(url: str, sha256: str, path: Path, *, timeout: float, progress: bool = False) -> None:
    """The file appears whole or not at all. One that is already there and sound is kept."""
    if path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256:
        return

    import pooch
    import requests

    pooch.get_logger().setLevel("ERROR")
    downloader = pooch.HTTPDownloader(progressbar=progress, chunk_size=1 << 16, timeout=timeout)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with scratch_folder(path.parent) as scratch:
            pooch.retrieve(url, sha256, path.name, scratch, downloader=downloader)
            (scratch / path.name).replace(path)
    except requests.HTTPError as error:
        raise DownloadFailed("the server refused") from error
    except requests.RequestException as error:
        raise DownloadFailed("the connection failed") from error
    except ValueError as error:
        raise DownloadFailed("its checksum was wrong") from error
