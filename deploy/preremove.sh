#!/bin/sh
set -e

# An upgrade leaves the server running until the new program is in place.
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
	systemctl disable --now undercup.service
fi
