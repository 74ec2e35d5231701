#!/bin/sh
# Doxygen's input filter. Its anchors are global, so each gets the name of its page in front.
sed -E -f docs/doxygen.sed "$1" | sed "s/THIS_PAGE/$(basename "$1" .md)/g"
