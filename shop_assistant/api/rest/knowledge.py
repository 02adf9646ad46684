"""The shop's articles. A program may read them and propose; only a person publishes."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from memory.knowledge.models import MAX_BODY_CHARACTERS, MAX_PHRASING_CHARACTERS, MAX_PHRASINGS, Article
from shop_assistant.api import articles
from shop_assistant.api.models import Scope
from shop_assistant.api.rest.answers import SourceSerializer
from shop_assistant.api.rest.endpoint import Endpoint, Shape
from shop_assistant.api.rest.fields import OptionalText, Search, Several

MAX_FOUND = 50


class FoundArticleSerializer(SourceSerializer):
    description = serializers.CharField()
    confident = serializers.BooleanField(help_text="The assistant would answer `q` from it.")
    passage = serializers.CharField(required=False, help_text="The part that answers `q`.")
    score = serializers.FloatField(required=False)


class WordingSerializer(Shape):
    slug = OptionalText()
    title = OptionalText(MAX_PHRASING_CHARACTERS)
    description = OptionalText(2_000)
    body = OptionalText(MAX_BODY_CHARACTERS, help_text="Markdown.")
    tags = Several(child=serializers.CharField(), max_length=100, required=False)
    phrasings = Several(child=serializers.CharField(), max_length=MAX_PHRASINGS, required=False)


class ArticleSerializer(WordingSerializer):
    translated_title = serializers.CharField()
    translated_body = serializers.CharField()
    sources = serializers.JSONField()
    status = serializers.ChoiceField(Article.Status.choices)
    generated = serializers.JSONField()
    verified = serializers.JSONField()
    stale_after = serializers.DateTimeField(allow_null=True)
    answerable = serializers.BooleanField(help_text="False for a draft, deprecated or stale article.")


class ProposalSerializer(WordingSerializer):
    """A change to the article that `slug` names, or else a new draft."""

    despite_duplicates = serializers.BooleanField(default=False, help_text="Otherwise a near-duplicate gives a 409.")


class ProposedSerializer(Shape):
    slug = serializers.CharField()
    outcome = serializers.ChoiceField(["draft", "proposed_change"])


class KnowledgeEndpoint(Endpoint):
    read_scope = Scope.KNOWLEDGE_READ
    write_scope = Scope.KNOWLEDGE_WRITE


class ArticlesView(KnowledgeEndpoint):
    @extend_schema(
        summary="Search the articles that may answer shoppers",
        parameters=[Search],
        responses=FoundArticleSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        if query := self.query(Search).get("q"):
            return self.page(articles.search(query, limit=MAX_FOUND))
        answerable = Article.objects.answerable().only("slug", "title", "description")
        return self.page(answerable, lambda page: [articles.summary_json(article) for article in page])

    @extend_schema(
        summary="Propose an article or a change", request=ProposalSerializer, responses={201: ProposedSerializer}
    )
    def post(self, request: Request) -> Response:
        return Response(articles.propose(caller=self.caller, **self.body(ProposalSerializer)), status=201)


class ArticleView(KnowledgeEndpoint):
    @extend_schema(summary="Read an article", responses=ArticleSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(articles.article_json(get_object_or_404(Article, slug=slug)))
