import re

NAMES = {"nurikave", "JavaScript", "Space", "Enter", "Backspace", "Ctrl", "Shift", "puzz", "link"}


def english_in(text):
    """The words in Latin letters that are no names, of keys or otherwise."""
    return set(re.findall("[A-Za-z]{2,}", text)) - NAMES
