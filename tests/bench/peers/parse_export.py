"""Parses every revision of a Special:Export file, and checks nothing."""

import sys
from xml.etree import ElementTree

import mwparserfromhell


def parse_revisions(path: str) -> None:
    for text in ElementTree.parse(path).iterfind(".//{*}text"):
        mwparserfromhell.parse(text.text)


parse_revisions(sys.argv[1])
