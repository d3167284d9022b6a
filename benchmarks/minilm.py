"""The transformer baseline: mean-pooled MiniLM with a linear head, fine-tuned on the CPU."""

from collections.abc import Sequence
from itertools import batched

import numpy as np
import torch
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

from spacy_affect.metrics import CLASS_VALENCES

MODEL_NAME = "sentence-transformers/all-MiniLM-L12-v2"
BATCH_SIZE = 48
MAX_TOKEN_COUNT = 64
PEAK_LEARNING_RATE = 1e-4
WARMUP_FRACTION = 0.1
BATCHES_PER_BUCKET = 50  # the rows of a bucket are sorted by length, to reduce padding


class MiniLMClassifier(torch.nn.Module):
    """A three-class text classifier. The encoder's embeddings are frozen."""

    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL_NAME)
        self.encoder = AutoModel.from_pretrained(MODEL_NAME)
        self.encoder.embeddings.requires_grad_(False)
        self.head = torch.nn.Linear(self.encoder.config.hidden_size, len(CLASS_VALENCES))

    def forward(self, texts: list[str]) -> torch.Tensor:
        """Return the class logits of `texts`."""
        inputs = self.tokenizer(texts, padding=True, truncation=True, max_length=MAX_TOKEN_COUNT, return_tensors="pt")
        mask = inputs["attention_mask"].unsqueeze(-1)
        return self.head((self.encoder(**inputs).last_hidden_state * mask).sum(dim=1) / mask.sum(dim=1))

    @torch.inference_mode()
    def predict_probabilities(self, texts: Sequence[str]) -> np.ndarray:
        """Return a row of class probabilities for each of `texts`."""
        probabilities = np.empty((len(texts), len(CLASS_VALENCES)))
        for batch in _batch_by_length(range(len(texts)), texts):
            probabilities[batch] = self([texts[index] for index in batch]).softmax(dim=1).numpy()
        return probabilities


def _batch_by_length(indices: Sequence[int], texts: Sequence[str]) -> list[list[int]]:
    sorted_indices = sorted(indices, key=lambda index: len(texts[index]))
    return [list(batch) for batch in batched(sorted_indices, BATCH_SIZE, strict=False)]


def train_minilm(texts: list[str], class_indices: list[int], weights: list[float], *, seed: int) -> MiniLMClassifier:
    """Train for one epoch with AdamW, a linear schedule and weighted cross-entropy."""
    torch.manual_seed(seed)
    classifier = MiniLMClassifier().train()
    buckets = batched(torch.randperm(len(texts)).tolist(), BATCH_SIZE * BATCHES_PER_BUCKET, strict=False)
    batches = [batch for bucket in buckets for batch in _batch_by_length(bucket, texts)]
    optimizer = torch.optim.AdamW(classifier.parameters(), lr=PEAK_LEARNING_RATE)
    schedule = get_linear_schedule_with_warmup(optimizer, round(WARMUP_FRACTION * len(batches)), len(batches))
    targets, row_weights = torch.tensor(class_indices), torch.tensor(weights)
    for batch_index in tqdm(torch.randperm(len(batches)).tolist(), unit="batch", disable=None):
        batch = batches[batch_index]
        logits = classifier([texts[index] for index in batch])
        losses = torch.nn.functional.cross_entropy(logits, targets[batch], reduction="none")
        (losses * row_weights[batch]).mean().backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return classifier.eval()
