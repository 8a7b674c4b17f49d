"""Fetches a file whose checksum is known."""

from pathlib import Path


class DownloadFailed(Exception):
    """The message gives the cause, as the end of a sentence."""


def fetch(url: str, sha256: str, path: Path, *, timeout: float, progress: bool = False) -> None:
    """The file appears whole or not at all. One that is already there and sound is kept."""
    import pooch
    import requests

    pooch.get_logger().setLevel("ERROR")
    downloader = pooch.HTTPDownloader(progressbar=progress, chunk_size=1 << 16, timeout=timeout)
    try:
        pooch.retrieve(url, sha256, path.name, path.parent, downloader=downloader)
    except requests.HTTPError as error:
        raise DownloadFailed("the server refused") from error
    except requests.RequestException as error:
        raise DownloadFailed("the connection failed") from error
    except ValueError as error:
        raise DownloadFailed("its checksum was wrong") from error
