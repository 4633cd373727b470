"""tools/play and tools/test, in a copy of the project where every program that they start is a mock."""
import shutil
import subprocess
import unittest

from harness import ROOT, Case

MOCKS = {
    "id": 'echo "${USER_ID:-1000}"',
    "dpkg-query": 'shift 3; for p; do case " $MISSING " in *" $p "*) ;; *) echo "installed:$p";; esac; done',
    "sudo": 'echo "sudo asks for a password" >&2; exec "$@"',
    "apt-get": 'echo "apt-get $*"; exit "${APT_STATUS:-0}"',
    "cmake": 'echo "cmake $1" >>"$LOG"; echo "cmake talks"; [ "$1" != "$CMAKE_FAILS" ]',
    "ctest": 'echo "ctest $*"',
}


class Tools(Case):
    def setUp(self):
        super().setUp()
        self.project = self.folder / "my project"
        shutil.copytree(ROOT / "tools", self.project / "tools")
        self.script("my project/build/tobi", 'echo "$PWD"; printf "[%s]" "$@"; exit "${TOBI_STATUS:-0}"')
        for name, body in MOCKS.items():
            self.script(f"bin/{name}", body)
        for name in ("bash", "sh", "dirname", "realpath", "getconf", "grep"):
            (self.folder / "bin" / name).symlink_to(shutil.which(name))
        self.log = self.write("log", "")

    def script(self, name, body):
        self.write(name, f"#!/bin/sh\n{body}\n").chmod(0o755)

    def tool(self, name, *words, status=0, without=(), **env):
        for mock in without:
            (self.folder / "bin" / mock).unlink()
        ran = subprocess.run(
            [self.project / "tools" / name, *words], capture_output=True, text=True, cwd=self.folder,
            env={"PATH": str(self.folder / "bin"), "LOG": str(self.log), **env},
        )
        self.assertEqual(ran.returncode, status, ran.stderr)
        return ran

    def test_output_folder_arguments_and_status_are_tobis(self):
        ran = self.tool("play", "sim", "a b", "", status=2, TOBI_STATUS="2")
        self.assertEqual(ran.stdout, f"{self.folder.resolve()}\n[sim][a b][]")
        self.assertEqual(ran.stderr, "")

    def test_missing_packages_are_named_before_root_is_asked_for(self):
        ran = self.tool("play", MISSING="cmake libsdl2-dev xvfb")
        self.assertRegex(ran.stderr, r"(?s)^tobi: [^\n]*: cmake libsdl2-dev\nsudo asks.*install .* cmake libsdl2-dev\n$")
        self.assertNotIn("apt-get", ran.stdout)

    def test_root_needs_no_sudo(self):
        self.assertIn("apt-get install", self.tool("play", without=["sudo"], MISSING="gcc", USER_ID="0").stderr)

    def test_an_install_that_cannot_be_done_says_what_to_run(self):
        for case in ({"APT_STATUS": "100"}, {"without": ["sudo"]}):
            self.assertIn("&& apt-get install gcc", self.tool("play", status=1, MISSING="gcc", **case).stderr)

    def test_another_system_is_told_what_it_needs(self):
        self.tool("play", without=["apt-get"])
        self.assertIn("libchipmunk-dev", self.tool("play", status=1, without=["cmake"]).stderr)

    def test_a_failed_build_is_shown_and_nothing_runs(self):
        ran = self.tool("play", status=1, CMAKE_FAILS="--build")
        self.assertIn("cmake talks", ran.stderr)
        self.assertEqual(ran.stdout, "")

    def test_cmake_is_set_up_again_only_for_a_new_option(self):
        self.write("my project/build/build.ninja", "")
        self.tool("play")
        self.assertEqual(self.log.read_text(), "cmake --build\n")
        ran = self.tool("test", "-R", "props", MISSING="xvfb")
        self.assertEqual(self.log.read_text(), "cmake --build\ncmake -S\ncmake --build\n")
        self.assertIn("xvfb", ran.stderr)
        self.assertRegex(ran.stdout, "^ctest .* -R props\n$")


if __name__ == "__main__":
    unittest.main()
