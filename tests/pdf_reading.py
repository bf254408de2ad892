"""Reads PDFs back as a reader would see them, with libraries that take no part in making them."""

import re
import subprocess
import unicodedata
from io import BytesIO

from pypdf import PdfReader

MM = 72 / 25.4


def reader(pdf):
    return PdfReader(BytesIO(pdf))


def page_texts(pdf):
    """In the order in which the text is drawn, which keeps each column whole."""
    text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def letters(text):
    """Without page references, spaces and punctuation, which differ between the site and print."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", re.sub(r"\(p\. ?\d+\)", "", text)).casefold()))


def page_image(pdf, number, dpi):
    from PIL import Image

    command = ["pdftoppm", "-gray", "-r", str(dpi), "-f", str(number), "-l", str(number), "-"]
    return Image.open(BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout))


def words(pdf):
    """For each page, its size and its words as (text, left, top, right, bottom) in points."""
    html = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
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
