"""The copyright notices and licences of everything that a site bundles."""

from importlib.metadata import distribution
from importlib.resources import files

from .assets import FOLDER, built

NOTICES = f"{FOLDER}/notices.txt"


def notices() -> bytes:
    """Those of the assets, and of Material, whose style sheet comes from the copy that is installed."""
    material = distribution("mkdocs-material")

    def icons(licence: str) -> str:
        return files("material").joinpath(f"templates/.icons/{licence}").read_text("utf-8")

    sections = {
        f"Material for MkDocs {material.version}": material.read_text("licenses/LICENSE"),
        "Material Design Icons, in Material": icons("material/LICENSE") + built("Apache-2.0.txt").read_text("utf-8"),
        "Octicons, in Material": icons("octicons/LICENSE"),
        "Font Awesome, in Material": icons("fontawesome/LICENSE.txt"),
    }
    text = built("notices.txt").read_text("utf-8")
    text += "".join(f"======== {heading}\n\n{terms}\n" for heading, terms in sections.items())
    return text.encode("utf-8-sig")  # Many hosts send text files with no encoding named.
