"""`python tests/score_search.py FILE` counts the questions whose rule search puts in the first three.

Each line of the file is `GAME | QUESTION | RULE RULE...`: the game being read, what is typed, and each rule that
answers it, as in `term:prone maneuver:instant-stand`. A line that starts with # is a comment.
"""

import json
import subprocess
import sys
from pathlib import Path

from fightbook.engine.addresses import entry_url
from fightbook.publish.site import search
from fightbook.publish.site.assembly import plan
from fightbook.rules.load import load

HERE = Path(__file__).parent


def ranked(site, queries):
    """The first ten results of each (query, system being read), from the browser's own code under Node."""
    queries = list(queries)
    asked = json.dumps({"index": search.index(site.book, site.findables), "queries": queries})
    done = subprocess.run(["node", HERE / "search/rank.js"], input=asked.encode(), stdout=subprocess.PIPE, check=True)
    return dict(zip(queries, json.loads(done.stdout), strict=True))


def read_questions(path):
    """The refs that answer each (question, system being read)."""
    lines = [line for line in Path(path).read_text("utf-8").splitlines() if line.strip() and not line.startswith("#")]
    rows = [[cell.strip() for cell in line.split("|")] for line in lines]
    return {(text, system): {f"{system}/{ref}" for ref in refs.split()} for system, text, refs in rows}


def misses(site, asked):
    """The first three addresses of each question that has none of its rules among them."""
    known = {entry["url"] for entry in site.findables}
    assert [ref for refs in asked.values() for ref in refs if entry_url(ref) not in known] == [], "No such rule"
    top = {each: [result["url"] for result in found[:3]] for each, found in ranked(site, asked).items()}
    return {each: urls for each, urls in top.items() if not {entry_url(ref) for ref in asked[each]} & set(urls)}


if __name__ == "__main__":
    asked = read_questions(sys.argv[1])
    missed = misses(plan(load(HERE.parent, try_odds=False)), asked)
    for (question, system), urls in missed.items():
        print(f"{system} | {question} | got {' '.join(urls)}")
    print(f"{len(asked) - len(missed)} of {len(asked)}")
