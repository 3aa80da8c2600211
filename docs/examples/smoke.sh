#!/bin/sh
# Where a test of your own goes. This one checks that every step before it went through.
echo "$RSCTL_STEP_COPIES_NAMES" | sed 's/^/Mounted: /'
test "$RSCTL_FAILURES" = 0
