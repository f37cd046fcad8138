"""Runs the Python in docs/c.md, and then plays Rust's recorded games through the shared library.

Run by .ci/c, in a folder that has target/release/libparlour.so and records.json.
"""

import json
import re
import unittest
from ctypes import byref, c_char_p, c_size_t, c_uint64, c_void_p, string_at
from pathlib import Path
from typing import Any

PAGE = Path(__file__).parents[3] / "docs" / "c.md"
docs: dict[str, Any] = {}
exec(re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[0], docs)
lib, call = docs["lib"], docs["call"]


def take(block: c_void_p, length: int = -1) -> bytes:
    data = string_at(block, length)
    lib.parlour_free(block)
    return data


def get(game: c_void_p, part: str) -> Any:
    return json.loads(take(call("get", game, part.encode())))


def replay_of(game: c_void_p) -> bytes:
    length = c_size_t()
    return take(call("replay", game, byref(length)), length.value)


class Ctypes(unittest.TestCase):
    def test_the_docs_play_a_move(self) -> None:
        self.assertEqual(docs["view"]["rows"][4][4], "0")
        with self.assertRaisesRegex(ValueError, "no game called"):
            call("new", b"chess", b"{}", c_uint64(1))

    def test_a_seed_a_save_and_a_replay_are_as_in_rust(self) -> None:
        games = json.loads(Path("records.json").read_text())
        self.assertGreaterEqual(len(games), 7)
        for name, records in games.items():
            for record in records:
                with self.subTest(name, config=record["config"]):
                    self.play(c_char_p(name.encode()), record)

    def play(self, name: c_char_p, record: Any) -> None:
        config = json.dumps(record["config"]).encode()
        played = call("new", name, config, c_uint64(int(record["seed"])))
        for step in record["steps"]:
            call("apply", played, json.dumps(step["action"]).encode())
            self.assertEqual(get(played, "events"), step["events"])
            self.assertEqual(get(played, "view"), step["view"])
        save, replay = record["save"].encode(), bytes(record["replay"])
        self.assertEqual(replay_of(played), replay)

        resumed = call("resume", name, replay, c_size_t(len(replay)))
        for game in played, resumed, call("load", name, save):
            self.assertEqual(take(call("get", game, b"save")), save)
            for part in "seed", "outcome", "checksum", "share_code":
                self.assertEqual(get(game, part), record[part])
            lib.parlour_game_free(game)


if __name__ == "__main__":
    unittest.main()
