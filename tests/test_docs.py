"""The manual's examples are run, and the sentences that it quotes are understood."""

import re
import shlex
from pathlib import Path

import pytest

from assistant.core.command import UNCLEAR
from assistant.language.interpreter import Interpreter

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("grammars/*.md")])
SESSIONS = [
    pytest.param(session, id=f"{page.name}:{session.split()[2]}")
    for page in PAGES
    for session in re.findall(r"```console\n(\$ .*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("session", SESSIONS)
def test_a_console_example_gives_the_output_shown(eggkeeper, session):
    """`$` is the command, `>` a typed line, and `...` stands for anything."""
    command, *lines = session.replace("\\\n", "").splitlines()
    arguments = [
        str(each)
        for word in shlex.split(command)[2:]
        for each in (sorted(ROOT.glob(word)) if "*" in word else [word])
    ]
    typed = "".join(f"{line[2:]}\n" for line in lines if line.startswith("> "))
    shown = " ".join(line.strip() for line in lines if not line.startswith("> "))
    done = eggkeeper(*arguments, typed=typed, cwd=ROOT)
    pattern = ".*".join(re.escape(part.strip()) for part in shown.split("..."))
    assert re.fullmatch(pattern, " ".join(done.stdout.split())), done.stdout + done.stderr


@pytest.mark.parametrize("page", ["playing.md", "access.md", "gungyria.md"])
def test_the_sentences_in_a_say_column_are_understood(open_table, page):
    tables = re.findall(r"\| Says? \|\n((?:\|.*\n)+)", (ROOT / "docs" / page).read_text("utf-8"))
    cells = [row.split("|")[-2] for table in tables for row in table.splitlines()]
    sentences = [sentence for cell in cells for sentence in re.findall(r'"(.+?)"', cell)]
    games = [open_table(game).last.expectation for game in ("gungyria", "dragon")]
    games.append(open_table("dragon", "").last.expectation)  # asking who is playing
    assert sentences
    for sentence in sentences:
        commands = [Interpreter().understand(sentence, game) for game in games]
        assert any(each.intent != UNCLEAR and not each.doubtful for each in commands), sentence


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
