"""The sizes of screen at which pages are tried, in CSS pixels."""

DESKTOP = (1280, 800)
PHONE = (390, 750)
SMALL_PHONE = (320, 568)
PHONE_SIDEWAYS = (844, 340)
