"""The network in PyTorch: the base model's BERT layers, and two heads.

It is written out, and not taken from Transformers, so that a batch is one unpadded row of tokens and dropout
is cheap. One core is all that training may have.
"""

from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from language.reader.labels import ACT_LABELS
from language.reader.meaning import Context
from language.reader.network import ABOUT_ANOTHER, BEGINS, WORD_COLUMNS
from training.examples import UNASKED, Example

POSITIONS = 128
DROPOUT = 0.1
TOKEN_DROPOUT = 0.03
# The weight of one word's loss against one message's.
WORD_LOSS = 0.45
WORD_TABLE = "embeddings.word_embeddings.weight"


class Model:
    def __init__(self, config: dict[str, Any], base: dict[str, Tensor], table: Tensor) -> None:
        """`table` is the frozen rows of the word table. The rows before them, one for each context, are learnt."""
        self._config = config
        self._table = table
        width = config["hidden_size"]
        tuned = ("embeddings.LayerNorm", *(f"encoder.layer.{layer}." for layer in range(config["num_hidden_layers"])))
        self.weights = {name: base[name].clone() for name in base if name.startswith(tuned)}
        self.weights |= {
            WORD_TABLE: base[WORD_TABLE][0].repeat(len(Context), 1),
            "embeddings.position_embeddings.weight": base["embeddings.position_embeddings.weight"][:POSITIONS].clone(),
            "embeddings.token_type_embeddings.weight": base["embeddings.token_type_embeddings.weight"].clone(),
            "acts.weight": torch.randn(len(ACT_LABELS), 2 * width) * 0.01,
            "acts.bias": torch.full((len(ACT_LABELS),), -2.0),
            "words.weight": torch.randn(WORD_COLUMNS, width) * 0.02,
            "words.bias": torch.zeros(WORD_COLUMNS),
        }
        self.weights["words.bias"][0] = 4
        has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
        self._precision = torch.bfloat16 if has_bfloat16 else torch.float32
        # Drawing random numbers would take a fifth of the time, so dropout takes slices of these.
        self._masks = (torch.rand(1 << 22) >= DROPOUT) / (1 - DROPOUT)
        # The layers' matrices as they are multiplied. Autocast would allocate them anew at every step.
        self._rounded = {
            name: weight.to(self._precision, copy=True).requires_grad_()
            for name, weight in self.weights.items()
            if name.startswith("encoder.") and "LayerNorm" not in name
        }
        for weight in self.weights.values():
            weight.requires_grad_()
            weight.grad = torch.zeros_like(weight)

    def learn(self, batch: list[Example]) -> float:
        """Sets the gradients of `weights`, and returns the loss summed over the batch's messages."""
        for name, rounded in self._rounded.items():
            rounded.detach().copy_(self.weights[name].detach())
        loss = self._loss(batch)
        used = self.weights | self._rounded
        for name, gradient in zip(used, torch.autograd.grad(loss, list(used.values())), strict=True):
            self.weights[name].grad.copy_(gradient)
        return float(loss.detach())

    def _loss(self, batch: list[Example]) -> Tensor:
        lengths = [len(each.rows) for each in batch]
        groups = [(length, len(list(alike))) for length, alike in groupby(lengths)]
        states = self._embedded(batch)
        for layer in range(self._config["num_hidden_layers"]):
            states = self._layer(states, f"encoder.layer.{layer}", groups)
        states = self._dropped(states)
        return self._act_loss(states, batch, groups) + WORD_LOSS * self._word_loss(states, batch)

    def _act_loss(self, states: Tensor, batch: list[Example], groups: list[tuple[int, int]]) -> Tensor:
        whole = torch.cat([torch.cat([each.mean(1), each.amax(1)], 1) for each in _by_message(states, groups)])
        logits = functional.linear(whole, self.weights["acts.weight"], self.weights["acts.bias"])
        return _yes_or_no_loss(logits, torch.tensor([each.acts for each in batch]))

    def _word_loss(self, states: Tensor, batch: list[Example]) -> Tensor:
        edges, offset = [], 1
        for each in batch:
            edges += [(offset + word.first_token, offset + word.end_token) for word in each.words]
            offset += len(each.rows)
        first, end = torch.tensor(edges).T[:, :, None]
        places = torch.arange(len(states))
        means = ((places >= first) & (places < end)) / (end - first)
        logits = means @ functional.linear(states, self.weights["words.weight"], self.weights["words.bias"])
        types, begins, about_another = torch.tensor([target for each in batch for target in each.targets]).T
        return (
            functional.cross_entropy(logits[:, :BEGINS], types, reduction="sum")
            + _yes_or_no_loss(logits[:, BEGINS], begins)
            + _yes_or_no_loss(logits[:, ABOUT_ANOTHER], about_another)
        )

    def _embedded(self, batch: list[Example]) -> Tensor:
        rows = torch.tensor([row for each in batch for row in each.rows])
        places = torch.tensor([place for each in batch for place in range(len(each.rows))])
        contexts = functional.embedding(rows.clamp(max=len(Context) - 1), self.weights[WORD_TABLE])
        words = self._table[(rows - len(Context)).clamp(min=0)] * (torch.rand(len(rows), 1) >= TOKEN_DROPOUT)
        states = (
            torch.where(places[:, None] == 0, contexts, words)
            + functional.embedding(places, self.weights["embeddings.position_embeddings.weight"])
            + self.weights["embeddings.token_type_embeddings.weight"][0]
        )
        return self._dropped(self._normed(states, "embeddings"))

    def _layer(self, states: Tensor, name: str, groups: list[tuple[int, int]]) -> Tensor:
        heads = self._config["num_attention_heads"]
        rounded = states.to(self._precision)
        projected = [self._linear(rounded, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = []
        for group in zip(*(_by_message(each.float(), groups) for each in projected), strict=True):
            query, key, value = (each.unflatten(2, (heads, -1)).transpose(1, 2) for each in group)
            attention = functional.scaled_dot_product_attention(query, key, value)
            attended.append(attention.transpose(1, 2).reshape(-1, states.shape[1]))
        mixed = self._linear(torch.cat(attended), f"{name}.attention.output.dense")
        states = self._normed(states + self._dropped(mixed), f"{name}.attention.output")
        widened = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._normed(states + self._dropped(self._linear(widened, f"{name}.output.dense")), f"{name}.output")

    def _linear(self, states: Tensor, name: str) -> Tensor:
        weight, bias = self._rounded[f"{name}.weight"], self._rounded[f"{name}.bias"]
        return functional.linear(states.to(self._precision), weight, bias)

    def _normed(self, states: Tensor, name: str) -> Tensor:
        weight, bias = self.weights[f"{name}.LayerNorm.weight"], self.weights[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(states, weight.shape, weight, bias, self._config["layer_norm_eps"])

    def _dropped(self, states: Tensor) -> Tensor:
        start = int(torch.randint(len(self._masks) - states.numel(), ()))
        return states * self._masks[start : start + states.numel()].view(states.shape)


def _by_message(states: Tensor, groups: list[tuple[int, int]]) -> list[Tensor]:
    """A tensor of (message, token, feature) for each run of messages of one length."""
    runs = states.split([length * count for length, count in groups])
    return [run.view(count, length, -1) for run, (length, count) in zip(runs, groups, strict=True)]


def _yes_or_no_loss(logits: Tensor, targets: Tensor) -> Tensor:
    asked = targets != UNASKED
    return functional.binary_cross_entropy_with_logits(logits[asked], targets[asked].float(), reduction="sum")
