"""report.html, as Chromium reads it."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path

from driver import ROOT, findings, hlofuzz, with_fault

MARKUP = "<script>document.title='ran'</script><img src=x> &amp;"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, value in attrs if not str(value).startswith("#")}

    def handle_data(self, data):
        self.text += data


class Report(unittest.TestCase):
    def test_it_shows_the_campaign_and_text_stays_text(self):
        if not shutil.which("chromium") and os.environ.get("HLOFUZZ_REQUIRE_TARGETS") != "1":
            self.skipTest("no chromium")
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        folder = scratch / "campaign"
        options = ["--engine", "blind", "--runs", 60, "--seed", 1, "--out", folder]
        hlofuzz(
            "fuzz", *options, ROOT / "tests/data/faults/cases.mlir", env=with_fault("folding-value")
        )
        hlofuzz("fuzz", *options[:3], 5, *options[4:])
        path = findings(folder)[0]["folder"] / "finding.json"
        path.write_text(json.dumps({**json.loads(path.read_text()), "summary": MARKUP}))
        self.assertEqual(hlofuzz("report", folder).returncode, 0)

        alone = (folder / "report.html").rename(scratch / "alone.html")
        # Its sandbox refuses to start as root, and the page is our own.
        flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"]
        command = ["chromium", *flags, f"--user-data-dir={scratch / 'profile'}", alone.as_uri()]
        page = Page(subprocess.run(command, capture_output=True, text=True, check=True).stdout)
        self.assertFalse({"script", "img", "link"} & set(page.tags))
        self.assertFalse({"src", "href"} & page.attributes)
        self.assertIn("polyline", page.tags)
        # After the short second run, the last chart still ends at the top, and that is the total.
        html = alone.read_text()
        top, end = re.findall(r"<text x=54 y=16>(\d+)<.*? ([\d.]+,[\d.]+)'/>", html)[-1]
        self.assertEqual((int(top), end), (len(findings(folder)), "360.0,10.0"))
        self.assertEqual(html.count(" 360.0,10.0'/>"), html.count("<polyline"))
        for part in [MARKUP, "Before", "After", "vector.transpose", "Changed the program", "Never"]:
            self.assertIn(part, page.text)


if __name__ == "__main__":
    unittest.main()
