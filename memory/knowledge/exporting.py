"""The shop's articles as an OKF bundle. The same articles always give the same bytes."""

from collections import defaultdict
from pathlib import Path

from memory.knowledge.models import Article, BundleFile, Revision
from memory.knowledge.okf import documents, files, listings, logs


def bundle() -> files.Files:
    articles = list(Article.objects.all())
    kept = {file.path: bytes(file.content) for file in BundleFile.objects.all()}
    written = {f"{article.slug}.md": documents.render(article).encode() for article in articles}
    return dict(sorted((kept | written | listings.write_all(articles, kept) | {"log.md": _log(kept)}).items()))


def _log(kept: files.Files) -> bytes:
    revisions = Revision.objects.order_by("-pk")
    if "log.md" in kept:
        # An imported bundle's own log already tells how its articles came to be.
        revisions = revisions.exclude(action=Revision.Action.IMPORTED)
    entries = defaultdict(list)
    for at, action, slug, by in revisions.values_list("at", "action", "article__slug", "by"):
        link = listings.line_for(slug, f"{slug}.md", "", "").removeprefix("* ")
        entries[f"{at:%Y-%m-%d}"].append(f"* **{action.capitalize()}**: {link}, by `{by}`.")
    return logs.merged(files.text_of(kept.get("log.md", b"")) or logs.EMPTY, entries).encode()


def export_knowledge(folder: Path) -> list[str]:
    """Returns the files that were in the folder and are not in the shop."""
    return files.write_folder(bundle(), folder)
