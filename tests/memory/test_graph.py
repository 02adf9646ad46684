from memory.graph import graph
from tests.memory.talking import say


def test_current_facts_are_edges_from_whom_they_are_about(shopper, conversation):
    say(conversation, "I wear size S", days_ago=3)
    say(conversation, "I wear size M")
    say(conversation, "My brother wears XL")
    drawn = graph(shopper)
    labels = {node["id"]: node["label"] for node in drawn["nodes"]}
    edges = {(labels[edge["source"]], labels[edge["target"]]) for edge in drawn["edges"]}
    assert edges == {("Customer", "M"), ("Customer", "brother"), ("brother", "XL")}
