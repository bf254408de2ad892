"""Runs a command in this process, which saves starting Python for each."""

import io
import json
from contextlib import chdir, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from fightbook.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [" ".join(line.split()) for line in self.out.splitlines()]


def fightbook(folder, *args):
    out, err, status = io.StringIO(), io.StringIO(), 0
    plain = {"COLUMNS": "100", "FORCE_COLOR": "", "TTY_COMPATIBLE": "0"}
    with chdir(folder), redirect_stdout(out), redirect_stderr(err), patch.dict("os.environ", plain):
        try:
            with patch("sys.argv", ["fightbook", *map(str, args)]):
                main()
        except SystemExit as stopped:
            status = stopped.code
    return Done(status, out.getvalue(), err.getvalue())
