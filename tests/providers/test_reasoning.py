import pytest

from providers.reasoning import without_reasoning


@pytest.mark.parametrize(
    "written",
    [
        "Hello there",
        "<think>notes</think>\n\nHello there",
        "<THINKING>notes</THINKING>Hello there",
        "<thought>notes</thought>Hello there",
        "<seed:think>notes</seed:think>Hello there",
        "[THINK]notes[/THINK]Hello there",
        "◁think▷notes◁/think▷Hello there",
        "notes</think>Hello there",
        "notes</think>more notes</think>Hello there",
        "Hello <think>notes</think>there",
        "Hello there<think>notes that never end",
        "<think>notes</think><answer>Hello there</answer>",
        "<|channel|>analysis<|message|>notes<|end|><|start|>assistant<|channel|>final<|message|>Hello there<|return|>",
        "analysisnotesassistantfinalHello there",
        "<|channel>thought\nnotes<channel|>Hello there",
    ],
)
def test_only_the_reply_is_left(written):
    assert without_reasoning(written) == "Hello there"
