"""A bundle's `index.md` files, which list each folder."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection
from urllib.parse import quote

from memory.knowledge.markdown import bundle_path
from memory.knowledge.models import Article
from memory.knowledge.okf import documents, files, front_matter

LINE = re.compile(r"\s*[*+-] +\[(?P<title>(?:\\.|[^\]\\])*)\]\((?P<address>[^)]*)\)(?: *[-–—:] *(?P<description>.*))?")
VERSION = '---\nokf_version: "0.2"\n---\n\n'


def listed_path(line: str, index_path: str) -> str | None:
    """The file that a line of an index lists. A folder stands for its own index."""
    match = LINE.match(line)
    path = bundle_path(match["address"].strip("<>"), index_path) if match else None
    if match and path is not None and match["address"].endswith("/"):
        return posixpath.join(path, "index.md")
    return path


def line_for(title: str, path: str, description: str, folder: str) -> str:
    label = re.sub(r"([\[\]\\])", r"\\\1", " ".join(title.split()))
    address = re.sub(r"[\s()#%]", lambda match: quote(match[0]), posixpath.relpath(f"/{path}", f"/{folder}"))
    return f"* [{label}]({address})" + (f" - {' '.join(description.split())}" if description else "")


def write_all(articles: list[Article], kept: files.Files) -> files.Files:
    by_path = {f"{article.slug}.md": article for article in articles}
    contents: dict[str, set[str]] = defaultdict(set, {"": set()})
    for path in by_path:
        child, folder = path, posixpath.dirname(path)
        while folder:
            contents[folder].add(child)
            child, folder = f"{folder}/index.md", posixpath.dirname(folder)
        contents[""].add(child)
    paths = {folder: posixpath.join(folder, "index.md") for folder in contents}
    existing = {*by_path, *kept, *paths.values()}
    return {
        path: _write(path, files.text_of(kept.get(path, b"")), contents[folder], by_path, existing).encode()
        for folder, path in paths.items()
    }


def _write(
    path: str, imported: str, contents: set[str], articles: dict[str, Article], existing: Collection[str]
) -> str:
    """An imported index keeps its own wording and order, except where its articles have since changed."""
    folder = posixpath.dirname(path)
    start = imported or (f"# {posixpath.basename(folder)}\n\n" if folder else f"{VERSION}# Articles\n\n")

    def fresh(target: str) -> str:
        if article := articles.get(target):
            return line_for(article.title, target, article.description, folder)
        return line_for(posixpath.basename(posixpath.dirname(target)), target, "", folder)

    lines, listed = [], set()
    for line in start.removesuffix("\n").split("\n"):
        target = listed_path(line, path) or ""
        listed.add(target)
        if target in articles and _is_renamed(articles[target]):
            lines.append(fresh(target))
        elif target in existing or not target.endswith(".md"):
            lines.append(line)
    return "\n".join([*lines, *map(fresh, sorted(contents - listed))]).rstrip("\n") + "\n"


def _is_renamed(article: Article) -> bool:
    imported = front_matter.load(article.front_matter)
    title = imported.get("title") or documents.implied_title(article.body, article.slug)
    return (str(title).strip(), str(imported.get("description") or "").strip()) != (article.title, article.description)


def describes(line: str, *, title: str, description: str) -> bool:
    """Whether the line agrees with whichever of these an article has."""
    match = LINE.match(line)
    listed = (re.sub(r"\\(.)", r"\1", match["title"]), match["description"] or "") if match else ("", "")
    return all(own.split() in ([], shown.split()) for own, shown in zip((title, description), listed, strict=True))
