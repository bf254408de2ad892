"""A rulebook in, PDFs out.

rulebook.py and handouts.py write HTML sections. layout/ lays each out once, with its page numbers left blank.
bind.py joins typeset sections into volumes and fills the numbers in. workers.py runs that in parallel and caches it.
"""
