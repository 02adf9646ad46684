"""The MCP tools. Those for memory have the names and arguments that Mem0's clients know."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from language.text import UNSTORABLE
from memory.editing import MAX_FACT_LENGTH
from memory.forgetting import forget_everything, forget_facts
from memory.knowledge.models import Article
from memory.models import Fact
from memory.shoppers import find_customer
from shop_assistant.api import articles, memories, products
from shop_assistant.chat.answers import Json, fact_json

STORABLE = AfterValidator(lambda text: UNSTORABLE.sub("", text))

Text = Annotated[str, STORABLE]
Texts = Annotated[tuple[Text, ...], Field(fail_fast=True)]
UserId = Annotated[str, Field(min_length=1, max_length=255, description="The shop's own id for the shopper"), STORABLE]
MemoryId = Annotated[int, Field(description="The id of a memory, as another tool returned it")]
Query = Annotated[str, Field(min_length=1, max_length=5_000, description="In Thai or English"), STORABLE]
Statement = Annotated[str, Field(min_length=1, max_length=MAX_FACT_LENGTH), STORABLE]
Limit = Annotated[int, Field(ge=1, le=200)]


@dataclass
class Tools:
    caller: str

    def add_memory(self, user_id: UserId, text: Statement) -> Json:
        """Remember what a shopper said about themselves, in their words, such as "I wear size M". Needs consent."""
        return {"results": [_memory(fact) for fact in memories.remember(user_id, text)]}

    def search_memories(self, user_id: UserId, query: Query, limit: Limit = 10) -> Json:
        """Find a shopper's memories (`results`) and past conversation (`turns`) that match a query, best first."""
        found = memories.recall(user_id, query, limit=limit)
        return {"results": [_memory(fact) for fact in found["facts"]], "turns": found["turns"]}

    def get_memories(
        self, user_id: UserId, page: Annotated[int, Field(ge=1, le=10**6)] = 1, page_size: Limit = 100
    ) -> Json:
        """List all that is currently remembered about a shopper."""
        facts = memories.facts_of(user_id)
        shown = facts[(page - 1) * page_size : page * page_size]
        return {"count": facts.count(), "results": [_memory(fact_json(fact)) for fact in shown]}

    def get_memory(self, memory_id: MemoryId, user_id: UserId | None = None) -> Json:
        """Read one memory. With `user_id`, only if it is that shopper's."""
        return _memory(fact_json(_fact(memory_id, user_id)))

    def update_memory(self, memory_id: MemoryId, text: Statement, user_id: UserId | None = None) -> Json:
        """Correct a memory. The result has a new id, and the old memory ends."""
        return _memory(memories.correct(_fact(memory_id, user_id), text))

    def delete_memory(self, memory_id: MemoryId, user_id: UserId | None = None) -> Json:
        """Forget one memory permanently, with the words that it came from."""
        forget_facts([_fact(memory_id, user_id)])
        return {"deleted": True}

    def delete_all_memories(self, user_id: UserId) -> Json:
        """Forget all of one shopper's memories and conversations permanently."""
        if shopper := find_customer(user_id):
            forget_everything(shopper)
        return {"deleted": True}

    def search_products(self, query: Query, limit: Limit = 5) -> Json:
        """Find products that are for sale, best first, with today's prices. No shopper's memories are applied."""
        return {"results": products.products_json(products.search(query, limit=limit, for_sale=True), for_sale=True)}

    def search_knowledge(self, query: Query, limit: Limit = 5) -> Json:
        """Search the shop's FAQ and policies. Answer only from a result that is `confident`."""
        return {"results": articles.search(query, limit=limit)}

    def show_knowledge(self, slug: Text) -> Json:
        """Read a whole article. Do not answer a shopper from one that is not `answerable`."""
        return articles.article_json(Article.objects.get(slug=slug))

    def propose_knowledge(
        self,
        title: Text = "",
        body: Text = "",
        slug: Text = "",
        description: Text = "",
        tags: Texts = (),
        phrasings: Texts = (),
        despite_duplicates: bool = False,
    ) -> Json:
        """Suggest a new Markdown article, or a change to the one that `slug` names. A person reviews it first."""
        wording = {"title": title, "body": body, "description": description, "tags": tags, "phrasings": phrasings}
        return articles.propose(caller=self.caller, slug=slug, despite_duplicates=despite_duplicates, **wording)


def _fact(memory_id: int, user_id: str | None) -> Fact:
    # Visitors whom the shop has no id for are out of reach, even by a guessed number.
    facts = memories.lasting_facts().filter(shopper__external_id__isnull=False)
    return (facts if user_id is None else memories.facts_of(user_id)).get(pk=memory_id)


def _memory(fact: Json) -> Json:
    return {**fact, "memory": fact["text"]}
