"""The peer: Vosk's own microphone example with a phrase list, answering through pyttsx3."""

import json
import os
import queue
import sys

import pyttsx3
import sounddevice
import vosk


def main() -> None:
    reply, *sentences = sys.argv[1:]
    vosk.SetLogLevel(-1)
    model = vosk.Model(os.environ["EGGKEEPER_MODEL"])
    recognizer = vosk.KaldiRecognizer(model, 16000, json.dumps([*sentences, "[unk]"]))
    engine = pyttsx3.init()
    blocks: queue.Queue[bytes] = queue.Queue()
    # The example reads half a second at a time. A tenth is to the peer's advantage.
    with sounddevice.RawInputStream(
        16000, 1600, dtype="int16", channels=1, callback=lambda data, *_: blocks.put(bytes(data))
    ):
        print("Keeper: Ready.", flush=True)
        while True:
            ended = recognizer.AcceptWaveform(blocks.get())
            if ended and (text := json.loads(recognizer.Result())["text"]):
                print(f"Heard: {text}\nKeeper: {reply}", flush=True)
                engine.say(reply)
                engine.runAndWait()


if __name__ == "__main__":
    main()
