"""Reads PDFs back as a reader would see them, with libraries that take no part in making them."""

import re
import subprocess
import unicodedata
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree

import pdfplumber
import zxingcpp
from PIL import Image
from pypdf import PdfReader

MM = 72 / 25.4


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def plumbed(pdf):
    return pdfplumber.open(BytesIO(pdf))


def _poppler(pdf, *command):
    return subprocess.run(list(map(str, command)), input=pdf, capture_output=True, check=True).stdout


def page_texts(pdf, area=None):
    """In the order in which the text is drawn, which keeps each column whole. `area` is x, y, width, height in mm."""
    crop = [each for flag, mm in zip("xyWH", area or (), strict=False) for each in (f"-{flag}", round(mm * MM))]
    text = _poppler(pdf, "pdftotext", "-raw", *crop, "-", "-").decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def card_texts(pdf):
    """From three rows of three 63 × 88 mm cards in the middle of each page. Empty places are left out."""
    width, height = page_sizes(pdf)[0]
    left, top = (width - 3 * 63) / 2, (height - 3 * 88) / 2
    places = [page_texts(pdf, (left + 63 * (place % 3), top + 88 * (place // 3), 63, 88)) for place in range(9)]
    return [card for sheet in zip(*places, strict=True) for card in sheet if card]


def page_sizes(pdf):
    """In mm."""
    return [(round(page.mediabox.width / MM), round(page.mediabox.height / MM)) for page in reader(pdf).pages]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def letters(text):
    """Without page references, spaces and punctuation, which differ between the site and print. Signs are kept."""
    plain = unicodedata.normalize("NFKC", re.sub(r"\((p\. ?\d+|above|below)\)", "", text)).casefold()
    return "".join(letter for letter in plain if letter.isalnum() or letter in "+−-")


def page_image(pdf, number, dpi):
    return Image.open(BytesIO(_poppler(pdf, "pdftoppm", "-gray", "-r", dpi, "-f", number, "-l", number, "-")))


def qr_codes(pdf, number):
    """As a camera would read them, from a coarse picture of the page."""
    return [code.text for code in zxingcpp.read_barcodes(page_image(pdf, number, 150), zxingcpp.BarcodeFormat.QRCode)]


class Run(NamedTuple):
    """Text in one font on one line. Lengths are in points."""

    text: str
    size: float
    is_bold: bool
    colour: str
    left: float
    bottom: float


def runs(pdf):
    """For each page."""
    zoom = 3  # Poppler rounds to whole numbers, and allows no more than this.
    xml = _poppler(pdf, "pdftohtml", "-xml", "-q", "-i", "-zoom", zoom, "-stdout", "-", "-")
    root = ElementTree.fromstring(xml)
    fonts = {font.get("id"): font.attrib for font in root.iter("fontspec")}

    def run(element):
        font = fonts[element.get("font")]
        left, top, height = (int(element.get(edge)) / zoom for edge in ("left", "top", "height"))
        text = "".join(element.itertext()).strip()
        return Run(text, int(font["size"]) / zoom, "Semi" in font["family"], font["color"], left, top + height)

    return [[each for each in map(run, page.iter("text")) if each.text] for page in root.iter("page")]


def fonts_embedded(pdf):
    """By font name."""
    rows = [line.split() for line in _poppler(pdf, "pdffonts", "-").decode().splitlines()[2:]]
    return {row[0]: row[-5] == "yes" for row in rows}


def words(pdf):
    """For each page, its size and its words as (text, left, top, right, bottom) in points."""
    html = _poppler(pdf, "pdftotext", "-bbox", "-", "-").decode()
    word = re.compile(r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)</word>')
    return [
        ((float(width), float(height)), [(text, *map(float, box)) for *box, text in word.findall(body)])
        for width, height, body in re.findall(r'<page width="(\S+)" height="(\S+)">(.*?)</page>', html, re.S)
    ]


def bookmarks(pdf):
    """(depth, title, page number) for each."""
    document = reader(pdf)

    def walk(items, depth):
        for item in items:
            if isinstance(item, list):
                yield from walk(item, depth + 1)
            else:
                yield depth, item.title, document.get_destination_page_number(item) + 1

    return list(walk(document.outline, 0))


def links(pdf):
    """(page number, rectangle, target's name, target's page number) for each link within the document."""
    document = reader(pdf)
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(document.pages, 1)}
    return [
        (number, [float(edge) for edge in link["/Rect"]], link["/Contents"][1:], numbers[link["/Dest"][0].idnum])
        for number, page in enumerate(document.pages, 1)
        for link in (each.get_object() for each in page.get("/Annots", []))
        if "/Dest" in link
    ]
