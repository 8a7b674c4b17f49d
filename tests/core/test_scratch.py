import subprocess
import sys

from assistant.core.scratch import scratch_folder

HOLDER = """
import pathlib, sys
from assistant.core.scratch import scratch_folder
with scratch_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "graph").write_text("large")
    print(folder, flush=True)
    sys.stdin.read()
"""


def test_a_folder_is_kept_while_in_use_and_swept_up_after_a_kill(tmp_path):
    (own := tmp_path / "eggkeeper-notes").mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", HOLDER, tmp_path], **pipes) as holder:
        theirs = tmp_path / holder.stdout.readline().strip()
        with scratch_folder(tmp_path) as first, scratch_folder(tmp_path):
            assert first.is_dir()
            assert (theirs / "graph").exists()
        holder.kill()
    with scratch_folder(tmp_path):
        assert not theirs.exists()
    assert list(tmp_path.iterdir()) == [own]
