#!/bin/sh
set -e
[ "$1" = configure ] || exit 0

getent passwd undercup >/dev/null ||
	useradd --system --user-group --home-dir /var/lib/undercup --shell /usr/sbin/nologin undercup

# A first install starts nothing: the host chooses the port and the members first.
if [ -d /run/systemd/system ]; then
	systemctl daemon-reload
	systemctl try-restart undercup.service ||
		echo "undercup did not start again: see journalctl -u undercup" >&2
fi
