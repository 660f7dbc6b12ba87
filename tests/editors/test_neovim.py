"""Neovim, set up by the text of docs/other-editors.md. The steps themselves are in neovim_steps.lua."""

import os
import subprocess
from pathlib import Path

import pytest

from docs import code_block, copy_of_examples, environment


@pytest.mark.parametrize("step", ["file_types", "colours", "mistake", "completion", "asset_names", "rename"])
def test_neovim(step, tmp_path):
    init = tmp_path / "init.lua"
    init.write_text(code_block("other-editors.md", "lua"))
    steps = Path(__file__).with_name("neovim_steps.lua")
    done = subprocess.run(
        [os.environ.get("NVIM_PROGRAM", "nvim"), "--headless", "-u", init, "-l", steps, step],
        cwd=copy_of_examples(tmp_path),
        env=environment(tmp_path),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=180,
    )
    assert (done.returncode, done.stdout) == (0, "passed"), done.stderr
