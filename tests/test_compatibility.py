"""The check of scripts and styles against the oldest browsers. `scripts/test` runs it on the site's own files."""

import re
import subprocess
from pathlib import Path

CHECK = Path(__file__).parents[1] / "scripts/compatibility/index.js"
# Each line, and the feature in it that Safari 16.4, Chrome 112 or Firefox 121 lacks.
SCRIPT = {
    "AbortSignal.any([]);": "api.AbortSignal.any_static",
    "Object.groupBy([], String);": "javascript.builtins.Object.groupBy",
    "new Set().union(new Set());": "javascript.builtins.Set.union",
    "new Map().keys().map(String);": "javascript.builtins.Iterator.map",
    "document.querySelector('p').showPopover();": "api.HTMLElement.showPopover",
    "export const untyped = (element) => element.checkVisibility();": "api.Element.checkVisibility",
    "requestIdleCallback(String); // Excused only where it has a fallback.": "api.Window.requestIdleCallback",
    "addEventListener('scrollend', String);": "api.Document.scrollend_event",
    "AbortSignal.timeout(1); [1].map(String).toSorted().at(0); structuredClone(1);": None,
    "const own = { any() {}, union() {} }; own.any(); own.union();": None,
}
STYLES = {
    "a { field-sizing: border; }": "css.properties.field-sizing",
    "a { color: light-dark(red, blue); }": "css.types.color.light-dark",
    "a:user-invalid { top: 0; }": "css.selectors.user-invalid",
    "@starting-style { a { top: 1px; } }": "css.at-rules.starting-style",
    "b { user-select: all; &:has(i) { display: grid; } }": None,
}


def test_features_that_a_target_lacks_are_named_with_their_lines(tmp_path):
    files = {"new.js": SCRIPT, "new.css": STYLES}
    for name, lines in files.items():
        (tmp_path / name).write_text("\n".join(lines))

    done = subprocess.run(["node", CHECK, *files], cwd=tmp_path, capture_output=True, text=True)

    assert done.returncode == 1
    assert re.findall(r"(new\.\w+):(\d+): (\S+) is not in", done.stderr) == [
        (name, str(number), feature)
        for name, lines in files.items()
        for number, feature in enumerate(lines.values(), 1)
        if feature
    ]
    assert "safari 16.4 (from 17.4)" in done.stderr.splitlines()[0]
