import pytest

from tests.fixtures.meanings import labelled, text_of


@pytest.fixture
def say(send):
    """One turn, given as a labelled line, so that the reader's weights play no part."""
    return lambda line, **more: send(text_of(line), meaning=labelled(line), **more)


@pytest.fixture
def cards(say):
    """The titles on the cards that a labelled line gets, each with the variants offered."""

    def shown(line, **more):
        offers = say(line, **more).evidence.offers
        return {offer.product.title: [str(each) for each in offer.variants if each.options] for offer in offers}

    return shown
