"""What `check` says of a whole game."""

import json
import shutil
from pathlib import Path

RONIN = Path(__file__).parents[1] / "games/ronin"


def test_one_broken_prefab_gives_one_unchecked_warning(aetext, tmp_path):
    ronin = shutil.copytree(RONIN, tmp_path / "ronin")
    prefab = ronin / "prefabs/ronin.aeprefab"
    prefab.write_text(prefab.read_text().replace("maxSpeed=9", "maxSpeed=,9"))
    found = json.loads(aetext("check", "--format", "json", str(ronin)).stdout)
    files = {each["file"] for each in found if each["code"] == "unchecked"}
    assert len(files) > 30
    printed = aetext("check", str(ronin)).stdout
    assert printed.count("gave up") == 1
    assert f"leaves {len(files) - 1} other files unchecked" in printed
