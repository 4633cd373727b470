"""`tobi schemas`: what an editor accepts and marks."""
import json
import unittest

import jsonschema
import yaml
from harness import ROOT, Case


class Schemas(Case):
    def validators(self, folder):
        """For each pattern in the editor's settings."""
        found = {}
        for path, patterns in json.loads((folder / ".vscode/settings.json").read_text())["yaml.schemas"].items():
            schema = json.loads((folder / path).read_text())
            jsonschema.Draft7Validator.check_schema(schema)
            found[patterns[0]] = jsonschema.Draft7Validator(schema)
        return found

    def test_the_stock_content_and_new_folders_are_valid(self):
        self.tobi("schemas")
        for sort in "mod", "game":
            self.tobi("new", sort, sort)
        for written, source in (self.folder, ROOT), (self.folder / "mod",) * 2, (self.folder / "game",) * 2:
            files = [(file, each) for pattern, each in self.validators(written).items() for file in source.glob(pattern)]
            self.assertGreater(len(files), 2)
            for file, validator in files:
                self.assertEqual([error.message for error in validator.iter_errors(yaml.safe_load(file.read_text()))], [], file)

    def test_it_marks_what_the_engine_refuses(self):
        self.tobi("schemas")
        validators = self.validators(self.folder)
        for path, text in (
            ("actors/ninja", "move: {run_sped: 3}"), ("actors/ninja", "health: -1"), ("actors/ninja", "skills: slash"),
            ("projectiles/knife", "bounces: 1.5"), ("skills/triple", "count: 101"), ("skills/barrage", "offsets: [[1]]"),
            ("encounters/duel", "waves: [{enemy: [ninja]}]"), ("objects/exit", "check: way"), ("bots/novice", "dodge: 2"),
        ):
            with self.subTest(text):
                self.assertFalse(validators[f"content/{path.split('/')[0]}/*.yaml"].is_valid(yaml.safe_load(text)))
                self.tobi("sim", "--seconds", 0, "--set", f"{path.replace('/', '.')}={{{text}}}", status=1)

    def test_a_mods_fields_and_names_are_offered_with_their_units(self):
        mod = self.mod({
            "content/skills/zap.yaml": "volts: wrong",
            "scripts/skills/zap.lua": 'return { run = print, fields = { volts = { "number", unit = "V", help = "how hard" } } }',
        })
        self.tobi("schemas", mod)
        validators = self.validators(mod)
        self.assertEqual(validators["content/skills/*.yaml"].schema["properties"]["volts"]["description"], "how hard (V)")
        actor = validators["content/actors/*.yaml"].schema["properties"]
        self.assertIn("zap", actor["skills"]["items"]["examples"])
        self.assertIn("(tiles/s)", actor["move"]["properties"]["run_speed"]["description"])

    def test_the_users_settings_are_kept(self):
        settings = self.write(".vscode/settings.json", '{"editor.tabSize": 3, "yaml.schemas": {"mine.json": ["x.yaml"]}}')
        self.tobi("schemas")
        kept = json.loads(settings.read_text())
        self.assertEqual((kept["editor.tabSize"], kept["yaml.schemas"]["mine.json"]), (3, ["x.yaml"]))
        settings.write_text("// a comment\n{}")
        self.assertIn("left alone", self.tobi("schemas").stderr)
        self.assertEqual(settings.read_text(), "// a comment\n{}")


if __name__ == "__main__":
    unittest.main()
