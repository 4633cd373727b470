"""`cmake --install` and `cpack`: what they give works on its own content, from any folder."""
import shutil
import subprocess
import tarfile
import unittest
from pathlib import Path

from harness import TOBI, Case

BUILD = Path(TOBI).parent


class Install(Case):
    def command(self, *words, cwd=None):
        ran = subprocess.run(words, capture_output=True, text=True, cwd=cwd or self.folder, timeout=600)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)
        return ran.stdout + ran.stderr

    def check_tree(self, top):
        """A line added to the tree's own scripts shows that it does not read those of the source."""
        with open(top / "share/tobi/scripts/ui/init.lua", "a") as script:
            script.write('print("from the tree")\n')
        link = self.folder / "link"
        link.unlink(missing_ok=True)
        link.symlink_to(top / "bin/tobi")
        self.assertIn("from the tree", self.command(link, "play", "--screenshot", self.folder / "a.png", "--size", "96x54", cwd="/"))
        self.command(link, "new", "mod", "made", cwd=top)
        self.assertIn("Icon=tobi\n", (top / "share/applications/tobi.desktop").read_text())
        self.assertTrue((top / "share/icons/hicolor/scalable/apps/tobi.svg").is_file())

    def test_commands_that_show_nothing_do_not_load_sdl(self):
        self.assertNotIn("SDL", self.command("ldd", TOBI))

    def test_each_command_has_its_help(self):
        names = [line.split()[0] for line in self.command(TOBI, "--help").splitlines() if line.startswith("  ")]
        self.assertIn("level", names)
        for name in names:
            self.assertRegex(self.command(TOBI, name, "--help"), f"^usage: tobi {name} ")
            self.assertEqual(self.command(TOBI, "help", name), self.command(TOBI, name, "--help"))

    def test_half_of_the_program_says_what_it_lacks(self):
        ran = subprocess.run([shutil.copy(TOBI, self.folder), "play"], capture_output=True, text=True)
        self.assertEqual(ran.returncode, 1)
        self.assertIn("libexec/tobi: No such file", ran.stderr)

    def test_an_installed_tree_can_be_moved(self):
        self.command("cmake", "--install", BUILD, "--prefix", "first")
        self.check_tree((self.folder / "first").rename(self.folder / "other place"))

    @unittest.skipUnless(Path("/usr/bin/dpkg-shlibdeps").exists(), "a .deb needs dpkg-dev")
    def test_the_deb_and_the_tarball(self):
        self.command("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        deb, = self.folder.glob("*.deb")
        self.assertRegex(self.command("dpkg-deb", "--field", deb, "Depends"), "fonts-dejavu-core.*libsdl2")
        self.command("dpkg-deb", "--extract", deb, "deb")
        self.check_tree(self.folder / "deb/usr")
        with tarfile.open(*self.folder.glob("*.tar.gz")) as tarball:
            tarball.extractall(self.folder / "tar")
        self.check_tree(*(self.folder / "tar").iterdir())


if __name__ == "__main__":
    unittest.main()
