"""Thins out a PDF's structure tree.

WeasyPrint tags every box, down to each line's text. Most of those tags say nothing to a screen reader, and together
they would be half of the file.
"""

from typing import Any

_MEANINGLESS = {"/Span", "/NonStruct", "/Div"}


def condense_tags(_document: Any, pdf: Any) -> None:
    """Hands the contents of each meaningless element to its parent. Runs just before the PDF is written."""

    def resolve(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    heirs: dict[bytes, bytes] = {}

    def contents(element: Any, keeper: Any) -> list[Any]:
        kept = []
        for kid in element["K"]:
            child = resolve(kid) if isinstance(kid, bytes) else None
            if child is None or child["Type"] != "/StructElem":
                kept.append(kid)
            elif child["S"] in _MEANINGLESS and keeper.get("Pg") == child["Pg"]:
                heirs[kid] = keeper.reference
                kept += contents(child, keeper)
            else:
                child["P"] = keeper.reference
                child["K"][:] = contents(child, child)
                kept.append(kid)
        return kept

    root = resolve(pdf.catalog["StructTreeRoot"])
    document = resolve(root["K"][0])
    document["K"][:] = contents(document, document)

    # The tree from content to tags holds a list for each page and a single tag for each link.
    parents = resolve(root["ParentTree"])["Nums"]
    for index in range(1, len(parents), 2):
        if isinstance(parents[index], list):
            parents[index][:] = [heirs.get(tag, tag) for tag in parents[index]]
        else:
            parents[index] = heirs.get(parents[index], parents[index])
    for reference in heirs:
        resolve(reference).free = "f"
