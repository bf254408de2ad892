"""What the browser keeps about fighters. Its logic needs no browser, so the tests are in state.test.js."""

import subprocess
from pathlib import Path


def test_the_state_under_node():
    command = ["node", "--test", "--test-reporter=tap", Path(__file__).with_name("state.test.js")]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "# pass 0" not in run.stdout
