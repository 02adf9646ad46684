import pytest

from memory.facts.nodes import find_node
from memory.facts.statement import Entity
from memory.models import Node

SON = Node(pk=1, type="person", relation="son", name="Ton")
SISTER = Node(pk=2, type="person", relation="sister")
MOCHI = Node(pk=3, type="pet", relation="cat", name="Mochi")
LATTE = Node(pk=4, type="pet", relation="cat", name="Latte")


@pytest.mark.parametrize(
    ("entity", "node"),
    [
        (Entity("person", name="TON"), SON),
        (Entity("person", "offspring"), SON),
        (Entity("person", "sister", "Ploy"), SISTER),
        (Entity("person", "brother"), None),
        (Entity("pet", "cat"), LATTE),
        (Entity("pet", "cat", "Mochi"), MOCHI),
        (Entity("pet", "cat", "Coco"), None),
        (Entity("pet", "dog", "Mochi"), None),
    ],
)
def test_someone_is_found_by_name_or_else_by_relation(entity, node):
    assert find_node([SON, SISTER, MOCHI, LATTE], entity) is node
