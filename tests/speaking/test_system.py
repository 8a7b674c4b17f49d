"""pyttsx3's real drivers for macOS and Windows, over stand-ins for what they call."""

import sys
from collections import deque
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest
import pyttsx3
import soundfile

from assistant.speaking.system import SystemVoices


@pytest.fixture
def system(monkeypatch):
    def start(driver, **modules):
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(pyttsx3.engine, "default_engine_by_sys_platform", lambda: driver)
        monkeypatch.setattr(pyttsx3, "init", pyttsx3.engine.Engine)
        return SystemVoices()

    yield start
    for package, name in [("pyttsx3.drivers", "sapi5"), ("assistant.speaking", "sapi")]:
        sys.modules.pop(f"{package}.{name}", None)
        vars(sys.modules[package]).pop(name, None)


class Cocoa:
    """A run loop, and a synthesiser that finishes only if the loop runs and nobody stops it."""

    def __init__(self):
        self.events, self.running = deque(), False
        synthesiser = MagicMock()
        synthesiser.setDelegate_ = lambda delegate: setattr(self, "delegate", delegate)
        synthesiser.startSpeakingString_toURL_ = self.speak
        synthesiser.stopSpeaking = self.events.clear
        kit, foundation, helper = MagicMock(), MagicMock(), MagicMock()
        kit.NSSpeechSynthesizer.alloc().initWithVoice_.return_value = synthesiser
        foundation.NSObject = helper.PyObjCAppHelperRunLoopStopper = self.base()
        foundation.NSURL.fileURLWithPath_ = str
        foundation.NSRunLoop.currentRunLoop().runMode_beforeDate_ = self.turn
        timer = foundation.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
        timer.side_effect = self.schedule
        helper.stopEventLoop = lambda: setattr(self, "running", False)
        self.modules = {
            "objc": SimpleNamespace(
                python_method=lambda method: method,
                super=lambda _, instance: SimpleNamespace(init=lambda: instance),
            ),
            "AppKit": kit,
            "Foundation": foundation,
            "PyObjCTools": SimpleNamespace(AppHelper=helper),
            "PyObjCTools.AppHelper": helper,
        }

    def base(self):
        members = {
            "alloc": classmethod(lambda cls: cls()),
            "shouldRun": lambda _: self.running,
            "addRunLoopStopper_toRunLoop_": lambda *_: setattr(self, "running", True),
            "removeRunLoopStopperFromRunLoop_": lambda *_: None,
        }
        return type("NSObject", (), members)

    def schedule(self, _seconds, target, *_):
        self.events.appendleft(lambda: target.onPumpFirst_(None))

    def turn(self, *_):
        self.events.popleft()()
        return True

    def speak(self, text, file):
        def finish():
            soundfile.write(file, np.zeros(len(text)), 22_050, format="AIFF")
            self.delegate.speechSynthesizer_didFinishSpeaking_(None, True)

        self.events.append(finish)


@pytest.mark.timeout(60)
def test_on_macos_every_phrase_is_spoken_to_its_end(system, tmp_path):
    voices = system("nsss", **Cocoa().modules)
    for text in ("One.", "And two.", "And then three."):
        assert len(voices.render(text, 0, 1, tmp_path)[0]) == len(text)


class COMError(Exception):
    pass


class Token:
    def __init__(self, name, language="409", fault=None):
        self.Id, self._language, self._fault = name, language, fault

    def check(self, step):
        if step == self._fault:
            raise COMError(step)

    def GetDescription(self):
        self.check("listing")

    def GetAttribute(self, name):
        self.check("listing")
        return self._language if name == "Language" else ""


class Sapi:
    """It writes one sample for each letter of the speaking voice's name."""

    AudioOutputStream = None

    def __init__(self, *tokens):
        self._tokens, self._voice = tokens, tokens[0]
        comtypes = MagicMock(COMError=COMError)
        comtypes.client.CreateObject = lambda name: self if "Voice" in name else MagicMock()
        self.modules = {
            "comtypes": comtypes,
            "comtypes.client": comtypes.client,
            "comtypes.gen": MagicMock(),
            "pythoncom": MagicMock(),
        }

    def GetVoices(self):
        return self._tokens

    @property
    def Voice(self):
        self._voice.check("choosing")
        return self._voice

    @Voice.setter
    def Voice(self, token):
        token.check("choosing")
        self._voice = token

    def Speak(self, _text):
        self._voice.check("speaking")
        file = self.AudioOutputStream.Open.call_args.args[0]
        soundfile.write(file, np.zeros(len(self._voice.Id)), 22_050)


@pytest.mark.parametrize("place", [0, 1], ids=["the usual voice", "another"])
@pytest.mark.parametrize("fault", ["listing", "choosing", "speaking"])
def test_on_windows_a_broken_voice_leaves_the_others_speaking(system, tmp_path, fault, place):
    tokens = [Token("Zira"), Token("Katja", "407"), Token("George", "809;9")]
    tokens.insert(place, Token("Old", fault=fault))
    voices = system("sapi5", **Sapi(*tokens).modules)
    spoke = {len(voices.render("Hello.", number, 1, tmp_path)[0]) for number in range(6)}
    assert spoke - {len("Old")} == {len("Zira"), len("George")}
