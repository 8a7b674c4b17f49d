"""Fine-tunes the ranker on the lines in lines/, and writes it into the package."""

import argparse
import re
from collections import Counter, defaultdict
from itertools import batched
from random import Random
from zlib import crc32

import msgspec
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from tqdm import tqdm

from assistant.language.corpus import SAYINGS, SOMEONE, SOMETHING
from assistant.language.ranking.field import gist, name, shape
from assistant.language.ranking.network import MODEL, Lessons, shipped_network
from assistant.language.ranking.pieces import Pieces
from assistant.language.ranking.ranker import THEN
from assistant.language.slots.spans import KINDS, Spans
from assistant.language.words import spoken, tokenize
from training.ranker.classes import Class, School, shipped_wordings
from training.ranker.model import Model

HELD_BACK = 2  # percent of the templates, to calibrate the chances
LINES_A_STEP = 48
BODY_RATE, HEAD_RATE = 1.5e-4, 1.2e-3
INVENTED = 90  # classes in each round
_AS_IF_UNTAUGHT = 0.06  # so that a move or a slot of someone else's game is understood too
_USUAL_WORDS, _SAYINGS = 2500, 5000


class Trainer:
    def __init__(self) -> None:
        torch.manual_seed(0)
        self.random = Random(0)
        self.school, self.model = School(self.random), Model()
        lines = self.school.lines
        drawn = [
            lines.draw(t.label, t.text, ("Mira", "Bram"), self.random) for t in lines.templates
        ]
        texts = [lesson.unmarked() for lesson in drawn]
        names = {word for each in self.school.lines.lists["NEW"] for word in spoken(each)}
        counts = Counter(t.key for text, _ in texts for t in tokenize(text) if t.key not in names)
        self.usual = [word for word, _ in counts.most_common(_USUAL_WORDS) if word.isalpha()]
        self.pieces = Pieces(self.model.vocabulary, self.usual)
        marked = {slot for _, spans in texts for slot, *_ in spans}
        self.slots = sorted({*KINDS, THEN, "times", *marked})
        self.rows = {move: row for row, move in enumerate(self.school.taught)}
        samples = defaultdict(list)
        for lesson, (text, _) in zip(drawn, texts, strict=True):
            if not isinstance(lesson.move, str):
                samples[name(lesson.move)].append(text)
        some = ((samples[move] or [move])[:: len(samples[move]) // 12 + 1] for move in self.rows)
        starts = torch.stack([self.meanings(texts).mean(0) for texts in some])
        self.model.add_heads(F.normalize(starts - starts.mean(0) / 2), len(self.slots))

    @torch.no_grad()
    def meanings(self, texts: list[str]) -> Tensor:
        lines = [self.pieces.encoded(tokenize(text)) for text in texts]
        return torch.cat([self.model.read(some)[0] for some in batched(lines, 64, strict=False)])

    def classes(self, templates: list, invented: int) -> list[Class]:
        lessons = (*self.school.lessons(templates), *self.school.invented(invented))
        made = [self.school.encoded(*each, self.pieces) for each in lessons]
        self.random.shuffle(made)
        return [each for each in made if each.examples]

    def train(self, templates: list, rounds: int) -> None:
        groups = [(self.model.body, BODY_RATE), (self.model.heads, HEAD_RATE)]
        parameters = [{"params": list(part.values()), "lr": rate} for part, rate in groups]
        optimiser = torch.optim.AdamW(parameters, weight_decay=0.01, fused=True)
        pace = min(1, rounds / 4)  # a short run has no time to settle after long steps
        for done in range(rounds):
            steps, losses = list(_steps(self.classes(templates, INVENTED))), []
            for n, step in enumerate(tqdm(steps, f"round {done + 1}", mininterval=20)):
                progress = (done + n / len(steps)) / rounds
                for group, (_, rate) in zip(optimiser.param_groups, groups, strict=True):
                    group["lr"] = rate * pace * min(0.02 + progress / 0.04, 1.01 - progress)
                scores, marking = self.forward(step, disguised=_AS_IF_UNTAUGHT)
                choosing = _surprise(scores, step)
                (choosing + marking).backward()
                torch.nn.utils.clip_grad_norm_(self.model.body.values(), 2)
                optimiser.step()
                optimiser.zero_grad()
                losses.append((choosing.item(), marking.item()))
            print("Losses in choosing and marking:", np.mean(losses, axis=0).round(3), flush=True)

    def forward(self, step: list[Class], disguised: float = 0) -> tuple[list[Tensor], Tensor]:
        """Each class's scores, and the loss in marking slots."""
        for each in step:
            self._disguise(each, disguised)
        examples = [example for each in step for example in each.examples]
        gists = list({gist(move): 0 for each in step for move in each.moves if move.wordings})
        wordings = [self.pieces.encoded(tokenize(text)) for text in gists]
        meanings, words = self.model.read([*(example.line for example in examples), *wordings])
        vectors = torch.cat([F.normalize(self.model.heads["moves"]), meanings[len(examples) :]])
        rows = self.rows | {text: len(self.rows) + n for n, text in enumerate(gists)}
        scores, rights, at = [], [], 0
        for each in step:
            moves = vectors[[rows[gist(m) if m.wordings else name(m)] for m in each.moves]]
            features = torch.tensor(np.array([e.features for e in each.examples])).float()
            for n, example in enumerate(each.examples):
                features[n, example.excused] = torch.nan
            own = meanings[at : (at := at + len(each.examples))]
            score = self.model.scores(own, moves, features.nan_to_num())
            scores.append(score.masked_fill(features[..., 0].isnan(), -1e4))
            rights.append(moves[[example.right for example in each.examples]])
        moves = torch.cat([*rights, torch.zeros(1, vectors.shape[1])])
        return scores, self._marking(step, torch.cat(words[: len(examples)]), moves, disguised)

    def _disguise(self, each: Class, chance: float) -> None:
        """Some taught moves are given by their example alone."""
        for n in {example.right for example in each.examples}:
            move = each.moves[n]
            blocks = [b for b in each.book.of(move.intent) if b.example and b.slots == move.slots]
            if blocks and not move.wordings and self.random.random() < chance:
                each.moves[n] = move.__replace__(wordings=(blocks[0].example,))
                for example in each.examples:
                    example.features[n, 0] = 1

    def _marking(self, step: list[Class], words: Tensor, moves: Tensor, disguised: float) -> Tensor:
        pairs, targets, word, line = [], [], 0, 0
        for each in step:
            for example in each.examples:
                move, size = each.moves[example.right], len(example.line.starts)
                for slot in (THEN, *sorted(self.school.takes[shape(move.intent, move.slots)])):
                    target = np.zeros((size, 2), np.float32)
                    for start, end in example.spans.get(slot, ()):
                        target[start:end, 0] = target[start, 1] = 1
                    by, called = len(moves) - 1 if slot == THEN else line, slot
                    if slot != THEN and self.random.random() < disguised:
                        called = Spans("", each.book).kind(move.intent, slot)
                    pairs += ((word + n, by, self.slots.index(called)) for n in range(size))
                    targets.append(target)
                word, line = word + size, line + 1
        logits = self.model.marks(words, moves, self.model.heads["slots"], torch.tensor(pairs))
        target = torch.tensor(np.concatenate(targets))
        losses = F.binary_cross_entropy_with_logits(logits, target, reduction="none")
        return 0.7 * (losses[:, 0] + losses[:, 1] * target[:, 0]).sum() / line

    @torch.no_grad()
    def calibrate(self, templates: list) -> None:
        """Scales every score alike, so that the chances fit lines that were not trained on."""
        classes = [each for _ in range(4) for each in self.classes(templates, 4)]
        scores = [score for step in _steps(classes) for score in self.forward(step)[0]]
        scale = min(
            np.arange(0.4, 1.3, 0.02), key=lambda k: _surprise([k * s for s in scores], classes)
        )
        for head in ("sharpness", "features"):
            self.model.heads[head] *= scale
        best = torch.cat([score.argmax(1) for score in scores])
        right = torch.tensor([e.right for each in classes for e in each.examples])
        print(f"Held back: {(best == right).float().mean():.1%} right, scaled by {scale:.2f}")

    def save(self) -> None:
        wordings = shipped_wordings(self.school.moments)
        moves = [(move.intent, dict(move.slots)) for move in self.school.taught.values()]
        takes = {each: sorted(slots) for each, slots in self.school.takes.items()}
        lessons = Lessons(self.model.vocabulary, self.usual, moves, wordings, self.slots, takes)
        stored = self.model.stored(self.meanings(wordings))
        np.savez(MODEL, lessons=np.frombuffer(msgspec.json.encode(lessons), np.uint8), **stored)


def write_sayings(school: School) -> None:
    """Which words go together, for the recogniser. Names are for each table to fill in."""
    random, rows = Random(0), set()
    for template in random.sample(school.lines.templates, _SAYINGS):
        text = re.sub(r"<NEW\d?>", "xq", template.text)
        lesson = school.lines.draw(template.label, text, ("xp", "xp"), random)
        intent = "attempt" if isinstance(lesson.move, str) else lesson.move.intent
        names = {"xp": SOMEONE, "xp's": SOMEONE, "xq": SOMETHING}
        rows.add(" ".join([intent, *(names.get(w, w) for w in spoken(lesson.unmarked()[0]))]))
    SAYINGS.write_text("\n".join(sorted(rows)) + "\n", "utf-8")


def _steps(classes: list[Class]):
    step: list[Class] = []
    for each in classes:
        step.append(each)
        if sum(len(one.examples) for one in step) >= LINES_A_STEP:
            yield step
            step = []
    yield from [step] * bool(step)


def _surprise(scores: list[Tensor], classes: list[Class]) -> Tensor:
    losses = [
        F.cross_entropy(score, torch.tensor([e.right for e in each.examples]), reduction="none")
        for score, each in zip(scores, classes, strict=True)
    ]
    return torch.cat(losses).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=16, help="draws from each template")
    parser.add_argument("--further", action="store_true", help="go on from the present weights")
    options, trainer = parser.parse_args(), Trainer()
    if options.further:
        trainer.model.adopt(shipped_network(), list(trainer.rows), trainer.slots)
    templates = trainer.school.lines.templates
    held = {each for each in templates if crc32(each.text.encode()) % 100 < HELD_BACK}
    trainer.train([each for each in templates if each not in held], options.rounds)
    trainer.calibrate([each for each in templates if each in held])
    trainer.save()
    write_sayings(trainer.school)
    for what, count in trainer.school.skipped.most_common(20):
        print(f"{count} lines asked for a move that was not there: {what}")


if __name__ == "__main__":
    main()
