import sys
from unittest.mock import MagicMock

import pytest

from assistant.devices import portaudio, survey
from assistant.devices.worker import WorkerError


class PortAudioError(Exception):
    pass


@pytest.mark.parametrize("is_listed", [True, False])
def test_on_windows_a_denied_microphone_is_told_where_to_allow_it(monkeypatch, is_listed):
    microphone = {"name": "Array", "max_input_channels": 2, "hostapi": 0}

    def query(kind=None):
        if kind and not is_listed:
            raise PortAudioError("Error querying device -1")
        return microphone if kind else [microphone] * is_listed

    sounddevice = MagicMock(PortAudioError=PortAudioError, query_devices=query)
    sounddevice.default.hostapi = 0
    streams = MagicMock()
    streams.record.side_effect = PortAudioError("Unanticipated host error [MME error 1]")
    monkeypatch.setitem(sys.modules, "sounddevice", sounddevice)
    monkeypatch.setattr("assistant.devices.streams", streams, raising=False)
    for module in (portaudio, survey):
        monkeypatch.setattr(module, "sys", MagicMock(platform="win32"))
    orders = iter(["microphone", ("microphone", "Array")])
    with pytest.raises(WorkerError, match=r"Windows has denied it.* Privacy and security"):
        portaudio.work(orders.__next__, lambda survey: None)
