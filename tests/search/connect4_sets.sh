#!/bin/sh
# Usage: connect4_sets.sh BG-CONNECT4 FOLDER
# Pascal Pons's test sets, but for the slowest, whose lines are what the program must print.
set -eu
for set in L3_R1 L2_R1 L2_R2 L1_R1; do
    cut -d ' ' -f 1 "$2/Test_$set" | "$1" | cmp - "$2/Test_$set"
done
