"""The manual's links lead somewhere, and its reference names every option."""

import re
import unittest

from driver import ROOT, hlofuzz

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/*/README.md")]


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


class Manual(unittest.TestCase):
    def test_links(self):
        broken = []
        for page in PAGES:
            for path, anchor in re.findall(
                r"\]\((?!https:)([\w./-]*)#?([\w-]*)\)", page.read_text()
            ):
                goal = page.parent / path if path else page
                if not goal.exists() or (anchor and anchor not in anchors(goal)):
                    broken.append(f"{page.relative_to(ROOT)}: {path}#{anchor}")
        self.assertEqual(broken, [])

    def test_each_command_and_option_is_in_the_reference(self):
        reference = (ROOT / "docs/reference.md").read_text()
        commands = re.findall(r"^  ([a-z]+)  *[A-Z]", hlofuzz("--help").stdout, re.M)
        self.assertIn("fuzz", commands)
        for command in commands:
            self.assertIn(f"`{command}", reference)
            for option in re.findall(r"^  (--\w+)", hlofuzz(command, "--help").stdout, re.M):
                self.assertIn(option, reference)


if __name__ == "__main__":
    unittest.main()
