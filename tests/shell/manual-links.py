"""Every relative link and picture in the Markdown files resolves, and no picture lies unused."""

import os
import re
from pathlib import Path

SOURCE = Path(os.environ["LATHE_SOURCE"]).resolve()
CODE = re.compile(r"^```.*?^```", re.S | re.M)


def read(page):
    return CODE.sub("", page.read_text())


def anchors(page):
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", read(page), re.M)}


pages = list(SOURCE.glob("*.md"))
for folder in ("benchmarks", "data", "docs", "flatpak", "src", "tests"):
    pages += (SOURCE / folder).rglob("*.md")

faults, reached = [], set()
for page in pages:
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", read(page))):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        reached.add(target)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            faults.append(f"{page.relative_to(SOURCE)}: {link} leads nowhere")

metainfo = (SOURCE / "data/io.github.puzzlelathe.PuzzleLathe.metainfo.xml.in").read_text()
shown = re.findall(r"<image[^>]*>@URL_BASE@/(.*?)</image>", metainfo)
faults += [f"the metainfo's {name} is missing" for name in shown if not (SOURCE / name).exists()]
faults += [f"no page shows {image.name}" for image in (SOURCE / "docs/images").iterdir()
           if image not in reached]

assert shown and reached, "found nothing to check"
assert not faults, "\n".join(faults)
