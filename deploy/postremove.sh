#!/bin/sh
set -e

if [ -d /run/systemd/system ]; then
	systemctl daemon-reload
fi

# Even a purge keeps them: with another host key, every client would warn.
if [ "$1" = purge ] && [ -d /var/lib/undercup ]; then
	echo "undercup's host key and data are still in /var/lib/undercup."
fi
