from collections import Counter
from random import Random

from training import corpus
from training.augmenting import BARE, Augmenter

MESSAGES = [message for message in corpus.load(corpus.HELD_OUT) if len(message.text) > BARE]


def test_an_epoch_varies_the_wording_and_keeps_every_label():
    epoch = Augmenter(MESSAGES, Random(0)).epoch()

    def labels(messages):
        return Counter(span.label for message in messages for span in message.spans)

    assert labels(epoch) == labels(MESSAGES)
    assert all(span.words(message.text).strip() for message in epoch for span in message.spans)
    assert len({message.text for message in epoch} - {message.text for message in MESSAGES}) > len(MESSAGES) / 4


def test_a_seed_gives_one_result():
    assert Augmenter(MESSAGES, Random(1)).epoch() == Augmenter(MESSAGES, Random(1)).epoch()
