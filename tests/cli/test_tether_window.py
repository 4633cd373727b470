"""Tether in the real window: who has which core, ASSIST, the photo mode and the card."""
import struct
import unittest

from harness import room
from test_menus import DRILL, Desk

FILES = {
    "content/levels/tether/spark.txt": room("..P...F.......U.."),
    "scripts/ui/init.lua": DRILL["scripts/ui/init.lua"] + """
      view.on("picture", function(path) print("saved", path) end)
      view.on("start", function() print("speed", view.speed(), view.require("ui.ghosts").best() and "ghost") end)
      local ticks = 0
      view.on("start", function() ticks = 0 end)
      view.on("tick", function()
        ticks = ticks + (shown == "playing" and 1 or 0)
        if ticks == 10 and shown == "playing" then print("under way") end
      end)
      view.on("signal", function(event) print("signal", event.name) end)
      view.on("state", function(event) print(scene.actor(event.id).kind, event.name) end)
      view.on("drag", function() print("dragged to", view.require("ui.camera").middle()) end)""",
}


class TetherWindow(Desk):
    def begin(self, settings):
        self.mod({**FILES, "content/view.yaml": f"settings: {settings}"})
        self.launch()
        self.choose("Arena and more", "Arena and more >")
        self.choose("Tether", "First Spark")
        self.press("confirm")
        line = self.expect("speed")
        self.expect("under way")  # in the very first tick, a core cannot jump yet
        return line

    def saved(self):
        with open(self.expect("saved").split("\t")[1], "rb") as file:
            return struct.unpack(">II", file.read(24)[16:])

    def test_solo_switches_cores_and_the_anchor_holds(self):
        self.begin("{players: solo}")
        self.xdotool("key", "s")
        self.expect("ember\tanchored")
        self.xdotool("key", "Tab", "w")
        self.expect("azure_land")
        self.assertNotIn("ember\tfree", self.heard[self.heard.index("ember\tanchored"):])

    def test_swap_trades_the_cores_at_a_checkpoint(self):
        self.begin("{players: swap}")
        self.xdotool("key", "w")
        self.expect("ember_land")
        self.xdotool("keydown", "Right")
        self.expect("beacon")
        self.xdotool("keyup", "Right", "key", "w")
        self.expect("azure_jump")

    def test_a_win_with_assist_leaves_a_card_a_marked_ghost_and_a_log(self):
        self.assertEqual(self.begin("{assist: true}"), "speed\t0.75\tnil")
        self.xdotool("keydown", "Right", "keydown", "d")
        self.expect("Victory > Next stage")
        self.xdotool("keyup", "Right", "keyup", "d")
        self.go_to("Save a card")
        self.press("confirm")
        self.assertEqual(self.saved(), (1080, 1080))
        self.choose("Play again", "speed\t0.75\tghost")
        self.press("pause")
        self.expect("Paused >")
        self.assertIn("ASSIST", self.choose("Stages and players", "First Spark"))
        self.press("pause")
        self.expect("Paused >")
        self.quit()
        self.assertEqual(self.stored()["tether.with_bar.tries"], 1)

    def test_a_photo_is_dragged_and_saved_larger_than_the_window(self):
        self.begin("{}")
        self.press("pause")
        self.expect("Paused >")
        self.choose("Photo", "paused")
        self.xdotool("key", "equal", "mousemove", 300, 200, "mousedown", 1, "mousemove", 280, 200)
        before = float(self.expect("dragged").split("\t")[1])
        self.xdotool("mousemove", 200, 200, "mouseup", 1)
        self.assertGreater(float(self.expect("dragged").split("\t")[1]), before + 1)
        self.xdotool("key", "s")
        self.assertEqual(self.saved(), (640, 360))
        self.xdotool("key", "x", "s")
        self.assertEqual(self.saved(), (1280, 720))
        self.press("pause")
        self.expect("Paused > Photo")


if __name__ == "__main__":
    unittest.main()
